#include "editor/cells/materials/material_rows.h"

#include "editor/cells/materials/pattern_row.h"
#include "editor/cells/property_rows.h"

namespace silt::cells {

namespace {

/// Adds what only materials have to the rows that any table has.
class MaterialRows : public PropertyRows<MaterialRows>
{
public:
    MaterialRows(Form &form, QAbstractItemModel *materials)
        : PropertyRows(form)
        , m_materials(materials)
    {
    }

    using PropertyRows::add;

    void add(const Spec &spec, const Ref<std::string> &value) const
    {
        m_form.addMaterialText(spec.row, value);
    }

    void add(const Spec &spec, const Ref<MaterialId> &value) const
    {
        m_form.addChoice(spec.row, value, m_materials);
    }

    void add(const Spec &spec, const Ref<std::vector<Rgb>> &value) const
    {
        m_form.addColours(spec.row, value, marks::shadeCount);
    }

    void add(const Spec &spec, const Ref<Duration> &value) const
    {
        m_form.addWhole({spec.row.id + ".0", Tr::tr("For at least")},
                        memberOf(value, &Duration::shortest), spec.range);
        m_form.addWhole({spec.row.id + ".1", Tr::tr("For at most")},
                        memberOf(value, &Duration::longest), spec.range);
    }

    void add(const Spec &spec, const Ref<Remains> &value) const
    {
        const auto isSomething = [](const Remains &left) {
            return left.material != MaterialId::Empty;
        };
        forEachProperty<Remains>([&](auto member, const Property<Remains> &property) {
            const bool isMaterial = property.presence == Presence::Required;
            adderFor(isMaterial ? value : onlyIf(value, isSomething), spec.row.id)(member,
                                                                                   property);
        });
    }

    /// The form has one row more than the list, for adding an emission. Choosing air removes one.
    void add(const Spec &spec, const Ref<std::vector<Emission>> &list) const
    {
        for (std::size_t index = 0; index < Emission::maxCount; ++index) {
            const Ref<Emission> item = [=] {
                return list() && index < list()->size() ? &(*list())[index] : nullptr;
            };
            const auto chosen = [=]() -> std::optional<int> {
                if (!list() || index > list()->size())
                    return std::nullopt;
                return item() ? static_cast<int>(item()->material) : 0;
            };
            const auto choose = [=](int id) {
                if (!item())
                    list()->push_back({.chance = 0.1});
                item()->material = static_cast<MaterialId>(id);
                std::erase_if(*list(), [](const Emission &each) {
                    return each.material == MaterialId::Empty;
                });
            };
            const QString id = spec.row.id + '.' + QString::number(index);
            forEachProperty<Emission>([&](auto member, const Property<Emission> &property) {
                if (property.presence == Presence::Required)
                    m_form.addIndex({id, index == 0 ? Tr::tr(property.label) : Tr::tr("And")},
                                    m_materials, chosen, choose);
                else
                    adderFor(item, id)(member, property);
            });
        }
    }

private:
    QAbstractItemModel *m_materials;
};

void addHeading(Form &form, const QString &text, const Ref<Material> &material)
{
    form.addHeading(text, [=] { return material() != nullptr; });
}

} // namespace

void addBasicRows(Form &form, const Ref<Material> &material,
                  const std::function<void()> &choosePicture)
{
    const MaterialRows rows(form, nullptr);
    const auto add = rows.adderFor(material, "material");
    form.addMaterialText({"material.name", Tr::tr("Name")}, memberOf(material, &Material::name));
    Properties::description(add);
    addHeading(form, Tr::tr("Look"), material);
    // A picture needs the material's colours too, so its row is not made from its value alone.
    Properties::look(
        [&]<typename Value>(Value Material::*member, const Property<Material> &property) {
            if constexpr (std::same_as<Value, Pattern>)
                addPatternRow(form,
                              {QString("material.") + property.key, Tr::tr(property.label),
                               Tr::tr(property.hint)},
                              material, choosePicture);
            else
                add(member, property);
        });
    addHeading(form, Tr::tr("Movement"), material);
    Properties::movement(add);
}

void addHeatRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials)
{
    const MaterialRows rows(form, materials);
    const auto add = rows.adderFor(material, "material");
    Properties::heat(add);
    addHeading(form, Tr::tr("Changes of state"), material);
    Properties::stateChanges(add);
    addHeading(form, Tr::tr("Fire"), material);
    Properties::fire(add);
}

void addBehaviourRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials)
{
    const MaterialRows rows(form, materials);
    const auto add = rows.adderFor(material, "material");
    Properties::life(add);
    addHeading(form, Tr::tr("Electricity"), material);
    Properties::electricity(add);
    addHeading(form, Tr::tr("Rays and forces"), material);
    Properties::radiation(add);
    addHeading(form, Tr::tr("As a solid"), onlyIf(material, Properties::is<Phase::Fixed>));
    Properties::solid(add);
}

void addReactionRows(Form &form, const Ref<Reaction> &reaction, QAbstractItemModel *materials)
{
    const auto addSide = [&](const Form::Row &row, std::array<MaterialId, 2> Reaction::*pair,
                             int index) {
        const Ref<MaterialId> side = [=] {
            return reaction() ? &(reaction()->*pair)[index] : nullptr;
        };
        form.addChoice(row, side, materials);
    };
    addSide({"reaction.first", Tr::tr("When")}, &Reaction::between, 0);
    addSide({"reaction.second", Tr::tr("Touches")}, &Reaction::between, 1);
    addSide({"reaction.firstGives", Tr::tr("The first becomes")}, &Reaction::gives, 0);
    addSide({"reaction.secondGives", Tr::tr("The second becomes")}, &Reaction::gives, 1);
    const MaterialRows rows(form, materials);
    Properties::list(Of<Reaction>(), rows.adderFor(reaction, "reaction"));
}

} // namespace silt::cells
