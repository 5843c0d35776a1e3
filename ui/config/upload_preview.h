#pragma once

#include "core/workspace/config_checker.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;
class QVBoxLayout;

namespace signalbox {

/// The files that a launch would send, with what should probably stay behind.
class UploadPreview : public QWidget {
    Q_OBJECT

public:
    explicit UploadPreview(const ConfigChecker& checker, QWidget* parent = nullptr);

signals:
    /// `path` is from the project's folder.
    void ignoreRequested(const QString& path);

private:
    void present();
    void addFlag(const UploadSummary::Flag& flag);
    void fill(QTreeWidgetItem& parent, const UploadSummary::Item& folder);

    const ConfigChecker& checker_;
    std::shared_ptr<const ConfigChecker::Scanned> shown_; ///< The rows of the tree point into it.
    QSet<QString> expanded_;
    QString selected_; ///< The path to select again once its row is back.
    QLabel* total_;
    QLabel* note_;
    QVBoxLayout* flags_;
    QTreeWidget* tree_;
    QPushButton* ignore_;
};

} // namespace signalbox
