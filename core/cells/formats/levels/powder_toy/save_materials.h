#pragma once

#include "core/cells/formats/levels/powder_toy/element_table.h"
#include "core/cells/formats/levels/powder_toy/save_file.h"
#include "core/cells/formats/levels/stand_ins.h"

namespace silt::cells {

/// The materials of one save. A cell of Silt has no room for what a particle has stored, so each
/// such value gets an heir of the element's material, for as long as the table has room.
class PowderToyMaterials
{
public:
    using Element = PowderToyTable::Element;
    using Particle = PowderToyFile::Particle;

    /// Throws `Error` if a scene cannot hold the elements.
    PowderToyMaterials(const PowderToyFile &file, std::span<const Particle> particles,
                       const MaterialTable &base, bool isNewScene);

    const Element &elementOf(int type);
    /// Returns the id of an element's own material, which is a stand-in if Silt has none like it.
    QString idOf(int type);
    /// Returns the elements that the save has or makes, and for which Silt has no material.
    std::vector<Element> standIns();
    MaterialId materialOf(const Particle &particle);
    /// Returns the type whose material a particle has, which for a spark is that of its conductor.
    int matterOf(const Particle &particle);
    StandIns &list() { return m_list; }
    /// Returns how many particles have lost what they had stored, for lack of room.
    std::int64_t simplified() const { return m_simplified; }

    /// Returns the materials under the laws of that program, and with the save's settings.
    MaterialsPointer finish();

private:
    using Change = std::function<void(Material &)>;

    MaterialId plainOf(int type);
    int typeIn(std::uint32_t field) const;
    /// Returns the type that a field names, unless that is none, or one that does not exist.
    std::optional<int> namedIn(std::uint32_t field);
    std::optional<MaterialId> materialIn(std::uint32_t field);
    bool isSparkIn(std::uint32_t field);
    /// Returns the types of the elements that a particle is, or can make.
    std::vector<int> typesOf(const Particle &particle);
    void store(const Particle &particle, Material &material);
    void storeTemperature(const Particle &particle, Material &material);
    /// Returns nothing if the table is full. A part that can be switched gets both its states.
    std::optional<MaterialId> heirOf(MaterialId parent, const Change &change);
    std::optional<MaterialId> variantFor(const Particle &particle);

    const PowderToyTable &m_table = PowderToyTable::get();
    const PowderToyFile &m_file;
    std::map<int, Element> m_elements;
    std::size_t
        m_keptCount; ///< the first materials, which a scene has already and which stay as they are
    StandIns m_list;
    std::map<int, MaterialId> m_plain;
    std::map<std::array<std::int64_t, 7>, std::optional<MaterialId>> m_variants;
    std::int64_t m_simplified = 0;
};

} // namespace silt::cells
