// A body pushes what is in its way to the nearest free place that this can reach without crossing
// a solid. So the water under a hull comes up beside the boat, and that in a drum stays inside.

#include "core/cells/engine/bodies/displace.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/liquid/flow_liquids.h"
#include "core/cells/engine/rules/effects.h"

namespace silt::cells {
namespace {

/// A cell that needs a place, or a place that needs a cell.
struct Errand
{
    Point start;
    SweptPlace origin;
};

class Displacement
{
public:
    Displacement(LiveState &live, std::span<const SweptPlace> left)
        : m_live(live)
        , m_grid(live.grid)
        , m_labels(live.bodyTracker.labels())
        , m_left(left)
        , m_random(live.randomFor(RandomStream::Displacement))
    {
    }

    void run(std::span<const SweptPlace> entered)
    {
        // The sides are told before anything is put anywhere.
        std::vector<Errand> holes;
        const std::vector<std::optional<Point>> behind = openingsOf(m_left);
        for (std::size_t index = 0; const SweptPlace &hole : m_left) {
            if (const std::optional<Point> &side = behind[index++]; side && m_grid.isLiquid(*side))
                holes.push_back({*side, hole});
        }
        const SearchLabels::Label firstEntered = m_labels.take(0);
        const std::vector<std::optional<Point>> ahead = openingsOf(entered);
        for (Flyer &flyer : m_live.flyers) {
            if (const SearchLabels::Label label = m_labels[flyer.place()]; label >= firstEntered) {
                const Point to = ahead[label - firstEntered].value_or(flyer.place());
                flyer.position = flyer.position + (to - flyer.place()) * Flyer::unit;
            }
        }
        for (std::size_t index = 0; const SweptPlace &each : entered) {
            const std::optional<Point> &side = ahead[index++];
            if (!each.cell.isEmpty())
                (side ? errandsOf(each.cell) : m_stranded)
                    .push_back({side.value_or(each.place), each});
        }
        // Each phase may push a lighter one on.
        for (const Phase phase : {Phase::Powder, Phase::Liquid, Phase::Gas})
            makeRoom(phase);
        for (const Errand &errand : m_stranded)
            putAnywhere(errand);
        fill(std::move(holes));
    }

    /// No air can get to a hole under the surface, so the surface sinks to fill it. The air in
    /// `emptied` is that of the holes.
    void fill(std::vector<Errand> holes, const Box &emptied = {})
    {
        std::erase_if(holes,
                      [&](const Errand &hole) { return !m_grid.isVacant(hole.origin.place); });
        const auto serve = [&](const Errand &hole, Point place) {
            const Point above = place - Point{0, 1};
            if (!m_grid.isLiquid(place) || !m_grid.isAiry(above) || isVacated(above)
                || emptied.contains(above) || isSwept(above))
                return false;
            if (place.y < hole.origin.place.y) {
                m_live.exchange(place, hole.origin.place);
                if (hole.origin.body != BodyId::None)
                    addMomentum(m_live, hole.start, flyerVelocityOf(velocityAt(hole.origin)));
            }
            return true;
        };
        flood(std::move(holes), [&](Point place) { return m_grid.isLiquid(place); }, serve);
    }

private:
    bool isVacated(Point place) const
    {
        return m_live.bodyTracker.ownerAt(place) == BodyTracker::vacated;
    }

    /// The pressure alone moves the surface under such air, or a diving bell would fill.
    bool isSwept(Point air) const
    {
        const std::vector<RoomId> &rooms = m_live.bodyTracker.sweptRooms;
        if (rooms.empty())
            return false;
        // Air that liquid or a body has only just left is in no room yet, so this looks around it.
        const Point inRoom = nearestInLine(m_grid, air, LiquidFlow::reach, [this](Point place) {
            return m_live.rooms().at(place) != RoomId::None;
        });
        return std::ranges::count(rooms, m_live.rooms().at(air)) > 0
               || (inRoom.y <= air.y && std::ranges::count(rooms, m_live.rooms().at(inRoom)) > 0);
    }

