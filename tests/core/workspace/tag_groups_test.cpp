#include "core/workspace/tag_groups.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <vector>

namespace signalbox::testing {
namespace {

QString grouped(const QString& search, const QStringList& pinned) {
    const std::vector runs{loadFile("metrics.csv", "lr,val/loss,act/layer10,act/layer2\n1,1,1,1\n").run(),
                           loadFile("metrics.csv", "lr,train/loss\n1,1\n").run()};
    QStringList groups;
    for (const TagGroup& group : groupTags(runs, search, pinned))
        groups.append(group.id() + ": " + group.tags.join(u' '));
    return groups.join(u'|');
}

} // namespace

class TagGroupsTest : public QObject {
    Q_OBJECT

private slots:
    void putsTrainingBeforeOtherGroups() {
        QCOMPARE(grouped({}, {}), "ungrouped: lr|train/: train/loss|val/: val/loss|act/: act/layer2 act/layer10");
    }

    void putsMereCountersAfterTraining() {
        const auto groups = groupTags({loadFile("metrics.csv", "tokens,val/loss,act/a\n1,1,1\n").run()}, {}, {});
        QCOMPARE(groups.size(), 3U);
        QCOMPARE(groups[1].tags, QStringList{"tokens"});
    }

    void showsPinnedTagsOnceWhateverTheSearch() {
        QCOMPARE(grouped("loss", {"val/loss", "gone", "lr"}), "pinned: val/loss lr|train/: train/loss");
    }
};

SIGNALBOX_TEST(TagGroupsTest);

} // namespace signalbox::testing

#include "tag_groups_test.moc"
