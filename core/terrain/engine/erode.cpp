#include "core/terrain/engine/erode.h"

#include "core/terrain/engine/fall.h"
#include "core/terrain/engine/slopes.h"
#include "core/terrain/engine/tuning.h"

#include <memory>
#include <utility>

namespace silt::terrain {
namespace {

/// What slides in one round, from the columns of one patch.
struct Slides
{
    struct Loss
    {
        Point place;
        std::size_t span = 0;
        Height amount = 0;
    };

    struct Gain
    {
        Point place;
        Height level = 0;
        Height amount = 0;
        MaterialId material{};
        bool isDrop = false;
    };

    Point corner;
    std::unique_ptr<Slopes> slopes;
    std::vector<Loss> losses; ///< highest first in each column, so that indices stay valid
    std::vector<Gain> gains;

    /// Adds a gain, merging it into one from index `first` on that takes the same material to the
    /// same place.
    void add(const Gain &gain, std::size_t first)
    {
        for (Gain &known : std::span(gains).subspan(first)) {
            if (known.place == gain.place && known.level == gain.level
                && known.material == gain.material) {
                known.amount += gain.amount;
                return;
            }
        }
        gains.push_back(gain);
    }
};

/// Returns the index of the span that lies on the fixed support under the loose span at `index`.
std::size_t lowestLooseUnder(Column column, std::size_t index, const MaterialTable &materials)
{
    while (index > 0 && materials.isLoose(column[index - 1].material))
        --index;
    return index;
}

/// The gaps of the columns in and around a patch, each worked out when it is first needed.
class Gaps
{
public:
    Gaps(const Ground &ground, Point corner)
        : m_ground(ground)
        , m_corner(corner)
    {
    }

    /// Returns a column's gaps, the lowest first. The result is valid until the next call.
    std::span<const Interval> at(Point place)
    {
        auto &[first, end] = m_ranges[Slopes::indexOf(place - m_corner)];
        if (end == 0 && m_ground.size().contains(place)) {
            first = static_cast<std::uint32_t>(m_gaps.size());
            add(m_ground.at(place));
            end = static_cast<std::uint32_t>(m_gaps.size());
        }
        return std::span(m_gaps).subspan(first, end - first);
    }

private:
    void add(Column column)
    {
        m_gaps.reserve(2 * m_ranges.size());
        Height floor = 0;
        for (const HeightSpan &span : column) {
            if (span.bottom > floor)
                m_gaps.push_back({floor, span.bottom});
            floor = span.top;
        }
        m_gaps.push_back({floor, highest});
    }

