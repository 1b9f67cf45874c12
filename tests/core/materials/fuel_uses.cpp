#include "tests/core/materials/uses.h"

namespace silt::test::uses {
namespace {

/// Whether a fire in it goes on under water.
Use burnsUnderWater(const char *id)
{
    return [=](Lab &lab) {
        return lab.put("water", {0, 50, 60, 10})
                   .put(id, {0, 47, 60, 6})
                   .warm({0, 47, 60, 6}, 600)
                   .run(20)
                   .put("water", {0, 30, 60, 10})
                   .run(900)
                   .count(id)
               < 60;
    };
}

Use explodes(const char *id, const char *trigger)
{
    return [=](Lab &lab) {
        lab.put("brick", {42, 40, 2, 20}).put(id, {30, 50, 10, 10}).put(trigger, {28, 58, 2, 2});
        return lab.makes("rubble", 100, 3);
    };
}

Uses fuels()
{
    return {
        {"petrol", allOf({turnsInto("petrol", 130, "petrol-vapour"), burnsIn("petrol", 100)})},
        {"petrol-vapour",
         [](Lab &lab) {
             return lab.put("petrol-vapour", {0, 30, 60, 6})
                            .run(200)
                            .count("petrol-vapour", {0, 30, 60, 30})
                        > 220
                    && lab.put("fire", lump).run(60).count("petrol-vapour") < 100;
         }},
        {"diesel",
         [](Lab &lab) { return lab.put("diesel", bed).warm(bed, 260).makes("fire", 100, 20); }},
        {"tar", allOf({sinks("tar", "water"),
                       [](Lab &lab) {
                           return lab.put("tar", lump).warm(lump, 600).run(200).count("tar") == 100
                                  && lab.count("smoke") > 50;
                       }})},
        {"napalm", burnsUnderWater("napalm")},
        {"charcoal",
         [](Lab &lab) {
             return lab.put("charcoal", lump).warm(lump, 500).run(350).count("charcoal") == 100
                    && lab.temperature({30, 58}) > 500 && lab.count("fire") < 40
                    && lab.makes("ash", 2500);
         }},
        {"peat",
         [](Lab &lab) {
             return lab.put("sand", {0, 40, 60, 20})
                        .put("peat", lump)
                        .warm({25, 50, 5, 5}, 800)
                        .run(5000)
                        .count("peat")
                    == 0;
         }},
        {"propane",
         allOf({turnsInto("propane", -400, "liquid-propane"),
                [](Lab &lab) {
                    return lab.put("propane", bed).put("fire", onLump).makes("blue-flame", 60, 100);
                }})},
        {"liquid-propane",
         [](Lab &lab) {
             return lab.put("water", {0, 59, 60, 1})
                        .put("liquid-propane", {0, 49, 60, 10})
                        .makes("ice", 900, 5)
                    && lab.makes("propane", 900, 20);
         }},
        {"liquid-oxygen", allOf({gives("liquid-oxygen", "oxygen", 900),
                                 [](Lab &lab) {
                                     return lab.put("brick", {42, 40, 2, 20})
                                         .put("charcoal", {30, 54, 10, 6})
                                         .put("liquid-oxygen", {30, 48, 10, 6})
                                         .makes("rubble", 100, 3);
                                 }})},
        {"wick",
         [](Lab &lab) {
             lab.put("wax", {20, 40, 20, 20})
                 .put("wick", {29, 35, 2, 25})
                 .put("fire", {27, 32, 6, 3});
             return lab.run(900).count("fire") > 5 && lab.count("wick") > 25;
         }},
        {"paper", allOf({burnsIn("paper", 200), under("paper", "water", "sawdust")})},
    };
}

Uses charges()
{
    return {
        {"nitroglycerin",
         allOf({under("clay", "nitroglycerin", "dynamite"),
                [](Lab &lab) {
                    return lab.put("nitroglycerin", lump).warm(lump, 50).makes("fire", 20, 50);
                }})},
        {"plastic-explosive",
         allOf({ignoresFire("plastic-explosive"), explodes("plastic-explosive", "spark")})},
        {"detonation", explodes("detonation", "empty")},
        {"detonating-cord",
         [](Lab &lab) {
             return lab.put("detonating-cord", wire)
                        .warm({2, 59, 1, 1}, 2000)
                        .run(50)
                        .count("detonating-cord")
                    == 0;
         }},
        {"flash-powder",
         [](Lab &lab) {
             return leftByBlast("glass", "flash-powder") == 40
                    && lab.put("flash-powder", lump).put("fire", onLump).makes("light", 30, 50);
         }},
        {"firework",
         [](Lab &lab) {
             return lab.put("firework", bed).put("fire", onLump.translated(0, 3)).reaches(200, [&] {
                 return lab.count("star", {0, 0, 60, 25}) > 0;
             });
         }},
        {"star", gives("star", "ember", 60, 500)},
        {"starburst",
         [](Lab &lab) {
             return lab.put("starburst", {30, 30, 1, 1}).run(8).count("ember") == 24
                    && lab.extent("ember").width() > 10;
         }},
        {"bomb",
         [](Lab &lab) {
             return lab.put("brick", bed).put("bomb", {30, 10, 2, 2}).run(10).count("bomb") == 4
                    && lab.makes("rubble", 100, 5);
         }},
    };
}

Uses chemicals()
{
    return {
        {"lye", allOf({under("lye", "acid", "brine"), under("lye", "oil", "soap"),
                       under("aluminium", "lye", "hydrogen")})},
        {"vinegar",
         allOf({under("rust", "vinegar", "water"), under("baking-soda", "vinegar", "foam"),
                withstands("wood", "vinegar")})},
        {"baking-soda", allOf({under("baking-soda", "acid", "carbon-dioxide"),
                               [](Lab &lab) {
                                   return lab.put("wood", bed)
                                              .put("fire", onBed)
                                              .run(60)
                                              .put("baking-soda", onBed)
                                              .run(600)
                                              .count("wood")
                                          > 400;
                               }})},
        {"acid-fumes",
         allOf({under("water", "acid-fumes", "acid"), under("metal", "acid-fumes", "rust")})},
        {"chlorine", under("sodium", "chlorine", "salt")},
        {"soda-water", allOf({turnsInto("soda-water", 50, "carbon-dioxide"),
                              turnsInto("soda-water", 50, "water")})},
        {"soap", allOf({under("soap", "water", "foam"),
                        [](Lab &lab) {
                            return lab.put("soap", bed).put("oil", onBed).run(1500).count("oil")
                                   < 100;
                        }})},
        {"foam",
         [](Lab &lab) {
             return lab.put("oil", bed)
                            .put("fire", onBed)
                            .run(30)
                            .put("foam", {0, 36, 60, 14})
                            .run(300)
                            .count("fire")
                        == 0
                    && lab.count("oil") > 200 && lab.run(3000).count("foam") == 0;
         }},
        {"helium",
         [](Lab &lab) {
             return lab.put("helium", bed)
                            .put("fire", onLump)
                            .run(400)
                            .count("helium", {0, 0, 60, 30})
                        > 280
                    && lab.count("helium") == 480;
         }},
        {"neon",
         [](Lab &lab) {
             return lab.put("neon", {0, 0, 60, 60}).put("battery", {0, 58, 2, 2}).reaches(200, [&] {
                 return lab.isLit({20, 50});
             });
         }},
        {"fog", allOf({gives("fog", "water", 2500, 80), turnsInto("fog", -40, "snow")})},
    };
}

} // namespace

Uses fuelsAndChemicals()
{
    return joined({fuels(), charges(), chemicals()});
}

} // namespace silt::test::uses
