#include "editor/cells/bodies/joint_rows.h"

#include "core/io/tr.h"

namespace silt::cells {
namespace {

/// The rows that a hinge and a slider have alike, but for their units.
struct Drive
{
    SceneObject::Type type = SceneObject::Type::Hinge;
    QString id;
    QString forward;
    Form::Range speed;
    double firstSpeed = 0;
    QString strengthUnit;
    QString travelUnit;
};

Ref<SceneObject> jointOfType(const Ref<SceneObject> &object, SceneObject::Type type)
{
    return onlyIf(object, [=](const SceneObject &each) { return each.type == type; });
}

void addDriveRows(Form &form, const Ref<SceneObject> &object, const Drive &drive)
{
    using Limits = SceneObject::Limits;
    const Ref<SceneObject> joint = jointOfType(object, drive.type);
    form.addNumber({drive.id + ".motor", Tr::tr("Motor speed"), drive.forward},
                   form.addOptional({drive.id + ".hasMotor", Tr::tr("Has a motor")},
                                    memberOf(joint, &SceneObject::motor), drive.firstSpeed),
                   drive.speed);
    const Ref<SceneObject> driven =
        onlyIf(joint, [](const SceneObject &each) { return each.motor.has_value(); });
    form.addNumber({drive.id + ".strength", Tr::tr("Motor strength")},
                   form.addOptional({drive.id + ".hasStrength", Tr::tr("Limit its strength"),
                                     Tr::tr("Otherwise it can lift its body many times over.")},
                                    memberOf(driven, &SceneObject::strength), 100.0),
                   {0, SceneObject::maxForce, 10, drive.strengthUnit});
    const Ref<Limits> limits = form.addOptional(
        {drive.id + ".hasLimits", Tr::tr("Has limits"), Tr::tr("They count from where it starts.")},
        memberOf(joint, &SceneObject::limits));
    form.addNumber({drive.id + ".lowest", Tr::tr("Lower limit"), drive.forward},
                   memberOf(limits, &Limits::lowest),
                   {-SceneObject::maxTravel, 0, 5, drive.travelUnit});
    form.addNumber({drive.id + ".highest", Tr::tr("Upper limit"), drive.forward},
                   memberOf(limits, &Limits::highest),
                   {0, SceneObject::maxTravel, 5, drive.travelUnit});
}

void addLineRows(Form &form, const Ref<SceneObject> &object)
{
    const Ref<SceneObject> line = onlyIf(object, &SceneObject::isLine);
    const Ref<std::optional<double>> length = memberOf(line, &SceneObject::length);
    form.addCheck(
        {"joint.hasLength", Tr::tr("Has a length of its own"),
         Tr::tr("Otherwise it is as long as it was drawn.")},
        [=] { return length() ? std::optional(length()->has_value()) : std::nullopt; },
        [=](bool isOn) {
            *length() =
                isOn ? std::optional(std::round(poseAsDrawn(*line()).length)) : std::nullopt;
        });
    form.addNumber({"joint.length", Tr::tr("Length")}, valueOf(length),
                   {0, SceneObject::maxTravel, 1, Tr::tr("cells")});
    const Ref<SceneObject> spring = jointOfType(object, SceneObject::Type::Spring);
    form.addNumber({"spring.stiffness", Tr::tr("Stiffness")},
                   memberOf(spring, &SceneObject::stiffness),
                   {SceneObject::minStiffness, SceneObject::maxForce, 10, Tr::tr("N/m")});
    form.addNumber({"spring.damping", Tr::tr("Damping"),
                    Tr::tr("At 0 it swings on, and at 1 it only just does not swing.")},
                   memberOf(spring, &SceneObject::damping), {0, SceneObject::maxDamping, 0.05});
}

} // namespace

void addJointRows(Form &form, const Ref<SceneObject> &object)
{
    using enum SceneObject::Type;
    constexpr double fastest = SceneObject::maxMotor;
    form.addNumber({"slider.direction", Tr::tr("Direction"), Tr::tr("0 is right and 90 up.")},
                   memberOf(jointOfType(object, Slider), &SceneObject::direction),
                   {-360, 360, 15, "°"});
    addDriveRows(form, object,
                 {Hinge,
                  "hinge",
                  Tr::tr("Positive is clockwise."),
                  {-fastest, fastest, 0.1, Tr::tr("turns/s")},
                  0.5,
                  Tr::tr("N·m"),
                  "°"});
    addDriveRows(form, object,
                 {Slider,
                  "slider",
                  Tr::tr("Positive is the way of its arrow."),
                  {-fastest, fastest, 5, Tr::tr("cells/s")},
                  20,
                  Tr::tr("N", "newtons"),
                  Tr::tr("cells")});
    addLineRows(form, object);
    const Ref<SceneObject> joint = onlyIf(object, &SceneObject::isJoint);
    form.addNumber({"joint.breaks", Tr::tr("Breaks at"), Tr::tr("A kilogram weighs about 10 N.")},
                   form.addOptional({"joint.canBreak", Tr::tr("Can break")},
                                    memberOf(joint, &SceneObject::breaks), 1000.0),
                   {0, SceneObject::maxForce, 100, Tr::tr("N", "newtons")});
}

std::optional<QString> whyIdle(const std::optional<JointPose> &pose)
{
    if (!pose)
        return Tr::tr("It has broken in this run.");
    if (pose->isAtWork())
        return std::nullopt;
    return pose->bodies[0] == BodyId::None
               ? Tr::tr("It holds nothing. It needs a solid on a loose layer, other than an anchor "
                        "such as wall.")
               : Tr::tr("It does nothing, as both its ends are on the same body.");
}

} // namespace silt::cells
