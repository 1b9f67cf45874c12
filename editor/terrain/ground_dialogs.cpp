#include "editor/terrain/ground_dialogs.h"

#include "core/terrain/design/terrain_layer.h"
#include "core/terrain/formats/terrain_import.h"
#include "core/terrain/formats/terrain_kind.h"
#include "editor/document/layer_edits.h"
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

    void addHeight(const QString &label)
    {
        form().addNumber({"height", label}, [this] { return &m_plan.white; },
                         {0, maxCellWidth * highest / columnWidth, 0.05, Tr::tr("m")});
    }

    bool ask()
    {
        return FormDialog::ask([this] {
            const auto &[size, cell, materials, objects] = m_plan.world;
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

} // namespace

std::optional<Design> askForTerrain(QWidget *parent)
{
    ImportPlan plan{defaultWorld(), 0.25};
    GroundDialog dialog(parent, Tr::tr("New Terrain"), plan);
    dialog.addMap([&] { return &plan.world; });
    dialog.addMaterial();
    dialog.addHeight(Tr::tr("Thickness"));
    std::optional<Design> design;
    if (dialog.ask()) {
        runJob(parent, {Tr::tr("Creating…"), Tr::tr("The terrain could not be made.")},
               [&](const Progress &progress) {
                   const ContentPointer layer = stratumOf(plan, ColumnTiles(plan.world.size));
                   progress.report(1);
                   design = terrainDesign(std::make_shared<TerrainSetup>(plan.world), nameOf(plan),
                                          layer);
               });
    }
    return design;
}

std::optional<ImportResult> askToImportGround(QWidget *parent, const QString &path,
                                              const std::optional<Draft> &open)
{
    const JobText text{Tr::tr("Importing…"), Tr::tr("The file could not be imported.")};
    std::unique_ptr<GroundSource> source;
    if (!runJob(parent, text, [&](const Progress &) {
            source = withErrorContext(path, [&] { return std::make_unique<GroundSource>(path); });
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
    if (!source->isMesh())
        dialog.addHeight(source->hasWhite() ? Tr::tr("Height of white") : Tr::tr("Highest point"));
    QObject::connect(&dialog.form(), &Form::edited, &dialog, [&](const QString &rowId) {
        if (rowId == "cell" && source->isMesh())
            fresh.size = withinLimits(source->sizeFor(fresh.cell));
        plan.world = result.target == NewScene ? fresh : present;
    });
    const auto convert = [&](const Progress &progress) {
        const QString name = QFileInfo(path).completeBaseName();
        const ContentPointer layer = withErrorContext(
            path, [&] { return source->convert(plan, result.report.warnings, progress); });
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
    dialog.addHeight(Tr::tr("Thickness"));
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
