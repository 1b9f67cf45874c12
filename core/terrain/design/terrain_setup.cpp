#include "core/terrain/design/terrain_setup.h"

#include "core/io/error.h"
#include "core/io/tr.h"
#include "core/io/translation.h"
#include "core/terrain/design/shapes.h"
#include "core/terrain/design/terrain_composer.h"
#include "core/terrain/design/terrain_edit.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_simulation.h"

namespace silt::terrain {
namespace {

ContentPointer layerOf(ColumnTiles tiles)
{
    return std::make_shared<TerrainLayer>(std::move(tiles));
}

bool sharesEveryTile(const ColumnTiles &first, const ColumnTiles &second)
{
    for (int row = 0; row < first.rows(); ++row) {
        if (!first.sharesRow(second, row))
            return false;
    }
    return true;
}

} // namespace

void checkSize(Size size)
{
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > maxSide)
        throw Error(Tr::tr("%1×%2 columns is beyond the limit of %3 a side")
                        .arg(size.width)
                        .arg(size.height)
                        .arg(maxSide));
}

void checkHeight(double metres, const WorldSetup &world)
{
    if (metres > world.metresOf(highest)) {
        throw Error(Tr::tr("%1 m is higher than the %2 m that columns of %3 m can be")
                        .arg(metres)
                        .arg(world.metresOf(highest))
                        .arg(world.cell));
    }
}

TerrainSetup::TerrainSetup(WorldSetup world, std::vector<ShapePointer> shapes)
    : m_world(std::move(world))
    , m_shapes(std::move(shapes))
{
    checkSize(m_world.size);
    for (const SceneObject &object : m_world.objects.list) {
        if (!findStockShape(object.shape->name) && std::ranges::count(m_shapes, object.shape) == 0)
            m_shapes.push_back(object.shape);
    }
}

SetupPointer TerrainSetup::withMaterials(MaterialsPointer materials) const
{
    WorldSetup world = m_world;
    world.materials = std::move(materials);
    return std::make_shared<TerrainSetup>(std::move(world), m_shapes);
}

SetupPointer TerrainSetup::withObjects(ObjectLayer objects) const
{
    WorldSetup world = m_world;
    world.objects = std::move(objects);
    return std::make_shared<TerrainSetup>(std::move(world), m_shapes);
}

SetupPointer TerrainSetup::withWeather(const Weather &weather) const
{
    WorldSetup world = m_world;
    world.weather = weather;
    return std::make_shared<TerrainSetup>(std::move(world), m_shapes);
}

SetupPointer TerrainSetup::withoutUnusedShapes() const
{
    return std::make_shared<TerrainSetup>(m_world);
}

Space TerrainSetup::space() const
{
    return {.form = Space::Form::Map,
            .bounds = {{},
                       {size().width * m_world.cell, m_world.metresOf(highest),
                        size().height * m_world.cell}},
            .scale = 1 / m_world.cell,
            .hasForce = true,
            .amountUnit = Tr::tr("m³")};
}

std::vector<Substance> TerrainSetup::substances() const
{
    std::vector<Substance> result;
    for (const Material &material : materials().all()) {
        result.push_back(
            {.id = QString::fromStdString(material.id),
             .name = materialText(material.name),
             .category = material.repose ? Tr::tr("Loose") : Tr::tr("Fixed"),
             .description = materialText(material.description),
             .colours = {material.dark, blend(material.dark, material.light, 128), material.light},
             .isSuggested = result.empty()});
    }
    return result;
}

std::optional<ObjectSwitches> TerrainSetup::objectSwitches() const
{
    if (m_world.objects == ObjectLayer())
        return std::nullopt;
    return ObjectSwitches{m_world.objects.isVisible, m_world.objects.isLocked};
}

SetupPointer TerrainSetup::withObjectSwitches(ObjectSwitches switches) const
{
    return withObjects({m_world.objects.list, switches.isVisible, switches.isLocked});
}

ContentPointer TerrainSetup::emptyLayer() const
{
    return layerOf(ColumnTiles(m_world.size));
}

