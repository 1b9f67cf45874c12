#include "core/experiment/sweep.h"

#include "app/cli/common_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verb.h"
#include "core/experiment/check.h"
#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"

namespace silt::cli {
namespace {

std::vector<Seed> seedsOf(const OptionValues &options)
{
    std::vector<Seed> seeds;
    if (const std::optional<QString> list = options.text("seeds")) {
        for (const QString &text : valuesIn(*list)) {
            bool isNumber = false;
            const qint64 seed = text.toLongLong(&isNumber);
            if (!isNumber || seed < 0 || seed > Design::maxSeed)
                options.fail("seeds", Tr::tr("whole numbers, such as 1..5 or 3,8"));
            seeds.push_back(static_cast<Seed>(seed));
        }
    }
    return seeds;
}

Shard shardOf(const OptionValues &options)
{
    const QStringList parts = options.text("shard").value_or("1/1").split('/');
    const Shard shard{parts.value(0).toInt(), parts.value(1).toInt()};
    if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count)
        options.fail("shard", Tr::tr("I/N with I from 1 to N, such as 2/8"));
    return shard;
}

void performSweep(const Arguments &arguments)
{
    const OptionValues &options = arguments.options;
    Sweep sweep{.seeds = seedsOf(options),
                .every = options.integer("every", 1, lastTick),
                .shard = shardOf(options),
                .options = stepOptionsOf(options)};
    for (const QString &text : arguments.assignments)
        sweep.factors.push_back(Factor::parse(text));
    const std::optional<Tick> ticks = options.integer("ticks", 0, lastTick);

    const Scene scene = loadScene(arguments.operands.first(), allKinds());
    if (!ticks && scene.design.study->goals.empty())
        throw UsageError(Tr::tr("say how far to run, with --ticks"));
    sweep.ticks = ticks.value_or(horizonOf(*scene.design.study));
    if (sweep.seeds.empty())
        sweep.seeds = {scene.design.seed};

    const std::optional<QString> path = options.text("output");
    if (!path) {
        perform(sweep, scene, print);
        return;
    }
    FileWriter writer;
    StagedFile &table = writer.open(*path);
    ProgressBar bar(Tr::tr("Sweeping"));
    perform(sweep, scene, [&](const QByteArray &rows) { table.write(rows); }, bar.progress());
    writer.commit();
}

} // namespace

Verb sweepVerb()
{
    return {"sweep",
            "SCENE",
            Tr::tr("Run a scene over seeds and values, into one CSV table."),
            1,
            1,
            withStepOptions(
                {{"set", "NAME=VALUES",
                  Tr::tr("Values to try, such as gravity=0.5,1 or sand.repose=30..50:5. Repeat it "
                         "to try every combination.")},
                 {"seeds", "LIST", Tr::tr("Seeds to try with each, such as 1..5.")},
                 {"ticks", "N",
                  Tr::tr("How long each run is. The default is the last tick that a goal names.")},
                 {"every", "TICKS",
                  Tr::tr("Write a row this often, and not only at the end of a run.")},
                 {"shard", "I/N", Tr::tr("Make only the Ith of N shares of the runs.")},
                 {"output", "FILE.csv",
                  Tr::tr("Where the table goes. The default is standard output.")}}),
            [](const Arguments &arguments) { performSweep(arguments); }};
}

} // namespace silt::cli
