#include "editor/cells/generators/generator_forms.h"

#include "core/io/tr.h"
#include "editor/cells/generators/cave_level.h"

namespace silt::cells {
namespace {

Form::Range cellsFrom(int lowest, int highest, int step = 1)
{
    return {1.0 * lowest, 1.0 * highest, 1.0 * step, Tr::tr("cells")};
}

Form::Range percentFrom(int lowest)
{
    return {1.0 * lowest, 100, 5, "%"};
}

QString lackOfSolid()
{
    return Tr::tr("There is no such solid here to work on. Paint some, or make hills first.");
}

QString lackOfOutline()
{
    return Tr::tr("This changes no outline of a solid on the current layer.");
}

bool hasRoomForPlayerAndExit(const ObjectLayer &layer)
{
    return layer.isVisible && !layer.isLocked
           && layer.objects.size() + 2 <= SceneObject::maxPerScene
           && std::ranges::count(layer.objects, SceneObject::Type::Player, &SceneObject::type) == 0;
}

} // namespace

void askForCaves(GeneratorDialog &dialog, const Site &site)
{
    Caves caves;
    std::optional<MaterialId> material;
    // What has been painted is never covered unless the user asks for that.
    bool fills = site.seen().isEmpty();
    dialog.form().addFlag({"fills", Tr::tr("Fill the area first"),
                           Tr::tr("Otherwise the caves are cut into the solid that is there.")},
                          [&] { return &fills; });
    dialog.addMaterial({"material", Tr::tr("Fill with")}, material, "rock", {}, &fills);
    dialog.addWhole({"size", Tr::tr("Chamber size")}, caves.size, cellsFrom(16, 240, 8));
    dialog.addWhole({"amount", Tr::tr("Amount")}, caves.amount, percentFrom(0));
    dialog.addFlag(
        {"walkable", Tr::tr("A player can walk through"),
         Tr::tr("A player of 6×16 cells, with the usual jump, can get everywhere and back.")},
        caves.isWalkable);
    dialog.addChoice({"openings", Tr::tr("Openings")}, caves.openings,
                     {Tr::tr("No openings"), Tr::tr("Left and right"), Tr::tr("To the surface")},
                     &caves.isWalkable);
    const bool lacksPlayer = hasRoomForPlayerAndExit(dialog.objects());
    bool addsPlayer = lacksPlayer && site.area().area() == site.worldSize().area();
    dialog.form().addFlag({"addsPlayer", Tr::tr("Add a player and an exit"),
                           Tr::tr("They stand at the two ends of a long walk.")},
                          [&] { return lacksPlayer && caves.isWalkable ? &addsPlayer : nullptr; });
    dialog.addSeed(caves.seed);
    const auto settings = [&] {
        caves.material = fills ? material : std::nullopt;
        return CaveLevel{caves, addsPlayer};
    };
    dialog.generate(settings, Tr::tr("No such cave fits into the fixed solid here. Select a larger "
                                     "area, fill it first, or choose other openings."));
}

void askForHills(GeneratorDialog &dialog, const Site & /*site*/)
{
    Hills hills;
    std::optional<MaterialId> material;
    dialog.addMaterial({"material", Tr::tr("Material")}, material, "rock");
    dialog.addMaterial({"cover", Tr::tr("Covered with"), Tr::tr("Steep slopes stay bare.")},
                       hills.cover, "soil", Tr::tr("Nothing"));
    dialog.addWhole({"coverDepth", Tr::tr("Depth of cover")}, hills.coverDepth, cellsFrom(1, 200));
    dialog.addWhole({"level", Tr::tr("Ground level")}, hills.level, percentFrom(0));
    dialog.addWhole({"relief", Tr::tr("Height of hills")}, hills.relief, percentFrom(0));
    dialog.addWhole({"width", Tr::tr("Width of hills")}, hills.width, cellsFrom(10, 4000, 20));
    dialog.addWhole({"roughness", Tr::tr("Roughness")}, hills.roughness, percentFrom(0));
    dialog.addSeed(hills.seed);
    const auto settings = [&] {
        hills.material = material.value();
        return hills;
    };
    dialog.generate(settings, Tr::tr("These hills change nothing. Try another seed."));
}

void askForStrata(GeneratorDialog &dialog, const Site & /*site*/)
{
    Strata strata;
    dialog.addMaterial({"host", Tr::tr("Inside")}, strata.host, "rock", Tr::tr("Any solid"));
    dialog.addWhole({"thickness", Tr::tr("Thickness")}, strata.thickness, cellsFrom(2, 200, 2));
    dialog.addWhole({"contrast", Tr::tr("Contrast"),
                     Tr::tr("The bands are tints, which change nothing in a run.")},
                    strata.contrast, percentFrom(0));
    dialog.addMaterial({"seams", Tr::tr("Seams of")}, strata.seams, "", Tr::tr("Nothing"));
    dialog.addWhole({"tilt", Tr::tr("Tilt")}, strata.tilt, {-60, 60, 3, "°"});
    dialog.addWhole({"folding", Tr::tr("Folding")}, strata.folding, percentFrom(0));
    dialog.addSeed(strata.seed);
    dialog.generate([&] { return strata; }, lackOfSolid());
}

void askForVeins(GeneratorDialog &dialog, const Site & /*site*/)
{
    Veins veins;
    std::optional<MaterialId> material;
    dialog.addMaterial({"material", Tr::tr("Material")}, material, "copper");
    dialog.addMaterial({"host", Tr::tr("Inside")}, veins.host, "rock", Tr::tr("Any solid"));
    dialog.addWhole({"thickness", Tr::tr("Thickness")}, veins.thickness, cellsFrom(1, 24));
    dialog.addWhole({"length", Tr::tr("Length")}, veins.length, cellsFrom(10, 1000, 10));
    dialog.addWhole({"amount", Tr::tr("Amount")}, veins.amount, percentFrom(1));
    dialog.addSeed(veins.seed);
    const auto settings = [&] {
        veins.material = material.value();
        return veins;
    };
    dialog.generate(settings, lackOfSolid());
}

void askForScatter(GeneratorDialog &dialog, const Site & /*site*/)
{
    Scatter scatter;
    std::optional<MaterialId> material;
    dialog.addMaterial({"material", Tr::tr("Material")}, material, "concrete");
    dialog.addChoice({"where", Tr::tr("Where")}, scatter.where,
                     {Tr::tr("On the ground"), Tr::tr("Inside solids"), Tr::tr("In the open")});
    dialog.addWhole({"size", Tr::tr("Size")}, scatter.size, cellsFrom(1, 100));
    dialog.addWhole({"amount", Tr::tr("Amount")}, scatter.amount, percentFrom(1));
    dialog.addSeed(scatter.seed);
    const auto settings = [&] {
        scatter.material = material.value();
        return scatter;
    };
    dialog.generate(
        settings, Tr::tr("No lump finds a place here. Choose another place, or a greater amount."));
}

void askForRoughening(GeneratorDialog &dialog, const Site & /*site*/)
{
    Roughening roughening;
    dialog.addWhole({"depth", Tr::tr("Depth of bumps")}, roughening.depth, cellsFrom(1, 16));
    dialog.addWhole({"size", Tr::tr("Width of bumps")}, roughening.size, cellsFrom(3, 200, 2));
    dialog.addSeed(roughening.seed);
    dialog.generate([&] { return roughening; }, lackOfOutline());
}

void askForSmoothing(GeneratorDialog &dialog, const Site & /*site*/)
{
    Smoothing smoothing;
    dialog.addWhole({"radius", Tr::tr("Radius"), Tr::tr("Whatever is thinner than this goes.")},
                    smoothing.radius, cellsFrom(1, 16));
    dialog.generate([&] { return smoothing; }, lackOfOutline());
}

} // namespace silt::cells
