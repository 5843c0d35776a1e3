#pragma once

#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"
#include "ui/runlist/run_view.h"
#include "ui/shell/desktop.h"

#include <QTest>

namespace signalbox::testing {

/// The real window, shown, and what a user can do to it.
class TestWindow {
public:
    /// With `settingsPath` it restores and saves its state there.
    explicit TestWindow(const QString& settingsPath = {}, SourceLookup sources = {}, Hosts::Setup hosts = {});

    [[nodiscard]] MainWindow& window() { return desktop_.window(); }
    [[nodiscard]] Workspace& workspace() { return desktop_.workspace(); }
    /// Pages use the same names, so a widget that shows comes before one that does not.
    template <typename T>
    [[nodiscard]] T& find(const QString& name = {}) {
        T* found = window().findChild<T*>(name);
        if constexpr (std::is_base_of_v<QWidget, T>) {
            const QList<T*> all = window().findChildren<T*>(name);
            if (const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
                shown != all.end() && !found->isVisible())
                found = *shown;
        }
        if (!found)
            qFatal("The window has no %s named “%s”.", T::staticMetaObject.className(), qUtf8Printable(name));
        return *found;
    }

    /// Drops the paths on a widget, by default the window, as a file manager would. It does not wait.
    void drop(const QStringList& paths, QWidget* target = nullptr);
    /// Drops a folder and waits until it is drawn.
    [[nodiscard]] bool open(const QString& path);
    [[nodiscard]] bool settle();
    void trigger(const QString& action);
    /// Answers the file dialog that is open.
    void choosePath(const QString& path);

    /// The tags of the cards on screen, in reading order.
    [[nodiscard]] QStringList tags();
    [[nodiscard]] Card& card(const QString& tag);
    [[nodiscard]] ChartView& chart(const QString& tag) { return card(tag).chart(); }
    [[nodiscard]] QColor colourOf(const QString& run);

    /// The run list's rows.
    [[nodiscard]] QStringList rows();
    [[nodiscard]] QRect rowRect(const QString& label);

    /// Moves the pointer, and returns the readout's text, or an empty string if none shows.
    QString pointAt(ChartView& chart, QPointF pixel);

private:
    Settings settings_;
    Desktop desktop_;
};

/// Whether the chart, as painted now, has the colour within three pixels of a point. A faint line counts with `faint`.
[[nodiscard]] bool isDrawn(ChartView& chart, double x, double y, const QColor& colour, bool faint = false);
/// How many pixels of the picture have nearly this colour.
[[nodiscard]] int pixelsOf(const QImage& image, const QColor& colour);

void drag(ChartView& chart, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
/// Returns whether the widget took the event.
bool turnWheel(QWidget& widget, QPointF at, int notches, Qt::KeyboardModifiers modifiers = {});

} // namespace signalbox::testing
