#pragma once

#include <QRegularExpression>
#include <QString>

// Ordering and finding the names of runs and tags.
namespace signalbox {

/// Compared as plain strings, these keys ignore case and put layer_2 before layer_10.
[[nodiscard]] QString naturalKey(const QString& name);

/// What the user typed into a search field. A name matches if it contains the text, or if the
/// text is a regular expression that matches. Case is ignored, and an empty search matches all.
class NameSearch {
public:
    explicit NameSearch(const QString& text = {});
    [[nodiscard]] bool matches(const QString& name) const;

private:
    QString text_;
    QRegularExpression pattern_;
    bool usePattern_ = false;
};

} // namespace signalbox
