#pragma once

#include "core/base/hasher.h"
#include "core/base/tick.h"
#include "core/base/tile_map.h"
#include "core/cells/engine/activity.h"
#include "core/cells/engine/airflow.h"
#include "core/cells/engine/flyer.h"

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

    /// The tile in the one form that equal cells always have: null if it is empty, and without
    /// tint planes if it has no use for them.
    static std::shared_ptr<const CellTile> share(CellTile tile);

    friend bool operator==(const CellTile &, const CellTile &) = default;

private:
    static std::size_t offsetOf(Plane plane) { return static_cast<std::size_t>(plane) * tileArea; }

    std::vector<std::uint8_t> m_bytes = std::vector<std::uint8_t>(offsetOf(Plane::Red));
};

using CellTiles = TileMap<CellTile>;

/// Everything that a world needs to go on from a tick. Cheap to copy, and safe to share between
/// threads: it serves as frame, keyframe and saved state alike.
struct State
{
    Tick tick = 0;
    CellTiles tiles;
    std::vector<Flyer> flyers;
    std::shared_ptr<const Airflow> air; ///< null while all of it is still
    /// What the last tick had to step, if that is known. For show: it is neither hashed nor saved.
    std::shared_ptr<const PatchFlags> awake;
    /// For a warning, and likewise neither hashed nor saved.
    std::optional<Tick> firstTickOverBlastLimit;
};

Cell cellAt(const CellTiles &tiles, Point place);
Counts countCells(const CellTiles &tiles);
void addFlyers(Counts &counts, std::span<const Flyer> flyers);
Hash hashOf(const State &state);

/// The grid with each flyer put into the cell that it is passing, or else an empty one beside that.
/// Where there is none, it hides what is there.
CellTiles withFlyers(const State &state);

} // namespace silt::cells
