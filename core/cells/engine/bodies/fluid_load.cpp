// One law gives buoyancy, the weight of a full bucket and the push on a piston. The pressure is
// known wherever a body's outline meets the air. Between such places it grows with depth along the
// outline, and the force is its sum over the surface.

#include "core/cells/engine/bodies/fluid_load.h"

#include "core/cells/engine/bodies/body_tuning.h"
#include "core/cells/engine/bodies/chamber.h"
#include "core/cells/engine/bodies/surroundings.h"
#include "core/cells/engine/tuning.h"

namespace silt::cells {
namespace {

/// What lies outside one edge of an outline.
struct Sample
{
    Point place;
    Vector arm;
    Vector normal;
    bool isWet = false;
    bool isAir = false;
    bool isKnown = false; ///< the pressure here is that of the air
    RoomId room = RoomId::None;
    double density = 0;
    double pressure = 0;
};

class LoadSurvey
{
public:
    LoadSurvey(LiveState &live, const RigidBody &body)
        : m_live(live)
        , m_grid(live.grid)
        , m_body(body)
        , m_rotation(body.rotation())
        , m_map(body.placement)
    {
    }

    FluidLoad run()
    {
        for (const std::vector<OutlineEdge> &loop : m_body.shape->outline().loops) {
            m_samples.clear();
            for (const OutlineEdge &edge : loop)
                m_samples.push_back(sampleAt(edge));
            findWaterlines();
            m_isOuter = &loop == m_body.shape->outline().loops.data();
            if (m_isOuter)
                findChambers();
            // The loop is made to start where the pressure is known, and to end there again.
            const auto known = std::ranges::find_if(m_samples, &Sample::isKnown);
            const auto first =
                known != m_samples.end() ? known : std::ranges::find_if(m_samples, &Sample::isWet);
            std::ranges::rotate(m_samples, first);
            m_samples.push_back(m_samples.front());
            m_samples.back().isKnown = true;
            addLoop();
        }
        return std::move(m_result);
    }

private:
    double perAtmosphere() const
    {
        return tuning::atmosphere * tuning::bodyGravity / m_live.settings().gravity;
    }

    bool isLiquid(Point place) const
    {
        return m_grid.size().contains(place) && m_grid.isLiquid(place);
    }

    Sample sampleAt(const OutlineEdge &edge)
    {
        const Vector outward = toVector(edge.outward);
        Sample sample{.place = m_map.toWorld(edge.cell + edge.outward),
                      .arm =
                          m_rotation(toVector(edge.cell) + outward / 2.0 - m_body.shape->centre()),
                      .normal = m_rotation(outward)};
        const Point place = sample.place;
        sample.isWet = isLiquid(place);
        sample.isAir = isOpenAir(m_live, place);
        if (sample.isAir)
            readAir(sample, place);
        else if (sample.isWet)
            sample.density = m_live.lookup[m_grid.materialAt(place)].density;
        else if (isSettled(m_grid, place))
            addGrainsOver(sample);
        return sample;
    }

    void readAir(Sample &sample, Point air) const
    {
        sample.isKnown = true;
        sample.room = m_live.rooms().at(air);
        sample.pressure = m_live.rooms().excessIn(sample.room) * perAtmosphere();
    }

    /// Gives the wet edges that have air over them or beside them the pressure at their depth.
    void findWaterlines()
    {
        m_isAfloat = false;
        m_levelColumns = 0;
        const std::size_t count = m_samples.size();
        for (std::size_t index = 0; index < count; ++index) {
            Sample &sample = m_samples[index];
            if (!sample.isWet)
                continue;
            const Sample &before = m_samples[index > 0 ? index - 1 : count - 1];
            const Sample &after = m_samples[index + 1 < count ? index + 1 : 0];
            const Point above = sample.place - Point{0, 1};
            double level = sample.place.y - 0.5;
            if (before.isAir || after.isAir) {
                readAir(sample, (before.isAir ? before : after).place);
                // The loop goes clockwise, so it enters liquid that lies to the right.
                level = levelFrom(sample.place, before.isAir ? 1 : -1);
                m_isAfloat = true;
            } else if (isOpenAir(m_live, above)) {
                readAir(sample, above);
            } else {
                continue;
            }
            // The true depth makes the force change smoothly between one placement and the next.
            sample.pressure += sample.density * tuning::bodyGravity
                               * (m_body.pose.position.y + sample.arm.y - level);
        }
    }

