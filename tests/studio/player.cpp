#include "tests/studio/player.h"

namespace silt::test {

Design levelOf(int width, std::vector<SceneObject> objects, std::vector<Paint> paints)
{
    objects.push_back(objectAt(SceneObject::Type::Player, {10, 64}));
    paints.insert(paints.begin(), block({0, 80, width, 20}, "wall"));
    return machineOf({width, 100}, paints, {}, objects);
}

SceneObject objectAt(SceneObject::Type type, Point corner)
{
    SceneObject object = SceneObject::of(type);
    object.box.corner = corner;
    return object;
}

Design withLevel(Design design, const LevelSettings &level)
{
    WorldSetup world = CellSetup::of(*design.setup).world();
    world.settings.level = level;
    design.setup = std::make_shared<CellSetup>(world);
    return design;
}

Player::Player(const Design &design, Settings settings)
    : Studio(Graphics::Painter, settings)
{
    open(design);
}

void Player::leave()
{
    press(Qt::Key_Escape);
    QTRY_VERIFY(!isPlaying());
}

void Player::waitTicks(Tick ticks) const
{
    const Tick end = tick() + ticks;
    QVERIFY(QTest::qWaitFor([&] { return tick() >= end; }, 20'000));
}

void Player::holdToTheEnd(Qt::Key key)
{
    keyDown(key);
    QTRY_COMPARE_WITH_TIMEOUT(stage(), Game::Stage::Over, 20'000);
    keyUp(key);
}

void Player::stroke(const std::vector<Point> &cells)
{
    QWindow *handle = window().windowHandle();
    QTest::mousePress(handle, Qt::LeftButton, {}, pixelInGame(cells.front()));
    for (const Point cell : cells)
        QTest::mouseMove(handle, pixelInGame(cell));
    QTest::mouseRelease(handle, Qt::LeftButton, {}, pixelInGame(cells.back()));
}

QPoint Player::pixelInGame(Point cell) const
{
    return screen().view().camera().cornerOf(cell) + QPoint(1, 1);
}

} // namespace silt::test
