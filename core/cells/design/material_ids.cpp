#include "core/cells/design/material_json.h"
#include "core/io/error.h"
#include "core/io/substance_ids.h"

namespace silt::cells {

MaterialIds::MaterialIds(std::span<const Material> materials)
    : m_ids{QString::fromUtf8(MaterialTable::emptyId.data(), MaterialTable::emptyId.size())}
{
    for (const Material &material : materials)
        m_ids.append(QString::fromStdString(material.id));
}

MaterialId MaterialIds::declare(const JsonNode &node)
{
    const QString id = readNewId(node);
    if (!m_ids.contains(id))
        m_ids.append(id);
    if (m_ids.size() > materialIdCount)
        node.fail(Tr::tr("a scene holds at most %1 materials").arg(MaterialTable::maxMaterials));
    return static_cast<MaterialId>(m_ids.indexOf(id));
}

MaterialId MaterialIds::read(const JsonNode &node) const
{
    return static_cast<MaterialId>(readKnownId(node, m_ids));
}

MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials)
{
    const std::optional<MaterialId> exact = materials.find(node.toString().toStdString());
    return exact ? *exact : MaterialIds(materials.materials()).read(node);
}

} // namespace silt::cells
