#include "core/terrain/formats/layer_json.h"

#include "core/io/error.h"
#include "core/terrain/design/landform.h"
#include "core/terrain/design/material_json.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/formats/edit_json.h"
#include "core/terrain/formats/height_map.h"
#include "core/terrain/formats/state_file.h"

namespace silt::terrain {
namespace {

constexpr std::size_t maxStrata = 256;
constexpr std::size_t maxStrokes = 10'000;

struct Stratum
{
    Box area;
    HeightSpan span;
    /// If this is set, it varies the stratum's top between the span's bottom (black) and top
    /// (white).
    std::optional<HeightMap> relief;
};

Box readArea(const JsonNode &node, const WorldSetup &world)
{
    const std::vector<JsonNode> sides = node.items(4, 4);
    const auto columnOf = [&](int index) {
        return qRound(sides[index].toNumber(0, maxSide * world.cell) / world.cell);
    };
    const Box area = Box::between({columnOf(0), columnOf(1)}, {columnOf(2), columnOf(3)});
    if (area.isEmpty())
        node.fail(Tr::tr("an area goes from a lower x and z to a higher x and z"));
    return area;
}

Stratum readStratum(const JsonNode &node, const WorldSetup &world, BundleReader &bundle)
{
    const std::optional<JsonNode> area = node.find("area");
    const std::optional<JsonNode> bottom = node.find("bottom");
    Stratum stratum{area ? readArea(*area, world) : Box{{}, world.size},
                    {bottom ? readHeight(*bottom, world) : 0, readHeight(node["top"], world),
                     readMaterialId(node["material"], *world.materials)}};
    if (stratum.span.thickness() <= 0)
        node["top"].fail(Tr::tr("the top has to be above the bottom"));
    if (const std::optional<JsonNode> relief = node.find("relief")) {
        const QString name = relief->toString();
        stratum.relief = withErrorContext(
            name, [&] { return HeightMap(name, bundle.read(name)).scaledTo(stratum.area.size); });
    }
    return stratum;
}

Landform readLandform(const JsonNode &node, const WorldSetup &world)
{
    using enum Landform::Form;
    constexpr std::array<Spelling<Landform::Form>, 6> forms{{{Level, "level"},
                                                             {Dunes, "dunes"},
                                                             {Hills, "hills"},
                                                             {Canyon, "canyon"},
                                                             {Beach, "beach"},
                                                             {Hillside, "hillside"}}};
    Landform landform = Landform::usual(node["form"].toEnum(forms), world);
    if (const std::optional<JsonNode> seed = node.find("seed"))
        landform.seed = seed->toInt(0, Landform::maxSeed);
    if (const std::optional<JsonNode> height = node.find("height"))
        landform.height = height->toNumber(0, world.metresOf(highest));
    if (const std::optional<JsonNode> width = node.find("width"))
        landform.width = width->toNumber(0, maxSide * maxCellWidth);
    if (const std::optional<JsonNode> material = node.find("material"))
        landform.material = readMaterialId(*material, *world.materials);
    return landform;
}

ColumnTiles withStrata(const ColumnTiles &tiles, std::span<const Stratum> strata)
{
    return generateColumns(tiles.cells(), [&](Point place, ColumnBuilder &builder) {
        builder.assign(columnAt(tiles, place));
        for (const auto &[area, span, relief] : strata) {
            if (!area.contains(place))
                continue;
            const Height thickness =
                relief ? relief->heightAt(place - area.corner, span.thickness()) : span.thickness();
            builder.put({span.bottom, span.bottom + thickness, span.material});
        }
    });
}

} // namespace

PendingLayer prepareLayer(const JsonNode &layer, const WorldSetup &world, BundleReader &bundle)
{
    const std::optional<JsonNode> planes = layer.find("planes");
    if (planes) {
        // These are read with the bulk data, after the search for unknown keys.
        planes->ignore();
        layer["key"].ignore();
    }
    std::optional<Landform> landform;
    if (const std::optional<JsonNode> node = layer.find("landform")) {
        if (planes)
            node->fail(Tr::tr("a layer has either saved columns or a landform"));
        landform = readLandform(*node, world);
    }
    std::vector<Stratum> strata;
    if (const std::optional<JsonNode> list = layer.find("strata")) {
        for (const JsonNode &node : list->items(0, maxStrata))
            strata.push_back(readStratum(node, world, bundle));
    }
    std::vector<Dab> strokes;
    if (const std::optional<JsonNode> list = layer.find("strokes")) {
        for (const JsonNode &node : list->items(0, maxStrokes))
            strokes.push_back(readDab(node, world));
    }
    const auto load = [=, &bundle](const Progress &progress) {
        ColumnTiles tiles =
            planes ? readColumns(layer, world, MaterialId::Air, bundle) : ColumnTiles(world.size);
        if (landform)
            tiles = columnsOf(*landform, world);
        if (!strata.empty())
            tiles = withStrata(tiles, strata);
        for (double done = 0; const Dab &dab : strokes) {
            progress.report(done++ / static_cast<double>(strokes.size()));
            tiles = sculpted(tiles, dab, {}, *world.materials);
        }
        return std::make_shared<TerrainLayer>(std::move(tiles));
    };
    const auto measure = [=, &bundle] {
        std::int64_t columns = landform ? world.size.area() : 0;
        for (const Stratum &stratum : strata)
            columns = std::max(columns, (stratum.area & Box{{}, world.size}).size.area());
        const std::int64_t spans = std::max(columns, planes ? countSpans(layer, world, bundle) : 0);
        return spans * sizeof(HeightSpan) + columns / tileArea * sizeof(ColumnTile);
    };
    return {load, measure};
}

} // namespace silt::terrain
