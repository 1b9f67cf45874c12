#include "core/cells/formats/levels/stand_ins.h"

#include "core/cells/design/built_in_library.h"
#include "core/cells/design/material_edits.h"
#include "core/io/error.h"
#include "core/io/naming.h"

#include <QRegularExpression>

namespace silt::cells {
namespace {

const LibraryEntry *builtInNamed(const QString &name)
{
    const QString wanted = name.trimmed().toLower();
    const auto found = std::ranges::find_if(builtInEntries(), [&](const LibraryEntry &entry) {
        return entry.id == wanted || QString::fromStdString(entry.name).toLower() == wanted;
    });
    return found != builtInEntries().end() ? &*found : nullptr;
}

} // namespace

QString idFrom(const QString &name)
{
    constexpr qsizetype longest = 56;
    static const QRegularExpression unfit("[^a-z0-9_-]+");
    const QString id = name.trimmed().toLower().replace(unfit, "-").left(longest);
    return id.isEmpty() || !id.front().isLetter() ? 'x' + id : id;
}

StandIns::StandIns(const MaterialTable &table)
    : m_materials(table.materials().begin(), table.materials().end())
    , m_reactions(table.reactions().begin(), table.reactions().end())
{
}

bool StandIns::knows(const QString &name) const
{
    return find(name) || builtInNamed(name);
}

std::optional<MaterialId> StandIns::take(const QString &name)
{
    if (const LibraryEntry *entry = find(name) ? nullptr : builtInNamed(name))
        *this = StandIns(*withBuiltIn(*table(), {entry->id}));
    return find(name);
}

std::optional<MaterialId> StandIns::find(const QString &name) const
{
    const QString wanted = name.trimmed().toLower();
    for (const auto member : {&Material::id, &Material::name}) {
        const auto found = std::ranges::find_if(m_materials, [&](const Material &material) {
            return QString::fromStdString(material.*member).toLower() == wanted;
        });
        if (found != m_materials.end())
            return static_cast<MaterialId>(found - m_materials.begin() + 1);
    }
    return wanted == "empty" || wanted == "air" ? std::optional(MaterialId::Empty) : std::nullopt;
}

MaterialId StandIns::provide(const ForeignMaterial &foreign)
{
    if (foreign.id == "empty")
        return MaterialId::Empty;
    const auto found = std::ranges::find(m_materials, foreign.id.toStdString(), &Material::id);
    if (found != m_materials.end())
        return static_cast<MaterialId>(found - m_materials.begin() + 1);
    if (std::ssize(m_materials) == MaterialTable::maxMaterials)
        throw Error(Tr::tr("it needs more than the %1 materials that a scene can hold")
                        .arg(MaterialTable::maxMaterials));
    Material material{
        .id = foreign.id.toStdString(),
        .name = (foreign.name.isEmpty() ? foreign.id : foreign.name).toStdString(),
        .category = category,
        .description = QT_TRANSLATE_NOOP(
            "Materials",
            "Has the state and the colour of another program's material, and nothing more."),
        .colours = {foreign.colour, blend(foreign.colour, {}, 24)},
        .phase = foreign.phase};
    if (material.isFluid())
        material.density =
            foreign.phase == Phase::Gas ? Material::airDensity * 0.8 : Material::waterDensity;
    m_materials.push_back(normalised(std::move(material)));
    return static_cast<MaterialId>(m_materials.size());
}

MaterialId StandIns::provideNamed(const QString &name, Phase phase, Rgb colour)
{
    if (const std::optional<MaterialId> known = take(name))
        return *known;
    const QString id =
        unusedName(idFrom(name), [this](const QString &each) { return knows(each); }, {});
    return provide({id, name.trimmed(), phase, colour});
}

std::optional<MaterialId>
StandIns::provideHeirs(std::span<const std::pair<MaterialId, Material>> heirs)
{
    const auto heirAt = [&](std::size_t first, std::size_t which) {
        Material heir = heirs[which].second;
        heir.parent = heirs[which].first;
        heir.id += '-' + std::to_string(first + which + 1);
        heir.name += ' ' + std::to_string(first + which + 1);
        if (heirs.size() > 1 && heir.electric)
            heir.electric->becomes = static_cast<MaterialId>(first + 2 - which);
        return heir;
    };
    for (std::size_t first = 0; first + heirs.size() <= m_materials.size(); ++first) {
        if (m_materials[first].parent == heirs.front().first
            && m_materials[first] == heirAt(first, 0)
            && m_materials[first + heirs.size() - 1] == heirAt(first, heirs.size() - 1))
            return static_cast<MaterialId>(first + 1);
    }
    const std::size_t first = m_materials.size();
    if (first + heirs.size() > MaterialTable::maxMaterials)
        return std::nullopt;
    for (std::size_t which = 0; which < heirs.size(); ++which)
        m_materials.push_back(heirAt(first, which));
    return static_cast<MaterialId>(first + 1);
}

QString StandIns::idOf(MaterialId id) const
{
    return id == MaterialId::Empty ? QString("empty")
                                   : QString::fromStdString(m_materials[indexOf(id) - 1].id);
}

MaterialsPointer StandIns::table() const
{
    return std::make_shared<MaterialTable>(m_materials, m_reactions);
}

} // namespace silt::cells
