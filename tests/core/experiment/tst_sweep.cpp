#include "core/experiment/sweep.h"
#include "core/io/csv.h"
#include "core/run/timeline.h"
#include "tests/support/samples.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

Scene with(const Scene &scene, const QStringList &texts)
{
    std::vector<Assignment> assignments;
    for (const QString &text : texts)
        assignments.push_back(Assignment::parse(text));
    return assigned(scene, assignments);
}

Hash hashAt(const Scene &scene, Tick tick)
{
    Timeline timeline(scene, {}, 0);
    timeline.seek(tick);
    return timeline.world().snapshot()->hash();
}

QByteArrayList linesOf(const Sweep &sweep, const Scene &scene)
{
    QByteArray text;
    perform(sweep, scene, [&](const QByteArray &piece) { text += piece; });
    return text.trimmed().split('\n');
}

} // namespace

class SweepTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void settingsMaterialsAndObjectsCanBeSet()
    {
        const Scene scene =
            with(sampleOf("cells"), {"gravity=2", "sand.repose=41.5", "Tap.box.width=9",
                                     "Tap.material=oil", "objects.items.1.end=7", "edges=open"});
        const WorldSetup &world = CellSetup::of(*scene.design.setup).world();
        QCOMPARE(world.settings.gravity, 2);
        QCOMPARE(world.settings.edges, Edges::Open);
        QCOMPARE((*world.materials)[material("sand")].repose, 41.5);
        QCOMPARE(world.settings.objects.objects[0].box.size.width, 9);
        QCOMPARE(world.settings.objects.objects[0].material, "oil");
        QCOMPARE(world.settings.objects.objects[1].end, 7);
    }

    void aValueChangesTheRunOnlyIfItIsAnother()
    {
        for (const auto &[kind, same, other] :
             {std::tuple("cells", "wind=0.3", "Tap.rate=3"),
              {"terrain", "sand.repose=30", "sand.repose=20"},
              {"clouds", "Dam.position.x=-0.7", "water.damping=3"}}) {
            const Scene scene = sampleOf(kind);
            QCOMPARE(hashAt(with(scene, {same}), 60), hashAt(scene, 60));
            QVERIFY2(hashAt(with(scene, {other}), 60) != hashAt(scene, 60), other);
        }
    }

    void aSavedRunGoesOnUnderTheNewValueAndCanBeReplayed()
    {
        Scene scene = sampleOf("cells");
        Timeline timeline(scene);
        timeline.seek(30);
        scene.run = timeline.capture();
        Scene changed = with(scene, {"gravity=4"});
        const Hash resumed = hashAt(changed, 90);
        QVERIFY(resumed != hashAt(scene, 90));
        if (changed.run)
            changed.run->state.reset();
        QCOMPARE(hashAt(changed, 90), resumed);
        SILT_VERIFY_FAILS(with(changed, {"gravity=2"}), "would be undone");
    }

    void wrongNamesAndValuesAreRefused()
    {
        const Scene scene = sampleOf("cells");
        SILT_VERIFY_FAILS(with(scene, {"gravty=2"}),
                          "cannot set gravty=2: the key “gravty” means nothing");
        SILT_VERIFY_FAILS(with(scene, {"snd.repose=2"}), "no such setting, material or object");
        SILT_VERIFY_FAILS(with(scene, {"gravity=99"}), "a number from 0.05 to 4");
        SILT_VERIFY_FAILS(with(scene, {"size=[5,5]"}), "size[0]");
        SILT_VERIFY_FAILS(with(scene, {"gravity"}), "NAME=VALUE");
        SILT_VERIFY_FAILS(with(scene, {"Tap.rate=1", "objects.items.0.rate=2"}), "is set twice");
        SILT_VERIFY_FAILS(with(scene, {"reactions.0.between=5", "a+b.chance=1"}), "no such");
        SILT_VERIFY_FAILS(with(scene, {"materials=[]", "reactions=[]", "objects.items=[]"}),
                          "keep its materials");
    }

    void listsAndRangesGiveTheirValues()
    {
        QCOMPARE(valuesIn("1..3, 8"), QStringList({"1", "2", "3", "8"}));
        QCOMPARE(valuesIn("-0.3..0.1:0.1"), QStringList({"-0.3", "-0.2", "-0.1", "0", "0.1"}));
        QCOMPARE(valuesIn("[0,1],oil"), QStringList({"[0,1]", "oil"}));
        for (const char *text : {"3..1", "1..2:0", "1..1e9", "a..b"})
            SILT_VERIFY_FAILS(valuesIn(text), "is no range");
    }

    void shardsAndThreadsGiveTheSameTable_data() { addKinds(); }
    void shardsAndThreadsGiveTheSameTable()
    {
        const Scene scene = sampleOfRow("'goals': [{'probe': 'beyond', 'at_least': 0}]");
        const QString name = scene.design.kind->id == "terrain" ? "sand.compaction" : "gravity";
        Sweep sweep{{{name, {"0.25", "0.5", "0.75"}}}, {Seed{4}, Seed{5}}, 25, 10};
        const QByteArrayList whole = linesOf(sweep, scene);
        QCOMPARE(whole.size(), 1 + 6 * 4);
        QVERIFY(whole[0].startsWith("run,seed," + name.toUtf8() + ",tick,passed,flow,beyond,"));
        QVERIFY(whole[0].endsWith(",goal: 1,hash"));

        Scene point = with(scene, {name + "=0.5"});
        point.design.seed = Seed{5};
        QVERIFY2(whole[16].startsWith("4,5,0.5,25,"), whole[16]);
        QVERIFY(whole[16].endsWith(",met,#" + QByteArray::fromStdString(toHex(hashAt(point, 25)))));

        for (const int count : {4, 9}) {
            QByteArrayList joined{whole[0]};
            for (sweep.shard = {1, count}; sweep.shard.number <= count; ++sweep.shard.number) {
                sweep.options.threads = sweep.shard.number;
                joined += linesOf(sweep, scene).mid(1);
            }
            QCOMPARE(joined, whole);
        }
    }

    void csvKeepsTextAsTextUnderAnyLocale()
    {
        QLocale::setDefault(QLocale::German);
        CsvRow row;
        for (const char *text : {"=1+1", "-x", " @a", "a;=b", "say \"so\", then", "plain"})
            row.addText(text);
        QCOMPARE(row.addNumber(-1234.5).addNumber(Reading::none).bytes(),
                 "'=1+1,'-x,' @a,\"a;'=b\",\"say \"\"so\"\", then\",plain,-1234.5,\n");
        QLocale::setDefault(QLocale::c());
    }
};

SILT_TEST_SUITE(SweepTest)
#include "tst_sweep.moc"
