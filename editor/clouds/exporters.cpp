#include "editor/clouds/exporters.h"

#include "core/clouds/design/limits.h"
#include "core/clouds/formats/cloud_export.h"
#include "core/io/files.h"
#include "editor/clouds/sprites/sprite_dialog.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/form_dialog.h"

#include <QFileInfo>

namespace silt::clouds {
namespace {

/// Fills in a plan, and returns false if the user cancels.
using Question = bool (*)(QWidget *, const QString &title, CloudToolContext &,
                          const Exporter::WorldSource &, ExportPlan &);

bool askForSpritePlan(QWidget *parent, const QString &title, CloudToolContext &context,
                      const Exporter::WorldSource &world, ExportPlan &plan)
{
    const std::optional<SpriteSetup> sprite = askForSprite(parent, title, context, world());
    plan.sprite = sprite.value_or(plan.sprite);
    return sprite.has_value();
}

bool askForPicture(QWidget *parent, const QString &title, CloudToolContext &context,
                   const Exporter::WorldSource & /*world*/, ExportPlan &plan)
{
    const std::optional<Viewpoint> &viewpoint = context.document().viewpoint();
    plan.sprite.camera =
        viewpoint ? SpriteCamera{viewpoint->yaw, viewpoint->pitch} : SpriteCamera();
    FormDialog dialog(parent, title);
    const Form::Range side{limits::side.lowest, limits::side.highest, 8, Tr::tr("pixels")};
    Size &size = plan.sprite.size;
    dialog.form().addWhole({"width", Tr::tr("Width")}, [&] { return &size.width; }, side);
    dialog.form().addWhole({"height", Tr::tr("Height")}, [&] { return &size.height; }, side);
    return dialog.ask();
}

bool askForSequence(QWidget *parent, const QString &title, CloudToolContext & /*context*/,
                    const Exporter::WorldSource & /*world*/, ExportPlan &plan)
{
    FormDialog dialog(parent, title);
    const Form::Range range{limits::frames.lowest, limits::frames.highest, 1};
    Timing &timing = plan.sprite.timing;
    dialog.form().addWhole(
        {"frames", Tr::tr("Frames"),
         Tr::tr("They play on from what you see, and leave the run alone.")},
        [&] { return &timing.frames; }, range);
    dialog.form().addWhole(
        {"every", Tr::tr("Ticks apart")}, [&] { return &timing.ticksAFrame; }, range);
    return dialog.ask();
}

} // namespace

std::vector<Exporter> exportersOf(CloudToolContext &context)
{
    const auto exporter = [&context](Exporter result, const ExportPlan &usual = {},
                                     Question ask = nullptr) {
        const auto plan = std::make_shared<ExportPlan>(usual);
        result.write = [plan, ask](const Snapshot &world, const QString &path,
                                   const Progress &progress) {
            // The file dialog has confirmed overwriting only the name that it was given.
            const QFileInfo first(pathOfFrame(path, 0));
            if (ask == askForSequence && first.exists() && first != QFileInfo(path))
                throw Error(Tr::tr("There is such a sequence already. To replace it, choose %1.")
                                .arg(first.fileName()));
            return exportClouds(CloudSnapshot::of(world), path, *plan, progress);
        };
        result.prepare = [plan, ask, &context, title = plainTextOf(result.text)](
                             QWidget *parent, const Exporter::WorldSource &world) {
            plan->style = context.values().style;
            return !ask || ask(parent, title, context, world, *plan);
        };
        return result;
    };
    const QString pictures = Tr::tr("PNG pictures (*.png)");
    const QString meshes = Tr::tr("Meshes (%1)").arg("*.obj *.ply *.glb *.gltf");
    const QString formats = Tr::tr("The name's ending chooses OBJ, PLY or glTF.");
    return {exporter({"sprites", Tr::tr("&Sprite Sheet…"),
                      Tr::tr("Frames on a transparent ground through the sprite's own camera and, "
                             "if you like, a normal map."),
                      pictures, "-sheet.png"},
                     {.isAnimated = true}, askForSpritePlan),
            exporter({"spriteGif", Tr::tr("Sprite as &GIF…"),
                      Tr::tr("The same frames, as one animation."),
                      Tr::tr("GIF animations (*.gif)"), ".gif"},
                     {.isAnimated = true}, askForSpritePlan),
            exporter({"picture", Tr::tr("&Picture…"),
                      Tr::tr("The whole room, from the angle that you see."), pictures, ".png"},
                     {.sprite = {.size = {1280, 720}}}, askForPicture),
            exporter({"surface", Tr::tr("Su&rface…"), formats, meshes, ".obj"}),
            exporter({"surfaces", Tr::tr("Se&quence…"),
                      Tr::tr("A numbered file for each frame: OBJ, PLY, glTF or CSV."),
                      meshes + ";;" + Tr::tr("Tables (*.csv)"), "-0000.obj"},
                     {true, {.timing = {.frames = 30}}}, askForSequence),
            exporter({"particles", Tr::tr("Particles as &CSV…"),
                      Tr::tr("The type, place and velocity of each."), Tr::tr("Tables (*.csv)"),
                      ".csv"})};
}

} // namespace silt::clouds
