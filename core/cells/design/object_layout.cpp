#include "core/cells/design/object_layout.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/world_setup.h"

#include <cmath>

namespace silt::cells {
namespace {

/// Where a box begins and how long it is, along one course.
struct Stretch
{
    Stretch(const Box &box, Course course)
        : start(course == Course::Across ? box.corner.x : box.corner.y)
        , length(course == Course::Across ? box.size.width : box.size.height)
    {
    }

    int at(Alignment alignment) const { return start + length * static_cast<int>(alignment) / 2; }

    int start;
    int length;
};

void shiftAlong(SceneObject &object, Course course, int way)
{
    object.shift(course == Course::Across ? Point{way, 0} : Point{0, way}, maxSide);
}

/// Maps places about one box to those about its turned and scaled image.
struct BoxMapping
{
    /// Maps a place that is given in half cells, so that both edges and middles are exact.
    Point ofHalves(Point halves) const
    {
        const Point diagonal{from.size.width, from.size.height};
        const Point way = turned(halves - from.corner * 2 - diagonal, turn);
        const Point sides = turned(diagonal, turn);
        const auto mapped = [](int offset, int before, int corner, int after) {
            const double place = 2 * corner + after + 1.0 * offset * after / std::abs(before);
            return static_cast<int>(std::floor(std::clamp<double>(place / 2, -maxSide, maxSide)));
        };
        return {mapped(way.x, sides.x, to.corner.x, to.size.width),
                mapped(way.y, sides.y, to.corner.y, to.size.height)};
    }

    Point ofCell(Point cell) const { return ofHalves(cell * 2 + Point{1, 1}); }

    Box ofBox(const Box &box) const
    {
        const Box edges = Box::spanning(ofHalves(box.corner * 2), ofHalves(box.end() * 2));
        return {edges.corner,
                {std::clamp(edges.size.width - 1, 1, maxSide),
                 std::clamp(edges.size.height - 1, 1, maxSide)}};
    }

