#pragma once

#include "core/cells/design/cell_simulation.h"

class QPainter;

namespace silt {
class FlatCamera;
}

namespace silt::cells {

/// Returns null if the world has no player.
const Actor *playerIn(const CellSnapshot &world);

/// Where the player has been, and has died. Going back in time shortens the path, but keeps the
/// deaths.
class Trail
{
public:
    void note(const CellSnapshot &world);

    bool isEmpty() const { return m_path.empty(); }
    const std::vector<Point> &deaths() const { return m_deaths; }
    /// Returns the last tick before a death at which the player stood safely.
    std::optional<Tick> safeTickBefore(Tick death) const;

    /// The painter's units are real pixels.
    void draw(QPainter &painter, const FlatCamera &camera) const;

private:
    struct Footstep
    {
        Tick tick = 0;
        Point place;
        bool isAlive = true;
        bool isSafe = true;
    };

    std::vector<Footstep> m_path;
    std::vector<Point> m_deaths;
};

} // namespace silt::cells
