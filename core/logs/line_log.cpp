#include "core/logs/line_log.h"

#include "core/logs/limits.h"

namespace signalbox {

LineLog::LineLog(std::unique_ptr<RowFormat> format, bool mayBeDataset)
    : blankFormat_(std::move(format)), state_{blankFormat_->copy()}, table_(mayBeDataset) {}

bool LineLog::feed(int64_t /*offset*/, std::string_view bytes) {
    inPass_ = true;
    while (!bytes.empty() && wantsMore()) {
        if (state_.decoder.isWide()) {
            consume(bytes);
            break;
        }
        if (const size_t zeros = std::min(bytes.find_first_not_of('\0'), bytes.size()); zeros > 0) {
            heldZeros_ += int64_t(zeros);
            bytes.remove_prefix(zeros);
            if (heldZeros_ <= int64_t(limits::kLineBytes))
                continue;
        }
        // Text follows, or they are too many to wait out, so the zeros belong to the file. A few of them may be the
        // start of UTF-16.
        for (constexpr int64_t kBatch = 4096; heldZeros_ > 0; heldZeros_ -= std::min(heldZeros_, kBatch))
            consume(std::string(size_t(std::min(heldZeros_, kBatch)), '\0'));
        const size_t text = std::min(bytes.find('\0'), bytes.size());
        consume(bytes.substr(0, text));
        bytes.remove_prefix(text);
    }
    return wantsMore();
}

void LineLog::consume(std::string_view bytes) {
    constexpr size_t kProbeBytes = 256;
    state_.offset += int64_t(bytes.size());
    state_.lastBytes += bytes.substr(bytes.size() - std::min(bytes.size(), kProbeBytes));
    state_.lastBytes.erase(0, state_.lastBytes.size() - std::min(state_.lastBytes.size(), kProbeBytes));
    addText(state_.decoder.decode(bytes));
}

void LineLog::addText(std::string_view text) {
    while (!text.empty() && wantsMore()) {
        if (std::exchange(state_.afterCarriageReturn, false) && text.front() == '\n') {
            text.remove_prefix(1);
            continue;
        }
        const auto end =
            size_t(std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
        if (state_.line.size() + end > limits::kLineBytes) {
            table_.warn(tr("Line %1 is longer than the limit of %L2 MiB. The file was not read beyond it.")
                            .arg(state_.lineNumber)
                            .arg(limits::kLineBytes >> 20));
            state_.refused = true;
            std::string().swap(state_.line);
            return;
        }
        state_.line += text.substr(0, end);
        if (end == text.size())
            return;
        if (state_.line.find('\0') != std::string::npos)
            table_.warn(tr("Line %1 holds NUL bytes, which are not text, and was skipped.").arg(state_.lineNumber));
        else
            state_.refused =
                !state_.format->line(TextDecoder::withoutMarks(state_.line), state_.lineNumber, false, table_);
        state_.line.clear();
        ++state_.lineNumber;
        state_.afterCarriageReturn = text[end] == '\r';
        text.remove_prefix(end + 1);
    }
}

LogParser::Next LineLog::endPass(bool complete) {
    inPass_ = inPass_ && !complete; // A line that a lost link has cut may end in half a number.
    const bool endsInZeros = std::exchange(heldZeros_, 0) > 0;
    if (!table_.needsRestart())
        return endsInZeros ? Next::RetrySoon : Next::WaitForChange;
    table_ = table_.restarted();
    state_ = State{blankFormat_->copy()};
    return Next::ReadAgain;
}

std::vector<Probe> LineLog::probes() const {
    return {{state_.offset - int64_t(state_.lastBytes.size()), state_.lastBytes}};
}

FileContent LineLog::content() {
    if (inPass_ || !wantsMore())
        return table_.content();
    // A file saved without a final line end looks just like one whose writer is in mid-line. The
    // line is shown if it is whole, and a copy of the format reads it so that it can still grow.
    const std::unique_ptr<RowFormat> format = state_.format->copy();
    if (!state_.line.empty())
        format->line(TextDecoder::withoutMarks(state_.line), state_.lineNumber, true, table_);
    FileContent content = table_.content();
    if (const QString problem = format->problemAtEnd(); !problem.isEmpty())
        content.warnings.append(problem);
    return content;
}

} // namespace signalbox
