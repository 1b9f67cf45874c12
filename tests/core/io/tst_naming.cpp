#include "core/io/naming.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace silt;

class NamingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void anIdResemblesItsName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("id");
        QTest::newRow("accents") << "Süße Säure" << "susse-saure";
        QTest::newRow("an accent first") << "Öl 2" << "ol-2";
        QTest::newRow("a digit first") << "3 little pigs!" << "little-pigs";
        QTest::newRow("no Latin letters") << "沙" << "material";
        QTest::newRow("taken") << "Sand" << "sand-3";
    }

    void anIdResemblesItsName()
    {
        QFETCH(const QString, name);
        QTEST(unusedId(name, "material",
                       [](const QString &id) { return id == "sand" || id == "sand-2"; }),
              "id");
    }
};

SILT_TEST_SUITE(NamingTest)
#include "tst_naming.moc"
