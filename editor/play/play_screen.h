#pragma once

#include "editor/play/game_menu.h"
#include "editor/play/game_view.h"

namespace silt::cells {

class PuzzleBar;

/// Puts a game together with its view, bar and menu, and passes the keys and the mouse on to it.
class PlayScreen : public QWidget
{
    Q_OBJECT

public:
    PlayScreen(Design design, Game::Role role, const PlayKeys &keys, Graphics graphics,
               QWidget *parent);
    ~PlayScreen() override;

    Game &game() { return m_game; }
    GameView &view() const { return *m_view; }
    GameMenu &menu() const { return *m_menu; }

Q_SIGNALS:
    void leaveWanted();

private:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;

    void obey(Control control, Controller::Source source);
    void followPointer();
    void endWait();

    const PlayKeys &m_keys;
    Game m_game;
    PuzzleBrush m_brush;
    GameView *m_view;
    PuzzleBar *m_bar; ///< null unless the level is a puzzle
    GameMenu *m_menu;
    std::optional<Controller::Source> m_rewindKey;
    int m_wheelTurn = 0;
};

} // namespace silt::cells
