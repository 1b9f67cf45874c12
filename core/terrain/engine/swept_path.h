#pragma once

#include "core/terrain/engine/live_object.h"
#include "core/terrain/engine/live_state.h"

namespace silt::terrain {

/// An object's path to a pose, in steps so short that no part of it moves by more than a column.
class SweptPath
{
public:
    /// An object that needs more steps than this lags behind, which bounds the work of a tick.
    static constexpr int maxSteps = 256;

    SweptPath(const LiveObject &liveObject, const Pose &target, double cell);

    int steps() const;
    Pose after(int step) const;
    /// Returns whether the path is free of matter and objects, apart from the object's own load.
    bool isClear(const LiveState &live, const ColumnCast &liveObject) const;

private:
    Pose m_start;
    Pose m_target;
    Bounds m_swept;
    double m_steps = 0;
};

} // namespace silt::terrain
