#include "editor/shell/help/manual_page.h"
#include "editor/shell/preferences/settings.h"
#include "editor/shell/start/gallery.h"
#include "editor/widgets/actions.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTextBlock>

using namespace silt;
using namespace silt::test;

namespace {

/// The links and pictures of a page, and the anchors that it has.
struct Joints
{
    QList<QUrl> links;
    QStringList anchors{QString()};
};

Joints jointsOf(const QString &name)
{
    ManualPage page;
    page.setSource(ManualPage::urlOf(name));
    Joints joints;
    for (const QTextFormat &format : page.document()->allFormats()) {
        const QTextCharFormat text = format.toCharFormat();
        joints.anchors += text.anchorNames();
        for (const QString &target : {text.anchorHref(), format.toImageFormat().name()}) {
            if (!target.isEmpty() && !target.startsWith("http"))
                joints.links.append(page.source().resolved(target));
        }
    }
    return joints;
}

} // namespace

class WelcomeTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDoubleClickOnAnExamplePlaysItAndPaintsNothing()
    {
        Studio studio;
        studio.window().start({});
        auto &gallery = studio.find<Gallery>("gallery");
        QCoreApplication::processEvents();
        const QListWidgetItem *volcano = gallery.findItems("Volcano", Qt::MatchExactly).first();
        gallery.scrollToItem(volcano, QAbstractItemView::PositionAtTop);
        const QPoint card =
            gallery.viewport()->mapTo(&studio.window(), gallery.visualItemRect(volcano).center());
        QVERIFY(studio.canvas().rect().contains(studio.canvas().mapFrom(&studio.window(), card)));
        QTest::mouseDClick(studio.window().windowHandle(), Qt::LeftButton, {}, card);
        QVERIFY(!gallery.isVisible());
        QCOMPARE(studio.document().file().title(), "Volcano");
        QCOMPARE(studio.transport(), Transport::Playing);
        QVERIFY(!studio.document().isModified());
    }

    void anExampleThatIsALevelOpensInPlayMode()
    {
        const std::vector<Example> examples = allExamples();
        const auto level = std::ranges::find_if(examples, &Example::isLevel);
        QVERIFY(level != examples.end());
        Studio studio;
        studio.window().start({});
        studio.trigger("example." + level->id);
        QTRY_VERIFY(studio.find<QWidget>("playScreen").hasFocus());
        studio.press(Qt::Key_Escape);
        QTRY_VERIFY(studio.canvas().hasFocus());
        QCOMPARE(studio.document().file().title(), level->name);
        QCOMPARE(studio.transport(), Transport::Stopped);
    }

    void theExampleProjectOpensAsACopyThatCanBeSaved()
    {
        Studio studio;
        studio.window().start({});
        writeFile(studio.path("taken"), "mine");
        studio.expectFileDialog(studio.path("taken"));
        studio.expectMessage("exists already");
        studio.trigger("example.five-levels");
        studio.expectFileDialog(studio.path("game"));
        studio.trigger("example.five-levels");
        QCOMPARE(studio.document().file().path(), studio.path("game/flooded-mine"));
        QTRY_VERIFY(studio.find<QListWidget>("levelList").isVisible());
        QCOMPARE(studio.find<QListWidget>("levelList").count(), 5);
        QVERIFY(QFileInfo::exists(studio.path("game/prefabs/Lantern.silt")));
        QCOMPARE(settings::recentFiles().first(), studio.path("game/five-levels.siltproject"));
        studio.trigger("layer.add");
        QVERIFY(studio.document().isModified());
        studio.trigger("file.save");
        QVERIFY(!studio.document().isModified());
    }

    void theStartPageKeepsKeysFromTheSceneBeneathIt()
    {
        Studio studio;
        studio.window().start({});
        studio.press(Qt::Key_Period);
        QCOMPARE(studio.transport(), Transport::Stopped);
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.canvas().hasFocus());
        studio.press(Qt::Key_Period);
        QCOMPARE(studio.transport(), Transport::Paused);
    }

    void aRecentFileOpensFromTheStartPage()
    {
        Studio studio;
        studio.open(designOf({40, 30}, {{}}));
        QVERIFY(!studio.find<QWidget>("startPage").isVisible());
        studio.trigger("file.close");
        studio.press(Qt::ALT | Qt::Key_Home);
        auto &recent = studio.find<QListWidget>("recentList");
        QCOMPARE(recent.count(), 1);
        QVERIFY(!studio.find<QLabel>("emptyNote", &recent).isVisible());
        studio.click(*recent.viewport(), recent.visualItemRect(recent.item(0)).center());
        QCOMPARE(studio.document().file().path(), studio.path("scene.silt"));
        QVERIFY(!recent.isVisible());
    }

    void theGalleryHasEveryExampleWithAPicture()
    {
        QStringList ids;
        for (const Example &example : allExamples()) {
            if (!example.isProject)
                ids.append(example.id);
            QVERIFY2(!QImage(example.picturePath()).isNull(), qPrintable(example.id));
        }
        ids.sort();
        QStringList folders;
        for (const QFileInfo &folder : exampleFolders())
            folders.append(folder.fileName());
        QCOMPARE(ids, folders);
    }

    void everyLinkOfTheManualLeadsSomewhere()
    {
        QMap<QString, Joints> pages;
        for (const QString &name : QDir(":/manual").entryList({"*.md"}))
            pages[name] = jointsOf(name);
        for (const auto &[name, joints] : pages.asKeyValueRange()) {
            QVERIFY2(name == "README.md"
                         || pages["README.md"].links.contains(ManualPage::urlOf(name)),
                     qPrintable(name));
            for (const QUrl &link : joints.links)
                QVERIFY2(QFile::exists(':' + link.path())
                             && pages.value(link.fileName()).anchors.contains(link.fragment()),
                         qPrintable(name + ": " + link.toString()));
        }
    }

    void theManualIsSearched()
    {
        Studio studio;
        studio.press(Qt::Key_F1);
        const auto &page = studio.find<ManualPage>("manualPage");
        QVERIFY(page.toPlainText().startsWith("The Silt manual"));
        QTest::keyClicks(&studio.find<QLineEdit>("manualSearch"), "libimagequant");
        QCOMPARE(page.source().fileName(), "licences.md");
        QCOMPARE(page.textCursor().selectedText(), "libimagequant");
        studio.trigger("manual.back");
        QVERIFY(page.source().fileName() != "licences.md");
        QVERIFY(page.toHtml().contains("<a name="));
    }

    void theSheetShowsKeysAsTheyAreBound()
    {
        QSettings().setValue("keys/file.save", "Ctrl+F12");
        Studio studio(Graphics::Painter, Studio::Settings::Kept);
        studio.expectDialog([](QDialog &dialog) {
            QVERIFY(dialog.findChild<QTextBrowser *>()
                        ->toPlainText()
                        .remove(QChar(0x200b))
                        .contains("Save\nCtrl+F12"));
            dialog.reject();
        });
        studio.press(Qt::CTRL | Qt::Key_Slash);
    }

    void theAboutBoxHasTheLicences()
    {
        Studio studio;
        studio.expectDialog([](QDialog &dialog) {
            QString texts = dialog.findChild<ManualPage *>()->toPlainText();
            for (const QPlainTextEdit *licence : dialog.findChildren<QPlainTextEdit *>())
                texts += licence->toPlainText();
            for (const char *words :
                 {"QCustomPlot", "GNU GENERAL PUBLIC LICENSE", "Bootstrap Authors",
                  "G-Truc Creation", "Niels Lohmann", "Google LLC", "powder-toy.json"})
                QVERIFY2(texts.contains(words), words);
            dialog.reject();
        });
        studio.trigger("help.about");
    }

    void aCommandIsFoundByTheWordsOfItsMenu()
    {
        Studio studio;
        studio.expectDialog([&](QDialog &dialog) {
            auto &search = studio.find<QLineEdit>("commandSearch", &dialog);
            QTest::keyClicks(&search, "no such thing\r");
            QVERIFY(dialog.isVisible());
            search.setText("add goal");
            QTest::keyClick(&search, Qt::Key_Return);
        });
        studio.press(Qt::CTRL | Qt::Key_K);
        QCOMPARE(studio.document().design().study->goals.size(), 1U);
    }

    void aFormOpensOnItsFirstRow()
    {
        Studio studio;
        studio.expectDialog([](QDialog &dialog) {
            const QWidget *first = dialog.nextInFocusChain();
            while ((first->focusPolicy() & Qt::TabFocus) == 0)
                first = first->nextInFocusChain();
            QCOMPARE(first->accessibleName(), "Start from");
            dialog.reject();
        });
        studio.trigger("file.new.terrain");
    }

    void enterInTheKeysDialogRestoresNothing()
    {
        QSettings().setValue("keys/file.save", "Ctrl+F12");
        Studio studio(Graphics::Painter, Studio::Settings::Kept);
        studio.expectDialog([&](QDialog &dialog) {
            QTest::keyClicks(&studio.find<QLineEdit>("keySearch", &dialog), "save\r");
            dialog.reject();
        });
        studio.trigger("edit.keys");
        QCOMPARE(QSettings().value("keys/file.save"), "Ctrl+F12");
    }

    void openListsPicturesToo()
    {
        Studio studio;
        studio.expectDialog([](QDialog &dialog) {
            const QString filter = qobject_cast<QFileDialog *>(&dialog)->nameFilters().value(0);
            QVERIFY2(filter.contains("*.silt") && filter.contains("*.png"), qPrintable(filter));
            dialog.reject();
        });
        studio.trigger("file.open");
    }

    void savingDoesNotStartInAFolderThatCannotBeWritten()
    {
        Studio studio;
        QSettings().setValue("files/folder", studio.path("gone"));
        studio.expectDialog([](QDialog &dialog) {
            QCOMPARE(qobject_cast<QFileDialog *>(&dialog)->directory(), QDir::home());
            dialog.reject();
        });
        studio.trigger("file.saveAs");
    }

    void theMaterialEditorGivesItsRoomBackToTheCanvas()
    {
        Studio studio;
        studio.window().resize(1600, 900);
        QTRY_VERIFY(studio.canvas().width() > 900);
        const int width = studio.canvas().width();
        studio.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(studio.canvas().width() < width - 200);
        studio.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(studio.canvas().width() >= width);
    }

    void aChineseCommandLosesTheLetterOfItsShortcut()
    {
        QCOMPARE(plainTextOf("球体(&S)…"), "球体");
        QCOMPARE(labelOf(QAction("打开(&O)…")), "打开…");
        QCOMPARE(labelOf(QAction("&Width (X)")), "Width (X)");
    }

    void theLanguageIsKeptForTheNextStart()
    {
        Studio studio;
        QCOMPARE(settings::language(), std::nullopt);
        studio.expectMessage("next start");
        studio.trigger("language.zh_CN");
        QCOMPARE(settings::language(), QLocale("zh_CN"));
    }
};

SILT_TEST_SUITE(WelcomeTest)
#include "tst_welcome.moc"
