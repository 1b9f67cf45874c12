#include "core/cells/engine/objects.h"

#include "core/cells/engine/paint.h"
#include "core/cells/engine/rules/effects.h"

#include <cmath>
#include <numbers>

namespace silt::cells {
namespace {

MaterialId materialOf(const SceneObject &object, const Field &field)
{
    return field.materials().find(object.material).value_or(MaterialId::Empty);
}

void emitFrom(Field &field, const SceneObject &emitter, Dice dice)
{
    const MaterialId material = materialOf(emitter, field);
    const double angle = emitter.direction * std::numbers::pi / 180;
    const Point aim{static_cast<int>(std::lround(std::cos(angle) * emitter.speed * Flyer::unit)),
                    static_cast<int>(std::lround(-std::sin(angle) * emitter.speed * Flyer::unit))};
    for (int left = dice.round(emitter.rate); left > 0 && material != MaterialId::Empty; --left) {
        const Point place =
            emitter.box.corner
            + Point{dice.below(emitter.box.size.width), dice.below(emitter.box.size.height)};
        if (!field.setup.size.contains(place) || !field.grid.isVacant(place))
            continue;
        const Cell cell = field.setup.makeCell(material, place, dice);
        if (emitter.speed > 0)
            field.launch(cell, place, aim + anyVelocity(emitter.speed / 12, dice));
        else
            field.put(place, cell);
    }
}

void open(Field &field, const SceneObject &gate, const Region &spared = {})
{
    const MaterialId material = materialOf(gate, field);
    forEachCell((Region(gate.box) - spared).spans(), field.setup.size, [&](Point place) {
        if (field.grid.materialAt(place) == material)
            field.put(place, {});
    });
}

bool hasTwinIn(const std::vector<SceneObject> &gates, const SceneObject &gate)
{
    return std::ranges::any_of(gates, [&](const SceneObject &other) {
        return other.box == gate.box && other.material == gate.material;
    });
}

} // namespace

std::vector<SceneObject> ObjectLayer::gatesAt(Tick tick) const
{
    std::vector<SceneObject> gates;
    std::ranges::copy_if(objects, std::back_inserter(gates), [&](const SceneObject &object) {
        return isVisible && object.type == SceneObject::Type::Gate && object.opens > tick;
    });
    return gates;
}

void runObjects(Field &field)
{
    const ObjectLayer &layer = field.settings().objects;
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        if (object.type == SceneObject::Type::Gate && object.opens == field.tick + 1)
            open(field, object);
        if (object.type == SceneObject::Type::Emitter && object.start <= field.tick
            && (!object.end || field.tick < *object.end))
            emitFrom(field, object, field.diceFor(Roll::Emitter).at(index));
    }
}

void replaceGates(Field &field, const ObjectLayer &earlier)
{
    const std::vector<SceneObject> before = earlier.gatesAt(field.tick);
    const std::vector<SceneObject> after = field.settings().objects.gatesAt(field.tick);
    // A gate that stays where it is keeps whatever the run has done to it.
    Region kept;
    for (const SceneObject &gate : after) {
        if (hasTwinIn(before, gate))
            kept = kept | Region(gate.box);
    }
    for (const SceneObject &gate : before) {
        if (!hasTwinIn(after, gate))
            open(field, gate, kept);
    }
    for (const SceneObject &gate : after) {
        if (hasTwinIn(before, gate))
            continue;
        const MaterialId material = materialOf(gate, field);
        forEachCell(Region(gate.box).spans(), field.setup.size, [&](Point place) {
            field.put(place, field.setup.makeCell(material, place, field.dice.at(Roll::Design)));
        });
    }
}

} // namespace silt::cells
