#include "editor/document/history_budget.h"
#include "editor/document/layer_edits.h"
#include "editor/document/stroke.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

constexpr Size worldSize{90, 70};

Scene sceneOf(Document &document)
{
    return document.capture().wait({});
}

void changeLayers(Document &document, Random &random)
{
    const Draft &draft = document.draft();
    const int choice = random.below(5);
    if (choice == 0 && layers::canRemove(draft))
        document.change("Remove", layers::removed(draft));
    else if (choice == 1 && layers::canMergeDown(draft))
        document.change("Merge", layers::mergedDown(draft));
    else if (choice == 2 && layers::canMove(draft, -1))
        document.change("Lower", layers::moved(draft, -1));
    else if (choice == 3)
        document.change("Bake", layers::baked(draft, *sceneOf(document).world()));
    else
        document.change("Duplicate", layers::duplicated(draft));
}

void paint(Document &document, Random &random)
{
    const std::vector<Paint> paints = jumble(worldSize, random);
    const auto any = [&] { return editOf(paints[random.below(static_cast<int>(paints.size()))]); };
    Stroke stroke(document, "Paint");
    stroke.apply(any());
    stroke.hold(any());
    for (int ticks = random.below(3); ticks > 0; --ticks)
        document.run().step();
    stroke.apply(any());
}

void actAtRandom(Document &document, Random &random)
{
    switch (random.below(10)) {
    case 0:
        changeLayers(document, random);
        break;
    case 1:
        document.setCurrentLayer(random.below(static_cast<int>(document.design().layers.size())));
        break;
    case 2:
        for (int ticks = random.below(70); ticks > 0; --ticks)
            document.run().step();
        break;
    case 3:
        document.run().stop();
        break;
    case 4:
    case 5:
        document.history().undo();
        break;
    case 6:
        document.history().redo();
        break;
    default:
        paint(document, random);
    }
}

} // namespace

class UndoTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void undoAllGivesTheFirstBytesAndRedoAllTheLast_data() { addSeeds(25); }
    void undoAllGivesTheFirstBytesAndRedoAllTheLast()
    {
        Random random = randomOfRow();
        const Scene first{.design = designOf(worldSize, {jumble(worldSize, random), {}})};
        Document document(first, {});
        for (int action = 0; action < 60; ++action)
            actAtRandom(document, random);
        Stroke(document, "Last").apply(editOf(block({0, 0, 9, 9}, "lava")));
        if (!document.playback().run())
            document.change("Add", layers::addedEmpty(document.draft()));
        const QByteArray last = savedBytes(sceneOf(document));

        document.history().setIndex(0);
        QVERIFY(!document.isModified());
        document.run().stop(); // playing is no command, so the run may predate the first one
        QCOMPARE(savedBytes(sceneOf(document)), savedBytes(first));
        document.history().setIndex(document.history().count());
        QCOMPARE(savedBytes(sceneOf(document)), last);
    }

    void stoppingARunThatCannotBeRepeatedCanBeUndone()
    {
        const SnapshotPointer state = designOf(worldSize, {{block({0, 0, 3, 3}, "oil")}}).compose();
        Document document({designOf(worldSize, {{}}), Run{.state = state}}, {});
        document.run().stop();
        QVERIFY(document.isModified());
        document.history().undo();
        QCOMPARE(sceneOf(document).world()->hash(), state->hash());
    }

    void historyIsCappedInBytesAndNotInSteps()
    {
        Studio studio;
        studio.open(designOf({640, 320}, {{}}));
        Document &document = studio.document();
        document.setHistoryBudget(1'000'000);
        const auto paint = [&](const QRect &cells, int round) {
            Stroke(document, "Paint").apply(editOf(block(cells, round % 2 == 0 ? "wood" : "ice")));
        };
        for (int round = 0; round < 100; ++round)
            paint({0, 0, 1, 1}, round);
        QVERIFY(!document.history().command(0)->isObsolete());
        std::vector<std::weak_ptr<const LayerContent>> versions;
        for (int round = 0; round < 20; ++round) {
            paint({0, 0, 640, 320}, round);
            versions.push_back(document.draft().layer().content);
        }
        QVERIFY(versions.front().expired());
        QVERIFY(bytesIn(document.history()) <= 1'000'000);

        for (int round = 0; round < 30; ++round)
            studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(document.history().index(), 116);
        QCOMPARE(countOf(*studio.world(), "ice"), 640 * 320);
        document.history().setIndex(0);
        QVERIFY(document.isModified());
    }

    void sceneHoldsOnlySoManyLayers()
    {
        Draft draft{designOf({1, 1}, {{}})};
        while (std::ssize(draft.design.layers) < Design::maxLayers)
            draft = layers::addedEmpty(draft);
        SILT_VERIFY_FAILS(layers::duplicated(draft), "at most 256 layers");
    }
};

SILT_TEST_SUITE(UndoTest)
#include "tst_undo.moc"