    /// Looks into each stretch of the outline that runs from wall to wall without air.
    void findChambers()
    {
        const auto isWall = [this](const Sample &sample) {
            return !sample.isAir
                   && (!m_grid.size().contains(sample.place)
                       || (m_grid.weightAt(sample.place) == weight::fixed
                           && m_live.bodyTracker.ownerAt(sample.place) == BodyId::None));
        };
        const auto wall = std::ranges::find_if(m_samples, isWall);
        if (wall == m_samples.end())
            return;
        std::ranges::rotate(m_samples, wall);
        std::vector<std::span<Sample>> stretches;
        for (auto first = m_samples.begin();
             (first = std::find_if_not(first, m_samples.end(), isWall)) != m_samples.end();)
            first += std::ssize(
                stretches.emplace_back(first, std::find_if(first, m_samples.end(), isWall)));
        for (const std::span<Sample> stretch : stretches) {
            if (stretches.size() > 1 && std::ranges::none_of(stretch, &Sample::isKnown))
                readChamber(stretch);
        }
    }

    void readChamber(std::span<Sample> stretch)
    {
        const auto isFilled = [this](const Sample &sample) {
            return m_grid.size().contains(sample.place)
                   && (sample.isWet || m_grid.isPowder(sample.place));
        };
        const auto start = std::ranges::find_if(stretch, isFilled);
        if (start == stretch.end())
            return;
        const Chamber chamber = exploreChamber(m_live, start->place);
        m_result.feelsFar |= chamber.cells >= tuning::minRoomVolume || chamber.air;
        const auto isInside = [&](const Sample &sample) {
            return m_grid.size().contains(sample.place)
                   && m_live.bodyTracker.labels()[sample.place] == chamber.label;
        };
        // Where the chamber comes round to another side of the body, its contents can follow.
        const bool isSealed = !chamber.air && chamber.cells >= tuning::minRoomVolume
                              && std::ranges::count_if(m_samples, isInside)
                                     == std::ranges::count_if(stretch, isInside);
        for (Sample &sample : stretch) {
            const Vector point = m_body.pose.position + sample.arm;
            if (isSealed && isFilled(sample)) {
                const double gap = dot(toVector(sample.place) - point, sample.normal) - 0.5;
                m_result.stops.push_back({{.point = point, .normal = -sample.normal, .gap = gap}});
            } else if (chamber.air && sample.isWet) {
                readAir(sample, *chamber.air);
                const double column = sample.density * (point.y - chamber.air->y - 0.5);
                sample.pressure += column * tuning::bodyGravity;
                m_result.addedMass += std::abs(column * sample.normal.y) * tuning::addedMassShare;
            }
        }
    }

    /// Returns the mean height of the surface to one side, as ripples do not lift a hull.
    double levelFrom(Point place, int side)
    {
        double sum = 0;
        int columns = 0;
        const int start = place.y;
        for (int left = tuning::levelReach; left > 0; --left, place.x += side) {
            const int from = place.y;
            while (isLiquid(place - Point{0, 1}) && place.y > from - tuning::levelStep)
                --place.y;
            while (!isLiquid(place) && m_grid.size().contains(place) && !m_grid.isSolid(place)
                   && place.y < from + tuning::levelStep)
                ++place.y;
            if (!isLiquid(place))
                break;
            if (isOpenAir(m_live, place - Point{0, 1})) {
                sum += place.y;
                ++columns;
            }
        }
        m_levelColumns += columns;
        return (columns > 0 ? sum / columns : start) - 0.5;
    }

    void addGrainsOver(const Sample &sample)
    {
        double mass = 0;
        for (Point place = sample.place; sample.normal.y < 0 && isSettled(m_grid, place)
                                         && place.y > sample.place.y - tuning::powderColumn;
             --place.y)
            mass -= m_live.lookup[m_grid.materialAt(place)].density * sample.normal.y;
        m_result.load.add(sample.arm, {0, mass * tuning::bodyGravity});
        m_result.addedMass += mass;
    }

    void addLoop()
    {
        const std::span samples(m_samples);
        std::size_t first = 0;
        for (std::size_t index = 1; index < samples.size(); ++index) {
            // Liquid finds its way into a gap that has liquid at both ends.
            if (samples[index].isWet || samples[index].isAir) {
                for (Sample &gap : samples.subspan(first + 1, index - first - 1))
                    gap.density = std::min(samples[first].density, samples[index].density);
                first = index;
            }
        }
        first = 0;
        for (std::size_t index = 1; index < samples.size(); ++index) {
            if (samples[index].isKnown) {
                addStretch(samples.subspan(first, index - first + 1));
                first = index;
            }
        }
        const auto differs = [&](const Sample &sample) {
            return sample.isAir && sample.room != samples.front().room;
        };
        double overhang = 0;
        for (const Sample &sample : samples.subspan(1))
            overhang += sample.isAir && sample.room != RoomId::None ? sample.normal.y : 0;
        const bool isBell = m_isOuter && m_isAfloat && overhang > 2;
        if (isBell || std::ranges::any_of(samples, differs))
            addPistons(samples.subspan(1));
    }

