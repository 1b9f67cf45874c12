#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

using namespace silt;
using namespace silt::test;

namespace {

Design slab(const char *id)
{
    return designOf({100, 60}, {{block({10, 20, 30, 10}, id)}});
}

void openAs(Studio &studio, const QString &path, const Design &design)
{
    saveScene({design}, path);
    studio.expectFileDialog(path);
    studio.press(Qt::CTRL | Qt::Key_O);
}

void writeKeyedPicture(const QString &path, int redRows)
{
    QImage picture(20, 10, QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    for (int index = 0; index < 20 * redRows; ++index)
        picture.setPixel(index % 20, index / 20, qRgb(255, 0, 0));
    QVERIFY(picture.save(path));
}

void openLinked(Studio &studio, int redRows)
{
    writeKeyedPicture(studio.path("level.png"), redRows);
    studio.expectDialog([&](QDialog &dialog) {
        studio.find<QCheckBox>("link", &dialog).click();
        dialog.accept();
    });
    studio.window().start(studio.path("level.png"));
}

} // namespace

class ScenesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachTabHasItsOwnHistoryAndRun()
    {
        Studio studio;
        studio.open(slab("wood"));
        studio.drag({{70, 10}});
        studio.press(Qt::Key_Space);
        const Document &first = studio.document();
        openAs(studio, studio.path("R&D.silt"), slab("brick"));
        auto &tabs = studio.find<QTabBar>("sceneTabs");
        QCOMPARE(tabs.tabText(0), "scene.silt*");
        QCOMPARE(tabs.tabText(1), "R&&D.silt");
        QCOMPARE(first.playback().transport(), Transport::Paused);
        QVERIFY(!studio.find<QAction>("edit.undo").isEnabled());

        studio.click(tabs, tabs.tabRect(0).center());
        QCOMPARE(&studio.document(), &first);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(countOf(*studio.world(), "sand"), 0);
        studio.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(tabs.count(), 1);
        QCOMPARE(countOf(*studio.world(), "brick"), 300);
        studio.expectFileDialog(studio.path("R&D.silt"));
        studio.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(tabs.count(), 1);
    }

    void newScenesAreNumbered()
    {
        Studio studio;
        for (const QString title : {"Untitled", "Untitled 2", "Untitled 3"}) {
            studio.expectDialog([](QDialog &dialog) {
                QTest::keyClicks(dialog.findChild<QSpinBox *>("width"), "320");
                dialog.accept();
            });
            studio.trigger("file.new");
            QCOMPARE(studio.document().design().setup->size().width, 320);
            QCOMPARE(studio.document().file().title(), title);
            studio.drag({{70, 10}});
        }
    }

    void toolStaysAcrossTabs()
    {
        Studio studio;
        studio.open(slab("wood"));
        openAs(studio, studio.path("other.silt"), slab("brick"));
        studio.choose("water");
        studio.press(Qt::Key_M);
        studio.trigger("scene.next");
        QVERIFY(studio.find<QAction>("tool.selectBox").isChecked());
    }

    void hintTakesTheRoomThatTheReadoutLeaves()
    {
        Studio studio;
        studio.open(slab("wood"));
        studio.window().resize(1366, 700);
        studio.moveTo({15, 25});
        QTRY_VERIFY(studio.find<QLabel>("readout").text().startsWith("Wood"));
        for (const QString id : {"hint", "readout"})
            QTRY_VERIFY(studio.find<QLabel>(id).width()
                        >= studio.find<QLabel>(id).sizeHint().width());
    }

    void cellsPasteIntoAnotherTab()
    {
        Studio studio;
        studio.open(slab("wood"));
        studio.press(Qt::CTRL | Qt::Key_A);
        studio.press(Qt::CTRL | Qt::Key_C);
        openAs(studio, studio.path("other.silt"), designOf({200, 120}, {{}}));
        studio.press(Qt::CTRL | Qt::Key_V);
        studio.drag({{100, 60}});
        QCOMPARE(countOf(*studio.world(), "wood"), 300);
    }

    void quittingAsksAboutEveryModifiedTab()
    {
        Studio studio;
        studio.open(slab("wood"));
        studio.drag({{70, 10}});
        openAs(studio, studio.path("other.silt"), slab("brick"));
        studio.drag({{70, 10}});
        studio.expectMessage("“other.silt”", QMessageBox::Save);
        studio.expectMessage("“scene.silt”", QMessageBox::Cancel);
        QVERIFY(!studio.window().close());
        QCOMPARE(countOf(*loadScene(studio.path("other.silt"), allKinds()).world(), "sand"), 61);
    }

