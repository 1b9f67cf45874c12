#pragma once

#include "core/terrain/engine/body.h"
#include "core/terrain/engine/field.h"

namespace silt::terrain {

/// The way of a body to a pose, in steps so short that none of it moves by more than a column.
class Way
{
public:
    /// An object that is asked to go further in a tick lags behind, so that a tick stays bounded.
    static constexpr int mostSteps = 256;

    Way(const Body &body, const Pose &target, double cell);

    int steps() const;
    Pose after(int step) const;
    /// Whether there is no matter on it, but what lies on the body.
    bool isClear(const Field &field, const Cast &body) const;

private:
    Pose m_start;
    Pose m_target;
    Bounds m_swept;
    double m_steps = 0;
};

} // namespace silt::terrain
