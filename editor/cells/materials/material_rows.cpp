#include "editor/cells/materials/material_rows.h"

#include "core/cells/engine/flyer.h"
#include "core/cells/engine/timer.h"
#include "core/scene/tr.h"

namespace silt::cells {
namespace {

/// The rows that several parts of a material have in common. Their ids start with the part's.
class Rows
{
public:
    Rows(Form &form, QAbstractItemModel *materials, QString part)
        : m_form(form)
        , m_materials(materials)
        , m_part(std::move(part))
    {
    }

    Form::Row row(const QString &id, const QString &label, const QString &hint = {}) const
    {
        return {m_part + '.' + id, label, hint};
    }

    void share(const Form::Row &row, const Ref<double> &value) const
    {
        m_form.addNumber(row, value, {});
    }
    void material(const Form::Row &row, const Ref<MaterialId> &value) const
    {
        m_form.addChoice(row, value, m_materials);
    }
    void celsius(const Form::Row &row, const Ref<Celsius> &value) const
    {
        m_form.addNumber(row, value, {coldest, hottest, 10, Tr::tr("°C")});
    }
    void speed(const Form::Row &row, const Ref<double> &value, double most) const
    {
        m_form.addNumber(row, value, {0, most, 0.5, Tr::tr("cells/tick")});
    }
    void blast(const Form::Row &row, const Ref<Blast> &value) const
    {
        m_form.addWhole(row, value, {0, strongestBlast, 2, Tr::tr("cells")});
    }
    void direction(const Ref<Direction> &value) const
    {
        m_form.addChoice(row("toward", Tr::tr("Toward")), value,
                         {Tr::tr("Up"), Tr::tr("Left"), Tr::tr("Right"), Tr::tr("Down")});
    }

    void duration(const Ref<Duration> &value) const
    {
        const Form::Range ticks{1, timer::longestTicks, 10, Tr::tr("ticks")};
        m_form.addWhole(row("shortest", Tr::tr("For at least")),
                        memberOf(value, &Duration::shortest), ticks);
        m_form.addWhole(row("longest", Tr::tr("For at most")), memberOf(value, &Duration::longest),
                        ticks);
    }

    void remains(const Ref<Remains> &value) const
    {
        material(row("leaves", Tr::tr("Leaves behind")), memberOf(value, &Remains::material));
        const auto isSomething = [](const Remains &left) {
            return left.material != MaterialId::Empty;
        };
        share(row("leavesChance", Tr::tr("   with chance")),
              memberOf(onlyIf(value, isSomething), &Remains::chance));
    }

    /// Those there are, and one row more to add another with. Choosing air removes one.
    void emissions(const Ref<std::vector<Emission>> &list) const
    {
        for (std::size_t index = 0; index < Emission::mostInList; ++index) {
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
            const QString id = "emits" + QString::number(index);
            m_form.addIndex(row(id, index == 0 ? Tr::tr("Gives off") : Tr::tr("And")), m_materials,
                            chosen, choose);
            share(row(id + "Chance", Tr::tr("   with chance"), Tr::tr("Each tick.")),
                  memberOf(item, &Emission::chance));
            speed(row(id + "Speed", Tr::tr("   thrown at")), memberOf(item, &Emission::speed),
                  Flyer::topSpeed);
        }
    }

