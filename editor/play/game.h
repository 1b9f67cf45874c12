#pragma once

#include "core/cells/engine/play/play_state.h"
#include "editor/document/playback.h"
#include "editor/play/controller.h"
#include "editor/play/recording.h"
#include "editor/play/trail.h"

#include <QElapsedTimer>

namespace silt::cells {

/// One sitting at a level, with a run of its own that no document knows of.
class Game : public QObject
{
    Q_OBJECT

public:
    enum class Role { Play, Trial, Watch }; ///< a trial starts elsewhere than the design says
    /// A game waits while a puzzle is prepared, and after a loss has been taken back.
    enum class Stage { Waiting, Running, Paused, Rewinding, Over };

    /// The design has to be playable.
    Game(Design design, Role role);

    const Design &design() const { return m_design; }
    Role role() const { return m_role; }
    Stage stage() const { return m_stage; }
    const SnapshotPointer &snapshot() const { return m_world; }
    const CellSnapshot &world() const { return CellSnapshot::of(*m_world); }
    const PlayState &state() const { return *world().state.play; }
    const LevelSettings &level() const { return world().setup.settings.level; }
    const Trail &trail() const { return m_trail; }
    /// Counts the deaths since the last restart, with those that were rewound.
    int deaths() const { return static_cast<int>(m_trail.deaths().size() - m_earlierDeaths); }
    Controller &controller() { return m_controller; }
    /// Returns the play so far, which ends at the win if there is one. A trial has none.
    std::optional<Recording> record();

    /// Ends a wait or a pause.
    void proceed();
    void pause();
    void restart();
    /// Time runs backward between these two calls. After a loss, it first jumps to before that.
    void beginRewind();
    void endRewind();
    bool isFast() const { return m_isFast; }
    void setFast(bool isFast);

    /// Whether the solver may use the puzzle's allowances now.
    bool takesMoves() const;
    void beginStroke();
    void move(Move move);
    bool canUndo() const;
    /// Takes back the last stroke, and the time since.
    void undo();

Q_SIGNALS:
    void worldChanged();
    void stageChanged();
    void failed(const QString &cause);

private:
    void takeFrame();
    void enter(Stage stage);
    bool isPrepared() const;
    void rewindTo(Tick tick);
    void continueRewind();

    Design m_design;
    Role m_role;
    Playback m_playback;
    Controller m_controller;
    SnapshotPointer m_start;
    SnapshotPointer m_world;
    Trail m_trail;
    std::size_t m_earlierDeaths = 0;
    Stage m_stage = Stage::Waiting;
    bool m_isFast = false;
    /// The tick of each stroke that the runner can undo, or nothing for one that was rewound.
    std::vector<std::optional<Tick>> m_strokes;

    struct Rewind
    {
        Tick from = 0;
        QElapsedTimer held; ///< valid until the key is released
        std::optional<Tick> awaited;
        Stage next = Stage::Running;
    } m_rewind;
};

} // namespace silt::cells
