#pragma once

#include "editor/play/play_screen.h"
#include "tests/studio/studio.h"

namespace silt::test {

/// A floor whose top is at row 80, with a player who stands on it at the left.
Design levelOf(int width, std::vector<SceneObject> objects = {}, std::vector<Paint> paints = {});
SceneObject objectAt(SceneObject::Type type, Point corner);
Design withLevel(Design design, const LevelSettings &level);

/// A studio in which a level is played with real keys.
class Player : public Studio
{
public:
    explicit Player(const Design &design, Settings settings = Settings::Fresh);

    bool isPlaying() { return window().findChild<PlayScreen *>() != nullptr; }
    PlayScreen &screen() const { return find<PlayScreen>("playScreen"); }
    Game &game() const { return screen().game(); }
    Game::Stage stage() const { return game().stage(); }
    Tick tick() const { return game().world().tick(); }
    const Actor &actor() const { return *playerIn(game().world()); }

    void play() { press(Qt::CTRL | Qt::Key_Return); }
    void leave();
    void keyDown(Qt::Key key) { QTest::keyPress(window().windowHandle(), key); }
    void keyUp(Qt::Key key) { QTest::keyRelease(window().windowHandle(), key); }
    void waitTicks(Tick ticks) const;
    /// Holds a key until the level is won or lost.
    void holdToTheEnd(Qt::Key key);
    /// Drags the left button over cells of the game.
    void stroke(const std::vector<Point> &cells);
    QPoint pixelInGame(Point cell) const;
};

} // namespace silt::test
