#include "tests/core/materials/uses.h"

namespace silt::test::uses {
namespace {

bool lastsUntilQuenched(Lab &lab)
{
    return lab.put("lasting-lava", bed).run(5000).count("lasting-lava") == 480
           && std::ranges::all_of(std::array{"water", "brine", "ice", "snow"}, [](const char *id) {
                  Lab other;
                  return under("lasting-lava", id, "lava-crust")(other);
              });
}

Lab &grownTree(Lab &lab)
{
    return lab.put("wet-soil", {0, 58, 60, 2}).put("seed", {30, 57, 1, 1}).run(700);
}

Use blows(const char *id, QPointF direction)
{
    return [=](Lab &lab) {
        const QPoint ahead = QPoint(30, 30) + (direction * 12).toPoint();
        return QPointF::dotProduct(
                   lab.put(id, {24, 24, 12, 12}).run(80).wind({ahead.x(), ahead.y()}), direction)
               > 0.8;
    };
}

Uses solids()
{
    return {
        {"wall",
         [](Lab &lab) {
             return lab.put("wall", bed).put("lava", onBed).run(300).temperature({30, 52}) == 20
                    && leftByBlast("wall", "dynamite") == 40;
         }},
        {"wood", burnsIn("wood", 1200)},
        {"rock",
         [](Lab &lab) {
             return leftByBlast("rock", "gunpowder") >= 38 && leftByBlast("rock", "dynamite") < 30
                    && turnsInto("rock", 1700, "lava")(lab);
         }},
        {"brick",
         [](Lab &lab) {
             return lab.put("brick", bed).put("lava", onBed).run(300).count("brick") == 480
                    && leftByBlast("brick", "gunpowder") < 35;
         }},
        {"concrete",
         [](Lab &) {
             return leftByBlast("concrete", "gunpowder") > leftByBlast("brick", "gunpowder")
                    && leftByBlast("concrete", "dynamite") < 30;
         }},
        {"metal",
         [](Lab &lab) {
             return carriesSparks(lab, "metal") && turnsInto("metal", 2000, "molten-metal")(lab);
         }},
        {"glass",
         [](Lab &lab) {
             return lab.put("glass", bed).put("acid", onBed).run(500).count("glass") == 480
                    && leftByBlast("glass", "gunpowder") < 25;
         }},
        {"ice",
         [](Lab &lab) {
             return lab.put("ice", {15, 30, 30, 30}).run(900).count("ice") > 750
                    && lab.makes("water", 4000, 100);
         }},
        {"dry-ice",
         [](Lab &lab) {
             return lab.put("dry-ice", bed).put("water", {0, 51, 30, 1}).makes("ice", 900, 5)
                    && lab.makes("carbon-dioxide", 900, 20);
         }},
        {"wax", turnsInto("wax", 130, "molten-wax")},
        {"coal",
         [](Lab &lab) {
             return lab.put("coal", lump).warm(lump, 600).run(450).count("coal") == 100
                    && lab.temperature({30, 50}) > 900 && lab.makes("ash", 2000);
         }},
        {"rubber",
         [](Lab &lab) {
             return !carriesSparks(lab, "rubber")
                    && lab.warm(wire.translated(0, -2), 500).makes("smoke", 300, 300);
         }},
        {"mesh",
         [](Lab &lab) {
             return lab.put("mesh", {36, 0, 2, 60})
                            .put("water", {0, 50, 36, 10})
                            .put("fan", {20, 16, 12, 16})
                            .run(100)
                            .wind({44, 24})
                            .x()
                        > 0.8
                    && lab.extent("water").right() < 36;
         }},
    };
}

Uses powders()
{
    return {
        {"sand", turnsInto("sand", 1900, "molten-glass")},
        {"stone",
         [](Lab &lab) {
             return heightOfHeap("stone") > heightOfHeap("sand")
                    && turnsInto("stone", 1700, "lava")(lab);
         }},
        {"rubble", [](Lab &) { return heightOfHeap("rubble") > heightOfHeap("stone"); }},
        {"shards",
         [](Lab &lab) {
             return heightOfHeap("shards") < heightOfHeap("sand")
                    && turnsInto("shards", 1550, "molten-glass")(lab);
         }},
        {"snow",
         [](Lab &lab) {
             return isBlownAway("snow") && lab.put("snow", lump).makes("water", 3000, 80);
         }},
        {"salt",
         [](Lab &lab) { return lab.put("ice", bed).put("salt", onBed).makes("brine", 100, 40); }},
        {"sugar", allOf({under("sugar", "water", "syrup"), turnsInto("sugar", 220, "caramel")})},
        {"wet-gunpowder", allOf({under("gunpowder", "water", "wet-gunpowder"),
                                 [](Lab &lab) {
                                     return lab.put("wet-gunpowder", lump)
                                                .put("fire", onLump)
                                                .run(20)
                                                .count("wet-gunpowder")
                                            > 80;
                                 },
                                 turnsInto("wet-gunpowder", 230, "gunpowder")})},
        {"soil", under("soil", "water", "wet-soil")},
        {"wet-soil", under("wet-soil", "water", "mud")},
        {"clay",
         [](Lab &lab) {
             return lab.put("clay", column).run(400).extent("clay").height() == 40
                    && lab.warm(column, 700).makes("brick", 10, 200);
         }},
        {"ash", [](Lab &) { return isBlownAway("ash") && !isBlownAway("stone"); }},
        {"rust",
         [](Lab &lab) {
             return !carriesSparks(lab, "rust")
                    && lab.put("coal", bed)
                           .put("rust", onBed)
                           .warm(onBed, 1500)
                           .makes("molten-metal", 100, 10);
         }},
        {"cement", under("cement", "water", "slurry")},
        {"sawdust",
         [](Lab &lab) { return isBlownAway("sawdust") && burnsIn("sawdust", 300)(lab); }},
        {"sodium",
         [](Lab &lab) {
             return lab.put("water", bed)
                        .put("sodium", onLump.translated(0, 9))
                        .makes("hydrogen", 60, 3)
                    && lab.reaches(60, [&] { return lab.count("water", {0, 0, 60, 46}) > 2; });
         }},
    };
}

Uses liquids()
{
    return {
        {"water",
         [](Lab &lab) {
             return turnsInto("water", -120, "ice")(lab) && turnsInto("water", 220, "steam")(lab);
         }},
        {"brine",
         [](Lab &lab) {
             return carriesSparks(lab, "brine") && lab.makes("hydrogen", 300)
                    && lab.put("metal", {10, 57, 10, 3}).makes("rust", 3000);
         }},
        {"oil",
         [](Lab &lab) {
             return sinksThrough(lab, "water", "oil")
                    && lab.put("fire", {0, 43, 60, 4}).reaches(1500, [&] {
                           return lab.count("oil") < 120;
                       });
         }},
        {"alcohol",
         [](Lab &lab) {
             return sinksThrough(lab, "oil", "alcohol")
                    && lab.put("alcohol", bed).warm(onBed, 600).makes("blue-flame", 50, 50)
                    && lab.count("smoke") == 0;
         }},
        {"acid",
         [](Lab &lab) {
             return lab.put("wood", bed).put("acid", {0, 50, 60, 2}).run(900).count("acid") == 0
                    && lab.count("wood") == 360;
         }},
        {"honey",
         [](Lab &lab) {
             return lab.put("honey", column).run(20).extent("honey").height() > 20
                    && lab.put("water", onBed).warm({0, 0, 60, 60}, 60).reaches(900, [&] {
                           return lab.count("honey") < 200;
                       });
         }},
        {"syrup", turnsInto("syrup", 400, "sugar")},
        {"caramel",
         [](Lab &lab) { return lab.put("caramel", lump).warm(lump, 500).makes("smoke", 200, 50); }},
        {"mud",
         [](Lab &lab) {
             return under("soil", "mud", "wet-soil")(lab) && turnsInto("mud", 250, "wet-soil")(lab);
         }},
        {"slurry",
         [](Lab &lab) {
             return lab.cup("wall", {20, 40, 20, 10})
                        .put("slurry", {25, 30, 10, 10})
                        .run(1200)
                        .count("concrete", {20, 44, 20, 6})
                    == 100;
         }},
        {"mercury",
         [](Lab &lab) {
             return sinksThrough(lab, "mercury", "honey") && carriesSparks(lab, "mercury");
         }},
        {"liquid-nitrogen",
         [](Lab &lab) {
             return under("water", "liquid-nitrogen", "ice")(lab)
                    && lab.run(3000).count("liquid-nitrogen") == 0;
         }},
        {"molten-wax", cools("molten-wax", "wax")},
        {"lava", cools("lava", "stone")},
        {"lasting-lava", lastsUntilQuenched},
        {"lava-crust",
         [](Lab &lab) {
             lab.put("lasting-lava", bed).put("water", onBed).run(1500);
             return lab.count("lava-crust") >= 60 && lab.count("lava-crust", {0, 56, 60, 4}) == 0
                    && lab.bodies().empty() && lab.temperature({30, 52}) < 40;
         }},
        {"molten-metal", cools("molten-metal", "metal")},
        {"molten-glass", cools("molten-glass", "glass")},
    };
}

Uses gasesAndFlames()
{
    return {
        {"smoke",
         [](Lab &lab) {
             return lab.put("smoke", lump).run(130).extent("smoke").center().y() < 40
                    && lab.run(900).count("smoke") == 0;
         }},
        {"steam",
         [](Lab &lab) {
             return lab.put("metal", {0, 0, 60, 6}).put("steam", lump).makes("water", 900, 100);
         }},
        {"alcohol-vapour", allOf({turnsInto("alcohol", 200, "alcohol-vapour"),
                                  gives("alcohol-vapour", "alcohol", 1500, 50)})},
        {"methane",
         [](Lab &lab) {
             return lab.put("methane", bed).run(900).count("methane", {0, 0, 60, 30}) > 280
                    && lab.put("fire", {30, 4, 3, 3}).makes("fire", 40, 200);
         }},
        {"hydrogen",
         [](Lab &lab) {
             return lab.put("hydrogen", bed).put("fire", {30, 54, 3, 3}).makes("steam", 60, 100);
         }},
        {"oxygen",
         [](Lab &lab) {
             return lab.put("oxygen", {0, 0, 60, 60})
                 .put("metal", {30, 30, 1, 1})
                 .put("fire", lump)
                 .makes("molten-metal", 200);
         }},
        {"carbon-dioxide",
         [](Lab &lab) {
             return lab.put("wood", bed)
                            .put("fire", onBed)
                            .run(60)
                            .put("carbon-dioxide", {0, 20, 60, 32})
                            .run(600)
                            .count("wood")
                        > 400
                    && lab.count("fire") == 0;
         }},
        {"fire",
         [](Lab &lab) {
             return lab.put("sawdust", lump).put("fire", onLump).run(600).count("sawdust") < 10
                    && lab.count("fire") == 0;
         }},
        {"blue-flame",
         [](Lab &lab) {
             return lab.put("blue-flame", lump).temperature({30, 55}) == 2400
                    && lab.run(60).count("smoke") == 0;
         }},
        {"ember",
         [](Lab &lab) {
             return lab.put("oil", bed).put("ember", {28, 10, 3, 3}).makes("fire", 100, 20);
         }},
    };
}

Uses explosives()
{
    return {
        {"gunpowder",
         [](Lab &lab) {
             return lab.put("sand", {0, 40, 60, 20})
                 .put("gunpowder", lump)
                 .warm(lump, 300)
                 .reaches(60, [&] { return lab.count("sand", {0, 0, 60, 25}) > 10; });
         }},
        {"dynamite", [](Lab &) { return leftByBlast("rock", "dynamite") < 30; }},
        {"fuse",
         [](Lab &lab) {
             return lab.put("water", bed)
                            .put("fuse", wire)
                            .warm({2, 59, 1, 1}, 2000)
                            .run(60)
                            .count("fuse")
                        > 15
                    && lab.run(400).count("fuse") == 0;
         }},
        {"coal-dust",
         [](Lab &lab) {
             return lab.put("coal-dust", {20, 5, 20, 10})
                 .put("fire", {0, 18, 60, 6})
                 .makes("fire", 60, 500);
         }},
        {"thermite",
         [](Lab &lab) {
             return lab.put("metal", {0, 40, 60, 2})
                 .cup("wall", {24, 25, 12, 13})
                 .put("thermite", {24, 28, 12, 12})
                 .warm({24, 28, 12, 2}, 1000)
                 .reaches(900, [&] { return lab.count("molten-metal", {0, 45, 60, 15}) > 10; });
         }},
    };
}

Uses plants()
{
    return {
        {"seed",
         [](Lab &lab) {
             return !lab.put("soil", bed).put("seed", {30, 51, 1, 1}).makes("shoot", 300)
                    && lab.put("water", onBed.translated(0, -6)).makes("shoot", 300);
         }},
        {"shoot",
         [](Lab &lab) {
             return grownTree(lab).extent("stem").height() > 20 && lab.extent("stem").width() > 8
                    && lab.count("shoot") == 0;
         }},
        {"bud",
         [](Lab &lab) {
             return lab.put("bud", {30, 30, 1, 1}).run(200).count("leaves") > 5 && lab.isAtRest();
         }},
        {"stem", burnsIn("stem", 700)},
        {"leaves",
         [](Lab &lab) {
             const std::int64_t leaves = grownTree(lab).count("leaves");
             return leaves > 30
                    && lab.warm({0, 0, 60, 50}, 300).run(600).count("leaves") < leaves / 4;
         }},
    };
}

Uses circuits()
{
    return {
        {"copper",
         [](Lab &lab) {
             return carriesSparks(lab, "copper")
                    && lab.put("brine", {0, 50, 60, 6}).run(2000).count("copper") == 120;
         }},
        {"battery",
         [](Lab &lab) { return carriesSparks(lab, "copper") && lab.run(500).isLit({42, 59}); }},
        {"spark",
         [](Lab &lab) {
             return lab.put("lamp", wire).put("spark", {1, 59, 1, 1}).run(5).isLit({4, 59})
                    && lab.run(80).isAtRest();
         }},
        {"switch",
         [](Lab &lab) {
             return !carriesSparks(lab, "switch")
                    && lab.put("spark", {9, 56, 1, 1}).run(60).isLit({42, 59});
         }},
        {"closed-switch", [](Lab &lab) { return carriesSparks(lab, "closed-switch"); }},
        {"one-way",
         [](Lab &lab) {
             return carriesSparks(lab, "one-way")
                    && !lab.put("lamp", {0, 56, 2, 4})
                            .put("battery", {42, 56, 2, 4})
                            .run(100)
                            .isLit({1, 59});
         }},
        {"inverter",
         [](Lab &lab) {
             return !powered(lab, "inverter").put("lamp", {42, 59, 1, 1}).run(150).isLit({42, 59})
                    && lab.put("empty", {0, 59, 2, 1}).run(100).isLit({42, 59});
         }},
        {"sensor",
         [](Lab &lab) {
             return !lab.put("sensor", lump).put("lamp", onLump).run(20).isLit({30, 48})
                    && lab.warm(lump, 50).run(20).isLit({30, 48});
         }},
        {"lamp",
         [](Lab &lab) {
             return powered(lab, "lamp").run(50).isLit({25, 57})
                    && !lab.put("empty", {0, 59, 2, 1}).run(60).isLit({25, 57});
         }},
    };
}

Uses machines()
{
    return {
        {"heater",
         [](Lab &lab) {
             return powered(lab, "heater").put("water", {0, 48, 60, 8}).makes("steam", 300, 20);
         }},
        {"cooler",
         [](Lab &lab) {
             return powered(lab, "cooler").put("water", {0, 48, 60, 8}).makes("ice", 1500, 20);
         }},
        {"igniter",
         [](Lab &lab) {
             return powered(lab, "igniter").put("gunpowder", {0, 50, 60, 6}).reaches(100, [&] {
                 return lab.count("gunpowder") < 100;
             });
         }},
        {"fan", blows("fan", {1, 0})},
        {"fan-left", blows("fan-left", {-1, 0})},
        {"fan-up", blows("fan-up", {0, -1})},
        {"cloner",
         [](Lab &lab) {
             return lab.put("cloner", {25, 20, 10, 4}).run(5).isAtRest()
                    && lab.put("sand", {30, 19, 1, 1})
                           .run(40)
                           .put("oil", {25, 10, 10, 1})
                           .makes("sand", 200, 300)
                    && lab.count("oil") == 10;
         }},
        {"drain",
         [](Lab &lab) {
             return lab.put("drain", {0, 59, 4, 1})
                            .put("wood", {4, 59, 56, 1})
                            .put("water", onBed)
                            .run(900)
                            .count("water")
                        < 60
                    && lab.count("wood") == 56;
         }},
    };
}

} // namespace

Uses common()
{
    return joined({solids(), powders(), liquids(), gasesAndFlames(), explosives(), plants(),
                   circuits(), machines()});
}

} // namespace silt::test::uses
