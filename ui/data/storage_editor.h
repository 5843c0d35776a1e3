#pragma once

#include "core/storage/storage_profiles.h"

#include <QScrollArea>

class QLabel;
class QLineEdit;
class QPushButton;

namespace signalbox {

class ChoiceRow;
class Storages;

/// The form for a storage profile. One without a name is new.
class StorageEditor : public QScrollArea {
    Q_OBJECT

public:
    StorageEditor(Storages& storages, const StorageProfile& profile, QWidget* parent = nullptr);

signals:
    void saved(const QString& name);
    void cancelled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLineEdit* field(const char* name, const QString& text, const QString& hint);
    [[nodiscard]] QLayout* buildCredentials(const StorageProfile& profile);
    void save();

    Storages& storages_;
    QString replaced_;
    QLineEdit* name_;
    QLineEdit* endpoint_;
    QLineEdit* region_;
    QLineEdit* keyId_;
    QLineEdit* secret_;
    ChoiceRow* credentials_; ///< A key, or the service's.
    QPushButton* save_;
    QLabel* problem_;
};

} // namespace signalbox
