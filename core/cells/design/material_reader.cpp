#include "core/cells/design/material_edits.h"
#include "core/cells/design/material_json.h"
#include "core/cells/engine/flyer.h"
#include "core/cells/engine/timer.h"
#include "core/scene/error.h"

namespace silt::cells {
namespace {

/// Leaves a value as it is if its key is absent.
template<typename Value, typename Read>
void read(const JsonNode &owner, const char *key, Value &value, const Read &readValue)
{
    if (const std::optional<JsonNode> node = owner.find(key))
        value = std::invoke(readValue, *node);
}

/// With null, a material drops what it would inherit.
template<typename Value, typename Read>
void read(const JsonNode &owner, const char *key, std::optional<Value> &value,
          const Read &readValue)
{
    if (const std::optional<JsonNode> node = owner.find(key))
        value = node->isNull() ? std::nullopt : std::optional<Value>(std::invoke(readValue, *node));
}

constexpr auto number(double lowest, double highest)
{
    return [=](const JsonNode &node) { return node.toNumber(lowest, highest); };
}

constexpr auto share = number(0, 1);
constexpr auto celsius = number(coldest, hottest);
constexpr auto speed = number(0, Flyer::topSpeed);

std::string text(const JsonNode &node)
{
    return node.toString().toStdString();
}

Blast blast(const JsonNode &node)
{
    return node.toInt(0, strongestBlast);
}

std::vector<Rgb> colours(const JsonNode &node)
{
    std::vector<Rgb> result;
    for (const JsonNode &item : node.items(1, marks::shadeCount))
        result.push_back(item.toColour());
    return result;
}

Duration duration(const JsonNode &node)
{
    const std::vector<JsonNode> ends = node.items(2, 2);
    const int shortest = ends[0].toInt(1, timer::longestTicks);
    return {shortest, ends[1].toInt(shortest, timer::longestTicks)};
}

Fan fan(const JsonNode &node)
{
    return {node["toward"].toEnum(directionSpellings), node["speed"].toNumber(0, Fan::fastest)};
}

/// Reads the parts of a definition that refer to other materials.
class Reader
{
public:
    explicit Reader(const MaterialIds &ids)
        : m_ids(ids)
    {
    }

    /// Asks only for what the phase uses, so that anything else is reported.
    void readMovement(const JsonNode &node, Material &material) const
    {
        switch (material.phase) {
        case Phase::Fixed:
            read(node, "porous", material.isPorous, &JsonNode::toBool);
            read(node, "breaks", material.breaks, with(&Reader::fracture));
            read(node, "blows", material.blows, fan);
            read(node, "grows", material.grows, with(&Reader::growth));
            read(node, "clones", material.clones, share);
            read(node, "drains", material.drains, share);
            return;
        case Phase::Powder:
            read(node, "repose", material.repose,
                 number(Material::flattestRepose, Material::steepestRepose));
            read(node, "windage", material.windage, share);
            return;
        case Phase::Liquid:
            read(node, "viscosity", material.viscosity,
                 number(Material::leastViscosity, Material::mostViscosity));
            break;
        case Phase::Gas:
            read(node, "mobility", material.mobility, share);
            break;
        }
        read(node, "density", material.density,
             number(Material::leastDensity, Material::mostDensity));
    }

    void readChanges(const JsonNode &node, Material &material) const
    {
        read(node, "temperature", material.temperature, celsius);
        read(node, "conductivity", material.conductivity, number(0, Material::mostConductivity));
        read(node, "capacity", material.capacity,
             number(Material::leastCapacity, Material::mostCapacity));
        read(node, "hot", material.whenHot, with(&Reader::stateChange));
        read(node, "cold", material.whenCold, with(&Reader::stateChange));
        read(node, "ignites", material.ignites, &JsonNode::toBool);
        read(node, "quenches", material.quenches, &JsonNode::toBool);
        read(node, "lifetime", material.lifetime, with(&Reader::lifetime));
        read(node, "burns", material.burns, with(&Reader::combustion));
        read(node, "emits", material.emits, with(&Reader::emissions));
        read(node, "electric", material.electric, with(&Reader::electric));
    }

private:
    template<typename Value>
    std::function<Value(const JsonNode &)> with(Value (Reader::*part)(const JsonNode &) const) const
    {
        return std::bind_front(part, this);
    }

    Remains remains(const JsonNode &node) const
    {
        Remains result{m_ids.read(node["material"])};
        read(node, "chance", result.chance, share);
        return result;
    }

