#include "tests/core/materials/uses.h"

namespace silt::test::uses {
namespace {

Lab &beam(Lab &lab)
{
    return lab.put("spotlight", {0, 30, 1, 1});
}

Lab &slanted(Lab &lab, const char *id)
{
    for (int step = -10; step <= 10; ++step)
        lab.put(id, {30 + step, 30 - step, 2, 1});
    return lab;
}

/// Returns the places of the rays in flight over some ticks.
std::vector<Flyer> raysOver(Lab &lab, int ticks)
{
    std::vector<Flyer> rays;
    for (; ticks > 0; --ticks)
        std::ranges::copy(lab.run(1).world.live().flyers, std::back_inserter(rays));
    return rays;
}

std::int64_t raysIn(Lab &lab, const QRect &area)
{
    return std::ranges::count_if(raysOver(lab, 100), [&](const Flyer &ray) {
        return area.contains(ray.place().x, ray.place().y);
    });
}

/// Returns how many rays are seen behind a wall, of those that are let loose before it.
std::int64_t behind(const char *wall, int thickness, const char *ray)
{
    Lab lab;
    return raysIn(lab.put(wall, {20, 0, thickness, 60}).put(ray, {8, 20, 10, 20}),
                  {20 + thickness, 0, 60, 60});
}

bool spreadsColours(Lab &lab)
{
    for (int row = 0; row < 30; ++row)
        lab.put("prism", {24 - row / 2, 15 + row, row / 2 * 2 + 1, 1});
    std::array<double, marks::shadeCount> slopes{};
    for (const Flyer &ray : raysOver(beam(lab), 300)) {
        if (ray.place().x > 42)
            slopes[ray.cell.marks & marks::shade] = 1.0 * ray.velocity.y / ray.velocity.x;
    }
    return slopes[0] > 0.3 && slopes[7] > slopes[0] + 0.05 && slopes[15] > slopes[7] + 0.05;
}

Uses opticalParts()
{
    return {
        {"light",
         [](Lab &lab) {
             return beam(lab).put("coal", {40, 30, 1, 1}).run(100).temperature({40, 30}) > 60;
         }},
        {"laser-light",
         [](Lab &lab) {
             return lab.put("laser", {1, 30, 1, 3})
                 .put("battery", {0, 30, 1, 1})
                 .put("wood", {40, 20, 4, 40})
                 .makes("fire", 200, 5);
         }},
        {"laser",
         [](Lab &lab) {
             return !lab.put("laser", {1, 30, 1, 1}).makes("laser-light", 30)
                    && raysIn(lab.put("battery", {0, 30, 1, 1}), {50, 30, 10, 1}) > 50;
         }},
        {"spotlight",
         [](Lab &lab) {
             return raysIn(beam(lab), {0, 0, 60, 60}) > 500 && raysIn(lab, {0, 0, 60, 30}) == 0;
         }},
        {"mirror",
         [](Lab &lab) {
             return raysIn(slanted(beam(lab), "mirror"), {27, 0, 6, 12}) > 100
                    && raysIn(lab, {34, 0, 26, 60}) == 0;
         }},
        {"half-mirror",
         [](Lab &lab) {
             return raysIn(slanted(beam(lab), "half-mirror"), {27, 0, 6, 12}) > 50
                    && raysIn(lab, {48, 28, 12, 5}) > 50;
         }},
        {"prism", spreadsColours},
        {"filter",
         [](Lab &lab) {
             const std::vector<Flyer> rays =
                 raysOver(beam(lab).put("filter", {20, 20, 8, 20}), 300);
             const auto passed = [&](int shade) {
                 return std::ranges::count_if(rays, [=](const Flyer &ray) {
                     return ray.place().x > 30 && (ray.cell.marks & marks::shade) == shade;
                 });
             };
             return passed(7) > 20 && passed(0) + passed(15) == 0;
         }},
        {"solar-cell",
         [](Lab &lab) {
             return !lab.put("solar-cell", {40, 25, 2, 10})
                         .put("lamp", {42, 30, 2, 2})
                         .run(20)
                         .isLit({43, 30})
                    && beam(lab).run(40).isLit({43, 30});
         }},
        {"phosphor",
         allOf({under("phosphor", "electron", "light"), under("phosphor", "gamma-ray", "light")})},
    };
}

Uses nuclearMatter()
{
    return {
        {"neutron",
         [](Lab &) {
             return behind("concrete", 20, "neutron") > 200 && behind("wall", 1, "neutron") == 0;
         }},
        {"proton",
         [](Lab &lab) {
             return behind("brick", 15, "proton") > 10
                    && lab.put("lead", bed).put("proton", onBed).run(40).temperature({30, 53}) > 40;
         }},
        {"alpha-ray",
         [](Lab &) {
             return behind("paper", 1, "alpha-ray") == 0 && behind("empty", 1, "alpha-ray") > 100;
         }},
        {"electron",
         [](Lab &lab) {
             return lab.put("metal", bed)
                 .put("lamp", {0, 58, 2, 2})
                 .put("electron", onLump)
                 .reaches(60, [&] { return lab.isLit({0, 59}); });
         }},
        {"gamma-ray",
         [](Lab &) {
             return behind("brick", 15, "gamma-ray") > 10 && behind("lead", 15, "gamma-ray") == 0;
         }},
        {"uranium",
         [](Lab &lab) {
             return !lab.put("uranium", {5, 15, 50, 45}).makes("neutron", 50)
                    && lab.put("neutron", {28, 35, 4, 4}).makes("corium", 900, 20);
         }},
        {"plutonium",
         [](Lab &lab) {
             return lab.put("plutonium", {0, 40, 60, 20}).run(50).count("plutonium") == 1200
                    && lab.put("neutron", {30, 50, 2, 2}).run(200).count("plutonium") < 600;
         }},
        {"polonium",
         [](Lab &lab) {
             const std::int64_t left = lab.put("polonium", bed).run(600).count("polonium");
             return left > 210 && left < 270 && lab.temperature({30, 58}) > 60;
         }},
        {"neutron-source", gives("neutron-source", "neutron", 50)},
        {"boron", [](Lab &) { return behind("boron", 6, "neutron") == 0; }},
        {"heavy-water", under("heavy-water", "plasma", "helium")},
        {"heavy-steam", allOf({turnsInto("heavy-water", 300, "heavy-steam"),
                               gives("heavy-steam", "heavy-water", 3000)})},
        {"nuclear-waste",
         [](Lab &lab) {
             return lab.put("nuclear-waste", bed).run(1200).count("nuclear-waste") > 300
                    && lab.makes("gamma-ray", 200) && lab.temperature({30, 58}) > 25;
         }},
        {"corium",
         allOf({cools("corium", "nuclear-waste"),
                [](Lab &lab) {
                    return lab.put("concrete", bed).put("corium", onBed).run(400).count("concrete")
                           < 420;
                }})},
    };
}

Uses exoticMatter()
{
    return {
        {"plasma",
         [](Lab &lab) {
             return lab.put("metal", {30, 45, 1, 1}).put("plasma", lump).temperature({30, 55})
                        == 3500
                    && lab.makes("molten-metal", 100);
         }},
        {"cold-flame",
         [](Lab &lab) {
             return lab.put("water", {0, 58, 60, 2})
                 .put("cold-flame", {0, 40, 60, 18})
                 .makes("ice", 200, 10);
         }},
        {"attractor",
         [](Lab &lab) {
             return lab.put("attractor", {24, 24, 12, 8})
                        .put("sand", {25, 58, 10, 2})
                        .run(300)
                        .count("sand", {15, 15, 30, 25})
                    > 15;
         }},
        {"repeller",
         [](Lab &lab) {
             return lab.put("repeller", {26, 50, 8, 8})
                        .put("sand", {36, 58, 4, 2})
                        .run(300)
                        .extent("sand")
                        .left()
                    > 50;
         }},
        {"black-hole",
         [](Lab &lab) {
             return lab.put("black-hole", {26, 24, 8, 8}).put("sand", bed).run(600).count("sand")
                    < 20;
         }},
        {"antimatter",
         [](Lab &lab) {
             return lab.put("sand", bed).put("antimatter", onBed).makes("gamma-ray", 20, 20)
                    && lab.run(200).count("sand") < 400;
         }},
        {"virus",
         [](Lab &lab) {
             return lab.put("water", bed).put("virus", {28, 50, 4, 2}).run(2500).count("water") < 50
                    && lab.count("virus") == 0;
         }},
        {"ice-nine",
         [](Lab &lab) {
             return lab.put("water", bed).put("ice-nine", {30, 59, 1, 1}).run(600).count("ice-nine")
                        > 400
                    && lab.warm(bed, 150).makes("water", 60, 300);
         }},
    };
}

} // namespace

Uses raysAndExotics()
{
    return joined({opticalParts(), nuclearMatter(), exoticMatter()});
}

} // namespace silt::test::uses
