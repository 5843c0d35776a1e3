#pragma once

#include "tests/ui/config/config_window.h"
#include "ui/jobs/job_table.h"

#include <QLabel>
#include <QPlainTextEdit>

/// Waits for something that a host has to do.
#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 40'000)
#define AWAIT_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 40'000)

namespace signalbox::testing {

/// The window, and what a user does in its launch panel and on its Jobs page.
class JobsWindow : public ConfigWindow {
public:
    using ConfigWindow::ConfigWindow;

    /// Shows the launch panel and clicks a host's card.
    void chooseHost(const QString& name);
    /// A line of the plan.
    [[nodiscard]] QString planned(const QString& label);
    [[nodiscard]] bool canLaunch() { return find<QPushButton>("launch").isEnabled(); }
    /// Waits for the plan, presses Launch, and waits for the Jobs page.
    [[nodiscard]] bool launch();

    [[nodiscard]] const JobList& jobs() { return workspace().jobs().all(); }
    /// One column of the table, from the top.
    [[nodiscard]] QStringList column(JobTable::Column column);
    /// Sorted, since any job of a sweep may be the first to start.
    [[nodiscard]] QString states();
    /// Clicks the first row that has this text in a cell.
    void clickJob(const QString& text);
    [[nodiscard]] QString output() { return find<QPlainTextEdit>("jobOutput").toPlainText(); }
    [[nodiscard]] QString explanation() { return find<QLabel>("jobExplanation").text(); }
    /// Triggers an action that asks first, and says yes.
    void confirm(const QString& action);
};

} // namespace signalbox::testing
