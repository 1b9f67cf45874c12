#pragma once

#include "core/cells/engine/play/brush_drag.h"
#include "editor/play/game.h"
#include "editor/view/flat_camera.h"

namespace silt::cells {

/// Turns the solver's drags into the moves of a puzzle.
class PuzzleBrush
{
public:
    static constexpr std::array diameters{2, 4, 8, 14};

    explicit PuzzleBrush(Game &game);

    int allowance() const { return m_allowance; }
    /// Ignores an allowance that the puzzle does not have.
    void choose(int allowance);
    int size() const { return m_size; }
    void setSize(int size) { m_size = std::clamp(size, 0, static_cast<int>(diameters.size()) - 1); }

    void press(Point cell);
    /// While time runs, a powder or a liquid keeps pouring as long as this is called.
    void move(Point cell);
    void release() { m_drag.reset(); }

    /// Returns the cells that a press would reach.
    Region footprint(Point cell) const { return dabAt(cell, diameters[m_size]) & m_allowed; }
    /// Shades what lies outside the puzzle's regions. The painter's units are real pixels.
    void drawRegions(QPainter &painter, const FlatCamera &camera) const;

private:
    Game &m_game;
    std::vector<Box> m_regions;
    Region m_allowed;
    int m_allowance = 0;
    int m_size = 1;
    std::optional<BrushDrag> m_drag;
};

} // namespace silt::cells
