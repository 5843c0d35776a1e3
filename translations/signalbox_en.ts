<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BoardSpec</name>
    <message numerus="yes">
        <source>A description has at most %Ln character(s).</source>
        <translation>
            <numerusform>A description has at most %Ln character.</numerusform>
            <numerusform>A description has at most %Ln characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Capacity</name>
    <message numerus="yes">
        <source>%L1 of %Ln node(s) idle</source>
        <translation>
            <numerusform>%L1 of %Ln node idle</numerusform>
            <numerusform>%L1 of %Ln nodes idle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln free</numerusform>
            <numerusform>%Ln free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln waiting</numerusform>
            <numerusform>%Ln waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChartSource</name>
    <message numerus="yes">
        <source>%Ln run(s) cannot be placed by %1</source>
        <translation>
            <numerusform>%Ln run cannot be placed by %1</numerusform>
            <numerusform>%Ln runs cannot be placed by %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClusterWords</name>
    <message numerus="yes">
        <source>%L1 of %Ln scalable node(s) on</source>
        <translation>
            <numerusform>%L1 of %Ln scalable node on</numerusform>
            <numerusform>%L1 of %Ln scalable nodes on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln always on</source>
        <translation>
            <numerusform>%Ln always on</numerusform>
            <numerusform>%Ln always on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 per hour for %Ln paid node(s), and about %2 since booting.</source>
        <translation>
            <numerusform>%1 per hour for %Ln paid node, and about %2 since booting.</numerusform>
            <numerusform>%1 per hour for %Ln paid nodes, and about %2 since booting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln paid node(s) sitting idle, at %2 per hour.</source>
        <translation>
            <numerusform>%1 has %Ln paid node sitting idle, at %2 per hour.</numerusform>
            <numerusform>%1 has %Ln paid nodes sitting idle, at %2 per hour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has had %Ln paid node(s) sitting idle for %2, at %3 per hour.</source>
        <translation>
            <numerusform>%1 has had %Ln paid node sitting idle for %2, at %3 per hour.</numerusform>
            <numerusform>%1 has had %Ln paid nodes sitting idle for %2, at %3 per hour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is already at %Ln node(s).</source>
        <translation>
            <numerusform>%1 is already at %Ln node.</numerusform>
            <numerusform>%1 is already at %Ln nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Slurm will stop %1 after the end of %Ln job(s).</source>
        <translation>
            <numerusform>Slurm will stop %1 after the end of %Ln job.</numerusform>
            <numerusform>Slurm will stop %1 after the end of %Ln jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled %Ln job(s). Slurm is stopping %1.</source>
        <translation>
            <numerusform>Cancelled %Ln job. Slurm is stopping %1.</numerusform>
            <numerusform>Cancelled %Ln jobs. Slurm is stopping %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DatasetCommand</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DatasetCopy</name>
    <message numerus="yes">
        <source>%1 is on %2, with %Ln file(s). %3 of %4 had to be sent.</source>
        <translation>
            <numerusform>%1 is on %2, with %Ln file. %3 of %4 had to be sent.</numerusform>
            <numerusform>%1 is on %2, with %Ln files. %3 of %4 had to be sent.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FigurePainter</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GpuReport</name>
    <message numerus="yes">
        <source>%Ln free</source>
        <translation>
            <numerusform>%Ln free</numerusform>
            <numerusform>%Ln free</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HostCommand</name>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>Imported %Ln host.</numerusform>
            <numerusform>Imported %Ln hosts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) ignored</source>
        <translation>
            <numerusform>%Ln path ignored</numerusform>
            <numerusform>%Ln paths ignored</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LaunchPlan</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s), each: %1</source>
        <translation>
            <numerusform>%Ln node, each: %1</numerusform>
            <numerusform>%Ln nodes, each: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) will wait for GPUs.</source>
        <translation>
            <numerusform>%Ln job will wait for GPUs.</numerusform>
            <numerusform>%Ln jobs will wait for GPUs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message numerus="yes">
        <source>%Ln file(s) had not been read to the end.</source>
        <translation>
            <numerusform>%Ln file had not been read to the end.</numerusform>
            <numerusform>%Ln files had not been read to the end.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PatternDialog</name>
    <message numerus="yes">
        <source>%Ln run(s) will not be in a group.</source>
        <translation>
            <numerusform>%Ln run will not be in a group.</numerusform>
            <numerusform>%Ln runs will not be in a group.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlotCommand</name>
    <message numerus="yes">
        <source>%Ln tag(s) match, and this figure takes at most %1. Narrow --tag.</source>
        <translation>
            <numerusform>%Ln tag matches, and this figure takes at most %1. Narrow --tag.</numerusform>
            <numerusform>%Ln tags match, and this figure takes at most %1. Narrow --tag.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunPlotScene</name>
    <message numerus="yes">
        <source>%Ln run(s) without these values are left out.</source>
        <translation>
            <numerusform>%Ln run without these values is left out.</numerusform>
            <numerusform>%Ln runs without these values are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no room for %Ln more hyperparameter(s). Hide columns to make room.</source>
        <translation>
            <numerusform>There is no room for %Ln more hyperparameter. Hide columns to make room.</numerusform>
            <numerusform>There is no room for %Ln more hyperparameters. Hide columns to make room.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scaler</name>
    <message numerus="yes">
        <source>At most %Ln node(s) can be on just now.</source>
        <translation>
            <numerusform>At most %Ln node can be on just now.</numerusform>
            <numerusform>At most %Ln nodes can be on just now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s) must finish powering down before starting again.</source>
        <translation>
            <numerusform>%Ln node must finish powering down before starting again.</numerusform>
            <numerusform>%Ln nodes must finish powering down before starting again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message numerus="yes">
        <source>%Ln byte(s)</source>
        <translation>
            <numerusform>%Ln byte</numerusform>
            <numerusform>%Ln bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SubmitCommand</name>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Fix %Ln error to launch.</numerusform>
            <numerusform>Fix %Ln errors to launch.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>View</name>
    <message numerus="yes">
        <source>A view may have up to %Ln location(s).</source>
        <translation>
            <numerusform>A view may have up to %Ln location.</numerusform>
            <numerusform>A view may have up to %Ln locations.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::Banner</name>
    <message numerus="yes">
        <source>Show %Ln more</source>
        <translation>
            <numerusform>Show %Ln more</numerusform>
            <numerusform>Show %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::BoardDetails</name>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::CachePanel</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterPanel</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ClusterQuestion</name>
    <message numerus="yes">
        <source>Scaling %1 down would stop the nodes of %Ln job(s). If you wait, those nodes take no new jobs, and stop by themselves.</source>
        <translation>
            <numerusform>Scaling %1 down would stop the nodes of %Ln job. If you wait, those nodes take no new jobs, and stop by themselves.</numerusform>
            <numerusform>Scaling %1 down would stop the nodes of %Ln jobs. If you wait, those nodes take no new jobs, and stop by themselves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End %Ln job(s) and scale down</source>
        <translation>
            <numerusform>End %Ln job and scale down</numerusform>
            <numerusform>End %Ln jobs and scale down</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ConfigDiff</name>
    <message numerus="yes">
        <source>%Ln difference(s)</source>
        <translation>
            <numerusform>%Ln difference</numerusform>
            <numerusform>%Ln differences</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %Ln run(s)</source>
        <translation>
            <numerusform>The first %Ln run</numerusform>
            <numerusform>The first %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::Energy</name>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::FindBar</name>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::FolderBrowser</name>
    <message numerus="yes">
        <source>%Ln folder(s) with logs.</source>
        <translation>
            <numerusform>%Ln folder with logs.</numerusform>
            <numerusform>%Ln folders with logs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::GroupLegend</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::HostsPage</name>
    <message numerus="yes">
        <source>Imported %Ln host(s).</source>
        <translation>
            <numerusform>Imported %Ln host.</numerusform>
            <numerusform>Imported %Ln hosts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::JobDetails</name>
    <message numerus="yes">
        <source>%Ln job(s) selected</source>
        <translation>
            <numerusform>%Ln job selected</numerusform>
            <numerusform>%Ln jobs selected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::JobMenu</name>
    <message numerus="yes">
        <source>Cancel %Ln job(s)</source>
        <translation>
            <numerusform>Cancel %Ln job</numerusform>
            <numerusform>Cancel %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %Ln job(s) again?</source>
        <translation>
            <numerusform>Run %Ln job again?</numerusform>
            <numerusform>Run %Ln jobs again?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancel %Ln job(s)?</source>
        <translation>
            <numerusform>Cancel %Ln job?</numerusform>
            <numerusform>Cancel %Ln jobs?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln job(s)?</source>
        <translation>
            <numerusform>Delete %Ln job?</numerusform>
            <numerusform>Delete %Ln jobs?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::JobTable</name>
    <message numerus="yes">
        <source>%Ln job(s)</source>
        <translation>
            <numerusform>%Ln job</numerusform>
            <numerusform>%Ln jobs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::LaunchPanel</name>
    <message numerus="yes">
        <source>Launch %Ln job(s)</source>
        <translation>
            <numerusform>Launch %Ln job</numerusform>
            <numerusform>Launch %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fix %Ln error(s) to launch.</source>
        <translation>
            <numerusform>Fix %Ln error to launch.</numerusform>
            <numerusform>Fix %Ln errors to launch.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::NamePicker</name>
    <message numerus="yes">
        <source>Search to see %Ln more.</source>
        <translation>
            <numerusform>Search to see %Ln more.</numerusform>
            <numerusform>Search to see %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::NewsBanner</name>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diverged</source>
        <translation>
            <numerusform>%Ln diverged</numerusform>
            <numerusform>%Ln diverged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stalled</source>
        <translation>
            <numerusform>%Ln stalled</numerusform>
            <numerusform>%Ln stalled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new best(s)</source>
        <translation>
            <numerusform>%Ln new best</numerusform>
            <numerusform>%Ln new bests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished</source>
        <translation>
            <numerusform>%Ln finished</numerusform>
            <numerusform>%Ln finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stopped</source>
        <translation>
            <numerusform>%Ln stopped</numerusform>
            <numerusform>%Ln stopped</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::Notifier</name>
    <message numerus="yes">
        <source>%Ln job(s) have ended</source>
        <translation>
            <numerusform>%Ln job has ended</numerusform>
            <numerusform>%Ln jobs have ended</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln new alert(s)</source>
        <translation>
            <numerusform>%Ln new alert</numerusform>
            <numerusform>%Ln new alerts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::Plot</name>
    <message numerus="yes">
        <source>%Ln run(s) logged no wall time</source>
        <translation>
            <numerusform>%Ln run logged no wall time</numerusform>
            <numerusform>%Ln runs logged no wall time</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s) cannot be drawn on a log axis</source>
        <translation>
            <numerusform>%Ln point cannot be drawn on a log axis</numerusform>
            <numerusform>%Ln points cannot be drawn on a log axis</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::PowerSummary</name>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::Rail</name>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::ReadoutPopup</name>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunPanel</name>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 of %Ln run</numerusform>
            <numerusform>%L1 of %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 point(s)</source>
        <translation>
            <numerusform>%1 point</numerusform>
            <numerusform>%1 points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::RunsPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln run(s)</source>
        <translation>
            <numerusform>%L1 of %Ln run</numerusform>
            <numerusform>%L1 of %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::StorageBuckets</name>
    <message numerus="yes">
        <source>%Ln more can be opened by address.</source>
        <translation>
            <numerusform>%Ln more can be opened by address.</numerusform>
            <numerusform>%Ln more can be opened by address.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::StoragePanel</name>
    <message numerus="yes">
        <source>%Ln bucket(s)</source>
        <translation>
            <numerusform>%Ln bucket</numerusform>
            <numerusform>%Ln buckets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::TableActions</name>
    <message numerus="yes">
        <source>Keep the lowest %Ln</source>
        <translation>
            <numerusform>Keep the lowest %Ln</numerusform>
            <numerusform>Keep the lowest %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep the highest %Ln</source>
        <translation>
            <numerusform>Keep the highest %Ln</numerusform>
            <numerusform>Keep the highest %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Archived %Ln run(s). Runs ▸ Table ▸ Show archived runs brings them back.</source>
        <translation>
            <numerusform>Archived %Ln run. Runs ▸ Table ▸ Show archived runs brings it back.</numerusform>
            <numerusform>Archived %Ln runs. Runs ▸ Table ▸ Show archived runs brings them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best %Ln</source>
        <translation>
            <numerusform>The best %Ln</numerusform>
            <numerusform>The best %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::Transfers</name>
    <message numerus="yes">
        <source>Downloaded %Ln file(s) to %1</source>
        <translation>
            <numerusform>Downloaded %Ln file to %1</numerusform>
            <numerusform>Downloaded %Ln files to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Uploaded %Ln file(s)</source>
        <translation>
            <numerusform>Uploaded %Ln file</numerusform>
            <numerusform>Uploaded %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln waiting</source>
        <translation>
            <numerusform>%Ln waiting</numerusform>
            <numerusform>%Ln waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::Tray</name>
    <message numerus="yes">
        <source>Signalbox: %Ln new alert(s)</source>
        <translation>
            <numerusform>Signalbox: %Ln new alert</numerusform>
            <numerusform>Signalbox: %Ln new alerts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>signalbox::UploadPreview</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln path(s) left out by “ignores”.</source>
        <translation>
            <numerusform>%Ln path left out by “ignores”.</numerusform>
            <numerusform>%Ln paths left out by “ignores”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %Ln more</source>
        <translation>
            <numerusform>and %Ln more</numerusform>
            <numerusform>and %Ln more</numerusform>
        </translation>
    </message>
</context>
</TS>
