#include "editor/terrain/dialogs/exporters.h"

#include "core/io/tr.h"
#include "core/terrain/formats/ground_maps.h"
#include "core/terrain/formats/terrain_export.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/form_dialog.h"

#include <bit>

namespace silt::terrain {
namespace {

/// Fills in a plan, and returns false if the user cancels.
using Question = bool (*)(FormDialog &, const TerrainSnapshot &, ExportPlan &);

void addMapRows(Form &form, ExportPlan &plan)
{
    form.addHeading(Tr::tr("Pictures beside it"), [] { return true; });
    form.addFlag({"normals", Tr::tr("Normal map")}, [&] { return &plan.hasNormalMap; });
    form.addFlag({"texture", Tr::tr("The ground's colours")}, [&] { return &plan.hasColourMap; });
    form.addFlag({"masks", Tr::tr("A mask for each material")}, [&] { return &plan.hasMasks; });
}

bool askForHeightMap(FormDialog &dialog, const TerrainSnapshot &world, ExportPlan &plan)
{
    const WorldSetup &setup = world.setup;
    const double topmost = setup.metresOf(topmostOf(groundOf(world).state.tiles));
    Form &form = dialog.form();
    const Ref<ExportPlan> whole = [&] { return &plan; };
    form.addNumber({"white", Tr::tr("Height of white")},
                   form.addOptional({"hasWhite", Tr::tr("Give the height of white"),
                                     Tr::tr("Otherwise the highest point is white.")},
                                    memberOf(whole, &ExportPlan::white), topmost),
                   {setup.metresOf(1), setup.metresOf(highest), 0.05, Tr::tr("m")});
    const auto side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(
                          std::max({setup.size.width, setup.size.height, 33}) - 1)))
                      + 1;
    const Ref<Size> size =
        form.addOptional({"hasSize", Tr::tr("Resample"),
                          Tr::tr("Unity's terrains have a side of a power of two, plus one.")},
                         memberOf(whole, &ExportPlan::size), Size{side, side});
    const Form::Range pixels{1, ExportPlan::maxPictureSide, 16, Tr::tr("pixels")};
    form.addWhole({"width", Tr::tr("Width")}, memberOf(size, &Size::width), pixels);
    form.addWhole({"height", Tr::tr("Height")}, memberOf(size, &Size::height), pixels);
    addMapRows(form, plan);
    return dialog.ask([&] {
        return Tr::tr("It spans %L1 × %L2 m. Black is 0 m, and white %L3 m.")
            .arg((setup.size.width - 1) * setup.cell)
            .arg((setup.size.height - 1) * setup.cell)
            .arg(plan.white.value_or(topmost));
    });
}

bool askForMesh(FormDialog &dialog, const TerrainSnapshot & /*world*/, ExportPlan &plan)
{
    Form &form = dialog.form();
    form.addFlag({"top", Tr::tr("The top surface alone"),
                  Tr::tr("Otherwise it is closed, with its overhangs and sides.")},
                 [&] { return &plan.isTopAlone; });
    form.addWhole({"triangles", Tr::tr("Triangles")},
                  form.addOptional<int>(
                      {"reduces", Tr::tr("Reduce it")}, [&] { return &plan.triangles; }, 10'000),
                  {ExportPlan::minTriangles, ExportPlan::maxTriangles, 1000});
    addMapRows(form, plan);
    return dialog.ask();
}

Exporter asking(Exporter exporter, Question ask)
{
    const auto plan = std::make_shared<ExportPlan>();
    exporter.write = [plan](const Snapshot &world, const QString &path, const Progress &) {
        return exportTerrain(TerrainSnapshot::of(world), path, *plan);
    };
    if (ask)
        exporter.prepare = [plan, ask, title = plainTextOf(exporter.text)](
                               QWidget *parent, const Exporter::WorldSource &world) {
            FormDialog dialog(parent, title);
            return ask(dialog, TerrainSnapshot::of(*world()), *plan);
        };
    return exporter;
}

} // namespace

std::vector<Exporter> terrainExporters()
{
    return {
        asking({"heightMap", Tr::tr("&Height Map…"),
                Tr::tr("A 16-bit PNG with its scale and, if you like, a normal map and masks."),
                Tr::tr("PNG pictures (*.png)"), ".png"},
               askForHeightMap),
        asking({"rawHeights", Tr::tr("Heights as &R16…"),
                Tr::tr("The same as bare numbers, which Unity calls RAW."),
                Tr::tr("Raw heights (*.r16)"), ".r16"},
               askForHeightMap),
        asking({"heights", Tr::tr("Heights as &CSV…"), Tr::tr("In metres, a line for each row."),
                Tr::tr("Tables (*.csv)"), ".csv"},
               nullptr),
        asking({"obj", Tr::tr("Surface as &OBJ…"),
                Tr::tr("A mesh in metres, with colours and texture coordinates."),
                Tr::tr("Meshes (%1)").arg("*.obj"), ".obj"},
               askForMesh),
        asking({"gltf", Tr::tr("Surface as &glTF…"), Tr::tr("The same, in one .glb or .gltf file."),
                Tr::tr("Meshes (%1)").arg("*.glb *.gltf"), ".glb"},
               askForMesh)};
}

} // namespace silt::terrain
