#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "tests/studio/studio.h"
#include "tests/support/aseprite.h"
#include "tests/support/ldtk.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>

using namespace silt;
using namespace silt::test;

namespace {

/// Each layer is in the group "All", and has one red pixel.
QByteArray spriteWithLayers(const QByteArrayList &names, int column, const QByteArray &hidden = {})
{
    QByteArrayList chunks{ase::LayerChunk{.name = "All", .type = ase::Type::Group}.bytes()};
    for (const QByteArray &name : names)
        chunks.append(ase::LayerChunk{
            .name = name, .flags = ase::Editable | (name == hidden ? 0 : ase::Visible), .depth = 1}
                          .bytes());
    for (int index = 0; index < names.size(); ++index)
        chunks.append(
            ase::CelChunk{index + 1, {column, index}}.raw({1, 1}, ase::rgba({0xffff0000})));
    return ase::file({3, 3}, {chunks});
}

QByteArray mapWithMarkers(const QByteArray &gids, const QByteArray &objects)
{
    return "<map orientation='orthogonal' width='2' height='1' tilewidth='1' "
           "tileheight='1'><tileset "
           "firstgid='1' source='set.tsx'/><layer name='Ground' width='2' height='1'><data "
           "encoding='csv'>"
           + gids + "</data></layer><objectgroup>" + objects + "</objectgroup></map>";
}

QByteArray tilesetOfMaterial(const QByteArray &id)
{
    return "<tileset tilewidth='1' tileheight='1'><image source='tile.png'/><tile id='0' type='"
           + id + "'/></tileset>";
}

void writeWhiteTile(const QString &path)
{
    QImage tile = blankPicture({1, 1});
    tile.fill(Qt::white);
    writeFile(path, encodePng(tile));
}

void importTicking(Studio &studio, const QString &name, const QStringList &boxes)
{
    studio.expectDialog([&](QDialog &dialog) {
        for (const QString &box : boxes)
            studio.find<QCheckBox>(box, &dialog).click();
        dialog.accept();
    });
    studio.answerAnyDialog(&QDialog::accept);
    studio.window().start(studio.path(name));
    studio.answerAnyDialog({});
}

QString layerListOf(const Studio &studio)
{
    QStringList names;
    for (const Layer &layer : studio.document().design().layers)
        names.append(layer.isVisible ? layer.name : '(' + layer.name + ')');
    return names.join(' ');
}

QString objectListOf(const Studio &studio)
{
    QStringList names;
    for (const SceneObject &object : worldIn(studio.document().design()).settings.objects.objects)
        names.append(QString::fromStdString(object.name) + QString::number(object.box.corner.x));
    return names.join(' ');
}

} // namespace

class LinkedFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anAsepriteFileReloadsAsOneStep()
    {
        Studio studio;
        writeFile(studio.path("a.aseprite"), spriteWithLayers({"A", "B"}, 0));
        writeFile(studio.path("a.key.json"), json("{'#ff0000': 'brick'}"));
        importTicking(studio, "a.aseprite", {"link"});
        const auto sketch = [&] { return sketchOf(studio.document().design()); };
        QCOMPARE(sketch(), "b../b../...");

        writeFile(studio.path("a.aseprite"), spriteWithLayers({"C", "B", "D"}, 2, "D"));
        QTRY_COMPARE(layerListOf(studio), "C B (D)");
        QCOMPARE(sketch(), "..b/..b/...");
        QCOMPARE(branchAt(studio.document().design().layers, 0, 0).count(), 3);
        QCOMPARE(studio.document().history().count(), 1);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QTest::qWait(700);
        QCOMPARE(layerListOf(studio), "A B");
        QCOMPARE(sketch(), "b../b../...");
    }

    void aMovedPartKeepsItsPlaceAndComesBackFromBeyondTheEdge()
    {
        Studio studio;
        writeFile(studio.path("a.aseprite"), spriteWithLayers({"A", "B"}, 0));
        writeFile(studio.path("a.key.json"), json("{'#ff0000': 'brick'}"));
        importTicking(studio, "a.aseprite", {"link"});
        const auto sketch = [&] { return sketchOf(studio.document().design()); };
        studio.press(Qt::Key_V);
        studio.press(Qt::Key_Right);
        QCOMPARE(sketch(), "b../.b./...");
        writeFile(studio.path("a.aseprite"), spriteWithLayers({"A", "B"}, 2));
        QTRY_COMPARE(sketch(), "..b/.../...");
        studio.press(Qt::Key_Left);
        QCOMPARE(sketch(), "..b/..b/...");
    }

    void aReloadKeepsWhatTheUserHasDone()
    {
        Studio studio;
        writeFile(studio.path("a.ase"), spriteWithLayers({"A", "B", "C"}, 0));
        importTicking(studio, "a.ase", {"link", "leaveRoom"});
        Draft draft = studio.document().draft();
        std::vector<Layer> &layers = draft.design.layers;
        layers.at(0).isVisible = false;
        layers.at(0).name = "Mine";
        layers.at(1).link.reset();
        QVERIFY(layers.at(2).link);
        layers[2].link->offset = {1, 0};
        studio.document().change("Edit", draft);

        writeFile(studio.path("a.ase"), spriteWithLayers({"A", "B", "C"}, 1));
        QTRY_COMPARE(studio.document().history().count(), 2);
        QCOMPARE(layerListOf(studio), "(Mine) B C");
        QVERIFY(idAt(*studio.world(), {0, 1}) != "empty"
                && idAt(*studio.world(), {2, 2}) != "empty");
        writeFile(studio.path("a.ase"), spriteWithLayers({"A", "B", "C"}, 1, "C"));
        QTRY_COMPARE(layerListOf(studio), "(Mine) B (C)");

        studio.expectMessage("could not be reloaded");
        writeFile(studio.path("a.ase"), spriteWithLayers({"A"}, 1).chopped(1));
        QTest::qWait(900);
        QCOMPARE(studio.document().history().count(), 3);
    }

    void aMapFollowsItsTilesetAndItsObjectsAfterReopening()
    {
        Studio studio;
        writeWhiteTile(studio.path("tile.png"));
        writeFile(studio.path("set.tsx"), tilesetOfMaterial("brick"));
        writeFile(studio.path("a.tmx"),
                  mapWithMarkers("1,0", "<object name='A'/><object name='B'/>"));
        importTicking(studio, "a.tmx", {"link"});
        ObjectLayer objects = worldIn(studio.document().design()).settings.objects;
        objects.add({.name = "Mine", .box = {{}, {1, 1}}});
        studio.document().changeSetup(
            "Add", CellSetup::of(*studio.document().design().setup).withObjects(objects));
        studio.expectFileDialog(studio.path("a.silt"));
        studio.trigger("file.save");
        studio.trigger("file.close");
        studio.window().start(studio.path("a.silt"));
        QTest::qWait(700);
        QVERIFY(!studio.document().isModified());

        writeFile(studio.path("set.tsx"), tilesetOfMaterial("glass"));
        QTRY_COMPARE(sketchOf(studio.document().design()), "g.");
        writeFile(studio.path("a.tmx"),
                  mapWithMarkers("1,1", "<object name='A'/><object name='B' x='1'/>"));
        QTRY_COMPARE(sketchOf(studio.document().design()), "gg");
        QCOMPARE(objectListOf(studio), "A0 Mine0 B1");
        QCOMPARE(studio.document().history().count(), 2);

        studio.expectFileDialog(studio.path("back.tmx"));
        studio.trigger("export.tiled");
        const QByteArray back = readFile(studio.path("back.tmx"));
        QVERIFY(back.contains(">1,1<") && back.contains("set.tsx") && back.contains("Mine"));

        studio.document().select(Region(Box{{1, 0}, {1, 1}}));
        studio.trigger("scene.crop");
        studio.expectFileDialog(studio.path("cropped.tmx"));
        studio.trigger("export.tiled");
        QVERIFY(readFile(studio.path("cropped.tmx")).contains("\"csv\">\n1\n<"));
        QVERIFY(readFile(studio.path("cropped.tmx")).contains("name=\"B\" x=\"0\""));
    }

    void aStrangersSceneCannotReachOutsideThroughItsMap()
    {
        Studio studio;
        QVERIFY(QDir(studio.path({})).mkdir("gift"));
        writeWhiteTile(studio.path("tile.png"));
        writeFile(studio.path("set.tsx"), tilesetOfMaterial("brick"));
        writeFile(studio.path("gift/a.tmx"),
                  mapWithMarkers("1,1", {}).replace("set.tsx", "../set.tsx"));
        writeFile(
            studio.path("gift/a.json"),
            json(
                "{'format': 'silt-scene', 'version': 1, 'kind': 'cells', 'size': [2, 1], 'layers': "
                "[{'name': "
                "'A', 'link': {'path': 'a.tmx', 'part': 'Ground', 'options': {'outside': ''}}}]}"));
        studio.expectMessage("May Silt read it?", QMessageBox::No);
        studio.window().start(studio.path("gift/a.json"));
        QTest::qWait(900);
        QCOMPARE(sketchOf(studio.document().design()), "..");
    }

    void aLevelOfAProjectIsChosenAndFollowed()
    {
        namespace lf = ldtk_files;
        Studio studio;
        writeFile(studio.path("Cave.ldtkl"), lf::level("Cave", {lf::intGrid("0, 0, 1")}));
        writeFile(studio.path("a.ldtk"),
                  lf::project({lf::level("Hill", {lf::intGrid("1, 1, 1")}),
                               "{'identifier': 'Cave', 'externalRelPath': 'Cave.ldtkl'}"}));
        studio.expectDialog([&](QDialog &dialog) {
            auto &levels = studio.find<QComboBox>("level", &dialog);
            Q_EMIT levels.activated(levels.findText("Cave"));
            studio.find<QCheckBox>("link", &dialog).click();
            dialog.accept();
        });
        studio.answerAnyDialog(&QDialog::accept);
        studio.window().start(studio.path("a.ldtk"));
        QCOMPARE(sketchOf(studio.document().design()), "....ww/....ww");
        QTest::qWait(500);
        writeFile(studio.path("Cave.ldtkl"), lf::level("Cave", {lf::intGrid("0, 4, 0")}));
        QTRY_COMPARE(sketchOf(studio.document().design()), "..gg../..gg..");
    }

    void aPictureImportsAsBackdrops()
    {
        Studio studio;
        writeFile(studio.path("a.ase"), spriteWithLayers({"A", "B"}, 0));
        importTicking(studio, "a.ase", {"backdrop", "link"});
        QCOMPARE(sketchOf(studio.document().design()), ".../.../...");
        writeFile(studio.path("a.ase"), spriteWithLayers({"A", "B", "C"}, 0));
        QTRY_COMPARE(layerListOf(studio), "A B C");
        QVERIFY(studio.document().design().layers.back().backdrop);
    }
};

SILT_TEST_SUITE(LinkedFilesTest)
#include "tst_linked_files.moc"
