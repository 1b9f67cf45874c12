#include "core/terrain/formats/edit_json.h"

#include "core/base/decimal.h"
#include "core/terrain/design/material_json.h"
#include "core/terrain/formats/object_json.h"

namespace silt::terrain {
namespace {

constexpr std::array<Spelling<Dab::Action>, 8> toolSpellings{{{Dab::Action::Pour, "pour"},
                                                              {Dab::Action::Dig, "dig"},
                                                              {Dab::Action::Flatten, "flatten"},
                                                              {Dab::Action::Smooth, "smooth"},
                                                              {Dab::Action::Build, "build"},
                                                              {Dab::Action::Carve, "carve"},
                                                              {Dab::Action::Rain, "rain"},
                                                              {Dab::Action::Wind, "wind"}}};

ColumnPoint readSpot(const JsonNode &node, const WorldSetup &world)
{
    const std::vector<JsonNode> axes = node.items(3, 3);
    const auto columnOf = [&](const JsonNode &axis) {
        const double metres = axis.toNumber(-maxSide * world.cell, 2 * maxSide * world.cell);
        return static_cast<int>(std::floor(metres / world.cell));
    };
    return {{columnOf(axes[0]), columnOf(axes[2])}, readHeight(axes[1], world)};
}

/// Drops a length's last digits, which mean nothing because reading rounds it to columns or height
/// units again.
double lengthWithin(double metres, double limit)
{
    return std::min(roundedToTwelveDigits(metres), limit);
}

double writeHeight(Height height, const WorldSetup &world)
{
    return lengthWithin(world.metresOf(height), world.metresOf(highest));
}

Json writeSpot(const ColumnPoint &spot, const WorldSetup &world)
{
    const auto middleOf = [&](int column) {
        return roundedToTwelveDigits((column + 0.5) * world.cell);
    };
    return Json::list(
        {middleOf(spot.column.x), writeHeight(spot.level, world), middleOf(spot.column.y)});
}

void write(const Sculpting &sculpting, const WorldSetup &world, Json &entry)
{
    const Dab &dab = sculpting.dab;
    entry.add("tool", spell(toolSpellings, dab.action));
    entry.add("at", writeSpot(dab.from, world));
    if (dab.to != dab.from)
        entry.add("to", writeSpot(dab.to, world));
    entry.add("radius", lengthWithin(dab.radius * world.cell, Dab::maxRadius * world.cell));
    entry.add("depth", writeHeight(dab.depth, world));
    entry.add("material", (*world.materials)[dab.material].id);
    if (dab.action == Dab::Action::Wind)
        entry.add("direction", dab.direction);
}

void write(const Clearing & /*clearing*/, const WorldSetup & /*world*/, Json &entry)
{
    entry.add("clear", true);
}

void write(const SetupChange &setupChange, const WorldSetup &world, Json &entry)
{
    if (setupChange.materials)
        entry.add("materials", writeMaterials(*setupChange.materials));
    if (setupChange.objects)
        entry.add("objects", writeObjects(*setupChange.objects, *world.materials));
    if (setupChange.weather)
        entry.add("weather", writeWeather(*setupChange.weather));
}

} // namespace

Height readHeight(const JsonNode &node, const WorldSetup &world)
{
    return world.heightOf(node.toNumber(0, world.metresOf(highest)));
}

Dab readDab(const JsonNode &node, const WorldSetup &world)
{
    Dab dab{.action = node["tool"].toEnum(toolSpellings), .from = readSpot(node["at"], world)};
    const std::optional<JsonNode> to = node.find("to");
    dab.to = to ? readSpot(*to, world) : dab.from;
    dab.radius =
        std::max(1, qRound(node["radius"].toNumber(0, Dab::maxRadius * world.cell) / world.cell));
    if (const std::optional<JsonNode> depth =
            isBall(dab.action) ? node.find("depth") : node["depth"])
        dab.depth = readHeight(*depth, world);
    const bool adds = dab.action == Dab::Action::Pour || dab.action == Dab::Action::Build;
    if (const std::optional<JsonNode> material = adds ? node["material"] : node.find("material"))
        dab.material = readMaterialId(*material, *world.materials);
    if (const std::optional<JsonNode> direction = node.find("direction"))
        dab.direction = direction->toNumber(-360, 360);
    return dab;
}

Weather readWeather(const JsonNode &node)
{
    const auto numberOf = [&](const char *key, double minimum, double maximum) {
        const std::optional<JsonNode> number = node.find(key);
        return number ? number->toNumber(minimum, maximum) : 0;
    };
    const std::optional<JsonNode> until = node.find("until");
    return {numberOf("rain", 0, 1), numberOf("wind", 0, 1), numberOf("direction", -360, 360),
            until ? until->toInteger(0, lastTick) : lastTick};
}

Json writeWeather(const Weather &weather)
{
    Json node = Json::object(
        {{"rain", weather.rain}, {"wind", weather.wind}, {"direction", weather.direction}});
    if (weather.until != lastTick)
        node.add("until", weather.until);
    return node;
}

TerrainEdit::Action readAction(const JsonNode &entry, const TerrainSetup &scene)
{
    if (entry.find("tool"))
        return Sculpting{readDab(entry, scene.world())};
    if (const std::optional<JsonNode> clear = entry.find("clear"); clear && clear->toBool())
        return Clearing();
    SetupChange setupChange;
    if (const std::optional<JsonNode> materials = entry.find("materials"))
        setupChange.materials = readEarlierMaterials(*materials, scene.materials());
    if (const std::optional<JsonNode> objects = entry.find("objects"))
        setupChange.objects = readObjects(*objects, scene);
    if (const std::optional<JsonNode> weather = entry.find("weather"))
        setupChange.weather = readWeather(*weather);
    return setupChange;
}

void writeAction(const TerrainEdit::Action &action, const WorldSetup &world, Json &entry)
{
    std::visit([&](const auto &each) { write(each, world, entry); }, action);
}

} // namespace silt::terrain
