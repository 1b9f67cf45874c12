#include "editor/play/play_mode.h"

#include "editor/play/canvas_pilot.h"
#include "editor/play/play_keys_dialog.h"
#include "editor/play/play_screen.h"
#include "editor/view/canvas.h"
#include "editor/widgets/actions.h"
#include "editor/widgets/messages.h"

namespace silt::cells {

PlayMode::PlayMode(Canvas &canvas)
    : m_canvas(canvas)
{
}

PlayMode::~PlayMode() = default;

void PlayMode::attach(Document &document)
{
    m_document = &document;
    m_pilot = std::make_unique<CanvasPilot>(m_canvas, document, m_keys);
    connect(m_pilot.get(), &CanvasPilot::hintChanged, this,
            [this] { Q_EMIT hintChanged(m_pilot->hint()); });
    connect(m_pilot.get(), &CanvasPilot::trailBegan, this,
            [this](const std::shared_ptr<const Trail> &trail) {
                m_lastPlays[m_document->serial()] = {trail};
                Q_EMIT changed();
            });
    connect(&document, &Document::designChanged, this, &PlayMode::changed);
    connect(&document, &Document::studyChanged, this, &PlayMode::changed);
    Q_EMIT changed();
}

void PlayMode::detach()
{
    leave();
    m_pilot.reset();
    Q_EMIT hintChanged({});
}

void PlayMode::forgetAllBut(const std::vector<std::unique_ptr<Document>> &open)
{
    std::erase_if(m_lastPlays, [&](const auto &entry) {
        return std::ranges::count(open, entry.first, &Document::serial) == 0;
    });
}

const PlayMode::LastPlay &PlayMode::lastPlay()
{
    return m_lastPlays[m_document->serial()];
}

void PlayMode::playLevel()
{
    finishTyping();
    enter(m_document->design(), Game::Role::Play);
}

void PlayMode::playFrom(Point feet)
{
    finishTyping();
    enter(startingAt(m_document->design(), feet), Game::Role::Trial);
}

void PlayMode::watchSolution()
{
    finishTyping();
    enter(m_document->design(), Game::Role::Watch);
}

void PlayMode::leave()
{
    if (!m_screen)
        return;
    noteLastPlay();
    m_cover.reset();
    m_canvas.setFocus();
    m_screen.reset();
    m_canvas.redraw();
}

void PlayMode::editKeys()
{
    editPlayKeys(m_keys, m_canvas.window());
    if (m_screen)
        m_screen->menu().refresh();
}

void PlayMode::keepLastPlay()
{
    if (const std::optional<Recording> &recording = lastPlay().recording;
        recording && recording->solves(m_document->design()))
        m_document->changeSolution(tr("Keep Solution"), std::make_shared<Take>(recording->take));
}

void PlayMode::showTrail(Trail trail)
{
    m_lastPlays[m_document->serial()].trail = std::make_shared<Trail>(std::move(trail));
    Q_EMIT changed();
    Q_EMIT trailWanted();
}

void PlayMode::enter(Design design, Game::Role role)
{
    if (m_screen)
        return;
    if (!design.setup->isPlayable()) {
        Q_EMIT m_document->announced(tr("There is nothing to play yet. Place a player, make the "
                                        "scene a puzzle, or use Play from Here."));
        return;
    }
    m_canvas.endDrag();
    m_document->run().pause();
    m_screen = std::make_unique<PlayScreen>(std::move(design), role, m_keys, m_canvas.graphics(),
                                            m_canvas.window());
    m_cover = std::make_unique<WindowCover>(*m_screen);
    // These are queued, as the screen may be gone before they return.
    connect(m_screen.get(), &PlayScreen::leaveWanted, this, &PlayMode::leave, Qt::QueuedConnection);
    connect(&m_screen->menu(), &GameMenu::keysWanted, this, &PlayMode::editKeys,
            Qt::QueuedConnection);
    connect(
        &m_screen->game(), &Game::failed, this,
        [this](const QString &cause) {
            leave();
            showFailure(m_canvas.window(), tr("The run cannot go on."), cause);
        },
        Qt::QueuedConnection);
    connect(&m_screen->menu(), &GameMenu::keepWanted, this, [this] {
        noteLastPlay();
        keepLastPlay();
    });
}

void PlayMode::noteLastPlay()
{
    Game &game = m_screen->game();
    LastPlay &last = m_lastPlays[m_document->serial()];
    last.trail = std::make_shared<Trail>(game.trail());
    // Watching or a trial must not lose a win that has yet to be kept.
    if (game.role() == Game::Role::Play)
        last.recording = game.record();
    Q_EMIT changed();
}

} // namespace silt::cells
