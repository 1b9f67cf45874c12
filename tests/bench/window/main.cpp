// Times the window's own thread while a busy 1920×1080 scene plays with its plots, and then what
// the studio does when it is left alone. The argument is how many minutes to play for.
//
// With the argument "examples", it plays each 2D example, and the solution of each level, with the
// default settings instead.
//
// With GALLIUM_NOOP=1, Mesa takes every call and draws nothing, which leaves out most of the
// driver.

#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "editor/play/play_screen.h"
#include "editor/shell/preferences/settings.h"
#include "tests/bench/report.h"
#include "tests/studio/studio.h"
#include "tests/support/written.h"

#include <QSignalSpy>
#include <ctime>

using namespace silt;
using namespace silt::test;

namespace {

double millisecondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
}

void wait(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// It never comes to rest: everything that is poured in burns, or falls out of an open edge.
Design busyDesign(int cellsATick)
{
    QStringList emitters;
    for (int index = 0; const char *id : {"sand", "water", "oil", "lava", "snow", "rubble"})
        emitters.append(QString("{'type': 'emitter', 'name': '%1', 'material': '%1', 'box': [%2, "
                                "20, 200, 8], 'rate': %3}")
                            .arg(id)
                            .arg(60 + 310 * index++)
                            .arg(cellsATick / 6));
    Design design = sceneOf("cells", "'size': [1920, 1080], 'edges': 'open', 'objects': {'items': ["
                                         + emitters.join(',').toUtf8() + "]}")
                        .design;
    design.layers[0].content =
        designOf({1920, 1080},
                 {{block({200, 700, 700, 8}, "wall"), block({1000, 850, 700, 8}, "wall")}})
            .layers[0]
            .content;
    return design;
}

void timeFrames(Studio &studio, const QString &name, std::chrono::seconds time)
{
    const QSignalSpy frames(&studio.canvas(), &Canvas::frameDrawn);
    const double before = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    wait(time);
    const auto count = static_cast<double>(frames.size());
    report(name + ": the window's thread",
           (millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - before) / count, "ms a frame");
    report(name + ": drawn", count / static_cast<double>(time.count()), "frames a second");
    report(name + ": allocated", megabytesAllocated(), "MB");
}

class PaintCounter final : public QObject
{
public:
    int count = 0;

private:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

void timeIdling(Studio &studio)
{
    using namespace std::chrono_literals;
    studio.press(Qt::Key_Space);

    wait(3s);
    PaintCounter paints;
    QCoreApplication::instance()->installEventFilter(&paints);
    const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    wait(10s);
    report("Paused for ten seconds", paints.count, "repaints");
    report("Paused for ten seconds", millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before,
           "ms of CPU time");
}

void timeExamples()
{
    Studio studio(probeGraphics());
    studio.window().resize(1600, 1000);
    for (const QFileInfo &example : exampleFolders()) {
        const QString name = example.fileName();
        const Design design = loadScene(example.filePath(), allKinds()).design;
        if (design.kind->id != "cells")
            continue;
        studio.open(design);
        studio.trigger(design.solution ? "play.watch" : "run.play");
        auto *screen = studio.window().findChild<cells::PlayScreen *>();
        const QSignalSpy frames = screen ? QSignalSpy(&screen->view(), &cells::GameView::drawn)
                                         : QSignalSpy(&studio.canvas(), &Canvas::frameDrawn);
        const auto tick = [&] {
            return (screen ? screen->game().snapshot() : studio.document().world())->tick();
        };
        const Tick first = tick();
        QElapsedTimer clock;
        clock.start();
        wait(std::chrono::seconds(10));
        const double seconds = test::millisecondsOn(clock) / 1000;
        report(name, static_cast<double>(tick() - first) / seconds, "ticks a second");
        report(name, static_cast<double>(frames.size()) / seconds, "frames a second");
        if (screen)
            QTest::keyClick(screen, Qt::Key_Escape);
    }
}

} // namespace

int main(int argc, char **argv)
{
    prepareGraphics();
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    prepareStudio(folder.path());
    if (QCoreApplication::arguments().contains("examples")) {
        timeExamples();
        return 0;
    }
    // So that the keyframes fill their budget early.
    settings::setRewindMegabytes(128);
    Studio studio(Graphics::HardwareOpenGl, Studio::Settings::Kept);
    studio.window().resize(1920, 1080);
    studio.stopWatchingDialogs();
    const int minutes = QCoreApplication::arguments().value(1).toInt();
    for (const int cellsATick : {120, 900}) {
        studio.open(busyDesign(cellsATick));
        studio.press(Qt::Key_Space);
        wait(std::chrono::seconds(15));
        timeFrames(studio, QString("Pouring %1 cells a tick").arg(cellsATick),
                   std::chrono::seconds(10));
    }
    for (int minute = 1; minute <= minutes; ++minute)
        timeFrames(studio, QString("Minute %1").arg(minute), std::chrono::minutes(1));
    timeIdling(studio);
}
