#include "ui/shell/question_dialog.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace signalbox {
namespace {

/// A server's prompt, with its lines kept and of a size that fits a dialog.
QString shown(const QString& text) {
    constexpr qsizetype kLines = 24;
    QStringList lines = text.right(2000).remove(u'\r').split(u'\n');
    lines = lines.mid(std::max<qsizetype>(lines.size() - kLines, 0));
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n');
}

} // namespace

void QuestionDialog::attach(Questions& questions, QWidget* window) {
    const auto follow = [&questions, window, open = std::make_shared<QPointer<QuestionDialog>>()] {
        const std::optional<Questions::Asked> asked = questions.current();
        if (*open && asked && (*open)->number_ == asked->number)
            return;
        if (*open)
            (*open)->close();
        // Over a dialog that is open, which would otherwise keep the keyboard.
        QWidget* parent = window;
        for (QDialog* dialog : window->findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
            parent = dialog->isVisible() && !dialog->isModal() ? dialog : parent;
        *open = asked ? new QuestionDialog(questions, *asked, parent) : nullptr;
        if (*open)
            (*open)->open();
    };
    connect(&questions, &Questions::changed, window, follow);
    QMetaObject::invokeMethod(window, follow, Qt::QueuedConnection);
}

QuestionDialog::QuestionDialog(Questions& questions, const Questions::Asked& asked, QWidget* window)
    : QDialog(window), number_(asked.number) {
    using Kind = Question::Kind;
    const Question& question = asked.question;
    const bool trust = question.kind == Kind::HostKey;
    setAttribute(Qt::WA_DeleteOnClose);
    const bool logsIn = question.wantsText() && question.kind != Kind::Variable && question.kind != Kind::StorageKey;
    setWindowTitle(trust                               ? tr("Trust this host?")
                   : question.kind == Kind::Variable   ? tr("Secret variable")
                   : question.kind == Kind::StorageKey ? tr("Secret key")
                                                       : tr("Log in to %1").arg(printable(question.host)));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 20);
    column->setSpacing(12);
    column->addWidget(plainLabel(windowTitle(), TextSize::Heading));
    column->addWidget(wrappedLabel(printable(question.explanation())));
    if (!question.text.isEmpty()) {
        QLabel* text = trust ? plainLabel(printable(question.text)) : wrappedLabel(shown(question.text));
        text->setObjectName("questionText");
        text->setProperty("quote", true);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        if (trust)
            text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        column->addWidget(text);
    }
    auto* field = new QLineEdit(this);
    field->setEchoMode(QLineEdit::Password);
    field->setAccessibleName(question.text.isEmpty() ? question.explanation() : question.text);
    field->setVisible(question.wantsText());
    column->addWidget(field);
    auto* remember = new QCheckBox(tr("Remember in the system’s keychain"), this);
    remember->setVisible(question.canRemember);
    column->addWidget(remember);

    auto* cancel = new QPushButton(tr("Cancel"));
    QPushButton* proceed = primaryButton(trust ? tr("Trust and connect") : logsIn ? tr("Log in") : tr("Continue"));
    proceed->setObjectName("proceed");
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(proceed);
    column->addSpacing(4);
    column->addLayout(buttons);
    proceed->setVisible(question.kind != Kind::Notice);
    // An Enter that was meant for something else must not trust a key.
    (question.wantsText() ? proceed : cancel)->setDefault(true);
    (question.wantsText() ? static_cast<QWidget*>(field) : cancel)->setFocus();
    const int width = std::max(460, column->minimumSize().width());
    setFixedSize(width, column->totalHeightForWidth(width));

    // The second click of a double click gives the keyboard back to the blocked window, which drops what is typed.
    const auto takeKeyboard = [this] {
        if (isVisible() && QGuiApplication::focusWindow() == parentWidget()->window()->windowHandle())
            activateWindow();
    };
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, takeKeyboard, Qt::QueuedConnection);
    QTimer::singleShot(std::chrono::milliseconds(200), this, takeKeyboard);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(proceed, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::finished, this, [this, &questions, field, remember](int result) {
        questions.answer(number_, result == Accepted ? std::optional(Answer{field->text(), remember->isChecked()})
                                                     : std::nullopt);
    });
}

} // namespace signalbox
