#include "editor/shell/files/publishing.h"

#include "core/io/file_writer.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "core/publish/pack_file.h"
#include "core/publish/web_page.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/form_dialog.h"

namespace silt {
namespace {

struct PageChoices
{
    enum class Mode { Level, Sandbox };
    enum class Palette { All, Used };

    std::string title;
    Mode mode = Mode::Level;
    Palette palette = Palette::All;
    QStringList laterLevels;
    WebGame::Level first;
};

QStringList materialsUsedIn(const Design &design)
{
    const Amounts amounts = design.compose()->amounts();
    QStringList ids;
    for (std::size_t index = 0; const Substance &substance : design.setup->substances()) {
        if (amountOf(amounts, index++) > 0 && !substance.isVoid)
            ids.append(substance.id);
    }
    return ids;
}

bool askForPage(QWidget *parent, PageChoices &choices)
{
    const bool isLevel = choices.first.design.setup->isPlayable();
    FormDialog dialog(parent, Tr::tr("Export a Web Page"));
    Form &form = dialog.form();
    form.addText(
        {"page.title", Tr::tr("Name of the game"),
         Tr::tr("Without one, the page has the level's title.")},
        [&] { return &choices.title; }, Form::AfterEnter::NextRow);
    form.addChoice({"page.mode", Tr::tr("Plays as")},
                   Ref<PageChoices::Mode>([&] { return isLevel ? &choices.mode : nullptr; }),
                   {Tr::tr("A level"), Tr::tr("A sandbox, with a palette and a brush")});
    form.addChoice({"page.palette", Tr::tr("Palette")}, Ref<PageChoices::Palette>([&] {
                       return !isLevel || choices.mode == PageChoices::Mode::Sandbox
                                  ? &choices.palette
                                  : nullptr;
                   }),
                   {Tr::tr("All the materials"), Tr::tr("Those that are in the world")});
    form.addReading({"page.later", Tr::tr("Then come")}, [&] {
        return choices.laterLevels.isEmpty()
                   ? std::nullopt
                   : std::optional(QDir::toNativeSeparators(choices.laterLevels.join('\n')));
    });
    const auto addLevel = [&] {
        if (const auto path =
                askToOpen(&dialog, Tr::tr("Add a Level"), Tr::tr("Silt scenes (*.silt *.json)")))
            choices.laterLevels.append(*path);
        form.refresh();
    };
    const auto dropLevel = [&] {
        choices.laterLevels.resize(std::max<qsizetype>(choices.laterLevels.size() - 1, 0));
        form.refresh();
    };
    form.addCommands({createAction(&dialog, {"page.add", Tr::tr("Add a Level…")}, addLevel),
                      createAction(&dialog, {"page.drop", Tr::tr("Remove the Last")}, dropLevel)});
    return dialog.ask([] {
        return Tr::tr(
            "One file that plays in a browser, with no server. Several levels get a menu.");
    });
}

WebGame gameOf(const PageChoices &choices, Warnings &warnings)
{
    WebGame game{{choices.first},
                 QString::fromStdString(choices.title),
                 choices.mode == PageChoices::Mode::Sandbox
                     && choices.first.design.setup->isPlayable()};
    for (const QString &path : choices.laterLevels) {
        const Scene scene = loadScene(path, allKinds());
        warnings += scene.damage;
        game.levels.push_back({path, scene.design});
    }
    for (const WebGame::Level &level : game.levels) {
        if (choices.palette == PageChoices::Palette::Used)
            game.palette += materialsUsedIn(level.design);
    }
    game.palette.removeDuplicates();
    return game;
}

} // namespace

std::vector<Exporter> publishersOf(Workspace &workspace)
{
    if (!canBePacked(workspace.document().design()))
        return {};
    const auto choices = std::make_shared<PageChoices>();
    // A job must not touch the document, so the design is taken before it starts.
    const auto takeDesign = [choices, &workspace](QWidget * /*parent*/,
                                                  const Exporter::WorldSource & /*world*/) {
        const Document &document = workspace.document();
        const QString path = document.file().path();
        choices->first = {path.isEmpty() ? document.file().title() : path, document.design()};
        return true;
    };
    return {{.id = "page",
             .text = Tr::tr("&Web Page…"),
             .hint = Tr::tr("One file that anyone can play in a browser."),
             .filter = Tr::tr("Web pages (*.html)"),
             .ending = ".html",
             .write =
                 [choices](const Snapshot &, const QString &path, const Progress &progress) {
                     Warnings warnings;
                     writeOutput(path, webPageOf(gameOf(*choices, warnings), progress));
                     return warnings;
                 },
             .prepare =
                 [=](QWidget *parent, const Exporter::WorldSource &world) {
                     return takeDesign(parent, world) && askForPage(parent, *choices);
                 },
             .isOfDesign = true},
            {.id = "pack",
             .text = Tr::tr("&Pack for the C Library…"),
             .hint = Tr::tr("The level with its physics, for a game that uses libsilt."),
             .filter = Tr::tr("Packs (*.siltpack)"),
             .ending = packEnding,
             .write =
                 [choices](const Snapshot &, const QString &path, const Progress &) {
                     writeOutput(path, packFileOf(choices->first.design));
                     return Warnings();
                 },
             .prepare = takeDesign,
             .isOfDesign = true}};
}

} // namespace silt
