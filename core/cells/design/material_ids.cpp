#include "core/cells/design/material_json.h"
#include "core/scene/error.h"

#include <QRegularExpression>

namespace silt::cells {
namespace {

/// How many pairs of neighbouring letters two ids share, which survives most slips.
qsizetype likeness(const QString &first, const QString &second)
{
    const QString padded = ' ' + first + ' ';
    const QString other = ' ' + second + ' ';
    qsizetype shared = 0;
    for (qsizetype index = 0; index + 1 < padded.size(); ++index)
        shared += other.contains(padded.mid(index, 2)) ? 1 : 0;
    return 4 * shared - std::abs(first.size() - second.size());
}

} // namespace

MaterialIds::MaterialIds(std::span<const Material> materials)
    : m_ids{QString::fromUtf8(MaterialTable::emptyId.data(), MaterialTable::emptyId.size())}
{
    for (const Material &material : materials)
        m_ids.append(QString::fromStdString(material.id));
}

MaterialId MaterialIds::declare(const JsonNode &node)
{
    static const QRegularExpression pattern("\\A[a-z][a-z0-9_-]{0,63}\\z");
    const QString id = node.toString();
    if (!pattern.match(id).hasMatch())
        node.fail(Tr::tr("an id is a lower-case letter and up to 63 more letters, digits, - or _"));
    if (!m_ids.contains(id))
        m_ids.append(id);
    if (m_ids.size() > materialIdCount)
        node.fail(Tr::tr("a scene holds at most %1 materials").arg(MaterialTable::mostMaterials));
    return static_cast<MaterialId>(m_ids.indexOf(id));
}

MaterialId MaterialIds::read(const JsonNode &node) const
{
    const QString id = node.toString().trimmed().toLower();
    if (const qsizetype index = m_ids.indexOf(id); index >= 0)
        return static_cast<MaterialId>(index);
    constexpr qsizetype longestId = 64;
    constexpr qsizetype suggestions = 3;
    QStringList nearest = m_ids;
    std::ranges::stable_sort(nearest, std::greater(), [&](const QString &each) {
        return likeness(id.left(longestId), each);
    });
    node.fail(Tr::tr("there is no material “%1”; the nearest ids are: %2")
                  .arg(node.toString(), nearest.mid(0, suggestions).join(", ")));
}

MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials)
{
    const std::optional<MaterialId> exact = materials.find(node.toString().toStdString());
    return exact ? *exact : MaterialIds(materials.materials()).read(node);
}

} // namespace silt::cells
