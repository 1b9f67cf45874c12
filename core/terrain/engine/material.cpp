#include "core/terrain/engine/material.h"

#include "core/mesh/pose.h"
#include "core/terrain/engine/tuning.h"

#include <numbers>

namespace silt::terrain {

MaterialTable::MaterialTable(std::vector<Material> materials)
    : m_materials(std::move(materials))
{
    // Eight neighbours allow a slope 8% steeper between their directions than along them.
    // `slopeCentring` puts the requested angle in the middle of that range.
    m_steps.fill({noStep, noStep});
    for (std::size_t index = 0; index < m_materials.size(); ++index) {
        if (const std::optional<double> angle = m_materials[index].repose) {
            const double step = tuning::slopeCentring * columnWidth * sine(*angle) / cosine(*angle);
            m_steps[index] = {static_cast<Height>(step),
                              static_cast<Height>(step * std::numbers::sqrt2)};
        }
    }
}

std::optional<MaterialId> MaterialTable::find(std::string_view id) const
{
    const auto found = std::ranges::find(m_materials, id, &Material::id);
    if (found == m_materials.end())
        return std::nullopt;
    return static_cast<MaterialId>(found - m_materials.begin());
}

std::optional<MaterialId> MaterialTable::firstFixed() const
{
    const auto found = std::ranges::find(m_materials, std::optional<double>(), &Material::repose);
    return found != m_materials.end() ? find(found->id) : std::nullopt;
}

std::size_t MaterialTable::endOfLoad(Column column, std::size_t index) const
{
    do
        ++index;
    while (index < column.size() && isLoose(column[index].material)
           && column[index].bottom == column[index - 1].top);
    return index;
}

} // namespace silt::terrain
