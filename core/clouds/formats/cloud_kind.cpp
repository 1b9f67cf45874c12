#include "core/clouds/formats/cloud_kind.h"

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/design/type_edits.h"
#include "core/clouds/design/type_json.h"
#include "core/clouds/engine/world.h"
#include "core/clouds/formats/cloud_export.h"
#include "core/clouds/formats/cloud_format.h"
#include "core/clouds/formats/palooza.h"
#include "core/clouds/formats/picture/pictures.h"
#include "core/formats/shot_lens.h"
#include "core/scene/files.h"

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

class CloudKind final : public Kind
{
public:
    QString id() const override { return "clouds"; }
    int engineRevision() const override { return clouds::engineRevision; }
    const SceneFormat &format() const override { return cloudFormat(); }
    Measures measures() const override
    {
        return {Tr::tr("Count"),
                true,
                Tr::tr("Kinetic energy (J)"),
                false,
                {Tr::tr("Contacts"), Tr::tr("Forces"), Tr::tr("Liquids"), Tr::tr("Motion"),
                 Tr::tr("Changes")}};
    }
    std::vector<Tally> tallies(const Snapshot &world) const override
    {
        return {{"counts", world.amounts()}};
    }

    bool claims(const QString &path) const override { return isPaloozaScene(path); }
    std::vector<Option> importOptions() const override { return {}; }

    Imported importFile(const QString &path, const OptionValues & /*options*/, const Setup *base,
                        const Progress & /*progress*/) const override
    {
        return blaming(path, [&] {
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

    std::vector<Option> exportOptions() const override { return clouds::exportOptions(); }

    Warnings exportFile(const Design & /*design*/, const Snapshot &world, const QString &path,
                        const OptionValues &options) const override
    {
        return exportClouds(CloudSnapshot::of(world), path, ExportPlan::of(options, path));
    }

    QImage thumbnail(const Snapshot &world, QSize bounds) const override
    {
        return mapOf(CloudSnapshot::of(world).state.swarms, CloudSnapshot::of(world).setup, bounds);
    }

    Film film(const Snapshot &first, Size size, const Shot &shot) const override
    {
        const Lens lens =
            lensFor(roomBoundsOf(CloudSnapshot::of(first).setup.settings), size, shot);
        return [lens](const Snapshot &world) {
            return viewOf(CloudSnapshot::of(world), Style::Surface, lens);
        };
    }

    QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                          QSize bounds) const override
    {
        return mapOf(CloudLayer::of(layer).swarms, CloudSetup::of(setup).world(), bounds);
    }

    SetupPointer defaultSetup() const override
    {
        return std::make_shared<CloudSetup>(defaultWorld());
    }
    Json describeMaterials(const Setup &setup) const override
    {
        return writeTypes(CloudSetup::of(setup).world());
    }

    std::vector<Benchmark> benchmarks(std::optional<Size> size) const override
    {
        if (size)
            throw UsageError(Tr::tr("--size does not apply to clouds"));
        return {{"grains", cloudDesign(blockOf("sand", {40, 20, 40}, {40, 30, 40}))},
                {"liquid", cloudDesign(blockOf("water", {40, 20, 25}, {80, 40, 25}))},
                {"cluster", cloudDesign(cluster())}};
    }
};

} // namespace

const Kind &cloudKind()
{
    static const CloudKind kind;
    return kind;
}

Design cloudDesign(WorldSetup world)
{
    return {.kind = &cloudKind(),
            .setup = std::make_shared<CloudSetup>(std::move(world)),
            .layers = {{Tr::tr("Layer %1").arg(1), std::make_shared<CloudLayer>()}}};
}

} // namespace silt::clouds
