#include "core/cells/design/cell_edit.h"
#include "core/publish/pack_file.h"
#include "core/run/timeline.h"
#include "core/runtime/recorded_play.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

/// Returns the hash that the studio reaches with the play's take.
Hash hashOfReplay(const Design &design, const RecordedPlay &play)
{
    Take take;
    for (const auto &[first, last, input] : play.inputs())
        take.push_back({first, last, std::make_shared<CellEdit>(input)});
    for (const RecordedPlay::Dab &dab : play.dabs())
        std::visit(
            [&](const auto &action) {
                take.push_back({dab.tick, dab.tick, std::make_shared<CellEdit>(action)});
            },
            dab.action);
    std::ranges::stable_sort(take, {}, &TimedEdit::first);
    Timeline timeline({design, Run{.take = take}}, {}, 0);
    timeline.seek(play.tick());
    return timeline.world().snapshot()->hash();
}

} // namespace

class RecordedPlayTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theTakeRepeatsWhateverWasRewoundOrUndone_data() { addSeeds(6); }
    void theTakeRepeatsWhateverWasRewoundOrUndone()
    {
        Random random = randomOfRow();
        const Design design = levelOfEverything();
        RecordedPlay play(packOf(design));
        for (int turn = 0; turn < 60; ++turn) {
            const int x = random.below(50);
            const Input input{Buttons::ofBits(static_cast<std::uint8_t>(random.below(256)))};
            const int choice = random.below(12);
            if (choice < 3)
                play.beginStroke();
            if (choice < 2)
                play.dab(block({x, 5, 4, 4}, "water"));
            else if (choice < 4)
                play.dab(Move{0, block({x, 2, 20, 3}, "sand").spans});
            else if (choice == 4)
                play.undo();
            else if (choice == 5)
                play.rewindTo(play.tick() - x);
            else if (choice == 6)
                play.rewindToAbout(play.tick() - x / 4);
            for (int left = choice > 6 ? x : 0; left > 0; --left)
                play.step(input);
            if (turn % 20 == 19)
                QCOMPARE(hashOf(play.state()), hashOfReplay(design, play));
        }
    }

    void anOldTickIsReachedAfterItsKeyframeHasGone()
    {
        const Design design = designOf({60, 60}, {{block({10, 0, 20, 20}, "water")}});
        RecordedPlay play(packOf(design));
        std::vector<Hash> hashes;
        for (int tick = 0; tick < 900; ++tick) {
            hashes.push_back(hashOf(play.state()));
            play.step({});
        }
        for (const Tick tick : {898, 401, 13, 0}) {
            play.rewindTo(tick);
            QCOMPARE(hashOf(play.state()), hashes[tick]);
        }
    }

    void aRewindToTheStartKeepsItsStrokesAndARestartDoesNot()
    {
        const Design design = designOf({60, 60}, {{}});
        RecordedPlay play(packOf(design));
        play.dab(block({0, 0, 3, 3}, "sand"));
        play.step({});
        play.dab(block({9, 0, 3, 3}, "sand"));
        play.rewindTo(0);
        QCOMPARE(countAll(play.state())[indexOf(material("sand"))], 9);
        play.restart();
        QCOMPARE(hashOf(play.state()), design.compose()->hash());
    }
};

SILT_TEST_SUITE(RecordedPlayTest)
#include "tst_recorded_play.moc"
