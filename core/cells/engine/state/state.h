#pragma once

#include "core/base/hasher.h"
#include "core/base/tick.h"
#include "core/base/tile_map.h"
#include "core/cells/engine/air/airflow.h"
#include "core/cells/engine/bodies/bodies.h"
#include "core/cells/engine/flight/flyer.h"
#include "core/cells/engine/liquid/liquid_flow.h"
#include "core/cells/engine/play/play_state.h"
#include "core/cells/engine/rooms/rooms.h"
#include "core/cells/engine/state/activity.h"
#include "core/cells/engine/state/overruns.h"

#include <optional>

namespace silt::cells {

/// The stored planes of one tile. Beyond the world's edge it is empty.
class CellTile
{
public:
    using Flat = std::uint8_t;

    CellTile() = default;
    explicit CellTile(std::vector<Flat> flattened)
        : m_bytes(std::move(flattened))
    {
    }
    const std::vector<Flat> &flattened() const { return m_bytes; }

    bool hasTint() const { return m_bytes.size() == std::size_t{storedPlaneCount} * tileArea; }
    void addTint() { m_bytes.resize(std::size_t{storedPlaneCount} * tileArea); }
    bool hasWarmth() const;
    int planes() const { return hasTint() ? storedPlaneCount : plainPlaneCount; }

    const std::uint8_t *plane(Plane plane) const { return &m_bytes[offsetOf(plane)]; }
    std::uint8_t *plane(Plane plane) { return &m_bytes[offsetOf(plane)]; }
    std::span<const std::uint8_t> bytes() const { return m_bytes; }

    Cell at(int index) const;
    void set(int index, const Cell &cell);

    /// Returns the tile in a canonical form, so that equal cells give equal tiles: null if it is
    /// empty, and without tint planes if no cell is tinted.
    static std::shared_ptr<const CellTile> share(CellTile tile);

    friend bool operator==(const CellTile &, const CellTile &) = default;

private:
    static std::size_t offsetOf(Plane plane) { return static_cast<std::size_t>(plane) * tileArea; }

    std::vector<std::uint8_t> m_bytes = std::vector<std::uint8_t>(offsetOf(Plane::Red));
};

using CellTiles = TileMap<CellTile>;

/// Everything that a world needs to go on from a tick. It is cheap to copy, and safe to share
/// between threads: it serves as frame, keyframe and saved state alike.
struct State
{
    Tick tick = 0;
    CellTiles tiles;
    std::vector<Flyer> flyers;
    std::shared_ptr<const Airflow> air;       ///< null while all of it is still
    std::shared_ptr<const LiquidFlow> liquid; ///< null while no liquid flows
    std::shared_ptr<const Rooms> rooms;       ///< null if no space is closed
    std::shared_ptr<const Bodies> bodies;     ///< null if there are no bodies and no joints
    /// The patches that the last tick had to step, or null if they are unknown. This is only for
    /// display, and is neither hashed nor saved.
    std::shared_ptr<const PatchFlags> awake;
    Overruns overruns;
    std::shared_ptr<const PlayState> play;    ///< null unless the scene has a game or logic in it
    std::shared_ptr<const Residues> residues; ///< null if all are zero
};

Cell cellAt(const CellTiles &tiles, Point place);
Counts countCells(const CellTiles &tiles);
void addFlyers(Counts &counts, std::span<const Flyer> flyers);
void addHiddenCells(Counts &counts, const Bodies &bodies);
/// Counts the flyers and the hidden cells of bodies too.
Counts countAll(const State &state);
Hash hashOf(const State &state);

/// Returns the tiles with each flyer put into the cell that it is passing, or else into an empty
/// neighbour. If none of those is empty, the flyer replaces the cell that it is passing.
/// Rays are left out, as they would make holes in what they pass through.
CellTiles withFlyers(const State &state, const MaterialTable &materials);
/// Does the same, and also puts each cell that a body has hidden in an empty place near it, if
/// there is one. So an export loses nothing where two bodies press on each other.
CellTiles withAllCells(const State &state, const MaterialTable &materials);

} // namespace silt::cells
