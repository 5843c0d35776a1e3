#pragma once

#include <QString>

#include <deque>
#include <vector>

namespace signalbox {

/// A stretch of a job's output as a terminal would leave it: with colours, and with progress bars that redraw
/// themselves taking one line. The result is the same however the bytes are cut.
class OutputLines {
public:
    struct Style {
        int colour = -1; ///< ANSI's 0 to 7: black, red, green, yellow, blue, magenta, cyan, white. -1 is the usual.
        bool bold = false;
        bool underlined = false;

        bool operator==(const Style&) const = default;
    };
    struct Line {
        int64_t offset = 0; ///< In the file, of its first byte.
        QString text = {};
        std::vector<Style> styles = {}; ///< One for each of its characters.
    };

    /// Its first byte will be the file's at `offset`.
    explicit OutputLines(int64_t offset = 0) : end_(offset), lines_{{offset}} {}

    /// Returns the first line that has changed.
    size_t feed(QByteArrayView bytes);
    /// Drops lines from the start until `most` are left, and returns how many.
    size_t keepLast(size_t most);

    [[nodiscard]] const std::deque<Line>& lines() const { return lines_; }
    [[nodiscard]] int64_t begin() const { return lines_.front().offset; }
    [[nodiscard]] int64_t end() const { return end_ + pending_.size(); }
    [[nodiscard]] size_t lineAt(int64_t offset) const;

    /// A longer line goes on in the next, since Qt lays a line out whole.
    static constexpr qsizetype kLongestLine = 4000;

private:
    /// These return how many bytes they took, or 0 if those that end it are still to come.
    qsizetype takeEscape(QByteArrayView rest);
    qsizetype takeCharacter(QByteArrayView rest);
    void obey(char command, const QList<QByteArray>& numbers);
    void restyle(const QList<QByteArray>& numbers);
    void put(QStringView characters);
    void moveDown(int64_t offset);

    int64_t end_;
    std::deque<Line> lines_;
    QByteArray pending_;
    size_t row_ = 0;
    qsizetype column_ = 0;
    size_t firstChanged_ = 0;
    Style style_;
};

} // namespace signalbox
