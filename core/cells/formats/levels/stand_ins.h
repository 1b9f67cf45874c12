#pragma once

#include "core/cells/engine/materials/material_table.h"

#include <QString>

namespace silt::cells {

/// Another program's material, as far as Silt can tell what it is.
struct ForeignMaterial
{
    QString id; ///< made by `idFrom()`
    QString name;
    Phase phase = Phase::Fixed;
    Rgb colour;
};

/// Returns a valid id that is as close to the name as possible.
QString idFrom(const QString &name);

/// A scene's materials, and those that an import has to add to them.
class StandIns
{
public:
    static constexpr auto category = QT_TRANSLATE_NOOP("Materials", "Stand-ins");

    explicit StandIns(const MaterialTable &table);

    /// Whether the scene or the built-in library has a material with that id or name, in any case.
    bool knows(const QString &name) const;
    /// Returns such a material, and adds it first if only the library has it.
    std::optional<MaterialId> take(const QString &name);
    /// Returns the material with the id of `foreign`. If there is none, adds a stand-in that only
    /// lies still, falls or flows. Throws `Error` if the table is full.
    MaterialId provide(const ForeignMaterial &foreign);

    /// Works as `provide()` does, but finds the material by name. A new one gets an unused id.
    MaterialId provideNamed(const QString &name, Phase phase, Rgb colour);

    /// Returns an heir that is like a changed copy of its parent, and adds it if need be. Where two
    /// are given, each is thrown into the other, and the result is the first. Returns nothing if
    /// the table is full.
    std::optional<MaterialId> provideHeirs(std::span<const std::pair<MaterialId, Material>> heirs);

    Material &operator[](MaterialId id) { return m_materials[indexOf(id) - 1]; }
    QString idOf(MaterialId id) const;
    MaterialsPointer table() const;

private:
    std::optional<MaterialId> find(const QString &name) const;

    std::vector<Material> m_materials;
    std::vector<Reaction> m_reactions;
};

} // namespace silt::cells
