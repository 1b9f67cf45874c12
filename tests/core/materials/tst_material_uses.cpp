#include "core/cells/design/material_library.h"
#include "tests/core/materials/uses.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

class MaterialUsesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachDoesWhatItSays_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("description");
        QVERIFY(builtInEntries().size() >= 200);
        for (const LibraryEntry &each : builtInEntries())
            QTest::newRow(qPrintable(each.id))
                << each.id << QString::fromStdString(each.description);
    }

    void eachDoesWhatItSays()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, description);
        const uses::Uses all =
            uses::joined({uses::common(), uses::metalsAndMinerals(), uses::fuelsAndChemicals(),
                          uses::foodsAndPlants(), uses::devices(), uses::raysAndExotics()});
        QVERIFY(!description.isEmpty());
        QVERIFY2(all.contains(id.toStdString()), "it needs an experiment");
        Lab lab;
        QVERIFY2(all.at(id.toStdString())(lab), qPrintable(description));
    }

    void noTwoDifferInLooksAlone()
    {
        const MaterialsPointer table = wholeLibrary();
        std::vector<std::pair<Material, std::vector<MaterialId>>> seen;
        for (const MaterialId id : table->ids()) {
            Material plain = (*table)[id];
            plain.id = plain.name = plain.category = plain.description = {};
            plain.colours = {};
            plain.texture = {};
            plain.opacity = plain.glow = 0;
            std::vector<MaterialId> partners = table->ids();
            std::erase_if(partners, [&](MaterialId other) {
                return !table->reacts(id, other) && !table->reacts(other, id);
            });
            QVERIFY2(std::ranges::count(seen, std::pair(plain, partners)) == 0,
                     (*table)[id].id.c_str());
            seen.emplace_back(plain, partners);
        }
    }
};

SILT_TEST_SUITE(MaterialUsesTest)
#include "tst_material_uses.moc"
