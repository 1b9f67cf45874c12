#pragma once

#include "core/cells/engine/materials/electric.h"
#include "core/cells/engine/materials/mechanisms.h"
#include "core/cells/engine/materials/pattern.h"

#include <string>

namespace silt::cells {

enum class Phase { Fixed, Powder, Liquid, Gas };

/// How shades are laid out where a material is placed.
enum class Texture { Speckle, Grain, Brick, Rock, Wood, Lumps };

/// Each property is described once, in `material_properties.h`.
struct Material
{
    /// Only a fixed solid can go without weight, and next to none would leave a body without mass.
    static constexpr double minDensity = 0.001;
    static constexpr double airDensity = 1.2;
    static constexpr double waterDensity = 1000;
    static constexpr double mineralDensity = 2650;
    static constexpr double usualFriction = 0.6;
    static constexpr double maxCapacity = 100;

    std::string id;
    std::optional<MaterialId> parent; ///< this material inherits the parent's reactions
    std::string name;
    std::string category = "Other";
    std::string description;

    std::vector<Rgb> colours; ///< its shades; with a lifetime, from young to old
    Texture texture = Texture::Speckle;
    Pattern pattern; ///< unless it is empty, it takes the place of `texture`
    double opacity = 1;
    double glow = 0;

    Phase phase = Phase::Fixed;
    /// In kg/m³. For a powder it is that of a grain, and a fixed solid without one is an anchor.
    double density = 0;
    double friction = usualFriction; ///< for a fixed solid
    double viscosity = 1;            ///< mPa·s, for a liquid
    double mobility = 1;             ///< how readily a gas rises or sinks, up to 1
    double repose = 34;              ///< a powder's slope, in degrees
    double windage = 0;              ///< the share of the air's speed that a powder takes on
    double bounce = 0;               ///< the share of its speed that a cell keeps in a rebound
    bool isPorous = false;           ///< whether a fixed solid lets air through

    std::optional<Celsius> temperature; ///< a new cell's temperature; ambient if empty
    double conductivity = 0.5;          ///< W/(m·K)
    double capacity = 2;                ///< MJ/(m³·K)
    std::optional<StateChange> whenHot;
    std::optional<StateChange> whenCold;
    std::optional<Solution> solution;

    double harm = 0;       ///< the health that it takes from an actor in a second
    bool smothers = false; ///< whether a gas cannot be breathed

    bool ignites = false;
    bool quenches = false;
    std::optional<Lifetime> lifetime;
    std::optional<Combustion> burns;
    std::optional<Wicking> wicks;
    std::vector<Emission> emits;
    std::optional<Electric> electric;
    bool needsPower = false; ///< whether it emits and works only while sparks pass through it

    std::optional<Radiation> ray;
    std::optional<Optics> optics;
    std::optional<Decay> decays;
    std::optional<Attraction> attracts;

    // The properties below apply only to fixed solids.
    std::optional<Fracture> breaks;
    std::optional<Fan> blows;
    std::optional<Growth> grows;
    double clones = 0;                 ///< the chance each tick of giving off what first touched it
    std::optional<MaterialId> repeats; ///< what a cloner gives off, whatever touches it
    bool converts = false;             ///< whether a cloner replaces what touches it instead
    double drains = 0;                 ///< the chance each tick of removing what touches it
    std::optional<MaterialId> takesOnly; ///< all that a converter or a drain acts on
    bool isAdhesive = false;
    std::optional<Conveyance> carries;
    std::optional<Piston> pushes;
    std::optional<Projection> projects;

    /// Whether it never moves, and holds up whatever solid is joined to it.
    bool isAnchor() const { return phase == Phase::Fixed && density == 0; }
    /// Whether it can be part of a rigid body.
    bool isRigid() const { return phase == Phase::Fixed && density > 0; }
    bool isFluid() const { return phase == Phase::Liquid || phase == Phase::Gas; }
    bool isSticky() const { return phase == Phase::Powder && repose > 45; }
    bool isLoose() const { return phase == Phase::Powder || phase == Phase::Liquid; }
    /// Returns the colour of a shade where the colours are a scale, of strength or of wavelength.
    Rgb colourAlong(int shade) const
    {
        constexpr int last = marks::shadeCount - 1;
        const std::size_t position = shade * (colours.size() - 1);
        return blend(colours[position / last], colours[(position + last - 1) / last],
                     static_cast<std::uint8_t>(position % last * UINT8_MAX / last));
    }
    /// Whether a spark starts a cell's timer, which bridges the gaps in steady power.
    bool holdsPower() const
    {
        return electric && electric->role != CircuitRole::Delay
               && (electric->holdsSparks() || (needsPower && clones == 0 && !lifetime));
    }

    bool operator==(const Material &) const = default;
};

/// Where two materials touch, each may become another.
struct Reaction
{
    static constexpr std::size_t maxPerScene = 4096;

    std::array<MaterialId, 2> between{};
    std::array<MaterialId, 2> gives{};
    double chance = 1; ///< each tick
    /// The temperature of the warmer of the two cells has to lie in this range.
    Celsius from = minTemperature;
    Celsius to = maxTemperature;
    double heat = 0; ///< degrees added to both
    Blast blast = 0;
    std::optional<Burst> burst;
    bool sparks = false;
    bool needsLight = false;

    bool operator==(const Reaction &) const = default;
};

} // namespace silt::cells
