#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/io/tr.h"

#include <functional>

namespace silt::cells {

/// Calls `visit(member, label)` for each setting of an object that is a single value, apart from
/// its name and its place. Tr::tr() translates the label.
void forEachSetting(const auto &visit)
{
    using Object = SceneObject;
    visit(&Object::material, QT_TRANSLATE_NOOP("Tr", "Material"));
    visit(&Object::rate, QT_TRANSLATE_NOOP("Tr", "Rate"));
    visit(&Object::direction, QT_TRANSLATE_NOOP("Tr", "Direction"));
    visit(&Object::speed, QT_TRANSLATE_NOOP("Tr", "Speed"));
    visit(&Object::start, QT_TRANSLATE_NOOP("Tr", "Start tick"));
    visit(&Object::end, QT_TRANSLATE_NOOP("Tr", "End tick"));
    visit(&Object::opens, QT_TRANSLATE_NOOP("Tr", "Opens at tick"));
    visit(&Object::colour, QT_TRANSLATE_NOOP("Tr", "Colour"));
    visit(&Object::brightness, QT_TRANSLATE_NOOP("Tr", "Brightness"));
    visit(&Object::breaks, QT_TRANSLATE_NOOP("Tr", "Breaking load"));
    visit(&Object::motor, QT_TRANSLATE_NOOP("Tr", "Motor"));
    visit(&Object::strength, QT_TRANSLATE_NOOP("Tr", "Strength"));
    visit(&Object::limits, QT_TRANSLATE_NOOP("Tr", "Limits"));
    visit(&Object::returns, QT_TRANSLATE_NOOP("Tr", "Running backward"));
    visit(&Object::length, QT_TRANSLATE_NOOP("Tr", "Length"));
    visit(&Object::stiffness, QT_TRANSLATE_NOOP("Tr", "Stiffness"));
    visit(&Object::damping, QT_TRANSLATE_NOOP("Tr", "Damping"));
    visit(&Object::jump, QT_TRANSLATE_NOOP("Tr", "Jump"));
    visit(&Object::step, QT_TRANSLATE_NOOP("Tr", "Highest step"));
    visit(&Object::health, QT_TRANSLATE_NOOP("Tr", "Health"));
    visit(&Object::breath, QT_TRANSLATE_NOOP("Tr", "Breath"));
    visit(&Object::harm, QT_TRANSLATE_NOOP("Tr", "Harm"));
    visit(&Object::range, QT_TRANSLATE_NOOP("Tr", "Range"));
    visit(&Object::tools, QT_TRANSLATE_NOOP("Tr", "Tools"));
    visit(&Object::sprite, QT_TRANSLATE_NOOP("Tr", "Sprite"));
    visit(&Object::senses, QT_TRANSLATE_NOOP("Tr", "Senses"));
    visit(&Object::startsOn, QT_TRANSLATE_NOOP("Tr", "Starts on"));
    visit(&Object::subject, QT_TRANSLATE_NOOP("Tr", "Probe or goal"));
    visit(&Object::atLeast, QT_TRANSLATE_NOOP("Tr", "At least"));
    visit(&Object::atMost, QT_TRANSLATE_NOOP("Tr", "At most"));
    visit(&Object::ticks, QT_TRANSLATE_NOOP("Tr", "Ticks"));
    visit(&Object::repeats, QT_TRANSLATE_NOOP("Tr", "Repeats"));
    visit(&Object::times, QT_TRANSLATE_NOOP("Tr", "Times"));
    visit(&Object::blast, QT_TRANSLATE_NOOP("Tr", "Reach"));
    visit(&Object::text, QT_TRANSLATE_NOOP("Tr", "Text"));
}

/// One way in which two objects of a type differ.
struct ObjectChange
{
    QString label; ///< in the user's language
    /// Makes this change in any object of the type, and leaves the rest of it alone.
    std::function<void(SceneObject &)> apply;
};

/// Returns what would turn one object into another, apart from its name. `types` has the user types
/// of both.
std::vector<ObjectChange> changesBetween(const SceneObject &from, const SceneObject &to,
                                         const ObjectLayer &types);

} // namespace silt::cells
