#include "core/terrain/formats/terrain_kind.h"

#include "core/formats/mesh_reader.h"
#include "core/formats/shot_lens.h"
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

/// One that stays as it is imported, unless another is asked for.
MaterialId chosenMaterial(const OptionValues &options, const MaterialTable &materials)
{
    const std::optional<qsizetype> index = options.choice("material", idsOf(materials));
    return index ? static_cast<MaterialId>(*index) : materials.firstFixed().value_or(MaterialId{});
}

class TerrainKind final : public Kind
{
public:
    QString id() const override { return "terrain"; }
    int engineRevision() const override { return terrain::engineRevision; }
    const SceneFormat &format() const override { return terrainFormat(); }

    Measures measures() const override
    {
        return {Tr::tr("Volume (m³)"),
                false,
                Tr::tr("Moving columns"),
                true,
                {Tr::tr("Objects"), Tr::tr("Falling"), Tr::tr("Erosion")}};
    }

    std::vector<Tally> tallies(const Snapshot &world) const override
    {
        const TerrainSnapshot &terrain = TerrainSnapshot::of(world);
        return {{"volumes", world.amounts()},
                {"compacted", amountsOf(terrain.state.compacted, terrain.setup)}};
    }

    bool claims(const QString &path) const override
    {
        return isMeshPath(path) || isHeightGridPath(path);
    }

    std::vector<Option> importOptions() const override
    {
        return {{"cell", "METRES", Tr::tr("Terrain: the width of a column.")},
                {"height", "METRES",
                 Tr::tr("Terrain: the height of white, or of the highest elevation.")},
                {"material", "ID", Tr::tr("Terrain: what it is made of. The default is rock.")},
                {"size", "WxH", Tr::tr("Terrain: this many columns.")}};
    }

    Imported importFile(const QString &path, const OptionValues &options, const Setup *base,
                        const Progress &progress) const override
    {
        ImportPlan plan{base ? TerrainSetup::of(*base).world()
                             : WorldSetup{.materials = builtInMaterials()}};
        plan.material = chosenMaterial(options, *plan.world.materials);
        const std::optional<double> cell = options.number("cell", narrowestCell, widestCell);
        const std::optional<double> white =
            options.number("height", 0, widestCell * highest / columnWidth);
        const std::optional<Size> size = options.size("size");
        if (base && (cell || size))
            throw UsageError(
                Tr::tr("--cell and --size do not go with --onto, as that scene has its own"));
        return blaming(path, [&] {
            const GroundSource source(path, size);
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

    std::vector<Option> exportOptions() const override { return terrain::exportOptions(); }

    Warnings exportFile(const Design & /*design*/, const Snapshot &world, const QString &path,
                        const OptionValues &options) const override
    {
        return exportTerrain(TerrainSnapshot::of(world), path, options);
    }

    QImage thumbnail(const Snapshot &world, QSize bounds) const override
    {
        const TerrainSnapshot &terrain = TerrainSnapshot::of(world);
        return mapOf(terrain.state.tiles, *terrain.setup.materials, bounds);
    }

    Film film(const Snapshot &first, Size size, const Shot &shot) const override
    {
        const Lens lens = lensFor(boundsOf(TerrainSnapshot::of(first)), size, shot);
        return [lens, scenery = std::make_shared<Scenery>()](const Snapshot &world) {
            return pictureOf(TerrainSnapshot::of(world), {.subdivision = 1}, lens, *scenery);
        };
    }

    QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                          QSize bounds) const override
    {
        return mapOf(TerrainLayer::of(layer).tiles, TerrainSetup::of(setup).materials(), bounds);
    }

    SetupPointer defaultSetup() const override
    {
        return std::make_shared<TerrainSetup>(WorldSetup{{256, 256}, 0.01, builtInMaterials()});
    }

    Json describeMaterials(const Setup &setup) const override
    {
        return writeMaterials(TerrainSetup::of(setup).materials());
    }

    std::vector<Benchmark> benchmarks(std::optional<Size> size) const override
    {
        return terrainBenchmarks(size.value_or(benchmarkSize));
    }
};

} // namespace

const Kind &terrainKind()
{
    static const TerrainKind kind;
    return kind;
}

Design terrainDesign(SetupPointer setup, const QString &layerName, ContentPointer content)
{
    return {.kind = &terrainKind(),
            .setup = std::move(setup),
            .layers = {{layerName, std::move(content)}}};
}

} // namespace silt::terrain
