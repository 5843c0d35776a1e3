#include "ui/charts/canvas.h"

#include "ui/charts/vector_clones.h"

namespace signalbox {
namespace {

constexpr int kLanes = 16;
constexpr int kStripWidth = 16;
constexpr int kUnit = Stroke::kUnitsPerPixel;

/// Sixteen pixels below one another, premultiplied, a channel at a time, so that one instruction blends them all.
struct alignas(32) Pixels {
    std::array<std::array<int16_t, kLanes>, 4> channels;
};

/// Some neighbouring columns of the image. They stay in the processor's cache while every stroke is painted.
struct Strip {
    int firstColumn;
    int width;
    int groups; ///< Pixels in each column.
    Pixels* pixels;
};

struct Ink {
    std::array<int16_t, 4> channels; ///< Blue, green, red and alpha.
    int16_t opacity;                 ///< Of 128.
};

[[gnu::always_inline]] inline void blend(decltype(Pixels::channels)& channels, size_t lane, const Ink& ink,
                                         int16_t alpha) {
    for (size_t channel = 0; channel < 4; ++channel) {
        int16_t& value = channels[channel][lane];
        value = int16_t(value + (int16_t(int16_t(ink.channels[channel] - value) * alpha + 64) >> 7));
    }
}

SIGNALBOX_VECTOR_CLONES void paintStroke(const Strip& strip, const Stroke& stroke, const Ink ink) {
    static constexpr std::array<int16_t, kLanes> kRows{0, 8, 16, 24, 32, 40, 48, 56, 64, 72, 80, 88, 96, 104, 112, 120};
    static_assert(kUnit == 8 && Stroke::kQuarters == 4, "full coverage is 32");
    const int begin = std::max(strip.firstColumn, stroke.firstColumn);
    const int end = std::min(strip.firstColumn + strip.width, stroke.firstColumn + int(stroke.columns.size()));
    for (int x = begin; x < end; ++x) {
        if (stroke.dash > 0 && x / stroke.dash % 2 == 1)
            continue;
        const Stroke::Column column = stroke.columns[size_t(x - stroke.firstColumn)];
        const int top = std::max<int>(std::ranges::min(column.top), 0) / (kUnit * kLanes);
        const int bottom = std::min(std::ranges::max(column.bottom) / (kUnit * kLanes), strip.groups - 1);
        const int solidTop = std::ranges::max(column.top);
        const int solidBottom = std::ranges::min(column.bottom);
        Pixels* pixels = strip.pixels + (x - strip.firstColumn) * strip.groups;
        for (int group = top; group <= bottom; ++group) {
            auto& channels = pixels[group].channels;
            const auto groupTop = int16_t(group * kUnit * kLanes);
            if (groupTop >= solidTop && groupTop + kUnit * kLanes <= solidBottom) {
#pragma GCC unroll 1
                for (size_t lane = 0; lane < kLanes; ++lane)
                    blend(channels, lane, ink, ink.opacity);
                continue;
            }
#pragma GCC unroll 1
            for (size_t lane = 0; lane < kLanes; ++lane) {
                const auto rowTop = int16_t(groupTop + kRows[lane]);
                const auto rowBottom = int16_t(rowTop + kUnit);
                int16_t covered = 0;
                for (size_t quarter = 0; quarter < Stroke::kQuarters; ++quarter) {
                    const int16_t from = std::min(std::max(column.top[quarter], rowTop), rowBottom);
                    const int16_t to = std::max(std::min(column.bottom[quarter], rowBottom), from);
                    covered = int16_t(covered + to - from);
                }
                blend(channels, lane, ink, int16_t(int16_t(covered * ink.opacity) >> 5));
            }
        }
    }
}

SIGNALBOX_VECTOR_CLONES void copyOut(const Strip& strip, uchar* bits, qsizetype bytesPerLine, int height) {
    std::array<std::array<QRgb, kLanes>, kStripWidth> tile{};
    for (int group = 0; group < strip.groups; ++group) {
        for (int x = 0; x < strip.width; ++x) {
            const auto& channels = strip.pixels[x * strip.groups + group].channels;
            for (size_t lane = 0; lane < kLanes; ++lane)
                tile[size_t(x)][lane] = QRgb(channels[0][lane]) | QRgb(channels[1][lane]) << 8 |
                                        QRgb(channels[2][lane]) << 16 | QRgb(channels[3][lane]) << 24;
        }
        for (int y = group * kLanes; y < std::min(height, (group + 1) * kLanes); ++y) {
            QRgb* line = reinterpret_cast<QRgb*>(bits + y * bytesPerLine) + strip.firstColumn;
            for (int x = 0; x < strip.width; ++x)
                line[x] = tile[size_t(x)][size_t(y % kLanes)];
        }
    }
}

} // namespace

QImage paintStrokes(const std::vector<const Stroke*>& strokes, QSize size, WorkerPool& pool) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    uchar* bits = image.bits();
    const qsizetype bytesPerLine = image.bytesPerLine();
    std::vector<Ink> inks;
    inks.reserve(strokes.size());
    for (const Stroke* stroke : strokes) {
        const QColor& colour = stroke->colour;
        inks.push_back({{int16_t(colour.blue()), int16_t(colour.green()), int16_t(colour.red()), 255},
                        int16_t((colour.alpha() + 1) / 2)});
    }
    const int groups = (size.height() + kLanes - 1) / kLanes;
    pool.forEach(size_t(size.width() + kStripWidth - 1) / kStripWidth, [&](size_t index) {
        std::vector<Pixels> pixels(size_t(groups) * kStripWidth);
        const int first = int(index) * kStripWidth;
        const Strip strip{first, std::min(kStripWidth, size.width() - first), groups, pixels.data()};
        for (size_t i = 0; i < strokes.size(); ++i)
            paintStroke(strip, *strokes[i], inks[i]);
        copyOut(strip, bits, bytesPerLine, size.height());
    });
    return image;
}

} // namespace signalbox