    const Ground &m_ground;
    Point m_corner;
    std::array<std::pair<std::uint32_t, std::uint32_t>, Slopes::Plane().size()> m_ranges{};
    std::vector<Interval> m_gaps;
};

/// Applies the general sliding rule, which handles any column.
void addSlidesFrom(Point place, const LiveState &live, Gaps &gaps, Slides &slides)
{
    constexpr Height trickle = slack >> slidingShift;
    const MaterialTable &materials = *live.materials;
    const Column own = live.ground.at(place);
    const std::size_t firstGain = slides.gains.size();
    thread_local std::vector<Slides::Gain> wanted;
    for (std::size_t index = own.size(); index-- > 0;) {
        const HeightSpan span = own[index];
        if (!materials.isLoose(span.material))
            continue;
        const std::size_t lowest = lowestLooseUnder(own, index, materials);
        const Height footing = own[lowest].bottom;
        const bool isOnObject = lowest > 0 && own[lowest - 1].material == MaterialId::Object;
        wanted.clear();
        Volume total = 0;
        const auto slide = [&](Point target, Height step) {
            for (const Interval gap : gaps.at(target)) {
                const Height reach = std::min(span.top, gap.top);
                if (std::min(reach - span.bottom, reach - gap.bottom - step - slack) <= 0)
                    continue;
                // An object is smooth, so the whole drop drives even a thin film off it.
                const Height exposed =
                    reach - std::max(isOnObject ? 0 : span.bottom, gap.bottom + step);
                const bool isDrop = footing - gap.bottom > shortDrop;
                // The gap is identified by its ceiling, because sliding never moves a ceiling.
                wanted.push_back(
                    {target, isDrop ? footing : gap.top - 1,
                     std::max(
                         std::min(exposed, isOnObject ? 2 * shortDrop + span.thickness() : exposed)
                             >> slidingShift,
                         trickle),
                     span.material, isDrop});
                total += wanted.back().amount;
            }
        };
        const std::array steps{materials.stepOf(span.material),
                               materials.diagonalStepOf(span.material)};
        for (std::size_t way = 0; way < neighbours.size(); ++way)
            slide(place + neighbours[way], steps[way / 4]);
        Height left = span.thickness();
        for (Slides::Gain gain : wanted) {
            // If there is too little, each way gets its share.
            const Volume share = isOnObject && total > span.thickness()
                                     ? (Volume{gain.amount} * span.thickness() + total - 1) / total
                                     : gain.amount;
            gain.amount = static_cast<Height>(std::min<Volume>(share, left));
            left -= gain.amount;
            if (gain.amount > 0)
                slides.add(gain, firstGain);
        }
        if (left < span.thickness())
            slides.losses.push_back({place, index, span.thickness() - left});
    }
}

void findSlides(const LiveState &live, Activity::Patch patch, Simd simd, Slides &slides)
{
    slides.corner = patch.area.corner;
    slides.slopes = std::make_unique<Slopes>(live, patch, simd);
    std::ranges::transform(patch.awake, slides.slopes->intricate, patch.awake.begin(),
                           std::bit_and<std::uint16_t>());
    if (patch.awake == PatchColumns{})
        return;
    Gaps gaps(live.ground, slides.corner);
    patch.forEachAwake([&](Point place) { addSlidesFrom(place, live, gaps, slides); });
}

void raiseTops(const Slopes &slopes, Point corner, LiveState &live)
{
    // Takes the first place of a row in one patch, and a bit for each column from there.
    const auto raise = [&](Point first, unsigned columns) {
        if (columns == 0)
            return;
        ColumnTile &tile = live.ground.ownTileAt(corner + first);
        const int start = Ground::indexOf(corner + first);
        const Height *rises = &slopes.rise[Slopes::indexOf(first)];
        live.activity.markActive(corner + first, columns);
        for (; columns != 0; columns &= columns - 1) {
            const int x = std::countr_zero(columns);
            tile.raise(start + x, tile.at(start + x).size() - 1, rises[x]);
        }
    };
    for (int y = -1; const std::uint32_t moving : slopes.moving) {
        raise({-1, y}, moving & 1);
        raise({0, y}, moving >> 1 & UINT16_MAX);
        raise({patchSide, y}, moving >> (patchSide + 1));
        ++y;
    }
}

void carryOut(std::span<const Slides> patches, LiveState &live)
{
    for (const Slides &slides : patches)
        raiseTops(*slides.slopes, slides.corner, live);
    for (const Slides &slides : patches) {
        for (const Slides::Loss &loss : slides.losses)
            live.thin(loss.place, loss.span, loss.amount);
    }
    for (const Slides &slides : patches) {
        for (const auto &[place, level, amount, material, isDrop] : slides.gains) {
            if (isDrop)
                live.drop(place, level, material, amount);
            else
                live.heap(place, level, material, amount);
        }
    }
}

} // namespace

void erode(LiveState &live, const Workers &workers, Simd simd)
{
    const std::size_t firstNewClod = live.clods.size();
    for (int round = 0; round < tuning::erosionRounds; ++round) {
        const std::vector<Activity::Patch> patches = live.activity.takeAwake();
        const auto count = static_cast<int>(patches.size());
        std::vector<Slides> slides(count);
        workers.forEach(divideRoundingUp(count, tuning::patchesPerJob), [&](int job) {
            for (int at = job * tuning::patchesPerJob;
                 at < std::min(count, (job + 1) * tuning::patchesPerJob); ++at)
                findSlides(live, patches[at], simd, slides[at]);
        });
        carryOut(slides, live);
    }
    joinClods(live, firstNewClod);
}

} // namespace silt::terrain
