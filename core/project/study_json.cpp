#include "core/project/study_json.h"

#include "core/io/substance_ids.h"
#include "core/io/tr.h"

namespace silt {
namespace {

using Subject = Goal::Subject;
using When = Goal::When;

constexpr std::array<Spelling<Quantity>, 6> quantitySpellings{
    {{Quantity::Amount, "amount"},
     {Quantity::Temperature, "temperature"},
     {Quantity::Level, "level"},
     {Quantity::Flow, "flow"},
     {Quantity::Passed, "passed"},
     {Quantity::Force, "force"}}};
constexpr std::array<Spelling<When>, 3> deadlineKeys{
    {{When::By, "by"}, {When::At, "at"}, {When::Always, "until"}}};

constexpr std::int64_t farthest = 1'000'000'000;
constexpr double maxLimit = 1e300;

std::vector<JsonNode> itemsOf(const JsonNode &scene, const char *key, int maximum)
{
    const std::optional<JsonNode> list = scene.find(key);
    return list ? list->items(0, maximum) : std::vector<JsonNode>();
}

std::string readMaterial(const JsonNode &node, const Setup &setup)
{
    QStringList ids;
    for (const Substance &substance : setup.substances()) {
        if (!substance.isVoid)
            ids.append(substance.id);
    }
    return ids[readKnownId(node, ids)].toStdString();
}

Place readPlace(const JsonNode &node, const Space &space)
{
    const std::vector<Axis> axes = space.axes();
    Place place;
    for (std::size_t index = 0; const JsonNode &number : node.items(axes.size(), axes.size())) {
        place[axes[index++]] = space.form == Space::Form::Flat
                                   ? static_cast<double>(number.toInteger(-farthest, farthest))
                                   : number.toNumber(-farthest, farthest);
    }
    return place;
}

Probe readProbe(const JsonNode &node, const Setup &setup)
{
    const Space space = setup.space();
    Probe probe{.name = node["name"].toString().toStdString(),
                .quantity = node["measures"].toEnum(quantitySpellings)};
    if (node["name"].toString().trimmed().isEmpty())
        node["name"].fail(Tr::tr("a probe needs a name"));
    if (probe.quantity == Quantity::Temperature && !space.hasHeat)
        node["measures"].fail(Tr::tr("this kind of scene has no temperature"));
    if (probe.quantity == Quantity::Force && !space.hasForce)
        node["measures"].fail(Tr::tr("only a terrain has a force on its objects"));
    if (const std::optional<JsonNode> material = node.find("material"))
        probe.material = readMaterial(*material, setup);
    probe.zone = space.zoneBetween(readPlace(node["from"], space), readPlace(node["to"], space));

    const auto flatAxes =
        std::ranges::count_if(allAxes, [&](Axis axis) { return probe.zone.isFlatAlong(axis); });
    if (probe.isLine() && flatAxes != 1)
        node.fail(Tr::tr("a flow is measured across a line, so “from” and “to” have to agree in "
                         "just one coordinate"));
    if (!probe.isLine() && flatAxes != 0)
        node.fail(Tr::tr("this is measured in a region, so “from” and “to” have to differ in "
                         "every coordinate"));
    return probe;
}

std::size_t readProbeName(const JsonNode &node, const Study &study)
{
    QStringList names;
    for (const Probe &probe : study.probes)
        names.append(QString::fromStdString(probe.name));
    qsizetype index = names.indexOf(node.toString());
    for (qsizetype other = 0; index < 0 && other < names.size(); ++other) {
        if (names[other].trimmed().compare(node.toString().trimmed(), Qt::CaseInsensitive) == 0)
            index = other;
    }
    if (index < 0)
        node.fail(names.isEmpty() ? Tr::tr("the scene has no probes")
                                  : Tr::tr("there is no probe “%1”; the scene has: %2")
                                        .arg(node.toString(), names.join(", ")));
    return index;
}

void readTerms(const JsonNode &node, Goal &goal)
{
    if (const std::optional<JsonNode> minimum = node.find("at_least"))
        goal.atLeast = minimum->toNumber(-maxLimit, maxLimit);
    if (const std::optional<JsonNode> maximum = node.find("at_most"))
        goal.atMost = maximum->toNumber(-maxLimit, maxLimit);
    if (goal.atMost && goal.atLeast > goal.atMost)
        node["at_most"].fail(Tr::tr("it is less than “at_least”"));
    goal.when = When::Always;
    for (const auto &[when, key] : deadlineKeys) {
        if (const std::optional<JsonNode> tick = node.find(key)) {
            if (goal.last)
                node.fail(Tr::tr("a goal takes only one of “by”, “at” and “until”"));
            goal.when = when;
            goal.last = tick->toInteger(0, lastTick);
        }
    }
    if (const std::optional<JsonNode> first =
            goal.when != When::At ? node.find("from") : std::nullopt)
        goal.first = first->toInteger(0, goal.last.value_or(lastTick));
    if (!goal.atLeast && !goal.atMost) {
        node.rejectUnknownKeys();
        node.fail(Tr::tr("a goal needs “at_least”, “at_most” or both"));
    }
}

Goal readGoal(const JsonNode &node, const Study &study, const Setup &setup)
{
    Goal goal;
    if (const std::optional<JsonNode> name = node.find("name"))
        goal.name = name->toString().toStdString();
    const std::optional<JsonNode> probe = node.find("probe");
    const std::optional<JsonNode> material = node.find("material");
    const std::optional<JsonNode> rest = node.find("rest_by");
    if (std::ranges::count(std::array{probe.has_value(), material.has_value(), rest.has_value()},
                           true)
        != 1)
        node.fail(Tr::tr("a goal needs just one of “probe”, “material” and “rest_by”"));
    if (rest) {
        goal.last = rest->toInteger(Goal::restTicks, lastTick);
        return goal;
    }
    goal.subject = probe ? Subject::Probe : Subject::Material;
    if (probe)
        goal.probe = readProbeName(*probe, study);
    if (material)
        goal.material = readMaterial(*material, setup);
    readTerms(node, goal);
    return goal;
}

Json writeProbe(const Probe &probe, const Space &space)
{
    const auto listOf = [&](const Place &place) {
        return Json::listOf(space.axes(), [&](Axis axis) { return place[axis] + 0.0; });
    };
    Json json = Json::object(
        {{"name", probe.name}, {"measures", spell(quantitySpellings, probe.quantity)}});
    if (probe.material)
        json.add("material", *probe.material);
    json.add("from", listOf(probe.zone.low));
    json.add("to", listOf(probe.zone.high));
    return json;
}

Json writeGoal(const Goal &goal, const Study &study)
{
    Json json = Json::object();
    if (!goal.name.empty())
        json.add("name", goal.name);
    if (goal.subject == Subject::Rest) {
        json.add("rest_by", goal.last.value_or(Goal::restTicks));
        return json;
    }
    if (goal.subject == Subject::Probe)
        json.add("probe", study.probes[goal.probe].name);
    else
        json.add("material", goal.material);
    if (goal.atLeast)
        json.add("at_least", *goal.atLeast);
    if (goal.atMost)
        json.add("at_most", *goal.atMost);
    if (goal.first > 0 && goal.when != When::At)
        json.add("from", goal.first);
    if (goal.last)
        json.add(spell(deadlineKeys, goal.when), *goal.last);
    return json;
}

} // namespace

Study readStudy(const JsonNode &scene, const Setup &setup)
{
    Study study;
    for (const JsonNode &node : itemsOf(scene, "probes", Study::maxProbes)) {
        Probe probe = readProbe(node, setup);
        if (std::ranges::find(study.probes, probe.name, &Probe::name) != study.probes.end())
            node["name"].fail(
                Tr::tr("another probe is called “%1” too").arg(QString::fromStdString(probe.name)));
        study.probes.push_back(std::move(probe));
    }
    for (const JsonNode &node : itemsOf(scene, "goals", Study::maxGoals))
        study.goals.push_back(readGoal(node, study, setup));
    return study;
}

void writeStudy(const Study &study, const Space &space, Json &scene)
{
    if (!study.probes.empty())
        scene.add("probes", Json::listOf(study.probes, [&](const Probe &probe) {
                      return writeProbe(probe, space);
                  }));
    if (!study.goals.empty())
        scene.add("goals", Json::listOf(study.goals,
                                        [&](const Goal &goal) { return writeGoal(goal, study); }));
}

} // namespace silt
