#pragma once

#include "core/cells/engine/bodies/bodies.h"
#include "core/cells/engine/world_setup.h"

#include <QString>

// These convert from the engine's units to everyday ones.

namespace silt::cells {

/// Each figure is a number with its unit.
struct BodyFigures
{
    QString mass;
    QString speed;
    QString spin;
};

BodyFigures figuresOf(const RigidBody &body, const Settings &settings);

/// Returns how hard the two things at a contact press on each other.
double newtonsAt(const Contact &contact, const Settings &settings);

} // namespace silt::cells
