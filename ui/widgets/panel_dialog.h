#pragma once

#include <QDialog>

#include <functional>

class QHBoxLayout;
class QVBoxLayout;

namespace signalbox {

/// A small dialog with a heading, a body and a row of buttons. It deletes itself when it closes.
class PanelDialog : public QDialog {
    Q_OBJECT

public:
    PanelDialog(const QString& title, QWidget* parent);

    [[nodiscard]] QVBoxLayout* body() const { return body_; }
    /// Enter presses the default or the primary one.
    enum class Role { Plain, Default, Primary };
    /// The button calls `pressed`, and then closes the dialog.
    QPushButton* addButton(const QString& text, const char* name, const std::function<void()>& pressed,
                           Role role = Role::Plain);
    /// Shows it, at least this wide and as high as its content needs.
    void present(int width = 460);

private:
    QVBoxLayout* body_;
    QHBoxLayout* buttons_;
};

} // namespace signalbox
