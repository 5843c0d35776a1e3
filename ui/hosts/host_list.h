#pragma once

#include "core/workspace/hosts.h"

#include <QListWidget>

namespace signalbox {

/// A card for each host, with its connection and how many of its GPUs are free.
class HostList : public QListWidget {
    Q_OBJECT

public:
    explicit HostList(Hosts& hosts, QWidget* parent = nullptr);

    /// Empty for none.
    [[nodiscard]] QString chosen() const;
    void choose(const QString& id);

signals:
    void chosenChanged();
    /// By a click or Enter, and not by merely passing over it with the arrow keys.
    void picked();

private:
    void refresh();

    Hosts& hosts_;
};

} // namespace signalbox
