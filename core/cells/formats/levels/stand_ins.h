#pragma once

#include "core/cells/engine/material_table.h"

#include <QString>

namespace silt::cells {

/// Another program's material, as far as Silt can tell what it is.
struct Foreign
{
    QString id; ///< from `idFrom()`
    QString name;
    Phase phase = Phase::Fixed;
    Rgb colour;
};

/// A valid id that is as like a name as can be.
QString idFrom(const QString &name);

/// A scene's materials, and those that an import has to add to them.
class StandIns
{
public:
    explicit StandIns(const MaterialTable &table);

    /// By id or by name, in any case.
    std::optional<MaterialId> find(const QString &name) const;
    /// The material with its id, which is added if there is none. It only lies, falls or flows.
    /// Throws `Error` if there is no room.
    MaterialId provide(const Foreign &foreign);

    /// The same for a material that goes by its name, with an id that no other has.
    MaterialId provideNamed(const QString &name, Phase phase, Rgb colour);

    QString idOf(MaterialId id) const;
    MaterialsPointer table() const;

private:
    std::vector<Material> m_materials;
    std::vector<Reaction> m_reactions;
};

} // namespace silt::cells
