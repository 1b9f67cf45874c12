#include "core/cells/engine/world_setup.h"

#include "core/cells/engine/texture.h"
#include "core/cells/engine/timer.h"

namespace silt::cells {
namespace {

/// To the nearest, without a call into the maths library.
Warmth inEighths(Celsius temperature)
{
    constexpr int offset = 1 << 15;
    return static_cast<Warmth>(temperature * warmthPerDegree + (offset + 0.5)) - offset;
}

} // namespace

Warmth Settings::warmthOf(Celsius temperature) const
{
    return inEighths(temperature) - inEighths(ambient);
}

Celsius Settings::temperatureOf(Warmth warmth) const
{
    return static_cast<Celsius>(inEighths(ambient) + warmth) / warmthPerDegree;
}

Warmth Settings::limited(Warmth warmth) const
{
    return std::clamp(warmth, warmthOf(coldest), warmthOf(hottest));
}

Cell WorldSetup::makeCell(MaterialId id, Point place, Dice dice) const
{
    if (id == MaterialId::Empty)
        return {};
    const Material &material = (*materials)[id];
    Dice own = dice.at(place.x, place.y);
    const std::uint64_t bits = own.bits();
    Cell cell{.material = id, .marks = shadeAt(material.texture, place, bits >> 8)};
    // It counts as falling until it finds support, or a block in mid-air would slump as if it
    // stood.
    if (material.isLoose())
        cell.motion = static_cast<std::uint8_t>(motion::speedUnit | (bits & motion::headsRight)
                                                | motion::stamina);
    if (material.lifetime)
        cell.timer = timer::draw(material.lifetime->ticks, own);
    return material.temperature ? cell.withWarmth(settings.warmthOf(*material.temperature)) : cell;
}

} // namespace silt::cells
