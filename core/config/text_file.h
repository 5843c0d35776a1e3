#pragma once

#include "core/config/problem.h"

#include <QByteArray>

#include <tl/expected.hpp>

namespace signalbox {

/// The bytes of a file as text with \n for every line end, and what it takes to write an edited text the same way.
class TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    /// Reads UTF-8, UTF-16 and UTF-32, and makes a guess at others.
    [[nodiscard]] static tl::expected<TextFile, Problem> decode(const QByteArray& bytes);
    [[nodiscard]] static Problem tooLarge();

    [[nodiscard]] const QString& text() const { return text_; }
    /// The bytes for `edited`. Lines that it shares with text() keep their own ends. Text that a guessed encoding
    /// cannot hold makes it UTF-8.
    [[nodiscard]] QByteArray encode(const QString& edited) const;

    /// Says that the encoding was guessed, at the first character of `edited` that depends on the guess.
    [[nodiscard]] std::optional<Problem> encodingProblem(const QString& edited) const;
    [[nodiscard]] bool isGuessed() const { return guessed_; }
    void convertToUtf8();

private:
    void splitLineEnds(const QString& raw);
    [[nodiscard]] QString withLineEnds(const QString& edited) const;

    QString text_;
    QStringList lineEnds_;
    QByteArray encoding_ = "UTF-8"; ///< As iconv names it.
    bool guessed_ = false;
    bool marked_ = false; ///< It starts with a byte-order mark.
};

} // namespace signalbox
