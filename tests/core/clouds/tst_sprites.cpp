#include "core/clouds/formats/cloud_kind.h"
#include "core/clouds/formats/sprites/animation.h"
#include "core/formats/palette.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "tests/support/room.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace silt;
using namespace silt::clouds;
using test::cloudScene;

namespace {

Animation animationOf(const Scene &scene, const SpriteSetup &sprite)
{
    Footage footage(CloudSnapshot::of(*scene.world()), sprite.timing, Style::Surface);
    return Animation::of(footage, sprite, {});
}

Scene flame(const QByteArray &colour = "#f2541b", const QByteArray &keys = {})
{
    return cloudScene(keys + "'walls': 'none', 'types': [{'id': 'fire', 'colour': '" + colour
                          + "'}]",
                      "{'type': 'emitter', 'of': 'fire', 'rate': 200, 'shape': 'sphere', "
                      "'diameter': 0.4, 'spread': 0.5}");
}

Scene ball(const QByteArray &type)
{
    return cloudScene("'gravity': 0, 'surface': {'outline': true}, 'types': [{'id': 'a', " + type
                          + "}]",
                      "{'type': 'cloud', 'of': 'a', 'count': 1, 'size': [0, 0, 0]}");
}

QRect drawnIn(const QImage &picture)
{
    QRect drawn;
    Box{{}, sizeOf(picture)}.forEach([&](Point at) {
        if (colourAt(picture, at))
            drawn |= QRect(at.x, at.y, 1, 1);
    });
    return drawn;
}

int countDifferences(const QImage &one, const QImage &other)
{
    int count = 0;
    Box{{}, sizeOf(one)}.forEach(
        [&](Point at) { count += colourAt(one, at) != colourAt(other, at) ? 1 : 0; });
    return count;
}

} // namespace

class SpritesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aSheetTooWideForAPngIsRefused()
    {
        SpriteSetup sprite;
        sprite.size = {4096, 1};
        sprite.timing.frames = 1000;
        sprite.directions = 2;
        SILT_VERIFY_FAILS(animationOf(flame(), sprite), "too large");
    }

    void theWholeEffectFillsTheFrame_data()
    {
        QTest::addColumn<bool>("isOrthographic");
        QTest::addColumn<int>("directions");
        QTest::newRow("in perspective") << false << 1;
        QTest::newRow("orthographic") << true << 1;
        QTest::newRow("from three sides") << false << 3;
    }

    void theWholeEffectFillsTheFrame()
    {
        QFETCH(const bool, isOrthographic);
        QFETCH(const int, directions);
        const Scene scene = cloudScene(
            "'walls': 'none', 'gravity': 0, 'types': [{'id': 'a', 'radius': 0.4}]",
            "{'type': 'cloud', 'of': 'a', 'count': 30, 'spread': 12, 'velocity': [3, 9, 0]}");
        QRect all;
        for (const QImage &picture :
             animationOf(scene, {{64, 48}, {6, 6}, {10, 20, isOrthographic}, directions}).pictures)
            all |= drawnIn(picture);
        QVERIFY(QRect(1, 1, 62, 46).contains(all));
        QVERIFY(all.width() >= 58 || all.height() >= 42);
    }

    void anOrthographicCameraShowsNearAndFarAlike()
    {
        const Scene scene =
            cloudScene("'gravity': 0, 'walls': 'none', 'types': [{'id': 'a', 'radius': 0.5}]",
                       "{'type': 'cloud', 'of': 'a', 'count': 1, 'size': [0, 0, 0], 'position': "
                       "[0, 0, -2], 'velocity': [0, 0, 4]}");
        SpriteSetup sprite{.timing = {2, 60}, .camera = {0, 0, true, SpriteFrame{{}, 4}}};
        for (const QImage &picture : animationOf(scene, sprite).pictures)
            QCOMPARE(drawnIn(picture), QRect(24, 24, 16, 16));
        sprite.camera.isOrthographic = false;
        const Animation deep = animationOf(scene, sprite);
        QVERIFY(drawnIn(deep.pictures[1]).width() > drawnIn(deep.pictures[0]).width() + 6);
    }

    void aLoopHasNoSeam_data()
    {
        QTest::addColumn<QByteArray>("life");
        QTest::newRow("of particles that vanish") << QByteArray("{'seconds': 0.8}");
        QTest::newRow("of particles that last") << QByteArray("null");
    }

    void aLoopHasNoSeam()
    {
        QFETCH(const QByteArray, life);
        const Scene scene = cloudScene(
            "'gravity': 0, 'walls': 'none', 'types': [{'id': 'a', 'look': 'unlit', 'radius': 0.15, "
            "'life': "
                + life + "}]",
            life == "null"
                ? "{'type': 'cloud', 'of': 'a', 'count': 27, 'size': [2, 2, 2], 'spread': 0.8}"
                : "{'type': 'emitter', 'of': 'a', 'rate': 40, 'size': [2, 0, 2], 'velocity': [0, "
                  "1, 0]}");
        const auto seamOf = [&](bool isLoop) {
            const std::vector<QImage> frames =
                animationOf(scene, {.timing = {30, 1, 60, isLoop}}).pictures;
            double steps = 0;
            for (std::size_t index = 1; index < frames.size(); ++index)
                steps += countDifferences(frames[index - 1], frames[index]);
            return countDifferences(frames.back(), frames.front()) / (steps / 29);
        };
        QVERIFY2(seamOf(true) < 1.6, qPrintable(QString::number(seamOf(true))));
        QVERIFY(seamOf(false) > 3);
    }

    void whatStandsStillDoesNotPulseInALoop()
    {
        const std::vector<QImage> frames =
            animationOf(ball("'radius': 0.5"), {.timing = {6, 4, 0, true}}).pictures;
        QVERIFY(!drawnIn(frames[0]).isEmpty() && std::ranges::count(frames, frames[0]) == 6);
    }

    void aBlueFlameIsBlueWithABrighterCore()
    {
        const std::vector<Rgb> colours =
            coloursIn(animationOf(flame("#2050ff"), {.timing = {1, 1, 60}}).pictures, 99);
        QVERIFY(std::ranges::all_of(
            colours, [](Rgb each) { return each.blue >= each.green && each.green >= each.red; }));
        QVERIFY(std::ranges::max(colours, {}, &Rgb::red).red > 200
                && std::ranges::min(colours, {}, &Rgb::red).red < 40);
    }

    void theOutlineLeavesSparksAndUnlitThingsAlone()
    {
        const SpriteSetup sprite{.timing = {1}, .camera = {.frame = SpriteFrame{{}, 3}}};
        const auto darkestOf = [&](const QByteArray &type) {
            return std::ranges::min(
                       coloursIn(animationOf(ball("'colour': '#ffe060', " + type), sprite).pictures,
                                 99))
                .red;
        };
        QVERIFY(darkestOf("'radius': 0.05") >= 140);
        QVERIFY(darkestOf("'radius': 0.5") < 80);
        QCOMPARE(darkestOf("'radius': 0.5, 'look': 'unlit'"), 255);
    }

    void opacityLeavesThatShareOfThePixels()
    {
        const auto pixelsAt = [](const QByteArray &opacity) {
            const QImage picture =
                animationOf(ball("'radius': 0.5, 'life': {'opacities': [{'at': 0, 'value': "
                                 + opacity + "}]}"),
                            {.timing = {1}})
                    .pictures[0];
            QImage blank = picture;
            blank.fill(0);
            return countDifferences(picture, blank);
        };
        QVERIFY(qAbs(4.0 * pixelsAt("0.25") / pixelsAt("1") - 1) < 0.05);
    }

    void palettesAreReadAsPeopleSaveThem()
    {
        const std::vector<Rgb> wanted{{255, 136, 0}, {0, 0, 16}};
        for (const char *text :
             {"ff8800\n000010\n", "\xef\xbb\xbf#FF8800\r\n#000010",
              "JASC-PAL\r\n0100\r\n2\r\n255 136 0\r\n0 0 16\r\n",
              "GIMP Palette\nName: Two\nColumns: 2\n#\n255 136   0\tOrange\n  0   0  16\tInk\n",
              ";paint.net Palette File\nFFff8800\nFF000010\n"})
            QVERIFY2(decodePalette(text) == wanted, text);
        SILT_VERIFY_FAILS(decodePalette("ff8800\n300 0 0\n"), "line 2");
        SILT_VERIFY_FAILS(decodePalette(""), "from 1 to 256");
    }

    void theSheetTheGifAndARecordingHaveTheSamePixels()
    {
        const Scene scene =
            flame("#f2541b",
                  "'sprite': {'width': 24, 'height': 40, 'frames': 4, 'from': 40, 'colours': 3}, ");
        write(scene, "a.png", {{"sprite", ""}});
        write(scene, "a.gif", {});
        const QImage sheet(path("a.png"));
        QCOMPARE(coloursIn(std::array{sheet}, 99).size(), 3U);
        QImageReader gif(path("a.gif"));
        QCOMPARE(gif.imageCount(), 4);
        for (int frame = 0; frame < 4; ++frame)
            QCOMPARE(countDifferences(gif.read().convertToFormat(QImage::Format_ARGB32),
                                      sheet.copy(frame % 2 * 24, frame / 2 * 40, 24, 40)),
                     0);

        const World world = test::roomOf(scene, 40);
        const QImage recorded =
            cloudKind().painter.createFrameRenderer(scene.design, *scene.world(), {48, 80}, {})(
                CloudSnapshot(world.setup(), world.state()));
        Box{{}, {48, 80}}.forEach([&](Point at) {
            QVERIFY(Rgb::unpack(recorded.pixel(at.x, at.y))
                    == colourAt(sheet, {at.x / 2, at.y / 2}).value_or(Appearance().background));
        });
    }

    void aPaletteFileGivesAllTheColours()
    {
        writeOutput(path("two.hex"), "aa0000\nffffff\n");
        write(flame(), "two.png", {{"colours", path("two.hex")}, {"from", "40"}, {"frames", "2"}});
        std::vector<Rgb> colours = coloursIn(std::array{QImage(path("two.png"))}, 99);
        std::ranges::sort(colours);
        QVERIFY(colours == (std::vector<Rgb>{{170, 0, 0}, {255, 255, 255}}));
        SILT_VERIFY_FAILS(write(flame(), "two.obj", {{"loop", ""}}), "--loop");
    }

    void directionsNormalsAndAnAtlasGoTogether()
    {
        write(ball("'radius': 0.5"), "b.png",
              {{"frames", "3"},
               {"every", "6"},
               {"directions", "4"},
               {"normals", ""},
               {"atlas", ""},
               {"size", "32x32"}});
        const QImage normals(path("b-normals.png"));
        QCOMPARE(normals.size(), QSize(96, 128));
        QVERIFY(qRed(normals.pixel(28, 16)) > 200 && qGreen(normals.pixel(16, 3)) > 200
                && qBlue(normals.pixel(16, 16)) > 250);
        const QJsonDocument atlas = QJsonDocument::fromJson(readFile(path("b.json")));
        QCOMPARE(atlas["frames"].toArray().size(), 12);
        QCOMPARE(atlas["frames"][5]["frame"].toObject(),
                 (QJsonObject{{"x", 64}, {"y", 32}, {"w", 32}, {"h", 32}}));
        QCOMPARE(atlas["frames"][5]["duration"].toInt(), 100);
        const QJsonValue tag = atlas["meta"]["frameTags"][1];
        QVERIFY(tag["name"] == "b-90" && tag["from"] == 3 && tag["to"] == 5
                && atlas["meta"]["image"] == "b.png");

        writeOutput(path("c.json"), "{}");
        SILT_VERIFY_FAILS(write(ball("'radius': 0.5"), "c.png", {{"atlas", ""}}), "c.json");
        QVERIFY(readFile(path("c.json")) == "{}" && !QFile::exists(path("c.png")));
    }

private:
    QString path(const QString &name) const { return m_folder.filePath(name); }

    void write(const Scene &scene, const QString &name, const QMap<QString, QString> &given) const
    {
        OptionValues options;
        for (const auto &[key, value] : given.asKeyValueRange())
            options.set(key, value);
        cloudKind().exporter.exportFile(scene.design, *scene.world(), path(name), options);
    }

    QTemporaryDir m_folder;
};

SILT_TEST_SUITE(SpritesTest)
#include "tst_sprites.moc"
