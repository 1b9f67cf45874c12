#pragma once

#include "core/cells/engine/field.h"

namespace silt::cells {

/// Something that the rules want to happen to a cell, and perhaps to its neighbour.
struct Event
{
    enum class Type : std::uint8_t { Expire, Ignite, GoOut, Emit, React };

    /// A cell as the rule saw it. If an earlier event has replaced it, this one lapses.
    struct Party
    {
        Point place;
        MaterialId material = MaterialId::Empty;
    };

    Type type = Type::Expire;
    Party subject;
    Party neighbour;
    const Emission *emission = nullptr;
    const Reaction *reaction = nullptr;
};

void apply(Field &field, const Event &event);

/// Sets a flammable cell alight, unless it is already.
void ignite(Field &field, Point place, Dice &dice);

} // namespace silt::cells
