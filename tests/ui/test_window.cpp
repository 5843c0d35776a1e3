#include "tests/ui/test_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QMimeData>

namespace signalbox::testing {
namespace {

constexpr int kPatienceMs = 20'000;

int distance(const QColor& one, const QColor& other) {
    return std::abs(one.red() - other.red()) + std::abs(one.green() - other.green()) +
           std::abs(one.blue() - other.blue());
}

void sendMouse(QWidget* widget, QEvent::Type type, QPointF at, Qt::MouseButtons held, Qt::KeyboardModifiers modifiers) {
    QMouseEvent event(type, at, widget->mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      held, modifiers);
    QApplication::sendEvent(widget, &event);
}

/// The offscreen platform warns at every layout, which buries a test's own messages and uses up Qt Test's limit.
void quietenOffscreen() {
    static QtMessageHandler next = nullptr;
    const QtMessageHandler filter = [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
        if (!text.startsWith(u"This plugin does not support"))
            next(type, context, text);
    };
    if (const QtMessageHandler before = qInstallMessageHandler(filter); before != filter)
        next = before;
}

} // namespace

TestWindow::TestWindow(const QString& settingsPath, SourceLookup sources, Hosts::Setup hosts)
    : settings_(settingsPath, settingsPath.isEmpty() ? Settings::Storage::None : Settings::Storage::ReadWrite,
                settingsPath.section(u'/', 0, -2)),
      desktop_(settings_, std::move(hosts), std::move(sources)) {
    quietenOffscreen();
    if (settings_.state().geometry.isEmpty())
        window().resize(1280, 800); // The offscreen platform has a smaller screen.
    window().show();
    window().activateWindow();
    if (!QTest::qWaitForWindowActive(&window()))
        qFatal("The window did not appear.");
}

void TestWindow::drop(const QStringList& paths, QWidget* target) {
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(path.startsWith(u'/') ? QUrl::fromLocalFile(path) : QUrl(path));
    QMimeData data;
    data.setUrls(urls);
    // Sent to the native window, so that Qt finds the widget that takes it.
    const QPoint at = target ? target->mapTo(&window(), target->rect().center()) : window().rect().center();
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(at, actions, &data, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(window().windowHandle(), &enter);
    QDropEvent event(at, actions, &data, Qt::LeftButton, Qt::NoModifier);
    QApplication::sendEvent(window().windowHandle(), &event);
}

bool TestWindow::open(const QString& path) {
    drop({path});
    return settle();
}

bool TestWindow::settle() {
    return QTest::qWaitFor([this] { return window().isUpToDate(); }, kPatienceMs);
}

void TestWindow::trigger(const QString& action) {
    if (!find<QAction>(action).isEnabled())
        qFatal("The action %s is disabled.", qUtf8Printable(action));
    find<QAction>(action).trigger();
}

void TestWindow::choosePath(const QString& path) {
    auto& dialog = find<QFileDialog>();
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QStringList TestWindow::tags() {
    std::vector<Card*> cards = window().metrics().cards();
    std::ranges::sort(cards, {}, [](const Card* card) { return std::pair(card->y(), card->x()); });
    QStringList names;
    for (const Card* card : cards)
        names.append(*card->tag());
    return names;
}

Card& TestWindow::card(const QString& tag) {
    for (Card* card : window().metrics().cards()) {
        if (card->tag() == tag)
            return *card;
    }
    qFatal("There is no card for %s.", qUtf8Printable(tag));
}

QColor TestWindow::colourOf(const QString& run) {
    for (const RunItem& item : workspace().runs().items()) {
        if (item.run->name == run)
            return Theme::current().runColour(item.style.colour, item.style.customColour);
    }
    qFatal("There is no run %s.", qUtf8Printable(run));
}

QStringList TestWindow::rows() {
    const QAbstractItemModel* model = find<RunView>().model();
    QStringList labels;
    for (int row = 0; row < model->rowCount(); ++row)
        labels.append(model->index(row, 0).data().toString());
    return labels;
}

QRect TestWindow::rowRect(const QString& label) {
    const auto& view = find<RunView>();
    return view.visualRect(view.model()->index(int(rows().indexOf(label)), 0));
}

QString TestWindow::pointAt(ChartView& chart, QPointF pixel) {
    sendMouse(chart.viewport(), QEvent::MouseMove, pixel, Qt::NoButton, {});
    for (const ReadoutPopup* popup : window().findChildren<ReadoutPopup*>()) {
        if (popup->isVisible())
            return popup->accessibleName();
    }
    return {};
}

bool isDrawn(ChartView& chart, double x, double y, const QColor& colour, bool faint) {
    const QImage image = chart.grab().toImage();
    const QPoint centre = chart.pixelOf(x, y).toPoint();
    const QColor card = Theme::current().card;
    for (int i = 0; i < 49; ++i) {
        const QPoint at = centre + QPoint(i % 7 - 3, i / 7 - 3);
        const QColor pixel = image.rect().contains(at) ? image.pixelColor(at) : card;
        // A tint of the colour lies on the way from the card's colour to it, which no grey does.
        const double part = double(distance(pixel, card)) / distance(colour, card);
        const auto tint = [part](int from, int to) { return std::clamp(int(from + part * (to - from)), 0, 255); };
        const QColor expected(tint(card.red(), colour.red()), tint(card.green(), colour.green()),
                              tint(card.blue(), colour.blue()));
        if (part > (faint ? 0.12 : 0.8) && distance(pixel, expected) < 9)
            return true;
    }
    return false;
}

int pixelsOf(const QImage& image, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += distance(image.pixelColor(x, y), colour) < 12 ? 1 : 0;
    }
    return count;
}

void drag(ChartView& chart, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    sendMouse(chart.viewport(), QEvent::MouseButtonPress, from, Qt::LeftButton, modifiers);
    sendMouse(chart.viewport(), QEvent::MouseMove, (from + to) / 2, Qt::LeftButton, modifiers);
    sendMouse(chart.viewport(), QEvent::MouseMove, to, Qt::LeftButton, modifiers);
    sendMouse(chart.viewport(), QEvent::MouseButtonRelease, to, Qt::NoButton, modifiers);
}

bool turnWheel(QWidget& widget, QPointF at, int notches, Qt::KeyboardModifiers modifiers) {
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, Qt::NoButton, modifiers, Qt::NoScrollPhase,
                      false);
    return QApplication::sendEvent(&widget, &event) && event.isAccepted();
}

} // namespace signalbox::testing
