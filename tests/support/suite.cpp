#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTest>

namespace silt::test {
namespace {

QMap<QString, Suite::Factory> &suites()
{
    static QMap<QString, Suite::Factory> all;
    return all;
}

} // namespace

Suite::Suite(const char *sourceFile, Factory make)
{
    suites().insert(QFileInfo(sourceFile).baseName().remove("tst_"), make);
}

int runSuite(QStringList arguments)
{
    const Suite::Factory make = suites().value(arguments.value(1));
    if (!make) {
        qCritical("Name a suite: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace silt::test
