#pragma once

#include "editor/play/game.h"
#include "editor/play/play_keys.h"
#include "editor/widgets/window_cover.h"

namespace silt {
class Canvas;
class Document;
} // namespace silt

namespace silt::cells {

class CanvasPilot;
class PlayScreen;

/// Takes the window into a game and back, and remembers the last play of each document.
class PlayMode : public QObject
{
    Q_OBJECT

public:
    struct LastPlay
    {
        std::shared_ptr<const Trail> trail;
        std::optional<Recording> recording;
    };

    explicit PlayMode(Canvas &canvas);
    ~PlayMode() override;

    void attach(Document &document);
    /// Call this before the document leaves the front.
    void detach();
    /// Drops the plays of documents that have been closed.
    void forgetAllBut(const std::vector<std::unique_ptr<Document>> &open);

    Canvas &canvas() const { return m_canvas; }
    Document &document() const { return *m_document; }
    const LastPlay &lastPlay();

    void playLevel();
    void playFrom(Point feet);
    void watchSolution();
    void leave();
    void editKeys();
    void keepLastPlay();
    /// Draws a path as that of the last play. A win that has yet to be kept stays.
    void showTrail(Trail trail);

Q_SIGNALS:
    /// Emitted when the document, its design or its last play has changed.
    void changed();
    void trailWanted();
    /// Tells which keys steer the player on the canvas, or is empty while none do.
    void hintChanged(const QString &hint);

private:
    void enter(Design design, Game::Role role);
    void noteLastPlay();

    Canvas &m_canvas;
    Document *m_document = nullptr;
    PlayKeys m_keys;
    std::unique_ptr<CanvasPilot> m_pilot;
    std::unique_ptr<PlayScreen> m_screen;
    std::unique_ptr<WindowCover> m_cover;
    std::map<int, LastPlay> m_lastPlays; ///< by the serial of the document
};

} // namespace silt::cells
