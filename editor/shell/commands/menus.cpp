#include "editor/shell/commands/menus.h"

#include "editor/document/history_budget.h"
#include "editor/document/stroke.h"
#include "editor/shell/files/publishing.h"
#include "editor/shell/help/about.h"
#include "editor/shell/help/key_sheet.h"
#include "editor/shell/help/manual.h"
#include "editor/shell/preferences/settings.h"
#include "editor/view/canvas.h"
#include "editor/widgets/actions.h"

#include <QDir>
#include <QMenu>
#include <QMenuBar>
#include <QToolBar>
#include <QUndoGroup>

namespace silt {
namespace {

QAction *add(QMenu &menu, const ActionSpec &spec, const std::function<void()> &trigger)
{
    QAction *action = createAction(&menu, spec, trigger);
    menu.addAction(action);
    return action;
}

void addRecentFiles(QMenu &parent, FileFlows &files)
{
    QMenu *menu = parent.addMenu(Tr::tr("Open &Recent"));
    menu->setObjectName("recentFiles");
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, &files] {
        menu->clear();
        const QStringList paths = settings::recentFiles();
        for (const QString &path : paths)
            add(*menu, {.text = withoutMnemonics(QDir::toNativeSeparators(path))},
                [&files, path] { files.open(path); });
        menu->addSeparator();
        add(*menu, {.text = Tr::tr("&Clear the List")}, settings::clearRecentFiles);
        menu->setEnabled(!paths.isEmpty());
    });
}

void addExports(QMenu &parent, ExportFlows &exports, Workspace &workspace)
{
    QMenu *menu = parent.addMenu(iconOf(Icon::Export), Tr::tr("&Export"));
    menu->setToolTipsVisible(true);
    workspace.follow(menu, [menu, &exports, &workspace](Document &) {
        menu->clear();
        std::vector<Exporter> exporters = publishersOf(workspace);
        std::ranges::copy(workspace.editor().exporters(), std::back_inserter(exporters));
        for (const Exporter &exporter : exporters)
            add(*menu,
                {.id = "export." + exporter.id, .text = exporter.text, .hint = exporter.hint},
                [&exports, exporter] { exports.exportWith(exporter); });
        if (std::ranges::none_of(
                exporters, [](const Exporter &each) { return each.optionsToRepeat != nullptr; }))
            return;
        menu->addSeparator();
        add(*menu, {"export.repeat", Tr::tr("&Repeat the Last at Each Save")},
            [&exports] { exports.repeatAtEachSave(); });
        add(*menu, {"export.stop", Tr::tr("&Stop Exporting at Each Save")},
            [&exports] { exports.stopRepeating(); });
    });
}

} // namespace

