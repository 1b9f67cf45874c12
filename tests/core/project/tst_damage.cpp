#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/record/frame_encoder.h"
#include "core/run/timeline.h"
#include "tests/support/parsers.h"
#include "tests/support/samples.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

using namespace silt;
using namespace silt::test;

namespace {

Scene played(Scene scene)
{
    Timeline timeline(scene);
    timeline.seek(20);
    scene.run = timeline.capture();
    return scene;
}

/// Whether it was read. Anything but an `Error` ends the test.
bool isAccepted(const Parser &parser, const QByteArray &bytes)
{
    try {
        parser.feed(bytes);
        return true;
    } catch (const Error &) {
        return false;
    }
}

} // namespace

class DamageTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void parsersReadTheirSeedsAndRefuseWhatIsCutOrSpoilt()
    {
        Random random(Seed{1});
        for (const Parser &parser : parsers()) {
            int refused = 0;
            for (const QByteArray &seed : parser.seeds().mid(0, 40)) {
                QVERIFY2(isAccepted(parser, seed),
                         qPrintable(parser.name + ": " + failureOf([&] { parser.feed(seed); })));
                for (int tries = 0; tries < 6; ++tries) {
                    QByteArray spoilt = seed;
                    spoilt[random.below(static_cast<int>(seed.size()))] =
                        static_cast<char>(random.below(256));
                    refused += isAccepted(parser, tries == 0 ? seed.left(seed.size() / 2) : spoilt)
                                   ? 0
                                   : 1;
                }
            }
            QVERIFY2(refused > 0, qPrintable(parser.name));
        }
    }

    void aDamagedStateLeavesTheDesign_data() { addKinds(); }
    void aDamagedStateLeavesTheDesign()
    {
        const QTemporaryDir folder;
        const Scene scene = sampleOfRow();
        const QDir data(folder.filePath("scene-data"));
        saveScene(scene, folder.path());
        const QStringList ofDesign = data.entryList();
        saveScene(played(scene), folder.path());
        for (const QString &name : data.entryList({"*.zst"})) {
            QByteArray bytes = readFile(data.filePath(name));
            bytes[bytes.size() - 6] = static_cast<char>(bytes[bytes.size() - 6] ^ 1);
            if (!ofDesign.contains(name))
                writeFile(data.filePath(name), bytes);
        }
        const Scene opened = loadScene(folder.path(), allKinds());
        QVERIFY(opened.damage.value(0).contains("it is damaged"));
        QCOMPARE(opened.world()->hash(), scene.world()->hash());
    }

    void aStateFromANewerSiltIsRefusedByVersion()
    {
        const QTemporaryDir folder;
        saveScene(played(sampleOf("cells")), folder.path());
        QByteArray text = readFile(folder.filePath("scene.json"));
        writeFile(folder.filePath("scene.json"),
                  text.replace(text.lastIndexOf("\"version\": 1"), 12, "\"version\": 7"));
        SILT_VERIFY_FAILS(loadScene(folder.path(), allKinds()),
                          "a newer Silt saved it in version 7");
    }

    void aSaveFollowsNoLinkOutOfItsFolder()
    {
        const QTemporaryDir folder;
        const QTemporaryDir elsewhere;
        const Scene scene{designOf({9, 9}, {{block({0, 0, 3, 3}, "sand")}})};
        saveScene(scene, folder.path());
        const QString picture =
            QDir(folder.filePath("scene-data")).entryInfoList({"*.png"}).at(0).filePath();
        QFile::remove(picture);
        QVERIFY(QFile::link(elsewhere.filePath("victim"), picture));
        SILT_VERIFY_FAILS(saveScene(scene, folder.path()), "leads out of the scene's folder");
        SILT_VERIFY_FAILS(loadScene(folder.path(), allKinds()), "outside the scene's folder");
        QVERIFY(QDir(elsewhere.path()).isEmpty());
    }

    void picturesOfEveryFormatOpenWholeOrNotAtAll()
    {
        QImage picture(64, 48, QImage::Format_RGB32);
        Random random(Seed{1});
        Box{{}, sizeOf(picture)}.forEach([&](Point pixel) {
            picture.setPixel(pixel.x, pixel.y, random.below(1 << 24) | 0xff000000);
        });
        const QTemporaryDir folder;
        FileWriter writer;
        const std::unique_ptr<FrameEncoder> gif =
            createGifEncoder(writer, folder.filePath("gif"), sizeOf(picture), 1);
        gif->add(picture);
        gif->finish();
        writer.commit();
        for (const char *format : {"png", "jpeg", "webp", "tiff", "bmp", "gif"}) {
            QVERIFY(QFile::exists(folder.filePath(format))
                    || picture.save(folder.filePath(format), format));
            const QByteArray file = readFile(folder.filePath(format));
            QCOMPARE(decodePicture(file).size(), picture.size());
            QCOMPARE(pictureSize(file), sizeOf(picture));
            QCOMPARE(decodePicture(file + "trailing bytes").size(), picture.size());
            for (const qsizetype length : {file.size() / 3, file.size() * 2 / 3, file.size() - 70})
                SILT_VERIFY_FAILS(decodePicture(file.left(length)), "cut short");
        }
    }

    void handWrittenJsonTakesAnyCaseAndNamesTheLine()
    {
        const JsonNode root =
            JsonNode::parse(json("{'Size': [1, {'a': 'x,:'},\n// c\n 3],\n\n'sise': 2}"));
        QCOMPARE(root["size"].items().size(), 3U);
        SILT_VERIFY_FAILS(root["size"].items()[2].toString(),
                          "Size[2]: expected text in quotes, but found 3 (line 3)");
        root["size"].ignore();
        SILT_VERIFY_FAILS(root.rejectUnknownKeys(), "“sise” means nothing here (line 5)");
    }
};

SILT_TEST_SUITE(DamageTest)
#include "tst_damage.moc"
