#include "core/terrain/engine/erode.h"

#include "core/terrain/engine/fall.h"
#include "core/terrain/engine/slopes.h"

#include <utility>

namespace silt::terrain {
namespace {

/// Matter moves a column a round. With fewer, a heap visibly lags behind what is poured on it.
constexpr int roundsPerTick = 4;

/// What slides in one round, from the columns of one patch.
struct Slides
{
    struct Rise
    {
        Point place;
        Height by = 0;
    };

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

    std::vector<Rise> rises;
    std::vector<Loss> losses; ///< a column's highest first, so that the other indices hold
    std::vector<Gain> gains;

    /// Joins it to one from `first` on, if that takes the same material to the same place.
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

/// The height of what holds up a loose span.
Height footingOf(Column column, std::size_t index, const MaterialTable &materials)
{
    while (index > 0 && materials.isLoose(column[index - 1].material))
        --index;
    return column[index].bottom;
}

/// The open heights of the columns in and around a patch, each worked out when it is first wanted.
class Gaps
{
public:
    Gaps(const Ground &ground, Point corner)
        : m_ground(ground)
        , m_corner(corner)
    {
    }

    /// The lowest first. They last until the next call.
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

/// The general rule, for any column.
void addSlidesFrom(Point place, const Field &field, Gaps &gaps, Slides &slides)
{
    constexpr Height trickle = slack >> slidingShift;
    const MaterialTable &materials = *field.materials;
    const Column own = field.ground.at(place);
    const std::size_t firstGain = slides.gains.size();
    for (std::size_t index = own.size(); index-- > 0;) {
        const HeightSpan span = own[index];
        if (!materials.isLoose(span.material))
            continue;
        Height left = span.thickness();
        const auto slide = [&](Point target, Height step) {
            for (const Interval gap : gaps.at(target)) {
                const Height reach = std::min(span.top, gap.top);
                if (std::min({left, reach - span.bottom, reach - gap.bottom - step - slack}) <= 0)
                    continue;
                const Height exposed = reach - std::max(span.bottom, gap.bottom + step);
                const Height amount = std::min(left, std::max(exposed >> slidingShift, trickle));
                const Height footing = footingOf(own, index, materials);
                const bool isDrop = footing - gap.bottom > shortDrop;
                // Sliding never moves a ceiling, so that is what names the gap.
                slides.add({target, isDrop ? footing : gap.top - 1, amount, span.material, isDrop},
                           firstGain);
                left -= amount;
            }
        };
        const std::array steps{materials.stepOf(span.material),
                               materials.diagonalStepOf(span.material)};
        for (std::size_t way = 0; way < neighbours.size(); ++way)
            slide(place + neighbours[way], steps[way / 4]);
        if (left < span.thickness())
            slides.losses.push_back({place, index, span.thickness() - left});
    }
}

Slides slidesOf(const Field &field, const Activity::Patch &patch, Simd simd)
{
    const Point corner = patch.area.corner;
    const Slopes slopes(field, patch.area, simd);
    Slides slides;

    // Without a branch, as which columns rise is as good as random.
    std::array<Slides::Rise, Slopes::Plane().size()> rises;
    std::size_t count = 0;
    patch.area.shrunk(-1).forEach([&](Point place) {
        rises[count] = {place, slopes.rise[Slopes::indexOf(place - corner)]};
        count += rises[count].by != 0 ? 1 : 0;
    });
    slides.rises.assign(rises.begin(), rises.begin() + count);

    Gaps gaps(field.ground, corner);
    patch.forEachAwake([&](Point place) {
        if (slopes.isIntricate[Slopes::indexOf(place - corner)] != 0)
            addSlidesFrom(place, field, gaps, slides);
    });
    return slides;
}

void take(const Slides::Loss &loss, Field &field)
{
    const auto &[place, index, amount] = loss;
    const Column column = field.ground.at(place);
    const bool isUncovered =
        index + 1 == column.size() || column[index + 1].bottom > column[index].top;
    if (isUncovered && amount < column[index].thickness()) {
        field.ground.ownTileAt(place).raise(Ground::indexOf(place), index, -amount);
        field.activity.stir(place);
        return;
    }
    const std::size_t riders = field.materials->endOfLoad(column, index) - index - 1;
    field.edit(place, [&](Stack &stack) { stack.thin(loss.span, loss.amount, riders); });
}

void carryOut(std::span<const Slides> patches, Field &field)
{
    for (const Slides &slides : patches) {
        for (const auto &[place, by] : slides.rises) {
            ColumnTile &tile = field.ground.ownTileAt(place);
            const int index = Ground::indexOf(place);
            tile.raise(index, tile.at(index).size() - 1, by);
            field.activity.stir(place);
        }
    }
    for (const Slides &slides : patches) {
        for (const Slides::Loss &loss : slides.losses)
            take(loss, field);
    }
    for (const Slides &slides : patches) {
        for (const auto &[place, level, amount, material, isDrop] : slides.gains) {
            if (isDrop)
                field.drop(place, level, material, amount);
            else
                field.heap(place, level, material, amount);
        }
    }
}

} // namespace

void erode(Field &field, const Workers &workers, Simd simd)
{
    constexpr int patchesPerJob = 8;
    const std::size_t firstNewClod = field.clods.size();
    for (int round = 0; round < roundsPerTick; ++round) {
        const std::vector<Activity::Patch> patches = field.activity.takeAwake();
        const auto count = static_cast<int>(patches.size());
        std::vector<Slides> slides(count);
        workers.forEach(divideRoundingUp(count, patchesPerJob), [&](int job) {
            for (int at = job * patchesPerJob; at < std::min(count, (job + 1) * patchesPerJob);
                 ++at)
                slides[at] = slidesOf(field, patches[at], simd);
        });
        carryOut(slides, field);
    }
    joinClods(field, firstNewClod);
}

} // namespace silt::terrain
