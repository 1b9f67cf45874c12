#pragma once

#include "core/cells/engine/world.h"
#include "core/cells/render/cell_renderer.h"
#include "core/runtime/pack.h"

namespace silt::cells {

/// The running world of a pack, and its picture. One thread at a time may use it.
class LoadedPack
{
public:
    LoadedPack(Pack pack, const StepOptions &options);

    const WorldSetup &setup() const { return m_world.setup(); }
    const Study &study() const { return *m_study; }
    const StudyPointer &sharedStudy() const { return m_study; }
    const State &start() const { return m_start; }

    const World &world() const { return m_world; }
    /// Returns the world for a change, after which `state()` captures it again.
    World &worldToChange();
    const State &state();

    /// Draws any state of this world into rows of red, green, blue and alpha bytes, `stride` bytes
    /// apart. The view has to lie in the world, and its corner on a multiple of its step.
    void draw(const State &state, const PictureView &view, std::uint8_t *rows, std::size_t stride);

private:
    StudyPointer m_study;
    Scenery m_scenery;
    std::vector<ShownBackdrop> m_backdrops;
    State m_start;
    World m_world;
    std::optional<State> m_state;
    CellRenderer m_renderer;
};

} // namespace silt::cells
