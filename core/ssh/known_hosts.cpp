#include "core/ssh/known_hosts.h"

#include "core/host/command.h"
#include "core/remote/wire_fields.h"
#include "core/ssh/failures.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QUuid>

#include <functional>

#include <fnmatch.h>
#include <sys/stat.h>

namespace signalbox {
namespace {

QByteArray hashed(const QByteArray& name, const QByteArray& salt) {
    return "|1|" + salt.toBase64() + '|' +
           QMessageAuthenticationCode::hash(name, salt, QCryptographicHash::Sha1).toBase64();
}

bool namesHost(const QByteArray& patterns, const QByteArray& name) {
    if (patterns.startsWith('|'))
        return patterns == hashed(name, QByteArray::fromBase64(patterns.split('|').value(2)));
    bool named = false;
    for (QByteArray pattern : patterns.toLower().split(',')) {
        const bool negated = pattern.startsWith('!');
        // Brackets hold a name before its port, and are no wildcard.
        if (fnmatch(pattern.replace('[', "\\[").constData() + int(negated), name.constData(), 0) != 0)
            continue;
        if (negated)
            return false;
        named = true;
    }
    return named;
}

/// In blocks, because QFile::readLine() takes seconds for a gigabyte. Of a huge line only the start is sure to be kept.
void forEachLineOf(const QString& path, const std::function<void(const QByteArray& line, int number)>& take) {
    constexpr qsizetype kBlockBytes = 1 << 20;
    constexpr qsizetype kKeptBytes = 1 << 16;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return;
    QByteArray unfinished;
    int number = 1;
    for (QByteArray block = file.read(kBlockBytes); !block.isEmpty(); block = file.read(kBlockBytes)) {
        QList<QByteArray> lines = block.prepend(unfinished).split('\n');
        unfinished = lines.takeLast().left(kKeptBytes);
        for (const QByteArray& line : lines)
            take(line, number++);
    }
    take(unfinished, number);
}

} // namespace

KnownHosts::KnownHosts(const SshConfig& config)
    : name_(config.keyAlias().toLower().toUtf8()), userFile_(config.files("userknownhostsfile").value(0)),
      hashes_(config.isOn("hashknownhosts")) {
    const QByteArray plainName = name_;
    if (config.port() != 22 && config.value("hostkeyalias").isEmpty())
        name_ = '[' + name_ + "]:" + QByteArray::number(config.port());
    for (const QString& file : config.files("userknownhostsfile") + config.files("globalknownhostsfile"))
        read(file, plainName);
}

void KnownHosts::read(const QString& file, const QByteArray& plainName) {
    // To its end, since passing over a large file would make a changed key look new.
    forEachLineOf(file, [&](const QByteArray& line, int number) {
        QList<QByteArray> words = line.simplified().split(' ');
        const QByteArray marker = words[0].startsWith('@') ? words.takeFirst() : QByteArray();
        if (words.size() < 3 || words[0].startsWith('#'))
            return;
        const QByteArray key = QByteArray::fromBase64(words[2]);
        const bool exact = namesHost(words[0], name_);
        if (typeOf(key).toUtf8() != words[1] || (!exact && (name_ == plainName || !namesHost(words[0], plainName))))
            return;
        if (marker == "@revoked")
            revoked_.append(key);
        else if (marker == "@cert-authority")
            hasAuthority_ = true;
        else if (marker.isEmpty() && exact)
            recorded_.push_back({key, file, number});
        else if (marker.isEmpty())
            onUsualPort_.append(key);
    });
}

KnownHosts::Verdict KnownHosts::judge(const QByteArray& key) const {
    if (revoked_.contains(key))
        return Verdict::Revoked;
    if (recorded_.empty())
        return onUsualPort_.contains(key) ? Verdict::Known : Verdict::Unknown;
    return std::ranges::count(recorded_, key, &Line::key) > 0 ? Verdict::Known : Verdict::Changed;
}

QStringList KnownHosts::types() const {
    QStringList types;
    for (const Line& line : recorded_)
        types.append(typeOf(line.key));
    return types;
}

tl::unexpected<LinkFailure> KnownHosts::refusalOf(const QByteArray& key) const {
    const Line& line = recorded_[size_t(std::max<qsizetype>(types().indexOf(typeOf(key)), 0))];
    const std::string remedy =
        "ssh-keygen -f " + shellQuoted(line.file.toStdString()) + " -R " + shellQuoted(name_.toStdString());
    return Failures::changedKey(fingerprint(key), line.file + u':' + QString::number(line.number),
                                QString::fromStdString(remedy));
}

bool KnownHosts::record(const QByteArray& key) const {
    mkdir(QFile::encodeName(QFileInfo(userFile_).path()).constData(), S_IRWXU);
    QFile file(userFile_);
    if (userFile_.isEmpty() || !file.open(QIODevice::ReadWrite | QIODevice::Append))
        return false;
    const bool unterminated = file.size() > 0 && file.seek(file.size() - 1) && file.read(1) != "\n";
    const QByteArray salt = QCryptographicHash::hash(QUuid::createUuid().toRfc4122(), QCryptographicHash::Sha1);
    file.write((unterminated ? "\n" : "") + (hashes_ ? hashed(name_, salt) : name_) + ' ' + typeOf(key).toUtf8() + ' ' +
               key.toBase64() + '\n');
    return file.flush();
}

QString KnownHosts::typeOf(const QByteArray& key) {
    return QString::fromStdString(std::string(WireFields({key.constData(), size_t(key.size())}).text()));
}

QString KnownHosts::fingerprint(const QByteArray& key) {
    const QByteArray digest = QCryptographicHash::hash(key, QCryptographicHash::Sha256);
    return typeOf(key).remove("ssh-").section(u'-', 0, 0).toUpper() +
           " SHA256:" + QString::fromLatin1(digest.toBase64(QByteArray::OmitTrailingEquals));
}

} // namespace signalbox
