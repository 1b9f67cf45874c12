#include "core/cells/design/material_json.h"

namespace silt::cells {
namespace {

Json tickRange(Duration duration)
{
    return Json::list({duration.shortest, duration.longest});
}

/// Turns the values in a definition into JSON.
class Writer
{
public:
    explicit Writer(const MaterialTable &table)
        : m_table(table)
    {
    }

    /// Adds a member of `value` to `json`, unless a reader would assume as much from `assumed`.
    template<typename Owner, typename Value>
    void add(Json &json, const char *key, Value Owner::*member, const Owner &value,
             const Owner &assumed = {}) const
    {
        if (value.*member != assumed.*member)
            json.add(key, of(value.*member));
    }

    template<typename Value>
    Json of(const Value &value) const
    {
        return value;
    }

    template<typename Value>
    Json of(const std::optional<Value> &value) const
    {
        return value ? of(*value) : Json::null();
    }

    template<typename Value>
    Json of(const std::vector<Value> &values) const
    {
        return Json::listOf(values, [this](const Value &value) { return of(value); });
    }

    Json of(MaterialId id) const { return m_table[id].id; }
    static Json of(Rgb colour) { return toText(colour); }
    static Json of(Texture texture) { return spell(textureSpellings, texture); }
    static Json of(Direction direction) { return spell(directionSpellings, direction); }
    static Json of(const Fan &fan)
    {
        return Json::object({{"toward", of(fan.toward)}, {"speed", fan.speed}});
    }

    Json of(const Remains &remains) const
    {
        return Json::object({{"material", of(remains.material)}, {"chance", remains.chance}});
    }

    Json of(const Emission &emission) const
    {
        Json json =
            Json::object({{"material", of(emission.material)}, {"chance", emission.chance}});
        add(json, "speed", &Emission::speed, emission);
        return json;
    }

    Json of(const Burst &burst) const
    {
        return Json::object(
            {{"material", of(burst.material)}, {"count", burst.count}, {"speed", burst.speed}});
    }

    Json of(const Lifetime &lifetime) const
    {
        Json json = Json::object({{"ticks", tickRange(lifetime.ticks)}});
        add(json, "leaves", &Lifetime::leaves, lifetime);
        return json;
    }

    Json of(const Combustion &burns) const
    {
        Json json = Json::object({{"flammability", burns.flammability},
                                  {"ticks", tickRange(burns.ticks)},
                                  {"temperature", burns.temperature},
                                  {"colours", of(burns.colours)}});
        add(json, "above", &Combustion::ignitesAt, burns);
        add(json, "needs_air", &Combustion::needsAir, burns);
        add(json, "emits", &Combustion::emits, burns);
        add(json, "leaves", &Combustion::leaves, burns);
        add(json, "burst", &Combustion::burst, burns);
        add(json, "blast", &Combustion::blast, burns);
        return json;
    }

    Json of(const StateChange &change) const
    {
        return Json::object(
            {{"at", change.at}, {"into", of(change.into)}, {"latent", change.latent}});
    }

    Json of(const Fracture &fracture) const
    {
        return Json::object({{"strength", fracture.strength}, {"into", of(fracture.into)}});
    }

    Json of(const Growth &growth) const
    {
        return Json::object({{"stem", of(growth.stem)},
                             {"chance", growth.chance},
                             {"branching", growth.branching},
                             {"upright", growth.upright}});
    }

    Json of(const Electric &electric) const
    {
        Json json = Json::object({{"role", spell(roleSpellings, electric.role)}});
        if (electric.isDirected())
            json.add("toward", of(electric.toward));
        if (electric.role == CircuitRole::Sensor)
            json.add("above", electric.senses);
        if (electric.isSwitch())
            json.add("becomes", of(electric.becomes));
        add(json, "lights", &Electric::lights, electric);
        add(json, "heats_to", &Electric::heatsTo, electric);
        add(json, "ignites", &Electric::ignites, electric);
        add(json, "emits", &Electric::emits, electric);
        return json;
    }

private:
    const MaterialTable &m_table;
};

} // namespace

Json writeMaterial(const Material &material, const MaterialTable &table, Inherited inherited)
{
    const Writer writer(table);
    Json json = Json::object({{"id", material.id}, {"name", material.name}});
    const bool leansOnParent = material.parent && inherited == Inherited::Omitted;
    const Material assumed = leansOnParent ? table[*material.parent] : Material();
    if (material.parent)
        json.add("inherits", writer.of(*material.parent));
    const auto add = [&](const char *key, auto member) {
        writer.add(json, key, member, material, assumed);
    };
    // Stated even where they are the default, so that a saved scene outlasts a change of that.
    const auto state = [&](const char *key, auto member) {
        if (!leansOnParent || material.phase != assumed.phase
            || material.*member != assumed.*member)
            json.add(key, writer.of(material.*member));
    };

    state("category", &Material::category);
    state("description", &Material::description);
    state("colours", &Material::colours);
    state("texture", &Material::texture);
    state("opacity", &Material::opacity);
    state("glow", &Material::glow);
    if (!leansOnParent || material.phase != assumed.phase)
        json.add("phase", spell(phaseSpellings, material.phase));
    if (material.isFluid())
        state("density", &Material::density);
    switch (material.phase) {
    case Phase::Fixed:
        add("porous", &Material::isPorous);
        add("breaks", &Material::breaks);
        add("blows", &Material::blows);
        add("grows", &Material::grows);
        add("clones", &Material::clones);
        add("drains", &Material::drains);
        break;
    case Phase::Powder:
        state("repose", &Material::repose);
        add("windage", &Material::windage);
        break;
    case Phase::Liquid:
        state("viscosity", &Material::viscosity);
        break;
    case Phase::Gas:
        state("mobility", &Material::mobility);
        break;
    }
    add("temperature", &Material::temperature);
    state("conductivity", &Material::conductivity);
    state("capacity", &Material::capacity);
    add("hot", &Material::whenHot);
    add("cold", &Material::whenCold);
    add("ignites", &Material::ignites);
    add("quenches", &Material::quenches);
    add("lifetime", &Material::lifetime);
    add("burns", &Material::burns);
    add("emits", &Material::emits);
    add("electric", &Material::electric);
    return json;
}

Json writeReaction(const Reaction &reaction, const MaterialTable &table)
{
    const Writer writer(table);
    const auto pair = [&](const std::array<MaterialId, 2> &ids) {
        return Json::list({writer.of(ids[0]), writer.of(ids[1])});
    };
    Json json = Json::object({{"between", pair(reaction.between)},
                              {"gives", pair(reaction.gives)},
                              {"chance", reaction.chance}});
    writer.add(json, "above", &Reaction::from, reaction);
    writer.add(json, "below", &Reaction::to, reaction);
    writer.add(json, "heat", &Reaction::heat, reaction);
    writer.add(json, "blast", &Reaction::blast, reaction);
    return json;
}

} // namespace silt::cells
