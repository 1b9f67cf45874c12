#pragma once

#include "core/base/region.h"
#include "core/base/tick.h"

#include <optional>
#include <string>

namespace silt::cells {

/// An emitter, gate or marker that is placed on a scene, separately from its cells.
struct SceneObject
{
    enum class Type { Emitter, Gate, Marker };

    /// A named value for a game to read. Silt only stores it.
    struct Property
    {
        std::string name;
        std::string value;

        bool operator==(const Property &) const = default;
    };

    static constexpr std::size_t maxPerScene = 1024;
    static constexpr std::size_t maxProperties = 16;
    static constexpr double maxRate = 1000;
    static constexpr int maxTick = 1'000'000'000;

    Type type = Type::Marker;
    std::string name;
    Box box;
    /// The material is given by its id rather than its position in the table, so that it stays
    /// valid when the table changes.
    std::string material;

    // This group of members applies only to an emitter.
    double rate = 2;       ///< cells per tick
    double direction = 90; ///< degrees, anticlockwise from the right
    double speed = 0;      ///< cells per tick; if it is above zero, the cells are thrown
    int start = 0;
    std::optional<int> end; ///< the first tick at which it no longer emits

    int opens = 300; ///< the tick at which a gate opens

    std::vector<Property> properties;

    bool operator==(const SceneObject &) const = default;
};

struct ObjectLayer
{
    std::vector<SceneObject> objects;
    bool isVisible = true; ///< hidden objects do nothing
    bool isLocked = false;

    /// The gates that are still shut at a tick.
    std::vector<SceneObject> gatesAt(Tick tick) const;

    bool operator==(const ObjectLayer &) const = default;
};

struct LiveState;

/// Runs the emitters, and opens the gates whose tick it is.
void runObjects(LiveState &live);

/// Takes the gates of an earlier layer out of a live world, and puts the present ones in.
void replaceGates(LiveState &live, const ObjectLayer &earlier);

} // namespace silt::cells