ContentPointer TerrainSetup::edited(const ContentPointer &layer, const Edit &edit) const
{
    const ColumnTiles &before = TerrainLayer::of(*layer).tiles;
    const TerrainEdit::Action &action = TerrainEdit::of(edit).action;
    if (const auto *sculpting = std::get_if<Sculpting>(&action)) {
        ColumnTiles after = sculpted(before, sculpting->dab, sculpting->beneath, materials());
        return sharesEveryTile(before, after) ? layer : layerOf(std::move(after));
    }
    bool hasAny = false;
    before.forEachTile([&](Point, const ColumnTile &) { hasAny = true; });
    return std::holds_alternative<Clearing>(action) && hasAny ? emptyLayer() : layer;
}

ContentPointer TerrainSetup::merged(const LayerContent &lower, const LayerContent &upper) const
{
    const ColumnTiles &below = TerrainLayer::of(lower).tiles;
    const ColumnTiles &above = TerrainLayer::of(upper).tiles;
    return layerOf(generateColumns(m_world.size, [&](Point place, ColumnBuilder &builder) {
        builder.assign(columnAt(below, place));
        for (const HeightSpan &span : columnAt(above, place))
            builder.put(span);
    }));
}

ContentPointer TerrainSetup::baked(const Snapshot &world) const
{
    const State &state = TerrainSnapshot::of(world).state;
    Ground ground(generateColumns(m_world.size, [&](Point place, ColumnBuilder &builder) {
        builder.assign(columnAt(state.tiles, place));
        builder.removeAll(MaterialId::Object);
    }));
    // Clods may overlap each other, so each is put where it was about to land.
    ColumnBuilder builder;
    for (const Clod &clod : state.clods) {
        builder.assign(ground.at(clod.column));
        builder.heap(clod.bottom, clod.material, clod.amount, materials());
        ground.set(clod.column, builder.spans());
    }
    return layerOf(ground.publish());
}

ContentPointer TerrainSetup::layerOfEdits(const Take &take, const Snapshot &start,
                                          const Snapshot & /*end*/) const
{
    const ColumnTiles &first = TerrainSnapshot::of(start).state.tiles;
    const std::array beneath{layerOf(first)};
    ColumnTiles layer(m_world.size);
    for (const TimedEdit &timed : take) {
        const TerrainEdit::Action &action = TerrainEdit::of(*timed.edit).action;
        if (const auto *sculpting = std::get_if<Sculpting>(&action)) {
            // A held tool was applied once a tick, so its depth is multiplied by the ticks.
            Dab dab = sculpting->dab;
            dab.depth = static_cast<Height>(std::min<double>(
                static_cast<double>(timed.last - timed.first + 1) * dab.depth, highest));
            layer = sculpted(layer, dab, beneath, materials());
        } else if (std::holds_alternative<Clearing>(action)) {
            layer = generateColumns(m_world.size, [&](Point place, ColumnBuilder &builder) {
                builder.put({0, topOf(columnAt(first, place)), MaterialId::Air});
            });
        }
    }
    return layerOf(std::move(layer));
}

EditPointer TerrainSetup::clearing() const
{
    return std::make_shared<TerrainEdit>(Clearing());
}

EditPointer TerrainSetup::changeFrom(const Setup &earlier) const
{
    const TerrainSetup &old = of(earlier);
    const auto begins = [](const auto &whole, const auto &start, auto keyOf) {
        return whole.size() >= start.size()
               && std::ranges::equal(std::span(whole).first(start.size()), start, {}, keyOf, keyOf);
    };
    if (old.size() != size() || old.m_world.cell != m_world.cell
        || !begins(materials().all(), old.materials().all(), &Material::id)
        || !begins(m_shapes, old.m_shapes, std::identity()))
        return nullptr;
    return std::make_shared<TerrainEdit>(SetupChange{
        old.materials() == materials() ? nullptr : m_world.materials,
        old.m_world.objects == m_world.objects ? std::nullopt : std::optional(m_world.objects),
        old.m_world.weather == m_world.weather ? std::nullopt : std::optional(m_world.weather)});
}

std::unique_ptr<Composer> TerrainSetup::createComposer(Seed /*seed*/) const
{
    return createTerrainComposer(m_world);
}

std::unique_ptr<Simulation> TerrainSetup::createSimulation(Seed seed,
                                                           const StepOptions &options) const
{
    return createTerrainSimulation(seed, options);
}

} // namespace silt::terrain
