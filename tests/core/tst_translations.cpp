#include "core/cells/design/material_library.h"
#include "core/scene/files.h"

#include <QTest>

using namespace silt;
using namespace silt::cells;

class TranslationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void translatorsGetEveryTextOfEveryMaterialWhole()
    {
        const QByteArrayList lines = readFile(SILT_MATERIAL_TEXTS).split('\n');
        const MaterialsPointer table = builtInMaterials();
        for (const Material &material : table->materials()) {
            for (const std::string &text :
                 {material.name, material.category, material.description}) {
                const QByteArray line = R"(QT_TRANSLATE_NOOP("Materials", )"
                                        + ('"' + QByteArray::fromStdString(text)) + "\")";
                QVERIFY2(lines.contains(line), line.constData());
            }
        }
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "tst_translations.moc"
