#include "tests/studio/studio.h"
#include "tests/support/suite.h"

int main(int argc, char **argv)
{
    silt::prepareGraphics();
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    silt::test::prepareStudio(settings.path());
    return silt::test::runSuite(QApplication::arguments());
}
