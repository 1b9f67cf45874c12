#include "core/cells/formats/cell_kind.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/engine/world.h"
#include "core/cells/formats/benchmarks.h"
#include "core/cells/formats/cell_export.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/cell_importer.h"
#include "core/cells/formats/pictures.h"
#include "core/cells/formats/play_report.h"

namespace silt::cells {
namespace {

class CellExporter final : public SceneExporter
{
public:
    std::vector<Option> options() const override { return cells::exportOptions(); }

    Warnings exportFile(const Design &design, const Snapshot &world, const QString &path,
                        const OptionValues &options) const override
    {
        return exportCells(design, CellSnapshot::of(world), path, options);
    }

    Warnings exportAgain(const Design &design, const FileLink &target) const override
    {
        return exportCellsAgain(design, target);
    }

    QStringList filesOfExport(const QString &path) const override
    {
        return cells::filesOfExport(path);
    }
};

class CellPainter final : public ScenePainter
{
public:
    QImage thumbnail(const Design &design, const Snapshot &world, QSize bounds) const override
    {
        return thumbnailOf(design, CellSnapshot::of(world), bounds);
    }

    QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                          QSize bounds) const override
    {
        return thumbnailOf(CellLayer::of(layer), CellSetup::of(setup).materials(), bounds);
    }

    FrameRenderer createFrameRenderer(const Design &design, const Snapshot & /*first*/, Size size,
                                      const RecordingView & /*view*/) const override
    {
        return
            [design, size, renderer = std::make_shared<DesignRenderer>()](const Snapshot &world) {
                return pictureOf(design, CellSnapshot::of(world), size, *renderer);
            };
    }
};

class CellReporter final : public SceneReporter
{
public:
    ReadingLabels readingLabels() const override
    {
        return {.amountLabel = Tr::tr("Count"),
                .passes = {Tr::tr("Slumping"), Tr::tr("Pressure"), Tr::tr("Falling"),
                           Tr::tr("Spreading"), Tr::tr("Heat"), Tr::tr("Air"), Tr::tr("Drift"),
                           Tr::tr("Rules"), Tr::tr("Flight"), Tr::tr("Objects"), Tr::tr("Bodies"),
                           Tr::tr("Machines")}};
    }

    std::vector<ReportField> reportFields(const Snapshot &world) const override
    {
        return {{"counts", world.amounts()}};
    }

    std::optional<Json> describePlay(const Snapshot &world) const override
    {
        const CellSnapshot &cells = CellSnapshot::of(world);
        return cells.state.play ? std::optional(reportOf(*cells.state.play, cells.setup))
                                : std::nullopt;
    }

    Json describeMaterials(const Setup &setup) const override
    {
        const MaterialTable &table = CellSetup::of(setup).materials();
        Json list = Json::listOf(table.materials(), [&](const Material &material) {
            return writeMaterial(material, table, Inherited::SpeltOut);
        });
        for (const Substance &further : setup.furtherSubstances()) {
            const MaterialsPointer own = withBuiltIn(MaterialTable({}, {}), {further.id});
            list.append(writeMaterial(
                (*own)[own->find(further.id.toStdString()).value_or(MaterialId::Empty)], *own,
                Inherited::SpeltOut));
        }
        return list;
    }
};

SetupPointer defaultCellSetup()
{
    return std::make_shared<CellSetup>(WorldSetup{CellSetup::defaultSize, builtInMaterials()});
}

std::vector<Benchmark> cellBenchmarksAt(std::optional<Size> size)
{
    return cellBenchmarks(size.value_or(benchmarkSize));
}

} // namespace

const Kind &cellKind()
{
    static const CellExporter exporter;
    static const CellPainter painter;
    static const CellReporter reporter;
    static const Kind kind{"cells", engineRevision, cellFormat(),     cellImporter(),  exporter,
                           painter, reporter,       defaultCellSetup, cellBenchmarksAt};
    return kind;
}

Design cellDesign(const WorldSetup &world, const QString &layerName, ContentPointer content)
{
    const auto setup = std::make_shared<CellSetup>(world);
    return {.kind = &cellKind(),
            .setup = setup,
            .layers = {{layerName, content ? std::move(content) : setup->emptyLayer()}}};
}

} // namespace silt::cells
