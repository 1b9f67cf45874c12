#include "editor/play/game.h"

#include "core/cells/engine/play/progress.h"

namespace silt::cells {
namespace {

/// The world goes on for this long after a level is decided, so that one sees why.
constexpr Tick ticksOfEnding = 50;
/// After a loss it also goes on behind the menu, until this long has passed.
constexpr Tick ticksOfLoss = Tick{6} * ticksPerSecond;
constexpr int rewindSpeed = 2;

} // namespace

Game::Game(Design design, Role role)
    : m_design(std::move(design))
    , m_role(role)
    , m_controller({[this](const EditPointer &edit) { m_playback.runner().apply(edit); },
                    [this](const EditPointer &edit) { m_playback.runner().hold(edit); }})
    , m_start(m_design.compose())
{
    connect(&m_playback, &Playback::frameChanged, this, &Game::takeFrame);
    connect(&m_playback, &Playback::failed, this, &Game::failed);
    restart();
}

std::optional<Recording> Game::record()
{
    if (m_role != Role::Play)
        return std::nullopt;
    const Ending ending = state().ending;
    const Tick end = ending.result == Ending::Result::Won ? ending.tick : m_world->tick();
    try {
        return Recording{m_design, compacted(m_playback.runner().capture().get().take, end),
                         ending};
    } catch (const std::bad_alloc &) {
        return std::nullopt;
    }
}

void Game::proceed()
{
    if (m_stage == Stage::Paused && isPrepared())
        enter(Stage::Waiting);
    else if (m_stage == Stage::Paused || m_stage == Stage::Waiting)
        enter(Stage::Running);
}

void Game::pause()
{
    m_controller.releaseAll();
    if (m_stage == Stage::Rewinding) {
        m_rewind.next = Stage::Paused;
        endRewind();
    } else if (m_stage != Stage::Over) {
        enter(Stage::Paused);
    }
}

void Game::restart()
{
    m_controller.setLive(false);
    m_playback.switchTo(std::make_shared<OpenRun>(
        m_role == Role::Watch ? solutionOf(m_design) : Scene{.design = m_design}));
    m_world = m_start;
    m_trail.note(world());
    m_controller.noteTick(0);
    m_earlierDeaths = m_trail.deaths().size();
    m_strokes.clear();
    setFast(false);
    enter(isPrepared() ? Stage::Waiting : Stage::Running);
    Q_EMIT worldChanged();
}

void Game::beginRewind()
{
    if (m_stage == Stage::Rewinding) {
        m_rewind.from = m_rewind.awaited.value_or(m_world->tick());
        m_rewind.held.start();
        return;
    }
    const Ending &ending = state().ending;
    const bool isLost = ending.result == Ending::Result::Lost && m_role != Role::Watch;
    Tick from = std::min(m_world->tick(),
                         ending.result == Ending::Result::Open ? m_world->tick() : ending.tick)
                - 1;
    if (isLost)
        from =
            retryTickOf(world().setup.settings, ending.tick, m_trail.safeTickBefore(ending.tick));
    m_rewind = {.from = std::max<Tick>(from, 0), .next = isLost ? Stage::Waiting : Stage::Running};
    m_rewind.held.start();
    setFast(false);
    enter(Stage::Rewinding);
    rewindTo(m_rewind.from);
}

void Game::endRewind()
{
    m_rewind.held.invalidate();
    if (m_stage == Stage::Rewinding && !m_rewind.awaited)
        continueRewind();
}

void Game::setFast(bool isFast)
{
    m_isFast = isFast;
    m_playback.runner().setSpeed(isFast ? Speed::Quadruple : Speed::Normal);
}

bool Game::takesMoves() const
{
    const std::optional<Puzzle> &puzzle = level().puzzle;
    if (!puzzle || puzzle->allowances.empty() || m_role == Role::Watch
        || state().ending.result != Ending::Result::Open
        || (m_stage != Stage::Waiting && m_stage != Stage::Running))
        return false;
    const bool isBefore = m_stage == Stage::Waiting && m_world->tick() == 0;
    return puzzle->when == Puzzle::When::Always
           || (puzzle->when == Puzzle::When::Before) == isBefore;
}

void Game::beginStroke()
{
    m_playback.runner().beginStroke();
    m_controller.holdAgain();
    m_strokes.emplace_back(m_world->tick());
}

void Game::move(Move move)
{
    m_playback.runner().apply(std::make_shared<CellEdit>(std::move(move)));
}

bool Game::canUndo() const
{
    return (m_stage == Stage::Waiting || m_stage == Stage::Running)
           && state().ending.result == Ending::Result::Open
           && std::ranges::any_of(m_strokes, &std::optional<Tick>::has_value);
}

void Game::undo()
{
    if (!canUndo())
        return;
    setFast(false);
    enter(Stage::Waiting);
    for (bool isDone = false; !isDone; m_strokes.pop_back()) {
        isDone = m_strokes.back().has_value();
        m_playback.runner().undoStroke();
    }
}

void Game::takeFrame()
{
    const std::optional<Frame> &frame = m_playback.frame();
    const bool isRewinding = m_stage == Stage::Rewinding;
    if (!frame || frame->seekingTo || (isRewinding && frame->tick() != m_rewind.awaited))
        return;
    m_world = frame->world;
    m_trail.note(world());
    m_controller.noteTick(m_world->tick());
    const Ending ending = state().ending;
    if (isRewinding) {
        m_rewind.awaited.reset();
        continueRewind();
    } else if (ending.result != Ending::Result::Open && m_stage == Stage::Running) {
        if (m_isFast)
            setFast(false);
        if (m_world->tick() >= ending.tick + ticksOfEnding)
            enter(Stage::Over);
    } else if (m_stage == Stage::Over && m_playback.transport() == Transport::Playing
               && m_world->tick() >= ending.tick + ticksOfLoss) {
        m_playback.runner().setPlaying(false);
    }
    Q_EMIT worldChanged();
}

void Game::enter(Stage stage)
{
    m_stage = stage;
    const bool isSteered = stage == Stage::Running && m_role != Role::Watch;
    // Any edit branches the take, so that what was rewound is not played again.
    if (isSteered)
        m_playback.runner().apply(std::make_shared<CellEdit>(Input()));
    m_controller.setLive(isSteered);
    const bool isLost = stage == Stage::Over && state().ending.result == Ending::Result::Lost;
    m_playback.runner().setPlaying(stage == Stage::Running || isLost);
    Q_EMIT stageChanged();
}

/// Whether the run is at its start, and the solver may act before it.
bool Game::isPrepared() const
{
    const std::optional<Puzzle> &puzzle = level().puzzle;
    return m_role != Role::Watch && m_world->tick() == 0 && puzzle
           && puzzle->when != Puzzle::When::During;
}

void Game::rewindTo(Tick tick)
{
    m_rewind.awaited = tick;
    m_playback.runner().seek(tick);
}

/// Each seek waits for the last to arrive, as a new one would abandon its replay.
void Game::continueRewind()
{
    const Tick now = m_world->tick();
    if (m_rewind.held.isValid()) {
        const Tick due =
            m_rewind.from - m_rewind.held.elapsed() * rewindSpeed * ticksPerSecond / 1000;
        if (now > 0)
            rewindTo(std::clamp<Tick>(due, 0, now - 1));
        return;
    }
    for (std::optional<Tick> &stroke : m_strokes)
        stroke = stroke > now ? std::nullopt : stroke;
    enter(m_rewind.next == Stage::Running && isPrepared() ? Stage::Waiting : m_rewind.next);
}

} // namespace silt::cells
