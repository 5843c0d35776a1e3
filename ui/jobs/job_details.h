#pragma once

#include "core/workspace/workspace.h"
#include "ui/widgets/tabbed_section.h"

class QLabel;

namespace signalbox {

class FactList;
class FileBrowser;
class JobMenu;
class OutputView;
class TextLine;

/// One job: why it waits or has stopped, its output, its files and its facts.
class JobDetails : public TabbedSection {
    Q_OBJECT

public:
    JobDetails(Workspace& workspace, JobMenu& menu, QWidget* parent = nullptr);

    /// It shows the first, and its buttons act on all.
    void setJobs(const JobList& jobs);
    [[nodiscard]] bool isUpToDate() const;

private:
    void presentFacts(const Job& job);
    void presentFolders(const Job& job);

    Workspace& workspace_;
    TextLine* title_;
    QLabel* why_;
    OutputView* output_;
    FileBrowser* files_;
    FactList* facts_;
};

} // namespace signalbox
