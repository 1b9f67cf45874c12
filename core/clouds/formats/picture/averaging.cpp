#include "core/clouds/formats/picture/averaging.h"

#include <unordered_map>

namespace silt::clouds {
namespace {

constexpr double maxPairs = 1e6;
/// A blob of this range holds as much as a cube of side 1.
constexpr double rangeOfCube = 1.16;

struct Member
{
    glm::vec3 place{};
    const ParticleLook *look = nullptr;
    std::uint32_t id = 0;
};

/// `members` are sorted along X.
double countCandidates(std::span<const Member> members, float range)
{
    double count = 0;
    for (std::size_t first = 0, end = 0; first < members.size(); ++first) {
        while (end < members.size() && members[end].place.x - members[first].place.x <= range)
            ++end;
        count += static_cast<double>(end - first);
    }
    return count;
}

/// Gathers midpoints into one blob for each cube of a lattice.
class Cubes
{
public:
    explicit Cubes(float side)
        : m_side(side)
    {
    }

    void add(const Member &one, const Member &other, float weight)
    {
        const glm::vec3 place = (one.place + other.place) / 2.F;
        const glm::vec<3, std::int64_t> cube = glm::floor(place / m_side);
        const auto [entry, isNew] =
            m_numbers.try_emplace(Random(Seed{}).at(cube.x, cube.y, cube.z).bits(), m_sums.size());
        Blob &sum = isNew ? m_sums.emplace_back(Blob{.weight = 0}) : m_sums[entry->second];
        sum.place += place * weight;
        sum.weight += weight;
        sum.shading.colour += (one.look->shading.colour + other.look->shading.colour) * weight;
        sum.shading.shares += (one.look->shading.shares + other.look->shading.shares) * weight;
    }

    /// Each shading is summed twice over.
    const std::vector<Blob> &sums() const { return m_sums; }

private:
    float m_side;
    std::unordered_map<std::uint64_t, std::size_t> m_numbers;
    std::vector<Blob> m_sums;
};

} // namespace

void addMidpoints(const ShownGroup &group, const ParticleType &type, std::vector<Blob> &blobs)
{
    if (!type.averaging)
        return;
    const Averaging &averaging = *type.averaging;
    const auto range = static_cast<float>(averaging.range.value_or(4 * farthest));
    std::vector<Member> members;
    for (std::size_t index = 0; index < group.looks.size(); ++index)
        members.push_back(
            {group.particles.places[index], &group.looks[index], group.particles.ids[index]});
    std::ranges::stable_sort(members, {}, [](const Member &member) { return member.place.x; });
    // The sample goes by id, so that it is the same from frame to frame.
    const double stride = std::ceil(std::sqrt(countCandidates(members, range) / maxPairs));
    std::erase_if(members, [stride](const Member &member) {
        return scramble(member.id) % static_cast<std::uint64_t>(stride) != 0;
    });

    Cubes cubes(static_cast<float>(averaging.width));
    const auto perSquare = static_cast<float>(stride * stride / (type.radius * type.radius));
    for (auto one = members.begin(); one != members.end(); ++one) {
        for (auto other = one; other != members.end() && other->place.x - one->place.x <= range;
             ++other) {
            // A particle also pairs with itself, for half as much. Shrinking particles add less.
            const float weight = one->look->radius * other->look->radius * perSquare
                                 * (one == other ? static_cast<float>(0.5 / stride) : 1);
            if (weight > 0 && glm::distance(one->place, other->place) <= range)
                cubes.add(*one, *other, weight);
        }
    }
    for (const Blob &sum : cubes.sums()) {
        const float perWeight = 0.5F / sum.weight;
        const glm::vec3 colour =
            sum.shading.colour * (perWeight * static_cast<float>(averaging.brightness));
        blobs.push_back({sum.place / sum.weight,
                         static_cast<float>(rangeOfCube * averaging.width),
                         static_cast<float>(sum.weight * averaging.strength),
                         {glm::min(colour, 255.F), sum.shading.shares * perWeight}});
    }
}

} // namespace silt::clouds
