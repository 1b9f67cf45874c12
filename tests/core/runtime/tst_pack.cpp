#include "core/cells/formats/pictures.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/publish/pack_file.h"
#include "core/run/timeline.h"
#include "core/runtime/loaded_pack.h"
#include "tests/support/packs.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

Pack reloaded(const Design &design)
{
    return std::get<Pack>(readPack(bytesOf(packOf(publicPartOf(design)))));
}

QString refusalOf(const Bytes &bytes)
{
    const std::variant<Pack, Refusal> result = readPack(bytes);
    const Refusal *refusal = std::get_if<Refusal>(&result);
    return refusal ? QString::fromStdString(refusal->message) : "it was accepted";
}

SceneObject &playerIn(Pack &pack)
{
    return *std::ranges::find(pack.setup.settings.objects.objects, SceneObject::Type::Player,
                              &SceneObject::type);
}

void changeMaterial(Pack &pack, std::string_view id, const std::function<void(Material &)> &change)
{
    const MaterialTable &table = *pack.setup.materials;
    std::vector materials(table.materials().begin(), table.materials().end());
    change(materials[indexOf(material(id)) - 1]);
    pack.setup.materials = std::make_shared<MaterialTable>(materials, std::vector<Reaction>());
}

} // namespace

class PackTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPackHasAllOfItsLevel()
    {
        const Design design = levelOfEverything();
        const WorldSetup &setup = CellSetup::of(*design.setup).world();
        const Pack pack = reloaded(design);
        QVERIFY(*pack.setup.materials == *setup.materials);
        QVERIFY(pack.setup.settings == setup.settings);
        QVERIFY(pack.study == *design.study);
        QVERIFY(pack.scenery == design.scenery);
        QCOMPARE(hashOf(pack.start), design.compose()->hash());
    }

    void everyExampleRunsAndLooksAsInTheStudio_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QFileInfo &example : exampleFolders()) {
            if (readFile(example.filePath() + "/scene.json").contains("\"kind\": \"cells\""))
                QTest::addRow("%s", qPrintable(example.fileName())) << example.filePath();
        }
    }

    void everyExampleRunsAndLooksAsInTheStudio()
    {
        QFETCH(QString, folder);
        const Design design = loadScene(folder, allKinds()).design;
        LoadedPack pack(reloaded(design), {.threads = 1});
        Timeline timeline({design}, {}, 0);
        timeline.seek(10);
        advance(pack.worldToChange(), 10);
        const SnapshotPointer world = timeline.world().snapshot();
        QCOMPARE(hashOf(pack.state()), world->hash());

        const Size size = pack.setup().size;
        QImage drawn(size.width, size.height, QImage::Format_RGBA8888);
        pack.draw(pack.state(), {{{}, size}}, drawn.bits(), drawn.bytesPerLine());
        QCOMPARE(drawn,
                 pictureOf(design, CellSnapshot::of(*world)).convertToFormat(drawn.format()));
    }

    void anotherRevisionIsRefusedByName()
    {
        Bytes bytes = bytesOf(packOf(levelOfEverything()));
        const double revision = 77;
        std::memcpy(&bytes[8], &revision, sizeof revision);
        QVERIFY2(refusalOf(bytes).contains("for engine revision 77"), qPrintable(refusalOf(bytes)));
    }

    void aPackThatIsCutOrTooLongIsRefused()
    {
        const Bytes whole = bytesOf(packOf(levelOfEverything()));
        for (std::size_t size = 0; size < whole.size() + 500; size += 499) {
            Bytes bytes = whole;
            bytes.resize(size == whole.size() ? size + 1 : size);
            QVERIFY(refusalOf(bytes).contains(size < 24 ? "not a pack" : "damaged"));
        }
    }

    void whatNoSceneCouldHoldIsRefused()
    {
        const std::vector<std::function<void(Pack &)>> spoilers{
            [](Pack &pack) { pack.setup.settings.gravity = std::nan(""); },
            [](Pack &pack) { playerIn(pack).box.size.width = 65; },
            [](Pack &pack) { playerIn(pack).sprite->frames = 3; },
            [](Pack &pack) { std::ranges::reverse(pack.setup.settings.objects.objects); },
            [](Pack &pack) { pack.setup.settings.level.puzzle->allowances[0].amount = 0; },
            [](Pack &pack) { pack.study.goals[0].probe = 2; },
            [](Pack &pack) { pack.study.probes[0].zone.high.y += 1; },
            [](Pack &pack) { pack.start.play = nullptr; },
            [](Pack &pack) {
                PlayState play = *pack.start.play;
                play.actors.front().facing = 0;
                pack.start.play = std::make_shared<PlayState>(play);
            },
            [](Pack &pack) { pack.start.tiles = CellTiles(pack.setup.size); },
            [](Pack &pack) { pack.start.flyers = {{{material("sand")}, {-1, 0}}}; },
            [](Pack &pack) {
                changeMaterial(pack, "sand", [](Material &sand) { sand.density = 0; });
            },
            [](Pack &pack) {
                changeMaterial(pack, "rock", [](Material &rock) { rock.grows.emplace(); });
            },
            [](Pack &pack) {
                changeMaterial(pack, "oil",
                               [](Material &oil) { oil.whenHot = {.into = MaterialId{250}}; });
            }};
        for (const auto &spoil : spoilers) {
            Pack pack = packOf(levelOfEverything());
            spoil(pack);
            QVERIFY2(refusalOf(bytesOf(pack)).contains("damaged"),
                     qPrintable(QString::number(&spoil - spoilers.data())));
        }
    }
};

SILT_TEST_SUITE(PackTest)
#include "tst_pack.moc"
