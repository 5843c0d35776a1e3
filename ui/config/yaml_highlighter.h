#pragma once

#include <QSyntaxHighlighter>

namespace signalbox {

/// Colours keys, quoted text, anchors and comments, and shows tabs and full-width spaces.
class YamlHighlighter : public QSyntaxHighlighter {
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override;
};

} // namespace signalbox
