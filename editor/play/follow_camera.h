#pragma once

#include "core/cells/design/cell_simulation.h"
#include "core/cells/render/play_camera.h"
#include "editor/view/flat_camera.h"

namespace silt::cells {

/// Makes a view show what the `PlayCamera` sees.
class FollowCamera
{
public:
    const FlatCamera &camera() const { return m_camera; }

    /// The lowest `covered` pixels of the viewport are hidden by a bar.
    void follow(const CellSnapshot &world, QSize viewport, int covered);

private:
    PlayCamera m_rule;
    FlatCamera m_camera;
};

} // namespace silt::cells
