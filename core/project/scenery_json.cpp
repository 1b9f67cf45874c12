#include "core/project/scenery_json.h"

namespace silt {
namespace {

constexpr std::array<Spelling<Scenery::Tints>, 2> tintsSpellings{
    {{Scenery::Tints::Textured, "textured"}, {Scenery::Tints::Exact, "exact"}}};
constexpr std::array<Spelling<Backdrop::Side>, 2> sideSpellings{
    {{Backdrop::Side::Behind, "behind"}, {Backdrop::Side::InFront, "front"}}};

void readUpTo(double highest, const std::optional<JsonNode> &node, double &value)
{
    if (node)
        value = node->toNumber(0, highest);
}

} // namespace

Scenery readScenery(const JsonNode &scene)
{
    Scenery scenery;
    readUpTo(1, scene.find("daylight"), scenery.daylight);
    readUpTo(1, scene.find("shadows"), scenery.shadows);
    if (const std::optional<JsonNode> colour = scene.find("daylight_colour"))
        scenery.daylightColour = colour->toColour();
    if (const std::optional<JsonNode> sky = scene.find("sky")) {
        for (const JsonNode &colour : sky->items(0, Scenery::maxSkyColours))
            scenery.sky.push_back(colour.toColour());
    }
    if (statesTints(scene))
        scenery.tints = scene["tints"].toEnum(tintsSpellings);
    return scenery;
}

void writeScenery(const Scenery &scenery, Json &scene)
{
    scene.add("daylight", scenery.daylight);
    scene.add("daylight_colour", toText(scenery.daylightColour));
    scene.add("shadows", scenery.shadows);
    if (!scenery.sky.empty())
        scene.add("sky", Json::listOf(scenery.sky, [](Rgb colour) { return toText(colour); }));
    scene.add("tints", spell(tintsSpellings, scenery.tints));
}

bool statesTints(const JsonNode &scene)
{
    return scene.find("tints").has_value();
}

Backdrop readBackdrop(const JsonNode &node)
{
    Backdrop backdrop;
    if (const std::optional<JsonNode> side = node.find("side"))
        backdrop.side = side->toEnum(sideSpellings);
    readUpTo(1, node.find("opacity"), backdrop.opacity);
    readUpTo(Backdrop::maxParallax, node.find("parallax"), backdrop.parallax);
    if (const std::optional<JsonNode> glows = node.find("glows"))
        backdrop.glows = glows->toBool();
    if (const std::optional<JsonNode> clings = node.find("clings"))
        backdrop.clings = clings->toBool();
    return backdrop;
}

Json writeBackdrop(const Backdrop &backdrop)
{
    Json json = Json::object({{"side", spell(sideSpellings, backdrop.side)},
                              {"opacity", backdrop.opacity},
                              {"parallax", backdrop.parallax}});
    if (backdrop.glows)
        json.add("glows", true);
    if (backdrop.clings)
        json.add("clings", true);
    return json;
}

} // namespace silt