    void stateChange(const QString &label, const Ref<std::optional<StateChange>> &optional,
                     Celsius at) const
    {
        const Ref<StateChange> change = m_form.addOptional(row("on", label), optional, {.at = at});
        celsius(row("at", Tr::tr("At")), memberOf(change, &StateChange::at));
        material(row("into", Tr::tr("Into")), memberOf(change, &StateChange::into));
        m_form.addNumber(row("latent", Tr::tr("Latent heat"),
                             Tr::tr("The change takes as much heat as this many degrees would.")),
                         memberOf(change, &StateChange::latent),
                         {0, StateChange::mostLatent, 10, Tr::tr("°C")});
    }

private:
    Form &m_form;
    QAbstractItemModel *m_materials;
    QString m_part;
};

Ref<Material> inPhase(const Ref<Material> &material, Phase phase)
{
    return onlyIf(material, [=](const Material &each) { return each.phase == phase; });
}

void addHeading(Form &form, const QString &text, const Ref<Material> &material)
{
    form.addHeading(text, [=] { return material() != nullptr; });
}

void addFireRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials)
{
    const Rows rows(form, materials, "burns");
    addHeading(form, Tr::tr("Fire"), material);
    form.addFlag(rows.row("ignites", Tr::tr("Lights what it touches")),
                 memberOf(material, &Material::ignites));
    form.addFlag(rows.row("quenches", Tr::tr("Puts fire out")),
                 memberOf(material, &Material::quenches));
    const Ref<Combustion> burns =
        form.addOptional(rows.row("on", Tr::tr("Burns")), memberOf(material, &Material::burns));
    rows.share(rows.row("flammability", Tr::tr("Flammability"),
                        Tr::tr("The chance each tick of catching from a flame.")),
               memberOf(burns, &Combustion::flammability));
    rows.celsius(rows.row("above", Tr::tr("At")),
                 form.addOptional<Celsius>(rows.row("byHeat", Tr::tr("Catches from heat alone")),
                                           memberOf(burns, &Combustion::ignitesAt), 300));
    form.addFlag(rows.row("needsAir", Tr::tr("Needs air")), memberOf(burns, &Combustion::needsAir));
    rows.celsius(rows.row("temperature", Tr::tr("Burns at")),
                 memberOf(burns, &Combustion::temperature));
    rows.duration(memberOf(burns, &Combustion::ticks));
    form.addColours(rows.row("colours", Tr::tr("Colours"), Tr::tr("From just lit to burnt out.")),
                    memberOf(burns, &Combustion::colours), marks::shadeCount);
    rows.emissions(memberOf(burns, &Combustion::emits));
    rows.remains(memberOf(burns, &Combustion::leaves));
    rows.blast(rows.row("blast", Tr::tr("Blast"), Tr::tr("How far it explodes when it has burnt.")),
               memberOf(burns, &Combustion::blast));
    const Ref<Burst> burst = form.addOptional(rows.row("bursts", Tr::tr("Ends in a burst")),
                                              memberOf(burns, &Combustion::burst));
    rows.material(rows.row("burstOf", Tr::tr("Of")), memberOf(burst, &Burst::material));
    form.addWhole(rows.row("burstCount", Tr::tr("Cells")), memberOf(burst, &Burst::count),
                  {1, Burst::largest, 1});
    rows.speed(rows.row("burstSpeed", Tr::tr("Speed")), memberOf(burst, &Burst::speed),
               Flyer::topSpeed);
}

void addElectricRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials)
{
    const Rows rows(form, materials, "electric");
    addHeading(form, Tr::tr("Electricity"), material);
    const Ref<Electric> electric = form.addOptional(
        rows.row("on", Tr::tr("Takes part in circuits")), memberOf(material, &Material::electric));
    form.addChoice(rows.row("role", Tr::tr("As a")), memberOf(electric, &Electric::role),
                   {Tr::tr("Conductor"), Tr::tr("Battery"), Tr::tr("Heat sensor"),
                    Tr::tr("One-way conductor"), Tr::tr("Inverter"), Tr::tr("Open switch"),
                    Tr::tr("Closed switch")});
    rows.direction(memberOf(onlyIf(electric, &Electric::isDirected), &Electric::toward));
    const auto isSensor = [](const Electric &part) { return part.role == CircuitRole::Sensor; };
    rows.celsius(rows.row("senses", Tr::tr("From")),
                 memberOf(onlyIf(electric, isSensor), &Electric::senses));
    rows.material(rows.row("becomes", Tr::tr("Thrown, it is")),
                  memberOf(onlyIf(electric, &Electric::isSwitch), &Electric::becomes));
    form.addColour(rows.row("light", Tr::tr("Colour")),
                   form.addOptional<Rgb>(rows.row("lights", Tr::tr("Sparks light it up")),
                                         memberOf(electric, &Electric::lights), {255, 244, 184}));
    rows.celsius(rows.row("heatsTo", Tr::tr("To")),
                 form.addOptional<Celsius>(rows.row("heats", Tr::tr("Sparks heat or cool it")),
                                           memberOf(electric, &Electric::heatsTo), 400));
    form.addFlag(rows.row("ignites", Tr::tr("Sparks light the fuel it touches")),
                 memberOf(electric, &Electric::ignites));
    rows.emissions(memberOf(electric, &Electric::emits));
}

