#pragma once

#include <QColor>
#include <QFontMetrics>

#include <array>

namespace signalbox {

/// The colours of the window, named by what they mean.
struct Theme {
    bool isDark;
    QColor window, card, divider, edge, text, muted, accent, onAccent, selection, ok, warning, error;
    std::array<QColor, 7> runs; ///< They stay apart under colour blindness.

    [[nodiscard]] static const Theme& light();
    [[nodiscard]] static const Theme& dark();
    /// The one that was applied last. It is read from the application's palette.
    [[nodiscard]] static const Theme& current();

    /// The seven run colours, then the same in other shades. A valid `custom` (#rrggbb) wins.
    [[nodiscard]] QColor runColour(int index, const QString& custom = {}) const;
    /// Sets the application's style, palette and style sheet.
    void apply() const;
};

/// Whether the desktop asks for dark windows. Before Qt 6.5 the answer holds only until a theme is applied.
[[nodiscard]] bool systemPrefersDark();

/// The colour that lies `part` of the way from one to the other.
[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, float part);
/// `colour` with the given opacity.
[[nodiscard]] QColor faded(QColor colour, double opacity);

/// The system's font in four sizes.
enum class TextSize { Small, Body, Heading, Display };
[[nodiscard]] QFont themeFont(TextSize size, bool strong = false);

/// For YAML, commands and output.
[[nodiscard]] QFont codeFont();

/// The width of a text with all digits counted alike, so that what stands beside a live number holds still.
[[nodiscard]] int steadyWidth(const QFontMetrics& metrics, QString text);

/// Text from logs and users as a tooltip. Qt would otherwise take anything that looks like a tag for rich text.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace signalbox
