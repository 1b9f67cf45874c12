#include "core/base/maths.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtMath>

class MathsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void agreesWithTheStandardLibrary()
    {
        for (int step = 1; step < 720; ++step) {
            const double degrees = step * 0.5 - 180.1;
            const double value = std::exp(step / 20.0 - 18.01);
            QCOMPARE(silt::sine(degrees) + 2, std::sin(qDegreesToRadians(degrees)) + 2);
            QCOMPARE(silt::arcTangent(silt::sine(degrees), silt::cosine(degrees)), degrees);
            QCOMPARE(silt::logarithm(value), std::log(value));
            QCOMPARE(silt::power(value, -0.22), std::pow(value, -0.22));
        }
    }
};

SILT_TEST_SUITE(MathsTest)
#include "tst_maths.moc"
