#pragma once

#include "core/workspace/boards.h"

#include <QPushButton>

namespace signalbox {

class Pill;
class TextLine;

/// Chooses a host from a menu that is grouped by region, and shows how much it has free.
class BoardHostField : public QWidget {
    Q_OBJECT

public:
    BoardHostField(Hosts& hosts, Boards& boards, QWidget* parent = nullptr);

    [[nodiscard]] const QString& host() const { return host_; }
    /// It connects the host.
    void choose(const QString& host);
    void setPartition(const QString& partition);
    [[nodiscard]] QStringList partitions() const;

signals:
    void changed();

private:
    [[nodiscard]] std::optional<Result<Boards::Resources>> knownOf(const QString& host) const;
    void ask(const QString& host);
    void present();
    void fillMenu();

    Hosts& hosts_;
    Boards& boards_;
    QString host_;
    QString partition_;
    std::map<QString, std::optional<Result<Boards::Resources>>> known_; ///< By host. Nothing until it answers.
    QMenu* menu_;
    QPushButton* button_;
    Pill* pill_;
    TextLine* summary_;
};

} // namespace signalbox
