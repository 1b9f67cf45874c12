#include "core/cells/formats/levels/tiled/joint_properties.h"

#include "core/cells/engine/world_setup.h"
#include "core/cells/formats/object_json.h"

namespace silt::cells {
namespace {

constexpr auto jointKey = "joint";

/// Calls `visit(name, value, lowest, highest)` for each number of a joint, which may be optional.
/// The far end is measured from the box, so that it moves with it.
void forEachJointSetting(SceneObject &joint, const auto &visit)
{
    constexpr double far = SceneObject::maxTravel;
    visit("breaks", joint.breaks, 0, SceneObject::maxForce);
    if (joint.type == SceneObject::Type::Slider)
        visit("direction", joint.direction, -360, 360);
    if (joint.type == SceneObject::Type::Spring) {
        visit("stiffness", joint.stiffness, SceneObject::minStiffness, SceneObject::maxForce);
        visit("damping", joint.damping, 0, SceneObject::maxDamping);
    }
    if (joint.isLine()) {
        Point reach = joint.to - joint.box.corner;
        visit("reach_x", reach.x, -maxSide - joint.box.corner.x, maxSide - joint.box.corner.x);
        visit("reach_y", reach.y, -maxSide - joint.box.corner.y, maxSide - joint.box.corner.y);
        joint.to = joint.box.corner + reach;
        visit("length", joint.length, 0, far);
        return;
    }
    visit("motor", joint.motor, -SceneObject::maxMotor, SceneObject::maxMotor);
    visit("strength", joint.strength, 0, SceneObject::maxForce);
    std::array<std::optional<double>, 2> ends{};
    if (joint.limits)
        ends = {joint.limits->lowest, joint.limits->highest};
    visit("lowest", ends[0], -far, 0);
    visit("highest", ends[1], 0, far);
    if (ends[0] || ends[1])
        joint.limits = {ends[0].value_or(-far), ends[1].value_or(far)};
}

} // namespace

std::optional<SceneObject::Type> jointTypeOf(const TiledProperties &properties)
{
    for (const auto &[type, word] : objectTypeSpellings) {
        if (SceneObject{type}.isJoint() && properties.value(jointKey) == word)
            return type;
    }
    return std::nullopt;
}

std::vector<TypedProperty> jointPropertiesOf(const SceneObject &joint)
{
    std::vector<TypedProperty> properties{{jointKey, spell(objectTypeSpellings, joint.type)}};
    SceneObject copy = joint;
    forEachJointSetting(copy, [&](const char *name, std::optional<double> value, double, double) {
        if (value)
            properties.push_back(TypedProperty::real(name, *value));
    });
    return properties;
}

QStringList jointPropertyNames()
{
    QStringList names{jointKey};
    for (SceneObject joint :
         {SceneObject{SceneObject::Type::Slider}, SceneObject{SceneObject::Type::Spring}})
        forEachJointSetting(joint,
                            [&](const char *name, const auto &, double, double) { names << name; });
    return names;
}

void takeJointSettings(const XmlNode &node, TiledProperties &properties, SceneObject &joint)
{
    properties.remove(jointKey);
    joint.to = joint.isLine() ? joint.box.corner : Point();
    joint.direction = joint.type == SceneObject::Type::Slider ? 0 : joint.direction;
    forEachJointSetting(joint, [&](const char *name, auto &value, double lowest, double highest) {
        takeNumber(node, properties, name, value, lowest, highest);
    });
}

} // namespace silt::cells
