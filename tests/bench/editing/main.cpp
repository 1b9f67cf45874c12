// Times editing a 4096×4096 scene of eight layers, with mouse and keys in the real window, and
// opening a project of 100 levels.

#include "core/cells/design/brush.h"
#include "core/kinds/kinds.h"
#include "core/project/prefab_file.h"
#include "core/project/project.h"
#include "editor/document/history_budget.h"
#include "editor/shell/start/examples.h"
#include "tests/bench/report.h"
#include "tests/studio/studio.h"
#include "tests/support/prefabs.h"

#include <QElapsedTimer>
#include <QListWidget>
#include <QSignalSpy>
#include <ctime>

using namespace silt;
using namespace silt::test;

namespace {

constexpr int side = 4096;

/// Each layer has blocks over a third of the world, so that together they cover nearly all of it.
Design crowdedDesign()
{
    const std::array ids{"wall", "rock", "wood", "sand", "water", "oil", "soil", "brick"};
    Random random(Seed{1});
    std::vector<std::vector<Paint>> layers;
    for (const char *id : ids) {
        std::vector<Paint> &paints = layers.emplace_back();
        for (int count = 0; count < 300; ++count)
            paints.push_back(block({random.below(side), random.below(side), random.between(20, 280),
                                    random.between(20, 280)},
                                   id));
    }
    return designOf({side, side}, layers);
}

/// From the input until the world to show is ready. Drawing it comes on top.
double timeOf(Studio &studio, const std::function<void()> &input)
{
    QElapsedTimer clock;
    clock.start();
    input();
    studio.document().world();
    return millisecondsOn(clock);
}

/// Straight to the canvas, as the window system's way would let a frame be drawn in between.
void click(Studio &studio, Point cell)
{
    const QPointF inWindow = studio.positionOf(cell);
    const QPointF local = studio.canvas().mapFrom(&studio.window(), inWindow);
    QMouseEvent press(QEvent::MouseButtonPress, local, inWindow, inWindow, Qt::LeftButton,
                      Qt::LeftButton, {});
    QMouseEvent release(QEvent::MouseButtonRelease, local, inWindow, inWindow, Qt::LeftButton, {},
                        {});
    QCoreApplication::sendEvent(&studio.canvas(), &press);
    QCoreApplication::sendEvent(&studio.canvas(), &release);
}

double timeOfNextFrame(Studio &studio)
{
    QSignalSpy frames(&studio.canvas(), &Canvas::frameDrawn);
    return frames.wait() ? frames.first().first().value<Milliseconds>().count() : qQNaN();
}

void timeDabs(Studio &studio)
{
    Random random(Seed{2});
    std::vector<double> dabs;
    std::vector<double> frames;
    std::vector<double> undos;
    for (int round = 0; round < 50; ++round) {
        const Point place{side / 2 + random.between(-150, 150),
                          side / 2 + random.between(-150, 150)};
        studio.moveTo(place);
        QTest::qWait(60);
        dabs.push_back(timeOf(studio, [&] { click(studio, place); }));
        frames.push_back(timeOfNextFrame(studio));
        QTest::qWait(60);
        undos.push_back(timeOf(studio, [&] { studio.trigger("edit.undo"); }));
    }
    reportTimes("A dab", dabs);
    reportTimes("Its undo", undos);
    reportTimes("The frame after a dab", frames);
}

void weighHistory(Studio &studio)
{
    Random random(Seed{3});
    const double before = megabytesAllocated();
    for (int stroke = 0; stroke < 1000; ++stroke) {
        std::vector<Point> way{
            {side / 2 + random.between(-150, 150), side / 2 + random.between(-150, 150)}};
        const Point step =
            std::array<Point, 4>{{{20, 0}, {-14, 14}, {0, -20}, {-16, -12}}}[random.below(4)];
        while (way.size() <= 10)
            way.push_back(way.back() + step);
        studio.document().setCurrentSubstance(static_cast<SubstanceId>(1 + stroke % 20));
        studio.drag(way);
        studio.document().world();
    }
    // The least over a while, which is when no autosave holds any.
    double after = megabytesAllocated();
    for (int round = 0; round < 50; ++round) {
        QTest::qWait(100);
        after = std::min(after, megabytesAllocated());
    }
    report("1,000 strokes of 200 cells, as allocated", after - before, "MB");
    report("1,000 strokes of 200 cells, as the history counts",
           static_cast<double>(bytesIn(studio.document().history())) / 1e6, "MB");
}

void timeSave(Studio &studio)
{
    QTest::qWait(500);
    QElapsedTimer sinceBeat;
    double maxStall = 0;
    QTimer heart;
    heart.callOnTimeout([&] {
        maxStall = std::max(maxStall, millisecondsOn(sinceBeat));
        sinceBeat.start();
    });
    heart.start(1);
    sinceBeat.start();
    report("A save", timeOf(studio, [&] { studio.trigger("file.save"); }), "ms");
    report("The window's longest stall in it", maxStall, "ms");
}

void timeFills(Studio &studio)
{
    studio.press(Qt::Key_G);
    std::vector<double> fills;
    std::vector<double> frames;
    for (const char *id : {"select.all", "edit.fill", "select.none"})
        studio.trigger(id);
    for (int round = 0; round < 8; ++round) {
        studio.choose(round % 2 == 0 ? "wall" : "water");
        studio.moveTo({side / 2, side / 2});
        studio.screenshot();
        fills.push_back(timeOf(studio, [&] { click(studio, {side / 2, side / 2}); }));
        frames.push_back(timeOfNextFrame(studio));
    }
    reportTimes("A flood fill of every cell", fills);
    reportTimes("The frame after it", frames);
}

void timeCopies(Studio &studio)
{
    Draft draft = studio.document().draft();
    draft.design.prefabs = workshopWithPump().prefabs;
    ObjectLayer objects;
    Box{{}, {20, 15}}.forEach([&](Point place) {
        ObjectLayer frame = clipOf(draft.design.prefabs.front()).objects;
        frame.objects.front().box.corner = place * 50 + Point{side / 2 - 500, side / 2 - 350};
        addCopies(objects, frame);
    });
    draft.design.setup = CellSetup::of(*draft.design.setup).withObjects(objects);
    studio.document().change("Place", draft);
    studio.press(Qt::SHIFT | Qt::Key_I);
    click(studio, {side / 2 + 2, side / 2 + 2});
    std::vector<double> turns;
    std::vector<double> updates;
    for (int round = 0; round < 8; ++round) {
        studio.screenshot();
        turns.push_back(timeOf(studio, [&] { studio.trigger("select.clockwise"); }));
        draft = studio.document().draft();
        Design pump = draft.design.prefabs.front()->design;
        pump.layers[0].content =
            pump.setup->edited(pump.layers[0].content, CellEdit(block({round, 0, 1, 9}, "wall")));
        draft.design.prefabs = {makePrefab("Pump", pump)};
        updates.push_back(timeOf(studio, [&] { studio.document().change("Edit", draft); }));
    }
    reportTimes("Turning one of 300 copies of a prefab", turns);
    reportTimes("Updating them all", updates);
}

/// Its levels are the bundled ones, over and over.
Project largeProjectIn(const QString &folder)
{
    std::vector<Design> designs;
    for (const Example &example : allExamples()) {
        if (example.isLevel && !example.isProject)
            designs.push_back(loadScene(example.scenePath(), allKinds()).design);
    }
    Project project = Project::at(folder + "/game.siltproject");
    for (std::size_t index = 0; index < 100; ++index) {
        const QString path = folder + QString("/level%1.json").arg(index);
        saveScene({designs[index % designs.size()]}, path);
        project.add(path);
    }
    saveProject(project);
    return project;
}

void timeProject()
{
    Studio studio;
    const Project project = largeProjectIn(studio.path("."));
    const std::clock_t start = std::clock();
    QElapsedTimer clock;
    clock.start();
    const auto reportSoFar = [&](const QString &what) {
        report(what, millisecondsOn(clock), "ms");
        report(what + ", CPU time",
               1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, "ms");
    };
    studio.window().start(project.path);
    timeOfNextFrame(studio);
    reportSoFar("Opening a project of 100 levels");
    // A row shows its level's title from when it has its picture.
    const auto &list = studio.find<QListWidget>("levelList");
    if (QTest::qWaitFor([&] { return !list.item(99)->text().startsWith("level"); }, 600'000))
        reportSoFar("Until all have their pictures");
}

void timeEditing()
{
    Studio studio;
    studio.window().resize(1720, 1020);
    studio.open(crowdedDesign());
    studio.screenshot();
    studio.canvas().zoomTo(1);
    studio.choose("sand");
    timeDabs(studio);
    weighHistory(studio);
    timeSave(studio);
    studio.choose("sand");
    timeFills(studio);
    timeCopies(studio);
}

} // namespace

int main(int argc, char **argv)
{
    prepareGraphics();
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    prepareStudio(settings.path());
    timeEditing();
    timeProject();
}
