#include "core/kinds/kinds.h"
#include "core/scene/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace silt;

class TranslationsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void translatorsGetEveryTextOfEveryMaterialWhole()
    {
        const QByteArrayList lines = readFile(SILT_MATERIAL_TEXTS).split('\n');
        for (const Kind *kind : allKinds()) {
            const QJsonArray materials =
                QJsonDocument::fromJson(kind->describeMaterials(*kind->defaultSetup()).toText())
                    .array();
            QVERIFY(materials.size() > 1);
            for (const QJsonValue material : materials) {
                for (const char *key : {"name", "category", "description"}) {
                    const QByteArray line = R"(QT_TRANSLATE_NOOP("Materials", )"
                                            + ('"' + material[key].toString().toUtf8()) + "\")";
                    QVERIFY2(material[key].isUndefined() || lines.contains(line), line.constData());
                }
            }
        }
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "tst_translations.moc"
