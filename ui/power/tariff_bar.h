#pragma once

#include "core/workspace/workspace.h"

#include <QWidget>

class QHBoxLayout;

namespace signalbox {

class TextLine;

/// The user's own figures behind cost and CO₂e, and the scope that those are counted for.
class TariffBar : public QWidget {
    Q_OBJECT

public:
    explicit TariffBar(Workspace& workspace, QWidget* parent = nullptr);

private:
    /// `apply` gets what was typed, and `show` gives what is set.
    void addField(const char* name, const QString& label, const std::function<void(Tariff&, const QString&)>& apply,
                  const std::function<QString(const Tariff&)>& show);
    void addNumber(const char* name, const QString& label, double Tariff::*member, double least);

    Settings& settings_;
    QHBoxLayout* row_;
    TextLine* problem_;
};

} // namespace signalbox
