#include "core/clouds/formats/cloud_kind.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/design/type_edits.h"
#include "core/clouds/design/type_json.h"
#include "core/clouds/engine/world.h"
#include "core/clouds/formats/cloud_export.h"
#include "core/clouds/formats/cloud_format.h"
#include "core/clouds/formats/palooza.h"
#include "core/clouds/formats/sprites/animation.h"
#include "core/formats/picture_file.h"
#include "core/formats/recording_perspective.h"
#include "core/io/files.h"

#include <QPainter>

namespace silt::clouds {
namespace {

/// A block of a built-in type, at its own spacing, in a corner of a room.
WorldSetup blockOf(const QString &id, glm::ivec3 counts, glm::dvec3 roomInSpacings)
{
    WorldSetup world = withTypesAs(defaultWorld(), {id});
    const double spacing = 2 * world.types[0].collisionRadius;
    const glm::dvec3 size = glm::dvec3(counts) * spacing;
    world.settings.size = roomInSpacings * spacing;
    world.objects.list = {{.pose = {(size - world.settings.size) / 2.0},
                           .size = size,
                           .count = counts.x * counts.y * counts.z}};
    return world;
}

WorldSetup cluster()
{
    WorldSetup world{.settings = {.walls = Walls::None, .gravity = 0, .substeps = 1},
                     .types = {{"star", "Star"}}};
    world.relations[{}][Law::InverseSquare].strength = 2e-5;
    world.objects.list = {
        {.shape = Shape::Sphere, .size = glm::dvec3(3), .source = {.spin = 15}, .count = 20'000}};
    return world;
}

class CloudImporter final : public SceneImporter
{
public:
    bool recognises(const QString &path) const override { return isPaloozaScene(path); }

    std::vector<Option> options() const override { return {}; }

    Imported importFile(const QString &path, const OptionValues & /*options*/, const Setup *base,
                        const Progress & /*progress*/) const override
    {
        return withErrorContext(path, [&] {
            if (base)
                throw Error(Tr::tr("it can become a scene of clouds, but not a layer of one"));
            Imported imported;
            imported.design = cloudDesign(readPalooza(readFile(path), imported.report.warnings));
            return imported;
        });
    }

    Imported importAgain(const FileLink &link, const Setup &base,
                         const Progress &progress) const override
    {
        return importFile(link.path, {}, &base, progress);
    }
};

class CloudExporter final : public SceneExporter
{
public:
    std::vector<Option> options() const override { return clouds::exportOptions(); }

    Warnings exportFile(const Design &design, const Snapshot &world, const QString &path,
                        const OptionValues &options) const override
    {
        return exportClouds(
            CloudSnapshot::of(world), path,
            ExportPlan::of(options, path, CloudSetup::of(*design.setup).world().sprite));
    }
};

/// Draws on the sprite's own grid, enlarged to fit.
FrameRenderer spriteRenderer(const Design &design, const SpriteSetup &sprite, Size size)
{
    Footage footage(CloudSnapshot::of(*design.compose()), sprite.timing, Style::Surface);
    return [grid = Animation::of(footage, sprite, {}).grid, size](const Snapshot &snapshot) {
        const CloudSnapshot &world = CloudSnapshot::of(snapshot);
        QImage picture = blankPicture(size, QImage::Format_RGB32);
        picture.fill(world.setup.appearance.background.packed());
        QPainter(&picture).drawImage(
            grid.placeIn(size),
            grid.draw(drawingOf(world.setup, shownGroupsOf(world), Style::Surface),
                      world.setup.appearance.hasOutline));
        return picture;
    };
}

class CloudPainter final : public ScenePainter
{
public:
    QImage thumbnail(const Design & /*design*/, const Snapshot &world, QSize bounds) const override
    {
        return mapOf(CloudSnapshot::of(world).state.groups, CloudSnapshot::of(world).setup, bounds);
    }

    QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                          QSize bounds) const override
    {
        return mapOf(CloudLayer::of(layer).groups, CloudSetup::of(setup).world(), bounds);
    }

    FrameRenderer createFrameRenderer(const Design &design, const Snapshot &first, Size size,
                                      const RecordingView &view) const override
    {
        if (const std::optional<SpriteSetup> &sprite = CloudSetup::of(*design.setup).world().sprite;
            sprite && sprite->size.width <= size.width && sprite->size.height <= size.height
            && !view.yaw && !view.pitch)
            return spriteRenderer(design, *sprite, size);
        const Perspective perspective =
            perspectiveFor(roomBoundsOf(CloudSnapshot::of(first).setup.settings), size, view);
        return [perspective](const Snapshot &world) {
            return viewOf(CloudSnapshot::of(world), Style::Surface, perspective);
        };
    }
};

class CloudReporter final : public SceneReporter
{
public:
    ReadingLabels readingLabels() const override
    {
        return {Tr::tr("Count"),
                true,
                Tr::tr("Kinetic energy (J)"),
                false,
                {Tr::tr("Contacts"), Tr::tr("Forces"), Tr::tr("Liquids"), Tr::tr("Motion"),
                 Tr::tr("Changes")}};
    }

    std::vector<ReportField> reportFields(const Snapshot &world) const override
    {
        return {{"counts", world.amounts()}};
    }

    Json describeMaterials(const Setup &setup) const override
    {
        return writeTypes(CloudSetup::of(setup).world());
    }
};

SetupPointer defaultCloudSetup()
{
    return std::make_shared<CloudSetup>(defaultWorld());
}

std::vector<Benchmark> cloudBenchmarksAt(std::optional<Size> size)
{
    if (size)
        throw UsageError(Tr::tr("--size does not apply to clouds"));
    return {{"grains", cloudDesign(blockOf("sand", {40, 20, 40}, {40, 30, 40}))},
            {"liquid", cloudDesign(blockOf("water", {40, 20, 25}, {80, 40, 25}))},
            {"cluster", cloudDesign(cluster())}};
}

} // namespace

const Kind &cloudKind()
{
    static const CloudImporter importer;
    static const CloudExporter exporter;
    static const CloudPainter painter;
    static const CloudReporter reporter;
    static const Kind kind{"clouds", engineRevision, cloudFormat(),     importer,         exporter,
                           painter,  reporter,       defaultCloudSetup, cloudBenchmarksAt};
    return kind;
}

Design cloudDesign(WorldSetup world)
{
    return {.kind = &cloudKind(),
            .setup = std::make_shared<CloudSetup>(std::move(world)),
            .layers = {{Tr::tr("Layer %1").arg(1), std::make_shared<CloudLayer>()}}};
}

} // namespace silt::clouds
