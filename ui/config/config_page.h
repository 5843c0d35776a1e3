#pragma once

#include "ui/config/config_menu.h"

class QStackedLayout;

namespace signalbox {

class EmptyState;
class FormEdits;
class KeyForm;
struct Key;
class LaunchPanel;
class PageHeader;
class Pill;
class TabbedSection;
class TextPanel;

/// A training.yaml as text and as a form, side by side.
class ConfigPage : public QWidget {
    Q_OBJECT

public:
    explicit ConfigPage(Workspace& workspace, QWidget* parent = nullptr);

    /// For the window to place.
    [[nodiscard]] PageHeader* header() const { return header_; }
    [[nodiscard]] ConfigMenu* menu() const { return menu_; }
    [[nodiscard]] bool isUpToDate() const;
    /// Asks to be in view, with the launch panel.
    void showLaunch();

signals:
    /// A short confirmation or refusal.
    void done(const QString& message);
    void hostEditRequested(const signalbox::Profile& profile);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool event(QEvent* event) override;

private:
    void buildEmptyState();
    void buildEditor();
    void refresh();
    void presentForm();
    void presentProject();
    [[nodiscard]] QStringList suggestionsFor(const Key& key) const;

    Workspace& workspace_;
    ConfigFile& file_;
    ConfigMenu* menu_;
    PageHeader* header_;
    Pill* state_;
    QPushButton* save_;
    QPushButton* launch_;
    QStackedLayout* stack_;
    EmptyState* empty_;
    TextPanel* text_;
    FormEdits* edits_;
    KeyForm* form_ = nullptr;
    TabbedSection* side_;
    LaunchPanel* launchPanel_;
    QPushButton* uploadTab_ = nullptr;
};

} // namespace signalbox
