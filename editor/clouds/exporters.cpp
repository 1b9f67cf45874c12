#include "editor/clouds/exporters.h"

#include "core/clouds/formats/cloud_export.h"
#include "core/io/files.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/form_dialog.h"

#include <QFileInfo>

namespace silt::clouds {
namespace {

bool askForPlan(QWidget *parent, const QString &title, ExportPlan &plan)
{
    FormDialog dialog(parent, title);
    Form &form = dialog.form();
    const Ref<ExportPlan> whole = [&] { return &plan; };
    form.addWhole({"frames", Tr::tr("Frames"),
                   Tr::tr("They play on from what you see, and leave the run alone.")},
                  valueOf(memberOf(whole, &ExportPlan::frames)), {1, ExportPlan::maxFrames, 1});
    form.addWhole({"every", Tr::tr("Ticks apart")},
                  [&] { return plan.frames ? &plan.ticksAFrame : nullptr; },
                  {1, ExportPlan::maxFrames, 1});
    const Ref<Size> size = valueOf(memberOf(whole, &ExportPlan::size));
    const Form::Range side{1, ExportPlan::maxSide, 8, Tr::tr("pixels")};
    form.addWhole({"width", Tr::tr("Width")}, memberOf(size, &Size::width), side);
    form.addWhole({"height", Tr::tr("Height")}, memberOf(size, &Size::height), side);
    return dialog.ask();
}

} // namespace

std::vector<Exporter> exportersOf(const CloudToolContext &context)
{
    const auto exporter = [&context](Exporter result, const ExportPlan &usual) {
        const auto plan = std::make_shared<ExportPlan>(usual);
        result.write = [plan](const Snapshot &world, const QString &path,
                              const Progress &progress) {
            // The file dialog has confirmed overwriting only the name that it was given.
            const QFileInfo first(pathOfFrame(path, 0));
            if (plan->frames && !plan->size && first.exists() && first != QFileInfo(path))
                throw Error(Tr::tr("There is such a sequence already. To replace it, choose %1.")
                                .arg(first.fileName()));
            return exportClouds(CloudSnapshot::of(world), path, *plan, progress);
        };
        result.prepare = [plan, &context, title = plainTextOf(result.text)](QWidget *parent) {
            const std::optional<Viewpoint> &viewpoint = context.document().viewpoint();
            plan->yaw = viewpoint ? static_cast<float>(viewpoint->yaw) : Perspective().yaw;
            plan->pitch = viewpoint ? static_cast<float>(viewpoint->pitch) : Perspective().pitch;
            plan->style = context.values().style;
            return (!plan->frames && !plan->size) || askForPlan(parent, title, *plan);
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
                     {.size = Size{1280, 720}}),
            exporter({"surface", Tr::tr("Su&rface…"), formats, meshes, ".obj"}, {}),
            exporter({"surfaces", Tr::tr("Se&quence…"),
                      Tr::tr("A numbered file for each frame: OBJ, PLY, glTF or CSV."),
                      meshes + ";;" + Tr::tr("Tables (*.csv)"), "-0000.obj"},
                     {.frames = 30}),
            exporter({"particles", Tr::tr("Particles as &CSV…"),
                      Tr::tr("The type, place and velocity of each."), Tr::tr("Tables (*.csv)"),
                      ".csv"},
                     {})};
}

} // namespace silt::clouds
