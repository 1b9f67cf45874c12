#include "tests/core/materials/uses.h"

namespace silt::test::uses {

namespace {

Uses baseMetals()
{
    return {
        {"steel", allOf({under("molten-metal", "coal-dust", "molten-steel"),
                         turnsInto("steel", 1900, "molten-steel"), conducts("steel")})},
        {"molten-steel", cools("molten-steel", "steel")},
        {"cast-iron", allOf({conducts("cast-iron"), shattersInto("cast-iron", "iron-filings")})},
        {"iron-filings", allOf({conducts("iron-filings"), under("iron-filings", "water", "rust")})},
        {"aluminium", allOf({conducts("aluminium"), turnsInto("aluminium", 950, "molten-aluminium"),
                             under("aluminium", "mercury", "dust")})},
        {"molten-aluminium", allOf({cools("molten-aluminium", "aluminium"),
                                    under("rust", "molten-aluminium", "thermite")})},
        {"lead", turnsInto("lead", 480, "molten-lead")},
        {"molten-lead", allOf({cools("molten-lead", "lead"),
                               [](Lab &lab) {
                                   return lab.put("molten-lead", bed)
                                              .put("stone", {20, 50, 20, 2})
                                              .run(40)
                                              .extent("stone")
                                              .top()
                                          < 53;
                               }})},
        {"tin", allOf({turnsInto("tin", 420, "molten-tin"), turnsInto("tin", -120, "dust")})},
        {"molten-tin", allOf({under("copper", "molten-tin", "bronze"),
                              under("molten-lead", "molten-tin", "molten-solder")})},
        {"solder", allOf({conducts("solder"), turnsInto("solder", 280, "molten-solder")})},
        {"molten-solder",
         [](Lab &lab) {
             return !lab.put("molten-solder", {0, 58, 60, 2}).run(2500).count("molten-solder")
                    && lab.put("battery", {0, 56, 2, 2})
                           .put("lamp", {58, 56, 2, 2})
                           .run(80)
                           .isLit({59, 57});
         }},
        {"bronze", allOf({withstands("bronze", "acid"), withstands("bronze", "brine")})},
        {"zinc",
         [](Lab &lab) {
             return lab.put("zinc", bed)
                        .put("lamp", {0, 58, 2, 2})
                        .put("acid", onBed)
                        .reaches(100, [&] { return lab.isLit({0, 59}); })
                    && lab.makes("hydrogen", 300, 10);
         }},
    };
}

Uses rareMetals()
{
    return {
        {"gold", allOf({withstands("gold", "acid"), under("gold", "mercury", "amalgam")})},
        {"molten-gold", cools("molten-gold", "gold")},
        {"amalgam",
         allOf({turnsInto("amalgam", 500, "gold"), turnsInto("amalgam", 500, "mercury")})},
        {"titanium",
         [](Lab &lab) {
             return leftByBlast("titanium", "dynamite") == 40 && carriesSparks(lab, "titanium");
         }},
        {"tungsten",
         [](Lab &lab) { return powered(lab, "tungsten").run(300).temperature({25, 57}) > 2000; }},
        {"platinum",
         [](Lab &lab) {
             return lab.put("platinum", {0, 0, 60, 4})
                 .put("hydrogen", {0, 4, 60, 4})
                 .makes("steam", 100, 30);
         }},
        {"magnesium",
         [](Lab &lab) {
             return lab.put("water", bed)
                        .put("magnesium", wire)
                        .warm({2, 59, 3, 1}, 2000)
                        .run(900)
                        .count("magnesium")
                    == 0;
         }},
        {"lithium", allOf({under("water", "lithium", "lye"),
                           [](Lab &lab) {
                               return lab.put("oil", bed)
                                          .put("lithium", {20, 58, 10, 2})
                                          .run(300)
                                          .extent("lithium")
                                          .bottom()
                                      < 55;
                           }})},
        {"rubidium",
         [](Lab &lab) {
             return carriesSparks(lab, "rubidium")
                    && lab.put("water", {20, 56, 1, 1}).makes("fire", 10);
         }},
        {"liquid-rubidium", allOf({turnsInto("rubidium", 50, "liquid-rubidium"),
                                   [](Lab &lab) {
                                       return lab.put("water", bed)
                                           .put("liquid-rubidium", onBed)
                                           .makes("hydrogen", 10, 10);
                                   }})},
        {"gallium", turnsInto("gallium", 55, "liquid-gallium")},
        {"liquid-gallium", allOf({conducts("liquid-gallium"), cools("liquid-gallium", "gallium"),
                                  under("aluminium", "liquid-gallium", "dust")})},
    };
}

Uses minerals()
{
    return {
        {"diamond",
         [](Lab &lab) {
             return leftByBlast("diamond", "dynamite") == 40
                    && lab.put("diamond", wire)
                               .warm({2, 59, 10, 1}, 1000)
                               .run(100)
                               .temperature({20, 59})
                           > 60;
         }},
        {"quartz",
         [](Lab &lab) {
             lab.put("wall", {10, 30, 30, 30})
                 .put("empty", {12, 32, 26, 26})
                 .put("quartz", {36, 32, 2, 26})
                 .put("lamp", {38, 40, 2, 2});
             return !lab.run(40).isLit({38, 40})
                    && lab.put("water", {12, 54, 24, 4})
                           .warm({12, 54, 24, 4}, 400)
                           .reaches(200, [&] { return lab.isLit({38, 40}); });
         }},
        {"limestone", allOf({under("limestone", "acid", "carbon-dioxide"),
                             turnsInto("limestone", 1100, "lime")})},
        {"lime",
         allOf({under("lime", "carbon-dioxide", "limestone"),
                [](Lab &lab) {
                    return lab.put("lime", bed).put("water", onBed).run(60).temperature({30, 52})
                           > 35;
                }})},
        {"pumice",
         [](Lab &lab) {
             return lab.put("water", bed)
                        .put("pumice", {20, 58, 10, 2})
                        .run(300)
                        .extent("pumice")
                        .bottom()
                    < 55;
         }},
        {"obsidian", shattersInto("obsidian", "shards")},
        {"graphite", allOf({conducts("graphite"),
                            [](Lab &lab) {
                                return lab.put("graphite", {0, 0, 60, 60})
                                           .put("neutron", {28, 28, 4, 4})
                                           .run(40)
                                           .count("neutron")
                                       > 10;
                            }})},
        {"sulphur",
         [](Lab &lab) {
             return lab.put("sulphur", lump).put("fire", onLump).makes("acid-fumes", 400, 20);
         }},
        {"saltpetre", allOf({under("saltpetre", "charcoal", "gunpowder"),
                             turnsInto("saltpetre", 500, "oxygen")})},
        {"rock-salt", under("rock-salt", "water", "brine")},
        {"dust",
         [](Lab &lab) {
             return isBlownAway("dust")
                    && lab.put("dust", {20, 5, 20, 10})
                               .put("fire", {0, 18, 60, 6})
                               .run(200)
                               .count("dust")
                           < 100;
         }},
    };
}

} // namespace

Uses metalsAndMinerals()
{
    return joined({baseMetals(), rareMetals(), minerals()});
}

} // namespace silt::test::uses
