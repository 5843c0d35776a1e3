#include "ui/shell/quit_question.h"

#include "core/workspace/workspace.h"

#include <QMessageBox>
#include <QPushButton>

namespace signalbox {
namespace {

class QuitQuestion {
    Q_DECLARE_TR_FUNCTIONS(QuitQuestion)
};

} // namespace

QStringList whatQuittingEnds(Workspace& workspace) {
    QStringList sentences;
    const auto readsBmc = [](const Recordings::Running& one) { return one.own && one.info.withBmc; };
    if (std::ranges::any_of(workspace.recordings().running(), readsBmc))
        sentences.append(QuitQuestion::tr(
            "A BMC is being recorded, and that ends if Signalbox quits. The other sensors go on being recorded."));
    if (workspace.launcher().progress())
        sentences.append(QuitQuestion::tr("A job is being launched, and may not start if Signalbox quits now."));
    if (!workspace.transfers().isIdle() && !workspace.transfers().problem())
        sentences.append(QuitQuestion::tr("Files are being copied, and that stops if Signalbox quits."));
    return sentences;
}

void askToQuit(const QStringList& losses, QWidget* window, const std::function<void()>& quit) {
    auto* box = new QMessageBox(window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setText(losses.join(u"\n\n"));
    QObject::connect(box->addButton(QuitQuestion::tr("Quit"), QMessageBox::DestructiveRole), &QPushButton::clicked,
                     window, quit, Qt::QueuedConnection);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

} // namespace signalbox
