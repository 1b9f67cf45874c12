#include "core/runtime/setup_bytes.h"

#include "core/cells/engine/play/object_fields.h"
#include "core/cells/engine/properties/conflicts.h"
#include "core/runtime/property_transfer.h"

namespace silt::cells {
namespace {

void transferMaterials(auto &archive, auto &materials, auto &reactions, std::size_t count)
{
    const PropertyTransfer properties(archive, count);
    archive.list(materials, count, [&](auto &material) {
        archive.text(material.id);
        archive.text(material.name);
        properties(material.parent);
        properties(material);
        archive.require(!Conflicts::in(material) && material.parent != MaterialId::Empty
                        && (material.isAnchor() || material.density >= Material::minDensity));
    });
    archive.require(materials.size() == count);
    archive.list(reactions, Reaction::maxPerScene, [&](auto &reaction) {
        for (const int side : {0, 1}) {
            properties(reaction.between[side]);
            properties(reaction.gives[side]);
        }
        properties(reaction);
        archive.require(reaction.between != std::array{MaterialId::Empty, MaterialId::Empty});
    });
}

bool inheritsInCircles(std::span<const Material> materials)
{
    return std::ranges::any_of(materials, [&](const Material &material) {
        std::optional<MaterialId> ancestor = material.parent;
        for (std::size_t left = materials.size(); ancestor && left > 0; --left)
            ancestor = materials[indexOf(*ancestor) - 1].parent;
        return ancestor.has_value();
    });
}

void transferJoint(auto &archive, const auto &properties, auto &joint)
{
    constexpr double far = SceneObject::maxTravel;
    properties(joint.breaks, {0, SceneObject::maxForce});
    properties(joint.motor, {-SceneObject::maxMotor, SceneObject::maxMotor});
    properties(joint.strength, {0, SceneObject::maxForce});
    if (archive.optional(joint.limits)) {
        archive.number(joint.limits->lowest, -far, 0);
        archive.number(joint.limits->highest, 0, far);
    }
    transfer(archive, joint.to, maxSide);
    properties(joint.length, {0, far});
    archive.number(joint.stiffness, SceneObject::minStiffness, SceneObject::maxForce);
    archive.number(joint.damping, 0, SceneObject::maxDamping);
}

template<typename Value>
void transferFieldValue(auto &archive, const auto &properties, Value &value)
{
    auto kind = static_cast<UserType::Kind>(value.index());
    archive.number(kind, 0, static_cast<int>(UserType::Kind::Reference));
    if constexpr (!std::is_const_v<Value>)
        value = blankValueOf(kind);
    std::visit(
        [&](auto &held) {
            if constexpr (requires { held.name; })
                archive.text(held.name);
            else if constexpr (requires { held.x; })
                transfer(archive, held, maxFieldOffset);
            else
                properties(held, {-UserType::maxNumber, UserType::maxNumber});
        },
        value);
}

void transferUserType(auto &archive, const auto &properties, auto &type)
{
    archive.text(type.name);
    transferColour(archive, type.colour);
    for (auto *side : {&type.size.width, &type.size.height})
        archive.number(*side, 1, maxSide);
    archive.list(type.fields, UserType::maxFields, [&](auto &field) {
        archive.text(field.name);
        transferFieldValue(archive, properties, field.usual);
        archive.list(field.choices, UserType::maxChoices, properties);
    });
}

void transferObject(auto &archive, const auto &properties, auto &object)
{
    archive.number(object.type, 0, static_cast<int>(SceneObject::Type::Slider));
    archive.text(object.name);
    transfer(archive, object.box.corner, maxSide);
    for (auto *side : {&object.box.size.width, &object.box.size.height})
        archive.number(*side, 1, object.isActor() ? SceneObject::maxActorSide : maxSide);
    archive.text(object.material);
    archive.list(object.inputs, SceneObject::maxInputs, properties);
    archive.number(object.rate, 0, SceneObject::maxRate);
    archive.number(object.direction, -360, 360);
    archive.number(object.speed, 0, Flyer::maxSpeed);
    archive.number(object.start, 0, SceneObject::maxTick);
    properties(object.end, {0, SceneObject::maxTick});
    archive.number(object.opens, 1, SceneObject::maxTick);
    transferColour(archive, object.colour);
    archive.number(object.brightness, 0, SceneObject::maxBrightness);
    if (object.isJoint())
        transferJoint(archive, properties, object);
    properties(object);
    archive.require(!object.sprite || object.sprite->frameSize().area() > 0);
    archive.list(object.properties, SceneObject::maxProperties, [&](auto &property) {
        archive.text(property.name);
        archive.text(property.value);
    });
    archive.list(object.points, SceneObject::maxPoints,
                 [&](auto &point) { transfer(archive, point, maxSide); });
    archive.text(object.userType);
    archive.list(object.settings, UserType::maxFields, [&](auto &setting) {
        archive.text(setting.field);
        transferFieldValue(archive, properties, setting.value);
    });
}

void transferSettings(auto &archive, auto &settings)
{
    // Objects and levels name their materials by text.
    const PropertyTransfer properties(archive, 0);
    archive.number(settings.edges, 0, static_cast<int>(Edges::Open));
    archive.number(settings.gravity, Settings::minGravity, Settings::maxGravity);
    archive.number(settings.gravityDirection, 0, static_cast<int>(GravityDirection::None));
    archive.number(settings.ambient, minTemperature, maxTemperature);
    archive.number(settings.wind, -Settings::maxWind, Settings::maxWind);
    properties(settings.airInsulates);
    properties(settings.solidsStay);
    properties(settings.objects.isVisible);
    archive.list(settings.objects.types, UserType::maxPerScene,
                 [&](auto &type) { transferUserType(archive, properties, type); });
    archive.list(settings.objects.objects, SceneObject::maxPerScene,
                 [&](auto &object) { transferObject(archive, properties, object); });
    archive.require(std::ranges::is_partitioned(settings.objects.objects, [](const auto &object) {
        return object.type != SceneObject::Type::Lamp;
    }));
    properties(settings.level);
}

} // namespace

void writeSetup(ByteWriter &writer, const WorldSetup &setup)
{
    const std::span<const Material> materials = setup.materials->materials();
    const std::span<const Reaction> reactions = setup.materials->reactions();
    writer.number(setup.size.width, 0, 0);
    writer.number(setup.size.height, 0, 0);
    writer.number(materials.size(), 0, 0);
    transferMaterials(writer, materials, reactions, materials.size());
    transferSettings(writer, setup.settings);
}

WorldSetup readSetup(ByteReader &reader)
{
    WorldSetup setup;
    reader.number(setup.size.width, 1, maxSide);
    reader.number(setup.size.height, 1, maxSide);
    reader.require(isAllowed(setup.size));
    std::vector<Material> materials;
    std::vector<Reaction> reactions;
    transferMaterials(reader, materials, reactions, reader.count(MaterialTable::maxMaterials));
    reader.require(reader.isSound() && !inheritsInCircles(materials));
    transferSettings(reader, setup.settings);
    if (reader.isSound())
        setup.materials =
            std::make_shared<MaterialTable>(std::move(materials), std::move(reactions));
    return setup;
}

} // namespace silt::cells
