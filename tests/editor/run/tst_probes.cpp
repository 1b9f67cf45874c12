#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QTreeWidget>

using namespace silt;
using namespace silt::test;

namespace {

const Study &studyOf(const Studio &studio)
{
    return *studio.document().design().study;
}

QString resultIn(const Studio &studio, int row)
{
    return studio.find<QTreeWidget>("studyList").topLevelItem(row)->text(1);
}

Design withoutStudy(Design design)
{
    design.study = std::make_shared<Study>();
    return design;
}

} // namespace

class ProbesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aProbeIsDraggedOutEditedAndUndone()
    {
        Studio studio;
        studio.open(designOf({60, 60}, {{block({10, 40, 20, 20}, "wall")}}));
        studio.trigger("probe.amount");
        studio.drag({{5, 30}, {40, 50}});
        const Zone zone = studyOf(studio).probes.at(0).zone;
        QVERIFY(zone.low.x == 5 && zone.low.y == 30 && zone.high.x == 41 && zone.high.y == 51);
        QCOMPARE(countOf(*studio.world(), "sand"), 0);

        studio.enter("probe.toY", "45");
        QTRY_COMPARE(resultIn(studio, 0), "100 cells");
        studio.enter("probe.fromX", "50");
        QCOMPARE(studyOf(studio).probes[0].zone.high.x, 50 + zone.high.x - zone.low.x);
        studio.enter("probe.name", "<b>=A");
        QCOMPARE(studyOf(studio).probes[0].name, "<b>=A");

        studio.drag({{50, 10}});
        QVERIFY(countOf(*studio.world(), "sand") > 0);
        for (int step = 0; step < 5; ++step)
            studio.press(QKeySequence::Undo);
        QVERIFY(studyOf(studio).isEmpty());
    }

    void escapeCallsAProbeOff()
    {
        Studio studio;
        studio.open(designOf({60, 60}, {{}}));
        studio.trigger("probe.flow");
        studio.press(Qt::Key_Escape);
        studio.drag({{5, 30}, {40, 32}});
        QVERIFY(studyOf(studio).isEmpty());
        QVERIFY(countOf(*studio.world(), "sand") > 0);
    }

    void removingAProbeCallsOffPlacingItAgain()
    {
        Studio studio;
        studio.open(sampleOf("cells").design);
        auto &list = studio.find<QTreeWidget>("studyList");
        list.setCurrentItem(list.topLevelItem(0));
        studio.trigger("probe.place");
        studio.trigger("study.remove");
        const Study removed = studyOf(studio);
        studio.drag({{5, 30}, {40, 32}});
        QCOMPARE(studyOf(studio), removed);
    }

    void aLineAddedInARunMeasuresItsPastAndIsSaved_data() { addKinds(); }
    void aLineAddedInARunMeasuresItsPastAndIsSaved()
    {
        Studio studio;
        const Design design = sampleOfRow().design;
        const Space space = design.setup->space();
        studio.open(withoutStudy(design));
        studio.enter("goToTick", "200");
        QCOMPARE(studio.world()->tick(), 200);
        studio.trigger("probe.passed");
        const auto [width, height] = design.setup->size();
        if (space.form == Space::Form::Flat)
            studio.drag({{width / 2, 1}, {width / 2 + 1, height - 1}});
        else
            studio.drag3d({width * 0.6, 0, height * 0.1}, {width * 0.6, 0, height * 0.95});

        QCOMPARE(studyOf(studio).probes.at(0).zone.flatAxis(), Axis::X);
        QTRY_VERIFY2(resultIn(studio, 0).section(' ', 0, 0).toDouble() > 0,
                     qPrintable(resultIn(studio, 0)));
        QCOMPARE(studio.transport(), Transport::Paused);
        saveScene(studio.scene(), studio.path("again.silt"));
        QCOMPARE(*loadScene(studio.path("again.silt"), allKinds()).design.study, studyOf(studio));
    }

    void aPuzzleIsFailedRewoundAndSolved()
    {
        Studio studio;
        Design design = designOf({60, 60}, {{block({28, 0, 4, 4}, "sand")}});
        design.study = std::make_shared<Study>(
            Study{{{"Floor", Quantity::Amount, "sand", {{0, 50, 0}, {60, 60, 1}}}}});
        studio.open(design);
        auto &list = studio.find<QTreeWidget>("studyList");
        list.setCurrentItem(list.topLevelItem(0));
        studio.trigger("goal.add");
        studio.enter("goal.least", "16");
        studio.enter("goal.tick", "90");
        auto &summary = studio.find<QAction>("goalSummary");
        studio.enter("goToTick", "120");
        QTRY_COMPARE(summary.text(), "All goals met");

        studio.enter("goToTick", "1");
        studio.choose("wall");
        studio.drag({{5, 30}, {55, 30}});
        QTRY_COMPARE(summary.text(), "Goals met: 0 of 1");
        studio.enter("goToTick", "120");
        QTRY_VERIFY(summary.text().endsWith("failed"));
        QTRY_COMPARE(resultIn(studio, 1), "failed at 90");

        studio.canvas().zoomTo(96);
        studio.canvas().centreOn({2, 2});
        summary.trigger();
        QCOMPARE(studio.world()->tick(), 90);
        QVERIFY(studio.camera().visibleCells().contains(30, 55));
    }

    void removingAMaterialTakesItsProbesAlongUntilUndone()
    {
        Studio studio;
        Design design = designOf({60, 60}, {{}});
        design.study =
            std::make_shared<Study>(Study{{{"A", Quantity::Amount, "honey", {{}, {9, 9, 1}}},
                                           {"B", Quantity::Amount, "sand", {{}, {9, 9, 1}}}},
                                          {{.subject = Goal::Subject::Probe,
                                            .probe = 1,
                                            .atMost = 0,
                                            .when = Goal::When::Always}}});
        studio.open(design);
        studio.choose("honey");
        studio.answerAnyDialog([](QDialog &dialog) { dialog.accept(); });
        studio.trigger("material.remove");
        QCOMPARE(studyOf(studio).probes.size(), 1U);
        QCOMPARE(studyOf(studio).goals.at(0).probe, 0U);
        studio.press(QKeySequence::Undo);
        QCOMPARE(studyOf(studio), *design.study);
    }
};

SILT_TEST_SUITE(ProbesTest)
#include "tst_probes.moc"
