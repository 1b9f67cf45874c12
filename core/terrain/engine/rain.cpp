#include "core/terrain/engine/rain.h"

#include "core/terrain/engine/tuning.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace silt::terrain {
namespace {

/// The four columns round a place, where a column's centre has whole coordinates.
struct Square
{
    static constexpr std::array<Point, 4> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

    Square(const Topsoil &ground, glm::dvec2 place)
        : first{static_cast<int>(place.x), static_cast<int>(place.y)}
    {
        const glm::dvec2 part = place - glm::dvec2(first.x, first.y);
        shares = {(1 - part.x) * (1 - part.y), part.x * (1 - part.y), (1 - part.x) * part.y,
                  part.x * part.y};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            heights[corner] =
                static_cast<double>(ground.topAt(first + corners[corner]).top) / columnWidth;
            height += shares[corner] * heights[corner];
        }
        downhill = {glm::mix(heights[0] - heights[1], heights[2] - heights[3], part.y),
                    glm::mix(heights[0] - heights[2], heights[1] - heights[3], part.x)};
    }

    /// Returns the shares of an amount that settles here. On level ground the lower columns get
    /// more, so that a bed of sediment stays smooth.
    std::array<double, 4> sharesOf(double amount) const
    {
        std::array<double, 4> parts{};
        double sum = 0;
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            sum += parts[corner] = std::max((amount + height - heights[corner]) / 4, 0.0) + 1e-9;
        const double steepness = std::min(glm::length(downhill) * 5, 1.0);
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            parts[corner] = glm::mix(parts[corner] / sum, shares[corner], steepness);
        return parts;
    }

    Point first;
    std::array<double, 4> shares{};
    std::array<double, 4> heights{}; ///< in column widths
    double height = 0;
    glm::dvec2 downhill{};
};

/// What running water carries.
class Sediment
{
public:
    explicit Sediment(const Topsoil &ground)
        : m_ground(ground)
    {
    }

    /// Returns the amount in column widths.
    double amount() const { return static_cast<double>(m_total) / columnWidth; }

    void takeFrom(const Square &square, double wanted)
    {
        for (std::size_t corner = 0; corner < Square::corners.size(); ++corner) {
            const Point place = square.first + Square::corners[corner];
            const HeightSpan top = m_ground.topAt(place);
            if (!m_ground.materials.isLoose(top.material))
                continue;
            const Height taken =
                std::min(static_cast<Height>(wanted * square.shares[corner] * columnWidth
                                             * m_ground.materials[top.material].washing),
                         top.thickness());
            if (taken <= 0)
                continue;
            m_ground.shift(place, top.material, -taken);
            const auto known = std::ranges::find(m_parts, top.material, &Part::material);
            (known != m_parts.end() ? *known : m_parts.emplace_back(Part{top.material})).amount +=
                taken;
            m_total += taken;
        }
    }

    /// With a `share` of 1, nothing is left.
    void layOn(const Square &square, double share)
    {
        const std::array<double, 4> shares = square.sharesOf(amount() * share);
        for (Part &part : m_parts) {
            const auto laid = static_cast<Height>(part.amount * std::min(share, 1.0));
            part.amount -= laid;
            m_total -= laid;
            double reached = 0;
            for (Height done = 0, corner = 0; corner < 4; ++corner) {
                reached += shares[corner];
                const Height upTo =
                    corner == 3 ? laid : std::min(static_cast<Height>(laid * reached), laid);
                if (upTo > done)
                    m_ground.shift(square.first + Square::corners[corner], part.material,
                                   upTo - done);
                done = upTo;
            }
        }
    }

private:
    struct Part
    {
        MaterialId material{};
        Height amount = 0;
    };

    const Topsoil &m_ground;
    std::vector<Part> m_parts;
    Height m_total = 0;
};

glm::dvec2 anyOffset(Random &random)
{
    return glm::dvec2{random.below(1024), random.below(1024)} / 1024.0;
}

} // namespace

void runOff(const Topsoil &ground, const Box &area, Point start, Random random)
{
    if (std::min(area.size.width, area.size.height) < 2)
        return;
    const glm::dvec2 low(area.corner.x, area.corner.y);
    const glm::dvec2 high = glm::dvec2(area.end().x, area.end().y) - 1.001;
    glm::dvec2 place =
        glm::clamp(glm::dvec2(start.x, start.y) + anyOffset(random) - 0.5, low, high);
    glm::dvec2 heading{};
    Sediment sediment(ground);
    Square square(ground, place);
    double slope = 0;
    for (int step = 1, climbs = 0; step <= tuning::maxRunOff && climbs < tuning::maxClimbs;
         ++step) {
        // The wobble matters only on level ground, where it spreads the water into a fan.
        const glm::dvec2 wanted = heading * tuning::waterInertia + square.downhill
                                  + (anyOffset(random) - 0.5) * tuning::waterWobble;
        if (wanted == glm::dvec2())
            break;
        heading = glm::normalize(wanted);
        place = glm::clamp(place + heading, low, high);
        const Square next(ground, place);
        const double drop = std::min(square.height - next.height, 1.0);
        slope += (drop - slope) * tuning::slopeMemory;
        // Other rain joins it on the way, so it cuts deepest far from the ridges.
        const double water = std::min(static_cast<double>(step) / tuning::gatheringLength, 1.0);
        const double spare =
            tuning::waterCapacity * water * std::max(slope, 0.0) - sediment.amount();
        if (drop <= 0)
            ++climbs;
        // Water that is about to stop sheds its load step by step.
        if (const int left = std::min(tuning::maxRunOff - step, tuning::maxClimbs - climbs);
            left < tuning::maxClimbs / 2)
            sediment.layOn(square, 1.0 / (left + 2));
        else if (spare > 0 && drop > 0)
            sediment.takeFrom(square, std::min(spare * tuning::washingRate, drop / 2));
        else if (spare < 0)
            sediment.layOn(square, -spare * tuning::settlingRate / sediment.amount());
        square = next;
    }
    sediment.layOn(square, 1);
}

} // namespace silt::terrain
