#pragma once

#include "core/config/yaml_edits.h"

#include <QObject>
#include <QPointer>

namespace signalbox {

class SuggestingField;

/// Turns what is done in a form into changes of a text. While the user stays in one field, each keystroke is worked
/// out from the text as it was before the first, so that a value on the way leaves no quotes behind and loses no line.
class FormEdits : public QObject {
    Q_OBJECT

public:
    /// Nothing stands for no change.
    using Change = std::function<std::optional<TextEdits>(const YamlEdits&, const YamlDocument&)>;
    /// `continues` is true if it belongs to the same step of undoing as the last.
    using Write = std::function<void(const QString& text, bool continues)>;

    FormEdits(std::function<QString()> read, Write write, QObject* parent);

    /// `field` is null for a click.
    void change(SuggestingField* field, const Change& change);
    /// Sets up a field of the form. The window's Undo then serves it, in place of its own.
    void enrol(SuggestingField* field);
    /// Shows `text` in a field, unless the user is typing there.
    void display(SuggestingField* field, const QString& text);

signals:
    /// The text has no place for the change.
    void refused();
    /// The user has left a field, which may now show what the text says.
    void settled();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isTypingIn(const SuggestingField* field) const;

    std::function<QString()> read_;
    Write write_;
    QPointer<SuggestingField> field_;
    YamlDocument base_;
    QString written_;
    bool hasWritten_ = false;
};

} // namespace signalbox
