#pragma once

#include "core/base/tile_map.h"

#include <atomic>
#include <functional>
#include <span>
#include <unordered_map>

namespace silt {

/// Compressed values. Copies share the same bytes.
template<typename Value>
struct Packed
{
    std::shared_ptr<const std::vector<std::byte>> bytes;
    std::size_t count = 0;
};

template<typename Value>
struct PackedTiles
{
    Size cells;
    /// The tiles are in reading order. A missing tile has null `bytes`.
    std::shared_ptr<const std::vector<Packed<Value>>> tiles;
};

/// Compresses the parts of worlds, and tracks how much memory its results still take. One thread at
/// a time may use it.
class Packer
{
public:
    std::size_t bytes() const { return *m_bytes; }

    template<typename Value>
    Packed<Value> pack(const std::vector<Value> &values)
    {
        static_assert(std::is_trivially_copyable_v<Value>);
        return {counted(compress(std::as_bytes(std::span(values)))), values.size()};
    }

    template<typename Value>
    static std::vector<Value> unpack(const Packed<Value> &packed)
    {
        std::vector<Value> values(packed.count);
        decompress(*packed.bytes, std::as_writable_bytes(std::span(values)));
        return values;
    }

    // A `Tile` needs `flattened()`, and a constructor that takes its result. A tile that was also
    // in the last map packed or unpacked is shared with that map, and costs neither time nor
    // memory.

    template<typename Tile>
    PackedTiles<typename Tile::Flat> pack(const TileMap<Tile> &map)
    {
        std::unordered_map<const void *, const Known *> byTile;
        for (const Known &known : m_known)
            byTile[known.tile.get()] = &known;
        std::vector<Known> latest;
        std::vector<Packed<typename Tile::Flat>> tiles(std::size_t(map.columns()) * map.rows());
        map.forEachTile([&](Point place, const Tile &tile) {
            auto &packed = tiles[std::size_t(place.y) * map.columns() + place.x];
            if (const auto found = byTile.find(&tile); found != byTile.end())
                packed = {found->second->bytes, found->second->count};
            else
                packed = pack(tile.flattened());
            latest.push_back({map.at(place), packed.bytes, packed.count});
        });
        m_known = std::move(latest);
        return {map.cells(), counted(std::move(tiles))};
    }

    template<typename Tile>
    TileMap<Tile> unpack(const PackedTiles<typename Tile::Flat> &packed)
    {
        std::unordered_map<const void *, const Known *> byBytes;
        for (const Known &known : m_known)
            byBytes[known.bytes.get()] = &known;
        std::vector<Known> latest;
        TileMap<Tile> map(packed.cells);
        const auto tileAt = [&](Point place, const auto &) -> std::shared_ptr<const Tile> {
            const auto &own = (*packed.tiles)[std::size_t(place.y) * map.columns() + place.x];
            if (!own.bytes)
                return nullptr;
            const auto found = byBytes.find(own.bytes.get());
            auto tile = found != byBytes.end()
                            ? std::static_pointer_cast<const Tile>(found->second->tile)
                            : std::make_shared<const Tile>(unpack(own));
            latest.push_back({tile, own.bytes, own.count});
            return tile;
        };
        for (int y = 0; y < map.rows(); ++y)
            map.updateRow(y, tileAt);
        m_known = std::move(latest);
        return map;
    }

    /// Releases the tiles of the last map that was packed or unpacked.
    void forget() { m_known.clear(); }

private:
    struct Known
    {
        std::shared_ptr<const void> tile;
        std::shared_ptr<const std::vector<std::byte>> bytes;
        std::size_t count = 0;
    };

    static std::vector<std::byte> compress(std::span<const std::byte> plain);
    static void decompress(std::span<const std::byte> packed, std::span<std::byte> plain);

    template<typename Value>
    std::shared_ptr<const std::vector<Value>> counted(std::vector<Value> values)
    {
        constexpr std::size_t bookkeeping = 128;
        const std::size_t size = values.capacity() * sizeof(Value) + bookkeeping;
        *m_bytes += size;
        return {new std::vector<Value>(std::move(values)),
                [total = m_bytes, size](const std::vector<Value> *gone) {
                    *total -= size;
                    delete gone;
                }};
    }

    std::shared_ptr<std::atomic<std::size_t>> m_bytes =
        std::make_shared<std::atomic<std::size_t>>();
    std::vector<Known> m_known;
};

} // namespace silt
