#pragma once

#include "core/base/region.h"
#include "core/base/tick.h"

#include <optional>
#include <string>

namespace silt::cells {

/// Something placed on a scene that is not cells.
struct SceneObject
{
    enum class Type { Emitter, Gate, Marker };

    /// For a game to read. Silt only keeps it.
    struct Property
    {
        std::string name;
        std::string value;

        bool operator==(const Property &) const = default;
    };

    static constexpr std::size_t mostInScene = 1024;
    static constexpr std::size_t mostProperties = 16;
    static constexpr double highestRate = 1000;
    static constexpr int latestTick = 1'000'000'000;

    Type type = Type::Marker;
    std::string name;
    Box box;
    /// An id, rather than a position in the table, so that it outlasts changes to that.
    std::string material;

    // Of an emitter.
    double rate = 2;       ///< cells a tick
    double direction = 90; ///< degrees, anticlockwise from the right
    double speed = 0;      ///< cells a tick; with any, the cells are thrown
    int start = 0;
    std::optional<int> end; ///< the first tick at which it gives nothing

    int opens = 300; ///< a gate's tick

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

struct Field;

/// Runs the emitters, and opens the gates whose tick it is.
void runObjects(Field &field);

/// Takes the gates of an earlier layer out of a live world, and puts the present ones in.
void replaceGates(Field &field, const ObjectLayer &earlier);

} // namespace silt::cells
