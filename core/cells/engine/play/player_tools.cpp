#include "core/cells/engine/play/player_tools.h"

#include "core/cells/engine/play/play_tuning.h"
#include "core/cells/engine/rules/effects.h"

namespace silt::cells {
namespace {

Point flyerVelocityOf(Vector velocity)
{
    return cellOf(velocity * static_cast<double>(Flyer::unit));
}

/// Returns the way that a tool points: at the aim, or else as the direction buttons say.
Vector aimOf(const Input &input, const Actor &player, const Box &box)
{
    const Point way = input.buttons.way();
    Vector aim = way.y != 0 ? toVector(way) : Vector(player.facing, 0);
    if (input.aim && distance(toVector(*input.aim), middleOf(box)) >= 1)
        aim = toVector(*input.aim) - middleOf(box);
    return aim / length(aim);
}

/// Returns the last free cell on the way from the middle of a box to just beyond its side.
Point muzzleOf(const LiveState &live, const Box &box, Vector aim)
{
    const double reach =
        3 + (std::abs(aim.x) * box.size.width + std::abs(aim.y) * box.size.height) / 2;
    const Size world = live.setup.size;
    Point muzzle{std::clamp(box.centre().x, 0, world.width - 1),
                 std::clamp(box.centre().y, 0, world.height - 1)};
    for (int step = 1; step <= reach; ++step) {
        const Point next = cellOf(middleOf(box) + aim * static_cast<double>(step));
        if (!world.contains(next) || live.grid.isSolid(next))
            break;
        muzzle = next;
    }
    return muzzle;
}

/// Breaks up what lies ahead, and throws it over the player's shoulder. Returns how many cells.
int dig(LiveState &live, const Box &box, Vector aim, int most, Random &random)
{
    constexpr double depth = 4;
    // The hole is a little larger than the player, but leaves the floor of a level tunnel.
    const Box hole = Box::between(box.corner - Point{1, 2}, box.end() + Point{1, 0});
    const Box cells = Box{hole.corner + cellOf(aim * depth), hole.size} & Box{{}, live.setup.size};
    const Vector back(aim.x > 0.3 || (aim.x > -0.3 && random.chance(0.5)) ? -0.8 : 0.8, -0.6);
    const Point from = muzzleOf(live, box, back);
    int dug = 0;
    cells.forEach([&](Point cell) {
        const Material &material = live.materialAt(cell);
        const bool breaks = material.breaks && material.breaks->strength <= tuning::digStrength;
        if (dug == most || !(breaks || live.grid.isPowder(cell)))
            return;
        ++dug;
        if (breaks)
            transform(live, cell, material.breaks->into, random);
        if (live.grid.isPowder(cell))
            live.throwCell(cell, from, flyerVelocityOf(back * 3.0) + anyVelocity(0.8, random));
    });
    return dug;
}

/// Returns how many cells have left.
int shoot(LiveState &live, const Actor &player, const HeldTool &tool, Vector aim, int most,
          Random &random)
{
    const Material &material = live.materials()[tool.material];
    if (material.phase == Phase::Fixed || tool.material == MaterialId::Empty)
        return 0;
    const bool isThrown = tool.kind == PlayerTool::Kind::Throw;
    // By keys alone a level throw is lobbed, and one upward leans forward so that it clears the
    // head.
    const Vector bend(aim == Vector(0, -1) ? 0.45 * player.facing : 0,
                      (isThrown ? -0.45 : -0.15) * std::abs(aim.x));
    const Vector way = live.play->input.aim ? aim : aim + bend;
    const Vector velocity =
        way * (isThrown ? tuning::lobSpeed : tuning::spraySpeed) + Vector(player.velocity.x / 2, 0);
    const Point from = muzzleOf(live, player.boxIn(live.settings().objects), aim);
    const int count = std::min(isThrown ? tuning::thrownCells : tuning::sprayedCells, most);
    for (int index = 0; index < count; ++index) {
        // Compilers work out arguments in different orders, and this changes `random`.
        const Point spread = anyVelocity(isThrown ? 0.18 : 0.45, random);
        live.launch(live.setup.makeCell(tool.material, from, random.at(index)), from,
                    flyerVelocityOf(velocity) + spread);
    }
    return count;
}

} // namespace

void useTools(LiveState &live, const Actor &player, Buttons pressed)
{
    PlayState &play = *live.play;
    play.toolTicks = std::max(play.toolTicks - 1, 0);
    if (play.tools.empty())
        return;
    if (pressed.has(Button::NextTool) && play.tools.size() > 1) {
        play.chosenTool = (play.chosenTool + 1) % static_cast<int>(play.tools.size());
        play.toolTicks = 0;
    }
    if (!play.input.buttons.has(Button::Tool) || play.toolTicks > 0)
        return;
    HeldTool &tool = play.tools[play.chosenTool];
    const Box box = player.boxIn(live.settings().objects);
    const Vector aim = aimOf(play.input, player, box);
    Random random = live.randomFor(RandomStream::PlayerTool);
    const int most = tool.left.value_or(PlayerTool::maxAmount);
    const bool digs = tool.kind == PlayerTool::Kind::Dig;
    const int used =
        digs ? dig(live, box, aim, most, random) : shoot(live, player, tool, aim, most, random);
    if (tool.left)
        *tool.left -= used;
    play.toolTicks =
        digs ? tuning::digTicks : (tool.kind == PlayerTool::Kind::Throw ? tuning::throwTicks : 0);
}

} // namespace silt::cells
