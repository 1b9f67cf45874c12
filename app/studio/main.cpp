#include "core/io/files.h"
#include "core/io/translation.h"
#include "editor/shell/main_window.h"
#include "editor/shell/preferences/settings.h"
#include "editor/shell/preferences/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

int main(int argc, char **argv)
{
    using namespace silt;

    prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("silt");
    QApplication::setApplicationName("silt");
    QApplication::setApplicationVersion(SILT_VERSION);
    installTranslations(settings::language().value_or(QLocale()));
    setUpApplication(settings::theme());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("A level editor and simulation studio for sand, liquids and fire."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption noOpenGl(
        "no-opengl",
        Tr::tr("Draw without OpenGL. Scenes in 2D look the same, and those in 3D plainer."));
    parser.addOption(noOpenGl);
    parser.addPositionalArgument("FILE", Tr::tr("Scenes to open, or files to import."),
                                 "[FILE...]");
    constexpr int wrongUsage = 2;
    if (!parser.parse(QApplication::arguments()))
        parser.showHelp(wrongUsage);
    parser.process(application);
    QStringList files;
    std::ranges::transform(parser.positionalArguments(), std::back_inserter(files),
                           pathFromArgument);

    MainWindow window(parser.isSet(noOpenGl) ? Graphics::Painter : probeGraphics());
    window.show();
    QTimer::singleShot(0, &window, [&] { window.startWith(files); });
    return QApplication::exec();
}
