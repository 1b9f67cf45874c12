#include "core/cells/engine/play/objects.h"

#include "core/base/maths.h"
#include "core/cells/engine/paint.h"
#include "core/cells/engine/rules/effects.h"

#include <cmath>

namespace silt::cells {
namespace {

MaterialId materialOf(const SceneObject &object, const LiveState &live)
{
    return live.materials().find(object.material).value_or(MaterialId::Empty);
}

void emitFrom(LiveState &live, const SceneObject &emitter, Random random)
{
    const MaterialId material = materialOf(emitter, live);
    const Point aim{
        static_cast<int>(std::lround(cosine(emitter.direction) * emitter.speed * Flyer::unit)),
        static_cast<int>(std::lround(-sine(emitter.direction) * emitter.speed * Flyer::unit))};
    for (int left = random.round(emitter.rate); left > 0 && material != MaterialId::Empty; --left) {
        const Point place =
            emitter.box.corner
            + Point{random.below(emitter.box.size.width), random.below(emitter.box.size.height)};
        if (!live.setup.size.contains(place) || !live.grid.isVacant(place))
            continue;
        const Cell cell = live.setup.makeCell(material, place, random);
        if (emitter.speed > 0)
            live.launch(cell, place, aim + anyVelocity(emitter.speed / 12, random));
        else
            live.put(place, cell);
    }
}

void open(LiveState &live, const SceneObject &gate, const Region &spared = {})
{
    const MaterialId material = materialOf(gate, live);
    // A gate holds nothing up, or a tank in mid-air would fall when its plug went.
    const std::vector<Span> cuts = live.bodyTracker.cuts;
    const std::vector<Span> cutAnchors = live.bodyTracker.cutAnchors;
    forEachCell((Region(gate.box) - spared).spans(), live.setup.size, [&](Point place) {
        if (live.grid.materialAt(place) == material
            && live.bodyTracker.ownerAt(place) == BodyId::None)
            live.put(place, {});
    });
    live.bodyTracker.cuts = cuts;
    live.bodyTracker.cutAnchors = cutAnchors;
}

bool hasTwinIn(const std::vector<SceneObject> &gates, const SceneObject &gate)
{
    return std::ranges::any_of(gates, [&](const SceneObject &other) {
        return other.box == gate.box && other.material == gate.material;
    });
}

} // namespace

void SceneObject::shift(Point by, int limit)
{
    const auto shifted = [=](Point place) {
        return Point{std::clamp(place.x + by.x, -limit, limit),
                     std::clamp(place.y + by.y, -limit, limit)};
    };
    box.corner = shifted(box.corner);
    to = isLine() ? shifted(to) : to;
}

std::size_t ObjectLayer::add(SceneObject object)
{
    constexpr SceneObject::Type lamp = SceneObject::Type::Lamp;
    const auto place =
        object.type == lamp ? objects.end() : std::ranges::find(objects, lamp, &SceneObject::type);
    const auto position = static_cast<std::size_t>(place - objects.begin());
    objects.insert(place, std::move(object));
    return position;
}

std::vector<SceneObject> ObjectLayer::gatesAt(Tick tick) const
{
    std::vector<SceneObject> gates;
    std::ranges::copy_if(objects, std::back_inserter(gates), [&](const SceneObject &object) {
        return isVisible && object.type == SceneObject::Type::Gate && object.opens > tick;
    });
    return gates;
}

void runObjects(LiveState &live)
{
    const ObjectLayer &layer = live.settings().objects;
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        if (object.type == SceneObject::Type::Gate && object.opens == live.tick + 1)
            open(live, object);
        if (object.type == SceneObject::Type::Emitter && object.start <= live.tick
            && (!object.end || live.tick < *object.end))
            emitFrom(live, object, live.randomFor(RandomStream::Emitter).at(index));
    }
}

void replaceGates(LiveState &live, const ObjectLayer &earlier)
{
    const std::vector<SceneObject> before = earlier.gatesAt(live.tick);
    const std::vector<SceneObject> after = live.settings().objects.gatesAt(live.tick);
    // A gate that stays where it is keeps whatever the run has done to it.
    Region kept;
    for (const SceneObject &gate : after) {
        if (hasTwinIn(before, gate))
            kept = kept | Region(gate.box);
    }
    for (const SceneObject &gate : before) {
        if (!hasTwinIn(after, gate))
            open(live, gate, kept);
    }
    for (const SceneObject &gate : after) {
        if (hasTwinIn(before, gate))
            continue;
        const MaterialId material = materialOf(gate, live);
        forEachCell(Region(gate.box).spans(), live.setup.size, [&](Point place) {
            live.put(place,
                     live.setup.makeCell(material, place, live.random.at(RandomStream::Design)));
        });
    }
}

} // namespace silt::cells
