#include "tests/ui/config/config_window.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/pill.h"

#include <QApplication>
#include <QFileDialog>

namespace signalbox::testing {
namespace {

QWidget* keyboardTarget() {
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::focusWidget();
}

} // namespace

QString configWith(const QString& from, const QString& to) {
    return QString(kConfig).replace(from, to);
}

ConfigFolders::ConfigFolders(std::string_view yaml) {
    project.write("training.yaml", yaml);
    project.write("train.py", "def handler(context):\n    pass\n");
}

ConfigWindow::ConfigWindow(const ConfigFolders& folders) : RemoteWindow(folders.state) {
    drop({folders.path()});
    catchUp();
}

void ConfigWindow::catchUp() {
    QCoreApplication::processEvents();
    if (!settle())
        qFatal("The page did not catch up.");
    // The offscreen platform has no window manager to hand the focus back after a dialog.
    if (window().isVisible() && !QApplication::activeWindow()) {
        window().activateWindow();
        if (!QTest::qWaitForWindowActive(&window()) || !settle())
            qFatal("The window did not become active.");
    }
    QCoreApplication::processEvents(); // Layouts show their new rows a moment later.
}

QStringList ConfigWindow::problems() {
    QStringList places;
    for (const QPushButton* place : window().findChildren<QPushButton*>("problemPlace"))
        places.append(place->text());
    return places;
}

QString ConfigWindow::banners() {
    QStringList messages;
    for (const Banner* banner : window().findChildren<Banner*>())
        messages += banner->isVisible() ? banner->messages() : QStringList();
    return messages.join(u'\n');
}

QString ConfigWindow::state() {
    return find<Pill>("configState").text();
}

void ConfigWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboardTarget(), key, modifiers);
    catchUp();
}

void ConfigWindow::write(const QString& keys) {
    for (const QChar key : keys)
        QTest::keyClick(keyboardTarget(), key == u'\n' ? '\r' : key.toLatin1());
    catchUp();
}

void ConfigWindow::fill(const QString& name, const QString& keys) {
    field(name).setFocus();
    field(name).selectAll();
    keys.isEmpty() ? press(Qt::Key_Delete) : write(keys);
    if (QApplication::activePopupWidget())
        press(Qt::Key_Escape);
}

void ConfigWindow::selectText(const QString& text) {
    const qsizetype begin = text.isEmpty() ? this->text().size() : this->text().indexOf(text);
    editor().select({begin, begin + text.size()});
}

void ConfigWindow::click(const QString& button) {
    for (QAbstractButton* candidate : window().findChildren<QAbstractButton*>()) {
        if (candidate->isVisible() && (candidate->text() == button || candidate->objectName() == button)) {
            QTest::mouseClick(candidate, Qt::LeftButton);
            catchUp();
            return;
        }
    }
    qFatal("There is no button “%s” in view.", qUtf8Printable(button));
}

void ConfigWindow::answer(QMessageBox::StandardButton button) {
    find<QMessageBox>("unsavedText").button(button)->click();
    catchUp();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    catchUp();
}

void ConfigWindow::chooseFile(const QString& path) {
    if (!QTest::qWaitFor([this] { return find<QFileDialog>().isVisible(); }))
        qFatal("The file dialog did not open.");
    choosePath(path);
    catchUp();
}

} // namespace signalbox::testing
