#include "core/cells/design/built_in_library.h"
#include "core/cells/formats/levels/powder_toy/element_table.h"
#include "core/cells/formats/levels/powder_toy/save_reader.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/lab.h"
#include "tests/support/levels.h"
#include "tests/support/powder_toy.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace silt;
using namespace silt::cells;
using namespace silt::test;

namespace {

int numberOf(const QString &code)
{
    return std::ranges::find(PowderToyTable::get().byNumber, code,
                             [](const auto &entry) { return entry.second.code(); })
        ->first;
}

/// Returns a row of particles of one element.
std::vector<SavedParticle> rowOf(const QString &code, Point start, int length,
                                 SavedParticle particle = {})
{
    std::vector<SavedParticle> row;
    particle.type = numberOf(code);
    for (int step = 0; step < length; ++step) {
        particle.place = start + Point{step, 0};
        row.push_back(particle);
    }
    return row;
}

} // namespace

class PowderToyTest : public QObject, ImportFolder
{
    Q_OBJECT

    Design designOfRows(const std::vector<std::vector<SavedParticle>> &rows)
    {
        std::vector<SavedParticle> particles;
        for (const std::vector<SavedParticle> &row : rows)
            particles.insert(particles.end(), row.begin(), row.end());
        return import("a.stm", powderToyLevel(particles)).design;
    }

private Q_SLOTS:
    void aPowderToySaveIsMappedAndReported()
    {
        const auto [design, report, namedFiles] =
            import("level.dat", powderToySave(powderToyDocument()));
        QCOMPARE(sketchOf(design).left(44), "swtt..../m......./......../......../wwww....");
        const LayerCell water = CellLayer::of(*design.layers[1].content).at({1, 0});
        QCOMPARE(water.tint, (Rgb{0x10, 0x20, 0x30}));
        QCOMPARE(water.temperature, 59.875);
        const MaterialTable &materials = *worldIn(design).materials;
        const Material &uranium = materials[materials.find("tpt-uran").value_or(MaterialId::Empty)];
        QVERIFY(uranium.name == "URAN" && uranium.phase == Phase::Powder
                && uranium.colours[0] == (Rgb{0x70, 0x70, 0x20}));
        QCOMPARE(worldIn(design).settings.objects.objects.at(1).name, "Hello");

        QCOMPARE(report.sourceCounts, (std::map<QString, std::int64_t>{{"DEFAULT_PT_SAND", 1},
                                                                       {"DEFAULT_PT_SPRK", 1},
                                                                       {"DEFAULT_PT_URAN", 1},
                                                                       {"DEFAULT_PT_WATR", 2},
                                                                       {"MOD_PT_GOOP", 1}}));
        for (const char *line :
             {"1 WATR mapped water", "1 URAN mapped tpt-uran", "1 wall blocks: detector left out",
              "1 particles stacked on others left out", "1 speeds of particles left out"})
            QVERIFY2(linesOf(report).contains(line), line);
        QVERIFY(report.warnings.join(' ').contains(QRegularExpression("gravity.*unknown.*GOOP")));
        SILT_VERIFY_FAILS(import("a.CPS", powderToySave(powderToyDocument()).chopped(9)),
                          "a.CPS: the save is damaged");
        SILT_VERIFY_FAILS(import("a.stm", "PSv..."), "early format");
    }

    void ofAStackTheLastMatterStays_data()
    {
        QTest::addColumn<QByteArray>("types");
        QTest::addColumn<QString>("kept");
        QTest::newRow("metal, neutron") << QByteArray("\x0e\x12") << "1 METL mapped metal";
        QTest::newRow("neutron, metal") << QByteArray("\x12\x0e") << "1 METL mapped metal";
        QTest::newRow("sand, metal, photon") << QByteArray("\x2c\x0e\x1f") << "1 METL mapped metal";
        QTest::newRow("neutron, photon") << QByteArray("\x12\x1f") << "1 PHOT mapped light";
    }

    void ofAStackTheLastMatterStays()
    {
        QFETCH(QByteArray, types);
        QFETCH(QString, kept);
        const auto [design, report, namedFiles] =
            import("a.stm", powderToySave(powderToyStack(types)));
        QVERIFY(idAt(*design.compose(), {0, 0}).starts_with(kept.section(' ', -1).toStdString()));
        QCOMPARE(
            linesOf(report),
            QStringList(
                {kept, QString("%1 particles stacked on others left out").arg(types.size() - 1)}));
    }

    void onlySettingsThatDifferAreWarnedOf()
    {
        const auto warningsOf = [this](const QMap<QByteArray, QVariant> &settings) {
            return import("a.stm", powderToySave(powderToySettings(settings))).report.warnings;
        };
        QCOMPARE(warningsOf({{"gravityMode", 77777}, {"airMode", -3}, {"legacyEnable", false}}),
                 Warnings());
        QVERIFY(warningsOf({{"legacyEnable", true}}).join(' ').contains("heat is switched off"));
        QVERIFY(warningsOf({{"gravityEnable", true}}).join(' ').contains("Newtonian"));
        QVERIFY(warningsOf({{"airMode", 3}}).join(' ').contains("air is switched off"));
    }

    void aSignHasTheTextThatItShows()
    {
        for (const auto &[written, shown] : {std::pair("{c:99|Next}", "Next"),
                                             {"{s:user:me|All of mine}", "All of mine"},
                                             {"{b|\boPush}", "Push"},
                                             {"{c:x|No link}", "{c:x|No link}"}}) {
            const Design design = import("a.stm", powderToySave(powderToySign(written))).design;
            QCOMPARE(worldIn(design).settings.objects.objects.at(0).name, shown);
        }
    }

