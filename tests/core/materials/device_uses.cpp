#include "tests/core/materials/uses.h"

namespace silt::test::uses {
namespace {

/// Whether sparks pass from one material into another.
bool passes(const char *from, const char *into, const char *onward = "copper")
{
    Lab lab;
    lab.put("battery", {0, 59, 2, 1})
        .put(from, {2, 59, 10, 1})
        .put(into, {12, 59, 10, 1})
        .put(onward, {22, 59, 2, 1})
        .put("lamp", {24, 59, 2, 1});
    return lab.reaches(60, [&] { return lab.isLit({25, 59}); });
}

/// Returns the time that a spark takes through 30 cells, between P-type and N-type silicon.
int ticksThrough(const char *id)
{
    Lab lab;
    lab.put("battery", {0, 59, 1, 1})
        .put("p-silicon", {1, 59, 1, 1})
        .put(id, {2, 59, 30, 1})
        .put("n-silicon", {32, 59, 1, 1})
        .put("lamp", {33, 59, 1, 1});
    int ticks = 0;
    while (ticks < 200 && !lab.run(1).isLit({33, 59}))
        ++ticks;
    return ticks;
}

bool crossesGap(const char *id, const char *filling)
{
    Lab lab;
    lab.put("battery", {0, 59, 1, 1})
        .put(id, {1, 59, 5, 1})
        .put(filling, {6, 59, 1, 1})
        .put("lamp", {7, 59, 1, 1});
    return lab.reaches(30, [&] { return lab.isLit({7, 59}); });
}

/// Sparks a projector once from the left, through a wire of some material.
Lab &fired(Lab &lab, const char *id, const char *through)
{
    return lab.put(id, {10, 30, 1, 1})
        .put(through, {6, 30, 4, 1})
        .put("spark", {5, 30, 1, 1})
        .run(8);
}

/// Sends one spark into a part from above, through a wire of some material.
Lab &pulse(Lab &lab, const char *through)
{
    return lab.put(through, {20, 52, 1, 5})
        .put("spark", {20, 51, 1, 1})
        .run(30)
        .put("empty", {20, 52, 1, 5});
}

/// Puts a part at the bottom of a pool, with a pipe that leads up into a cup.
Lab &piped(Lab &lab, const char *id)
{
    return lab.put("water", bed)
        .put("pipe", {2, 10, 1, 46})
        .put("pipe", {2, 10, 28, 1})
        .put(id, {0, 56, 4, 4})
        .put("outlet", {30, 10, 2, 2})
        .cup("wall", {16, 16, 30, 20});
}

std::int64_t pumped(Lab &lab)
{
    return lab.run(150).count("water", {16, 10, 30, 26});
}

Lab &withPower(Lab &lab, QPoint place)
{
    return lab.put("battery", {place, QSize(1, 1)});
}

bool liftsFilings(Lab &lab)
{
    return lab.put("iron-filings", {25, 58, 10, 2})
                   .put("sand", {40, 58, 6, 2})
                   .run(200)
                   .count("iron-filings", {0, 20, 60, 22})
               > 15
           && lab.count("sand", bed) == 12;
}

bool teleports(Lab &lab)
{
    return lab.put("portal-in", {0, 58, 20, 2})
               .put("wall", {28, 0, 2, 60})
               .put("portal-out", {44, 10, 4, 2})
               .put("sand", {5, 40, 10, 5})
               .run(300)
               .count("sand", {30, 0, 30, 60})
           == 50;
}

Uses semiconductors()
{
    return {
        {"p-silicon",
         [](Lab &) {
             return passes("p-silicon", "n-silicon") && !passes("n-silicon", "p-silicon");
         }},
        {"n-silicon",
         [](Lab &lab) {
             return carriesSparks(lab, "closed-relay")
                    && !pulse(lab, "n-silicon").run(60).isLit({42, 59});
         }},
        {"relay",
         [](Lab &lab) {
             return !carriesSparks(lab, "relay") && pulse(lab, "p-silicon").run(60).isLit({42, 59});
         }},
        {"closed-relay",
         [](Lab &lab) {
             return carriesSparks(lab, "closed-relay")
                    && pulse(lab, "copper").run(60).isLit({42, 59});
         }},
        {"insulated-wire",
         [](Lab &) {
             return passes("p-silicon", "insulated-wire", "n-silicon")
                    && !passes("copper", "insulated-wire", "n-silicon")
                    && !passes("p-silicon", "insulated-wire", "copper");
         }},
        {"silicon",
         [](Lab &lab) {
             return !carriesSparks(lab, "silicon")
                    && lab.put("boron", {2, 54, 40, 3})
                           .warm({2, 54, 40, 6}, 1200)
                           .makes("p-silicon", 100, 20);
         }},
        {"instant-wire",
         [](Lab &) { return ticksThrough("instant-wire") + 25 < ticksThrough("copper"); }},
        {"delay-line",
         [](Lab &) {
             return std::abs(ticksThrough("delay-line") - ticksThrough("copper") - 30) <= 1;
         }},
        {"electrode",
         [](Lab &) {
             return crossesGap("electrode", "empty") && !crossesGap("electrode", "insulation")
                    && !crossesGap("copper", "empty");
         }},
    };
}

Uses projectorsAndSensors()
{
    return {
        {"beam",
         [](Lab &lab) {
             return lab.put("beam", lump).run(25).count("beam") == 100
                    && lab.run(10).count("beam") == 0;
         }},
        {"beam-gun",
         [](Lab &lab) {
             return fired(lab.put("lamp", {50, 30, 2, 1}), "beam-gun", "copper").count("beam") == 39
                    && lab.isLit({51, 30});
         }},
        {"printer",
         [](Lab &lab) {
             return fired(lab, "printer", "copper").extent("brick") == QRect(11, 30, 16, 1)
                    && fired(lab, "printer", "p-silicon").count("brick") == 0;
         }},
        {"copier",
         [](Lab &lab) {
             return fired(lab.put("wall", {11, 30, 2, 1}), "copier", "copper")
                            .count("wall", {13, 30, 2, 1})
                        == 2
                    && lab.count("wall") == 4;
         }},
        {"thermistor",
         [](Lab &lab) {
             return !carriesSparks(lab, "thermistor")
                    && lab.warm({2, 57, 40, 3}, 200).run(60).isLit({42, 59});
         }},
        {"hot-thermistor",
         [](Lab &lab) {
             return carriesSparks(lab, "hot-thermistor")
                    && !lab.warm({2, 57, 40, 3}, -100).run(60).isLit({42, 59});
         }},
        {"touch-sensor",
         [](Lab &lab) {
             return !lab.put("touch-sensor", lump)
                         .put("lamp", {35, 58, 2, 2})
                         .run(30)
                         .isLit({35, 59})
                    && lab.put("sand", {28, 40, 2, 1}).run(80).isLit({35, 59});
         }},
        {"pressure-sensor",
         [](Lab &lab) {
             lab.put("wall", {10, 30, 30, 30})
                 .put("empty", {12, 32, 26, 26})
                 .put("pressure-sensor", {36, 32, 2, 26})
                 .put("lamp", {38, 40, 2, 2});
             return !lab.run(40).isLit({38, 40})
                    && lab.put("helium", {12, 40, 24, 8}).run(40).isLit({38, 40});
         }},
        {"antenna",
         [](Lab &lab) {
             lab.put("battery", {0, 58, 2, 2})
                 .put("antenna", {2, 58, 2, 2})
                 .put("antenna", {40, 58, 2, 2})
                 .put("lamp", {42, 58, 2, 2});
             const bool isHeard = lab.run(20).isLit({42, 59});
             lab.world.tint({block({40, 58, 2, 2}, "empty").spans, Dye{.colour = {255, 0, 0}}});
             return isHeard && !lab.run(40).isLit({42, 59});
         }},
    };
}

Uses movers()
{
    return {
        {"magnet", [](Lab &lab) { return liftsFilings(lab.put("magnet", {24, 28, 12, 6})); }},
        {"electromagnet",
         [](Lab &lab) {
             return !liftsFilings(lab.put("electromagnet", {24, 28, 12, 6}))
                    && liftsFilings(withPower(lab.put("empty", bed), {30, 27}));
         }},
        {"portal-in", teleports},
        {"portal-out",
         [](Lab &lab) {
             return lab.put("portal-in", bed).put("sand", onLump).run(100).count("sand", onBed)
                        == 30
                    && lab.put("portal-out", {0, 0, 60, 1}).reaches(20, [&] {
                           return lab.count("sand", {0, 0, 60, 20}) > 10;
                       });
         }},
        {"pipe",
         [](Lab &lab) {
             return pumped(piped(lab, "intake").put("wall", {2, 30, 1, 3})) == 0
                    && pumped(lab.put("pipe", {2, 30, 1, 3})) > 20;
         }},
        {"intake",
         [](Lab &lab) { return pumped(piped(lab, "intake")) > 20 && lab.count("water") == 460; }},
        {"pump",
         [](Lab &lab) {
             return pumped(piped(lab, "pump")) == 0 && pumped(withPower(lab, {0, 59})) > 100;
         }},
        {"outlet",
         [](Lab &lab) {
             return pumped(piped(lab, "intake").put("pipe", {30, 10, 2, 2})) == 0
                    && pumped(lab.put("outlet", {30, 10, 2, 2})) > 20;
         }},
    };
}

Uses poweredMachines()
{
    return {
        {"piston",
         [](Lab &lab) {
             return withPower(lab.put("piston", {2, 56, 2, 4}).put("sand", {4, 58, 4, 2}), {1, 59})
                            .run(100)
                            .extent("sand")
                            .left()
                        >= 28
                    && lab.count("sand") == 8;
         }},
        {"piston-up",
         [](Lab &lab) {
             lab.put("piston-up", {20, 58, 20, 2})
                 .put("wood", {24, 50, 12, 6})
                 .put("wall", {30, 56, 1, 2})
                 .put("empty", {30, 56, 1, 2})
                 .run(30);
             return withPower(lab, {19, 59}).run(300).extent("wood").bottom() < 36;
         }},
        {"piston-arm",
         [](Lab &lab) {
             return withPower(lab.put("piston", {2, 56, 2, 4}), {1, 59})
                            .run(100)
                            .count("piston-arm")
                        == 96
                    && lab.put("empty", {1, 59, 1, 1}).run(100).count("piston-arm") == 0;
         }},
        {"converter",
         [](Lab &lab) {
             return lab.put("converter", bed)
                            .put("oil", {30, 51, 1, 1})
                            .run(80)
                            .put("sand", onLump)
                            .run(200)
                            .count("sand")
                        == 0
                    && lab.count("oil") == 31;
         }},
        {"powered-cloner",
         [](Lab &lab) {
             return lab.put("powered-cloner", {25, 20, 10, 4})
                            .put("sand", {30, 19, 1, 1})
                            .run(60)
                            .count("sand")
                        == 1
                    && withPower(lab, {24, 21}).makes("sand", 200, 100);
         }},
        {"powered-drain",
         [](Lab &lab) {
             return lab.put("powered-drain", bed).put("water", onBed).run(100).count("water") == 360
                    && withPower(lab, {0, 59}).run(300).count("water") == 0;
         }},
        {"powered-fan",
         [](Lab &lab) {
             return lab.put("powered-fan", {24, 24, 12, 12}).run(80).wind({42, 30}).x() == 0
                    && withPower(lab, {24, 23}).run(120).wind({42, 30}).x() > 0.8;
         }},
    };
}

} // namespace

Uses devices()
{
    return joined({semiconductors(), projectorsAndSensors(), movers(), poweredMachines()});
}

} // namespace silt::test::uses
