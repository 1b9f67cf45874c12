#include "tests/core/materials/uses.h"

namespace silt::test::uses {
namespace {

Use sproutsInto(const char *seed, const char *plant)
{
    return [=](Lab &lab) {
        Lab dark;
        dark.put("wall", {0, 20, 60, 2});
        const auto sprouts = [=](Lab &each) {
            return each.put("wet-soil", bed).put(seed, {20, 51, 20, 1}).makes(plant, 300, 10);
        };
        return sprouts(lab) && !sprouts(dark);
    };
}

Use growsTo(const char *tip, const char *stem, int lowest, int highest)
{
    return [=](Lab &lab) {
        const int height = lab.put(tip, {30, 59, 1, 1}).run(250).extent(stem).height();
        return lowest <= height && height <= highest;
    };
}

Uses foods()
{
    return {
        {"flour", allOf({under("flour", "water", "dough"),
                         [](Lab &lab) {
                             return lab.put("flour", {20, 5, 20, 10})
                                        .put("fire", {0, 18, 60, 6})
                                        .run(100)
                                        .count("flour")
                                    < 60;
                         }})},
        {"dough", turnsInto("dough", 190, "bread")},
        {"bread", allOf({floats("bread"), turnsInto("bread", 320, "charcoal")})},
        {"yeast", allOf({under("sugar", "yeast", "alcohol"), turnsInto("yeast", 60, "dust")})},
        {"butter", turnsInto("butter", 50, "melted-butter")},
        {"melted-butter", cools("melted-butter", "butter")},
        {"corn", turnsInto("corn", 200, "popcorn")},
        {"popcorn",
         [](Lab &lab) {
             return lab.put("corn", lump).warm(lump, 200).run(100).count("popcorn") == 200
                    && lab.put("oil", bed)
                               .put("popcorn", {20, 58, 10, 2})
                               .run(400)
                               .count("popcorn", {0, 57, 60, 3})
                           == 0;
         }},
        {"milk", under("milk", "vinegar", "cheese")},
        {"cheese",
         [](Lab &lab) {
             return heightOfHeap("cheese") > heightOfHeap("stone")
                    && lab.put("cheese", bed)
                           .put("fungus", {30, 52, 2, 2})
                           .makes("fungus", 900, 50);
         }},
        {"egg", turnsInto("egg", 80, "omelette")},
        {"omelette",
         allOf({turnsInto("omelette", 420, "charcoal"),
                [](Lab &lab) {
                    return lab.put("omelette", lump).warm(lump, -100).run(100).count("omelette")
                           == 100;
                }})},
    };
}

Uses herbs()
{
    return {
        {"grass-seed", allOf({sproutsInto("grass-seed", "grass"),
                              [](Lab &) { return isBlownAway("grass-seed"); }})},
        {"grass", allOf({gives("grass", "grass-seed", 1200, 3), gives("grass", "hay", 3000)})},
        {"grass-shoot", growsTo("grass-shoot", "grass", 2, 12)},
        {"hay", allOf({burnsIn("hay", 150),
                       [](Lab &lab) { return lab.put("hay", lump).run(900).count("hay") == 0; }})},
        {"flower-seed", sproutsInto("flower-seed", "stalk")},
        {"flower-shoot", growsTo("flower-shoot", "stalk", 8, 30)},
        {"stalk",
         [](Lab &lab) {
             return lab.put("stalk", lump).run(900).count("stalk") > 95
                    && lab.makes("hay", 2500, 10);
         }},
        {"flower-bud",
         [](Lab &lab) { return lab.put("flower-bud", {30, 30, 1, 1}).makes("blossom", 40, 3); }},
        {"blossom",
         [](Lab &lab) {
             return lab.put("blossom", lump).makes("flower-seed", 700, 5)
                    && lab.run(3000).count("blossom") == 0;
         }},
        {"vine",
         [](Lab &lab) {
             return lab.put("vine", {30, 40, 1, 1}).run(600).count("moss") > 10
                    && lab.extent("moss").width() > 3;
         }},
        {"moss",
         [](Lab &lab) {
             return lab.put("water", bed).put("moss", {30, 59, 1, 1}).makes("moss", 1500, 200);
         }},
        {"algae", allOf({under("algae", "carbon-dioxide", "oxygen"), sinks("water", "algae")})},
        {"fungus",
         [](Lab &lab) {
             return lab.put("wood", bed).put("fungus", {30, 52, 4, 2}).makes("soil", 2500, 50);
         }},
    };
}

Uses buildingMaterials()
{
    return {
        {"ceramic", allOf({withstands("ceramic", "acid"), withstands("ceramic", "molten-steel"),
                           shattersInto("ceramic", "rubble")})},
        {"insulation",
         [](Lab &lab) {
             return lab.put("insulation", bed)
                            .put("copper", onBed)
                            .warm(onBed, 800)
                            .run(200)
                            .temperature({30, 52})
                        == 20
                    && lab.put("fire", onBed).run(600).count("insulation") < 400;
         }},
        {"plastic",
         allOf({withstands("plastic", "acid"), turnsInto("plastic", 190, "molten-plastic")})},
        {"molten-plastic",
         allOf({cools("molten-plastic", "plastic"),
                [](Lab &lab) {
                    return lab.put("molten-plastic", lump).warm(lump, 400).makes("smoke", 200, 50);
                }})},
        {"asphalt", turnsInto("asphalt", 230, "tar")},
        {"sponge",
         [](Lab &lab) {
             return lab.put("sponge", bed).put("water", {0, 48, 60, 4}).run(900).count("water") == 0
                    && lab.count("wet-sponge") == 240;
         }},
        {"wet-sponge",
         allOf({turnsInto("wet-sponge", 220, "sponge"), turnsInto("wet-sponge", 220, "steam")})},
        {"glue",
         [](Lab &lab) {
             return lab.put("glue", {0, 10, 60, 2})
                            .put("sand", {10, 12, 20, 2})
                            .run(200)
                            .count("sand", {10, 12, 20, 1})
                        == 20
                    && lab.count("sand", bed) == 20;
         }},
        {"trampoline",
         [](Lab &lab) {
             return lab.put("trampoline", bed).put("sand", {28, 2, 4, 1}).run(32).reaches(60, [&] {
                 return lab.count("sand", {0, 0, 60, 30}) > 0;
             });
         }},
        {"rubber-balls",
         [](Lab &lab) {
             return lab.put("rubber-balls", {28, 2, 4, 1}).run(40).reaches(60, [&] {
                 return lab.count("rubber-balls", {0, 0, 60, 40}) > 0;
             }) && lab.run(900).isAtRest();
         }},
    };
}

} // namespace

Uses foodsAndPlants()
{
    return joined({foods(), herbs(), buildingMaterials()});
}

} // namespace silt::test::uses
