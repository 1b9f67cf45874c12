#include "tests/support/scenes.h"

#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_kind.h"
#include "core/io/files.h"
#include "core/project/project.h"

namespace silt::test {

MaterialId material(std::string_view id)
{
    return builtInMaterials()->find(id).value();
}

MaterialsPointer wholeLibrary()
{
    static const MaterialsPointer table = [] {
        QStringList ids;
        for (const LibraryEntry &entry : builtInEntries())
            ids.append(entry.id);
        return withBuiltIn(*builtInMaterials(), ids);
    }();
    return table;
}

WorldSetup worldOf(Size size, Edges edges)
{
    return {size, builtInMaterials(), {.edges = edges}};
}

Paint block(const QRect &cells, std::string_view id, PaintMode mode)
{
    Paint paint{.ink = material(id), .mode = mode};
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        paint.spans.push_back({y, cells.left(), cells.right() + 1});
    return paint;
}

Paint disc(Point centre, int radius, std::string_view id)
{
    Paint paint = block({}, id);
    for (int y = -radius; y <= radius; ++y) {
        const auto half = static_cast<int>(std::sqrt(radius * (radius + 1) - y * y));
        paint.spans.push_back({centre.y + y, centre.x - half, centre.x + half + 1});
    }
    return paint;
}

EditPointer editOf(const Paint &paint)
{
    return std::make_shared<CellEdit>(paint);
}

std::vector<Paint> jumble(Size size, Random &random)
{
    std::vector<Paint> paints;
    const std::span<const Material> materials = builtInMaterials()->materials();
    // Only some materials are used, as with all at once there would be nothing but fire and blasts.
    for (int count = 0; count < 30; ++count) {
        const QPoint corner{random.below(size.width), random.below(size.height)};
        const QSize extent{random.between(1, size.width / 3 + 1),
                           random.between(1, size.height / 3 + 1)};
        const bool isStaple = count % 3 == 0;
        const std::array staples{"wall", "water", "sand", "oil", "water"};
        paints.push_back(
            block({corner, extent},
                  isStaple ? staples[random.below(staples.size())]
                           : materials[random.below(static_cast<int>(materials.size()))].id));
        paints.back().density = random.chance(0.3) ? 0.5 : 1;
    }
    return paints;
}

Design designOf(Size size, const std::vector<std::vector<Paint>> &layers)
{
    Design design = cellDesign(worldOf(size), {});
    design.layers.clear();
    for (const std::vector<Paint> &paints : layers) {
        ContentPointer content = design.setup->emptyLayer();
        for (const Paint &paint : paints)
            content = design.setup->edited(content, CellEdit(paint));
        design.layers.push_back({QString("Layer %1").arg(design.layers.size() + 1), content});
    }
    return design;
}

Design machineOf(Size size, const std::vector<Paint> &fixed, std::vector<std::vector<Paint>> loose,
                 const std::vector<SceneObject> &objects)
{
    loose.insert(loose.begin(), fixed);
    Design design = designOf(size, loose);
    for (Layer &layer : std::span(design.layers).subspan(1))
        layer.isLoose = true;
    design.setup = CellSetup::of(*design.setup).withObjects({objects});
    return design;
}

void advance(World &world, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        world.step();
}

std::int64_t countOf(const World &world, std::string_view id)
{
    return world.counts()[indexOf(material(id))];
}

std::int64_t countOf(const Snapshot &world, std::string_view id)
{
    const MaterialId found = CellSnapshot::of(world).setup.materials->find(id).value();
    return std::llround(world.amounts()[indexOf(found)]);
}

std::vector<Point> placesOf(World &world, std::string_view id)
{
    const MaterialId wanted = world.setup().materials->find(id).value();
    const CellTiles tiles = withFlyers(world.capture(), *world.setup().materials);
    std::vector<Point> places;
    tiles.forEachTile([&](Point place, const CellTile &tile) {
        forEachCell(tiles, place, [&](Point cell, int index) {
            if (tile.at(index).material == wanted)
                places.push_back(cell);
        });
    });
    return places;
}

std::vector<RigidBody> bodiesIn(const State &state)
{
    std::vector<RigidBody> list = state.bodies ? state.bodies->list : std::vector<RigidBody>();
    std::erase_if(list, [](const RigidBody &body) { return !body.shape; });
    std::ranges::sort(list, {}, [](const RigidBody &body) { return body.pose.position.x; });
    return list;
}

std::string idAt(const Snapshot &world, Point place)
{
    const CellSnapshot &cells = CellSnapshot::of(world);
    return (*cells.setup.materials)[cellAt(cells.state.tiles, place).material].id;
}

QString failureOf(const std::function<void()> &work)
{
    try {
        work();
        return "(nothing was thrown)";
    } catch (const Error &error) {
        return error.message();
    }
}

QByteArray savedBytes(const Scene &scene)
{
    const QTemporaryDir folder;
    saveScene(scene, folder.filePath("scene.silt"));
    return readFile(folder.filePath("scene.silt"));
}

void addSeeds(int count)
{
    constexpr int longFactor = 50;
    if (qEnvironmentVariableIsSet("SILT_TEST_LONG"))
        count *= longFactor;
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

Random randomOfRow()
{
    QFETCH(const int, seed);
    return Random(static_cast<Seed>(seed));
}

} // namespace silt::test
