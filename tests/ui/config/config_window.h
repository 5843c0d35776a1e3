#pragma once

#include "tests/ui/hosts/remote_window.h"
#include "ui/config/yaml_editor.h"

#include <QLineEdit>
#include <QMessageBox>

namespace signalbox::testing {

/// A valid training.yaml, with comments in every kind of place.
inline constexpr const char* kConfig = R"(# Baseline
name: 'resnet'  # for the paper
handler: train:handler
image: none
environment:
  # Tuned on Friday
  LR: 3e-4
  EPOCHS: 90  # 10 for a smoke test
)";

/// kConfig with one part replaced.
[[nodiscard]] QString configWith(const QString& from, const QString& to);

/// A project's folder, and another for the window's own files.
struct ConfigFolders {
    explicit ConfigFolders(std::string_view yaml = kConfig);

    [[nodiscard]] QString path() const { return project.path("training.yaml"); }
    [[nodiscard]] QString onDisk() const { return QString::fromUtf8(project.read("training.yaml")); }

    LogFolder project;
    LogFolder state;
};

/// The window, and what a user does on its Config page. Each action waits until the page has caught up.
class ConfigWindow : public RemoteWindow {
public:
    using RemoteWindow::RemoteWindow;
    /// With the project's file open.
    explicit ConfigWindow(const ConfigFolders& folders);

    [[nodiscard]] ConfigFile& file() { return workspace().config(); }
    [[nodiscard]] YamlEditor& editor() { return find<YamlEditor>(); }
    [[nodiscard]] QString text() { return editor().text(); }
    [[nodiscard]] QLineEdit& field(const QString& name) { return find<QLineEdit>(name); }
    /// As the list shows them: "Error · 2:1".
    [[nodiscard]] QStringList problems();
    /// The texts of all banners in view.
    [[nodiscard]] QString banners();
    /// What the pill in the header says.
    [[nodiscard]] QString state();

    /// For the widget that has the focus, or the list that it has opened.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void write(const QString& keys);
    /// Types over what a field holds.
    void fill(const QString& name, const QString& keys);
    /// Selects the first `text` in the editor, or without one goes to the end.
    void selectText(const QString& text = {});
    /// The button in view that has this text or object name.
    void click(const QString& button);
    /// Answers the question about unsaved text.
    void answer(QMessageBox::StandardButton button);
    /// Waits for a file dialog, and answers it.
    void chooseFile(const QString& path);
    void catchUp();
};

} // namespace signalbox::testing
