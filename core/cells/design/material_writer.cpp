#include "core/cells/design/material_json.h"

namespace silt::cells {
namespace {

Json colourList(const std::vector<Rgb> &colours)
{
    return Json::listOf(colours, toText);
}

Json tickRange(Duration duration)
{
    return Json::list({duration.shortest, duration.longest});
}

void addRemains(Json &owner, Remains remains, const MaterialTable &table)
{
    if (remains.material != MaterialId::Empty)
        owner.add("leaves", Json::object({{"material", table[remains.material].id},
                                          {"chance", remains.chance}}));
}

void addEmissions(Json &owner, const std::vector<Emission> &emissions, const MaterialTable &table)
{
    if (emissions.empty())
        return;
    owner.add("emits", Json::listOf(emissions, [&](const Emission &emission) {
                  return Json::object({{"material", table[emission.material].id},
                                       {"chance", emission.chance},
                                       {"speed", emission.speed}});
              }));
}

Json combustion(const Combustion &burns, const MaterialTable &table)
{
    Json json = Json::object({{"flammability", burns.flammability},
                              {"ticks", tickRange(burns.ticks)},
                              {"colours", colourList(burns.colours)}});
    addEmissions(json, burns.emits, table);
    addRemains(json, burns.leaves, table);
    if (const std::optional<Burst> &burst = burns.burst)
        json.add("burst", Json::object({{"material", table[burst->material].id},
                                        {"count", burst->count},
                                        {"speed", burst->speed}}));
    return json;
}

Json definition(const Material &material, const MaterialTable &table)
{
    Json json = Json::object({{"id", material.id},
                              {"name", material.name},
                              {"category", material.category},
                              {"description", material.description},
                              {"colours", colourList(material.colours)},
                              {"texture", spell(textureSpellings, material.texture)},
                              {"opacity", material.opacity},
                              {"glow", material.glow},
                              {"phase", spell(phaseSpellings, material.phase)}});
    if (material.phase == Phase::Powder)
        json.add("repose", material.repose);
    if (material.phase == Phase::Liquid || material.phase == Phase::Gas) {
        json.add("density", material.density);
        json.add("mobility", material.mobility);
    }
    if (material.ignites)
        json.add("ignites", true);
    if (material.quenches)
        json.add("quenches", true);
    if (material.lifetime) {
        Json lifetime = Json::object({{"ticks", tickRange(material.lifetime->ticks)}});
        addRemains(lifetime, material.lifetime->leaves, table);
        json.add("lifetime", std::move(lifetime));
    }
    if (material.burns)
        json.add("burns", combustion(*material.burns, table));
    addEmissions(json, material.emits, table);
    return json;
}

} // namespace

Json writeMaterials(const MaterialTable &materials)
{
    return Json::listOf(materials.materials(),
                        [&](const Material &material) { return definition(material, materials); });
}

Json writeReactions(const MaterialTable &materials)
{
    const auto pair = [&](const std::array<MaterialId, 2> &ids) {
        return Json::list({materials[ids[0]].id, materials[ids[1]].id});
    };
    return Json::listOf(materials.reactions(), [&](const Reaction &reaction) {
        return Json::object({{"between", pair(reaction.between)},
                             {"gives", pair(reaction.gives)},
                             {"chance", reaction.chance}});
    });
}

} // namespace silt::cells
