#include "core/cells/engine/play/objects.h"

#include <utility>

namespace silt::cells {

SceneObject SceneObject::of(Type type)
{
    const auto sized = [type](Size size) { return SceneObject{.type = type, .box = {{}, size}}; };
    SceneObject object = sized({10, 10});
    switch (type) {
    case Type::Player:
        object = sized({6, 16});
        object.speed = 1.25;
        break;
    case Type::Creature:
        object = sized({12, 8});
        object.speed = 0.4;
        object.step = 3;
        object.health = 30;
        break;
    case Type::Pickup:
        object.health = 0;
        break;
    case Type::Fan:
        object.speed = 2;
        break;
    case Type::Plate:
        object = sized({18, 3});
        object.senses = Senses::Anything;
        break;
    case Type::Path:
    case Type::Polygon:
        object.points = {{0, 9}, {9, 9}, {9, 0}};
        break;
    case Type::Ladder:
        return sized({10, 40});
    case Type::Checkpoint:
        return sized({12, 22});
    case Type::Exit:
        return sized({16, 24});
    case Type::Lever:
    case Type::Text:
        return sized({12, 12});
    default:
        break;
    }
    return object;
}

bool SceneObject::hasOutput() const
{
    return (type >= Type::Zone && type <= Type::Count) || isActor() || type == Type::Checkpoint
           || type == Type::Pickup;
}

bool SceneObject::takesInputs() const
{
    return (type >= Type::And && type <= Type::Lose) || hasMaterial() || type == Type::Lamp
           || type == Type::Exit || type == Type::Timer || type == Type::Hinge
           || type == Type::Slider;
}

void SceneObject::shift(Point by, int limit)
{
    const auto shifted = [=](Point place) {
        return Point{std::clamp(place.x + by.x, -limit, limit),
                     std::clamp(place.y + by.y, -limit, limit)};
    };
    box.corner = shifted(box.corner);
    to = isLine() ? shifted(to) : to;
}

std::vector<Point> SceneObject::cellsOfPoints() const
{
    std::vector<Point> cells = points;
    for (Point &cell : cells)
        cell = cell + box.corner;
    return cells;
}

void SceneObject::setPoints(std::span<const Point> cells)
{
    const Point oldCorner = std::exchange(box, {}).corner;
    for (const Point cell : cells)
        box = box | Box{cell, {1, 1}};
    points.clear();
    for (const Point cell : cells)
        points.push_back(cell - box.corner);
    for (UserType::Setting &setting : settings) {
        if (Point *point = std::get_if<Point>(&setting.value))
            *point = *point + oldCorner - box.corner;
    }
}

std::size_t ObjectLayer::add(SceneObject object)
{
    const auto rankOf = [](const SceneObject &each) {
        return each.placing ? 2 : int{each.type == SceneObject::Type::Lamp};
    };
    const auto place = std::ranges::find_if(
        objects, [&](const SceneObject &other) { return rankOf(other) > rankOf(object); });
    const auto position = static_cast<std::size_t>(place - objects.begin());
    objects.insert(place, std::move(object));
    return position;
}

std::vector<SceneObject> ObjectLayer::gatesAt(Tick tick) const
{
    std::vector<SceneObject> gates;
    std::ranges::copy_if(objects, std::back_inserter(gates), [&](const SceneObject &object) {
        return isVisible && object.type == SceneObject::Type::Gate
               && (object.opens > tick || !object.inputs.empty());
    });
    return gates;
}

void ObjectLayer::rename(std::size_t index, const std::string &name)
{
    const std::string old = std::exchange(objects[index].name, name);
    if (!old.empty() && std::ranges::find(objects, old, &SceneObject::name) == objects.end()) {
        for (SceneObject &object : objects) {
            for (UserType::Setting &setting : object.settings) {
                if (setting.value == UserType::Value(UserType::Reference{old}))
                    setting.value = UserType::Reference{name};
            }
        }
    }
    const bool isStillTaken = std::ranges::any_of(
        objects, [&](const SceneObject &other) { return other.name == old && other.hasOutput(); });
    if (isStillTaken || !objects[index].hasOutput())
        return;
    for (SceneObject &object : objects)
        std::ranges::replace(object.inputs, old, name);
}

const UserType *ObjectLayer::userType(const std::string &name) const
{
    const auto found = std::ranges::find(types, name, &UserType::name);
    return found != types.end() ? &*found : nullptr;
}

bool ObjectLayer::has(SceneObject::Type type) const
{
    return isVisible && std::ranges::find(objects, type, &SceneObject::type) != objects.end();
}

} // namespace silt::cells
