#include "core/config/text_file.h"

#include "core/config/encodings.h"
#include "core/config/limits.h"

#include <QHash>

namespace signalbox {
namespace {

constexpr QChar kMark(0xFEFF);

QString commonest(const QStringList& ends) {
    return ends.count(u"\r\n") > ends.count(u"\n") ? "\r\n" : ends.count(u"\r") > ends.count(u"\n") ? "\r" : "\n";
}

} // namespace

Problem TextFile::tooLarge() {
    return Problem::error("too-large", {}, tr("The file is larger than 1 MiB. Keep data in files of its own."));
}

tl::expected<TextFile, Problem> TextFile::decode(const QByteArray& bytes) {
    if (bytes.size() > config_limits::kBytes)
        return tl::unexpected(tooLarge());
    TextFile file;
    file.encoding_ = unicodeEncodingOf(bytes);
    Decoded decoded = decodeAs(file.encoding_, bytes);
    if (const QByteArray guess = !decoded.whole && file.encoding_ == "UTF-8" ? guessEncoding(bytes) : QByteArray();
        !guess.isEmpty()) {
        decoded = decodeAs(guess, bytes);
        file.encoding_ = guess;
        file.guessed_ = true;
    }
    file.marked_ = decoded.text.startsWith(kMark);
    file.splitLineEnds(decoded.text.mid(int(file.marked_)));
    // An editor takes the two noncharacters for its own marks.
    const auto isBinary = [](QChar c) { return c.isNull() || c == QChar(0xFDD0) || c == QChar(0xFDD1); };
    const qsizetype stop = std::ranges::find_if(std::as_const(file.text_), isBinary) - file.text_.cbegin();
    if (decoded.whole && stop == file.text_.size())
        return file;
    Problems problems;
    problems.add(Problem::error("encoding", {stop, stop},
                                tr("The bytes here are not text in the encoding %1. Save the file as UTF-8.")
                                    .arg(encodingName(file.encoding_))));
    problems.locateIn(file.text_);
    return tl::unexpected(problems.all().front());
}

void TextFile::splitLineEnds(const QString& raw) {
    const QString feed = QStringLiteral("\n");
    for (qsizetype i = 0; i < raw.size(); ++i) {
        if (raw[i] != u'\n' && raw[i] != u'\r' && raw[i] != QChar::ParagraphSeparator) {
            text_ += raw[i];
            continue;
        }
        const qsizetype length = QStringView(raw).mid(i, 2) == u"\r\n" ? 2 : 1;
        lineEnds_.append(raw[i] == u'\n' ? feed : raw.mid(i, length));
        text_ += u'\n';
        i += length - 1;
    }
}

QString TextFile::withLineEnds(const QString& edited) const {
    const QString usual = commonest(lineEnds_);
    if (lineEnds_.count(usual) == lineEnds_.size())
        return QString(edited).replace(u'\n', usual);
    // Line ends outside the edited stretch are known by their place, and those within it by their line.
    const TextEdit change = TextEdit::between(text_, edited);
    const qsizetype head = QStringView(text_).left(change.span.begin).count(u'\n');
    const qsizetype tail = QStringView(text_).mid(change.span.end).count(u'\n');
    const QStringList before = text_.split(u'\n');
    const QStringList after = edited.split(u'\n');
    QHash<QString, QStringList> endsOfLine;
    for (qsizetype i = head; i < lineEnds_.size() - tail; ++i)
        endsOfLine[before[i]].append(lineEnds_[i]);
    QString raw = after.front();
    for (qsizetype i = 0, ends = after.size() - 1; i < ends; ++i) {
        QStringList& known = endsOfLine[after[i]];
        const QString end = i < head || ends == lineEnds_.size()       ? lineEnds_[i]
                            : i >= ends - tail + int(!known.isEmpty()) ? lineEnds_[lineEnds_.size() - (ends - i)]
                            : known.isEmpty()                          ? usual
                                                                       : known.takeFirst();
        // A \n straight after a \r would join it.
        raw += (end == u"\n" && raw.endsWith(u'\r') ? QStringLiteral("\r\n") : end) + after[i + 1];
    }
    return raw;
}

QByteArray TextFile::encode(const QString& edited) const {
    const QString raw = (marked_ ? QString(kMark) : QString()) + withLineEnds(edited);
    return encodeAs(encoding_, raw).value_or(raw.toUtf8());
}

std::optional<Problem> TextFile::encodingProblem(const QString& edited) const {
    const qsizetype at = std::ranges::find_if(edited, [](QChar c) { return c.unicode() > 127; }) - edited.begin();
    if (!guessed_ || at == edited.size())
        return std::nullopt;
    return Problem::error(
        "encoding", {at, at + 1},
        tr("The file’s encoding is not UTF-8; it looks like %1. Save it as UTF-8.").arg(encodingName(encoding_)),
        Fix{tr("Convert to UTF-8"), {}});
}

void TextFile::convertToUtf8() {
    encoding_ = "UTF-8";
    guessed_ = false;
}

} // namespace signalbox
