#pragma once

#include "core/cells/engine/world_setup.h"

namespace silt::cells {

/// Each material's physical properties, reduced to the bytes that the passes work with.
class MaterialLookup
{
public:
    struct Entry
    {
        std::uint8_t weight = 0;
        std::uint8_t traits = 0;
        std::uint8_t thermal = 0;
        /// Flames and smoke are only marked air, so they add nothing to the gas in a room.
        bool isLastingGas = false;
        bool isSolution = false;
        float density = 0;   ///< relative to that of water
        float viscosity = 0; ///< in blocks² a round
        /// Outside this range of warmth, a rule may apply to a cell whatever it touches.
        std::int16_t inertFrom = INT16_MIN;
        std::int16_t inertTo = INT16_MAX;

        bool isInertAt(Warmth warmth) const
        {
            return std::min(warmth - inertFrom, inertTo - warmth) >= 0;
        }
        /// How readily a liquid flows, up to 1.
        double fluidity() const { return (traits & traits::mobility) / double{traits::mobility}; }
    };

    explicit MaterialLookup(const WorldSetup &setup);

    const Entry &operator[](MaterialId id) const { return m_entries[indexOf(id)]; }

private:
    void rankWeights(const MaterialTable &materials);
    void deriveTraits(const MaterialTable &materials);
    void deriveInertRange(const WorldSetup &setup, MaterialId id);

    std::array<Entry, materialIdCount> m_entries{};
};

/// The warmth that one quantum of heat adds to a cell of a material.
int responseOf(const Material &material);

} // namespace silt::cells
