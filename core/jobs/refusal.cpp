#include "core/jobs/refusal.h"

#include "core/base/plain_text.h"
#include "core/base/sentences.h"

namespace signalbox {

Refusal Refusal::fromJson(const QJsonObject& json) {
    const auto text = [&](const char* key) {
        const QJsonValue value = json[QLatin1String(key)];
        return value.isArray() ? value.toVariant().toStringList().join(u", ") : value.toVariant().toString().trimmed();
    };
    const auto size = [&](const char* key) { return sizeText(json[QLatin1String(key)].toInteger()); };
    const QString path = text("path");
    const QString said = text("said");
    const QString runtimes =
        text("runtimes").isEmpty()
            ? tr("Set the image to “none” to run on the host itself.")
            : tr("Choose a runtime in the host’s profile (it has %1), or set the image to “none” to run on the host "
                 "itself.")
                  .arg(text("runtimes"));

    const QHash<QString, QString> messages{
        {"io", path.isEmpty() ? said : Error::fromErrno(json["errno"].toInt(), path).message()},
        {"no_such_job", tr("There is no job %1.").arg(text("id"))},
        {"damaged", tr("The record of the job %1 is damaged: %2").arg(text("id"), said)},
        {"newer_version", tr("A newer Signalbox launched the job %1, so this one leaves it alone.").arg(text("id"))},
        {"job_active", tr("The job %1 has not ended. Cancel it first.").arg(text("id"))},
        {"other_scheduler", tr("The job %1 ran with the scheduler “%2”, which the host’s profile no longer has.")
                                .arg(text("id"), text("scheduler"))},
        {"upload_incomplete", tr("Part of the upload has gone missing on the host. Launch again.")},
        {"bad_archive", tr("The project could not be unpacked: %1").arg(said)},
        {"bad_variable", tr("“%1” cannot be the name of a variable.").arg(text("variable"))},
        {"bad_value", tr("The value of “%1” cannot be used.").arg(text("key"))},
        {"setup_failed", tr("The profile’s set-up lines failed with exit code %1: %2").arg(text("exit_code"), said)},
        {"slurm_missing", tr("Slurm’s %1 was not found. Load it in the profile’s set-up lines, or choose no scheduler.")
                              .arg(text("program"))},
        {"slurm_failed", tr("Slurm’s %1 failed: %2").arg(text("program"), said)},
        {"sbatch_refused", tr("Slurm refused the job: %1").arg(said)},
        {"unknown_partition",
         tr("The cluster has no partition “%1”. It has %2.").arg(text("partition"), text("partitions"))},
        {"nothing_to_run", tr("The job has no handler, command or config file to run.")},
        {"unclosed_quote", tr("A quote in “%1” is not closed.").arg(text("key"))},
        {"unknown_variable", tr("The path %1 uses the variable %2, which is not set.").arg(path, text("variable"))},
        {"no_shared_folder",
         tr("The job uses %1. Give the host’s profile a shared folder for it.").arg(text("variable"))},
        {"workdir_not_writable", tr("The work folder %1 cannot be written to.").arg(path)},
        {"shared_missing", tr("The shared folder %1 does not exist.").arg(path)},
        {"config_file_missing", tr("The config file %1 does not exist.").arg(path)},
        {"image_missing", tr("The image %1 does not exist.").arg(path)},
        {"cannot_mount", tr("A container cannot mount %1, because its path has a colon or a comma.").arg(path)},
        {"input_missing", tr("The input folder %1 does not exist: %2").arg(text("name"), path)},
        {"dataset_missing", tr("The folder of the dataset %1 does not exist: %2").arg(text("name"), path)},
        {"source_changed", tr("%1 changed while it was being read. Try again once nothing writes to it.").arg(path)},
        {"copy_differs", tr("What arrived of the dataset %1 differs from what was sent.").arg(text("id"))},
        {"draft_taken", tr("Another copy of the dataset %1 got in the way. Try again.").arg(text("id"))},
        {"empty_prefix", tr("There are no objects below s3://%1.").arg(path)},
        {"broken_link", tr("The link %1 leads nowhere. Mend it or remove it.").arg(path)},
        {"bad_file_name", tr("The object “%1” cannot be a file in a folder.").arg(path)},
        {"rclone_missing", tr("rclone was not found. Install it, or load it in the profile’s set-up lines.")},
        {"no_cache_space", tr("The dataset %1 needs %2 in %3, and only %4 can be freed.")
                               .arg(text("id"), size("needed"), path, size("available"))},
        {"cache_full", tr("The dataset %1 needs %2. The cache’s cap is %3, of which jobs hold %4. Raise the cap.")
                           .arg(text("id"), size("needed"), size("cap"), size("held"))},
        {"damaged_cache", tr("%1 is damaged. Mend it or delete it.").arg(path)},
        {"newer_cache", tr("A newer Signalbox wrote %1, so this one leaves the cache alone.").arg(path)},
        {"not_cached", tr("The cache has no copy of %1.").arg(text("id"))},
        {"copy_busy", tr("The copy of %1 is being made, or is kept for a launch.").arg(text("id"))},
        {"dataset_in_use", tr("Jobs that have not ended use the dataset: %1.").arg(text("jobs"))},
        {"cannot_move_mount", tr("%1 may be the bucket itself under another name, so it is not moved. Register the "
                                 "bucket’s address instead.")
                                  .arg(path)},
        {"cannot_move_home", tr("%1 holds the home folder or the work folder, so it is not moved.").arg(path)},
        {"cannot_move_shared", tr("The dataset %1 shares files with it, so it is not moved.").arg(text("id"))},
        {"cannot_move_file", tr("A bucket cannot keep %1, which is a link or a special file, or has a name that is not "
                                "plain text.")
                                 .arg(path)},
        {"nothing_to_move", tr("%1 holds no files.").arg(path)},
        {"prefix_taken", tr("That place in the bucket holds other files, such as %1. Choose an empty one.").arg(path)},
        {"upload_differs", tr("%1 in the bucket differs from the file, so nothing was deleted.").arg(path)},
        {"output_not_writable", tr("The output folder %1 cannot be written to.").arg(path)},
        {"too_many_nodes",
         tr("Nodes: the job asks for %1, and the cluster has %2.").arg(text("asked"), text("available"))},
        {"too_many_gpus",
         tr("GPUs per node: the job asks for %1, and the host has %2.").arg(text("asked"), text("available"))},
        {"too_many_cpus",
         tr("CPUs per node: the job asks for %1, and the host has %2.").arg(text("asked"), text("available"))},
        {"too_much_memory",
         tr("Memory per node: the job asks for %1, and the host has %2.").arg(size("asked"), size("available"))},
        {"nodes_need_slurm", tr("More than one node needs a host whose scheduler is Slurm.")},
        {"no_space", tr("The job needs %1 in %2, and only %3 is free.").arg(size("needed"), path, size("available"))},
        {"image_needs_runtime",
         paragraphOf({tr("The image %1 needs a container runtime, and the host’s profile has none.").arg(text("image")),
                      runtimes})},
        {"runtime_missing",
         paragraphOf({tr("The container runtime %1 was not found.").arg(text("runtime")), runtimes})},
        {"python_missing", tr("Jobs need python3, version 3.6 or later, and the host has none on its PATH.")},
        {"program_missing", tr("The toolkit %1 needs %2, which was not found. Use an image, or load it in the "
                               "profile’s set-up lines.")
                                .arg(text("toolkit"), text("program"))}};
    const QString code = text("code");
    return {code, messages.value(code, tr("The host could not do it: %1").arg(code + u' ' + said))};
}

} // namespace signalbox
