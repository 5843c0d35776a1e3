#include "core/remote/python_lane.h"

#include "core/host/node_script.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QtEndian>

namespace signalbox {
namespace {

/// JSON holds text, and paths are bytes: each byte travels as the character with its number.
QString asText(const std::string& bytes) {
    return QString::fromLatin1(bytes.data(), qsizetype(bytes.size()));
}

QJsonArray asTexts(std::span<const std::string> all) {
    QJsonArray texts;
    for (const std::string& bytes : all)
        texts.append(asText(bytes));
    return texts;
}

QString digestOf(std::string_view expected) {
    constexpr qsizetype kDigestBytes = 8;
    if (std::ssize(expected) <= 2 * kDigestBytes)
        return {};
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArrayView(expected), QCryptographicHash::Sha256).first(kDigestBytes).toHex());
}

} // namespace

std::string PythonLane::starter(const std::string& mark) {
    static const std::string script = nodeProgram({"event_checksum", "serve_records", "serve_files"});
    // -I and -S keep the user's packages and variables out, and with them the slow start of a large environment.
    return "python3 -I -S -B -c 'exec(open(3).read())' signalbox " + mark + " 3<<'END_OF_SCRIPT'\n" + script +
           "END_OF_SCRIPT\n";
}

void PythonLane::send(const QJsonArray& request) {
    QByteArray packed = qCompress(QJsonDocument(request).toJson(QJsonDocument::Compact));
    qToBigEndian(uint32_t(packed.size() - 4), packed.data()); // Where Qt has put the size before packing.
    stream().write({packed.constData(), size_t(packed.size())});
}

PythonLane::Frame PythonLane::receive() {
    Frame frame{'K', {}};
    while (frame.kind == 'K') {
        const std::string_view header = stream().take(5);
        if (header.empty())
            return {};
        frame.kind = header[0];
        frame.payload = stream().take(qFromBigEndian<uint32_t>(header.data() + 1));
    }
    return frame;
}

std::string PythonLane::ask(const QJsonArray& request, std::string_view input) {
    send(request);
    stream().write(input);
    const auto [kind, payload] = receive();
    if (kind != 'A' || payload.size() < 4 || qFromBigEndian<uint32_t>(payload.data()) > Stream::kLargestReply) {
        stream().abandon();
        return {};
    }
    if (qFromBigEndian<uint32_t>(payload.data()) == 0)
        return {};
    return qUncompress(reinterpret_cast<const uchar*>(payload.data()), qsizetype(payload.size())).toStdString();
}

Entries PythonLane::resolve(const std::string& path) {
    return parseEntries(ask({"resolve", asText(path)}));
}

Entries PythonLane::scan(const ScanRequest& request) {
    if (constexpr size_t kMostKept = 16 << 20; listingBytes_ > kMostKept && listings_.size() > 1) {
        listings_.clear();
        listingBytes_ = 0;
    }
    QJsonArray words{"scan", asTexts(request.folders), asTexts(request.patterns), request.extraDepth,
                     qint64(request.extraFolders)};
    const auto [known, isNew] = listings_.try_emplace(QJsonDocument(words).toJson(QJsonDocument::Compact));
    listingBytes_ += isNew ? size_t(known->first.size()) : 0;
    words.append(digestOf(known->second));
    if (std::string answer = ask(words); answer != "=") {
        listingBytes_ = listingBytes_ - known->second.size() + answer.size();
        known->second = std::move(answer);
    }
    return parseEntries(known->second);
}

Entries PythonLane::stamps(std::span<const std::string> paths) {
    return parseEntries(ask({"stamps", asTexts(paths)}));
}

void PythonLane::ping() {
    std::ignore = stamps({});
}

void PythonLane::read(Delivery& delivery) {
    QJsonArray files;
    for (const ReadRequest& request : delivery.pending()) {
        QJsonArray ranges;
        for (const ByteRange& range : request.ranges)
            ranges.append(
                QJsonArray{qint64(range.offset), qint64(range.length), range.mayOmitMedia, digestOf(range.expected)});
        files.append(QJsonArray{asText(request.path), ranges});
    }
    send({"read", files});
    while (!delivery.isOver()) {
        const auto [kind, payload] = receive();
        const std::vector<ByteRange>& ranges = delivery.pending().front().ranges;
        const uint32_t number = payload.size() < 4 ? 0 : qFromBigEndian<uint32_t>(payload.data());
        if (constexpr size_t kPlaceBytes = 12; kind == 'P' && payload.size() >= kPlaceBytes)
            delivery.piece(number, qFromBigEndian<int64_t>(payload.data() + 4), payload.substr(kPlaceBytes));
        else if (kind == 'S' && number < ranges.size())
            delivery.piece(number, ranges[number].offset, ranges[number].expected);
        else if (kind == 'D')
            delivery.finishFile(int(number));
        else
            stream().abandon();
    }
}

Result<CommandOutput> PythonLane::run(const Command& command) {
    constexpr size_t kHeaderBytes = 8;
    const std::string answer = ask({"run", asTexts(command.arguments), qint64(command.timeLimit.count()),
                                    qint64(command.input.size()), command.checksInput},
                                   command.input);
    const int status = answer.size() < kHeaderBytes ? -1 : qFromBigEndian<int32_t>(answer.data());
    if (status < 0)
        return failure(command.timedOut());
    const std::string out = answer.substr(kHeaderBytes, qFromBigEndian<uint32_t>(answer.data() + 4));
    return CommandOutput{status, out, answer.substr(kHeaderBytes + out.size())};
}

} // namespace signalbox