    std::vector<Errand> &errandsOf(const Cell &cell)
    {
        return m_errands[static_cast<std::size_t>(m_live.materials()[cell.material].phase)];
    }

    /// Returns for each place the nearest cell that was open before the move and still is. The way
    /// there leads only through the other places, so it stays on one side of the body's walls.
    std::vector<std::optional<Point>> openingsOf(std::span<const SweptPlace> places)
    {
        const SearchLabels::Label first = m_labels.take(places.size());
        std::vector<std::optional<Point>> openings(places.size());
        std::vector<std::size_t> reached;
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Point place = places[index].place;
            m_labels[place] = first + static_cast<SearchLabels::Label>(index);
            const auto side = std::ranges::find_if(sides, [&](Point each) {
                return m_grid.weightAt(place + each) != weight::fixed && !isVacated(place + each);
            });
            if (side != sides.end()) {
                openings[index] = place + *side;
                reached.push_back(index);
            }
        }
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Point side : sides) {
                const SearchLabels::Label label = m_labels[places[reached[next]].place + side];
                if (label >= first && !openings[label - first]) {
                    openings[label - first] = openings[reached[next]];
                    reached.push_back(label - first);
                }
            }
        }
        return openings;
    }

    /// Floods out from each errand through the cells that it `passes`, until `serve(errand, place)`
    /// accepts one. A flood takes along the errands whose starts it reaches, so that they share the
    /// work. Returns those that it could not serve.
    template<typename Passes, typename Serve>
    std::vector<Errand> flood(std::vector<Errand> errands, const Passes &passes, const Serve &serve)
    {
        std::ranges::stable_sort(errands, isInReadingOrder, &Errand::start);
        const SearchLabels::Label waiting = m_labels.take();
        for (const Errand &errand : errands)
            m_labels[errand.start] = waiting;
        std::vector<Errand> unserved;
        std::vector<Point> front;
        const bool isMirrored = m_random.chance(0.5);
        for (std::size_t index = 0; index < errands.size(); ++index) {
            const Point start = errands[isMirrored ? errands.size() - 1 - index : index].start;
            if (m_labels[start] != waiting)
                continue;
            const SearchLabels::Label own = m_labels.take();
            const std::size_t failed = unserved.size();
            const auto enter = [&](Point place) {
                if (std::exchange(m_labels[place], own) == waiting)
                    std::ranges::copy(
                        std::ranges::equal_range(errands, place, isInReadingOrder, &Errand::start),
                        std::back_inserter(unserved));
                front.push_back(place);
            };
            front.clear();
            enter(start);
            const int right = m_random.chance(0.5) ? 1 : -1;
            for (std::size_t next = 0; next < front.size() && unserved.size() > failed; ++next) {
                const Point place = front[next];
                const bool isWay = next == 0 || passes(place);
                if (serve(unserved.back(), place))
                    unserved.pop_back();
                if (unserved.size() == failed || next > tuning::maxDisplacementSearch || !isWay)
                    continue;
                for (const Point side : sides) {
                    const Point other = place + Point{side.x * right, side.y};
                    if (m_labels[other] != own && m_grid.weightAt(other) != weight::fixed)
                        enter(other);
                }
            }
        }
        return unserved;
    }

    /// Returns the velocity of the body's surface there, in cells a round.
    Vector velocityAt(const SweptPlace &origin) const
    {
        const RigidBody &body = m_live.bodies()[origin.body];
        return body.velocityAt(toVector(origin.place) - body.pose.position);
    }

    Point flyerVelocityOf(Vector velocity) const
    {
        return cellOf(velocity * (std::sqrt(m_live.settings().gravity) * Flyer::unit));
    }

    /// Throws a cell that a fast body drives into the open. Returns whether it did.
    bool splashes(const Errand &errand, Point place)
    {
        const Vector velocity = velocityAt(errand.origin);
        const double speed = length(velocity);
        if (speed < tuning::bodySplashSpeed || isVacated(place) || !m_live.canLaunch()
            || !m_grid.isAiry(place) || !m_grid.isAiry(place - Point{0, 1})
            || !m_random.chance(m_live.lookup[errand.origin.cell.material].fluidity() / 2))
            return false;
        const Vector aside = toVector(place) - m_live.bodies()[errand.origin.body].pose.position;
        const Vector way{velocity.x + (aside.x < 0 ? -0.3 : 0.3) * std::max(velocity.y, 0.0),
                         velocity.y < 0 ? velocity.y : -speed * 0.6};
        m_live.launch(errand.origin.cell, place,
                      flyerVelocityOf(way) + anyVelocity(speed / 4, m_random));
        return true;
    }

    void makeRoom(Phase phase)
    {
        const auto givesWay = [&](Point place) {
            if (phase == Phase::Gas)
                return m_grid.isVacant(place);
            return phase == Phase::Liquid ? m_grid.isAiry(place) : !m_grid.isSolid(place);
        };
        const auto serve = [&](const Errand &errand, Point place) {
            if (!givesWay(place))
                return false;
            m_live.flowTracker.note(errand.origin.cell.material, errand.origin.place, place);
            if (phase == Phase::Liquid)
                addMomentum(m_live, errand.start, flyerVelocityOf(velocityAt(errand.origin)));
            if (phase != Phase::Gas && splashes(errand, place))
                return true;
            if (const Cell lighter = m_grid.at(place); !lighter.isEmpty())
                errandsOf(lighter).push_back({place, {place, errand.origin.body, lighter}});
            m_live.replace(place, errand.origin.cell);
            return true;
        };
        std::vector<Errand> errands = std::move(m_errands[static_cast<std::size_t>(phase)]);
        // Liquid is laid on the surface one cell thick, as a heap beside a hull would rock it.
        if (phase == Phase::Liquid)
            errands = flood(
                std::move(errands), [&](Point place) { return m_grid.isLiquid(place); },
                [&](const Errand &errand, Point place) {
                    return givesWay(place) && !isSwept(place) && serve(errand, place);
                });
        const auto passes = [&](Point place) {
            return phase == Phase::Powder || !m_grid.isSolid(place);
        };
        std::ranges::copy(flood(std::move(errands), passes, serve), std::back_inserter(m_stranded));
    }

    /// What is squeezed with no way out takes a place that a body has left, or else flies.
    void putAnywhere(const Errand &errand)
    {
        const auto costOf = [&](const SweptPlace &hole) {
            const Point away = hole.place - errand.origin.place;
            return m_grid.isVacant(hole.place) ? std::abs(away.x) + std::abs(away.y) : INT32_MAX;
        };
        const auto hole = std::ranges::min_element(m_left, {}, costOf);
        if (hole == m_left.end() || !m_grid.isVacant(hole->place)) {
            m_live.launch(errand.origin.cell, errand.start, {});
            return;
        }
        m_live.flowTracker.note(errand.origin.cell.material, errand.origin.place, hole->place);
        m_live.replace(hole->place, errand.origin.cell);
    }

    LiveState &m_live;
    const Grid &m_grid;
    SearchLabels &m_labels;
    std::span<const SweptPlace> m_left;
    Random m_random;
    std::array<std::vector<Errand>, 4> m_errands; ///< by `Phase`
    std::vector<Errand> m_stranded;
};

} // namespace

void displaceCells(LiveState &live, std::span<const SweptPlace> entered,
                   std::span<const SweptPlace> left)
{
    Displacement(live, left).run(entered);
}

void fillSubmerged(LiveState &live, const Box &box)
{
    const Box world{{}, live.setup.size};
    std::optional<Point> liquid;
    bool touchesAir = false;
    (box.shrunk(-1) & world).forEach([&](Point place) {
        touchesAir = touchesAir || (!box.contains(place) && live.grid.isAiry(place));
        liquid = live.grid.isLiquid(place) ? place : liquid;
    });
    if (touchesAir || !liquid)
        return;
    std::vector<Errand> holes;
    (box & world).forEach([&](Point place) { holes.push_back({*liquid, {place}}); });
    Displacement(live, {}).fill(std::move(holes), box);
}

} // namespace silt::cells
