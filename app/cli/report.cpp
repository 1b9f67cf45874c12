#include "app/cli/report.h"

#include "app/cli/terminal.h"

namespace silt::cli {
namespace {

using NamedAmounts = std::vector<std::pair<QString, double>>;

NamedAmounts named(const Setup &setup, const Amounts &amounts)
{
    const std::vector<Substance> substances = setup.substances();
    NamedAmounts result;
    for (std::size_t index = 0; index < substances.size(); ++index) {
        if (!substances[index].isVoid)
            result.emplace_back(substances[index].id, amountOf(amounts, index));
    }
    return result;
}

Warnings warningsOf(const Report &report, const Snapshot &world)
{
    return report.scene.damage + report.notes.warnings + world.warnings()
           + report.scene.design.setup->faultsOfLogic(*report.scene.design.study);
}

Json jsonOf(const Mapping &mapping)
{
    using Fit = Mapping::Fit;
    constexpr std::array<Spelling<Fit>, 3> fits{
        {{Fit::Mapped, "mapped"}, {Fit::Approximated, "approximated"}, {Fit::LeftOut, "left out"}}};
    return Json::object({{"from", mapping.source},
                         {"count", mapping.count},
                         {"fit", spell(fits, mapping.fit)},
                         {"to", mapping.target.isEmpty() ? Json::null() : Json(mapping.target)}});
}

Json toJson(const Report &report, const Snapshot &world)
{
    const Design &design = report.scene.design;
    const Size size = design.setup->size();
    Json json = Json::object({{"kind", design.kind->id}, {"tick", world.tick()}});
    if (design.kind->reporter.readingLabels().hasGrid)
        json.add("size", Json::list({size.width, size.height}));
    json.add("seed", static_cast<std::int64_t>(design.seed));
    json.add("layers", Json::listOf(design.layers, std::mem_fn(&Layer::name)));
    const bool areWhole = design.kind->reporter.readingLabels().areWhole;
    for (const ReportField &tally : design.kind->reporter.reportFields(world)) {
        Json amounts = Json::object();
        for (const auto &[id, amount] : named(*design.setup, tally.amounts))
            amounts.add(id, areWhole ? Json(std::llround(amount)) : Json(amount));
        json.add(tally.field, std::move(amounts));
    }
    if (std::optional<Json> play = design.kind->reporter.describePlay(world))
        json.add("play", std::move(*play));
    json.add("hash", toHex(world.hash()));
    if (report.stepping) {
        json.add("awake", report.stepping->awakeShare);
        json.add("step_cpu_ms", report.stepping->time.cpu().count());
        json.add("step_wall_ms", report.stepping->time.wall().count());
    }
    if (const auto &counts = report.notes.sourceCounts) {
        Json members = Json::object();
        for (const auto &[identifier, count] : *counts)
            members.add(identifier, count);
        json.add("source_counts", std::move(members));
    }
    if (!report.notes.mappings.empty())
        json.add("mappings", Json::listOf(report.notes.mappings, jsonOf));
    json.add("warnings", Json::listOf(warningsOf(report, world), std::identity()));
    return json;
}

std::vector<QStringList> toTable(const Report &report, const Snapshot &world)
{
    const Design &design = report.scene.design;
    const Size size = design.setup->size();
    QStringList layers;
    for (const Layer &layer : design.layers)
        layers.append(layer.name);
    std::vector<QStringList> rows{
        {Tr::tr("Kind"), design.kind->id},
        {Tr::tr("Size"), QString("%1×%2").arg(size.width).arg(size.height)},
        {Tr::tr("Layers"), layers.join(", ")},
        {Tr::tr("Seed"), QString::number(static_cast<qint64>(design.seed))},
        {Tr::tr("Tick"), QString::number(world.tick())},
        {Tr::tr("Hash"), QString::fromStdString(toHex(world.hash()))}};
    if (report.stepping) {
        rows.push_back(
            {Tr::tr("Awake"), Tr::tr("%1%").arg(qRound(100 * report.stepping->awakeShare))});
        rows.push_back(
            {Tr::tr("Time"), Tr::tr("%1 ms").arg(report.stepping->time.wall().count(), 0, 'f', 1)});
    }
    const ReadingLabels readingLabels = design.kind->reporter.readingLabels();
    if (!readingLabels.hasGrid)
        rows.erase(rows.begin() + 1);
    if (!readingLabels.areWhole)
        rows.push_back({readingLabels.amountLabel});
    for (const auto &[id, amount] : named(*design.setup, world.amounts())) {
        if (amount > 0)
            rows.push_back(
                {"  " + id, QString::number(amount, 'g', readingLabels.areWhole ? 15 : 6)});
    }
    return rows;
}

} // namespace

void Report::print(const OptionValues &options) const
{
    const SnapshotPointer world = scene.world();
    if (options.has("json")) {
        cli::print(toJson(*this, *world).toText());
        return;
    }
    warn(warningsOf(*this, *world));
    printTable(toTable(*this, *world));
    std::vector<QStringList> rows;
    rows.reserve(notes.mappings.size());
    for (const auto &[source, target, count, fit] : notes.mappings)
        rows.push_back({"  " + source, QString::number(count), nameOf(fit), target});
    if (!rows.empty())
        printLine(Tr::tr("Imported"));
    printTable(rows);
}

} // namespace silt::cli
