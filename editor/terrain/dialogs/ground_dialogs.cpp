#include "editor/terrain/dialogs/ground_dialogs.h"

#include "core/terrain/design/landform.h"
#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/formats/terrain_import.h"
#include "core/terrain/formats/terrain_kind.h"
#include "editor/document/layer_edits.h"
#include "editor/terrain/dialogs/ground_preview.h"
#include "editor/widgets/form_dialog.h"
#include "editor/widgets/job.h"

#include <QFileInfo>

namespace silt::terrain {
namespace {

/// Edits a plan, with the rows that its caller adds.
class GroundDialog final : public FormDialog
{
public:
    GroundDialog(QWidget *parent, const QString &title, ImportPlan &plan)
        : FormDialog(parent, title)
        , m_plan(plan)
    {
    }

    void addMap(const Ref<WorldSetup> &world)
    {
        const Form::Range columns{1, maxSide, 16, Tr::tr("columns")};
        const Ref<Size> size = memberOf(world, &WorldSetup::size);
        form().addWhole({"width", Tr::tr("Width (X)")}, memberOf(size, &Size::width), columns);
        form().addWhole({"length", Tr::tr("Length (Z)")}, memberOf(size, &Size::height), columns);
        form().addNumber({"cell", Tr::tr("Column width")}, memberOf(world, &WorldSetup::cell),
                         {minCellWidth, maxCellWidth, 0.005, Tr::tr("m")});
    }

    void addMaterial()
    {
        QStringList names;
        for (const Substance &substance : TerrainSetup(m_plan.world).substances())
            names.append(substance.name);
        form().addChoice<MaterialId>(
            {"material", Tr::tr("Material")}, [this] { return &m_plan.material; }, names);
    }

    void addHeight(const Form::Row &row, const Ref<double> &metres)
    {
        form().addNumber(row, metres, {0, maxCellWidth * highest / columnWidth, 0.05, Tr::tr("m")});
    }

    /// `makerNow()` is called at once, and after each edit.
    void showPreview(const std::function<GroundPreview::Maker()> &makerNow)
    {
        auto *preview = new GroundPreview;
        addPreview(preview);
        connect(&form(), &Form::edited, preview, [=] { preview->request(makerNow()); });
        preview->request(makerNow());
    }

    bool ask()
    {
        return FormDialog::ask([this] {
            const auto &[size, cell, materials, objects, weather] = m_plan.world;
            return Tr::tr("The map measures %L1 × %L2 m.")
                .arg(size.width * cell)
                .arg(size.height * cell);
        });
    }

private:
    ImportPlan &m_plan;
};

/// Makes a layer that is `plan.white` metres thick, on top of the ground `beneath`.
ContentPointer stratumOf(const ImportPlan &plan, const ColumnTiles &beneath)
{
    checkHeight(plan.white, plan.world);
    const Height thickness = plan.world.heightOf(plan.white);
    return std::make_shared<TerrainLayer>(
        generateColumns(plan.world.size, [&](Point place, ColumnBuilder &builder) {
            const Height floor = topOf(columnAt(beneath, place));
            builder.put({floor, floor + std::min(thickness, highest - floor), plan.material});
        }));
}

QString nameOf(const ImportPlan &plan)
{
    return TerrainSetup(plan.world).substances()[static_cast<std::size_t>(plan.material)].name;
}

Size withinLimits(Size whole)
{
    const QSize size(whole.width, whole.height);
    const QSize fitted =
        size.scaled(size.boundedTo({maxSide, maxSide}), Qt::KeepAspectRatio).expandedTo({1, 1});
    return {fitted.width(), fitted.height()};
}

WorldSetup defaultWorld()
{
    return TerrainSetup::of(*terrainKind().defaultSetup()).world();
}

/// The names are in the order of `Landform::Form`.
QStringList formNames()
{
    return {Tr::tr("Level ground"), Tr::tr("Dunes"), Tr::tr("Hills"),
            Tr::tr("Canyon"),       Tr::tr("Beach"), Tr::tr("Hillside")};
}

void addLandformRows(GroundDialog &dialog, Landform &landform)
{
    const Ref<Landform> any = [&] { return &landform; };
    const auto isLevel = [](const Landform &each) { return each.form == Landform::Form::Level; };
    const Ref<Landform> shaped = onlyIf(any, std::not_fn(isLevel));
    dialog.addHeight({"height", Tr::tr("Thickness")},
                     memberOf(onlyIf(any, isLevel), &Landform::height));
    dialog.addHeight({"relief", Tr::tr("Height"), Tr::tr("From its lowest to its highest ground.")},
                     memberOf(shaped, &Landform::height));
    dialog.addHeight({"featureWidth", Tr::tr("Width of a feature")},
                     memberOf(shaped, &Landform::width));
    dialog.addSeed(memberOf(shaped, &Landform::seed), Landform::maxSeed);
}

/// A height map as it is and without its spikes. The second is made when it is first wanted.
struct Sources
{
    std::shared_ptr<const GroundSource> plain;
    std::shared_ptr<const GroundSource> mended;
    bool isMended = false;
    HeightMap::Range range;

