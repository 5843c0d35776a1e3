#pragma once

#include "core/config/text_edit.h"

#include <QCoreApplication>

#include <optional>

namespace signalbox {

/// A change that certainly mends a problem.
struct Fix {
    QString label;
    TextEdits edits; ///< None for the fix of the encoding, which changes no character.
};

/// One thing that is wrong with a file. docs/training-yaml.md lists the codes.
struct Problem {
    Q_DECLARE_TR_FUNCTIONS(Problem)

public:
    enum class Severity { Error, Warning, Note };

    Severity severity = Severity::Error;
    QString code;
    TextSpan span;
    QString message;
    std::optional<Fix> fix = {};
    QString missingKey = {}; ///< The key that it asks for, if it is about one that is not there.
    int line = 1;
    int column = 1; ///< In characters, which are not bytes or halves of a surrogate pair.

    [[nodiscard]] static Problem error(const char* code, TextSpan span, QString message, std::optional<Fix> fix = {});
    [[nodiscard]] static Problem warning(const char* code, TextSpan span, QString message, std::optional<Fix> fix = {});

    /// For programs: error, warning or note.
    [[nodiscard]] QString severityKey() const;
    [[nodiscard]] QString severityWord() const;
    /// The fix that writes `text` in place of `span`.
    [[nodiscard]] static Fix replacement(TextSpan span, const QString& text);
    /// Text from the file for a message: on one line, and short.
    [[nodiscard]] static QString excerpt(const QString& text);
};

/// The problems of one file. It keeps a limited number of each severity, so warnings cannot crowd out an error.
class Problems {
    Q_DECLARE_TR_FUNCTIONS(Problems)

public:
    /// One with the same code and span is dropped, since an alias leads to the same text again.
    void add(Problem problem);
    /// Sorts them, and gives each its line and column in `text`.
    void locateIn(const QString& text);

    [[nodiscard]] const std::vector<Problem>& all() const { return all_; }
    [[nodiscard]] int count(Problem::Severity severity) const;
    [[nodiscard]] int errors() const { return count(Problem::Severity::Error); }
    [[nodiscard]] bool isFull(Problem::Severity severity) const { return count(severity) >= kMostOfASeverity; }
    /// "1 error · 2 warnings".
    [[nodiscard]] QString summary() const;

    /// A line for each, as compilers print them. The severity stays English, because editors look for it.
    [[nodiscard]] QString lines(const QString& file) const;

    static constexpr int kMostOfASeverity = 100;

private:
    std::vector<Problem> all_;
};

} // namespace signalbox
