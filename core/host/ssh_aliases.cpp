#include "core/host/ssh_aliases.h"

#include "core/base/small_file.h"
#include "core/host/address.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <glob.h>

namespace signalbox {
namespace {

QStringList wordsOf(const QString& text) {
    static const QRegularExpression word(QStringLiteral(R"re((?|"([^"]*)"|'([^']*)'|(\S+)))re"));
    QStringList words;
    for (const auto& match : word.globalMatch(text)) {
        if (match.captured(0).startsWith(u'#'))
            break;
        words.append(match.captured(1));
    }
    return words;
}

QStringList includedBy(QString pattern) {
    if (pattern.startsWith(u"~/"))
        pattern.replace(0, 1, QDir::homePath());
    else if (!pattern.startsWith(u'/'))
        pattern.prepend(QDir::homePath() + "/.ssh/");
    QStringList files;
    glob_t found{};
    if (glob(QFile::encodeName(pattern).constData(), 0, nullptr, &found) == 0) {
        for (size_t i = 0; i < found.gl_pathc; ++i)
            files.append(QFile::decodeName(found.gl_pathv[i]));
    }
    globfree(&found);
    return files;
}

Result<void> collect(const QString& path, QSet<QString>& seen, QStringList& aliases) {
    constexpr qint64 kMaxBytes = 8 << 20;
    const QFileInfo info(path);
    const Result<QByteArray> bytes = readSmallFile(path, kMaxBytes);
    if (!bytes)
        return failure(bytes.error());
    if (seen.contains(info.canonicalFilePath()))
        return {};
    seen.insert(info.canonicalFilePath());
    static const QRegularExpression entry(QStringLiteral(R"(^[ \t]*(host|include)[ \t=]+(.*)$)"),
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(*bytes);
    for (const auto& match : entry.globalMatch(text)) {
        const bool includes = match.captured(1).compare(u"include", Qt::CaseInsensitive) == 0;
        for (const QString& word : wordsOf(match.captured(2))) {
            if (includes) {
                for (const QString& included : includedBy(word))
                    (void)collect(included, seen, aliases); // As in ssh, a file that is not there adds nothing.
            } else if (const auto address = Address::parse(word); address && address->host == word) {
                aliases.append(word);
                break;
            }
        }
    }
    return {};
}

} // namespace

QString chosenSshConfig() {
    return qEnvironmentVariable("SIGNALBOX_SSH_CONFIG");
}

Result<QStringList> sshAliases(QString configFile) {
    if (configFile.isEmpty())
        configFile = QDir::homePath() + "/.ssh/config";
    QSet<QString> seen;
    QStringList aliases;
    return collect(configFile, seen, aliases).map([&] {
        aliases.removeDuplicates();
        return aliases;
    });
}

} // namespace signalbox
