#include "core/events/event_writer.h"

#include "core/base/atomic_file.h"
#include "core/events/record_reader.h"

#include <QCoreApplication>
#include <QDir>

#include <event.pb.h>

namespace signalbox {

std::string scalarRecord(const QString& tag, int64_t step, double wallTime, float value) {
    proto::Event event;
    event.set_wall_time(wallTime);
    event.set_step(step);
    proto::Value* scalar = event.mutable_summary()->add_value();
    scalar->set_tag(tag.toStdString());
    scalar->set_simple_value(value);
    return framedRecord(event.SerializeAsString());
}

std::string textRecord(const QString& tag, double wallTime, const QString& text) {
    constexpr int kStringDtype = 7;
    proto::Event event;
    event.set_wall_time(wallTime);
    proto::Value* value = event.mutable_summary()->add_value();
    value->set_tag(tag.toStdString());
    value->mutable_metadata()->mutable_plugin_data()->set_plugin_name("text");
    value->mutable_tensor()->set_dtype(kStringDtype);
    value->mutable_tensor()->add_string_val(text.toStdString());
    return framedRecord(event.SerializeAsString());
}

std::string versionRecord(double wallTime) {
    proto::Event event;
    event.set_wall_time(wallTime);
    event.set_file_version("brain.Event:2");
    return framedRecord(event.SerializeAsString());
}

Result<EventWriter> EventWriter::create(const QString& folder, double wallTime) {
    QDir().mkpath(folder);
    const QString name = QStringLiteral("events.out.tfevents.%1.signalbox.%2")
                             .arg(qint64(wallTime))
                             .arg(QCoreApplication::applicationPid());
    EventWriter writer;
    writer.file_ = std::make_unique<QFile>(QDir(folder).filePath(name));
    if (!writer.file_->open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return failure(cannotWrite(writer.file_->fileName(), *writer.file_));
    writer.pending_ = versionRecord(wallTime);
    return writer;
}

void EventWriter::add(const QString& tag, int64_t step, double wallTime, float value) {
    pending_ += scalarRecord(tag, step, wallTime, value);
}

Result<void> EventWriter::flush() {
    return writeAll(*file_, std::exchange(pending_, {}), file_->fileName());
}

} // namespace signalbox
