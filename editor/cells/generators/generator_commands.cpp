#include "editor/cells/generators/generator_commands.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/rules/rule_presets.h"
#include "core/io/tr.h"
#include "editor/cells/generators/generator_forms.h"
#include "editor/cells/generators/rules_dialog.h"
#include "editor/cells/generators/settling.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/job.h"

#include <QMenu>

namespace silt::cells {
namespace {

using OpenDocument = std::function<Document &()>;

void addGenerators(const OpenDocument &document, QMenu &menu, QWidget *window)
{
    const auto add = [&](const QString &id, const QString &text, const QString &hint,
                         void (*ask)(GeneratorDialog &, const Site &)) {
        menu.addAction(
            createAction(&menu, {.id = "generate." + id, .text = text, .hint = hint}, [=] {
                Document &open = document();
                if (!isAtDesign(open) || !open.acceptsPaint())
                    return;
                if (CellSetup::of(*open.design().setup).materials().materials().empty()) {
                    Q_EMIT open.announced(Tr::tr("The scene has no materials."));
                    return;
                }
                GeneratorDialog dialog(window, open, id, plainTextOf(text));
                ask(dialog, Site(open.design(), open.draft().currentLayer, *open.selection()));
            }));
    };
    add("hills", Tr::tr("&Hills…"), Tr::tr("Rolling ground, with a cover of soil."), askForHills);
    add("caves", Tr::tr("&Caves…"), Tr::tr("Chambers and passages that are all joined."),
        askForCaves);
    add("strata", Tr::tr("&Strata…"), Tr::tr("Folded bands in the rock that is there."),
        askForStrata);
    add("veins", Tr::tr("&Veins…"), Tr::tr("Branching ore in the rock that is there."),
        askForVeins);
    add("scatter", Tr::tr("Sc&atter…"), Tr::tr("Pebbles, boulders or pockets."), askForScatter);
    menu.addSeparator();
    add("roughen", Tr::tr("&Roughen Outline…"), {}, askForRoughening);
    add("smooth", Tr::tr("S&mooth Outline…"), {}, askForSmoothing);
}

bool hasRulesToChange(Document &document)
{
    const Layer &layer = document.draft().layer();
    if (!layer.content->hasRules())
        Q_EMIT document.announced(Tr::tr("Choose a rule layer in the Layers dock first."));
    else if (layer.isUnderLock())
        Q_EMIT document.announced(Tr::tr("The layer “%1” is locked.").arg(layer.name));
    return layer.content->hasRules() && !layer.isUnderLock() && isAtDesign(document);
}

void addRuleCommands(const OpenDocument &document, QMenu &menu, QWidget *window)
{
    const auto addPreset = [&](const QString &id, const QString &text, const QString &name,
                               LayerRules (*rulesFor)(const MaterialTable &)) {
        menu.addAction(createAction(&menu, {"rules." + id, text}, [=] {
            if (Document &open = document(); isAtDesign(open))
                addRuleLayer(window, open, name,
                             rulesFor(CellSetup::of(*open.design().setup).materials()));
        }));
    };
    addPreset("grass", Tr::tr("Add &Grass on Soil…"), Tr::tr("Grass"), grassRules);
    addPreset("moss", Tr::tr("Add &Moss by Water…"), Tr::tr("Moss"), mossRules);
    addPreset("stalactites", Tr::tr("Add &Stalactites…"), Tr::tr("Stalactites"), stalactiteRules);
    addPreset("add", Tr::tr("&Add Rule Layer…"), Tr::tr("Rules"),
              [](const MaterialTable &) { return LayerRules{{.colour = Rgb{235, 240, 248}}}; });
    menu.addSeparator();
    menu.addAction(createAction(&menu, {"rules.edit", Tr::tr("&Edit Rules…")}, [=] {
        if (hasRulesToChange(document()))
            editRules(window, document());
    }));
    const ActionSpec drop{.id = "rules.drop",
                          .text = Tr::tr("Turn Rules into &Paint"),
                          .hint =
                              Tr::tr("Keeps the layer's cells as they are, to be edited by hand.")};
    menu.addAction(createAction(&menu, drop, [=] {
        if (!hasRulesToChange(document()))
            return;
        Draft draft = document().draft();
        draft.layer().content = CellLayer::of(*draft.layer().content).withRules(std::nullopt);
        document().change(plainTextOf(drop.text), std::move(draft));
    }));
}

void settleScene(QWidget *window, Document &document)
{
    constexpr Tick limit = 3600;
    Settled result;
    const auto work = [&, draft = document.draft()](const Progress &progress) {
        result = settled(draft, limit, progress);
    };
    if (!isAtDesign(document)
        || !runJob(window, {Tr::tr("Settling…"), Tr::tr("The scene could not be settled.")}, work))
        return;
    if (!result.draft) {
        Q_EMIT document.announced(Tr::tr("Everything is at rest already."));
        return;
    }
    document.change(Tr::tr("Settle"), std::move(*result.draft));
    Q_EMIT document.announced(
        (result.isAtRest ? Tr::tr("It came to rest after %1 ticks.")
                         : Tr::tr("Some of it still moves after %1 ticks. Settle again to go on."))
            .arg(result.ticks));
}

} // namespace

void addGeneratorCommands(const OpenDocument &document, QMenu &sceneMenu)
{
    QWidget *window = sceneMenu.parentWidget()->window();
    QMenu &generators = *sceneMenu.addMenu(Tr::tr("&Generate"));
    QMenu &rules = *sceneMenu.addMenu(Tr::tr("Rule &Layers"));
    generators.setToolTipsVisible(true);
    rules.setToolTipsVisible(true);
    addGenerators(document, generators, window);
    addRuleCommands(document, rules, window);
    sceneMenu.addAction(createAction(
        &sceneMenu,
        {.id = "scene.settle",
         .text = Tr::tr("Se&ttle"),
         .hint = Tr::tr("Lets everything fall and flow until it rests, and keeps the result.")},
        [=] { settleScene(window, document()); }));
    sceneMenu.addSeparator();
}

} // namespace silt::cells
