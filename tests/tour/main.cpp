// Saves a picture of the window, every dock and every dialog, for each kind of scene, to be judged
// by eye. The arguments are a folder, "dark" or "light", and a language such as "de".

#include "core/io/translation.h"
#include "editor/shell/commands/commands.h"
#include "editor/shell/preferences/theme.h"
#include "tests/studio/studio.h"

#include <QDockWidget>
#include <QMenuBar>

using namespace silt;
using namespace silt::test;

namespace {

void tour(const QString &example, const QDir &folder)
{
    Studio studio;
    const auto save = [&](QWidget &widget, const QString &name) {
        QTest::qWait(50);
        widget.grab().save(folder.filePath(example + '-' + name + ".png"));
    };
    studio.window().resize(1366, 700);
    studio.trigger("example." + example);
    QTest::qWait(2500);
    studio.document().run().pause();
    QTest::qWait(400);
    save(studio.window(), "window");

    QString command;
    studio.answerAnyDialog([&](QDialog &dialog) {
        if (!dialog.inherits("QFileDialog"))
            save(dialog, "dialog-" + command);
        dialog.reject();
    });
    for (const auto &[action, title] : commandsIn(*studio.window().menuBar())) {
        command = action->objectName();
        if (action->text().endsWith(u'…') || command.startsWith("help."))
            action->trigger();
    }
    save(studio.find<QWidget>("manual"), "manual");

    for (QDockWidget *dock : studio.window().findChildren<QDockWidget *>()) {
        const bool wasHidden = dock->isHidden();
        dock->show();
        dock->raise();
        save(*dock, "dock-" + dock->objectName());
        dock->setHidden(wasHidden);
    }
    studio.trigger("file.start");
    save(studio.window(), "start");
}

} // namespace

int main(int argc, char **argv)
{
    prepareGraphics();
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    prepareStudio(settings.path());
    const QStringList arguments = QCoreApplication::arguments();
    applyColours(arguments.value(2) == "light" ? Theme::Light : Theme::Dark);
    installTranslations(QLocale(arguments.value(3)));
    for (const char *example : {"hourglass", "tracks", "fire-and-water"})
        tour(example, arguments.value(1));
}
