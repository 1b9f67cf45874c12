#pragma once

#include "core/base/geometry.h"
#include "core/formats/xml.h"

class QXmlStreamWriter;

namespace silt::cells {

/// A tile's number in a map, with how it is turned in its top four bits. Zero means no tile.
using Gid = std::uint32_t;

constexpr int maxTileDistance = 1 << 20;

/// Limits the work of an import. Overlapping tiles and chunks could otherwise make a small file
/// take hours, or gigabytes.
class WorkBudget
{
public:
    /// Throws `Error` past the limit.
    void spend(std::int64_t cells);

private:
    std::int64_t m_cells = 0;
};

/// The tiles of a `<layer>`, in any encoding, with its chunks put together.
struct TileGrid
{
    enum class Encoding { Csv, Zlib };

    // Both throw `Error`.
    static Box extentOf(const XmlNode &layer);
    static TileGrid read(const XmlNode &layer, WorkBudget &budget);

    Gid at(Point square) const { return tiles.contains(square) ? gids[tiles.indexOf(square)] : 0; }
    /// Returns the smallest box that holds every tile.
    Box usedPart() const;
    /// Crops it, or pads it. Throws `Error` if the box is too large.
    TileGrid within(const Box &box) const;
    TileGrid trimmed() const { return within(usedPart()); }

    // Both write a `<data>` element.
    void write(QXmlStreamWriter &xml, Encoding encoding) const;
    void writeChunks(QXmlStreamWriter &xml, Encoding encoding) const;

    Box tiles;
    std::vector<Gid> gids; ///< in reading order
};

} // namespace silt::cells
