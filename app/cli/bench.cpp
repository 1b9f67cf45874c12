#include "app/cli/common_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/stopwatch.h"
#include "core/run/timeline.h"

#include <numeric>

namespace silt::cli {
namespace {

constexpr Tick defaultTicks = 300;
constexpr int defaultTries = 3;

struct Result
{
    QString name;
    std::optional<Size> size;
    Milliseconds wall = Milliseconds::max(); ///< per tick
    Milliseconds cpu{};
    Hash hash{};
    /// Each pass's name, with its share of the engine's time.
    std::vector<std::pair<QString, double>> shares;
};

std::vector<std::pair<QString, Scene>> scenesOf(const Arguments &arguments)
{
    std::vector<std::pair<QString, Scene>> scenes;
    if (arguments.operands.isEmpty()) {
        for (const Benchmark &benchmark :
             kindOf(arguments.options, "kind").benchmarks(arguments.options.size("size")))
            scenes.emplace_back(benchmark.name, Scene{.design = benchmark.design});
    } else if (arguments.options.has("size")) {
        throw UsageError(Tr::tr("--size applies only to the built-in scenes"));
    }
    for (const QString &path : arguments.operands)
        scenes.emplace_back(path, loadScene(path, allKinds()));
    return scenes;
}

std::vector<std::pair<QString, double>> sharesOf(const PassTimes &times, const Kind &kind)
{
    const Milliseconds whole = std::reduce(times.begin(), times.end());
    std::vector<std::pair<QString, double>> shares;
    for (const QString &pass : kind.reporter.readingLabels().passes)
        shares.emplace_back(pass, whole.count() > 0 ? times[shares.size()] / whole : 0);
    return shares;
}

/// Leaves out the passes whose share rounds to 0%.
QString describeShares(const Result &result)
{
    QStringList parts;
    for (const auto &[pass, share] : result.shares) {
        if (const int percent = qRound(100 * share); percent > 0)
            parts.append(QString("%1 %2%").arg(pass).arg(percent));
    }
    return parts.join(", ");
}

std::vector<Result> measure(const Arguments &arguments)
{
    const StepOptions options = stepOptionsOf(arguments.options);
    const Tick ticks = arguments.options.integer("ticks", 1, lastTick).value_or(defaultTicks);
    const std::int64_t tries = arguments.options.integer("tries", 1, 1000).value_or(defaultTries);
    const auto scenes = scenesOf(arguments);

    ProgressBar bar(Tr::tr("Timing"));
    const Progress progress = bar.progress();
    const double allTicks =
        static_cast<double>(ticks) * static_cast<double>(tries * std::ssize(scenes));
    double ticksDone = 0;
    std::vector<Result> results;
    for (const auto &[name, scene] : scenes) {
        Result best{name};
        if (scene.design.kind->reporter.readingLabels().hasGrid)
            best.size = scene.design.setup->size();
        for (std::int64_t attempt = 0; attempt < tries; ++attempt) {
            Timeline timeline(scene, options, 0);
            Simulation &world = timeline.world();
            Stopwatch stopwatch;
            PassTimes passes{};
            for (Tick tick = 0; tick < ticks; ++tick) {
                stopwatch.measure([&] { timeline.step(); });
                std::ranges::transform(passes, timeline.passTimes(), passes.begin(), std::plus());
                progress.report(++ticksDone / allTicks);
            }
            if (stopwatch.wall() / ticks < best.wall)
                best = {name,
                        best.size,
                        stopwatch.wall() / ticks,
                        stopwatch.cpu() / ticks,
                        world.snapshot()->hash(),
                        sharesOf(passes, *scene.design.kind)};
        }
        results.push_back(best);
    }
    return results;
}

void performBench(const Arguments &arguments)
{
    const std::vector<Result> results = measure(arguments);
    if (arguments.options.has("json")) {
        const auto toJson = [](const Result &result) {
            return Json::object(
                {{"scene", result.name},
                 {"size", result.size ? Json::list({result.size->width, result.size->height})
                                      : Json::null()},
                 {"tick_wall_ms", result.wall.count()},
                 {"tick_cpu_ms", result.cpu.count()},
                 {"hash", toHex(result.hash)}});
        };
        print(Json::listOf(results, toJson).toText());
        return;
    }
    std::vector<QStringList> rows{{Tr::tr("Scene"), Tr::tr("Size"), Tr::tr("ms a tick"),
                                   Tr::tr("CPU ms a tick"), Tr::tr("Hash")}};
    for (const Result &result : results) {
        rows.push_back(
            {result.name,
             result.size ? QString("%1×%2").arg(result.size->width).arg(result.size->height) : "–",
             QString::number(result.wall.count(), 'f', 3),
             QString::number(result.cpu.count(), 'f', 3),
             QString::fromStdString(toHex(result.hash))});
    }
    if (arguments.options.has("passes")) {
        rows[0].append(Tr::tr("Passes"));
        for (std::size_t row = 1; const Result &result : results)
            rows[row++].append(describeShares(result));
    }
    printTable(rows);
}

} // namespace

Verb benchVerb()
{
    return {
        "bench",
        "[SCENE...]",
        Tr::tr("Time the built-in scenes, or your own."),
        0,
        INT_MAX,
        withStepOptions(
            {kindOption("kind", Tr::tr("The kind whose built-in scenes to time.")),
             {"size", "WxH", Tr::tr("The size of the built-in scenes.")},
             {"ticks", "N", Tr::tr("How many ticks to time. The default is %1.").arg(defaultTicks)},
             {"tries", "N",
              Tr::tr("Report the best of this many. The default is %1.").arg(defaultTries)},
             {"passes", {}, Tr::tr("Add to the table the share of a tick that each pass takes.")},
             jsonOption()}),
        performBench};
}

} // namespace silt::cli