    const std::shared_ptr<const GroundSource> &chosen() const { return isMended ? mended : plain; }

    void update(QWidget *parent)
    {
        if (isMended && !mended)
            isMended =
                runJob(parent, {Tr::tr("Importing…"), Tr::tr("The file could not be imported.")},
                       [this](const Progress &) {
                           mended = std::make_shared<GroundSource>(plain->withoutSpikes());
                       });
        if (const std::optional<HeightMap> &map = chosen()->map())
            range = map->range();
    }
};

void addHeightMapRows(GroundDialog &dialog, ImportPlan &plan, Sources &sources)
{
    Form &form = dialog.form();
    const bool hasWhite = sources.plain->hasWhite();
    dialog.addHeight({"height", Tr::tr("Height of white")},
                     [&, hasWhite] { return hasWhite && !plan.lowest ? &plan.white : nullptr; });
    dialog.addHeight({"highest", Tr::tr("Highest point")},
                     [&, hasWhite] { return hasWhite && !plan.lowest ? nullptr : &plan.white; });
    dialog.addHeight({"lowest", Tr::tr("Lowest point")},
                     [&] { return plan.lowest ? &*plan.lowest : nullptr; });
    form.addCheck(
        {"hasRange", Tr::tr("Give its true range"),
         Tr::tr("The heights of its lowest and its highest point.")},
        [&] { return std::optional(plan.lowest.has_value()); },
        [&](bool isOn) {
            plan.lowest = isOn ? std::optional(plan.white * sources.range.lowest) : std::nullopt;
            plan.white *= isOn ? sources.range.highest : 1 / std::max(sources.range.highest, 1e-6);
        });
    form.addCheck(
        {"despike", Tr::tr("Remove spikes"),
         Tr::tr("Samples that stand far above or below all around them.")},
        [&] { return std::optional(sources.isMended); },
        [&, hasWhite](bool isOn) {
            // Elevations keep their true height when the highest point goes.
            const double before = sources.chosen()->suggestedWhite(plan.world);
            sources.isMended = isOn;
            sources.update(&dialog);
            if (!hasWhite && !plan.lowest && before > 0)
                plan.white *= sources.chosen()->suggestedWhite(plan.world) / before;
        });
    form.addReading({"spikes", Tr::tr("Spikes removed")}, [&] {
        const std::optional<HeightMap> &map = sources.chosen()->map();
        return sources.isMended && map
                   ? std::optional(QLocale().toString(qulonglong{map->spikeCount()}))
                   : std::nullopt;
    });
    form.addReading({"greys", Tr::tr("Its values")}, [&, hasWhite] {
        return hasWhite ? std::optional(Tr::tr("%L1 to %L2 of %L3")
                                            .arg(qRound(sources.range.lowest * whiteLevel))
                                            .arg(qRound(sources.range.highest * whiteLevel))
                                            .arg(whiteLevel))
                        : std::nullopt;
    });
    form.addReading({"range", Tr::tr("Its ground")}, [&] {
        return Tr::tr("%L1 to %L2 m")
            .arg(plan.lowest.value_or(plan.white * sources.range.lowest), 0, 'g', 4)
            .arg(plan.white * (plan.lowest ? 1 : sources.range.highest), 0, 'g', 4);
    });
}

} // namespace

std::optional<Design> askForTerrain(QWidget *parent)
{
    ImportPlan plan{defaultWorld()};
    Landform landform;
    GroundDialog dialog(parent, Tr::tr("New Terrain"), plan);
    dialog.form().addChoice<Landform::Form>(
        {"landform", Tr::tr("Start from")}, [&] { return &landform.form; }, formNames());
    dialog.addMap([&] { return &plan.world; });
    dialog.addMaterial();
    addLandformRows(dialog, landform);
    // The sizes follow the map until the user gives one.
    bool hasOwnSizes = false;
    QObject::connect(&dialog.form(), &Form::edited, &dialog, [&](const QString &rowId) {
        const Landform usual = Landform::usual(landform.form, plan.world);
        hasOwnSizes =
            rowId != "landform" && (hasOwnSizes || rowId == "relief" || rowId == "featureWidth");
        if (rowId == "landform" || (!hasOwnSizes && landform.form != Landform::Form::Level)) {
            landform.height = usual.height;
            landform.width = usual.width;
        }
        landform.material = plan.material = rowId == "landform" ? usual.material : plan.material;
    });
    dialog.showPreview([&] {
        return [landform, world = GroundPreview::coarsened(plan.world)](const Progress &) {
            return TerrainSnapshot(world, {.tiles = columnsOf(landform, world)});
        };
    });
    std::optional<Design> design;
    if (dialog.ask()) {
        runJob(parent, {Tr::tr("Creating…"), Tr::tr("The terrain could not be made.")},
               [&](const Progress &progress) {
                   const auto layer =
                       std::make_shared<TerrainLayer>(columnsOf(landform, plan.world));
                   progress.report(1);
                   const QString name = landform.form == Landform::Form::Level
                                            ? nameOf(plan)
                                            : formNames()[static_cast<int>(landform.form)];
                   design = terrainDesign(std::make_shared<TerrainSetup>(plan.world), name, layer);
               });
    }
    return design;
}

std::optional<ImportResult> askToImportGround(QWidget *parent, const QString &path,
                                              const std::optional<Draft> &open)
{
    const JobText text{Tr::tr("Importing…"), Tr::tr("The file could not be imported.")};
    std::shared_ptr<const GroundSource> source;
    if (!runJob(parent, text, [&](const Progress &) {
            source = withErrorContext(path, [&] { return std::make_shared<GroundSource>(path); });
        }))
        return std::nullopt;

    // A new scene takes the materials of the open one, so that the choice holds for either.
    const WorldSetup present =
        open ? TerrainSetup::of(*open->design.setup).world() : defaultWorld();
    const Size size = withinLimits(source->sizeFor(std::nullopt));
    WorldSetup fresh{size, source->suggestedCell(size), present.materials};
    ImportPlan plan{fresh, source->suggestedWhite(fresh),
                    present.materials->firstFixed().value_or(MaterialId{})};
    using enum ImportResult::Target;
    ImportResult result;

    GroundDialog dialog(parent, Tr::tr("Import %1").arg(QFileInfo(path).fileName()), plan);
    dialog.form().addChoice<ImportResult::Target>(
        {"target", Tr::tr("Import as")}, [&] { return open ? &result.target : nullptr; },
        {Tr::tr("A new scene"), Tr::tr("A layer of this scene")});
    dialog.addMap([&] { return result.target == NewScene ? &fresh : nullptr; });
    dialog.addMaterial();
    Sources sources{source};
    sources.update(parent);
    if (!source->isMesh())
        addHeightMapRows(dialog, plan, sources);
    // A picture has no heights of its own, so they follow the map until the user gives one.
    bool hasOwnHeight = !source->hasWhite();
    QObject::connect(&dialog.form(), &Form::edited, &dialog, [&](const QString &rowId) {
        hasOwnHeight = hasOwnHeight || rowId == "height" || rowId == "hasRange";
        if (rowId == "cell" && source->isMesh())
            fresh.size = withinLimits(source->sizeFor(fresh.cell));
        else if (rowId == "cell" && !hasOwnHeight)
            plan.white *= fresh.cell / plan.world.cell;
        plan.world = result.target == NewScene ? fresh : present;
    });
    dialog.showPreview([&] {
        ImportPlan coarse = plan;
        coarse.world = GroundPreview::coarsened(plan.world);
        return [coarse, chosen = sources.chosen()](const Progress &progress) {
            Warnings unread;
            return TerrainSnapshot(
                coarse.world,
                {.tiles = TerrainLayer::of(*chosen->convert(coarse, unread, progress)).tiles});
        };
    });
    const auto convert = [&](const Progress &progress) {
        const QString name = QFileInfo(path).completeBaseName();
        const ContentPointer layer = withErrorContext(path, [&] {
            return sources.chosen()->convert(plan, result.report.warnings, progress);
        });
        result.draft =
            open && result.target == OpenScene
                ? layers::added(*open, name, layer)
                : Draft{terrainDesign(std::make_shared<TerrainSetup>(fresh), name, layer)};
    };
    return dialog.ask() && runJob(parent, text, convert) ? std::optional(result) : std::nullopt;
}

void askToAddStratum(QWidget *parent, TerrainToolContext &context)
{
    ImportPlan plan{context.world(), 5 * context.world().cell, context.material()};
    GroundDialog dialog(parent, Tr::tr("Add Stratum"), plan);
    dialog.addMaterial();
    dialog.addHeight({"height", Tr::tr("Thickness")}, [&] { return &plan.white; });
    Draft draft = context.document().draft();
    const auto lay = [&](const Progress &progress) {
        const Design &design = draft.design;
        const SnapshotPointer ground =
            design.setup->createComposer(design.seed)->compose(design.shownLayers());
        draft.currentLayer = static_cast<int>(design.layers.size()) - 1;
        draft = layers::added(draft, nameOf(plan),
                              stratumOf(plan, TerrainSnapshot::of(*ground).state.tiles));
        progress.report(1);
    };
    if (dialog.ask()
        && runJob(parent, {Tr::tr("Creating…"), Tr::tr("The stratum could not be added.")}, lay))
        context.document().change(Tr::tr("Add Stratum"), std::move(draft));
}

} // namespace silt::terrain
