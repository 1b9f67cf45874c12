#include "app/cli/common_options.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/experiment/columns.h"
#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/record/recorder.h"
#include "core/run/timeline.h"

namespace silt::cli {
namespace {

/// Writes a CSV file with a row for each tick.
class Statistics
{
public:
    Statistics(StagedFile &file, const Design &design)
        : m_file(file)
        , m_columns(design, Columns::First::Materials)
    {
        m_file.write(m_columns.headings({"tick", "step_ms", "awake"}));
    }

    void add(Timeline &timeline, Milliseconds stepTime)
    {
        CsvRow row;
        row.addNumber(static_cast<double>(timeline.tick()))
            .addText(QString::number(stepTime.count(), 'f', 4))
            .addText(QString::number(timeline.world().awakeShare(), 'f', 4));
        m_columns.addValues(row, timeline);
        m_file.write(row.bytes());
    }

private:
    StagedFile &m_file;
    Columns m_columns;
};

/// Returns the design with only the probes that count what crosses a line.
Design withLinesAlone(Design design)
{
    Study lines;
    std::ranges::copy_if(design.study->probes, std::back_inserter(lines.probes), &Probe::isLine);
    design.study = std::make_shared<Study>(lines);
    return design;
}

void watchFromTheStart(Timeline &timeline, const Design &design)
{
    timeline.watch(design);
    while (!timeline.isPastMeasured())
        timeline.measurePast();
}

/// Replays a saved run to count what has crossed its lines, which is possible only under the seed
/// that it was played with.
Scene withFlowCounted(Scene scene, const StepOptions &options)
{
    const Design lines = withLinesAlone(scene.design);
    if (scene.run && scene.run->state && !lines.study->isEmpty()) {
        Timeline timeline(scene, options, 0);
        watchFromTheStart(timeline, lines);
        scene.run = timeline.capture();
    }
    return scene;
}

/// `ticks` are those of the whole run.
RecordingPlan planOf(const OptionValues &options, TickRange ticks, const Space &space)
{
    for (const char *name : {"from", "scale", "fps", "yaw", "pitch"}) {
        if (options.has(name) && !options.has("record"))
            throw UsageError(Tr::tr("--%1 goes only with --record").arg(name));
    }
    RecordingPlan plan{
        {options.integer("from", ticks.first, ticks.last).value_or(ticks.first), ticks.last}};
    plan.framesASecond =
        static_cast<int>(options.integer("fps", 1, ticksPerSecond).value_or(plan.framesASecond));
    plan.view = {
        options.number("scale", RecordingPlan::minScale, RecordingPlan::maxScale).value_or(1),
        options.number("yaw", -360, 360), options.number("pitch", 0, 90)};
    if (space.form == Space::Form::Flat && (plan.view.yaw || plan.view.pitch))
        throw UsageError(Tr::tr("--yaw and --pitch do not apply to a flat scene"));
    return plan;
}

void performRun(const Arguments &arguments)
{
    const OptionValues &options = arguments.options;
    const std::optional<Tick> ticks = options.integer("ticks", 0, lastTick);
    if (!ticks)
        throw UsageError(Tr::tr("say how far to run, with --ticks"));
    const StepOptions stepOptions = stepOptionsOf(options);
    const Variation variation = Variation::of(arguments);
    const std::optional<QString> output = options.text("output");
    if (output)
        checkSavePath(*output);

    Scene scene = loadScene(arguments.operands.first(), allKinds());
    if (variation.seed.value_or(scene.design.seed) != scene.design.seed)
        scene = withFlowCounted(std::move(scene), stepOptions);
    scene = variation.appliedTo(std::move(scene));
    Timeline timeline(scene, stepOptions, 0);
    // The lines may have been edited since the run was saved, so a table takes them from a replay.
    if (!options.has("stats") || std::ranges::none_of(scene.design.study->probes, &Probe::isLine))
        timeline.startAtSavedState();
    const TickRange range{timeline.tick(), timeline.tick() + *ticks};
    const RecordingPlan plan = planOf(options, range, scene.design.setup->space());

    FileWriter writer;
    std::optional<Recorder> recorder;
    if (const std::optional<QString> path = options.text("record")) {
        cancelOnInterrupt();
        recorder.emplace(writer, *path, scene.design, plan);
    }
    std::optional<Statistics> statistics;
    if (const std::optional<QString> path = options.text("stats"))
        statistics.emplace(writer.open(*path), scene.design);
    watchFromTheStart(timeline, statistics ? scene.design : withLinesAlone(scene.design));

    Stopwatch stopwatch;
    {
        ProgressBar bar(Tr::tr("Running"));
        const Progress progress = bar.progress();
        for (Milliseconds taken{};; taken = stopwatch.measure([&] { timeline.step(); })) {
            Simulation &world = timeline.world();
            if (statistics)
                statistics->add(timeline, taken);
            if (recorder)
                recorder->offer(world);
            if (timeline.tick() == range.last)
                break;
            progress.report(static_cast<double>(timeline.tick() - range.first)
                            / static_cast<double>(*ticks));
        }
    }

    scene.run = timeline.capture();
    const Warnings warnings = recorder ? recorder->finish() : Warnings();
    if (output)
        addScene(writer, scene, *output);
    writer.commit();
    Report{scene, {warnings}, {{timeline.world().awakeShare(), stopwatch}}}.print(options);
}

} // namespace

Verb runVerb()
{
    return {
        "run",
        "SCENE --ticks N",
        Tr::tr("Advance a scene from its saved state."),
        1,
        1,
        withStepOptions(
            {{"ticks", "N", Tr::tr("How many ticks to run. A second has 60.")},
             {"output", "SCENE", Tr::tr("Save the result, so that a later run can continue it.")},
             {"stats", "FILE.csv",
              Tr::tr("Write the time, the amounts and the probes of every tick.")},
             {"record", "FILE",
              Tr::tr("Film the run as .gif, .mp4, .webm or numbered .png files.")},
             {"from", "TICK", Tr::tr("Where the film begins.")},
             {"scale", "X",
              Tr::tr("Its pixels a cell, or in 3D its size as a multiple of 640x360.")},
             {"fps", "N",
              Tr::tr("Its frames a second. The default is %1.").arg(RecordingPlan().framesASecond)},
             {"yaw", "DEGREES", Tr::tr("How far round it is seen from, in 3D.")},
             {"pitch", "DEGREES", Tr::tr("How far above it is seen from, in 3D.")},
             seedOption(),
             setOption(),
             jsonOption()}),
        performRun};
}

} // namespace silt::cli
