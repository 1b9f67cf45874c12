#pragma once

#include "core/cells/engine/materials/material_table.h"

#include <QSet>

namespace silt::cells {

/// The materials and reactions of a table. They are compared as text, since tables number their
/// materials differently.
class DefinitionTexts
{
public:
    explicit DefinitionTexts(const MaterialTable &table);

    // Each takes a definition of any table, and that table.
    bool contains(const Material &material, const MaterialTable &table) const;
    bool contains(const Reaction &reaction, const MaterialTable &table) const;

    /// Whether a reaction involves a changed material that not every scene has. Whoever lacks that
    /// would not get its built-in reactions either.
    bool lacksRareMaterialOf(const Reaction &reaction, const MaterialTable &table) const;

    bool operator==(const DefinitionTexts &) const = default;

private:
    QSet<QByteArray> m_texts;
};

} // namespace silt::cells
