#include "core/cells/formats/benchmarks.h"

#include "core/base/maths.h"
#include "core/cells/design/cell_layer.h"
#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_kind.h"

namespace silt::cells {
namespace {

/// Makes up to ten rows of crates above the floor, which lie like bricks with gaps between them.
Layer cratesOf(Size size, Ink ink)
{
    constexpr int side = 16;
    constexpr int pitch = 22;
    constexpr int margin = 12;
    const Size places{(size.width - 3 * margin) / pitch,
                      std::min((size.height - 2 * margin) / pitch, 10)};
    const auto cellAt = [&](Point at) {
        const int up = size.height - margin - at.y;
        const int along = at.x - margin - up / pitch % 2 * 9;
        const bool isCrate = up >= 0 && along >= 0 && places.contains({along / pitch, up / pitch})
                             && along % pitch < side && up % pitch < side;
        return LayerCell{.ink = isCrate ? ink : Ink()};
    };
    return {.name = "crates", .content = CellLayer::generate(size, cellAt), .isLoose = true};
}

} // namespace

std::vector<Benchmark> cellBenchmarks(Size size)
{
    checkSize(size);
    const WorldSetup world{size, builtInMaterials()};
    const Ink wall = world.materials->find("wall");
    const Ink sand = world.materials->find("sand");
    const Ink water = world.materials->find("water");
    const Ink oil = world.materials->find("oil");
    const Ink wood = world.materials->find("wood");
    const Ink fire = world.materials->find("fire");
    constexpr int border = 4;
    const int half = size.height / 2;

    const auto scene = [&](const QString &name, const auto &inkAt) {
        const auto walled = [&](Point at) {
            const bool isInside = Size{size.width - 2 * border, size.height - 2 * border}.contains(
                at + Point{-border, -border});
            // A sealed fire would go out, and cost nothing.
            const bool isFlue =
                name == u"blaze" && at.y < border && at.x >= border && at.x < size.width - border;
            return LayerCell{.ink = isInside || isFlue ? inkAt(at) : wall};
        };
        return Benchmark{name, cellDesign(world, name, CellLayer::generate(size, walled))};
    };
    const auto percentile = [](Point at) { return Random(Seed{}).at(at.x, at.y).below(100); };

    Benchmark heap = scene("heap", [](Point) { return Ink(); });
    heap.design.layers.push_back(cratesOf(size, wood));
    return {
        scene("avalanche",
              [&](Point at) { return at.y < half && percentile(at) < 50 ? sand : Ink(); }),
        scene("dam", [&](Point at) { return at.x < size.width / 2 ? water : Ink(); }),
        scene("mix",
              [&](Point at) {
                  const int drawn = percentile(at);
                  if (drawn < 50)
                      return drawn < 25 ? sand : water;
                  return drawn < 60 ? oil : Ink();
              }),
        scene("blaze",
              [&](Point at) {
                  if (at.y >= half - border)
                      return at.y >= half ? wood : fire;
                  return at.y >= half / 2 - border ? oil : Ink();
              }),
        scene("settled", [&](Point at) { return at.y >= half ? sand : Ink(); }),
        scene("lake",
              [&](Point at) { return at.y >= half + 12 * cosine(1.8 * at.x) ? water : Ink(); }),
        heap,
    };
}

} // namespace silt::cells
