#include "core/cells/design/material_edits.h"
#include "core/cells/formats/pictures.h"
#include "core/io/files.h"
#include "core/project/project.h"
#include "editor/widgets/job.h"
#include "tests/studio/studio.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QTextDocument>
#include <QTreeWidget>

using namespace silt;
using namespace silt::test;

namespace {

QPushButton &acceptButton(QDialog &dialog)
{
    return *qobject_cast<QPushButton *>(dialog.findChild<QDialogButtonBox *>()->buttons().first());
}

/// White above and brown below.
void writePhoto(const QString &path)
{
    QImage photo(80, 60, QImage::Format_RGB32);
    photo.fill(qRgb(120, 80, 40));
    for (int index = 0; index < 80 * 10; ++index)
        photo.setPixel(index % 80, index / 80, qRgb(255, 250, 220));
    QVERIFY(photo.save(path));
}

void drop(QWidget &window, const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent event({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &event);
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aStrangersNamesAreNeverReadAsMarkup_data() { addKinds(); }
    void aStrangersNamesAreNeverReadAsMarkup()
    {
        const QString markup = "<img src=x><b>";
        Studio studio;
        saveScene(sampleOfRow("'goals': [{'name': 'Full', 'probe': 'beyond', 'at_most': 0}]"),
                  studio.path("plain.json"));
        QString text = readFile(studio.path("plain.json"));
        text.replace(QRegularExpression("(\"(name|description|category|probe)\": \")"),
                     "\\1" + markup);
        writeFile(studio.path(markup + ".json"), text.toUtf8());
        studio.window().start(studio.path(markup + ".json"));
        studio.press(Qt::Key_Period);
        studio.screenshot();

        const auto isMarkup = [&](const QString &shown) {
            return shown.contains(markup) && Qt::mightBeRichText(shown);
        };
        QVERIFY(studio.document().design().layers[0].name.startsWith(markup));
        for (const QWidget *widget : QApplication::allWidgets()) {
            QVERIFY2(!isMarkup(widget->toolTip()), qPrintable(widget->toolTip()));
            if (const auto *label = qobject_cast<const QLabel *>(widget);
                label && label->textFormat() != Qt::PlainText)
                QVERIFY2(!isMarkup(label->text()), qPrintable(label->text()));
        }
    }

    void aDroppedLevelIsImportedWithAReport()
    {
        Studio studio;
        writeFile(studio.path("level.csv"), "sand,sand\n,,\nwall,wall\n");
        QStringList rows;
        studio.expectDialog([](QDialog &dialog) { dialog.accept(); });
        studio.expectDialog([&](QDialog &dialog) {
            const auto &table = studio.find<QTreeWidget>("mappings", &dialog);
            for (int row = 0; row < table.topLevelItemCount(); ++row)
                rows.append(table.topLevelItem(row)->text(0) + ' '
                            + table.topLevelItem(row)->text(2));
            dialog.accept();
        });
        drop(studio.window(), studio.path("level.csv"));
        QTRY_COMPARE(rows, QStringList({"blank rows left out", "sand mapped", "wall mapped"}));
        QCOMPARE(countOf(*studio.world(), "sand"), 2);
    }

    void aDroppedJsonMapAddsItsImageLayerAsABackdrop()
    {
        Studio studio;
        studio.open(designOf({8, 8}, {{}}));
        QImage sky(2, 2, QImage::Format_RGB32);
        sky.fill(Qt::blue);
        QVERIFY(sky.save(studio.path("sky.png")));
        writeFile(studio.path("map.json"),
                  json("{'orientation': 'orthogonal', 'width': 1, 'height': 1, 'tilewidth': 2, "
                       "'tileheight': 2, 'tilesets': [], 'layers': [{'type': 'imagelayer', "
                       "'image': 'sky.png'}]}"));
        studio.expectDialog([&](QDialog &dialog) {
            QTest::keyClick(&studio.find<QComboBox>("target", &dialog), Qt::Key_Down);
            dialog.accept();
        });
        studio.expectDialog([](QDialog &dialog) { dialog.accept(); });
        drop(studio.window(), studio.path("map.json"));
        QTRY_COMPARE(studio.document().design().layers.size(), 2);
        QVERIFY(studio.document().design().layers[1].backdrop);
    }

    void anExportIsRepeatedAtEachSave()
    {
        Studio studio;
        studio.open(designOf({30, 30}, {{}}));
        studio.expectFileDialog(studio.path("grid.csv"));
        studio.trigger("export.grid");
        studio.trigger("export.repeat");
        studio.press(QKeySequence::Save);
        studio.trigger("file.close");
        studio.window().start(studio.path("scene.silt"));
        QVERIFY(!readFile(studio.path("grid.csv")).contains("sand"));
        studio.drag({{15, 15}});
        studio.press(QKeySequence::Save);
        QCOMPARE(readFile(studio.path("grid.csv")).count("sand"), 61);
    }

    void aStrangersSceneTouchesNoFileUnasked()
    {
        const QTemporaryDir elsewhere;
        const QString victim = elsewhere.filePath("mine.png");
        QImage picture(9, 9, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(victim));
        Design design = designOf({9, 9}, {{}});
        design.layers[0].link = {victim};
        design.exports = {{elsewhere.filePath("mine.tmx")}};

        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            Studio studio;
            studio.expectMessage("May Silt read it?", answer);
            studio.open(design);
            QTRY_VERIFY(studio.document().file().trustIn(DocumentFile::Use::Follow, {victim})
                            != DocumentFile::Trust::Unasked
                        && !isJobRunning());
            QCOMPARE(idAt(*studio.world(), {4, 4}) == "empty", answer == QMessageBox::No);
            studio.expectMessage("mine-tiles.png", QMessageBox::No);
            studio.press(QKeySequence::Save);
            QCOMPARE(QDir(elsewhere.path()).entryList(QDir::Files), QStringList{"mine.png"});
            studio.expectFileDialog(studio.path("copy.silt"));
            studio.trigger("file.saveAs");
            QCOMPARE(studio.document().design().layers[0].link.has_value(),
                     answer == QMessageBox::Yes);
        }
    }

    void everythingIsThereAfterARestart()
    {
        const QTemporaryDir folder;
        QByteArray before;
        {
            Studio studio;
            studio.expectDialog([&](QDialog &dialog) {
                studio.find<QSpinBox>("width", &dialog).setValue(16384);
                studio.find<QSpinBox>("height", &dialog).setValue(16384);
                QVERIFY(!acceptButton(dialog).isEnabled());
                studio.find<QSpinBox>("width", &dialog).setValue(100);
                studio.find<QSpinBox>("height", &dialog).setValue(70);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            studio.press(Qt::CTRL | Qt::Key_N);
            QCOMPARE(studio.document().design().setup->size(), (Size{100, 70}));
            studio.drag({{10, 10}, {50, 10}});
            studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
            studio.choose("oil");
            studio.drag({{10, 30}, {50, 30}});
            studio.press(Qt::Key_Period);
            studio.drag({{80, 30}});
            before = savedBytes(studio.scene());

            studio.expectMessage("Save the changes to “Untitled”?", QMessageBox::Save);
            studio.expectFileDialog(folder.filePath("łąka"));
            studio.press(Qt::CTRL | Qt::Key_Q);
            QVERIFY(!studio.window().isVisible());
        }
        Studio studio(Graphics::Painter, Studio::Settings::Kept);
        studio.window().start({});
        QCOMPARE(studio.document().file().title(), "łąka.silt");
        QCOMPARE(studio.transport(), Transport::Paused);
        QCOMPARE(savedBytes(studio.scene()), before);
        QVERIFY(!studio.window().isWindowModified());
    }

    void cancellingThePromptKeepsTheWork()
    {
        Studio studio;
        studio.drag({{100, 100}});
        studio.expectMessage("Save the changes", QMessageBox::Cancel);
        QVERIFY(!studio.window().close());
        studio.expectMessage("Save the changes", QMessageBox::Cancel);
        studio.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(countOf(*studio.world(), "sand"), 61);
        studio.expectMessage("Save the changes", QMessageBox::Discard);
        QVERIFY(studio.window().close());
    }

    void recentFilesReopen()
    {
        Studio studio;
        studio.open(designOf({30, 30}, {{}}));
        studio.expectFileDialog(studio.path("R&D.silt"));
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        auto &menu = studio.find<QMenu>("recentFiles");
        Q_EMIT qobject_cast<QMenu *>(menu.parent())->aboutToShow();
        QCOMPARE(menu.actions().first()->text(), studio.path("R&&D.silt"));
        menu.actions().at(1)->trigger();
        QCOMPARE(studio.document().file().title(), "scene.silt");
    }

    void badFileLeavesTheOpenSceneUntouched()
    {
        Studio studio;
        studio.drag({{100, 100}});
        writeFile(studio.path("bad.silt"), savedBytes(studio.scene()).left(500));
        studio.expectFileDialog(studio.path("bad.silt"));
        studio.expectMessage("bad.silt: the archive is damaged or cut short");
        studio.press(Qt::CTRL | Qt::Key_O);
        writeFile(studio.path("bad.png"), "words");
        studio.expectFileDialog(studio.path("bad.png"));
        studio.expectMessage("bad.png: it is not a picture");
        studio.press(Qt::CTRL | Qt::Key_I);
        QCOMPARE(countOf(*studio.world(), "sand"), 61);
        QVERIFY(studio.window().isWindowModified());
    }

    void failedSaveKeepsTheModifiedMark()
    {
        Studio studio;
        studio.open(designOf({30, 30}, {{}}));
        studio.drag({{10, 10}});
        QVERIFY(QDir(studio.path("")).removeRecursively());
        studio.expectMessage("Save the changes", QMessageBox::Save);
        studio.expectMessage("scene.silt: the folder to put it in does not exist");
        QVERIFY(!studio.window().close());
        QVERIFY(studio.window().isWindowModified());
    }

    void importedPhotoBurns()
    {
        Studio studio;
        writePhoto(studio.path("photo.png"));
        studio.expectDialog([&](QDialog &dialog) {
            const auto previewed = [&] {
                const QImage shown = studio.find<QWidget>("preview", &dialog).grab().toImage();
                return shown.pixel(shown.rect().center());
            };
            // The preview is lit as the scene will be, and the fire above tints it a little.
            const auto hasOwnColour = [&] {
                const QColor colour(previewed());
                return std::abs(colour.hue() - 30) <= 3 && std::abs(colour.saturation() - 170) < 8;
            };
            QTRY_VERIFY(hasOwnColour());
            const QRgb own = previewed();
            studio.find<QCheckBox>("keepColours", &dialog).click();
            QTest::keyClicks(&studio.find<QComboBox>("preset", &dialog), "B");
            QTRY_VERIFY(previewed() != own);
            studio.find<QSpinBox>("width", &dialog).setValue(40);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        studio.window().start(studio.path("photo.png"));
        QCOMPARE(studio.document().design().setup->size(), (Size{70, 33}));
        QCOMPARE(countOf(*studio.world(), "fire"), 40);
        QCOMPARE(countOf(*studio.world(), "wood"), 40 * 25);
        QVERIFY(studio.window().isWindowModified());
        studio.find<QComboBox>("speed").setCurrentText("Unlimited");
        studio.press(Qt::Key_Space);
        QTRY_VERIFY(countOf(*studio.world(), "wood") < 100);
    }

    void droppedPictureBecomesALayer()
    {
        Studio studio;
        studio.open(designOf({200, 100}, {{}}));
        writePhoto(studio.path("photo.png"));
        studio.expectDialog([&](QDialog &dialog) {
            studio.find<QComboBox>("target", &dialog).setCurrentIndex(1);
            auto &list = studio.find<QListWidget>("materials", &dialog);
            for (int row = 0; row < list.count(); ++row)
                list.item(row)->setCheckState(Qt::Unchecked);
            QVERIFY(!acceptButton(dialog).isEnabled());
            list.findItems("Stone", Qt::MatchExactly).first()->setCheckState(Qt::Checked);
            acceptButton(dialog).click();
        });
        drop(studio.window(), studio.path("photo.png"));
        QTRY_COMPARE(studio.document().draft().layer().name, "photo");
        QCOMPARE(countOf(*studio.world(), "stone"), 80 * 60);
        QCOMPARE(unlitCellsOf(CellSnapshot::of(*studio.world())).pixel(100, 99), qRgb(120, 80, 40));
        QCOMPARE(studio.document().design().scenery.tints, Scenery::Tints::Exact);
        studio.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(studio.document().design().layers.size(), 1U);
    }

    void exportByKeyImportsBackExactly()
    {
        Studio studio;
        Random random(Seed{5});
        Design design = designOf({90, 70}, {jumble({90, 70}, random)});
        WorldSetup world = CellSetup::of(*design.setup).world();
        world.materials = withNew(*world.materials, "Own");
        design.setup = std::make_shared<CellSetup>(world);
        design.layers[0].content = design.setup->edited(
            design.layers[0].content,
            *editOf({Region(Box{{5, 5}, {9, 9}}).spans(), world.materials->ids().back()}));
        studio.open(design);
        const SnapshotPointer before = studio.world();
        studio.expectFileDialog(studio.path("looks"));
        studio.trigger("export.looks");
        QCOMPARE(QImage(studio.path("looks.png")),
                 pictureOf(studio.document().design(), CellSnapshot::of(*before)));

        studio.expectFileDialog(studio.path("level.png"));
        studio.trigger("export.key");
        studio.expectFileDialog(studio.path("level.png"));
        studio.expectDialog([](QDialog &dialog) { acceptButton(dialog).click(); });
        studio.press(Qt::CTRL | Qt::Key_I);
        QCOMPARE(studio.document().file().title(), "level");
        QCOMPARE(studio.world()->hash(), before->hash());
    }

    void longJobShowsProgressAndCanBeCancelled()
    {
        Studio studio;
        QTimer user;
        user.callOnTimeout([] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget());
                dialog && dialog->value() == 500)
                QTest::mouseClick(dialog->findChild<QPushButton *>(), Qt::LeftButton);
        });
        user.start(10);
        QVERIFY(!runJob(&studio.window(), {}, [](const Progress &progress) {
            for (int round = 0; round < 3000; ++round) {
                progress.report(0.5);
                QTest::qSleep(10);
            }
        }));
    }
};

SILT_TEST_SUITE(FilesTest)
#include "tst_files.moc"
