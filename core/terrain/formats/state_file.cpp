#include "core/terrain/formats/state_file.h"

#include "core/formats/planes.h"
#include "core/io/error.h"
#include "core/terrain/design/material_json.h"
#include "core/terrain/formats/object_json.h"

#include <QtEndian>

#include <utility>

namespace silt::terrain {
namespace {

using Numbers = std::vector<qint32_le>;

constexpr int numbersPerClod = 6;

template<typename Value>
std::vector<Value> readExactly(const JsonNode &plane, std::int64_t count, BundleReader &bundle)
{
    std::vector<Value> values(count);
    const std::span room = std::as_writable_bytes(std::span(values));
    if (readPlane(plane, room, bundle) != room.size())
        plane.fail(Tr::tr("it is too short for the scene"));
    return values;
}

/// Maps the numbers in a file's planes to materials.
class Key
{
public:
    Key(const JsonNode &node, const MaterialTable &materials, std::optional<MaterialId> special)
        : m_node(node)
        , m_special(special)
    {
        for (const JsonNode &id : node["key"].items(0, maxMaterials))
            m_ids.push_back(readMaterialId(id, materials));
    }

    MaterialId operator[](int number) const
    {
        if (number >= 0 && number < std::ssize(m_ids))
            return m_ids[number];
        if (!m_special || number != static_cast<int>(*m_special))
            m_node.fail(Tr::tr("its key lacks material number %1").arg(number));
        return *m_special;
    }

private:
    JsonNode m_node;
    std::optional<MaterialId> m_special;
    std::vector<MaterialId> m_ids;
};

void checkSpanCount(std::int64_t count)
{
    if (count > maxSpans)
        throw Error(Tr::tr("it has more than the limit of %1 spans").arg(maxSpans));
}

std::int64_t sumOf(std::span<const quint32_le> spanCounts)
{
    std::int64_t total = 0;
    for (const std::uint32_t count : spanCounts)
        total += count;
    checkSpanCount(total);
    return total;
}

std::vector<Clod> readClods(const JsonNode &node, const WorldSetup &world, BundleReader &bundle)
{
    const std::optional<JsonNode> air = node.find("clods");
    if (!air)
        return {};
    const Key key(node, *world.materials, std::nullopt);
    const Numbers numbers = readExactly<qint32_le>(
        (*air)["records"], (*air)["count"].toInteger(1, maxClods) * numbersPerClod, bundle);
    std::vector<Clod> clods;
    for (auto at = numbers.begin(); at != numbers.end(); at += numbersPerClod) {
        const Clod clod{{at[0], at[1]}, at[2], at[3], at[4], key[at[5]]};
        if (!world.size.contains(clod.column)
            || std::min({clod.bottom, clod.amount, clod.speed}) < 0
            || std::max({clod.bottom, clod.amount, clod.speed}) > highest)
            air->fail(Tr::tr("a falling clod does not fit the scene"));
        clods.push_back(clod);
    }
    return clods;
}

Json writeClods(std::span<const Clod> clods, BundleWriter &bundle)
{
    Numbers numbers;
    for (const auto &[column, bottom, amount, speed, material] : clods) {
        for (const int number :
             {column.x, column.y, bottom, amount, speed, static_cast<int>(material)})
            numbers.emplace_back(number);
    }
    Json node = Json::object({{"count", clods.size()}});
    addPlane(node, "records", std::as_bytes(std::span(numbers)), bundle);
    return node;
}

template<std::size_t Count>
std::array<double, Count> readNumbers(const JsonNode &list)
{
    constexpr double limit = 1e15;
    std::array<double, Count> numbers{};
    std::ranges::transform(list.items(Count, Count), numbers.begin(),
                           [](const JsonNode &item) { return item.toNumber(-limit, limit); });
    return numbers;
}

ObjectState readObjectState(const JsonNode &node)
{
    const std::vector<JsonNode> slip = node["slip"].items(2, 2);
    ObjectState state{readPose(node, limits::laps),
                      node["placed"].toBool(),
                      {slip[0].toInt(0, columnWidth - 1), slip[1].toInt(0, columnWidth - 1)}};
    if (const std::optional<JsonNode> footing = node.find("footing")) {
        const auto [datum, x, y, z, alongX, alongZ] = readNumbers<6>(*footing);
        state.footing = {datum, {x, z}, y, {alongX, alongZ}};
    }
    if (const std::optional<JsonNode> moved = node.find("moved")) {
        const auto [x, y, z] = readNumbers<3>(*moved);
        state.lastMove = {x, y, z};
    }
    return state;
}

Json writeObjectState(const ObjectState &state)
{
    const auto listOf = [](std::initializer_list<double> numbers) {
        return Json::listOf(numbers, [](double number) { return number + 0.0; });
    };
    Json node = Json::object(
        {{"placed", state.isPlaced}, {"slip", Json::list({state.slip.x, state.slip.y})}});
    writePose(state.pose, node);
    if (const std::optional<Footing> &footing = state.footing)
        node.add("footing", listOf({footing->datum, footing->place.x, footing->height,
                                    footing->place.y, footing->slope.x, footing->slope.y}));
    if (const glm::dvec3 move = state.lastMove; move != glm::dvec3())
        node.add("moved", listOf({move.x, move.y, move.z}));
    return node;
}

} // namespace

std::int64_t countSpans(const JsonNode &node, const WorldSetup &world, BundleReader &bundle)
{
    return sumOf(readExactly<quint32_le>(node["planes"]["counts"], world.size.area(), bundle));
}

ColumnTiles readColumns(const JsonNode &node, const WorldSetup &world, MaterialId special,
                        BundleReader &bundle)
{
    const Key key(node, *world.materials, special);
    const JsonNode planes = node["planes"];
    const auto counts = readExactly<quint32_le>(planes["counts"], world.size.area(), bundle);
    const std::int64_t total = sumOf(counts);
    const Numbers gaps = readExactly<qint32_le>(planes["gaps"], total, bundle);
    const Numbers thicknesses = readExactly<qint32_le>(planes["thicknesses"], total, bundle);
    const auto materials = readExactly<std::uint8_t>(planes["materials"], total, bundle);

    Ground ground{ColumnTiles(world.size)};
    std::vector<HeightSpan> column;
    std::size_t next = 0;
    ground.area().forEach([&](Point place) {
        column.clear();
        for (const std::size_t end = next + counts[ground.area().indexOf(place)]; next < end;
             ++next) {
            const Volume bottom = (column.empty() ? 0 : column.back().top) + Volume{gaps[next]};
            const Volume top = bottom + thicknesses[next];
            const MaterialId material = key[materials[next]];
            if (gaps[next] < 0 || top <= bottom || top > highest)
                planes.fail(Tr::tr("the column at %1, %2 is damaged").arg(place.x).arg(place.y));
            if (gaps[next] == 0 && !column.empty() && column.back().material == material)
                column.back().top = static_cast<Height>(top);
            else
                column.push_back({static_cast<Height>(bottom), static_cast<Height>(top), material});
        }
        if (!column.empty())
            ground.set(place, column);
    });
    return ground.publish();
}

void writeColumns(const ColumnTiles &tiles, const MaterialTable &materials, Json &node,
                  BundleWriter &bundle)
{
    Numbers counts;
    Numbers gaps;
    Numbers thicknesses;
    std::vector<MaterialId> ids;
    Box{{}, tiles.cells()}.forEach([&](Point place) {
        const Column column = columnAt(tiles, place);
        counts.emplace_back(static_cast<int>(column.size()));
        for (Height floor = 0; const HeightSpan &span : column) {
            gaps.emplace_back(span.bottom - std::exchange(floor, span.top));
            thicknesses.emplace_back(span.thickness());
            ids.push_back(span.material);
        }
    });
    checkSpanCount(std::ssize(ids));
    Json planes = Json::object();
    addPlane(planes, "counts", std::as_bytes(std::span(counts)), bundle);
    addPlane(planes, "gaps", std::as_bytes(std::span(gaps)), bundle);
    addPlane(planes, "thicknesses", std::as_bytes(std::span(thicknesses)), bundle);
    addPlane(planes, "materials", std::as_bytes(std::span(ids)), bundle);
    node.add("key", Json::listOf(idsOf(materials), std::identity()));
    node.add("planes", std::move(planes));
}

State readStateFiles(const JsonNode &node, Tick tick, const WorldSetup &world, BundleReader &bundle)
{
    State state{tick, readColumns(node, world, MaterialId::Object, bundle),
                readClods(node, world, bundle)};
    const std::size_t objectCount = world.objects.active().size();
    for (const JsonNode &liveObject : node["bodies"].items(objectCount, objectCount))
        state.liveObjects.push_back(readObjectState(liveObject));
    for (const JsonNode &entry : node["compacted"].items(0, maxMaterials))
        state.compacted[readMaterialId(entry["material"], *world.materials)] =
            entry["units"].toInteger(0, Volume{1} << 62);
    return state;
}

void writeStateFiles(const State &state, const MaterialTable &materials, Json &node,
                     BundleWriter &bundle)
{
    writeColumns(state.tiles, materials, node, bundle);
    if (!state.clods.empty())
        node.add("clods", writeClods(state.clods, bundle));
    node.add("bodies", Json::listOf(state.liveObjects, writeObjectState));
    Json compacted = Json::list();
    for (std::size_t index = 0; index < materials.all().size(); ++index) {
        if (const Volume units = state.compacted.each[index]; units > 0)
            compacted.append(
                Json::object({{"material", materials.all()[index].id}, {"units", units}}));
    }
    node.add("compacted", std::move(compacted));
}

} // namespace silt::terrain