    void aSaveOfEveryElementOpensAndFewAreStandIns()
    {
        std::vector<SavedParticle> all;
        for (const auto &[number, element] : PowderToyTable::get().byNumber)
            all.push_back({{number % 16 * 4, number / 16 * 4}, number});
        const auto [design, report, namedFiles] = import("a.stm", powderToyLevel(all));
        QCOMPARE_GE(std::ranges::count(report.mappings, Mapping::Fit::Mapped, &Mapping::fit), 150);
        QVERIFY(report.warnings.join(' ').contains(QRegularExpression("lacks.*LIFE")));
        saveScene({design}, path("all.silt"));
        QCOMPARE(after(loadScene(path("all.silt"), allKinds()), 20)->hash(),
                 after({design}, 20)->hash());
    }

    void aSceneThatTakesASaveKeepsItsMaterials()
    {
        const Level level =
            readPowderToy(powderToyLevel(rowOf("SAND", {0, 0}, 1)), *builtInMaterials(), false);
        QVERIFY(*level.world.materials == *builtInMaterials());
    }

    void aClonerKeepsToWhatItHasStored()
    {
        Lab lab(designOfRows({rowOf("CLNE", {30, 62}, 1, {.carried = numberOf("SAND")}),
                              rowOf("WATR", {0, 63}, 64), rowOf("WATR", {31, 62}, 1)}));
        QVERIFY(lab.makes("sand", 50, 3));
        QCOMPARE(lab.count("water"), 65);
    }

    void aConverterKeepsItsTargetAndItsChoice()
    {
        Lab lab(designOfRows(
            {rowOf("CONV", {0, 63}, 64, {.first = numberOf("SAND"), .carried = numberOf("STNE")}),
             rowOf("SAND", {0, 62}, 20), rowOf("SALT", {40, 62}, 20)}));
        QCOMPARE(lab.run(60).count("stone"), 20);
        QCOMPARE(lab.count("salt"), 20);
    }

    void aSparkGoesOnItsWayAndOnlyFromPToN_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<bool>("passes");
        QTest::newRow("p to n") << "PSCN" << "NSCN" << true;
        QTest::newRow("n to p") << "NSCN" << "PSCN" << false;
    }

    void aSparkGoesOnItsWayAndOnlyFromPToN()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        Lab lab(designOfRows({rowOf("METL", {0, 9}, 10), rowOf("METL", {10, 9}, 4, {.life = 2}),
                              rowOf("SPRK", {14, 9}, 4, {.life = 3, .carried = numberOf("METL")}),
                              rowOf("METL", {18, 9}, 4), rowOf(first, {23, 9}, 6),
                              rowOf(second, {29, 9}, 6)}));
        bool hasArrived = false;
        QVERIFY(!lab.reaches(40, [&] {
            hasArrived = hasArrived || lab.at({34, 9}).isSpark();
            return lab.at({0, 9}).isSpark();
        }));
        QTEST(hasArrived, "passes");
        QCOMPARE(lab.count("metal"), 22);
    }

    void aSwitchedClonerWorksOnceItIsOn()
    {
        const auto sandWith = [&](const QString &control, int life) {
            return Lab(designOfRows({rowOf("BTRY", {10, 9}, 1), rowOf(control, {11, 9}, 6),
                                     rowOf("PCLN", {17, 9}, 2,
                                           {.life = life, .carried = numberOf("SAND")})}))
                .run(100)
                .count("sand");
        };
        QCOMPARE(sandWith("METL", 0), 0);
        QCOMPARE_GT(sandWith("PSCN", 0), 60);
        QCOMPARE_GT(sandWith("METL", 10), 60);
        QCOMPARE_LT(sandWith("NSCN", 10), 40);
    }

    void onlyTheSameChannelHears()
    {
        Lab lab(designOfRows(
            {rowOf("BTRY", {0, 9}, 1), rowOf("PSCN", {1, 9}, 4),
             rowOf("WIFI", {5, 9}, 1, {.kelvins = 500}),
             rowOf("WIFI", {30, 9}, 1, {.kelvins = 520}), rowOf("NSCN", {31, 9}, 4),
             rowOf("WIFI", {30, 30}, 1, {.kelvins = 700}), rowOf("NSCN", {31, 30}, 4)}));
        QVERIFY(lab.reaches(20, [&] { return lab.at({34, 9}).isSpark(); }));
        QVERIFY(!lab.reaches(20, [&] { return lab.at({34, 30}).isSpark(); }));
    }

    void aPipeLeadsTheWayOfItsStages()
    {
        std::vector<SavedParticle> pipe = rowOf("PIPE", {10, 63}, 30);
        for (SavedParticle &cell : pipe)
            cell.first = (cell.place.x % 3 + 1) << 18;
        Lab lab(designOfRows({pipe, rowOf("SAND", {9, 63}, 1)}));
        QCOMPARE(lab.run(200).count("sand", {38, 60, 5, 4}), 1);
    }

    void whatStandsStillThereDoesHere()
    {
        Lab lab(designOfRows({rowOf("ICEI", {0, 9}, 9, {.kelvins = 270}),
                              rowOf("LAVA", {0, 63}, 64, {.kelvins = 1000}),
                              rowOf("BRCK", {20, 20}, 30), rowOf("PROT", {9, 30}, 1)}));
        lab.put("empty", {30, 20, 2, 1}).run(1500);
        QVERIFY(lab.at({9, 30}).material != MaterialId::Empty);
        QCOMPARE(lab.count("ice"), 9);
        QCOMPARE(lab.count("lava"), 64);
        QCOMPARE(lab.extent("brick"), QRect(20, 20, 30, 1));
    }
};

SILT_TEST_SUITE(PowderToyTest)
#include "tst_powder_toy.moc"
