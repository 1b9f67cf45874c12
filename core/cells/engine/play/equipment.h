#pragma once

#include "core/base/colour.h"
#include "core/cells/engine/materials/pattern.h"

#include <optional>
#include <string>

namespace silt::cells {

/// Something that the player carries and uses.
struct PlayerTool
{
    enum class Kind { Dig, Throw, Spray };

    static constexpr std::size_t maxCount = 8;
    static constexpr int maxAmount = 1'000'000;

    Kind kind = Kind::Dig;
    std::string material;      ///< the id of what it throws or sprays
    std::optional<int> amount; ///< the cells that it can dig or give; empty for no limit

    bool operator==(const PlayerTool &) const = default;
};

/// The rows of a sprite sheet, in their order.
enum class Stance { Standing, Running, Jumping, Swimming, Climbing };

/// A sheet of frames that face right, with a row for each `Stance` or for the first few.
struct SpriteSheet
{
    static constexpr int maxFrames = 16;
    static constexpr int maxRows = static_cast<int>(Stance::Climbing) + 1;

    std::vector<Rgb> colours{{}}; ///< the first is transparent
    Pattern pixels;
    int frames = 1; ///< in each row
    int rows = 1;

    Size frameSize() const { return {pixels.size().width / frames, pixels.size().height / rows}; }

    bool operator==(const SpriteSheet &) const = default;
};

} // namespace silt::cells
