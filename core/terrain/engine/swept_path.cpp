#include "core/terrain/engine/swept_path.h"

#include <cmath>

namespace silt::terrain {

SweptPath::SweptPath(const LiveObject &liveObject, const Pose &target, double cell)
    : m_start(liveObject.state.pose)
    , m_target(target)
{
    // The path is measured in pieces that turn so little that a chord is about as long as its arc.
    const glm::dvec3 turn = glm::abs(target.angles - m_start.angles);
    const int pieces = static_cast<int>(std::min(turn.x + turn.y + turn.z, 3600.0) / 10) + 1;
    const auto cornersAt = [&](int piece) {
        const Pose pose = m_start + (target - m_start) * (static_cast<double>(piece) / pieces);
        const glm::dmat4 matrix = liveObject.object.placement(pose, cell);
        std::array<glm::dvec3, 8> corners{};
        std::ranges::transform(
            liveObject.object.shape->bounds.corners(), corners.begin(),
            [&](glm::vec3 corner) { return glm::dvec3(matrix * glm::dvec4(corner, 1)); });
        return corners;
    };
    double length = 0;
    std::array from = cornersAt(0);
    for (int piece = 1; piece <= pieces; ++piece) {
        const std::array to = cornersAt(piece);
        double longest = 0;
        for (std::size_t corner = 0; corner < to.size(); ++corner) {
            longest = std::max(longest, glm::distance(from[corner], to[corner]));
            m_swept.include(from[corner]);
            m_swept.include(to[corner]);
        }
        length += longest;
        from = to;
    }
    m_steps = std::max({std::ceil(length), turn.x / 90, turn.y / 90, turn.z / 90, 1.0});
}

int SweptPath::steps() const
{
    return static_cast<int>(std::ceil(std::min<double>(m_steps, maxSteps)));
}

Pose SweptPath::after(int step) const
{
    return step >= m_steps ? m_target : m_start + (m_target - m_start) * (step / m_steps);
}

bool SweptPath::isClear(const LiveState &live, const ColumnCast &liveObject) const
{
    const auto columnOf = [](glm::vec3 point) {
        const glm::ivec3 column = glm::clamp<3, float>(point, -2, maxSide + 2);
        return Point{column.x, column.z};
    };
    const double lowest = (m_swept.low.y - 1) * double{columnWidth};
    bool isFree = true;
    (Box::spanning(columnOf(m_swept.low), columnOf(m_swept.high)).shrunk(-1) & live.ground.area())
        .forEach([&](Point place) {
            const Column column = isFree ? live.ground.at(place) : Column();
            for (std::size_t index = 0; index < column.size(); ++index) {
                const HeightSpan &span = column[index];
                if (!isMatter(span.material)
                    && std::ranges::count(liveObject.at(place), span.heights()) > 0)
                    index = live.materials->endOfLoad(column, index) - 1;
                else
                    isFree = isFree && span.top < lowest;
            }
        });
    return isFree;
}

} // namespace silt::terrain
