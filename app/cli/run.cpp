#include "app/cli/common_options.h"
#include "app/cli/report.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/run/timeline.h"
#include "core/scene/files.h"

namespace silt::cli {
namespace {

/// A CSV file with a row for each tick. Ids need no quotes, and no spreadsheet takes one for a
/// formula.
class Statistics
{
public:
    Statistics(QString path, const Setup &setup)
        : m_path(std::move(path))
        , m_substances(setup.substances())
        , m_file(blaming(m_path, [this] { return std::make_unique<FileWriter>(m_path); }))
    {
        writeRow("tick,step_ms,awake",
                 [this](std::size_t index) { return m_substances[index].id.toUtf8(); });
    }

    void add(const Simulation &world, Milliseconds stepTime)
    {
        const Amounts amounts = world.amounts();
        writeRow(QByteArray::number(world.tick()) + ','
                     + QByteArray::number(stepTime.count(), 'f', 4) + ','
                     + QByteArray::number(world.awakeShare(), 'f', 4),
                 [&](std::size_t index) {
                     return QByteArray::number(amountOf(amounts, index), 'g', 15);
                 });
    }

    void commit()
    {
        blaming(m_path, [this] { m_file->commit(); });
    }

private:
    void writeRow(QByteArray row, const std::function<QByteArray(std::size_t)> &columnOf)
    {
        for (std::size_t index = 0; index < m_substances.size(); ++index) {
            if (!m_substances[index].isVoid)
                row += ',' + columnOf(index);
        }
        blaming(m_path, [&] { m_file->write(row + '\n'); });
    }

    QString m_path;
    std::vector<Substance> m_substances;
    std::unique_ptr<FileWriter> m_file;
};

void reseed(Scene &scene, Seed seed)
{
    if (std::exchange(scene.design.seed, seed) != seed && scene.run && scene.run->state)
        scene.run->engineRevision = Run::unrepeatable;
}

void perform(const Arguments &arguments)
{
    const OptionValues &options = arguments.options;
    const std::optional<Tick> ticks = options.integer("ticks", 0, lastTick);
    if (!ticks)
        throw UsageError(Tr::tr("say how far to run, with --ticks"));
    const StepOptions stepOptions = stepOptionsOf(options);
    const std::optional<Seed> seed = seedOf(options);
    const std::optional<QString> output = options.text("output");
    if (output)
        checkSavePath(*output);

    Scene scene = loadScene(arguments.operands.first(), allKinds());
    reseed(scene, seed.value_or(scene.design.seed));
    Timeline timeline(scene, stepOptions, 0);
    const Simulation &world = timeline.world();
    std::optional<Statistics> statistics;
    if (const std::optional<QString> path = options.text("stats"))
        statistics.emplace(*path, *scene.design.setup).add(world, {});

    Stopwatch stopwatch;
    {
        ProgressBar bar(Tr::tr("Running"));
        const Progress progress = bar.progress();
        for (Tick done = 0; done < *ticks; ++done) {
            const Milliseconds taken = stopwatch.measure([&] { timeline.step(); });
            if (statistics)
                statistics->add(world, taken);
            progress.report(static_cast<double>(done) / static_cast<double>(*ticks));
        }
    }
    scene.run = timeline.capture();
    if (output)
        saveScene(scene, *output);
    if (statistics)
        statistics->commit();
    Report{.scene = scene, .stepping = {{world.awakeShare(), stopwatch}}}.print(options);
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
             {"stats", "FILE.csv", Tr::tr("Write the time and the amounts of every tick.")},
             seedOption(),
             jsonOption()}),
        perform};
}

} // namespace silt::cli
