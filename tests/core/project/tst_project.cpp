#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <csignal>
#include <sys/resource.h>

using namespace silt;
using namespace silt::test;

namespace {

Scene randomScene(Random random)
{
    const Size size{random.between(1, 150), random.between(1, 150)};
    Design design = designOf(
        size, {jumble(size, random), {block({0, 0, 3, 3}, "empty")}, jumble(size, random)});
    design.seed = static_cast<Seed>(random.bits() & Design::maxSeed);
    design.layers[2].isVisible = random.chance(0.5);
    design.layers[0].isLoose = random.chance(0.5);
    design.layers.push_back({"=łąka \"<b>\"",
                             CellLayer::generate(size,
                                                 [](Point at) {
                                                     return at.y == 0 ? LayerCell{material("sand"),
                                                                                  Rgb::unpack(at.x)}
                                                                      : LayerCell{};
                                                 }),
                             true, true});
    Timeline timeline({.design = design});
    timeline.beginStroke();
    timeline.apply(editOf(block({-5, -5, 20, 9}, "lava")));
    timeline.hold(editOf(jumble(size, random).front()));
    for (int tick = random.between(1, 60); tick > 0; --tick)
        timeline.step();
    return {design, timeline.capture()};
}

Hash hashAfter(const Scene &scene, Tick tick)
{
    Timeline timeline(scene);
    timeline.seek(tick);
    return timeline.capture().state->hash();
}

} // namespace

class ProjectTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void savingAndLoadingIsTheIdentity_data() { addSeeds(8); }
    void savingAndLoadingIsTheIdentity()
    {
        const Scene scene = randomScene(randomOfRow());
        for (const char *name : {"a.silt", "b.json", "folder"}) {
            saveScene(scene, path(name));
            Scene loaded = loadScene(path(name), allKinds());
            QCOMPARE(loaded.design.compose()->hash(), scene.design.compose()->hash());
            QCOMPARE(loaded.design.layers.back().name, scene.design.layers.back().name);
            QVERIFY(loaded.design.layers.back().isLocked);
            QCOMPARE(savedBytes(loaded), savedBytes(scene));
            QCOMPARE(hashAfter(loaded, 100), hashAfter(scene, 100));
            // The take alone leads to the same place.
            loaded.run.value().state = nullptr;
            QCOMPARE(hashAfter(loaded, 100), hashAfter(scene, 100));
        }
    }

    void formatVersionOneOpens()
    {
        const Scene scene = loadScene(SILT_SOURCE_DIR "/tests/fixtures/cells-1.silt", allKinds());
        QCOMPARE(scene.design.layers.size(), 2U);
        QCOMPARE(scene.run.value().take.size(), 4U);
        QCOMPARE(CellSetup::of(*scene.run.value().firstSetup).world().settings.wind, 0);
        QCOMPARE(CellSetup::of(*scene.design.setup).world().settings.wind, 0.5);
        QCOMPARE(scene.world()->tick(), 40);
        QCOMPARE(countOf(*scene.world(), "sand"), 90);
        QCOMPARE(toHex(scene.world()->hash()), "37d148584881d8f0");
    }

    void aSavedPlayOpens()
    {
        const Scene scene = loadScene(SILT_SOURCE_DIR "/tests/fixtures/play-1.silt", allKinds());
        QVERIFY(scene.damage.isEmpty() && scene.design.solution
                && scene.design.layers.at(0).backdrop);
        QCOMPARE(CellSnapshot::of(*scene.world()).state.play->actors.size(), 2U);
        QCOMPARE(toHex(scene.world()->hash()), "1a769789ca8299e3");
    }

    void savedBodiesOpen()
    {
        const Scene scene = loadScene(SILT_SOURCE_DIR "/tests/fixtures/bodies-1.silt", allKinds());
        QVERIFY(scene.design.layers.at(1).isLoose);
        QCOMPARE(CellSnapshot::of(*scene.world()).state.bodies->joints.size(), 4U);
        QCOMPARE(toHex(scene.world()->hash()), "07cb457095552556");
    }

    void examplesOpenAndMove()
    {
        const QFileInfoList examples = exampleFolders();
        QVERIFY(!examples.isEmpty());
        for (const QFileInfo &example : examples) {
            const Scene scene = loadScene(example.filePath(), allKinds());
            Timeline timeline(scene);
            const auto movesAt = [&](Tick tick) {
                timeline.seek(tick);
                return timeline.world().awakeShare() > 0;
            };
            // A level waits for its player, and a burst is soon over.
            QVERIFY2(movesAt(30) || movesAt(120) || scene.design.setup->isPlayable(),
                     qPrintable(example.fileName()));
        }
    }

    void handWrittenSceneNeedsLittle()
    {
        writeFile(path("take.json"), R"([{"ticks": [0, 2], "ink": "sand", "spans": [0, 1, 2]}])");
        Timeline timeline(
            loadHandWritten(R"("layers": [{"name": "One"}], "run": {"take": "take.json"})"));
        timeline.seek(9);
        QCOMPARE(countOf(*timeline.capture().state, "sand"), 6);
    }

    void mistakesInAHandWrittenSceneAreNamed()
    {
        SILT_VERIFY_FAILS(loadHandWritten(R"("layers": [])"),
                          "scene.json: layers: expected a list of length 1 to 256");
        // Before any picture is read, which for a large scene takes long.
        SILT_VERIFY_FAILS(
            loadHandWritten(R"("layers": [{"name": "", "cells": "a.png", "visibel": true}])"),
            "layers[0]: the key “visibel”");
        SILT_VERIFY_FAILS(loadHandWritten(R"("layers": [{"name": "", "cells": "a.png"}])"),
                          "a.png: there is no such file");
        SILT_VERIFY_FAILS(loadHandWritten(R"("layers": [{"name": "", "cells": "../a.png"}])"),
                          "outside the scene's folder");
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(0x123456);
        QVERIFY(picture.save(path("a.png")));
        SILT_VERIFY_FAILS(loadHandWritten(R"("layers": [{"name": "", "cells": "a.png"}])"),
                          "lacks the colour #123456");
        writeFile(path("new.json"), R"({"format": "silt-scene", "version": 7, "future": true})");
        SILT_VERIFY_FAILS(loadScene(path("new.json"), allKinds()),
                          "newer Silt saved it in format version 7");
    }

    void damagedArchivesFailOrOpenWhole_data() { addSeeds(60); }
    void damagedArchivesFailOrOpenWhole()
    {
        static const QByteArray good = savedBytes(randomScene(Random(Seed{1})));
        Random random = randomOfRow();
        QByteArray damaged = good;
        const int at = random.below(static_cast<int>(good.size()));
        if (random.chance(0.2))
            damaged.truncate(at);
        else
            damaged[at] = static_cast<char>(~damaged[at]);
        writeFile(path("bad.silt"), damaged);
        try {
            const Scene opened = loadScene(path("bad.silt"), allKinds());
            const Scene whole = randomScene(Random(Seed{1}));
            QCOMPARE(savedBytes({opened.design}), savedBytes({whole.design}));
            QVERIFY(!opened.damage.isEmpty() || savedBytes(opened) == good);
        } catch (const Error &error) {
            QVERIFY(error.message().startsWith(path("bad.silt")));
        }
    }

    void stateThatDoesNotFitItsMaterialsIsRefused()
    {
        const Design design = designOf({8, 8}, {{block({0, 0, 8, 2}, "sand")}});
        saveScene({design, Timeline({.design = design}).capture()}, path("scene.json"));
        QString json = readFile(path("scene.json"));
        const QRegularExpression powder(R"re("powder"(,\s*"(repose|windage|density)": [\d.]+)*)re");
        writeFile(path("scene.json"), json.replace(powder, R"("fixed")").toUtf8());
        const Scene opened = loadScene(path("scene.json"), allKinds());
        QVERIFY(!opened.run
                && opened.damage.value(0).contains("does not fit the scene's materials"));
    }

    void aRunWithDamagedRoomsOpensWithoutIt()
    {
        const Design design =
            designOf({20, 20}, {{block({2, 2, 16, 1}, "wall"), block({2, 2, 1, 18}, "wall"),
                                 block({17, 2, 1, 18}, "wall")}});
        Timeline timeline({.design = design});
        timeline.step();
        saveScene({design, timeline.capture()}, path("scene.json"));
        QVERIFY(loadScene(path("scene.json"), allKinds()).run);
        QString json = readFile(path("scene.json"));
        writeFile(path("scene.json"),
                  json.replace(QRegularExpression(R"("count": 1\b)"), R"("count": 2)").toUtf8());
        const Scene opened = loadScene(path("scene.json"), allKinds());
        QVERIFY(!opened.run && opened.damage.value(0).contains("room_air"));
    }

    void failedSaveLeavesWhatWasThere()
    {
        const Scene before = randomScene(Random(Seed{1}));
        const Scene after = randomScene(Random(Seed{2}));
        saveScene(before, path("a.silt"));
        saveScene(before, path("folder"));
        const QStringList files = filesIn(m_folder->path());
        {
            // As a full disk would.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{4096, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            for (const char *name : {"a.silt", "folder", "new"})
                SILT_VERIFY_FAILS(saveScene(after, path(name)),
                                  ": cannot write it: File too large");
        }
        QCOMPARE(filesIn(m_folder->path()), files);
        QCOMPARE(readFile(path("a.silt")), savedBytes(before));
        QCOMPARE(savedBytes(loadScene(path("folder"), allKinds())), savedBytes(before));
    }

    void layersThatCouldNotBeOpenedAreNotSaved()
    {
        Design design = designOf({4096, 4096}, {{block({0, 0, 4096, 4096}, "sand")}});
        design.layers.resize(Design::maxLayers, design.layers[0]);
        SILT_VERIFY_FAILS(saveScene({design}, path("a.silt")), "limit of 4 GiB");
    }

    void studyAndExportsOfFormatVersionOneOpen()
    {
        const Design design =
            loadScene(SILT_SOURCE_DIR "/tests/fixtures/study-1.silt", allKinds()).design;
        QCOMPARE(design.study->probes.size(), 3U);
        QCOMPARE(design.study->goals.size(), 2U);
        QCOMPARE(design.exports.size(), 1U);
    }

    void savingAFolderAgainRemovesOnlyItsOwnOldFiles()
    {
        saveScene(randomScene(Random(Seed{1})), path("old"));
        saveScene(randomScene(Random(Seed{2})), path("fresh"));
        for (const char *name : {"old/scene-data/notes.png", "fresh/scene-data/notes.png"})
            writeFile(path(name), "mine");
        saveScene(randomScene(Random(Seed{2})), path("old"));
        QCOMPARE(filesIn(path("old")), filesIn(path("fresh")));
    }

    void copyOfASceneKeepsItsData()
    {
        const Scene first = randomScene(Random(Seed{1}));
        saveScene(first, path("level.json"));
        QVERIFY(QFile::copy(path("level.json"), path("backup.json")));
        saveScene(randomScene(Random(Seed{2})), path("level.json"));
        QCOMPARE(savedBytes(loadScene(path("backup.json"), allKinds())), savedBytes(first));
    }

    void layersBeyondTheLimitAreRefusedBeforeAnyIsLoaded()
    {
        QImage full(4096, 4096, QImage::Format_Mono);
        full.fill(1);
        QVERIFY(full.save(path("full.png")));
        const auto listOf = [](const QByteArray &layer) {
            return "'layers': [" + (layer + ',').repeated(Design::maxLayers) + "]}";
        };
        const QByteArray head = "{'format': 'silt-scene', 'version': 1, 'size': [4096, 4096], ";
        for (const QByteArray &rest :
             {QByteArray(
                  "'kind': 'cells', "
                  + listOf("{'name': 'a', 'cells': 'full.png', 'key': {'#ffffff': 'wall'}}")),
              QByteArray("'kind': 'terrain', 'cell': 1, "
                         + listOf("{'name': 'a', 'strata': [{'material': 'sand', 'top': 1}]}"))}) {
            writeFile(path("big.json"), json(head + rest));
            const Progress untouched([](double) { throw Error("a layer was loaded"); });
            SILT_VERIFY_FAILS(loadScene(path("big.json"), allKinds(), untouched), "limit of 4 GiB");
        }
    }

private:
    QString path(const QString &name) const { return m_folder->filePath(name); }

    Scene loadHandWritten(const QByteArray &members) const
    {
        writeFile(path("scene.json"),
                  R"({"format": "silt-scene", "version": 1, "kind": "cells", "size": [8, 8], )"
                      + members + '}');
        return loadScene(m_folder->path(), allKinds());
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

SILT_TEST_SUITE(ProjectTest)
#include "tst_project.moc"
