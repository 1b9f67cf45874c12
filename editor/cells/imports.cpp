#include "editor/cells/imports.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/ldtk.h"
#include "core/cells/formats/levels/tiled.h"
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
    std::optional<std::vector<LayerGroup>> outer;
    for (Layer layer : design.layers) {
        draft = layers::added(std::move(draft), layer.name, layer.content);
        // The file's groups go inside those that its first layer has landed in.
        if (!outer)
            outer = draft.layer().groups;
        layer.groups.insert(layer.groups.begin(), outer->begin(), outer->end());
        layer.groups.resize(std::min(layer.groups.size(), LayerGroup::maxDepth));
        layer.name = draft.layer().name;
        layer.isSolo = draft.layer().isSolo;
        draft.layer() = std::move(layer);
    }
    if (design.scenery.tints == Scenery::Tints::Exact)
        draft.design.scenery.tints = Scenery::Tints::Exact;
    return {Target::OpenScene, std::move(draft), imported.report};
}

std::optional<ImportResult> askToImportPicture(QWidget *parent, const QString &path,
                                               const std::optional<Draft> &open)
{
    const JobText text{Tr::tr("Importing…"), Tr::tr("The picture could not be imported.")};
    PictureSource source;
    const auto read = [&](const Progress &progress) {
        source = PictureSource::read(path);
        progress.report(1);
    };
    if (!runJob(parent, text, read))
        return std::nullopt;

    ImportDialog dialog(parent, source,
                        open ? std::optional(CellSetup::of(*open->design.setup).world())
                             : std::nullopt);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    std::optional<ImportResult> result;
    const std::optional<Draft> target = dialog.addsLayer() ? open : std::nullopt;
    const auto import = [&, how = dialog.how(), use = dialog.use(), world = dialog.world(),
                         options = dialog.linkOptions()](const Progress &progress) {
        Imported imported = source.import(
            how, use, world, target ? Companions::Ignored : Companions::Added, progress);
        if (options)
            source.link(imported.design, {QFileInfo(path).absoluteFilePath(), *options});
        // The user has just seen a preview, so only problems are worth reporting.
        std::erase_if(imported.report.mappings,
                      [](const Mapping &mapping) { return mapping.fit != Mapping::Fit::LeftOut; });
        result = resultOf(imported, target);
    };
    runJob(parent, text, import);
    return result;
}

struct LevelChoices
{
    OptionValues options() const
    {
        OptionValues values;
        if (!levels.isEmpty())
            values.set("level", levels[level]);
        if (cellsPerTile)
            values.set("tile", QString::number(*cellsPerTile));
        for (const auto &[name, isOn] : {std::pair("keep-colours", keepsColours),
                                         {"outside", readsOutside},
                                         {"link", staysLinked}}) {
            if (isOn)
                values.set(name, {});
        }
        return values;
    }

    Target target = Target::NewScene;
    QStringList levels; ///< empty unless the file is a project
    int level = 0;
    std::optional<int> cellsPerTile;
    bool keepsColours = false;
    bool readsOutside = false;
    bool staysLinked = false;
};

void addTileRows(Form &form, LevelFormat format, LevelChoices &choices)
{
    if (format == LevelFormat::Ldtk)
        form.addChoice({"level", Tr::tr("Level")}, Ref<int>([&] { return &choices.level; }),
                       choices.levels);
    form.addWhole(
        {"tile", Tr::tr("Cells across a tile")},
        form.addOptional<int>(
            {"scales", Tr::tr("Choose the size of a tile"), Tr::tr("Otherwise a pixel is a cell.")},
            [&] { return &choices.cellsPerTile; }, 8),
        {1, TiledImport::maxCellsPerTile, 1});
    form.addFlag({"keepColours", format == LevelFormat::Ldtk
                                     ? Tr::tr("Give liquids and gases the look of their tiles")
                                     : Tr::tr("Keep the look of tiles that name a material")},
                 [&] { return &choices.keepsColours; });
    form.addFlag({"outside", Tr::tr("Read tilesets from outside the map's folder")},
                 [&] { return &choices.readsOutside; });
    form.addFlag({"link", Tr::tr("Stay linked to the file"),
                  Tr::tr("The layers reload whenever another program saves the file.")},
                 [&] { return &choices.staysLinked; });
}

std::optional<ImportResult> askToImportLevel(QWidget *parent, const QString &path,
                                             LevelFormat format, const std::optional<Draft> &open)
{
    const JobText text{Tr::tr("Importing…"), Tr::tr("The level could not be imported.")};
    LevelChoices choices;
    const auto listLevels = [&](const Progress &) {
        choices.levels = withErrorContext(path, [&] { return ldtkLevelNames(readFile(path)); });
    };
    if (format == LevelFormat::Ldtk && !runJob(parent, text, listLevels))
        return std::nullopt;

    FormDialog dialog(parent, Tr::tr("Import %1").arg(QFileInfo(path).fileName()));
    QStringList targets{Tr::tr("A new scene")};
    if (open)
        targets.append(Tr::tr("Layers of this scene"));
    dialog.form().addChoice({"target", Tr::tr("Import as")},
                            Ref<Target>([&] { return &choices.target; }), targets);
    if (format == LevelFormat::Tiled || format == LevelFormat::Ldtk)
        addTileRows(dialog.form(), format, choices);
    if (!dialog.ask())
        return std::nullopt;

    const std::optional<Draft> base = choices.target == Target::OpenScene ? open : std::nullopt;
    std::optional<ImportResult> result;
    runJob(parent, text, [&](const Progress &progress) {
        const Setup *setup = base ? base->design.setup.get() : nullptr;
        result = resultOf(cellKind().importer.importFile(path, choices.options(), setup, progress),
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
