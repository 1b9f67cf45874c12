#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "editor/document/layer_edits.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QTreeView>

using namespace silt;
using namespace silt::test;

namespace {

/// From the lowest: wood on the left, then ice in "Inner" and brick, both in "Outer", then nothing.
Design nestedStripes()
{
    Design design = designOf({90, 60}, {{block({0, 0, 30, 60}, "wood")},
                                        {block({30, 0, 30, 60}, "ice")},
                                        {block({60, 0, 30, 60}, "brick")},
                                        {}});
    for (int index = 0; const QString name : {"Wood", "Ice", "Brick", "Top"})
        design.layers[index++].name = name;
    const LayerGroup outer{"Outer"};
    design.layers[1].groups = {outer, LayerGroup{"Inner"}};
    design.layers[2].groups = {outer};
    return design;
}

/// Returns the tree from the top, as in "Top Outer(Brick Inner(Ice)) Wood".
QString treeOf(const Design &design)
{
    QString text;
    std::size_t depth = 0;
    for (auto layer = design.layers.rbegin(); layer != design.layers.rend(); ++layer) {
        const std::size_t shared = text.isEmpty() ? 0 : sharedDepth(*layer, layer[-1]);
        text += QString(static_cast<int>(depth - shared), ')') + ' ';
        for (depth = shared; depth < layer->groups.size(); ++depth)
            text += layer->groups[depth].name + '(';
        text += layer->name;
    }
    return text.trimmed() + QString(static_cast<int>(depth), ')');
}

class GroupStudio : public Studio
{
public:
    GroupStudio()
    {
        open(nestedStripes());
        window().resizeDocks({&find<QDockWidget>("layersDock")}, {450}, Qt::Vertical);
        QCoreApplication::processEvents();
    }

    QString tree() const { return treeOf(document().design()); }
    QTreeView &list() const { return find<QTreeView>("layerList"); }
    Design saved()
    {
        trigger("file.save");
        return loadScene(path("scene.silt"), allKinds()).design;
    }

    QRect cellOf(const QString &name, int column = 2) const
    {
        const QAbstractItemModel &model = *list().model();
        const QModelIndex index =
            model.match(model.index(0, 2), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0);
        return list().visualRect(index.siblingAtColumn(column));
    }

    void clickRow(const QString &name, int column = 2)
    {
        click(*list().viewport(), cellOf(name, column).center());
    }

    void dragRow(const QString &name, QPoint to)
    {
        const auto inWindow = [&](QPoint place) {
            return list().viewport()->mapTo(&window(), place);
        };
        QWindow *handle = window().windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, {}, inWindow(cellOf(name).center()));
        QTest::mouseMove(handle, inWindow(to));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, inWindow(to));
    }

    QColor colourAt(Point cell) { return screenshot().pixelColor(positionOf(cell)); }
};

} // namespace

class LayerGroupsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aNewGroupIsRenamedFilledAndSaved()
    {
        GroupStudio studio;
        studio.press(Qt::CTRL | Qt::ALT | Qt::Key_G);
        studio.press(Qt::Key_F2);
        studio.press(Qt::Key_G);
        studio.press(Qt::Key_Return);
        QTRY_COMPARE(studio.tree(), "g(Top) Outer(Brick Inner(Ice)) Wood");
        studio.trigger("layer.add");
        QCOMPARE(treeOf(studio.saved()), "g(Layer 5 Top) Outer(Brick Inner(Ice)) Wood");
    }

    void aDraggedGroupTakesItsContentsButNeverEntersItself()
    {
        GroupStudio studio;
        studio.dragRow("Outer", studio.cellOf("Inner").center());
        QCOMPARE(studio.document().history().count(), 0);
        studio.dragRow("Outer", studio.cellOf("Top").topLeft());
        QCOMPARE(studio.tree(), "Outer(Brick Inner(Ice)) Top Wood");
        studio.dragRow("Top", studio.cellOf("Inner").center());
        QCOMPARE(studio.tree(), "Outer(Brick Inner(Top Ice)) Wood");
        studio.dragRow("Inner", studio.cellOf("Wood").topLeft());
        QCOMPARE(studio.tree(), "Outer(Brick) Inner(Top Ice) Wood");
        QCOMPARE(studio.document().history().count(), 3);
    }

    void loweringWalksThroughOpenGroups()
    {
        GroupStudio studio;
        for (const QString expected :
             {"Outer(Top Brick Inner(Ice)) Wood", "Outer(Brick Top Inner(Ice)) Wood",
              "Outer(Brick Inner(Top Ice)) Wood", "Outer(Brick Inner(Ice Top)) Wood",
              "Outer(Brick Inner(Ice) Top) Wood", "Outer(Brick Inner(Ice)) Top Wood"}) {
            studio.trigger("layer.lower");
            QCOMPARE(studio.tree(), expected);
        }
    }

    void foldingIsSavedButIsNoEdit()
    {
        GroupStudio studio;
        studio.clickRow("Wood", 0);
        studio.click(*studio.list().viewport(), studio.cellOf("Outer").topLeft() + QPoint(8, 8));
        QCOMPARE(studio.list().model()->rowCount(), 3);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(countOf(*studio.world(), "wood"), 1800);
        QCOMPARE(studio.list().model()->rowCount(), 3);
        QVERIFY(!studio.document().isModified());
        QVERIFY(studio.saved().layers[2].groups[0].isFolded);
        studio.clickRow("Outer");
        studio.press(Qt::Key_Right);
        QCOMPARE(studio.list().model()->rowCount(), 6);
    }

    void aGroupIsHiddenSoloedAndLockedAsOne()
    {
        GroupStudio studio;
        const auto stripesIn = [](const Snapshot &world) {
            return QList{countOf(world, "wood") > 0, countOf(world, "ice") > 0,
                         countOf(world, "brick") > 0};
        };
        studio.clickRow("Outer", 0);
        QCOMPARE(stripesIn(*studio.saved().compose()), QList({true, false, false}));
        studio.clickRow("Brick", 0);
        studio.clickRow("Outer");
        studio.trigger("layer.solo");
        QCOMPARE(stripesIn(*studio.saved().compose()), QList({false, true, false}));
        studio.trigger("layer.solo");
        studio.clickRow("Outer", 0);
        QCOMPARE(stripesIn(*studio.world()), QList({true, true, false}));

        studio.clickRow("Outer", 1);
        studio.clickRow("Ice");
        studio.drag({{70, 20}});
        QCOMPARE(countOf(*studio.world(), "sand"), 0);
        QVERIFY(studio.find<QLabel>("hint").text().contains("“Outer” is locked"));
        QVERIFY(!studio.find<QAction>("layer.remove").isEnabled());
    }

    void aGroupIsDuplicatedMergedAndRemoved()
    {
        GroupStudio studio;
        const Hash world = studio.world()->hash();
        studio.clickRow("Outer");
        studio.trigger("layer.duplicate");
        QCOMPARE(studio.tree(), "Top Outer copy(Brick Inner(Ice)) Outer(Brick Inner(Ice)) Wood");
        studio.trigger("layer.mergeGroup");
        studio.clickRow("Outer");
        studio.trigger("layer.remove");
        QCOMPARE(studio.tree(), "Top Outer copy Wood");
        QCOMPARE(studio.world()->hash(), world);
    }

    void mergingSparesHiddenPaintAndUngroupingKeepsTheLook()
    {
        GroupStudio studio;
        studio.clickRow("Outer");
        studio.enter("layer.opacity", "50");
        studio.clickRow("Outer", 0);
        QVERIFY(!studio.find<QAction>("layer.mergeGroup").isEnabled());
        studio.trigger("layer.ungroup");
        QCOMPARE(studio.tree(), "Top Brick Inner(Ice) Wood");
        QCOMPARE(countOf(*studio.world(), "ice") + countOf(*studio.world(), "brick"), 0);
        QCOMPARE(studio.document().design().layers[1].shownOpacity(), 0.5);
        QCOMPARE(studio.document().design().layers[2].shownOpacity(), 0.5);
    }

    void opacityFadesTheDesignButNotTheRun()
    {
        GroupStudio studio;
        const Hash world = studio.world()->hash();
        const int whole = studio.colourAt({45, 30}).blue();
        studio.clickRow("Outer");
        studio.enter("layer.opacity", "0");
        const int none = studio.colourAt({45, 30}).blue();
        QVERIFY(none < 40);
        studio.enter("layer.opacity", "50");
        QVERIFY(std::abs(studio.colourAt({45, 30}).blue() - (whole + none) / 2) < 3);
        QCOMPARE(studio.document().history().count(), 1);
        QCOMPARE(studio.saved().layers[1].shownOpacity(), 0.5);
        QCOMPARE(studio.saved().compose()->hash(), world);
        studio.press(Qt::Key_Period);
        QTRY_VERIFY(studio.colourAt({45, 30}).blue() > whole - 10);
    }

    void paintShowsThroughAFadedLayerAboveIt()
    {
        GroupStudio studio;
        studio.clickRow("Outer");
        studio.enter("layer.opacity", "50");
        studio.clickRow("Ice");
        const QColor before = studio.colourAt({75, 30});
        studio.choose("water");
        studio.drag({{75, 30}});
        QCOMPARE(idAt(*studio.world(), {75, 30}), "brick");
        QVERIFY(studio.colourAt({75, 30}).blue() > before.blue() + 20);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.colourAt({75, 30}), before);
    }

    void theFileKeepsItsLayersFlat()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.json");
        saveScene({nestedStripes()}, path);
        const QJsonObject root = QJsonDocument::fromJson(readFile(path)).object();
        QCOMPARE(root["layers"].toArray().size(), 4);
        QCOMPARE(root["layers"][1]["group"], 1);
        QCOMPARE(root["groups"][1]["group"], 0);

        const auto load = [&](const QByteArray &keys) {
            writeFile(path, json("{'format': 'silt-scene', 'version': 1, 'kind': 'cells', "
                                 "'size': [9, 9], "
                                 + keys + "}"));
            return loadScene(path, allKinds()).design;
        };
        QCOMPARE(treeOf(load("'groups': [{'name': 'G'}], 'layers': [{'name': 'a', 'group': 0}, "
                             "{'name': 'b'}, {'name': 'c', 'group': 0}]")),
                 "G(c) b G(a)");
        SILT_VERIFY_FAILS(load("'layers': [{'name': 'a', 'group': 0}]"), "group 0");
        SILT_VERIFY_FAILS(load("'groups': [{'name': 'G', 'group': 0}]"), "group 0");
    }

    void nestingHasALimit()
    {
        Draft draft{nestedStripes()};
        for (std::size_t depth = 0; depth < LayerGroup::maxDepth; ++depth)
            draft = layers::grouped(draft);
        SILT_VERIFY_FAILS(layers::grouped(draft), "at most 64 deep");
    }

    void theHistoryNamesToolMaterialAndLayer()
    {
        GroupStudio studio;
        const QUndoStack &history = studio.document().history();
        studio.drag({{20, 20}});
        QCOMPARE(history.undoText(), "Brush · Sand · Top");
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::Key_V);
        studio.press(Qt::Key_Right);
        QCOMPARE(history.undoText(), "Move · Top");
        studio.clickRow("Inner", 0);
        QCOMPARE(history.undoText(), "Hide · Inner");
        studio.list().model()->setData(studio.list().currentIndex(), QString(500, 'x'));
        QVERIFY(history.undoText().startsWith("Rename · xxx") && history.undoText().size() < 32);
    }
};

SILT_TEST_SUITE(LayerGroupsTest)
#include "tst_layer_groups.moc"
