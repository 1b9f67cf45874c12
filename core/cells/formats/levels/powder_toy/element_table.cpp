#include "core/cells/formats/levels/powder_toy/element_table.h"

#include "core/cells/design/material_library.h"
#include "core/io/files.h"

namespace silt::cells {
namespace {

using Stored = PowderToyTable::Stored;

constexpr std::array<Spelling<Stored>, 13> storedSpellings{{
    {Stored::Conductor, "conductor"},
    {Stored::Product, "product"},
    {Stored::Conversion, "conversion"},
    {Stored::Choice, "choice"},
    {Stored::Line, "line"},
    {Stored::Copy, "copy"},
    {Stored::Solid, "solid"},
    {Stored::Liquid, "liquid"},
    {Stored::Course, "course"},
    {Stored::Channel, "channel"},
    {Stored::Delay, "delay"},
    {Stored::Threshold, "threshold"},
    {Stored::Pull, "pull"},
}};

PowderToyTable readPowderToyTable()
{
    constexpr auto prefix = "DEFAULT_PT_";
    const JsonNode root = JsonNode::parse(readFile(":/imports/powder-toy.json"));
    const auto textOf = [](const JsonNode &node, const char *key) {
        const std::optional<JsonNode> value = node.find(key);
        return value ? value->toString() : QString();
    };
    const auto numberOf = [](const JsonNode &node, const char *key) {
        const std::optional<JsonNode> value = node.find(key);
        return value ? std::optional(value->toNumber(minTemperature, maxTemperature))
                     : std::nullopt;
    };
    PowderToyTable table{.catalogue = builtInCatalogue(),
                         .changes = readFile(":/imports/powder-toy-changes.json")};
    table.catalogue.read(":/imports/powder-toy-materials.json");
    for (const JsonNode &node : root["elements"].items()) {
        const std::optional<JsonNode> stores = node.find("stores");
        const PowderToyTable::Element element{.identifier = prefix + textOf(node, "code"),
                                              .material = textOf(node, "material"),
                                              .materialOn = textOf(node, "on"),
                                              .stored = stores ? stores->toEnum(storedSpellings)
                                                               : Stored::Nothing,
                                              .phase = node["phase"].toEnum(phaseSpellings),
                                              .colour = node["colour"].toColour(),
                                              .weight = numberOf(node, "weight"),
                                              .hot = numberOf(node, "hot"),
                                              .cold = numberOf(node, "cold"),
                                              .isEnergy = node.find("energy").has_value(),
                                              .isPartial = node.find("partial").has_value(),
                                              .isNewtonian = node.find("newtonian").has_value()};
        table.byNumber[node["number"].toInt(1, INT_MAX)] = table.byIdentifier[element.identifier] =
            element;
        if (node.find("was"))
            table.byIdentifier[prefix + textOf(node, "was")] = element;
    }
    for (const JsonNode &node : root["walls"].items()) {
        for (const JsonNode &number : node["numbers"].items())
            table.walls[number.toInt(1, 255)] = {textOf(node, "title"), textOf(node, "material"),
                                                 node.find("exact").has_value()};
    }
    return table;
}

} // namespace

PowderToyTable::Element PowderToyTable::elementIn(const PowderToyFile &file, int type) const
{
    constexpr int firstWholePalette = 98;
    if (const auto named = file.palette.find(type); named != file.palette.end()) {
        const auto known = byIdentifier.find(named->second);
        return known != byIdentifier.end() ? known->second : Element{named->second};
    }
    if (const auto known = byNumber.find(type);
        known != byNumber.end() && (file.version < firstWholePalette || file.palette.empty()))
        return known->second;
    return {.identifier = QString("UNKNOWN_%1").arg(type), .isNamed = false};
}

const PowderToyTable &PowderToyTable::get()
{
    static const PowderToyTable once = readPowderToyTable();
    return once;
}

} // namespace silt::cells
