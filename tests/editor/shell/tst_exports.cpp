#include "core/cells/formats/key_file.h"
#include "core/cells/formats/pictures.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/publish/pack_file.h"
#include "tests/studio/studio.h"
#include "tests/support/pages.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QLineEdit>

using namespace silt;
using namespace silt::test;

namespace {

Design fallingSand()
{
    return designOf({30, 30}, {{block({10, 0, 5, 4}, "sand")}});
}

void expectSuggestion(Studio &studio, const QString &name)
{
    studio.expectDialog([name](QDialog &dialog) {
        const QStringList chosen = dynamic_cast<QFileDialog &>(dialog).selectedFiles();
        dialog.reject();
        QCOMPARE(QFileInfo(chosen.value(0)).fileName(), name);
    });
}

} // namespace

class ExportsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void inARunTheDesignIsExportedUnlessTheRunIsChosen()
    {
        Studio studio;
        studio.open(fallingSand());
        const SnapshotPointer design = studio.world();
        studio.document().run().seek(20);
        QTRY_COMPARE(studio.document().world()->tick(), 20);
        QString said;
        connect(&studio.document(), &Document::announced,
                [&](const QString &text) { said = text; });

        studio.expectDialog(&QDialog::accept);
        studio.expectFileDialog(studio.path("a.png"));
        studio.trigger("export.looks");
        QCOMPARE(QImage(studio.path("a.png")),
                 pictureOf(studio.document().design(), CellSnapshot::of(*design)));
        QVERIFY2(said.startsWith("Exported the design"), qPrintable(said));

        studio.expectDialog([&](QDialog &dialog) {
            QTest::keyClick(&studio.find<QComboBox>("subject", &dialog), Qt::Key_Down);
            dialog.accept();
        });
        studio.expectFileDialog(studio.path("a.png"));
        studio.trigger("export.looks");
        QCOMPARE(QImage(studio.path("a.png")),
                 pictureOf(studio.document().design(), CellSnapshot::of(*studio.world())));
        QVERIFY2(said.startsWith("Exported tick 20"), qPrintable(said));
    }

    void aWebPageTakesTheDesignAndTheLevelsThatAreAdded()
    {
        Studio studio;
        saveScene({designOf({20, 20}, {{block({0, 0, 4, 4}, "oil")}})}, studio.path("second.silt"));
        studio.open(fallingSand());
        studio.document().run().seek(20);
        QTRY_COMPARE(studio.document().world()->tick(), 20);
        studio.expectDialog([&](QDialog &dialog) {
            QTest::keyClicks(&studio.find<QLineEdit>("page.title", &dialog), "Two\r");
            QTest::keyClick(&studio.find<QComboBox>("page.palette", &dialog), Qt::Key_Down);
            // The studio deals with one dialog at a time, and this one opens within another.
            QTimer::singleShot(0, &dialog, [&] {
                QLineEdit &name = studio.find<QLineEdit>("fileNameEdit", &dialog);
                name.setText(studio.path("second.silt"));
                QTest::keyClick(&name, Qt::Key_Return);
            });
            studio.find<QAction>("page.add", &dialog).trigger();
            dialog.accept();
        });
        studio.expectFileDialog(studio.path("game.html"));
        studio.trigger("export.page");
        const QJsonObject game = gameIn(studio.path("game.html"));
        QCOMPARE(game["title"].toString(), "Two");
        QCOMPARE(game["palette"].toArray(), QJsonArray({"sand", "oil"}));
        QCOMPARE(game["levels"][1]["name"].toString(), "second");

        studio.expectFileDialog(studio.path("a.siltpack"));
        studio.trigger("export.pack");
        QCOMPARE(readFile(studio.path("a.siltpack")), packFileOf(studio.document().design()));
        QCOMPARE(game["levels"][0]["pack"].toString(),
                 readFile(studio.path("a.siltpack")).toBase64());
    }

    void anImportedFileIsNeitherSuggestedNorReplaced()
    {
        Studio studio;
        studio.open(fallingSand());
        studio.expectFileDialog(studio.path("cave.csv"));
        studio.trigger("export.grid");
        expectSuggestion(studio, "cave.csv");
        studio.trigger("export.grid");
        const QByteArray original = readFile(studio.path("cave.csv"));

        studio.answerAnyDialog(&QDialog::accept);
        studio.expectFileDialog(studio.path("cave.csv"));
        studio.press(Qt::CTRL | Qt::Key_I);
        studio.answerAnyDialog({});
        QCOMPARE(studio.document().file().title(), "cave");
        studio.drag({{15, 20}});
        expectSuggestion(studio, "cave-2.csv");
        studio.trigger("export.grid");
        studio.expectFileDialog(studio.path("cave.csv"));
        studio.expectMessage("could not be exported");
        studio.trigger("export.grid");
        QCOMPARE(readFile(studio.path("cave.csv")), original);
    }

    void aCopyLeavesTheOriginalsExportAlone()
    {
        Studio studio;
        studio.open(fallingSand());
        studio.expectFileDialog(studio.path("grid.csv"));
        studio.trigger("export.grid");
        studio.trigger("export.repeat");
        studio.press(QKeySequence::Save);
        const QByteArray original = readFile(studio.path("grid.csv"));

        studio.drag({{15, 20}});
        studio.expectFileDialog(studio.path("copy.silt"));
        studio.trigger("file.saveAs");
        studio.drag({{5, 20}});
        studio.press(QKeySequence::Save);
        QCOMPARE(readFile(studio.path("grid.csv")), original);
        QCOMPARE(loadScene(studio.path("copy.silt"), allKinds()).design.exports.size(), 0U);
        QCOMPARE(loadScene(studio.path("scene.silt"), allKinds()).design.exports.size(), 1U);
    }

    void aRepeatedExportAddsToItsKeyAndKeepsTheComments()
    {
        Studio studio;
        studio.open(fallingSand());
        const QString keyPath = studio.path("level.key.json");
        writeFile(keyPath, json("{\n  '#ffff00': 'sand' // as the game has it\n}\n"));
        studio.expectFileDialog(studio.path("level.png"));
        studio.trigger("export.key");
        studio.trigger("export.repeat");
        studio.choose("water");
        studio.drag({{15, 20}});
        studio.press(QKeySequence::Save);

        QVERIFY(
            readFile(keyPath).startsWith(json("{\n  '#ffff00': 'sand', // as the game has it\n")));
        const Rgb drawn = Rgb::unpack(QImage(studio.path("level.png")).pixel(15, 20));
        QCOMPARE(KeyFile(keyPath).keyFor(*worldOf({}).materials).materialOf(drawn),
                 material("water"));
    }
};

SILT_TEST_SUITE(ExportsTest)
#include "tst_exports.moc"