void addSolidRows(Form &form, const Ref<Material> &solid, QAbstractItemModel *materials)
{
    const Rows rows(form, materials, "solid");
    addHeading(form, Tr::tr("As a solid"), solid);
    const Ref<Fracture> breaks = form.addOptional(rows.row("breaks", Tr::tr("Breaks in a blast")),
                                                  memberOf(solid, &Material::breaks));
    rows.blast(rows.row("strength", Tr::tr("Strength"),
                        Tr::tr("How much of a blast's reach each cell uses up.")),
               memberOf(breaks, &Fracture::strength));
    rows.material(rows.row("debris", Tr::tr("Into")), memberOf(breaks, &Fracture::into));
    const Ref<Fan> fan =
        form.addOptional(rows.row("blows", Tr::tr("Blows air")), memberOf(solid, &Material::blows));
    rows.direction(memberOf(fan, &Fan::toward));
    rows.speed(rows.row("speed", Tr::tr("Speed")), memberOf(fan, &Fan::speed), Fan::fastest);
    const Ref<Growth> growth = form.addOptional(rows.row("grows", Tr::tr("Grows while it lives")),
                                                memberOf(solid, &Material::grows));
    rows.material(rows.row("stem", Tr::tr("Leaving")), memberOf(growth, &Growth::stem));
    rows.share(rows.row("pace", Tr::tr("Pace"), Tr::tr("The chance of a step, each tick.")),
               memberOf(growth, &Growth::chance));
    rows.share(rows.row("branching", Tr::tr("Branching")), memberOf(growth, &Growth::branching));
    rows.share(rows.row("upright", Tr::tr("Uprightness")), memberOf(growth, &Growth::upright));
    rows.share(rows.row("clones", Tr::tr("Clones"),
                        Tr::tr("The chance each tick of repeating what first touched it.")),
               memberOf(solid, &Material::clones));
    rows.share(rows.row("drains", Tr::tr("Drains"),
                        Tr::tr("The chance each tick of removing what touches it.")),
               memberOf(solid, &Material::drains));
}

} // namespace

void addBasicRows(Form &form, const Ref<Material> &material)
{
    const Rows rows(form, nullptr, "material");
    form.addMaterialText(rows.row("name", Tr::tr("Name")), memberOf(material, &Material::name));
    form.addMaterialText(rows.row("category", Tr::tr("Category")),
                         memberOf(material, &Material::category));
    form.addMaterialText(rows.row("description", Tr::tr("Description")),
                         memberOf(material, &Material::description));

    addHeading(form, Tr::tr("Look"), material);
    form.addColours(rows.row("colours", Tr::tr("Colours"),
                             Tr::tr("Its shades or, if it has a lifetime, from young to old.")),
                    memberOf(material, &Material::colours), marks::shadeCount);
    form.addChoice(rows.row("texture", Tr::tr("Texture")), memberOf(material, &Material::texture),
                   {Tr::tr("Speckle"), Tr::tr("Grain"), Tr::tr("Brick")});
    rows.share(rows.row("opacity", Tr::tr("Opacity")), memberOf(material, &Material::opacity));
    rows.share(rows.row("glow", Tr::tr("Glow")), memberOf(material, &Material::glow));

    addHeading(form, Tr::tr("Movement"), material);
    form.addChoice(rows.row("phase", Tr::tr("Phase")), memberOf(material, &Material::phase),
                   {Tr::tr("Fixed solid"), Tr::tr("Powder"), Tr::tr("Liquid"), Tr::tr("Gas")});
    form.addFlag(rows.row("porous", Tr::tr("Lets air through")),
                 memberOf(inPhase(material, Phase::Fixed), &Material::isPorous));
    const Ref<Material> powder = inPhase(material, Phase::Powder);
    form.addNumber(rows.row("repose", Tr::tr("Repose"),
                            Tr::tr("The slope of its heaps. At 90° it stands as a wall.")),
                   memberOf(powder, &Material::repose),
                   {Material::flattestRepose, Material::steepestRepose, 1, "°"});
    rows.share(rows.row("windage", Tr::tr("Windage"), Tr::tr("How easily the air carries it off.")),
               memberOf(powder, &Material::windage));
    form.addNumber(rows.row("density", Tr::tr("Density"), Tr::tr("Water has 1000, and air 1.2.")),
                   memberOf(onlyIf(material, &Material::isFluid), &Material::density),
                   {Material::leastDensity, Material::mostDensity, 10, Tr::tr("kg/m³")});
    form.addNumber(
        rows.row("viscosity", Tr::tr("Viscosity"), Tr::tr("Water has 1, and honey 10000.")),
        memberOf(inPhase(material, Phase::Liquid), &Material::viscosity),
        {Material::leastViscosity, Material::mostViscosity, 10, Tr::tr("mPa·s")});
    rows.share(rows.row("mobility", Tr::tr("Mobility"), Tr::tr("How readily it rises or sinks.")),
               memberOf(inPhase(material, Phase::Gas), &Material::mobility));
}

void addHeatRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials)
{
    const Rows rows(form, materials, "heat");
    form.addNumber(rows.row("conductivity", Tr::tr("Conductivity"),
                            Tr::tr("Wood has 0.15, and iron 80. At 0 no heat passes.")),
                   memberOf(material, &Material::conductivity),
                   {0, Material::mostConductivity, 0.5, Tr::tr("W/(m·K)")});
    form.addNumber(rows.row("capacity", Tr::tr("Capacity"), Tr::tr("Water has 4.2, and sand 1.3.")),
                   memberOf(material, &Material::capacity),
                   {Material::leastCapacity, Material::mostCapacity, 0.1, Tr::tr("MJ/(m³·K)")});
    rows.celsius(rows.row("temperature", Tr::tr("At")),
                 form.addOptional<Celsius>(rows.row("own", Tr::tr("Starts at its own temperature")),
                                           memberOf(material, &Material::temperature), 20));
    addHeading(form, Tr::tr("Changes of state"), material);
    Rows(form, materials, "hot")
        .stateChange(Tr::tr("Melts or boils"), memberOf(material, &Material::whenHot), 2000);
    Rows(form, materials, "cold")
        .stateChange(Tr::tr("Freezes or condenses"), memberOf(material, &Material::whenCold), -200);
    addFireRows(form, material, materials);
}

void addBehaviourRows(Form &form, const Ref<Material> &material, QAbstractItemModel *materials)
{
    const Rows rows(form, materials, "life");
    rows.emissions(memberOf(material, &Material::emits));
    const Ref<Lifetime> lifetime = form.addOptional(rows.row("on", Tr::tr("Has a lifetime")),
                                                    memberOf(material, &Material::lifetime));
    rows.duration(memberOf(lifetime, &Lifetime::ticks));
    rows.remains(memberOf(lifetime, &Lifetime::leaves));
    addElectricRows(form, material, materials);
    addSolidRows(form, inPhase(material, Phase::Fixed), materials);
}

void addReactionRows(Form &form, const Ref<Reaction> &reaction, QAbstractItemModel *materials)
{
    const Rows rows(form, materials, "reaction");
    const auto side = [=](std::array<MaterialId, 2> Reaction::*pair, int index) -> Ref<MaterialId> {
        return [=] { return reaction() ? &(reaction()->*pair)[index] : nullptr; };
    };
    rows.material(rows.row("first", Tr::tr("When")), side(&Reaction::between, 0));
    rows.material(rows.row("second", Tr::tr("Touches")), side(&Reaction::between, 1));
    rows.material(rows.row("firstGives", Tr::tr("The first becomes")), side(&Reaction::gives, 0));
    rows.material(rows.row("secondGives", Tr::tr("The second becomes")), side(&Reaction::gives, 1));
    rows.share(rows.row("chance", Tr::tr("Chance"), Tr::tr("Each tick.")),
               memberOf(reaction, &Reaction::chance));
    const QString rangeHint = Tr::tr("The temperature of the warmer of the two.");
    rows.celsius(rows.row("from", Tr::tr("Above"), rangeHint), memberOf(reaction, &Reaction::from));
    rows.celsius(rows.row("to", Tr::tr("Below"), rangeHint), memberOf(reaction, &Reaction::to));
    form.addNumber(rows.row("heat", Tr::tr("Heat"), Tr::tr("Added to both.")),
                   memberOf(reaction, &Reaction::heat), {-hottest, hottest, 10, Tr::tr("°C")});
    rows.blast(rows.row("blast", Tr::tr("Blast")), memberOf(reaction, &Reaction::blast));
}

} // namespace silt::cells
