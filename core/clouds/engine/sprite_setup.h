#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"

#include <glm/vec3.hpp>
#include <optional>
#include <vector>

namespace silt::clouds {

/// The part of the world that a sprite shows, in metres.
struct SpriteFrame
{
    glm::dvec3 centre{};
    double height = 3;

    bool operator==(const SpriteFrame &) const = default;
};

struct SpriteCamera
{
    double yaw = 25;
    double pitch = 32;
    bool isOrthographic = false;
    /// Without one, the camera takes in the whole effect.
    std::optional<SpriteFrame> frame;

    bool operator==(const SpriteCamera &) const = default;
};

/// Which moments of a run become frames.
struct Timing
{
    int frames = 16;
    int ticksAFrame = 4;
    /// A world from before this tick plays on to it first.
    int start = 0;
    bool isLoop = false;

    bool operator==(const Timing &) const = default;
};

/// How an effect becomes an animated sprite. None of it changes what the particles do.
struct SpriteSetup
{
    Size size{64, 64};
    Timing timing;
    SpriteCamera camera;
    /// The views are spaced evenly round the upright axis.
    int directions = 1;
    /// The most colours, which Silt chooses. A palette takes precedence.
    std::optional<int> colours;
    std::vector<Rgb> palette;
    bool hasNormalMap = false;
    bool hasAtlas = false;

    bool operator==(const SpriteSetup &) const = default;
};

} // namespace silt::clouds
