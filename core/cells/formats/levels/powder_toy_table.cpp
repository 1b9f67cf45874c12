#include "core/cells/formats/levels/powder_toy_table.h"

#include "core/cells/design/material_json.h"
#include "core/io/files.h"

namespace silt::cells {
namespace {

PowderToyTable readPowderToyTable()
{
    constexpr auto prefix = "DEFAULT_PT_";
    const JsonNode root = JsonNode::parse(readFile(":/imports/powder-toy.json"));
    const auto textOf = [](const JsonNode &node, const char *key) {
        const std::optional<JsonNode> value = node.find(key);
        return value ? value->toString() : QString();
    };
    PowderToyTable table;
    for (const JsonNode &node : root["elements"].items()) {
        const PowderToyTable::Element element{
            prefix + textOf(node, "code"), textOf(node, "material"),
            node["phase"].toEnum(phaseSpellings), node["colour"].toColour(),
            node.find("energy").has_value()};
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

const PowderToyTable &PowderToyTable::get()
{
    static const PowderToyTable once = readPowderToyTable();
    return once;
}

} // namespace silt::cells
