#pragma once

#include "core/cells/engine/bodies/vector.h"
#include "core/cells/engine/play/input.h"
#include "core/cells/engine/play/wiring.h"
#include "core/cells/engine/world_setup.h"
#include "core/goals/ending.h"
#include "core/goals/verdict.h"

namespace silt::cells {

/// What an object remembers from tick to tick.
struct Signal
{
    static constexpr std::size_t maxPending = 64;

    bool isOn = false;
    bool hasRisen = false; ///< whether it came on when it was last worked out
    /// Ticks for a timer or a text, rises for a count, and for a gate the rows that are open.
    int count = 0;
    std::vector<int> pending; ///< for a delay: the ticks until each change that is still to come
};

/// The player, or a creature. It is a box that moves through the cells, and is none of them.
struct Actor
{
    int object = 0; ///< a position in the list of objects
    Point corner;
    Vector remainder{}; ///< movement of less than a cell
    Vector velocity{};
    double carried = 0; ///< the sideways speed of what it last stood on, which it keeps in the air
    int facing = 1;     ///< -1 for left
    Stance stance = Stance::Standing;
    double health = 0;
    double breath = 0; ///< in seconds

    int airTicks = 0;      ///< since it last had a footing
    int jumpTicks = 0;     ///< for how much longer a press of the jump button is remembered
    bool isRising = false; ///< in a jump that letting go of the button cuts short
    double climb = 0;      ///< the cells of steps that it has the momentum for
    double stride = 0;     ///< the distance that its animation goes by
    int hurtTicks = 0;     ///< counts down from its last hurt
    int deadTicks = 0;

    bool isAlive() const { return health > 0; }
    Box boxIn(const ObjectLayer &layer) const { return {corner, layer.objects[object].box.size}; }
};

struct HeldTool
{
    PlayerTool::Kind kind{};
    MaterialId material = MaterialId::Empty;
    std::optional<int> left;
};

/// The engine's own judgement of a study, since logic and endings depend on it.
struct GoalState
{
    Verdict::Outcome outcome = Verdict::Outcome::Open;
    std::uint32_t checksum =
        0; ///< for a goal of rest: that of the world a little before its deadline
};

/// All that a level adds to a world's state.
struct PlayState
{
    static constexpr int maxScore = 1000;

    /// Returns null if the scene has no player.
    const Actor *player(const ObjectLayer &layer) const;
    /// Whether an object has no inputs, or one of them is on.
    bool isPowered(const ObjectLayer &layer, const Wiring &wiring, std::size_t object) const;
    /// Returns the lines of text that are on show.
    std::vector<std::string> texts(const ObjectLayer &layer) const;
    /// Returns the score that a win would have at a tick.
    int score(const Puzzle &puzzle, Tick tick) const;
    void end(Ending::Result result, Tick tick);

    std::vector<Signal> outputs; ///< one for each object up to the first lamp
    std::vector<Actor> actors;   ///< in the order of their objects
    Input input;                 ///< for the coming step
    Buttons lastButtons;

    std::vector<HeldTool> tools;
    int chosenTool = 0;
    int toolTicks = 0; ///< until a tool can be used again
    std::optional<int> checkpoint;
    int deaths = 0;

    std::vector<int> spent; ///< the cells of each of a puzzle's allowances
    std::vector<GoalState> goals;
    /// For each probe's line, the running total at each tick of the last second, the newest last.
    std::vector<std::vector<double>> flows;
    Ending ending;
};

/// Whether a scene has a player or a puzzle.
bool isPlayable(const Settings &settings);
/// Whether the goals decide a level, as they do if it has no exit and nothing else that wins it.
bool isDecidedByGoals(const Settings &settings);
/// Whether a world's probes and goals bear on its state.
bool readsStudy(const Settings &settings);

/// Returns nothing for a scene that has no use for such a state.
std::optional<PlayState> startPlay(const WorldSetup &setup);
/// Carries a state over to another setup. Objects are told by their type and their name or place.
std::optional<PlayState> continuePlay(const std::optional<PlayState> &play,
                                      const WorldSetup &before, const WorldSetup &after);

/// Puts an actor on the middle of the floor of a box, whole and rested.
Actor spawned(const ObjectLayer &layer, int object, const Box &place);
/// Adds to the amount of a tool that is held already.
void giveTools(std::span<const PlayerTool> tools, const MaterialTable &materials, PlayState &play);

} // namespace silt::cells
