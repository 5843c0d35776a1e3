#include "tests/ui/hosts/remote_window.h"

#include "core/ssh/ssh_host.h"
#include "core/storage/storage_access.h"
#include "ui/hosts/host_list.h"
#include "ui/shell/question_dialog.h"

#include <QLabel>
#include <QLineEdit>

namespace signalbox::testing {

RemoteWindow::RemoteWindow(const LogFolder& state)
    : TestWindow(state.path("workspace.json"), {},
                 {state.path("hosts.json"), state.path("cache"),
                  [](const Profile& profile, std::shared_ptr<Prompter> prompter) {
                      return makeSshHost(profile, {std::move(prompter), nullptr});
                  },
                  [&state](std::shared_ptr<Prompter> prompter) {
                      return std::make_shared<StorageAccess>(state.path("storage.json"), std::move(prompter), nullptr);
                  }}) {}

QString RemoteWindow::add(Profile profile) {
    std::optional<QString> id;
    profile.id.clear();
    hosts().save(profile, &window(), [&](const Result<QString>& saved) { id = saved.value_or(QString()); });
    if (!QTest::qWaitFor([&] { return id.has_value(); }, 20'000) || id == QString())
        qFatal("The profile was not saved.");
    return id.value_or(QString());
}

size_t RemoteWindow::points() {
    size_t count = 0;
    for (const RunItem& item : workspace().runs().items())
        count += item.run->points;
    return count;
}

void RemoteWindow::type(const QString& field, const QString& text) {
    find<QLineEdit>(field).clear();
    QTest::keyClicks(&find<QLineEdit>(field), text);
}

void RemoteWindow::clickHost(const QString& name) {
    auto& list = find<HostList>();
    const QListWidgetItem* card = list.findItems(name, Qt::MatchExactly).value(0);
    if (!card)
        qFatal("There is no host named %s.", qUtf8Printable(name));
    list.scrollToItem(card);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(card).center());
}

QStringList RemoteWindow::textsIn(const QWidget& part) {
    QStringList texts;
    for (const QLabel* label : part.findChildren<QLabel*>()) {
        if (label->isVisible())
            texts.append(label->text());
    }
    return texts;
}

QDialog* RemoteWindow::awaitQuestion() {
    QDialog* found = nullptr;
    const auto shown = [&] {
        for (QuestionDialog* dialog : window().findChildren<QuestionDialog*>())
            found = dialog->isVisible() ? dialog : found;
        return found != nullptr;
    };
    return QTest::qWaitFor(shown, 20'000) ? found : nullptr;
}

} // namespace signalbox::testing
