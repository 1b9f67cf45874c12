#include "core/cells/design/turning.h"

#include "core/cells/design/material_edits.h"
#include "core/io/tr.h"
#include "core/io/translation.h"

namespace silt::cells {
namespace {

/// The direction of a material's fan and that of its sparks, where it has them.
using Heading = std::pair<std::optional<Direction>, std::optional<Direction>>;

Heading headingOf(const Material &material)
{
    const std::optional<Electric> &electric = material.electric;
    return {material.blows ? std::optional(material.blows->toward) : std::nullopt,
            electric && electric->isDirected() ? std::optional(electric->toward) : std::nullopt};
}

Heading turnedHeading(Heading heading, Turn turn)
{
    for (std::optional<Direction> *direction : {&heading.first, &heading.second}) {
        if (*direction)
            *direction = static_cast<Direction>(
                std::ranges::find(sides, turned(stepOf(**direction), turn)) - sides.begin());
    }
    return heading;
}

Material pointed(Material material, const Heading &heading)
{
    if (material.blows && heading.first)
        material.blows->toward = *heading.first;
    if (material.electric && heading.second)
        material.electric->toward = *heading.second;
    return material;
}

/// Whether two materials are equal apart from names, colours, headings and fan speed. The speed may
/// differ because a fan that blows upward has weight to lift.
bool behavesLike(Material material, const Material &other)
{
    for (const auto text :
         {&Material::id, &Material::name, &Material::category, &Material::description})
        material.*text = other.*text;
    material.parent = other.parent;
    material.colours = other.colours;
    if (material.blows && other.blows)
        material.blows->speed = other.blows->speed;
    return pointed(std::move(material), headingOf(other)) == other;
}

/// A family consists of a material and, for each other heading, its first heir that behaves like
/// it. Turning stays within a family, so that turning back gives the same material again.
std::optional<MaterialId> memberOf(const MaterialTable &table, MaterialId head,
                                   const Heading &heading)
{
    if (headingOf(table[head]) == heading)
        return head;
    for (const MaterialId id : table.ids()) {
        if (table[id].parent == head && headingOf(table[id]) == heading
            && behavesLike(table[id], table[head]))
            return id;
    }
    return std::nullopt;
}

MaterialId headOf(const MaterialTable &table, MaterialId id)
{
    const std::optional<MaterialId> parent = table[id].parent;
    const bool belongs = parent && memberOf(table, *parent, headingOf(table[id])) == id
                         && headOf(table, *parent) == parent;
    return belongs ? *parent : id;
}

std::size_t mainDirectionOf(const Heading &heading)
{
    return static_cast<std::size_t>(heading.first.value_or(heading.second.value_or(Direction())));
}

} // namespace

Point turned(Point step, Turn turn)
{
    switch (turn) {
    case Turn::FlipAcross:
        return {-step.x, step.y};
    case Turn::FlipDown:
        return {step.x, -step.y};
    case Turn::Half:
        return {-step.x, -step.y};
    case Turn::Clockwise:
        return {-step.y, step.x};
    case Turn::Anticlockwise:
        return {step.y, -step.x};
    case Turn::None:
        break;
    }
    return step;
}

std::optional<MaterialId> findTurned(const MaterialTable &table, MaterialId id, Turn turn)
{
    const Heading before = headingOf(table[id]);
    const Heading after = turnedHeading(before, turn);
    return after == before ? id : memberOf(table, headOf(table, id), after);
}

MaterialsPointer withTurned(const MaterialsPointer &table, MaterialId id, Turn turn)
{
    if (findTurned(*table, id, turn))
        return table;
    const std::array<QString, 4> words{"up", "left", "right", "down"};
    const QString arrows = "↑←→↓";
    const MaterialId head = headOf(*table, id);
    const Material &model = (*table)[head];
    const Heading heading = turnedHeading(headingOf((*table)[id]), turn);
    const std::size_t direction = mainDirectionOf(heading);

    // The id is the same in every language, so that a stamp finds the material in another scene.
    const MaterialsPointer grown =
        withHeir(*table, head, QString::fromStdString(model.id) + ' ' + words[direction]);
    const MaterialId heir = grown->ids().back();
    Material material = pointed((*grown)[heir], heading);

    [[maybe_unused]] constexpr auto builtInStem = QT_TRANSLATE_NOOP("Materials", "Fan");
    QString stem = QString::fromStdString(model.name);
    if (const QString ending = ", " + words[mainDirectionOf(headingOf(model))];
        stem.endsWith(ending))
        stem.chop(ending.size());
    material.name =
        (materialText(stem.toStdString()) + ' ' + arrows[static_cast<qsizetype>(direction)])
            .toStdString();
    material.description = Tr::tr("The same as “%1”, pointing another way.")
                               .arg(materialText(model.name))
                               .toStdString();
    return withChanged(*grown, heir, material);
}

} // namespace silt::cells