    void tabsAndZoomReturnAtTheNextStart()
    {
        const QTemporaryDir folder;
        std::optional<Viewpoint> zoomed;
        {
            Studio studio;
            openAs(studio, folder.filePath("a.silt"), slab("wood"));
            studio.canvas().zoomTo(24);
            auto &minimap = studio.find<QWidget>("minimap");
            studio.click(minimap, minimap.rect().center() + QPoint(30, 0));
            QVERIFY(studio.canvas().camera().visibleCells().center().x() > 58);
            zoomed = studio.canvas().camera().viewpoint();
            openAs(studio, folder.filePath("b.silt"), slab("brick"));
            studio.trigger("scene.previous");
            QVERIFY(studio.window().close());
        }
        Studio studio(Graphics::Painter, Studio::Settings::Kept);
        studio.window().start({});
        QCOMPARE(studio.document().file().title(), "a.silt");
        QVERIFY(zoomed && studio.canvas().camera().viewpoint() == zoomed);
        studio.trigger("scene.next");
        QCOMPARE(studio.document().file().title(), "b.silt");
        QVERIFY(!studio.canvas().camera().viewpoint());
    }

    void resizeKeepsItsAnchorAndCropItsSelection()
    {
        Studio studio;
        studio.open(slab("wood"));
        studio.press(Qt::Key_D);
        studio.drag({{50, 20}, {51, 21}});
        studio.expectDialog([&](QDialog &dialog) {
            studio.find<QSpinBox>("width", &dialog).setValue(140);
            studio.find<QSpinBox>("height", &dialog).setValue(70);
            studio.find<QAbstractButton>("anchor8", &dialog).click();
            dialog.accept();
        });
        studio.trigger("scene.resize");
        QCOMPARE(idAt(*studio.world(), {50, 30}), "wood");
        QCOMPARE(idAt(*studio.world(), {49, 30}), "empty");
        QCOMPARE(idAt(*studio.world(), {90, 30}), "wall");
        studio.press(Qt::Key_M);
        studio.drag({{70, 25}, {99, 34}});
        studio.trigger("scene.crop");
        QCOMPARE(studio.document().design().setup->size(), (Size{30, 10}));
        QCOMPARE(countOf(*studio.world(), "wood"), 50);
        QCOMPARE(idAt(*studio.world(), {20, 5}), "wall");
    }

    void fileChangedOnDiskReloadsOrAsks()
    {
        Studio studio;
        studio.open(slab("wood"));
        saveScene({designOf({100, 60}, {{block({0, 0, 5, 5}, "ice")}})}, studio.path("scene.silt"));
        QTRY_COMPARE(countOf(*studio.world(), "ice"), 25);

        studio.drag({{70, 10}});
        bool wasAsked = false;
        studio.expectDialog([&](QDialog &dialog) {
            wasAsked = true;
            dialog.reject();
        });
        saveScene({slab("brick")}, studio.path("scene.silt"));
        QTRY_VERIFY(wasAsked);
        QCOMPARE(countOf(*studio.world(), "sand"), 61);

        studio.expectMessage("Another program", QMessageBox::Discard);
        saveScene({slab("glass")}, studio.path("scene.silt"));
        QTRY_COMPARE(countOf(*studio.world(), "glass"), 300);
        QFile::remove(studio.path("scene.silt"));
        QTRY_VERIFY(studio.window().isWindowModified());
    }