    Lifetime lifetime(const JsonNode &node) const
    {
        Lifetime result{duration(node["ticks"])};
        read(node, "leaves", result.leaves, with(&Reader::remains));
        return result;
    }

    std::vector<Emission> emissions(const JsonNode &list) const
    {
        std::vector<Emission> result;
        for (const JsonNode &node : list.items(0, Emission::mostInList)) {
            Emission &emission = result.emplace_back(Emission{m_ids.read(node["material"])});
            read(node, "chance", emission.chance, share);
            read(node, "speed", emission.speed, speed);
        }
        return result;
    }

    Burst burst(const JsonNode &node) const
    {
        return {m_ids.read(node["material"]), node["count"].toInt(1, Burst::largest),
                speed(node["speed"])};
    }

    Combustion combustion(const JsonNode &node) const
    {
        Combustion result{.flammability = share(node["flammability"]),
                          .ticks = duration(node["ticks"])};
        read(node, "above", result.ignitesAt, celsius);
        read(node, "temperature", result.temperature, celsius);
        read(node, "needs_air", result.needsAir, &JsonNode::toBool);
        read(node, "colours", result.colours, colours);
        read(node, "emits", result.emits, with(&Reader::emissions));
        read(node, "leaves", result.leaves, with(&Reader::remains));
        read(node, "burst", result.burst, with(&Reader::burst));
        read(node, "blast", result.blast, blast);
        return result;
    }

    StateChange stateChange(const JsonNode &node) const
    {
        StateChange result{celsius(node["at"]), m_ids.read(node["into"])};
        read(node, "latent", result.latent, number(0, StateChange::mostLatent));
        return result;
    }

    Fracture fracture(const JsonNode &node) const
    {
        return {blast(node["strength"]), m_ids.read(node["into"])};
    }

    Growth growth(const JsonNode &node) const
    {
        Growth result{m_ids.read(node["stem"])};
        read(node, "chance", result.chance, share);
        read(node, "branching", result.branching, share);
        read(node, "upright", result.upright, share);
        return result;
    }

    Electric electric(const JsonNode &node) const
    {
        Electric result{node["role"].toEnum(roleSpellings)};
        if (result.isDirected())
            result.toward = node["toward"].toEnum(directionSpellings);
        if (result.role == CircuitRole::Sensor)
            result.senses = celsius(node["above"]);
        if (result.isSwitch())
            result.becomes = m_ids.read(node["becomes"]);
        read(node, "lights", result.lights, &JsonNode::toColour);
        read(node, "heats_to", result.heatsTo, celsius);
        read(node, "ignites", result.ignites, &JsonNode::toBool);
        read(node, "emits", result.emits, with(&Reader::emissions));
        return result;
    }

    const MaterialIds &m_ids;
};

} // namespace

Material readMaterial(const JsonNode &node, Material material, const MaterialIds &ids)
{
    const bool isFromScratch = material.colours.empty();
    const Phase phaseBefore = material.phase;
    read(node, "name", material.name, text);
    read(node, "category", material.category, text);
    read(node, "description", material.description, text);
    if (isFromScratch || node.find("colours"))
        material.colours = colours(node["colours"]);
    if (const std::optional<JsonNode> texture = node.find("texture"))
        material.texture = texture->toEnum(textureSpellings);
    read(node, "opacity", material.opacity, share);
    read(node, "glow", material.glow, share);
    if (isFromScratch || node.find("phase"))
        material.phase = node["phase"].toEnum(phaseSpellings);
    if (material.isFluid() && material.phase != phaseBefore && !node.find("density"))
        node.fail(Tr::tr("“%1” is missing").arg("density"));

    const Reader reader(ids);
    reader.readMovement(node, material);
    reader.readChanges(node, material);
    material = normalised(std::move(material));
    if (const std::optional<QString> fault = faultOf(material))
        node.fail(*fault);
    return material;
}

Reaction readReaction(const JsonNode &node, const MaterialIds &ids)
{
    const auto pair = [&](const JsonNode &list) {
        const std::vector<JsonNode> items = list.items(2, 2);
        return std::array{ids.read(items[0]), ids.read(items[1])};
    };
    Reaction result{pair(node["between"]), pair(node["gives"])};
    if (result.between == std::array{MaterialId::Empty, MaterialId::Empty})
        node["between"].fail(Tr::tr("at least one of the two must not be empty"));
    read(node, "chance", result.chance, share);
    read(node, "above", result.from, celsius);
    read(node, "below", result.to, number(result.from, hottest));
    read(node, "heat", result.heat, number(-hottest, hottest));
    read(node, "blast", result.blast, blast);
    return result;
}

} // namespace silt::cells
