#include "core/cells/design/material_edits.h"

#include "core/cells/design/built_in_library.h"
#include "core/cells/design/property_choices.h"
#include "core/cells/engine/properties/conflicts.h"
#include "core/io/error.h"
#include "core/io/naming.h"

#include <QRegularExpression>

namespace silt::cells {
namespace {

/// Calls `visit(part)` for a value and everything within it, the innermost first.
template<typename Value, typename Visit>
void forEachPart(Value &value, const Visit &visit)
{
    if constexpr (Compound<Value>) {
        forEachProperty<Value>(
            [&](auto member, const auto &) { forEachPart(value.*member, visit); });
    } else if constexpr (requires { value.has_value(); }) {
        if (value)
            forEachPart(*value, visit);
    } else if constexpr (std::same_as<Value, std::vector<Emission>>) {
        for (Emission &emission : value)
            forEachPart(emission, visit);
    }
    visit(value);
}

/// Calls `visit(id)` for each place in a material that names what it can make.
template<typename Visit>
void forEachProduct(Material &material, const Visit &visit)
{
    forEachPart(material, [&]<typename Part>(Part &part) {
        if constexpr (std::same_as<Part, MaterialId>)
            visit(part);
    });
}

/// An editable copy of a table's contents.
struct Draft
{
    explicit Draft(const MaterialTable &table)
        : materials(table.materials().begin(), table.materials().end())
        , reactions(table.reactions().begin(), table.reactions().end())
    {
    }

    void change(MaterialId id, const Material &material)
    {
        const Material after = normalised(material);
        if (const std::optional<QString> fault = faultOf(after))
            throw Error(QString::fromStdString(after.name) + ": " + *fault);
        const Material before = std::exchange(materials[indexOf(id) - 1], after);
        for (std::size_t index = 0; index < materials.size(); ++index) {
            if (materials[index].parent == id)
                change(static_cast<MaterialId>(index + 1),
                       withParentChanged(materials[index], before, after));
        }
    }

    MaterialId add(Material material, const QString &name)
    {
        if (std::ssize(materials) == MaterialTable::maxMaterials)
            throw Error(
                Tr::tr("a scene holds at most %1 materials").arg(MaterialTable::maxMaterials));
        material.name = name.toStdString();
        material.id = freeId(name);
        materials.push_back(std::move(material));
        return static_cast<MaterialId>(materials.size());
    }

    std::string freeId(const QString &name) const
    {
        return unusedId(name, "material",
                        [this](const QString &id) {
                            return id.toStdString() == MaterialTable::emptyId
                                   || isAmong(materials, &Material::id)(id)
                                   || std::ranges::count(builtInEntries(), id, &LibraryEntry::id)
                                          > 0;
                        })
            .toStdString();
    }

    MaterialsPointer finish()
    {
        if (reactions.size() > Reaction::maxPerScene)
            throw Error(Tr::tr("a scene holds at most %1 reactions").arg(Reaction::maxPerScene));
        return std::make_shared<MaterialTable>(std::move(materials), std::move(reactions));
    }

    /// Gives `to` the reactions that name `from`.
    void copyReactions(MaterialId from, MaterialId to)
    {
        for (Reaction reaction : std::vector(reactions)) {
            if (std::ranges::count(reaction.between, from) == 0)
                continue;
            for (MaterialId *id : idsIn(reaction))
                *id = *id == from ? to : *id;
            reactions.push_back(reaction);
        }
    }

