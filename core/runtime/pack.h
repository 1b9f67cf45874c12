#pragma once

#include "core/base/scenery.h"
#include "core/cells/engine/state/state.h"
#include "core/cells/render/pixel.h"
#include "core/runtime/byte_archive.h"

#include <variant>

namespace silt::cells {

/// A backdrop has one of two things in each place, in reading order.
struct PackedBackdrop
{
    Backdrop settings;
    std::vector<MaterialId> materials; ///< if one is not empty, the place has its texture
    std::vector<Pixel> colours;
};

/// A level as a game needs it: its world at tick 0, without the layers that it was made of.
struct Pack
{
    /// No pack takes more than this, once it is inflated.
    static constexpr std::size_t maxBytes = std::size_t{1} << 30;

    WorldSetup setup;
    Seed seed{};
    Study study;
    Scenery scenery;
    std::vector<PackedBackdrop> backdrops; ///< the lowest first
    State start;
};

/// Why bytes cannot be loaded.
struct Refusal
{
    enum class Cause { Damaged, OtherRevision };

    Cause cause = Cause::Damaged;
    std::string message; ///< in English, for a programmer
};

Bytes bytesOf(const Pack &pack);
std::variant<Pack, Refusal> readPack(std::span<const std::byte> bytes);

} // namespace silt::cells
