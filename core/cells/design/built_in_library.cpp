#include "core/cells/design/built_in_library.h"

#include "core/cells/design/material_library.h"

#include <QDir>
#include <QSet>

namespace silt::cells {
namespace {

MaterialCatalogue commonCatalogue()
{
    MaterialCatalogue catalogue;
    catalogue.read(":/materials/cells.json");
    return catalogue;
}

} // namespace

const MaterialCatalogue &builtInCatalogue()
{
    static const MaterialCatalogue once = [] {
        MaterialCatalogue catalogue = commonCatalogue();
        for (const QFileInfo &file :
             QDir(":/materials").entryInfoList({"cells-*.json"}, QDir::Files, QDir::Name))
            catalogue.read(file.filePath());
        return catalogue;
    }();
    return once;
}

MaterialsPointer builtInMaterials()
{
    static const MaterialsPointer table = [] {
        QStringList ids;
        for (const MaterialCatalogue common = commonCatalogue();
             const LibraryEntry &entry : common.entries())
            ids.append(entry.id);
        return withBuiltIn(MaterialTable({}, {}), ids);
    }();
    return table;
}

const std::vector<LibraryEntry> &builtInEntries()
{
    return builtInCatalogue().entries();
}

MaterialsPointer withBuiltIn(const MaterialTable &table, const QStringList &ids)
{
    return builtInCatalogue().addedTo(table, ids);
}

MaterialsPointer builtInTwinsOf(const MaterialTable &table)
{
    return table == *builtInMaterials() ? builtInMaterials()
                                        : withBuiltIn(MaterialTable({}, {}), idsOf(table));
}

QStringList idsNamedIn(const JsonNode &owner)
{
    QSet<QString> ids;
    for (const QString &text : possibleIdsIn(owner))
        ids.insert(text.trimmed().toLower());
    // A material that inherits from its own id amends the built-in one, and so needs it.
    for (const JsonNode &node : listed(owner, "materials", MaterialTable::maxMaterials)) {
        if (const std::optional<JsonNode> parent = node.find("inherits");
            !parent || parent->toString() != node["id"].toString())
            ids.remove(node["id"].toString());
    }
    return ids.values();
}

} // namespace silt::cells
