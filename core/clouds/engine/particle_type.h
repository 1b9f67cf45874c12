#pragma once

#include "core/clouds/engine/curve.h"

#include <array>
#include <glm/vec3.hpp>
#include <optional>
#include <string>

namespace silt::clouds {

/// An index into the scene's types.
enum class TypeId : std::uint8_t {};
constexpr int maxTypes = 32;

constexpr std::size_t indexOf(TypeId id)
{
    return static_cast<std::size_t>(id);
}

enum class Look { Cel, Water, Fire, Unlit };

/// The colour that a particle takes on as it gets faster.
struct SpeedColour
{
    Rgb colour{255, 255, 255};
    double speed = 5; ///< the speed at which the colour is reached

    bool operator==(const SpeedColour &) const = default;
};

/// The colour that a particle takes on as it rises between two heights.
struct HeightColour
{
    Rgb colour{255, 255, 255};
    double from = 0;
    double to = 1;

    bool operator==(const HeightColour &) const = default;
};

/// Fills the gaps between particles, by adding to the surface's field halfway between each two.
struct Averaging
{
    double strength = 0.05;      ///< what a pair adds, where a particle adds 1
    std::optional<double> range; ///< without one, every pair counts
    double width = 0.1;          ///< of what a pair adds
    double brightness = 1;

    bool operator==(const Averaging &) const = default;
};

/// Eddies of the air, which change as time passes.
struct Turbulence
{
    double strength = 10; ///< the typical acceleration
    double size = 0.4;    ///< of an eddy
    double rate = 1;      ///< how often in a second an eddy turns round

    bool operator==(const Turbulence &) const = default;
};

/// Makes particles press against those of every liquid. Each takes up a cube as wide as its
/// diameter.
struct Liquid
{
    double viscosity = 0.05; ///< up to 1

    bool operator==(const Liquid &) const = default;
};

struct Life
{
    double seconds = 2;
    std::optional<TypeId> then; ///< without one, the particle vanishes
    double spread = 0;          ///< the share by which a life may be longer or shorter

    // The rest changes only how a particle looks.

    /// Over about this share of its life, it comes to look like its next type, or shrinks away.
    double fade = 0.6;
    Gradient colours;
    Curve sizes; ///< as factors of the radius
    Curve opacities;

    bool operator==(const Life &) const = default;
};

/// All quantities are in metres, kilograms and seconds.
struct ParticleType
{
    std::string id;
    std::string name;
    double mass = 1;
    double radius = 0.08; ///< as it is drawn
    double collisionRadius = 0.05;
    Rgb colour{200, 200, 200};
    std::optional<SpeedColour> speedColour;
    Look look = Look::Cel;
    glm::dvec3 force{};
    double damping = 0; ///< fraction of speed lost a second (for small values)
    double bounce = 0;  ///< off other particles, up to 1
    bool isPinned = false;
    std::optional<Life> life;
    std::optional<Liquid> liquid;
    std::optional<Turbulence> turbulence;
    double radiusSpread = 0; ///< the share by which a particle may be drawn larger or smaller
    double fieldWeight = 1;  ///< what a particle adds to the surface's field at its centre
    std::optional<HeightColour> heightColour;
    std::optional<Averaging> averaging;

    bool operator==(const ParticleType &) const = default;
};

enum class Law { InverseSquare, InverseFourth, Updraught, Swirl, Cohesion, Plume };
constexpr std::size_t lawCount = 6;

struct Force
{
    double strength = 0;
    std::optional<double> range; ///< without one it reaches everywhere

    bool operator==(const Force &) const = default;
};

/// How the particles of one type are affected by those of another.
struct Relation
{
    double collision = 0; ///< how firmly they are pushed away, up to 1
    std::optional<TypeId> becomes;
    std::array<Force, lawCount> forces{};
    double friction = 0; ///< where they collide

    Force &operator[](Law law) { return forces[static_cast<std::size_t>(law)]; }
    const Force &operator[](Law law) const { return forces[static_cast<std::size_t>(law)]; }
    bool operator==(const Relation &) const = default;
};

struct TypePair
{
    TypeId on{};
    TypeId from{};

    auto operator<=>(const TypePair &) const = default;
};

} // namespace silt::clouds
