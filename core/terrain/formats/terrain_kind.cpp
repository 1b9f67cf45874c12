#include "core/terrain/formats/terrain_kind.h"

#include "core/formats/mesh_reader.h"
#include "core/formats/recording_perspective.h"
#include "core/terrain/design/material_json.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/design/terrain_setup.h"
#include "core/terrain/engine/world.h"
#include "core/terrain/formats/benchmarks.h"
#include "core/terrain/formats/picture/pictures.h"
#include "core/terrain/formats/terrain_export.h"
#include "core/terrain/formats/terrain_format.h"
#include "core/terrain/formats/terrain_import.h"

#include <QFileInfo>

namespace silt::terrain {
namespace {

/// The default is a fixed material, so that the ground keeps its imported shape.
MaterialId chosenMaterial(const OptionValues &options, const MaterialTable &materials)
{
    const std::optional<qsizetype> index = options.choice("material", idsOf(materials));
    return index ? static_cast<MaterialId>(*index) : materials.firstFixed().value_or(MaterialId{});
}

class TerrainImporter final : public SceneImporter
{
public:
    bool recognises(const QString &path) const override
    {
        return isMeshPath(path) || isHeightGridPath(path);
    }

    std::vector<Option> options() const override
    {
        return {
            {"cell", "METRES", Tr::tr("Terrain: the width of a column.")},
            {"height", "METRES",
             Tr::tr("Terrain: the height of white, or of the highest elevation.")},
            {"lowest", "METRES",
             Tr::tr(
                 "Terrain: the height of the lowest point. --height is then that of the highest.")},
            {"despike", {}, Tr::tr("Terrain: remove a height map's spikes and pits.")},
            {"material", "ID", Tr::tr("Terrain: what it is made of. The default is rock.")},
            {"size", "WxH", Tr::tr("Terrain: this many columns.")}};
    }

    Imported importFile(const QString &path, const OptionValues &options, const Setup *base,
                        const Progress &progress) const override
    {
        ImportPlan plan{base ? TerrainSetup::of(*base).world()
                             : WorldSetup{.materials = builtInMaterials()}};
        plan.material = chosenMaterial(options, *plan.world.materials);
        const std::optional<double> cell = options.number("cell", minCellWidth, maxCellWidth);
        const std::optional<double> white =
            options.number("height", 0, maxCellWidth * highest / columnWidth);
        const std::optional<Size> size = options.size("size");
        if (options.has("lowest") && !white)
            throw UsageError(Tr::tr("--lowest needs --height, for the highest point"));
        plan.lowest = options.number("lowest", 0, white.value_or(0));
        if (base && (cell || size))
            throw UsageError(
                Tr::tr("--cell and --size do not go with --onto, as that scene has its own"));
        return withErrorContext(path, [&] {
            GroundSource source(path, size);
            if (options.has("despike"))
                source = source.withoutSpikes();
            if (!base) {
                plan.world.cell = cell.value_or(source.suggestedCell(size));
                plan.world.size = size.value_or(source.sizeFor(cell));
            }
            plan.white = white.value_or(source.suggestedWhite(plan.world));
            Imported imported;
            if (white && source.isMesh())
                imported.report.warnings.append(
                    Tr::tr("A mesh keeps its own height, so --height does nothing."));
            const ContentPointer layer = source.convert(plan, imported.report.warnings, progress);
            const auto setup = std::make_shared<TerrainSetup>(base ? TerrainSetup::of(*base)
                                                                   : TerrainSetup(plan.world));
            imported.design = terrainDesign(setup, QFileInfo(path).completeBaseName(), layer);
            return imported;
        });
    }

    Imported importAgain(const FileLink &link, const Setup &base,
                         const Progress &progress) const override
    {
        return importFile(link.path, link.options, &base, progress);
    }
};

class TerrainExporter final : public SceneExporter
{
public:
    std::vector<Option> options() const override { return terrain::exportOptions(); }

    Warnings exportFile(const Design & /*design*/, const Snapshot &world, const QString &path,
                        const OptionValues &options) const override
    {
        const TerrainSnapshot &terrain = TerrainSnapshot::of(world);
        return exportTerrain(terrain, path, ExportPlan::of(options, path, terrain.setup));
    }
};

class TerrainPainter final : public ScenePainter
{
public:
    QImage thumbnail(const Design & /*design*/, const Snapshot &world, QSize bounds) const override
    {
        const TerrainSnapshot &terrain = TerrainSnapshot::of(world);
        return mapOf(terrain.state.tiles, *terrain.setup.materials, bounds);
    }

    QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                          QSize bounds) const override
    {
        return mapOf(TerrainLayer::of(layer).tiles, TerrainSetup::of(setup).materials(), bounds);
    }

    FrameRenderer createFrameRenderer(const Design & /*design*/, const Snapshot &first, Size size,
                                      const RecordingView &view) const override
    {
        const Perspective perspective =
            perspectiveFor(boundsOf(TerrainSnapshot::of(first)), size, view);
        return [perspective, models = std::make_shared<ModelCache>()](const Snapshot &world) {
            return pictureOf(TerrainSnapshot::of(world), {.subdivision = 1}, perspective, *models);
        };
    }
};

class TerrainReporter final : public SceneReporter
{
public:
    ReadingLabels readingLabels() const override
    {
        return {Tr::tr("Volume (m³)"),
                false,
                Tr::tr("Moving columns"),
                true,
                {Tr::tr("Objects"), Tr::tr("Falling"), Tr::tr("Erosion"), Tr::tr("Weather")}};
    }

    std::vector<ReportField> reportFields(const Snapshot &world) const override
    {
        const TerrainSnapshot &terrain = TerrainSnapshot::of(world);
        return {{"volumes", world.amounts()},
                {"compacted", amountsOf(terrain.state.compacted, terrain.setup)}};
    }

    Json describeMaterials(const Setup &setup) const override
    {
        return writeMaterials(TerrainSetup::of(setup).materials());
    }
};

SetupPointer defaultTerrainSetup()
{
    return std::make_shared<TerrainSetup>(WorldSetup{{256, 256}, 0.01, builtInMaterials()});
}

std::vector<Benchmark> terrainBenchmarksAt(std::optional<Size> size)
{
    return terrainBenchmarks(size.value_or(benchmarkSize));
}

} // namespace

const Kind &terrainKind()
{
    static const TerrainImporter importer;
    static const TerrainExporter exporter;
    static const TerrainPainter painter;
    static const TerrainReporter reporter;
    static const Kind kind{"terrain",          engineRevision, terrainFormat(), importer,
                           exporter,           painter,        reporter,        defaultTerrainSetup,
                           terrainBenchmarksAt};
    return kind;
}

Design terrainDesign(SetupPointer setup, const QString &layerName, ContentPointer content)
{
    return {.kind = &terrainKind(),
            .setup = std::move(setup),
            .layers = {{layerName, std::move(content)}}};
}

} // namespace silt::terrain
