#pragma once

#include "tests/support/lab.h"

namespace silt::test {

/// A level with a floor at y = 100, and helpers to play it.
class Playground : public Lab
{
public:
    static constexpr Size size{300, 140};
    static constexpr int floorLevel = 100;

    /// `objects` are the items of a scene's list, and `keys` any more of its keys, with a comma
    /// first.
    static Design designWith(const QByteArray &objects, std::vector<Paint> cells = {},
                             const std::vector<Paint> &loose = {}, const QByteArray &keys = {});
    /// Returns a player who stands on the floor, as an item of the list of objects.
    static QByteArray playerAt(int x, const QByteArray &keys = {});

    explicit Playground(const Design &design);

    Playground &hold(Buttons buttons, int ticks);
    Playground &wait(int ticks) { return hold({}, ticks); }
    /// Holds buttons until the test holds, and tells whether it did within that many ticks.
    bool holdUntil(Buttons buttons, int ticks, const std::function<bool()> &test);

    PlayState play() { return *world.capture().play; }
    Actor actor(std::size_t index = 0) { return play().actors.at(index); }
    int x() { return actor().corner.x; }
    /// Returns the height of the player's feet over the floor.
    int height() { return floorLevel - actor().boxIn(world.setup().settings.objects).end().y; }
    bool isOn(std::string_view object);
};

} // namespace silt::test
