#pragma once

#include "core/base/translatable.h"
#include "core/cells/engine/materials/material.h"

namespace silt::cells {

/// The range of a number, the step of its spin box, and its unit.
struct Limits
{
    double lowest = 0;
    double highest = 1;
    double step = 0.05;
    const char *unit = "";
};

enum class Presence {
    Optional, ///< it is written only where it differs from the default
    Stated,   ///< it is always written, so that a saved scene outlasts a change of the default
    Required, ///< a file has to give it, unless it is inherited
};

/// All that the files, the packs, the editor and the manual know of one member of an `Owner`.
/// The label, the hint and the unit are translated when they are shown.
template<typename Owner>
struct Property
{
    const char *key = nullptr;
    const char *label = "";
    Limits limits;
    Presence presence = Presence::Optional;
    /// Where this is false, the member keeps its default, and its key is an error in a file.
    bool (*applies)(const Owner &) = [](const Owner &) { return true; };
    const char *hint = "";
    /// The manual shows this in addition to the hint.
    const char *note = "";
    // These two apply to an optional member, whose `label` is that of a check box.
    const char *valueLabel = "";
    double initial = 0;
};

/// Picks the table of a struct's properties by overloading.
template<typename Owner>
using Of = std::type_identity<Owner>;

/// A struct that has a table of its own, and is an object in a file.
template<typename Value>
concept Compound =
    std::is_aggregate_v<Value> && !std::same_as<Value, Rgb> && !std::same_as<Value, Duration>;

} // namespace silt::cells
