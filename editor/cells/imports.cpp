#include "editor/cells/imports.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/tiled.h"
#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "editor/cells/import_dialog.h"
#include "editor/document/layer_edits.h"
#include "editor/widgets/form_dialog.h"
#include "editor/widgets/job.h"

#include <QFileInfo>

namespace silt::cells {
namespace {

using Target = ImportResult::Target;

/// Adds the imported layers to the open draft if there is one, and otherwise makes a new scene.
ImportResult resultOf(const Imported &imported, const std::optional<Draft> &open)
{
    const Design &design = imported.design;
    if (!open)
        return {Target::NewScene, {design}, imported.report};
    Draft draft = *open;
    draft.design.setup = design.setup;
    for (const Layer &layer : design.layers) {
        draft = layers::added(std::move(draft), layer.name, layer.content);
        draft.layer().isVisible = layer.isVisible;
        draft.layer().isLocked = layer.isLocked;
        draft.layer().isReference = layer.isReference;
        draft.layer().isLoose = layer.isLoose;
        draft.layer().backdrop = layer.backdrop;
    }
    if (design.scenery.tints == Scenery::Tints::Exact)
        draft.design.scenery.tints = Scenery::Tints::Exact;
    return {Target::OpenScene, std::move(draft), imported.report};
}

std::optional<ImportResult> askToImportPicture(QWidget *parent, const QString &path,
                                               const std::optional<Draft> &open)
{
    const JobText text{Tr::tr("Importing…"), Tr::tr("The picture could not be imported.")};
    QImage picture;
    QString fingerprint;
    const auto read = [&](const Progress &progress) {
        const QByteArray bytes = withErrorContext(path, [&] { return readFile(path); });
        fingerprint = fingerprintOf(bytes);
        picture = withErrorContext(path, [&] { return decodePicture(bytes); });
        progress.report(1);
    };
    if (!runJob(parent, text, read))
        return std::nullopt;

    ImportDialog dialog(parent, path, picture,
                        open ? std::optional(CellSetup::of(*open->design.setup).world())
                             : std::nullopt);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    std::optional<ImportResult> result;
    const std::optional<Draft> target = dialog.addsLayer() ? open : std::nullopt;
    runJob(parent, text, [&, how = dialog.how(), world = dialog.world()](const Progress &progress) {
        Imported imported = importPictureFile(
            path, picture, how, world, target ? Companions::Ignored : Companions::Added, progress);
        // The user has just seen a preview, so only problems are worth reporting.
        imported.report.mappings.clear();
        result = resultOf(imported, target);
    });
    if (const std::optional<OptionValues> options = dialog.linkOptions(path); options && result) {
        Draft &draft = result->draft;
        (target ? draft.layer() : draft.design.layers.back()).link = {
            QFileInfo(path).absoluteFilePath(), *options, fingerprint};
    }
    return result;
}

std::optional<ImportResult> askToImportLevel(QWidget *parent, const QString &path,
                                             LevelFormat format, const std::optional<Draft> &open)
{
    Target target = Target::NewScene;
    std::optional<int> cellsPerTile;
    bool keepsColours = false;
    bool readsOutside = false;
    FormDialog dialog(parent, Tr::tr("Import %1").arg(QFileInfo(path).fileName()));
    Form &form = dialog.form();
    QStringList targets{Tr::tr("A new scene")};
    if (open)
        targets.append(Tr::tr("Layers of this scene"));
    form.addChoice({"target", Tr::tr("Import as")}, Ref<Target>([&] { return &target; }), targets);
    if (format == LevelFormat::Tiled) {
        form.addWhole({"tile", Tr::tr("Cells across a tile")},
                      form.addOptional<int>(
                          {"scales", Tr::tr("Choose the size of a tile"),
                           Tr::tr("Otherwise a pixel is a cell.")},
                          [&] { return &cellsPerTile; }, 8),
                      {1, TiledImport::maxCellsPerTile, 1});
        form.addFlag({"keepColours", Tr::tr("Keep the look of tiles that name a material")},
                     [&] { return &keepsColours; });
        form.addFlag({"outside", Tr::tr("Read tilesets from outside the map's folder")},
                     [&] { return &readsOutside; });
    }
    if (!dialog.ask())
        return std::nullopt;

    OptionValues options;
    if (cellsPerTile)
        options.set("tile", QString::number(*cellsPerTile));
    for (const auto &[name, isOn] :
         {std::pair("keep-colours", keepsColours), {"outside", readsOutside}}) {
        if (isOn)
            options.set(name, {});
    }
    const std::optional<Draft> base = target == Target::OpenScene ? open : std::nullopt;
    std::optional<ImportResult> result;
    runJob(parent, {Tr::tr("Importing…"), Tr::tr("The level could not be imported.")},
           [&](const Progress &progress) {
               result =
                   resultOf(cellKind().importer.importFile(
                                path, options, base ? base->design.setup.get() : nullptr, progress),
                            base);
           });
    return result;
}

} // namespace

std::optional<ImportResult> askToImportCells(QWidget *parent, const QString &path,
                                             const std::optional<Draft> &open)
{
    const std::optional<LevelFormat> format = levelFormatOf(path);
    return format ? askToImportLevel(parent, path, *format, open)
                  : askToImportPicture(parent, path, open);
}

} // namespace silt::cells
