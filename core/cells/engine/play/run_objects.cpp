#include "core/base/maths.h"
#include "core/cells/engine/passes.h"
#include "core/cells/engine/play/gates.h"
#include "core/cells/engine/rules/effects.h"

#include <cmath>

namespace silt::cells {
namespace {

void emitFrom(LiveState &live, const SceneObject &emitter, Random random)
{
    const MaterialId material = live.materialOf(emitter);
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

void blowFrom(LiveState &live, const SceneObject &fan)
{
    const double speed = fan.speed * Airflow::unit;
    const Point velocity = cellOf({cosine(fan.direction) * speed, -sine(fan.direction) * speed});
    (fan.box & Box{{}, live.setup.size}).forEach([&](Point cell) {
        live.air.blow(cell, velocity);
    });
}

void sparkIn(LiveState &live, const Box &box)
{
    (box & Box{{}, live.setup.size}).forEach([&](Point place) {
        const std::optional<Electric> &electric = live.materialAt(place).electric;
        if (electric && electric->role == CircuitRole::Conductor
            && (live.grid.at(place).marks & marks::charge) == 0)
            sparkCell(live, place);
    });
}

/// A charge is many cells that each go off, so one blast of the same reach would only scratch.
void detonate(LiveState &live, Point place, Blast blast, Random &random)
{
    for (int count = 0; count < blast; ++count)
        explode(live, place, blast, random);
}

} // namespace

void runObjects(LiveState &live)
{
    using enum SceneObject::Type;
    const ObjectLayer &layer = live.settings().objects;
    for (std::size_t index = 0; layer.isVisible && index < layer.objects.size(); ++index) {
        const SceneObject &object = layer.objects[index];
        const bool isPowered = live.isPowered(index);
        Random random = live.randomFor(RandomStream::Emitter).at(index);
        if (object.type == Gate && !object.inputs.empty())
            slideGate(live, object, isPowered, live.play->outputs[index].count);
        else if (object.type == Gate && object.opens == live.tick + 1)
            openGate(live, object);
        else if (object.type == Emitter && isPowered && object.start <= live.tick
                 && (!object.end || live.tick < *object.end))
            emitFrom(live, object, random);
        else if (object.type == SceneObject::Type::Fan && isPowered)
            blowFrom(live, object);
        else if (object.type == Spark && isPowered && live.tick % 4 == 0)
            sparkIn(live, object.box);
        else if (object.type == Explosion && live.play->outputs[index].hasRisen
                 && live.setup.size.contains(object.box.centre()))
            detonate(live, object.box.centre(), object.blast, random);
    }
}

} // namespace silt::cells
