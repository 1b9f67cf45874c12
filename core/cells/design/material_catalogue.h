#pragma once

#include "core/cells/engine/materials/material_table.h"
#include "core/io/json_reader.h"

#include <QHash>

namespace silt::cells {

/// What a palette shows of a material in a catalogue.
struct LibraryEntry
{
    QString id;
    std::string name;
    std::string category;
    std::string description;
    std::vector<Rgb> colours;
};

/// Definitions of more materials than a scene can hold, from which a scene takes those that it
/// needs. They are kept as text, which any thread may parse for itself.
class MaterialCatalogue
{
public:
    /// Adds the "materials" and "reactions" of a file. A parent has to come before its heirs.
    void read(const QString &path);

    const std::vector<LibraryEntry> &entries() const { return m_entries; }
    /// Returns the table with those of some materials that it lacks, all that they can make there,
    /// and their reactions. It ignores unknown ids. Throws `Error` if there is no room.
    MaterialsPointer addedTo(const MaterialTable &table, const QStringList &ids) const;
    /// Returns the ids of the materials that react with one, dissolve it, or dissolve in it.
    QStringList partnersOf(const QString &id) const;

private:
    struct Definition
    {
        QByteArray text;
        QStringList named;
    };

    /// A reaction, or a solution. Once a scene has both partners, it needs the products.
    struct Meeting
    {
        QStringList partners;
        QStringList products;
        QByteArray reaction;
    };

    void addMaterial(const JsonNode &node);

    std::vector<LibraryEntry> m_entries;
    std::vector<Definition> m_definitions; ///< one for each entry
    QHash<QString, qsizetype> m_indices;
    std::vector<Meeting> m_meetings;
};

/// Returns the ids of a table, beginning with that of empty space.
QStringList idsOf(const MaterialTable &table);
/// Returns the texts in a part of a file that may be ids of materials.
QStringList possibleIdsIn(const JsonNode &node);

} // namespace silt::cells
