#include "core/config/spelling.h"

namespace signalbox {
namespace {

constexpr qsizetype kLongest = 100;

/// Counts characters that are added, dropped, replaced, or swapped with their neighbour.
qsizetype distance(const QString& one, const QString& other) {
    std::vector<std::array<qsizetype, kLongest + 1>> cost(size_t(one.size()) + 1);
    for (qsizetype i = 0; i <= one.size(); ++i) {
        for (qsizetype j = 0; j <= other.size(); ++j) {
            qsizetype& least = cost[i][j];
            least = i == 0 || j == 0 ? i + j
                                     : std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                                                 cost[i - 1][j - 1] + int(one[i - 1] != other[j - 1])});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
                least = std::min(least, cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back()[other.size()];
}

} // namespace

Nearest nearestWord(const QString& typed, const QStringList& words) {
    // Normalising turns full-width letters into ordinary ones.
    const QString folded = typed.left(kLongest).normalized(QString::NormalizationForm_KC).toLower();
    Nearest nearest;
    qsizetype least = 0;
    for (const QString& word : words) {
        const QString other = word.toLower().left(kLongest);
        const bool abbreviates = std::min(folded.size(), other.size()) >= 3 && other.startsWith(folded);
        const qsizetype slips = std::min(distance(folded, other), abbreviates ? 2 : 2 * kLongest);
        if (nearest.word.isEmpty() || slips < least) {
            nearest = {word, slips <= (other.size() > 5 ? 2 : 1)};
            least = slips;
        } else if (slips == least) {
            nearest.isClose = false;
        }
    }
    return nearest;
}

} // namespace signalbox
