// Wind carries sand along straight lines. It can carry more where the ground rises or stands high,
// and nothing in the lee of a crest, and its load follows that with a lag. So any bump grows, moves
// downwind and gets a slip face, as in the model of Kroy, Sauermann and Herrmann (2002).

#include "core/terrain/engine/wind.h"

#include "core/base/maths.h"
#include "core/terrain/engine/tuning.h"

#include <bitset>
#include <cmath>

namespace silt::terrain {
namespace {

/// Divides an area into closed lines of columns that run with the wind.
class Lines
{
public:
    /// `phase`, from 0 to 1, moves the places at which slanting lines step sideways.
    Lines(Size size, double direction, double phase)
    {
        const double x = cosine(direction);
        const double z = -sine(direction);
        const bool isAlongX = std::abs(x) >= std::abs(z);
        const double along = isAlongX ? x : z;
        const int length = isAlongX ? size.width : size.height;
        m_count = isAlongX ? size.height : size.width;
        m_acrossStride = isAlongX ? size.width : 1;
        m_stepLength = static_cast<float>(1 / std::abs(along));
        for (int step = 0; step < length; ++step) {
            const int aside =
                static_cast<int>(std::floor(step * (isAlongX ? z : x) / std::abs(along) + phase));
            m_steps.push_back({(along > 0 ? step : length - 1 - step) * (isAlongX ? 1 : size.width),
                               (aside % m_count + m_count) % m_count});
        }
    }

    int count() const { return m_count; }
    int acrossStride() const { return m_acrossStride; }
    float stepLength() const { return m_stepLength; }

    /// Gives the indices of a line's columns in the area.
    void list(int line, std::vector<int> &indices) const
    {
        indices.clear();
        for (const auto &[along, aside] : m_steps)
            indices.push_back(
                along + (line + aside - (line + aside >= m_count ? m_count : 0)) * m_acrossStride);
    }

private:
    struct Step
    {
        int along = 0;
        int aside = 0;
    };

    std::vector<Step> m_steps;
    int m_count = 0;
    int m_acrossStride = 1;
    float m_stepLength = 1;
};

struct Site
{
    float height = 0;   ///< in column widths, as is the capacity
    float capacity = 0; ///< how much the wind can carry here
    float shelter = 0;  ///< from 0 in the open to 1 in the lee of a crest
    HeightSpan top;
    Height free = 0; ///< how much of the material in hand lies on top
};

/// Works out the shelter and the capacity along a line.
void survey(std::span<const int> line, float stepLength, std::span<Site> sites, Random random)
{
    const int length = static_cast<int>(line.size());
    constexpr int margin = tuning::windReach;
    // The line is continued round its ends. Air flows over the surface that encloses each lee.
    std::vector<float> heights(length + 2 * margin);
    std::vector<float> flow(heights.size());
    for (int step = 0, at = (length - margin % length) % length; step < std::ssize(heights);
         ++step) {
        heights[step] = sites[line[at]].height;
        at = at + 1 == length ? 0 : at + 1;
        flow[step] =
            std::max(heights[step], step > 0 ? flow[step - 1] - tuning::leeSlope * stepLength : 0);
    }
    double around = 0;
    for (int step = 0; step < 2 * margin; ++step)
        around += heights[step];
    for (int step = margin; step < length + margin; ++step) {
        Site &site = sites[line[step - margin]];
        const float slope = (flow[step + 2] - flow[step - 2]) / (4 * stepLength);
        const float rise = std::max(slope, 0.F);
        const float eminence = heights[step] - static_cast<float>(around / (2 * margin));
        around += heights[step + margin] - heights[step - margin];
        const float gust = 0.75F + static_cast<float>(random.below(512)) / 1024;
        site.shelter = std::min((flow[step] - heights[step]) / tuning::leeDepth, 1.F);
        site.capacity *=
            std::clamp(1 + tuning::slopeSpeedUp * slope - tuning::uphillDrag * rise * rise
                           + tuning::heightSpeedUp * eminence,
                       0.F, 4.F)
            * (1 - site.shelter) * gust;
    }
}

/// Moves the free matter along a line.
void carry(std::span<const int> line, float blowing, std::span<Site> sites)
{
    Height load = 0;
    const auto takenAt = [&](const Site &site) {
        const float wanted = site.capacity * blowing * columnWidth - static_cast<float>(load);
        return std::min(static_cast<Height>(wanted / tuning::loadLag), site.free);
    };
    // A trial over the end of the line gives the load that comes in at its start. That is a loan,
    // which what leaves the end pays back.
    for (const int index : line.last(std::min<std::size_t>(line.size(), tuning::windReach)))
        load += takenAt(sites[index]);
    const Height loan = load;
    for (const int index : line) {
        const Height taken = takenAt(sites[index]);
        sites[index].free -= taken;
        load += taken;
    }
    Height owed = loan - load;
    for (auto index = line.begin(); owed != 0; ++index) {
        const Height taken = std::min(owed, sites[*index].free);
        sites[*index].free -= taken;
        owed -= taken;
    }
}

/// Hopping grains also drift sideways and downhill, which joins the lines' crests into ridges.
void drift(const Lines &lines, float blowing, std::span<Site> sites)
{
    const std::size_t stride = lines.acrossStride();
    for (std::size_t index = 0; index + stride < sites.size(); ++index) {
        if (stride == 1 && (index + 1) % lines.count() == 0)
            continue;
        Site &one = sites[index];
        Site &other = sites[index + stride];
        const float share = std::min(
            tuning::sidewaysDrift * blowing * std::min(one.capacity, other.capacity), 0.2F);
        const Height moved =
            std::clamp(static_cast<Height>(std::clamp(one.height - other.height, -1.F, 1.F) * share
                                           * columnWidth),
                       -other.free / 2, one.free / 2);
        one.free -= moved;
        other.free += moved;
    }
}

} // namespace

void blow(const Topsoil &ground, const Box &area, double direction, const Exposure &exposure,
          Random random)
{
    std::vector<Site> sites;
    sites.reserve(area.size.area());
    std::bitset<maxMaterials> isExposed;
    area.forEach([&](Point place) {
        const HeightSpan top = ground.topAt(place);
        sites.push_back({.height = static_cast<float>(top.top) / columnWidth,
                         .capacity = static_cast<float>(exposure(place)) * tuning::windCapacity,
                         .top = top});
        if (ground.materials.isLoose(top.material))
            isExposed.set(static_cast<std::size_t>(top.material));
    });
    const Lines lines(area.size, direction, random.below(1024) / 1024.0);
    std::vector<int> line;
    for (int index = 0; index < lines.count(); ++index) {
        lines.list(index, line);
        survey(line, lines.stepLength(), sites, random.at(index));
    }
    for (std::size_t number = 0; number < ground.materials.all().size(); ++number) {
        const auto material = static_cast<MaterialId>(number);
        const auto blowing = static_cast<float>(ground.materials[material].blowing);
        if (!isExposed[number] || blowing == 0)
            continue;
        const auto freeAt = [material](const Site &site) {
            return site.top.material == material ? site.top.thickness() : 0;
        };
        for (Site &site : sites)
            site.free = freeAt(site);
        for (int index = 0; index < lines.count(); ++index) {
            lines.list(index, line);
            carry(line, blowing, sites);
        }
        drift(lines, blowing, sites);
        area.forEach([&](Point place) {
            if (Site &site = sites[area.indexOf(place)]; site.free != freeAt(site)) {
                ground.shift(place, material, site.free - freeAt(site));
                site.top = ground.topAt(place);
            }
        });
    }
}

} // namespace silt::terrain
