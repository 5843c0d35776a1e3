#include "core/jobs/output_lines.h"

#include <QList>

#include <algorithm>

namespace signalbox {
namespace {

/// The nearest of the eight, so that every colour can come from the theme and stay readable.
int nearestColour(int red, int green, int blue) {
    const int most = std::max({red, green, blue});
    const auto isLit = [most](int part) { return int(part * 3 > most * 2); };
    return isLit(red) | isLit(green) << 1 | isLit(blue) << 2;
}

int colourOfPalette(int index) {
    constexpr int kCube = 16;
    constexpr int kGreys = 232;
    const int cell = index - kCube;
    return index < kCube ? index % 8 : index < kGreys ? nearestColour(cell / 36, cell / 6 % 6, cell % 6) : 0;
}

/// Writing over half of a surrogate pair, or erasing it, leaves the other half beside the edge.
void mendPairAt(QString& text, qsizetype edge) {
    const bool highBefore = edge > 0 && text.at(edge - 1).isHighSurrogate();
    const bool lowAfter = edge < text.size() && text.at(edge).isLowSurrogate();
    if (highBefore != lowAfter)
        text[lowAfter ? edge : edge - 1] = u' ';
}

} // namespace

size_t OutputLines::feed(QByteArrayView bytes) {
    firstChanged_ = row_;
    const QByteArray all = pending_ + bytes.toByteArray();
    QByteArrayView rest(all);
    while (!rest.isEmpty()) {
        const qsizetype taken = rest[0] == '\x1b' ? takeEscape(rest) : takeCharacter(rest);
        if (taken == 0)
            break;
        rest = rest.sliced(taken);
        end_ += taken;
    }
    pending_ = rest.toByteArray();
    return firstChanged_;
}

qsizetype OutputLines::takeCharacter(QByteArrayView rest) {
    const auto first = uchar(rest[0]);
    if (first == '\n')
        moveDown(end_ + 1);
    else if (first == '\r')
        column_ = 0;
    else if (first == '\b')
        column_ = std::max<qsizetype>(column_ - 1, 0);
    else if (first == '\t')
        put(QString(8 - column_ % 8, u' '));
    else if (first >= ' ' && first < 0x7f)
        put(std::array{QChar(first)});
    if (first < 0x80)
        return 1;

    const qsizetype wanted = first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : first >= 0xc0 ? 2 : 1;
    qsizetype size = 1;
    while (size < std::min(wanted, rest.size()) && (uchar(rest[size]) & 0xc0) == 0x80)
        ++size;
    if (size < wanted && size == rest.size())
        return 0;
    const QString character = QString::fromUtf8(rest.first(size));
    // Qt would start a new line at a separator.
    const bool steers = character.size() == 1 &&
                        (character[0].category() == QChar::Other_Control || character[0] == QChar::LineSeparator ||
                         character[0] == QChar::ParagraphSeparator || character[0].isNonCharacter());
    put(steers ? QString(QChar::ReplacementCharacter) : character);
    return size;
}

qsizetype OutputLines::takeEscape(QByteArrayView rest) {
    constexpr qsizetype kLongest = 2048;
    const char kind = rest.size() > 1 ? rest[1] : '\0';
    for (qsizetype i = kind == '[' || kind == ']' ? 2 : 1; i < std::min(rest.size(), kLongest); ++i) {
        const auto c = uchar(rest[i]);
        if (kind == ']') { // A title or a link's address, which is dropped.
            if (c == '\a' || c == '\n' || c == 0x1b)
                return i + int(c == '\a');
        } else if (c < ' ' || c > '~') {
            return i;
        } else if (c >= (kind == '[' ? '@' : '0')) {
            if (kind == '[')
                obey(char(c), rest.sliced(2, i - 2).toByteArray().replace("::", ":").replace(':', ';').split(';'));
            return i + 1;
        }
    }
    return rest.size() < kLongest ? 0 : 1;
}

void OutputLines::obey(char command, const QList<QByteArray>& numbers) {
    constexpr size_t kScreenRows = 100;
    const int number = numbers[0].toInt();
    const auto count = size_t(std::clamp<qsizetype>(number, 1, kLongestLine));
    Line& line = lines_[row_];
    switch (command) {
    case 'm': restyle(numbers); break;
    case 'F': column_ = 0; [[fallthrough]];
    case 'A':
        row_ = std::max(row_ - std::min(row_, count), lines_.size() - std::min(lines_.size(), kScreenRows));
        firstChanged_ = std::min(firstChanged_, row_);
        break;
    case 'B': row_ = std::min(row_ + count, lines_.size() - 1); break;
    case 'C': column_ = std::min(column_ + qsizetype(count), kLongestLine); break;
    case 'D': column_ = std::max<qsizetype>(column_ - qsizetype(count), 0); break;
    case 'G': column_ = qsizetype(count) - 1; break;
    case 'K':
        line.text.truncate(number == 0 ? column_ : 0);
        line.styles.resize(size_t(line.text.size()));
        mendPairAt(line.text, line.text.size());
        break;
    default: break;
    }
}

void OutputLines::restyle(const QList<QByteArray>& numbers) {
    const auto at = [&](qsizetype i) { return std::clamp(numbers.value(i).toInt(), 0, 255); };
    for (qsizetype i = 0; i < numbers.size(); ++i) {
        const int code = at(i);
        if (code == 0) {
            style_ = {};
        } else if (code == 1 || code == 22) {
            style_.bold = code == 1;
        } else if (code == 4 || code == 24) {
            style_.underlined = code == 4;
        } else if (code == 38 || code == 48 || code == 58) {
            const bool fromPalette = at(i + 1) == 5;
            if (code == 38)
                style_.colour =
                    fromPalette ? colourOfPalette(at(i + 2)) : nearestColour(at(i + 2), at(i + 3), at(i + 4));
            i += fromPalette ? 2 : 4;
        } else if (code / 10 == 3 || code / 10 == 9) {
            style_.colour = code % 10 < 8 ? code % 10 : -1;
        }
    }
}

void OutputLines::put(QStringView characters) {
    if (column_ >= kLongestLine)
        moveDown(end_);
    Line& line = lines_[row_];
    if (const qsizetype size = column_ + characters.size(); size > line.text.size()) {
        line.text.resize(size, u' ');
        line.styles.resize(size_t(size));
    }
    for (const QChar character : characters) {
        line.text[column_] = character;
        line.styles[size_t(column_++)] = style_;
    }
    mendPairAt(line.text, column_ - characters.size());
    mendPairAt(line.text, column_);
}

void OutputLines::moveDown(int64_t offset) {
    column_ = 0;
    if (++row_ == lines_.size())
        lines_.push_back({offset});
}

size_t OutputLines::keepLast(size_t most) {
    const size_t count = std::min(lines_.size() - std::min(lines_.size(), most), row_);
    lines_.erase(lines_.begin(), lines_.begin() + std::ptrdiff_t(count));
    row_ -= count;
    return count;
}

size_t OutputLines::lineAt(int64_t offset) const {
    const auto next = std::ranges::upper_bound(lines_, offset, {}, &Line::offset);
    return size_t(std::max<std::ptrdiff_t>(next - lines_.begin() - 1, 0));
}

} // namespace signalbox
