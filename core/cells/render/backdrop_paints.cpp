#include "core/cells/render/backdrop_paints.h"

#include "core/base/random.h"
#include "core/cells/engine/materials/texture.h"
#include "core/cells/render/appearance.h"

namespace silt::cells {

BackdropPaints::BackdropPaints(MaterialsPointer materials, Backdrop::Side side)
    : m_materials(std::move(materials))
{
    // A wall in the background has to be darker than the same wall in the world.
    const int brightness = side == Backdrop::Side::Behind ? 58 : 100;
    for (const Material &material : m_materials->materials()) {
        for (int shade = 0; shade < marks::shadeCount; ++shade) {
            const Look look = lookOfShade(material, shade);
            m_shades.push_back(brightened(look.colour, brightness).packed(look.opacity));
        }
    }
}

Pixel BackdropPaints::at(MaterialId id, Point place) const
{
    if (id == MaterialId::Empty || !m_materials->contains(id))
        return 0;
    auto shade = static_cast<std::uint8_t>(Random(Seed{}).at(place.y, place.x).bits());
    shadeRow((*m_materials)[id], place, {&shade, 1});
    return m_shades[(indexOf(id) - 1) * marks::shadeCount + shade];
}

} // namespace silt::cells
