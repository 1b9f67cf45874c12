#include "core/io/files.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

using namespace silt;
using namespace silt::test;

namespace {

QStringList savedScenes(const Studio &studio, const QStringList &names)
{
    QStringList paths;
    for (const QString &name : names)
        saveScene({designOf({9, 9}, {{}})}, paths.emplace_back(studio.path(name)));
    return paths;
}

QStringList openTitlesOf(Studio &studio)
{
    QStringList titles;
    for (const auto &document : studio.window().workspace().documents())
        titles.append(document->file().title());
    return titles;
}

} // namespace

class SeveralFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theDialogOpensAllThatAreChosen()
    {
        Studio studio;
        savedScenes(studio, {"a.silt", "b c.silt"});
        studio.expectDialog([&](QDialog &dialog) {
            dynamic_cast<QFileDialog &>(dialog).setDirectory(studio.path(""));
            studio.find<QLineEdit>("fileNameEdit", &dialog).setText("\"a.silt\" \"b c.silt\"");
            dialog.accept();
        });
        studio.trigger("file.open");
        QCOMPARE(openTitlesOf(studio), QStringList({"a.silt", "b c.silt"}));
    }

    void aBrokenFileInADropDoesNotStopTheRest()
    {
        Studio studio;
        QList<QUrl> urls;
        for (const QString &path : savedScenes(studio, {"a.silt", "b.silt", "c.silt"}))
            urls.append(QUrl::fromLocalFile(path));
        writeFile(studio.path("b.silt"), "nonsense");
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&studio.window(), &enter);
        QVERIFY(enter.isAccepted());
        studio.expectMessage("could not be opened");
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&studio.window(), &drop);
        QTRY_COMPARE(openTitlesOf(studio), QStringList({"a.silt", "c.silt"}));
    }

    void aLongListCanBeStopped()
    {
        Studio studio;
        const QStringList paths =
            savedScenes(studio, {"a.silt", "b.silt", "c.silt", "d.silt", "e.silt"});
        writeFile(paths[1], "nonsense");
        studio.expectMessage("could not be opened");
        studio.expectMessage("other 3 files", QMessageBox::No);
        studio.window().startWith(paths);
        QCOMPARE(openTitlesOf(studio), QStringList{"a.silt"});
    }
};

SILT_TEST_SUITE(SeveralFilesTest)
#include "tst_several_files.moc"
