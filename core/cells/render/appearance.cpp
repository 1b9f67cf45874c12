#include "core/cells/render/appearance.h"

#include "core/cells/engine/materials/timer.h"

#include <cmath>
#include <numeric>

namespace silt::cells {
namespace {

std::uint8_t toByte(double share)
{
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

Rgb along(const std::vector<Rgb> &ramp, double share)
{
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(ramp.size() - 1);
    const auto index = static_cast<std::size_t>(position);
    return blend(ramp[index], ramp[std::min(index + 1, ramp.size() - 1)],
                 toByte(position - std::floor(position)));
}

/// Returns an age from 0, with the longest time left, to 1, with none left.
double ageOf(std::uint8_t timerValue, Duration duration)
{
    return std::max(0.0,
                    1 - static_cast<double>(timer::toTicks(timerValue)) / (duration.longest + 1));
}

Rgb colourOfShade(const Material &material, int shade)
{
    if (material.solution || material.ray)
        return material.colourAlong(shade);
    if (material.texture < Texture::Rock || !material.pattern.isEmpty()) {
        const Rgb own = material.colours[shade * material.colours.size() / marks::shadeCount];
        // A liquid as speckled as a powder would look like one.
        const bool isSmooth = material.phase == Phase::Liquid && material.pattern.isEmpty();
        return isSmooth ? blend(own, material.colours.front(), material.glow > 0 ? 140 : 170) : own;
    }
    // The shades of these textures stand for light and shadow, which needs more contrast than the
    // few colours of a material have.
    std::vector<Rgb> ramp = material.colours;
    std::ranges::stable_sort(ramp, std::greater(), lumaOf);
    return brightened(along(ramp, shade / (marks::shadeCount - 1.0)), 148 - 6 * shade);
}

Look ageing(const Material &material, double age)
{
    // A gas thins out, so that it does not vanish abruptly.
    const double body = material.phase == Phase::Gas ? std::min(1.0, 0.15 + 2.5 * (1 - age)) : 1;
    return {along(material.colours, age), toByte(material.opacity * body),
            toByte(material.glow * (1.2 - age))};
}

Look burning(const Combustion &burns, std::uint8_t timerValue)
{
    const double flicker = Random(Seed{}).at(timerValue).between(-20, 20) / 100.0;
    const double age = ageOf(timerValue, burns.ticks) + flicker;
    return {along(burns.colours, age), 255, toByte(1 - age / 2)};
}

Look incandescent(int degree)
{
    static const std::vector<Rgb> blackBody{{150, 16, 6},   {232, 52, 12},   {255, 128, 28},
                                            {255, 196, 84}, {255, 238, 176}, {255, 252, 238}};
    const double share = degree / 255.0;
    return {along(blackBody, share), toByte(std::min(5 * share, 0.7 + share / 4)),
            toByte(1.2 * share)};
}

Look overlaid(Look look, const Look &over)
{
    look.colour = blend(look.colour, over.colour, over.opacity);
    look.opacity = std::max(look.opacity, over.opacity);
    look.glow = std::max(look.glow, over.glow);
    return look;
}

/// How a material that is not burning looks while its timer has a value.
Look timed(const MaterialTable &materials, const Material &material, std::uint8_t value)
{
    if (material.lifetime)
        return ageing(material, ageOf(value, material.lifetime->ticks));
    if (material.electric && material.electric->lights)
        return {*material.electric->lights, 255, 255};
    const Look own = lookOfShade(material, 0);
    if (material.clones > 0 && materials.contains(MaterialId{value}))
        return overlaid(own, {materials[MaterialId{value}].colours.front(), 110, 0});
    return own;
}

/// Adds what a look does to light. Only what is all but opaque blocks much, and of a liquid only
/// a dark one, since water is drawn far more opaque than it is.
Look withOptics(Look look, Phase phase)
{
    double blocking = look.opacity / 255.0;
    if (phase == Phase::Gas) {
        look.matter = Matter::Gas;
        look.blocking = toByte(blocking * blocking / 8);
        return look;
    }
    for (int squaring = 0; squaring < 4; ++squaring)
        blocking *= blocking;
    look.matter = phase == Phase::Liquid ? Matter::Liquid : Matter::Solid;
    if (phase == Phase::Liquid && look.glow == 0) {
        const double darkness =
            1 - std::max({look.colour.red, look.colour.green, look.colour.blue}) / 255.0;
        blocking *= darkness * darkness / 4;
    }
    look.blocking = toByte(blocking);
    return look;
}

constexpr Celsius redHeat = 420;
constexpr Warmth warmthPerGlowStep = 6 * warmthPerDegree;
constexpr double thickestFoaming = 8; // mPa·s
constexpr std::array<Look, 3> chargeLooks{
    {{{255, 190, 60}, 70, 0}, {{255, 214, 80}, 150, 12}, {{255, 250, 200}, 255, 60}}};

} // namespace

Look lookOfShade(const Material &material, int shade)
{
    return {colourOfShade(material, shade), toByte(material.opacity), toByte(material.glow)};
}

Appearance::Appearance(const WorldSetup &setup, Scenery::Tints tints)
    : m_looks((setup.materials->materials().size() + 1) * columns)
    , m_traits(materialIdCount)
    , m_redHeat(setup.settings.warmthOf(redHeat))
    , m_tints(tints)
{
    const MaterialTable &materials = *setup.materials;
    for (int degree = 0; degree < std::ssize(m_incandescence); ++degree)
        m_incandescence[degree] = incandescent(degree);
    for (const MaterialId id : materials.ids()) {
        const Material &material = materials[id];
        const std::span row = std::span(m_looks).subspan(indexOf(id) * columns, columns);
        int total = 1;
        for (int shade = 0; shade < marks::shadeCount; ++shade) {
            row[shade] = withOptics(lookOfShade(material, shade), material.phase);
            total += lumaOf(row[shade].colour);
        }
        std::ranges::fill(row.subspan(ageingColumn), row.front());
        for (int value = 0; value < 256; ++value) {
            const auto timerValue = static_cast<std::uint8_t>(value);
            if (material.lifetime || material.electric || material.clones > 0)
                row[ageingColumn + value] =
                    withOptics(timed(materials, material, timerValue), material.phase);
            if (material.burns)
                row[burningColumn + value] =
                    withOptics(burning(*material.burns, timerValue), material.phase);
        }
        Traits &traits = m_traits[indexOf(id)];
        traits.showsHeat = material.phase != Phase::Gas && material.glow == 0;
        traits.foams = material.phase == Phase::Liquid && material.viscosity <= thickestFoaming
                       && !material.ignites;
        for (int shade = 0; shade < marks::shadeCount; ++shade)
            traits.relief[shade] = static_cast<std::uint8_t>(std::clamp(
                (100 * marks::shadeCount * lumaOf(row[shade].colour) + total / 2) / total, 30,
                200));
    }
}

Look Appearance::lookOf(const Cell &cell) const
{
    const int shade = cell.marks & marks::shade;
    const int column =
        cell.timer == 0 ? shade : (cell.isBurning() ? burningColumn : ageingColumn) + cell.timer;
    Look look = m_looks[indexOf(cell.material) * columns + column];
    if (cell.isBurning())
        return look;
    const Traits &traits = m_traits[indexOf(cell.material)];
    if (cell.isTinted() && m_tints == Scenery::Tints::Exact) {
        look.colour = cell.tint;
        look.opacity = 255;
    } else if (cell.isTinted()) {
        look.colour = brightened(cell.tint, traits.relief[shade]);
    }
    if (const int charge = cell.marks / marks::chargeUnit; charge > 0 && cell.timer == 0)
        return overlaid(look, chargeLooks[charge - 1]);
    if (traits.showsHeat && isRedHot(cell.warmth())) {
        Look heat = m_incandescence[std::min((cell.warmth() - m_redHeat) / warmthPerGlowStep, 255)];
        heat.colour = brightened(heat.colour, std::min<int>(traits.relief[shade], 110));
        return overlaid(look, heat);
    }
    return look;
}

} // namespace silt::cells
