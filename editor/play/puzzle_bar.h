#pragma once

#include "editor/play/play_keys.h"
#include "editor/play/puzzle_brush.h"

#include <QFrame>

class QHBoxLayout;
class QKeyEvent;
class QPushButton;

namespace silt::cells {

/// Shows what is left of a puzzle's allowances, and holds the solver's buttons.
class PuzzleBar : public QFrame
{
    Q_OBJECT

public:
    PuzzleBar(Game &game, PuzzleBrush &brush, const PlayKeys &keys, QWidget *parent);

    void refresh();
    /// Returns whether the key is one of the bar's. Its buttons never take the focus.
    bool takeKey(const QKeyEvent &key);

Q_SIGNALS:
    void brushChanged();

private:
    QPushButton *addButton(const QString &id, const QString &text,
                           const std::function<void()> &click);
    void addBrushes();

    Game &m_game;
    PuzzleBrush &m_brush;
    const PlayKeys &m_keys;
    QHBoxLayout *m_row;
    std::vector<QPushButton *> m_allowances;
    std::vector<QPushButton *> m_sizes;
    QPushButton *m_undo = nullptr;
    QPushButton *m_faster = nullptr;
    QPushButton *m_menu = nullptr;
    QPushButton *m_start = nullptr;
};

} // namespace silt::cells
