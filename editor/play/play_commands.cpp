#include "editor/play/play_commands.h"

#include "core/cells/design/cell_setup.h"
#include "core/experiment/check.h"
#include "core/io/tr.h"
#include "editor/play/play_mode.h"
#include "editor/view/canvas.h"
#include "editor/view/flat_camera.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace silt::cells {
namespace {

/// Asks where to start, for when the pointer is on a menu and not on the canvas.
class StartTool final : public Tool
{
public:
    explicit StartTool(PlayMode &mode)
        : m_mode(mode)
    {
    }

    void press(const Pointer &pointer, Tool::Button /*button*/) override { m_feet = pointer.cell; }
    void release() override { m_mode.playFrom(m_feet); }
    Region footprint(const Pointer &pointer) const override
    {
        const Size size = SceneObject::of(SceneObject::Type::Player).box.size;
        return Region(Box{pointer.cell - Point{size.width / 2, size.height - 1}, size});
    }

private:
    PlayMode &m_mode;
    Point m_feet;
};

void playFromPointer(PlayMode &mode)
{
    const std::optional<Point> cell = mode.canvas().hoveredCell();
    if (cell && mode.document().design().setup->size().contains(*cell)) {
        mode.playFrom(*cell);
        return;
    }
    mode.canvas().lendTool(std::make_unique<StartTool>(mode));
    Q_EMIT mode.document().announced(Tr::tr("Click where the player should start."));
}

QAction *addPlayCommand(PlayMode &mode, QMenu &menu, const ActionSpec &spec,
                        const std::function<bool()> &isPossible,
                        const std::function<void()> &trigger)
{
    QAction *action = createAction(&menu, spec, trigger);
    action->setAutoRepeat(false);
    const auto refresh = [action, isPossible] { action->setEnabled(isPossible()); };
    QObject::connect(&mode, &PlayMode::changed, action, refresh);
    refresh();
    menu.addAction(action);
    return action;
}

void checkSolution(PlayMode &mode)
{
    QWidget *window = mode.canvas().window();
    CheckResult result;
    Trail trail;
    const auto work = [&result, &trail,
                       design = mode.document().design()](const Progress &progress) {
        result = check({design}, {}, {}, progress,
                       [&trail](const Snapshot &world) { trail.note(CellSnapshot::of(world)); });
    };
    if (!runJob(window, {Tr::tr("Checking…"), Tr::tr("The solution could not be checked.")}, work))
        return;
    QStringList faults;
    for (const CheckResult::Entry &entry : result.entries) {
        if (!entry.isMet())
            faults.append(Tr::tr("“%1” is not met: %2").arg(entry.title, entry.detail));
    }
    if (faults.isEmpty()) {
        Q_EMIT mode.document().announced(Tr::tr("The solution still wins."));
        return;
    }
    const bool hasPath = !trail.isEmpty();
    if (hasPath)
        mode.showTrail(std::move(trail));
    showFailure(window,
                hasPath ? Tr::tr("The solution fails. Its path is drawn over the level.")
                        : Tr::tr("The solution fails. Watch it to see where."),
                (faults + result.warnings).join('\n'));
}

void addSolutionCommands(PlayMode &mode, QMenu &menu)
{
    const auto design = [&mode]() -> const Design & { return mode.document().design(); };
    const auto hasSolution = [design] { return design().solution != nullptr; };
    const auto open = [&mode](const QString &text, const Take &take) {
        mode.document().run().open(text, take, lengthOf(take));
    };
    addPlayCommand(mode, menu, {"play.check", Tr::tr("&Check the Solution")}, hasSolution,
                   [&mode] { checkSolution(mode); });
    addPlayCommand(mode, menu, {"play.watch", Tr::tr("&Watch the Solution")}, hasSolution,
                   [&mode] { mode.watchSolution(); });
    addPlayCommand(
        mode, menu,
        {"play.keep",
         Tr::tr("&Keep Last Play as the Solution"),
         {},
         {},
         Tr::tr("It has to be a win from the start of the level as it is now.")},
        [&mode, design] {
            const std::optional<Recording> &last = mode.lastPlay().recording;
            return last && last->solves(design())
                   && !(design().solution && *design().solution == last->take);
        },
        [&mode] { mode.keepLastPlay(); });
    addPlayCommand(mode, menu, {"play.forget", Tr::tr("&Forget the Solution")}, hasSolution,
                   [&mode] { mode.document().changeSolution(Tr::tr("Forget Solution"), nullptr); });
    menu.addSeparator();
    addPlayCommand(mode, menu, {"play.openSolution", Tr::tr("Open the &Solution as a Run")},
                   hasSolution,
                   [open, design] { open(Tr::tr("Open Solution"), *design().solution); });
    addPlayCommand(
        mode, menu, {"play.openLast", Tr::tr("Open &Last Play as a Run")},
        [&mode, design] {
            const std::optional<Recording> &last = mode.lastPlay().recording;
            return last && last->fits(design());
        },
        [&mode, open] {
            if (const std::optional<Recording> &last = mode.lastPlay().recording)
                open(Tr::tr("Open Last Play"), last->take);
        });
}

void addTrailCommand(PlayMode &mode, QMenu &menu)
{
    Canvas &canvas = mode.canvas();
    const auto hasTrail = [&mode] {
        return mode.lastPlay().trail && !mode.lastPlay().trail->isEmpty();
    };
    QAction *show =
        addPlayCommand(mode, menu,
                       {"play.trail",
                        Tr::tr("Show Last Pla&y"),
                        {},
                        {},
                        Tr::tr("Draw the path that was walked, and the places of deaths.")},
                       hasTrail, [&canvas] { canvas.redraw(); });
    show->setCheckable(true);
    QObject::connect(&mode, &PlayMode::trailWanted, show, [show, &canvas] {
        show->setChecked(true);
        canvas.redraw();
    });
    QObject::connect(
        &canvas, &Canvas::annotating, &mode, [&mode, show, hasTrail](QPainter &painter) {
            if (show->isChecked() && hasTrail())
                mode.lastPlay().trail->draw(painter, FlatCamera::of(mode.canvas().camera()));
        });
}

} // namespace

void addPlayCommands(PlayMode &mode, QMenu &runMenu, QToolBar &runBar, QMenu &viewMenu)
{
    const auto isFlat = [&mode] {
        return dynamic_cast<const CellSetup *>(mode.document().design().setup.get()) != nullptr;
    };
    runMenu.addSeparator();
    QAction *play =
        addPlayCommand(mode, runMenu,
                       {"play.level",
                        Tr::tr("Play Le&vel"),
                        {},
                        {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
                        Tr::tr("Fill the window with the level, and play it. Esc comes back.")},
                       isFlat, [&mode] { mode.playLevel(); });
    play->setIcon(iconOf(Icon::Play, QColor(48, 178, 122)));
    runBar.insertAction(runBar.actions().first(), play);
    auto *button = qobject_cast<QToolButton *>(runBar.widgetForAction(play));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    addPlayCommand(mode, runMenu,
                   {"play.here",
                    Tr::tr("Play from &Here"),
                    {},
                    {Qt::CTRL | Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::SHIFT | Qt::Key_Enter},
                    Tr::tr("Start with the player's feet at the pointer.")},
                   isFlat, [&mode] { playFromPointer(mode); });
    addSolutionCommands(mode, *runMenu.addMenu(Tr::tr("Solutio&n")));
    runMenu.addAction(createAction(&runMenu, {"play.keys", Tr::tr("Ke&ys for Playing…")},
                                   [&mode] { mode.editKeys(); }));
    addTrailCommand(mode, viewMenu);
}

} // namespace silt::cells
