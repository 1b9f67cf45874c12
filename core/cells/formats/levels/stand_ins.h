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
    explicit StandIns(const MaterialTable &table);

    /// Finds a material by id or by name, ignoring case.
    std::optional<MaterialId> find(const QString &name) const;
    /// Returns the material with the id of `foreign`. If there is none, adds a stand-in that only
    /// lies still, falls or flows. Throws `Error` if the table is full.
    MaterialId provide(const ForeignMaterial &foreign);

    /// Works as `provide()` does, but finds the material by name. A new one gets an unused id.
    MaterialId provideNamed(const QString &name, Phase phase, Rgb colour);

    QString idOf(MaterialId id) const;
    MaterialsPointer table() const;

private:
    std::vector<Material> m_materials;
    std::vector<Reaction> m_reactions;
};

} // namespace silt::cells
