#include "core/mesh/cube_cases.h"

#include <algorithm>
#include <bit>

namespace silt {
namespace {

struct Segment
{
    CubeEdge from;
    CubeEdge to;
};

CubeEdge edgeBetween(unsigned one, unsigned other)
{
    return {static_cast<std::uint8_t>(one & other),
            static_cast<std::uint8_t>(std::countr_zero(one ^ other))};
}

/// On each face, a segment cuts off each run of inside corners. The two cubes that share a face
/// find the same segments, so the surface has no holes.
std::vector<Segment> segmentsOf(unsigned inside)
{
    std::vector<Segment> segments;
    for (unsigned face = 0; face < 6; ++face) {
        const unsigned axis = face / 2;
        const unsigned base = face % 2 << axis;
        const unsigned u = 1U << (axis + (face % 2 == 1 ? 1 : 2)) % 3;
        const unsigned v = 7U - u - (1U << axis);
        // The corners run anticlockwise, seen from outside.
        const std::array corners{base, base | u, base | u | v, base | v};
        const auto isIn = [&](unsigned step) { return (inside >> corners[step % 4] & 1) != 0; };
        for (unsigned before = 0; before < 4; ++before) {
            if (isIn(before) || !isIn(before + 1))
                continue;
            unsigned last = before + 1;
            while (isIn(last + 1))
                ++last;
            segments.push_back({edgeBetween(corners[before], corners[(before + 1) % 4]),
                                edgeBetween(corners[last % 4], corners[(last + 1) % 4])});
        }
    }
    return segments;
}

bool shareAFace(CubeEdge one, CubeEdge other)
{
    return (~(one.corner ^ other.corner) & 7 & ~(1 << one.axis) & ~(1 << other.axis)) != 0;
}

std::vector<CubeEdge> trianglesOf(unsigned inside)
{
    std::vector<CubeEdge> corners;
    std::vector<Segment> segments = segmentsOf(inside);
    while (!segments.empty()) {
        std::vector<CubeEdge> loop;
        for (auto next = segments.begin(); next != segments.end();
             next = std::ranges::find(segments, loop.back(), &Segment::from)) {
            loop.push_back(next->to);
            segments.erase(next);
        }
        // Avoid a fan with an inner edge in a face of the cube, as the next cube's fan could share
        // it.
        const auto hasRibInFace = [&] {
            return std::any_of(loop.begin() + 2, loop.end() - 1,
                               [&](CubeEdge edge) { return shareAFace(loop.front(), edge); });
        };
        for (std::size_t turns = 0; turns < loop.size() && hasRibInFace(); ++turns)
            std::ranges::rotate(loop, loop.begin() + 1);
        for (std::size_t last = 2; last < loop.size(); ++last)
            corners.insert(corners.end(), {loop[0], loop[last - 1], loop[last]});
    }
    return corners;
}

} // namespace

const std::array<std::vector<CubeEdge>, 256> &cubeCases()
{
    static const auto cases = [] {
        std::array<std::vector<CubeEdge>, 256> all;
        for (unsigned inside = 0; inside < all.size(); ++inside)
            all[inside] = trianglesOf(inside);
        return all;
    }();
    return cases;
}

} // namespace silt
