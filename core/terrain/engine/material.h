#pragma once

#include "core/base/colour.h"
#include "core/terrain/engine/column.h"

#include <memory>
#include <optional>
#include <string>

namespace silt::terrain {

enum class Texture { Grains, Pebbles, Lumps, Slick, Crystals, Bands };

struct Material
{
    static constexpr double minRepose = 5;
    static constexpr double maxRepose = 85;
    static constexpr double maxDensity = 25'000;
    static constexpr double maxCohesion = 1e7;

    std::string id;
    std::string name;
    std::string description;
    Rgb dark;
    Rgb light;
    Texture texture = Texture::Grains;
    /// The steepest slope at which the material rests, in degrees. If this is empty, it never
    /// moves.
    std::optional<double> repose;
    /// The fraction of the matter under a pressing object that is compacted rather than squeezed
    /// out.
    double compaction = 0;
    double density = 1600; ///< in kg/m³
    double cohesion = 0;   ///< in pascals
    // How readily water and wind take it away, up to 1.
    double washing = 1;
    double blowing = 0;

    bool operator==(const Material &) const = default;
};

class MaterialTable
{
public:
    /// The step of a fixed material. It is higher than any cliff, yet too small to cause an
    /// overflow.
    static constexpr Height noStep = highest;

    explicit MaterialTable(std::vector<Material> materials);

    const std::vector<Material> &all() const { return m_materials; }
    const Material &operator[](MaterialId id) const
    {
        return m_materials[static_cast<std::size_t>(id)];
    }
    std::optional<MaterialId> find(std::string_view id) const;
    std::optional<MaterialId> firstFixed() const;

    bool isLoose(MaterialId id) const { return stepOf(id) != noStep; }
    /// Returns how much higher a material may lie than the column beside it.
    Height stepOf(MaterialId id) const { return m_steps[static_cast<std::size_t>(id)][0]; }
    Height diagonalStepOf(MaterialId id) const { return m_steps[static_cast<std::size_t>(id)][1]; }

    /// Returns the index of the first span above `index` that is not loose matter resting on the
    /// span below.
    std::size_t endOfLoad(Column column, std::size_t index) const;

    bool operator==(const MaterialTable &) const = default;

private:
    std::vector<Material> m_materials;
    std::array<std::array<Height, 2>, 256> m_steps{};
};

using MaterialsPointer = std::shared_ptr<const MaterialTable>;

} // namespace silt::terrain
