#pragma once

#include "core/boards/board_spec.h"
#include "core/storage/storage_profiles.h"

#include <QBoxLayout>
#include <QPushButton>

namespace signalbox {

/// Rows of a form that can be added and taken away, above the button that adds one.
class BoardRows : public QWidget {
    Q_OBJECT

protected:
    explicit BoardRows(QPushButton* add);

    /// The text field among `controls` gets the room and the focus.
    void addRow(const QList<QWidget*>& controls, const QString& removal);
    [[nodiscard]] QList<QWidget*> rows() const;

private:
    QPushButton* add_;
    QVBoxLayout* column_;
};

/// TensorBoard's launch parameters, picked from a list, each with its value.
class ParameterRows : public BoardRows {
    Q_OBJECT

public:
    explicit ParameterRows(const std::map<QString, QString>& parameters);
    [[nodiscard]] std::map<QString, QString> parameters() const;

private:
    ParameterRows(const std::map<QString, QString>& parameters, QMenu* offer);
    void add(const QString& name, const QString& value);
};

/// Buckets, each with its credentials and whether it is read-only.
class BucketRows : public BoardRows {
    Q_OBJECT

public:
    explicit BucketRows(const std::vector<BoardSpec::Bucket>& buckets);
    void setStorage(const StorageProfiles& storage);
    /// Rows that were left empty are not among them.
    [[nodiscard]] std::vector<BoardSpec::Bucket> buckets() const;
    /// Those that the storage profiles have chosen.
    [[nodiscard]] QStringList knownUrls() const;

private:
    BucketRows(const std::vector<BoardSpec::Bucket>& buckets, QPushButton* button);
    void add(const BoardSpec::Bucket& bucket);
    void offerCredentials(QPushButton* button);

    StorageProfiles storage_;
};

} // namespace signalbox
