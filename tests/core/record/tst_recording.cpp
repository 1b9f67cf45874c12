#include "core/io/files.h"
#include "core/record/recorder.h"
#include "core/run/timeline.h"
#include "tests/support/samples.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QImageReader>
#include <QProcess>
#include <QScopeGuard>

using namespace silt;
using namespace silt::test;

namespace {

double meanDifference(const QImage &first, const QImage &second)
{
    double sum = 0;
    Box{{}, {first.width(), first.height()}}.forEach([&](Point pixel) {
        const QColor a = first.pixelColor(pixel.x, pixel.y);
        const QColor b = second.pixelColor(pixel.x, pixel.y);
        sum += std::abs(a.red() - b.red()) + std::abs(a.green() - b.green())
               + std::abs(a.blue() - b.blue());
    });
    return sum / first.width() / first.height();
}

} // namespace

class RecordingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void picturesShowTheTicksOfTheRange_data() { addKinds(); }
    void picturesShowTheTicksOfTheRange()
    {
        const QTemporaryDir folder;
        const Scene scene = sampleOfRow();
        const RecordingPlan plan{{20, 50}, 6, {.scale = 0.25}};
        record(scene, folder.filePath("film.png"), plan);
        QCOMPARE(filesIn(folder.path()),
                 QStringList({"film-0000.png", "film-0001.png", "film-0002.png"}));

        Timeline timeline(scene);
        timeline.seek(20);
        const FrameRenderer film = scene.design.kind->painter.createFrameRenderer(
            scene.design, *timeline.world().snapshot(), plan.view.sizeFor(*scene.design.setup),
            plan.view);
        timeline.seek(40);
        const QImage last(folder.filePath("film-0002.png"));
        QCOMPARE(last.size(), scene.design.kind->id == "cells" ? QSize(24, 18) : QSize(160, 90));
        QCOMPARE(meanDifference(last, film(*timeline.world().snapshot())), 0);
        QVERIFY(meanDifference(last, QImage(folder.filePath("film-0000.png"))) > 0);
    }

    void aGifLoopsAtTheTrueSpeed()
    {
        const QTemporaryDir folder;
        for (const int rate : {7, 30, 60}) {
            const Warnings warnings =
                record(sampleOf("cells"), folder.filePath("a.gif"), {{0, 120}, rate, {.scale = 2}});
            QCOMPARE(warnings.size(), rate > 50 ? 1 : 0);
            QImageReader reader(folder.filePath("a.gif"));
            QCOMPARE(reader.imageCount(), 2 * std::min(rate, 50));
            QCOMPARE(reader.loopCount(), -1);
            int total = 0;
            QImage last;
            while (reader.canRead()) {
                last = reader.read();
                QVERIFY(reader.nextImageDelay() >= 20);
                total += reader.nextImageDelay();
            }
            QCOMPARE(total, 2000);
            if (rate == 30) {
                record(sampleOf("cells"), folder.filePath("a.png"),
                       {{118, 118}, rate, {.scale = 2}});
                QVERIFY(meanDifference(last, QImage(folder.filePath("a-0000.png"))) < 1);
            }
        }
    }

    void videosHaveTheirLengthAndAnEvenSize()
    {
        const QTemporaryDir folder;
        for (const char *name : {"-a b:.mp4", "a.WEBM"}) {
            record(sampleOf("cells"), folder.filePath(name), {{0, 60}, 20, {.scale = 1.01}});
            QProcess probe;
            probe.start(
                "ffprobe",
                QString("-v error -count_frames -show_entries stream=width,height,r_frame_rate,"
                        "nb_read_frames -of csv=p=0")
                        .split(' ')
                    << "file:" + folder.filePath(name));
            QVERIFY(probe.waitForFinished());
            QCOMPARE(probe.readAll().trimmed(), "98,74,20/1,20");
        }
        QCOMPARE(filesIn(folder.path()).size(), 2);
    }

    void aMissingOrFailingFfmpegIsNamed()
    {
        const QTemporaryDir folder;
        const QTemporaryDir programs;
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", programs.path().toUtf8());
        const auto attempt = [&] {
            record(sampleOf("cells"), folder.filePath("a.mp4"), {{0, 60}});
        };
        SILT_VERIFY_FAILS(attempt(), "a.mp4: MP4 and WebM need the program ffmpeg");

        writeFile(programs.filePath("ffmpeg"), "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n");
        QFile::setPermissions(programs.filePath("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        SILT_VERIFY_FAILS(attempt(), "ffmpeg failed: Unknown encoder");
        QCOMPARE(filesIn(folder.path()), QStringList());
    }

    void cancellingLeavesWhatWasThere()
    {
        const Progress impatient([](double share) {
            if (share > 0.5)
                throw Cancelled();
        });
        for (const char *name : {"a.gif", "a-0000.png", "a.mp4"}) {
            const QTemporaryDir folder;
            record(sampleOf("cells"), folder.filePath(name), {{90, 90}});
            const QByteArray old = readFile(folder.filePath(name));
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, record(sampleOf("cells"), folder.filePath(name), {{0, 60}}, impatient));
            QCOMPARE(filesIn(folder.path()), QStringList{name});
            QCOMPARE(readFile(folder.filePath(name)), old);
        }
    }

    void aGifOfFewColoursHasThemExactly()
    {
        const QTemporaryDir folder;
        const Scene scene{
            designOf({40, 40}, {{block({0, 0, 20, 20}, "sand"), block({20, 20, 20, 20}, "wood")}})};
        record(scene, folder.filePath("a.gif"), {{0, 0}});
        record(scene, folder.filePath("a.png"), {{0, 0}});
        QCOMPARE(
            meanDifference(QImage(folder.filePath("a.gif")), QImage(folder.filePath("a-0000.png"))),
            0);
    }
};

SILT_TEST_SUITE(RecordingTest)
#include "tst_recording.moc"
