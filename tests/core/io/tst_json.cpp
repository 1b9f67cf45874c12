#include "core/io/json_append.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace silt;

class JsonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsWhatEditorsSave_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QString clean = test::json("{'name': 'łąka // \\'/*\\', ]', 'list': [1, 2]}");
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(clean);
        };
        QTest::addRow("clean") << clean.toUtf8();
        QTest::addRow("byte-order mark") << encoded(QStringConverter::Utf8);
        QTest::addRow("UTF-16 LE") << encoded(QStringConverter::Utf16LE);
        QTest::addRow("UTF-16 BE") << encoded(QStringConverter::Utf16BE);
        QTest::addRow("comments") << "// one\r\n/* \"two\" */" + clean.toUtf8() + "// three";
        QTest::addRow("trailing commas")
            << clean.toUtf8().replace("2]}", "2.0, /* more? */ ],\r\n}");
    }

    void readsWhatEditorsSave()
    {
        QFETCH(const QByteArray, text);
        const JsonNode root = JsonNode::parse(text);
        QCOMPARE(root["name"].toString(), "łąka // \"/*\", ]");
        QCOMPARE(root["list"].items(2, 2)[1].toInt(0, 9), 2);
    }

    void saysWhatIsWrongAndWhere()
    {
        SILT_VERIFY_FAILS(JsonNode::parse("/* a\nb */{\n\"a\" 1}"), "line 3");
        SILT_VERIFY_FAILS(JsonNode::parse(R"({"a": 1, "b": {"a": 1}, "a": 2})"),
                          "“a” appears twice");
        SILT_VERIFY_FAILS(JsonNode::parse(QByteArray(100'000, '[')), "64 levels");
        SILT_VERIFY_FAILS(JsonNode::parse("{\"a\": \"\xff\"}"), "not text in UTF-8");
        const JsonNode root = JsonNode::parse(R"({"a": [{"b": 1.5}], "c": 1})");
        SILT_VERIFY_FAILS(root["a"].items()[0]["b"].toInt(0, 9),
                          "a[0].b: expected a whole number from 0 to 9, but found 1.5");
        SILT_VERIFY_FAILS(root.rejectUnknownKeys(), "“c” means nothing");
    }

    void hugeObjectsAreRefused()
    {
        QByteArray text = "{";
        for (int key = 0; key <= 4096; ++key)
            text += '"' + QByteArray::number(key) + "\": 1,";
        SILT_VERIFY_FAILS(JsonNode::parse(text + '}'), "more than 4096 keys");
    }

    void writesInOrderAndExactly()
    {
        const Json json = Json::object({{"z", "a\"\n"}, {"a", Json::list({1, 0.1, 2.0})}});
        QCOMPARE(json.toText(), "{\n  \"z\": \"a\\\"\\n\",\n  \"a\": [1,0.1,2]\n}\n");
    }

    void appendingKeepsTheTextAsItWasWritten()
    {
        JsonAppender text(
            test::json("{\r\n  'a': 'List', /* }, */\r\n  'List': [1, // one\r\n  ],\r\n}"));
        text.addItem("list", 2);
        text.addItem("other", 3);
        text.addItem("other", 4);
        QCOMPARE(
            text.bytes(),
            test::json("{\r\n  'a': 'List', /* }, */\r\n  'List': [1, // one\r\n    2\r\n  ],\r\n"
                       "  'other': [3,\r\n    4]\r\n}"));
    }
};

SILT_TEST_SUITE(JsonTest)
#include "tst_json.moc"
