#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QStyleHints>

#include <cmath>

namespace signalbox {
namespace {

QColor rgb(QRgb value) {
    return QColor::fromRgb(value);
}

bool paletteIsDark() {
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.card, theme.window);
    using enum QPalette::ColorRole;
    for (const auto role : {WindowText, Text, ButtonText, ToolTipText, HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.edge);
    }
    for (const auto role : {Base, Button, ToolTipBase})
        palette.setColor(role, theme.card);
    palette.setColor(AlternateBase, theme.window);
    palette.setColor(PlaceholderText, theme.muted);
    palette.setColor(Highlight, mixed(theme.selection, theme.accent, 0.2F));
    palette.setColor(Link, theme.accent);
    palette.setColor(Mid, theme.divider);
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(QStringLiteral(":/theme.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::initializer_list<std::pair<const char*, QColor>> tokens{
        {"@card", theme.card},
        {"@thumb", mixed(theme.window, theme.edge, 0.55F)},
        {"@divider", theme.divider},
        {"@edge", theme.edge},
        {"@text", theme.text},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@onAccent", theme.onAccent},
        {"@selection", theme.selection},
        {"@error", theme.error},
        {"@warning", theme.warning},
        {"@window", theme.window},
        {"@hover", mixed(theme.accent, theme.text, 0.2F)}};
    for (const auto& [name, colour] : tokens)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.isDark = false,
                             .window = rgb(0xF5F6F8),
                             .card = rgb(0xFFFFFF),
                             .divider = rgb(0xE1E4EA),
                             .edge = rgb(0x858D9A),
                             .text = rgb(0x1B1F27),
                             .muted = rgb(0x59616F),
                             .accent = rgb(0x0B62D6),
                             .onAccent = rgb(0xFFFFFF),
                             .selection = rgb(0xE3EDFC),
                             .ok = rgb(0x17753F),
                             .warning = rgb(0x8A5A00),
                             .error = rgb(0xC0262D),
                             .runs = {rgb(0x0B62D6), rgb(0xD55E00), rgb(0x0A8F7A), rgb(0x9C1C54), rgb(0x2F9BD6),
                                      rgb(0x6B4E00), rgb(0x4B2A8A)}};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.isDark = true,
                             .window = rgb(0x14161B),
                             .card = rgb(0x1C1F26),
                             .divider = rgb(0x2C313B),
                             .edge = rgb(0x6B7482),
                             .text = rgb(0xE7E9EE),
                             .muted = rgb(0x9BA3B1),
                             .accent = rgb(0x6EA8FE),
                             .onAccent = rgb(0x14161B),
                             .selection = rgb(0x22324D),
                             .ok = rgb(0x4CC38A),
                             .warning = rgb(0xE8B339),
                             .error = rgb(0xFF7B7B),
                             .runs = {rgb(0x5B8DEF), rgb(0xF08A24), rgb(0x35C9AC), rgb(0xE0568A), rgb(0x9ADFFF),
                                      rgb(0xF0E442), rgb(0xC9A7F5)}};
    return theme;
}

const Theme& Theme::current() {
    return paletteIsDark() ? dark() : light();
}

QColor Theme::runColour(int index, const QString& custom) const {
    if (const QColor chosen = custom.isEmpty() ? QColor() : QColor(custom); chosen.isValid())
        return chosen;
    const auto place = size_t(std::max(index, 0));
    const QColor& base = runs[place % runs.size()];
    switch (place / runs.size() % 3) {
    case 1: return mixed(base, card, 0.34F);
    case 2: return mixed(base, text, 0.34F);
    default: return base;
    }
}

void Theme::apply() const {
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(paletteOf(*this));
    qApp->setStyleSheet(styleSheetOf(*this));
}

bool systemPrefersDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return paletteIsDark();
}

QColor mixed(const QColor& from, const QColor& to, float part) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), part), std::lerp(from.greenF(), to.greenF(), part),
                            std::lerp(from.blueF(), to.blueF(), part));
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(float(opacity));
    return colour;
}

QFont themeFont(TextSize size, bool strong) {
    constexpr std::array kFactors{0.9, 1.0, 1.2, 1.6};
    QFont font = QApplication::font();
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * kFactors[size_t(size)]);
    else
        font.setPixelSize(qRound(font.pixelSize() * kFactors[size_t(size)]));
    font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
    return font;
}

QFont codeFont() {
    QFont font = themeFont(TextSize::Body);
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), QStringLiteral("monospace")});
    font.setStyleHint(QFont::Monospace);
    return font;
}

int steadyWidth(const QFontMetrics& metrics, QString text) {
    for (QChar& character : text)
        character = character.isDigit() ? u'0' : character;
    return metrics.horizontalAdvance(text);
}

QString plainToolTip(const QString& text) {
    const QString paragraph = "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
    // Left to itself, Qt wraps a sentence into a narrow column.
    const bool isWide = std::ranges::any_of(text.split(u'\n'), [](const QString& line) { return line.size() > 60; });
    return isWide ? "<table width='400'><tr><td>" + paragraph + "</td></tr></table>" : paragraph;
}

} // namespace signalbox