    void saveAsksBeforeItOverwritesAChangeBehindAnotherTab()
    {
        Studio studio;
        studio.open(slab("wood"));
        studio.drag({{70, 10}});
        openAs(studio, studio.path("other.silt"), slab("brick"));
        saveScene({slab("glass")}, studio.path("scene.silt"));
        studio.expectDialog([](QDialog &dialog) {
            dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Save)->click();
            QTest::qWait(
                700); // long enough for the watch on the file to come between the two questions
        });
        studio.expectMessage("Save over that?", QMessageBox::Cancel);
        QVERIFY(!studio.window().close());
        QCOMPARE(countOf(*loadScene(studio.path("scene.silt"), allKinds()).world(), "glass"), 300);
    }

    void saveAsSparesTheFileOfAnotherTab()
    {
        Studio studio;
        studio.open(slab("wood"));
        openAs(studio, studio.path("other.silt"), slab("brick"));
        studio.expectFileDialog(studio.path("scene.silt"));
        studio.expectMessage("open in another tab");
        studio.trigger("file.saveAs");
        QCOMPARE(countOf(*loadScene(studio.path("scene.silt"), allKinds()).world(), "wood"), 300);
    }

    void undoingAnUnlinkKeepsWhatCanBeRedone()
    {
        Studio studio;
        openLinked(studio, 2);
        studio.trigger("layer.unlink");
        studio.drag({{10, 8}});
        const Hash painted = studio.world()->hash();
        writeKeyedPicture(studio.path("level.png"), 3);
        QTest::qWait(700);
        studio.press(Qt::CTRL | Qt::Key_Z);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QTest::qWait(700);
        studio.press(Qt::CTRL | Qt::Key_Y);
        studio.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(studio.world()->hash(), painted);
    }

    void linkedPictureMovesAndKeepsItsPlace()
    {
        Studio studio;
        writeFile(studio.path("level.key.json"), json("{'#ff0000': 'brick'}"));
        openLinked(studio, 2);
        studio.press(Qt::Key_V);
        QCOMPARE(studio.canvas().cursor().shape(), Qt::SizeAllCursor);
        studio.drag({{5, 1}, {10, 5}});
        studio.press(Qt::Key_Down);
        QCOMPARE(idAt(*studio.world(), {5, 4}), "empty");
        QCOMPARE(idAt(*studio.world(), {4, 5}), "empty");
        QVERIFY(idAt(*studio.world(), {5, 5}) != "empty");

        studio.expectFileDialog(studio.path("level.silt"));
        studio.trigger("file.save");
        studio.trigger("file.close");
        writeKeyedPicture(studio.path("level.png"), 3);
        studio.window().start(studio.path("level.silt"));
        QTRY_VERIFY(idAt(*studio.world(), {5, 7}) != "empty");
        QCOMPARE(idAt(*studio.world(), {5, 4}), "empty");

        // What the first move pushed over the right edge comes back.
        studio.drag({{10, 5}, {5, 5}});
        QVERIFY(idAt(*studio.world(), {19, 5}) != "empty");
        studio.trigger("layer.lock");
        studio.press(Qt::Key_Up);
        QCOMPARE(idAt(*studio.world(), {5, 4}), "empty");
    }

    void linkedPictureOutlivesAMaterialThatItCouldHaveUsed()
    {
        Studio studio;
        openLinked(studio, 2);
        studio.choose("mesh");
        studio.trigger("material.remove");
        QCOMPARE(idAt(*studio.world(), {10, 3}), "empty");
        writeKeyedPicture(studio.path("level.png"), 3);
        QTRY_VERIFY(idAt(*studio.world(), {10, 3}) != "empty");
    }

    void linkedPictureReloadsEvenAfterTheFolderMoves()
    {
        Studio studio;
        QDir(studio.path("")).mkdir("old");
        writeKeyedPicture(studio.path("old/level.png"), 2);
        writeFile(studio.path("old/level.key.json"), json("{'#ff0000': 'brick'}"));
        studio.expectDialog([&](QDialog &dialog) {
            studio.find<QCheckBox>("link", &dialog).click();
            dialog.accept();
        });
        studio.window().start(studio.path("old/level.png"));
        writeKeyedPicture(studio.path("old/level.png"), 3);
        QTRY_COMPARE(countOf(*studio.world(), "brick"), 60);
        studio.drag({{10, 8}});
        QVERIFY(studio.find<QLabel>("hint").text().contains("follows a file"));

        studio.expectFileDialog(studio.path("old/level.silt"));
        studio.trigger("file.save");
        studio.trigger("file.close");
        QVERIFY(QDir(studio.path("")).rename("old", "new"));
        writeKeyedPicture(studio.path("new/level.png"), 5);
        studio.window().start(studio.path("new/level.silt"));
        QTRY_COMPARE(countOf(*studio.world(), "brick"), 100);
        studio.trigger("layer.unlink");
        studio.drag({{10, 8}});
        QVERIFY(countOf(*studio.world(), "sand") > 0);
    }
};

SILT_TEST_SUITE(ScenesTest)
#include "tst_scenes.moc"
