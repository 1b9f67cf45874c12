#include "core/cells/engine/play/signals.h"

#include "core/cells/engine/play/play_tuning.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

class SignalUpdate
{
public:
    explicit SignalUpdate(LiveState &live)
        : m_live(live)
        , m_play(*live.play)
        , m_layer(live.settings().objects)
    {
        if (const Actor *player = m_play.player(m_layer); player && player->isAlive())
            m_player = player->boxIn(m_layer);
    }

    bool signalOf(std::size_t index)
    {
        using enum SceneObject::Type;
        const SceneObject &object = m_layer.objects[index];
        Signal &signal = m_play.outputs[index];
        const auto inputsThat = [&](bool Signal::*holds) {
            return std::ranges::count_if(m_live.wiring.sourcesOf(index), [&](std::size_t source) {
                return source < m_play.outputs.size() && m_play.outputs[source].*holds;
            });
        };
        const bool isFed = inputsThat(&Signal::isOn) > 0;
        switch (object.type) {
        case Player:
        case Creature:
            return std::ranges::any_of(m_play.actors, [&](const Actor &actor) {
                return actor.object == static_cast<int>(index) && !actor.isAlive();
            });
        case Checkpoint:
        case Pickup:
            return signal.isOn || holdsPlayer(object.box);
        case Exit:
            return holdsPlayer(object.box) && (isFed || object.inputs.empty());
        case Zone:
        case Plate:
            return senses(object);
        case Lever:
            return signal.isOn != isUsed(object.box);
        case Contact:
            return staysOn(signal, hasSpark(object.box), tuning::holdTicks);
        case Timer:
            return timed(object, signal, isFed || object.inputs.empty());
        case Probe:
            return isWithinLimits(object);
        case Goal:
            return m_live.goalTracker.isMet(object.subject, m_play);
        case And:
            return isFed && inputsThat(&Signal::isOn) == std::ssize(object.inputs);
        case Not:
            return !isFed;
        case Delay:
            return delayed(object, signal, isFed);
        case Count:
            signal.count = static_cast<int>(std::min<std::ptrdiff_t>(
                signal.count + inputsThat(&Signal::hasRisen), object.times));
            return signal.count == object.times;
        case Text:
            // Without inputs it is a sign, which the player reads in passing.
            if (object.inputs.empty())
                return staysOn(signal, holdsPlayer(object.box.shrunk(-tuning::leverReach)),
                               tuning::signTicks);
            staysOn(signal, isFed && !signal.isOn,
                    tuning::textTicks
                        + tuning::ticksPerLetter
                              * static_cast<int>(std::min<std::size_t>(object.text.size(), 500)));
            return isFed;
        default:
            return isFed;
        }
    }

private:
    bool holdsPlayer(const Box &box) const { return !(m_player & box).isEmpty(); }

    template<typename Test>
    bool hasCell(const Box &box, const Test &test) const
    {
        const Box cells = box & Box{{}, m_live.setup.size};
        for (Point cell = cells.corner; cell.y < cells.end().y; ++cell.y) {
            for (cell.x = cells.corner.x; cell.x < cells.end().x; ++cell.x) {
                if (test(cell))
                    return true;
            }
        }
        return false;
    }

    bool hasSpark(const Box &box) const
    {
        return hasCell(box, [this](Point cell) {
            return (m_live.grid.byteAt(Plane::Marks, cell) & marks::charge) == marks::charge;
        });
    }

    bool senses(const SceneObject &object) const
    {
        using enum SceneObject::Senses;
        const auto wants = [&](SceneObject::Senses kind) {
            return object.senses == kind || object.senses == Anything;
        };
        const auto isCreatureInside = [&](const Actor &actor) {
            return m_layer.objects[actor.object].type == SceneObject::Type::Creature
                   && actor.isAlive() && !(actor.boxIn(m_layer) & object.box).isEmpty();
        };
        const auto isBody = [this](Point cell) {
            return m_live.bodyTracker.ownerAt(cell) != BodyId::None;
        };
        // Powder presses a plate once it has covered the middle of it.
        const auto isBuried = [&] {
            const Box top{{object.box.centre().x - object.box.size.width / 4, object.box.corner.y},
                          {std::max(object.box.size.width / 2, 1), 1}};
            return !hasCell(top, [this](Point cell) { return !m_live.grid.isPowder(cell); });
        };
        return (wants(Player) && holdsPlayer(object.box))
               || (wants(Creature) && std::ranges::any_of(m_play.actors, isCreatureInside))
               || (wants(Body) && !m_live.bodies().list.empty() && hasCell(object.box, isBody))
               || (object.type == SceneObject::Type::Plate && object.senses == Anything
                   && m_live.setup.size.contains(object.box.centre()) && isBuried());
    }

    bool isUsed(const Box &lever) const
    {
        if (!(m_play.input.buttons - m_play.lastButtons).has(Button::Use)
            || m_play.ending.result != Ending::Result::Open)
            return false;
        if (m_layer.has(SceneObject::Type::Player))
            return holdsPlayer(lever.shrunk(-tuning::leverReach));
        return m_play.input.aim && lever.contains(*m_play.input.aim);
    }

    bool isWithinLimits(const SceneObject &trigger) const
    {
        const std::optional<double> value = m_live.goalTracker.reading(trigger.subject);
        return value && *value >= trigger.atLeast.value_or(*value)
               && *value <= trigger.atMost.value_or(*value);
    }

    static bool staysOn(Signal &signal, bool isRenewed, int ticks)
    {
        signal.count = isRenewed ? ticks : std::max(signal.count - 1, 0);
        return signal.count > 0;
    }

    static bool timed(const SceneObject &timer, Signal &signal, bool runs)
    {
        if (!runs)
            signal.count = 0;
        else
            signal.count = timer.repeats ? (signal.count + 1) % (2 * timer.ticks)
                                         : std::min(signal.count + 1, timer.ticks);
        return signal.count >= timer.ticks;
    }

    static bool delayed(const SceneObject &delay, Signal &signal, bool isFed)
    {
        std::vector<int> &pending = signal.pending;
        for (int &ticks : pending)
            ticks = std::max(ticks - 1, 0);
        const bool endsOn = signal.isOn != (pending.size() % 2 == 1);
        // When it is full, a change cancels the one before.
        if (isFed != endsOn && pending.size() == Signal::maxPending)
            pending.pop_back();
        else if (isFed != endsOn)
            pending.push_back(delay.ticks);
        const bool isDue = !pending.empty() && pending.front() == 0;
        if (isDue)
            pending.erase(pending.begin());
        return signal.isOn != isDue;
    }

    const LiveState &m_live;
    PlayState &m_play;
    const ObjectLayer &m_layer;
    Box m_player; ///< empty unless the player is alive
};

} // namespace

void updateSignals(LiveState &live)
{
    SignalUpdate update(live);
    std::vector<Signal> &outputs = live.play->outputs;
    for (const std::size_t index : live.wiring.order()) {
        if (index >= outputs.size())
            continue;
        const bool isOn = update.signalOf(index);
        outputs[index].hasRisen = isOn && !outputs[index].isOn;
        outputs[index].isOn = isOn;
    }
}

} // namespace silt::cells
