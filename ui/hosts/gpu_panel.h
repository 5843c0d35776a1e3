#pragma once

#include "core/host/gpus.h"
#include "ui/widgets/section.h"

namespace signalbox {

class Pill;
class TextLine;

/// A host's GPUs, one to a row.
class GpuPanel : public Section {
    Q_OBJECT

public:
    explicit GpuPanel(QWidget* parent = nullptr);

    void present(const GpuReport& report);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Meter;
    struct Row {
        TextLine* index;
        TextLine* model;
        Meter* memoryBar;
        TextLine* memory;
        Meter* utilisationBar;
        TextLine* utilisation;
        TextLine* holders;
    };

    void makeRows(size_t count);
    /// The summary names a model that all share, so its column gives way when room is short.
    void showModels();

    TextLine* summary_;
    Pill* availability_;
    QWidget* table_ = nullptr;
    TextLine* modelTitle_ = nullptr;
    bool allAlike_ = false;
    std::vector<Row> rows_;
};

} // namespace signalbox
