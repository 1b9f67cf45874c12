#pragma once

#include "tests/support/lab.h"

#include <map>

// Each built-in material has one experiment, on what its description promises.

namespace silt::test::uses {

/// Gets an empty lab of 60 by 60 cells, and tells whether the material did its job.
using Use = std::function<bool(Lab &)>;
using Uses = std::map<std::string, Use>;

constexpr QRect bed(0, 52, 60, 8);
constexpr QRect onBed(0, 46, 60, 6);
constexpr QRect lump(25, 50, 10, 10);
constexpr QRect onLump(25, 47, 10, 3);
constexpr QRect column(27, 20, 6, 40);
constexpr QRect wire(2, 59, 40, 1);

inline Use turnsInto(const char *id, double degrees, const char *result)
{
    return [=](Lab &lab) { return lab.put(id, lump).warm(lump, degrees).makes(result, 30, 50); };
}

inline Use cools(const char *id, const char *result)
{
    return [=](Lab &lab) { return lab.put(id, {0, 58, 60, 2}).makes(result, 5000, 100); };
}

inline Use under(const char *id, const char *other, const char *result)
{
    return [=](Lab &lab) { return lab.put(id, bed).put(other, onBed).makes(result, 1500, 20); };
}

/// Whether it burns away within the time, and not within a tenth of that.
inline Use burnsIn(const char *id, int ticks)
{
    return [=](Lab &lab) {
        lab.put(id, lump).put("fire", {24, 47, 12, 4});
        const auto isGone = [&] { return lab.count(id) < 20; };
        return !lab.reaches(ticks / 10, isGone) && lab.reaches(ticks, isGone);
    };
}

/// How much of a slab is left beside a charge.
inline std::int64_t leftByBlast(const char *slab, const char *charge)
{
    Lab lab;
    lab.put(slab, {42, 40, 2, 20}).put(charge, {20, 48, 10, 12}).put("fire", {20, 50, 10, 2});
    return lab.run(100).count(slab);
}

inline bool carriesSparks(Lab &lab, const char *id)
{
    lab.put("battery", {0, 56, 2, 4})
        .put(id, wire.adjusted(0, -2, 0, 0))
        .put("lamp", {42, 56, 2, 4});
    return lab.reaches(100, [&] { return lab.isLit({42, 59}); });
}

inline Lab &powered(Lab &lab, const char *id)
{
    return lab.put("battery", {0, 59, 2, 1}).put("copper", wire).put(id, {20, 56, 10, 4});
}

inline int heightOfHeap(const char *id)
{
    return Lab({240, 120}).put(id, {114, 20, 12, 100}).run(1200).extent(id).height();
}

inline bool sinksThrough(Lab &lab, const char *heavy, const char *light)
{
    lab.put(light, bed).put(heavy, onBed).run(300);
    return lab.extent(heavy).top() > lab.extent(light).bottom() - 2 && lab.count(heavy) > 0;
}

inline bool isBlownAway(const char *id)
{
    Lab lab({200, 60}, {.ambient = -10, .wind = 1.5});
    return lab.put(id, {20, 56, 20, 4}).run(700).count(id, {0, 0, 60, 60}) < 40;
}

/// Whether it passes every one of some experiments, each in a lab of its own.
inline Use allOf(std::vector<Use> uses)
{
    return [uses = std::move(uses)](Lab &) {
        return std::ranges::all_of(uses, [](const Use &use) {
            Lab lab;
            return use(lab);
        });
    };
}

inline Use conducts(const char *id)
{
    return [=](Lab &lab) { return carriesSparks(lab, id); };
}

inline Use sinks(const char *heavy, const char *light)
{
    return [=](Lab &lab) { return sinksThrough(lab, heavy, light); };
}

/// Whether a bed of it is whole after a long time under another material.
inline Use withstands(const char *id, const char *other)
{
    return [=](Lab &lab) { return lab.put(id, bed).put(other, onBed).run(400).count(id) == 480; };
}

/// Whether a lump of it is untouched by flames.
inline Use ignoresFire(const char *id)
{
    return
        [=](Lab &lab) { return lab.put(id, lump).put("fire", onLump).run(200).count(id) == 100; };
}

/// Whether something else comes of it within a time, without any help.
inline Use gives(const char *id, const char *result, int ticks, int cells = 10)
{
    return [=](Lab &lab) { return lab.put(id, lump).makes(result, ticks, cells); };
}

inline Use shattersInto(const char *id, const char *result)
{
    return [=](Lab &lab) {
        return lab.put(id, {32, 40, 2, 20})
            .put("gunpowder", {20, 48, 10, 12})
            .put("fire", {20, 50, 10, 2})
            .makes(result, 100, 3);
    };
}

/// Whether a block of it that is let go in a pool comes to the top.
inline Use floats(const char *id)
{
    return [=](Lab &lab) {
        lab.put("water", {0, 30, 60, 30}).put(id, {24, 46, 12, 6}).put("wall", {30, 52, 1, 8});
        return lab.put("water", {30, 52, 1, 8}).run(400).extent(id).top() < 31;
    };
}

inline Uses joined(std::vector<Uses> groups)
{
    Uses all;
    for (Uses &group : groups)
        all.merge(group);
    return all;
}

Uses common();
Uses metalsAndMinerals();
Uses fuelsAndChemicals();
Uses foodsAndPlants();
Uses devices();
Uses raysAndExotics();

} // namespace silt::test::uses
