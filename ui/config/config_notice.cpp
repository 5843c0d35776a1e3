#include "ui/config/config_notice.h"

namespace signalbox {

ConfigNotice::ConfigNotice(ConfigFile& file, QWidget* parent)
    : Banner(parent), file_(file), overwrite_(addChoice(tr("Overwrite it"))) {
    overwrite_->setObjectName("overwriteConfig");
    connect(overwrite_, &QPushButton::clicked, this, [this] { file_.save(ConfigFile::Overwrite::Always); });
    connect(this, &Banner::actionTriggered, this, [this] {
        if (file_.notice() == ConfigFile::Notice::Deleted)
            file_.save();
        else if (file_.notice() == ConfigFile::Notice::Recovered)
            file_.discard();
        else
            file_.revert();
    });
    connect(this, &Banner::dismissed, &file, &ConfigFile::dismissNotice);
    connect(&file, &ConfigFile::changed, this, &ConfigNotice::refresh);
    refresh();
}

void ConfigNotice::refresh() {
    using enum ConfigFile::Notice;
    QStringList message;
    switch (file_.notice()) {
    case None: break;
    case Recovered: message = {tr("This text was not saved when Signalbox last ended, and has been restored.")}; break;
    case Imported:
        message = {tr("Imported from a Batch AI job, and not saved yet. Comments at the top name whatever was not "
                      "carried over.")};
        break;
    case Changed:
        message = {tr("The file has changed on disk since you opened it. Your text has not been saved over it.")};
        break;
    case Exists: message = {tr("A file with this name exists already. Your text has not been saved over it.")}; break;
    case Deleted: message = {tr("The file has been deleted or moved.")}; break;
    }
    const bool conflicts = file_.notice() == Changed || file_.notice() == Exists;
    setAction(conflicts                                       ? tr("Load the file")
              : file_.notice() == Deleted                     ? tr("Save it again")
              : file_.notice() == Recovered && !file_.isNew() ? tr("Discard the changes")
                                                              : QString());
    overwrite_->setVisible(conflicts);
    setMessages(message, &Theme::warning);
}

} // namespace signalbox
