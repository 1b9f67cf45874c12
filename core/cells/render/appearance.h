#pragma once

#include "core/base/scenery.h"
#include "core/cells/engine/world_setup.h"
#include "core/cells/render/look.h"

namespace silt::cells {

/// The colour behind empty cells, in a scene without a sky.
constexpr Rgb background{18, 20, 28};

/// Returns the colour, the opacity and the glow of a material in one of its shades.
Look lookOfShade(const Material &material, int shade);

/// How each material looks in each of its states.
class Appearance
{
public:
    explicit Appearance(const WorldSetup &setup, Scenery::Tints tints = Scenery::Tints::Textured);

    Look lookOf(const Cell &cell) const;
    /// Returns the look of a cell that has nothing but a shade, and is not red-hot.
    const Look &lookOf(MaterialId id, int shade) const
    {
        return m_looks[indexOf(id) * columns + shade];
    }
    bool isRedHot(Warmth warmth) const { return warmth > m_redHeat; }
    bool foams(MaterialId id) const { return m_traits[indexOf(id)].foams; }

private:
    // A material's row of the table has a column for each shade, then one for each value of the
    // timer while it ages, and the same again while it burns.
    static constexpr int ageingColumn = marks::shadeCount;
    static constexpr int burningColumn = ageingColumn + 256;
    static constexpr int columns = burningColumn + 256;

    struct Traits
    {
        /// Gases and materials with a glow of their own keep their looks, however hot they are.
        bool showsHeat = false;
        bool foams = false;
        /// For each shade, how bright a tint is on it, in per cent.
        std::array<std::uint8_t, marks::shadeCount> relief{};
    };

    std::vector<Look> m_looks;
    std::vector<Traits> m_traits;
    std::array<Look, 256> m_incandescence;
    Warmth m_redHeat;
    Scenery::Tints m_tints;
};

} // namespace silt::cells
