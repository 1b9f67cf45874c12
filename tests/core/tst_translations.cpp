#include "core/io/files.h"
#include "core/io/translation.h"
#include "core/kinds/kinds.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace silt;

namespace {

struct Message
{
    QString source;
    QStringList forms;
    bool isFinished = true;
};

std::vector<Message> messagesIn(const QString &path)
{
    std::vector<Message> messages;
    QXmlStreamReader xml(readFile(path));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const bool isTranslation = xml.name() == u"translation";
        if (xml.name() == u"message")
            messages.emplace_back().forms =
                QStringList(xml.attributes().hasAttribute("numerus") ? 0 : 1);
        else if (xml.name() == u"source")
            messages.back().source = xml.readElementText();
        else if (xml.name() == u"numerusform")
            messages.back().forms.append(xml.readElementText());
        if (isTranslation)
            messages.back().isFinished = !xml.attributes().hasAttribute("type");
        if (isTranslation && !messages.back().forms.isEmpty())
            messages.back().forms = {xml.readElementText()};
    }
    return messages;
}

/// What a translation has to keep: places for values, and the patterns of a file dialog.
QStringList fixedPartsOf(const QString &text)
{
    static const QRegularExpression part(R"(%L?[1-9]|\*\.\w+|--[a-z]+)");
    QStringList parts;
    for (const QRegularExpressionMatch &match : part.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    parts.removeDuplicates();
    return parts;
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

    /// Brings copies of some languages' files in line with the source.
    void update(const QStringList &languages, const QStringList &options)
    {
        QStringList command = QString(readFile(SILT_LUPDATE_COMMAND)).split(';') + options << "-ts";
        for (const QString &language : languages) {
            command.append(m_folder.filePath(language + ".ts"));
            QVERIFY(QFile::copy(SILT_SOURCE_DIR "/translations/silt_" + language + ".ts",
                                command.last()));
        }
        QCOMPARE(QProcess::execute(command.first(), command.mid(1)), 0);
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        update({"de", "es", "zh_CN"}, {});
        update({"en"}, {"-pluralonly"});
    }

    void noStringIsUnfinished_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"de", "en", "es", "zh_CN"})
            QTest::newRow(language) << language;
    }

    void noStringIsUnfinished()
    {
        QFETCH(const QString, language);
        const std::vector<Message> messages = messagesIn(m_folder.filePath(language + ".ts"));
        QVERIFY(!messages.empty());
        for (const auto &[source, forms, isFinished] : messages) {
            QVERIFY2(isFinished && !forms.isEmpty(), qUtf8Printable(source));
            // Only the singular may spell its count out.
            QCOMPARE(forms.last().contains("%n"), source.contains("%n"));
            for (const QString &form : forms)
                QVERIFY2(!form.isEmpty() && fixedPartsOf(form) == fixedPartsOf(source),
                         qUtf8Printable(source));
        }
    }

    void everyTextOfEveryMaterialIsTranslated()
    {
        installTranslations(QLocale("zh_CN"));
        for (const Kind *kind : allKinds()) {
            const QJsonArray materials =
                QJsonDocument::fromJson(
                    kind->reporter.describeMaterials(*kind->defaultSetup()).toText())
                    .array();
            QVERIFY(materials.size() > 1);
            for (const QJsonValue material : materials) {
                for (const char *key : {"name", "category", "description"}) {
                    const QString text = material[key].toString();
                    QVERIFY2(text.isEmpty() || materialText(text.toStdString()) != text,
                             qPrintable(text));
                }
            }
        }
    }
};

SILT_TEST_SUITE(TranslationsTest)
#include "tst_translations.moc"
