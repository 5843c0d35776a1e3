#pragma once

#include "ui/widgets/section.h"

class QButtonGroup;
class QPushButton;
class QStackedWidget;

namespace signalbox {

/// A card that shows one of several parts, chosen in its heading.
class TabbedSection : public Section {
    Q_OBJECT

public:
    explicit TabbedSection(QWidget* parent = nullptr);

    /// `name` is the object name of its button.
    QPushButton* addTab(const char* name, const QString& title, QWidget* part);
    void showPart(QWidget* part);
    [[nodiscard]] QWidget* part() const;

signals:
    void partChanged();

private:
    QButtonGroup* tabs_;
    QStackedWidget* parts_;
};

} // namespace signalbox
