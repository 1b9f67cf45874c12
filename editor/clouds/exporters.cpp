#include "editor/clouds/exporters.h"

#include "core/clouds/formats/cloud_export.h"
#include "editor/widgets/form_dialog.h"

namespace silt::clouds {
namespace {

bool askForFrames(QWidget *parent, ExportPlan &plan, bool isSheet)
{
    FormDialog dialog(parent,
                      isSheet ? Tr::tr("Export a Sprite Sheet") : Tr::tr("Export a Sequence"));
    Form &form = dialog.form();
    const Ref<ExportPlan> whole = [&] { return &plan; };
    form.addWhole({"frames", Tr::tr("Frames"),
                   Tr::tr("They play on from what you see, and leave the run alone.")},
                  valueOf(memberOf(whole, &ExportPlan::frames)), {1, ExportPlan::mostFrames, 1});
    form.addWhole({"every", Tr::tr("Ticks apart")}, memberOf(whole, &ExportPlan::ticksAFrame),
                  {1, ExportPlan::mostFrames, 1});
    const Ref<Size> size = valueOf(memberOf(whole, &ExportPlan::size));
    const Form::Range side{1, ExportPlan::longestSide, 8, Tr::tr("pixels")};
    form.addWhole({"width", Tr::tr("Sprite width")}, memberOf(size, &Size::width), side);
    form.addWhole({"height", Tr::tr("Sprite height")}, memberOf(size, &Size::height), side);
    return dialog.ask();
}

} // namespace

std::vector<Exporter> exportersOf(const Workbench &bench)
{
    const auto exporter = [&bench](Exporter result, const ExportPlan &usual) {
        const auto plan = std::make_shared<ExportPlan>(usual);
        result.write = [plan](const Snapshot &world, const QString &path,
                              const Progress &progress) {
            return exportClouds(CloudSnapshot::of(world), path, *plan, progress);
        };
        result.prepare = [plan, &bench](QWidget *parent) {
            const std::optional<Viewpoint> &viewpoint = bench.document().viewpoint();
            plan->yaw = viewpoint ? static_cast<float>(viewpoint->yaw) : Lens().yaw;
            plan->pitch = viewpoint ? static_cast<float>(viewpoint->pitch) : Lens().pitch;
            plan->style = bench.values().style;
            return !plan->frames || askForFrames(parent, *plan, plan->size.has_value());
        };
        return result;
    };
    const QString pictures = Tr::tr("PNG pictures (*.png)");
    const QString meshes = Tr::tr("Meshes (%1)").arg("*.obj *.ply *.glb *.gltf");
    const QString formats = Tr::tr("The name's ending chooses OBJ, PLY or glTF.");
    return {exporter({"sprites", Tr::tr("&Sprite Sheet…"),
                      Tr::tr("Frames on a transparent ground, from the angle that you see."),
                      pictures, "-sheet.png"},
                     {.frames = 16, .size = Size{64, 64}}),
            exporter({"picture", Tr::tr("&Picture…"),
                      Tr::tr("The whole room, from the angle that you see."), pictures, ".png"},
                     {}),
            exporter({"surface", Tr::tr("Su&rface…"), formats, meshes, ".obj"}, {}),
            exporter({"surfaces", Tr::tr("Se&quence of Surfaces…"), formats, meshes, ".obj"},
                     {.frames = 30}),
            exporter({"particles", Tr::tr("Particles as &CSV…"),
                      Tr::tr("The type, place and velocity of each."), Tr::tr("Tables (*.csv)"),
                      ".csv"},
                     {})};
}

} // namespace silt::clouds
