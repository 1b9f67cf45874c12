#pragma once

#include "editor/play/game.h"
#include "editor/play/play_keys.h"
#include "editor/view/flat_camera.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace silt::cells {

/// The screen of a game that is paused, won or lost. It is hidden at any other stage.
class GameMenu : public QFrame
{
    Q_OBJECT

public:
    GameMenu(Game &game, const PlayKeys &keys, const FlatCamera &camera, QWidget *parent);

    void refresh();

Q_SIGNALS:
    void keysWanted();
    void keepWanted();
    void leaveWanted();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    Qt::Alignment placeOfCard() const;
    void fillPause();
    void fillWin();
    void fillLoss();
    void addText(const QString &id, const QString &text);
    void addTable(const std::vector<std::pair<QString, QString>> &rows, int columns);
    QPushButton *addButton(const QString &id, const QString &text,
                           const std::function<void()> &click);

    Game &m_game;
    const PlayKeys &m_keys;
    const FlatCamera &m_camera;
    QFrame *m_card = nullptr;
    QVBoxLayout *m_column = nullptr;
    QList<QPushButton *> m_buttons;
};

} // namespace silt::cells
