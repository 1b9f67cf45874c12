#include "core/cells/formats/levels/stand_ins.h"

#include "core/cells/design/material_edits.h"
#include "core/io/error.h"
#include "core/io/naming.h"

#include <QRegularExpression>

namespace silt::cells {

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
        .category = QT_TRANSLATE_NOOP("Materials", "Stand-ins"),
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
    if (const std::optional<MaterialId> known = find(name))
        return *known;
    const QString id = unusedName(
        idFrom(name), [this](const QString &each) { return find(each).has_value(); }, {});
    return provide({id, name.trimmed(), phase, colour});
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
