#include "core/cells/engine/play/actors.h"

#include "core/cells/engine/play/actor_motion.h"
#include "core/cells/engine/play/harm.h"
#include "core/cells/engine/play/play_tuning.h"
#include "core/cells/engine/play/player_tools.h"

namespace silt::cells {
namespace {

/// Whether a creature sees a drop, harm or the end of its range ahead.
bool shiesFromWhatIsAhead(const LiveState &live, const Obstacles &obstacles, const Actor &creature)
{
    const SceneObject &settings = live.settings().objects.objects[creature.object];
    const Box box = creature.boxIn(live.settings().objects);
    const Box ahead = edgeBeyond(box, {creature.facing, 0});
    const Box ground{{ahead.corner.x - creature.facing * (box.size.width / 3), box.end().y},
                     {1, box.size.height + settings.step}};
    return (settings.range
            && (box.corner.x - settings.box.corner.x) * creature.facing >= *settings.range)
           || (creature.airTicks == 0 && obstacles.isClear(ground))
           || harmIn(live, moved(box, {3 * creature.facing, 0})) > harmIn(live, box) + 5;
}

void patrol(LiveState &live, const Obstacles &obstacles, Actor &creature)
{
    const bool shies = shiesFromWhatIsAhead(live, obstacles, creature);
    creature.facing = shies ? -creature.facing : creature.facing;
    Buttons buttons{creature.facing > 0 ? Button::Right : Button::Left};
    // With no way open it waits, rather than shiver on the spot.
    if (shies && shiesFromWhatIsAhead(live, obstacles, creature)) {
        creature.facing = -creature.facing;
        buttons = {};
    }
    if (moveActor(live, obstacles, creature, buttons, {}))
        creature.facing = -creature.facing;
}

/// A player who lands on a creature hurts it, and any other touch hurts the player.
void meet(const ObjectLayer &layer, Actor &player, Actor &creature)
{
    constexpr double stompHarm = 30;
    constexpr Vector recoil{1.9, -1.5};
    const Box own = player.boxIn(layer);
    const Box other = creature.boxIn(layer);
    if ((own & other).isEmpty())
        return;
    if (player.velocity.y > 0.5 && own.end().y - player.velocity.y <= other.centre().y) {
        hurt(creature, stompHarm);
        player.velocity.y = recoil.y * 1.3;
    } else if (player.hurtTicks <= tuning::hurtTicks / 5
               && layer.objects[creature.object].harm > 0) {
        hurt(player, layer.objects[creature.object].harm);
        player.hurtTicks = tuning::hurtTicks;
        player.velocity = {own.centre().x < other.centre().x ? -recoil.x : recoil.x, recoil.y};
    }
}

void followDeath(LiveState &live, Actor &player)
{
    PlayState &play = *live.play;
    const ObjectLayer &layer = live.settings().objects;
    if (player.deadTicks == 1 && play.ending.result == Ending::Result::Open) {
        ++play.deaths;
        if (!play.checkpoint)
            play.end(Ending::Result::Lost, live.tick + 1);
    }
    if (play.checkpoint && player.deadTicks >= tuning::respawnTicks
        && play.ending.result == Ending::Result::Open)
        player = spawned(layer, player.object, layer.objects[*play.checkpoint].box);
}

} // namespace

void moveActors(LiveState &live)
{
    PlayState &play = *live.play;
    const ObjectLayer &layer = live.settings().objects;
    const Obstacles obstacles(live);
    const bool isOver = play.ending.result != Ending::Result::Open;
    const Buttons held = isOver ? Buttons() : play.input.buttons;
    Actor *player = nullptr;
    for (Actor &actor : play.actors) {
        const bool isPlayer = layer.objects[actor.object].type == SceneObject::Type::Player;
        if (actor.isAlive() && isPlayer) {
            moveActor(live, obstacles, actor, held, held - play.lastButtons);
            if (!isOver)
                useTools(live, actor, held - play.lastButtons);
        } else if (actor.isAlive()) {
            patrol(live, obstacles, actor);
        }
        // A winner takes no more harm, unless by leaving the world.
        const bool isSpared = isPlayer && play.ending.result == Ending::Result::Won
                              && actor.corner.y < live.setup.size.height;
        if (actor.isAlive() && !isSpared)
            endure(live, obstacles, actor);
        player = isPlayer ? &actor : player;
    }
    for (Actor &actor : play.actors) {
        if (player && &actor != player && player->isAlive() && actor.isAlive() && !isOver)
            meet(layer, *player, actor);
    }
    for (Actor &actor : play.actors)
        actor.deadTicks =
            actor.isAlive() ? 0 : std::min(actor.deadTicks + 1, tuning::longestActorCount);
    if (player && !player->isAlive())
        followDeath(live, *player);
}

} // namespace silt::cells