    /// Adds the load on the edges from one known pressure up to, but not including, the next.
    void addStretch(std::span<Sample> samples)
    {
        // Where the two ends disagree, the difference is mostly held by what seals them apart.
        const auto sealOf = [](const Sample &sample) { return sample.isWet ? 1 : 50; };
        const auto riseTo = [&](std::size_t index) {
            return (samples[index - 1].density + samples[index].density) / 2 * tuning::bodyGravity
                   * (samples[index].arm.y - samples[index - 1].arm.y);
        };
        double mismatch = samples.back().pressure - samples.front().pressure;
        double seals = 0;
        for (std::size_t index = 1; index < samples.size(); ++index) {
            mismatch -= riseTo(index);
            seals += std::max(sealOf(samples[index - 1]), sealOf(samples[index]));
        }
        double head = 0;
        double held = 0;
        double borne = 0;
        for (std::size_t index = 0; index + 1 < samples.size(); ++index) {
            const Sample &sample = samples[index];
            m_result.load.add(sample.arm,
                              -sample.normal * (samples.front().pressure + head + held));
            borne -= sample.isWet ? sample.normal.y * head / tuning::bodyGravity : 0;
            head += riseTo(index + 1);
            held += mismatch * std::max(sealOf(sample), sealOf(samples[index + 1])) / seals;
        }
        m_result.addedMass += borne > 0 ? borne : -borne * tuning::addedMassShare;
        // The liquid in a bucket moves with it, so it gives no drag.
        for (const Sample &sample : samples.first(borne > 1 ? 0 : samples.size() - 1)) {
            if (sample.isWet)
                addDragAt(sample);
        }
    }

    void addDrag(Vector arm, Vector direction, double strength, Vector current)
    {
        const glm::dvec3 axis{direction, cross(arm, direction)};
        m_result.drag += glm::dmat3(axis * axis.x, axis * axis.y, axis * axis.z) * strength;
        m_result.current += axis * (strength * dot(current, direction));
    }

    void addDragAt(const Sample &sample)
    {
        // A film or a drop holds nothing back.
        if (!isLiquid(sample.place + cellOf(sample.normal * 2.0)))
            return;
        Vector current{};
        if (const Point far = sample.place + cellOf(sample.normal * tuning::currentDistance);
            m_live.flowSolver && isLiquid(far)) {
            const auto [across, down] =
                m_live.flowSolver->velocityIn(m_live.liquidFlow().blockOf(far));
            current = {across, down};
        }
        const double speed = std::abs(dot(m_body.velocityAt(sample.arm) - current, sample.normal));
        const double viscous =
            tuning::viscousDrag * m_live.lookup[m_grid.materialAt(sample.place)].viscosity;
        const double coarseness = std::clamp(2.0 * tuning::levelReach / std::max(m_levelColumns, 1),
                                             1.0, tuning::maxCoarseness);
        const double afloat =
            m_isAfloat
                ? tuning::waveDrag + tuning::stillDrag * coarseness / (speed + tuning::creepSpeed)
                : 0;
        addDrag(sample.arm, sample.normal,
                sample.density * (tuning::formDrag * speed + tuning::wakeDrag + afloat + viscous),
                current);
        addDrag(sample.arm, perpendicular(sample.normal),
                sample.density * (tuning::skinDrag + viscous), current);
    }

    void addPistons(std::span<const Sample> samples)
    {
        std::vector<PistonFace> &faces = m_result.pistons;
        for (const Sample &sample : samples) {
            if (!sample.isAir || sample.room == RoomId::None)
                continue;
            const auto known = std::ranges::find(faces, sample.room, &PistonFace::room);
            PistonFace &face = known != faces.end() ? *known : faces.emplace_back(sample.room);
            face.sweep.add(sample.arm, sample.normal);
            addDrag(sample.arm, sample.normal, tuning::pistonDrag, {});
        }
    }

    LiveState &m_live;
    const Grid &m_grid;
    const RigidBody &m_body;
    Rotation m_rotation;
    CellMap m_map;
    std::vector<Sample> m_samples;
    bool m_isOuter = false;
    bool m_isAfloat = false; ///< whether the loop in `m_samples` has a waterline
    int m_levelColumns = 0;  ///< how many columns of surface its levels were taken from
    FluidLoad m_result;
};

} // namespace

FluidLoad fluidLoadOn(LiveState &live, const RigidBody &body)
{
    const Box near = body.bounds().shrunk(-1) & Box{{}, live.setup.size};
    return hasLooseCellsIn(live.grid, near) || live.rooms().reachInto(near)
               ? LoadSurvey(live, body).run()
               : FluidLoad();
}

void sweepRooms(LiveState &live, const FluidLoad &load, Vector shift, double turn)
{
    for (const auto &[id, sweep] : load.pistons) {
        Room &room = live.rooms()[id];
        const double volume = std::max({room.volume, tuning::minSpringVolume,
                                        nearest(length(sweep.force)) * tuning::minSpringDepth});
        const double swept = dot(sweep.force, shift) + sweep.torque * turn;
        room.scalePressure(volume / std::max(volume - swept, volume / 2));
    }
}

} // namespace silt::cells
