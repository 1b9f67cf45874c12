#include "app/cli/common_options.h"

#include "app/cli/verb.h"
#include "core/kinds/kinds.h"

namespace silt::cli {
namespace {

std::vector<Option> optionsOf(const Kind &kind, Direction direction)
{
    return direction == Direction::Import ? kind.importer.options() : kind.exporter.options();
}

} // namespace

QString Arguments::output() const
{
    const std::optional<QString> path = options.text("output");
    if (!path)
        throw UsageError(Tr::tr("say where the result goes, with -o"));
    return *path;
}

Option jsonOption()
{
    return {"json", {}, Tr::tr("Print the report as JSON, and nothing else.")};
}

Option seedOption()
{
    return {"seed", "N", Tr::tr("The seed of all randomness.")};
}

std::optional<Seed> seedOf(const OptionValues &options)
{
    const std::optional<std::int64_t> seed = options.integer("seed", 0, Design::maxSeed);
    return seed ? std::optional(static_cast<Seed>(*seed)) : std::nullopt;
}

Option setOption()
{
    return {"set", "NAME=VALUE",
            Tr::tr("Another value, such as gravity=2 or sand.repose=40. It may be repeated.")};
}

Variation Variation::of(const Arguments &arguments)
{
    Variation variation{seedOf(arguments.options)};
    for (const QString &text : arguments.assignments)
        variation.assignments.push_back(Assignment::parse(text));
    return variation;
}

Scene Variation::appliedTo(Scene scene) const
{
    if (seed && std::exchange(scene.design.seed, *seed) != *seed && scene.run && scene.run->state)
        scene.run->engineRevision = Run::unrepeatable;
    return assigned(std::move(scene), assignments);
}

Option kindOption(const QString &name, const QString &help)
{
    return {name, idsOf(allKinds()).join('|'), help};
}

const Kind &kindOf(const OptionValues &options, const QString &name)
{
    return *allKinds()[options.choice(name, idsOf(allKinds())).value_or(0)];
}

std::vector<Option> withStepOptions(std::vector<Option> own)
{
    own.insert(own.end(),
               {{"threads", "N", Tr::tr("How many threads to use. The default is one a core.")},
                {"simd", "best|scalar", Tr::tr("Whether to use vector instructions.")},
                {"sleep", "on|off", Tr::tr("Whether to skip the parts that are at rest.")}});
    return own;
}

StepOptions stepOptionsOf(const OptionValues &options)
{
    constexpr std::array<Spelling<Simd>, 2> simd{{{Simd::Best, "best"}, {Simd::Scalar, "scalar"}}};
    constexpr std::array<Spelling<Sleep>, 2> sleep{{{Sleep::On, "on"}, {Sleep::Off, "off"}}};
    return {static_cast<int>(options.integer("threads", 1, StepOptions::maxThreads)
                                 .value_or(StepOptions::everyCore)),
            options.choice("simd", simd, Simd::Best), options.choice("sleep", sleep, Sleep::On)};
}

std::vector<Option> withKindOptions(std::vector<Option> own, Direction direction)
{
    for (const Kind *kind : allKinds()) {
        for (const Option &option : optionsOf(*kind, direction)) {
            if (const auto known = std::ranges::find(own, option.name, &Option::name);
                known == own.end())
                own.push_back(option);
            else
                known->help = QString(known->help + ' ' + option.help).trimmed();
        }
    }
    return own;
}

void checkKindOptions(const OptionValues &options, const Kind &kind, Direction direction)
{
    const std::vector<Option> own = optionsOf(kind, direction);
    for (const Option &option : withKindOptions({}, direction)) {
        if (options.has(option.name)
            && std::ranges::find(own, option.name, &Option::name) == own.end())
            throw UsageError(
                Tr::tr("--%1 does not apply to a scene of %2").arg(option.name, kind.id));
    }
}

} // namespace silt::cli