    Turn turn = Turn::None;
    Box from;
    Box to;
};

double turnedDirection(double degrees, Turn turn)
{
    switch (turn) {
    case Turn::FlipAcross:
        return std::remainder(180 - degrees, 360);
    case Turn::FlipDown:
        return 0 - degrees;
    case Turn::Half:
        return std::remainder(degrees + 180, 360);
    case Turn::Clockwise:
        return std::remainder(degrees - 90, 360);
    case Turn::Anticlockwise:
        return std::remainder(degrees + 90, 360);
    case Turn::None:
        break;
    }
    return degrees;
}

void turnPlacing(SceneObject::Placing &placing, Turn turn)
{
    if (turn == Turn::FlipAcross || turn == Turn::FlipDown) {
        placing.isFlipped = !placing.isFlipped;
        placing.quarterTurns = 4 - placing.quarterTurns;
    }
    // The top edge of a box tells how far it has turned, after any flip.
    const Point up = turned({0, -1}, turn);
    placing.quarterTurns = (placing.quarterTurns + (up.x == 0 ? 1 + up.y : 2 - up.x)) % 4;
}

void turnSettings(SceneObject &object, Turn turn)
{
    using enum SceneObject::Type;
    if (object.placing)
        turnPlacing(*object.placing, turn);
    if (object.type == Emitter || object.type == SceneObject::Type::Fan || object.type == Slider)
        object.direction = turnedDirection(object.direction, turn);
    if (object.type != Hinge || (turn != Turn::FlipAcross && turn != Turn::FlipDown))
        return;
    if (object.motor)
        object.motor = 0 - *object.motor;
    if (object.limits)
        object.limits = {0 - object.limits->highest, 0 - object.limits->lowest};
}

void turnPlace(SceneObject &object, const BoxMapping &mapping)
{
    const Size size = object.box.size;
    if (object.isLine())
        object.to = mapping.ofCell(object.to);
    if (object.hasPoints()) {
        std::vector<Point> cells = object.cellsOfPoints();
        const Box room = mapping.ofBox(object.box);
        for (Point &cell : cells) {
            // Only a path that has outgrown the largest world is squeezed.
            cell = mapping.ofCell(cell);
            cell = {std::min(cell.x, room.corner.x + maxSide - 1),
                    std::min(cell.y, room.corner.y + maxSide - 1)};
        }
        object.setPoints(cells);
        return;
    }
    object.box = mapping.ofBox(object.box);
    if (object.isActor()) {
        const Point corner{object.box.centre().x - size.width / 2,
                           object.box.end().y - size.height};
        object.box = {{}, size};
        object.shift(corner, maxSide);
    }
}

} // namespace

void shiftGroup(ObjectLayer &layer, const ObjectGroup &group, Point shift)
{
    for (const std::size_t index : group)
        layer.objects[index].shift(shift, maxSide);
}

Point shiftWithin(Size world, const Box &extent, Point shift)
{
    return {std::clamp(shift.x, std::min(-extent.corner.x, 0),
                       std::max(world.width - extent.end().x, 0)),
            std::clamp(shift.y, std::min(-extent.corner.y, 0),
                       std::max(world.height - extent.end().y, 0))};
}

void alignGroup(ObjectLayer &layer, const ObjectGroup &group, Course course, Alignment alignment)
{
    const int line = Stretch(extentOf(layer, group), course).at(alignment);
    for (const std::size_t index : group) {
        SceneObject &object = layer.objects[index];
        shiftAlong(object, course, line - Stretch(extentOf(object), course).at(alignment));
    }
}

void distributeGroup(ObjectLayer &layer, const ObjectGroup &group, Course course)
{
    const auto stretchOf = [&](std::size_t index) {
        return Stretch(extentOf(layer.objects[index]), course);
    };
    std::vector<std::size_t> order = group;
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return stretchOf(index).at(Alignment::Middle); });
    const Stretch room(extentOf(layer, group), course);
    double spare = room.length;
    for (const std::size_t index : order)
        spare -= stretchOf(index).length;
    const double gap = spare / std::max(static_cast<double>(order.size()) - 1, 1.0);
    double next = room.start;
    for (const std::size_t index : order) {
        const Stretch own = stretchOf(index);
        shiftAlong(layer.objects[index], course, static_cast<int>(std::lround(next)) - own.start);
        next += own.length + gap;
    }
}

void snapGroup(ObjectLayer &layer, const ObjectGroup &group, int gridSide)
{
    const auto wayToLine = [gridSide](int place) {
        return static_cast<int>(std::floor(1.0 * place / gridSide + 0.5)) * gridSide - place;
    };
    for (const std::size_t index : group) {
        SceneObject &object = layer.objects[index];
        const Point anchor = object.isJoint() ? object.box.centre() : object.box.corner;
        object.shift({wayToLine(anchor.x), wayToLine(anchor.y)}, maxSide);
    }
}

void turnGroup(ObjectLayer &layer, const ObjectGroup &group, Turn turn, const Box &from,
               const Box &to)
{
    if (turn == Turn::None && from.size == to.size) {
        shiftGroup(layer, group, to.corner - from.corner);
        return;
    }
    const BoxMapping mapping{turn, from, to};
    for (const std::size_t index : group) {
        SceneObject &object = layer.objects[index];
        const std::span<const UserType::Field> fields = fieldsOf(object, layer);
        std::vector<UserType::Value> values;
        for (const UserType::Field &field : fields)
            values.push_back(fieldValueOf(object, field));
        const Point corner = object.box.corner;
        turnPlace(object, mapping);
        turnSettings(object, turn);
        for (UserType::Value &value : values) {
            if (Point *point = std::get_if<Point>(&value))
                *point = mapping.ofCell(corner + *point) - object.box.corner;
        }
        setFieldValues(object, fields, values);
    }
}

} // namespace silt::cells