void fillFileMenu(QMenu &menu, QToolBar &bar, FileFlows &files, Workspace &workspace)
{
    // Only the first kind's entry gets the key and the button.
    const auto addForKinds = [&](ActionSpec spec, auto textOf, auto flow) {
        for (const std::unique_ptr<KindEditor> &editor : workspace.editors()) {
            const bool isFirst = editor == workspace.editors().front();
            spec.text = std::invoke(textOf, *editor);
            QAction *action =
                add(menu, isFirst ? spec : ActionSpec{spec.id + '.' + editor->kind().id, spec.text},
                    [&files, flow, &chosen = *editor] { std::invoke(flow, files, chosen); });
            if (isFirst)
                bar.addAction(action);
        }
    };
    addForKinds({"file.new", {}, Icon::New, {QKeySequence::New}}, &KindEditor::creationText,
                &FileFlows::createScene);
    bar.addAction(add(menu, {"file.open", Tr::tr("&Open…"), Icon::Open, {QKeySequence::Open}},
                      [&] { files.chooseAndOpen(); }));
    addRecentFiles(menu, files);
    QMenu *examples = menu.addMenu(Tr::tr("Open E&xample"));
    for (const Example &example : allExamples())
        add(*examples, {"example." + example.id, example.name},
            [&files, example] { files.openExample(example); });
    menu.addSeparator();
    bar.addAction(add(menu, {"file.save", Tr::tr("&Save"), Icon::Save, {QKeySequence::Save}},
                      [&] { files.save(); }));
    add(menu, {"file.saveAs", Tr::tr("Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [&] { files.saveAs(); });
    menu.addSeparator();
    addForKinds({"file.import", {}, Icon::Import, {Qt::CTRL | Qt::Key_I}}, &KindEditor::importText,
                &FileFlows::chooseAndImport);
    addExports(menu, files.exports(), workspace);
    menu.addSeparator();
    add(menu, {"file.close", Tr::tr("&Close"), {}, {Qt::CTRL | Qt::Key_W}}, [&] { files.close(); });
    add(menu, {"file.quit", Tr::tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}},
        [&] { menu.parentWidget()->window()->close(); });
    bar.addSeparator();
}

void fillEditMenu(QMenu &menu, QToolBar &bar, Workspace &workspace)
{
    auto *group = new QUndoGroup(&menu);
    QAction *undo =
        add(menu, {"edit.undo", Tr::tr("&Undo"), Icon::Undo, {Qt::CTRL | Qt::Key_Z}}, [&workspace] {
            Document &document = workspace.document();
            if (canUndo(document.history()))
                document.history().undo();
            else
                Q_EMIT document.announced(Tr::tr("Earlier steps were forgotten, to save memory."));
        });
    QAction *redo = add(menu,
                        {"edit.redo",
                         Tr::tr("&Redo"),
                         Icon::Redo,
                         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                        [group] { group->redo(); });
    // Lists of commands use the icon text, which does not change with the step.
    undo->setIconText(Tr::tr("Undo"));
    redo->setIconText(Tr::tr("Redo"));
    QObject::connect(group, &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(group, &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    QObject::connect(group, &QUndoGroup::undoTextChanged, undo, [undo](const QString &text) {
        undo->setText(Tr::tr("&Undo %1").arg(withoutMnemonics(text)).trimmed());
    });
    QObject::connect(group, &QUndoGroup::redoTextChanged, redo, [redo](const QString &text) {
        redo->setText(Tr::tr("&Redo %1").arg(withoutMnemonics(text)).trimmed());
    });
    workspace.follow(group, [group](Document &document) {
        group->addStack(&document.history());
        group->setActiveStack(&document.history());
    });
    menu.addSeparator();
    QAction *clearAll = add(menu,
                            {"edit.clear",
                             Tr::tr("&Clear"),
                             Icon::Clear,
                             {Qt::CTRL | Qt::Key_Delete},
                             Tr::tr("Empty the current layer or, during a run, the world.")},
                            [&] { clear(workspace.document()); });
    bar.addActions({undo, redo, clearAll});
    bar.addSeparator();
}

void fillViewMenu(QMenu &menu, QToolBar &bar, Canvas &canvas)
{
    add(menu,
        {"view.zoomIn",
         Tr::tr("Zoom &In"),
         Icon::ZoomIn,
         {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
        [&] { canvas.zoomBy(1); });
    add(menu, {"view.zoomOut", Tr::tr("Zoom &Out"), Icon::ZoomOut, {Qt::CTRL | Qt::Key_Minus}},
        [&] { canvas.zoomBy(-1); });
    bar.addAction(add(menu,
                      {"view.fit", Tr::tr("&Fit to Window"), Icon::Fit, {Qt::CTRL | Qt::Key_0}},
                      [&] { canvas.fit(); }));
    add(menu, {"view.actual", Tr::tr("One &Pixel a Cell"), {}, {Qt::CTRL | Qt::Key_1}},
        [&] { canvas.zoomTo(1); });
    menu.addSeparator();
}

void fillHelpMenu(QMenu &menu, const Canvas &canvas)
{
    QWidget &window = *canvas.window();
    add(menu, {"help.manual", Tr::tr("&Manual"), {}, {Qt::Key_F1}},
        [&] { showManual(window, "README.md"); });
    add(menu, {"help.tutorial", Tr::tr("&First Tutorial")},
        [&] { showManual(window, "tutorial-play.md"); });
    add(menu, {"help.keys", Tr::tr("Sheet of &Keys"), {}, {Qt::CTRL | Qt::Key_Slash}},
        [&] { showKeySheet(*window.findChild<QMenuBar *>()); });
    menu.addSeparator();
    add(menu, {"help.about", Tr::tr("&About Silt")}, [&] { showAbout(window, canvas.graphics()); });
}

} // namespace silt