    std::vector<Material> materials;
    std::vector<Reaction> reactions;
};

} // namespace

Material normalised(Material material)
{
    forEachPart(material, []<typename Part>(Part &part) {
        if constexpr (std::same_as<Part, Remains>) {
            part = part.material == MaterialId::Empty ? Remains() : part;
        } else if constexpr (Compound<Part>) {
            static const Part plain;
            forEachProperty<Part>([&](auto member, const Property<Part> &property) {
                if (!property.applies(part))
                    part.*member = plain.*member;
            });
        }
    });
    if (material.density == 0 && material.phase == Phase::Powder)
        material.density = Material::mineralDensity;
    else if (!material.isAnchor())
        material.density = std::max(material.density, Material::minDensity);
    return material;
}

Material withParentChanged(Material heir, const Material &before, const Material &after)
{
    forEachProperty<Material>([&](auto member, const auto &) {
        if (heir.*member == before.*member)
            heir.*member = after.*member;
    });
    return normalised(std::move(heir));
}

std::optional<QString> faultOf(const Material &material)
{
    const char *conflict = Conflicts::in(material);
    return conflict ? std::optional(Tr::tr(conflict)) : std::nullopt;
}

MaterialsPointer withChanged(const MaterialTable &table, MaterialId id, const Material &material)
{
    Draft draft(table);
    draft.change(id, material);
    return draft.finish();
}

MaterialsPointer withNew(const MaterialTable &table, const QString &name)
{
    Draft draft(table);
    draft.add(normalised({.colours = {{214, 120, 190}, {190, 100, 170}}, .phase = Phase::Powder}),
              name);
    return draft.finish();
}

MaterialsPointer withDuplicate(const MaterialTable &table, MaterialId id, const QString &name)
{
    Draft draft(table);
    Material material = table[id];
    material.parent.reset();
    const MaterialId copy = draft.add(std::move(material), name);
    for (std::optional ancestor = id; ancestor; ancestor = table[*ancestor].parent)
        draft.copyReactions(*ancestor, copy);
    return draft.finish();
}

MaterialsPointer withHeir(const MaterialTable &table, MaterialId id, const QString &name)
{
    Draft draft(table);
    Material material = table[id];
    material.parent = id;
    draft.add(std::move(material), name);
    return draft.finish();
}

MaterialsPointer withReactions(const MaterialTable &table, std::vector<Reaction> reactions)
{
    for (const Reaction &reaction : reactions) {
        if (reaction.between == std::array{MaterialId::Empty, MaterialId::Empty})
            throw Error(Tr::tr("at least one of the two must not be empty"));
        if (reaction.from > reaction.to)
            throw Error(Tr::tr("a reaction's lowest temperature cannot be above its highest"));
    }
    Draft draft(table);
    draft.reactions = std::move(reactions);
    return draft.finish();
}

MaterialsPointer without(const MaterialTable &table, MaterialId removed)
{
    Draft draft(table);
    for (const MaterialId id : table.ids()) {
        if (table[id].parent == removed) {
            draft.materials[indexOf(id) - 1].parent = table[removed].parent;
            draft.copyReactions(removed, id);
        }
    }
    draft.materials.erase(draft.materials.begin() + static_cast<int>(indexOf(removed)) - 1);
    std::erase_if(draft.reactions, [=](const Reaction &reaction) {
        return std::ranges::count(reaction.between, removed) > 0;
    });

    const auto renumber = [=](MaterialId &id) { id = idWithout(id, removed); };
    for (Material &material : draft.materials) {
        forEachProduct(material, renumber);
        if (material.parent)
            renumber(*material.parent);
        material = normalised(std::move(material));
    }
    for (Reaction &reaction : draft.reactions) {
        for (MaterialId *id : idsIn(reaction))
            renumber(*id);
    }
    return draft.finish();
}

MaterialId idWithout(MaterialId id, MaterialId removed)
{
    if (id == removed)
        return MaterialId::Empty;
    return id < removed ? id : static_cast<MaterialId>(indexOf(id) - 1);
}

std::vector<MaterialId *> idsIn(Reaction &reaction)
{
    std::vector ids{&reaction.between.front(), &reaction.between.back(), &reaction.gives.front(),
                    &reaction.gives.back()};
    if (reaction.burst)
        ids.push_back(&reaction.burst->material);
    return ids;
}

std::vector<MaterialId> productsOf(Material material)
{
    std::vector<MaterialId> products;
    forEachProduct(material, [&](MaterialId id) {
        if (id != MaterialId::Empty && std::ranges::count(products, id) == 0)
            products.push_back(id);
    });
    return products;
}

} // namespace silt::cells
