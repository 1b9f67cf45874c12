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

/// Open heights in a column beside another.
struct Opening
{
    std::size_t way = 0;
    Interval heights;
};

/// Those whose floor is under `level`.
void findOpenings(Point place, Height level, const Ground &ground, std::vector<Opening> &openings)
{
    openings.clear();
    for (std::size_t way = 0; way < neighbours.size(); ++way) {
        const Point target = place + neighbours[way];
        if (!ground.size().contains(target))
            continue;
        const Column other = ground.at(target);
        Height floor = 0;
        for (const HeightSpan &span : ground.hasGap(target) ? other : Column()) {
            if (span.bottom > floor && floor < level)
                openings.push_back({way, {floor, span.bottom}});
            floor = span.top;
        }
        if (const Height top = other.empty() ? 0 : other.back().top; top < level)
            openings.push_back({way, {top, highest}});
    }
}

/// The general rule, for any column. `openings` is room to work in.
void addSlidesFrom(Point place, const Field &field, std::vector<Opening> &openings, Slides &slides)
{
    constexpr Height trickle = slack >> slidingShift;
    const MaterialTable &materials = *field.materials;
    const Column own = field.ground.at(place);
    const std::size_t firstGain = slides.gains.size();
    bool hasLooked = false;
    for (std::size_t index = own.size(); index-- > 0;) {
        const HeightSpan &span = own[index];
        if (!materials.isLoose(span.material))
            continue;
        if (!std::exchange(hasLooked, true))
            findOpenings(place, span.top, field.ground, openings);
        Height left = span.thickness();
        for (const auto &[way, gap] : openings) {
            const Height step =
                way < 4 ? materials.stepOf(span.material) : materials.diagonalStepOf(span.material);
            const Height reach = std::min(span.top, gap.top);
            if (left == 0 || reach <= span.bottom || reach - gap.bottom <= step + slack)
                continue;
            const Height exposed = reach - std::max(span.bottom, gap.bottom + step);
            const Height amount = std::min(left, std::max(exposed >> slidingShift, trickle));
            const Height footing = footingOf(own, index, materials);
            const bool isDrop = footing - gap.bottom > shortDrop;
            // Sliding never moves a ceiling, so that is what names the gap.
            slides.add({place + neighbours[way], isDrop ? footing : gap.top - 1, amount,
                        span.material, isDrop},
                       firstGain);
            left -= amount;
        }
        if (left < span.thickness())
            slides.losses.push_back({place, index, span.thickness() - left});
    }
}

Slides slidesOf(const Field &field, const Box &patch, Simd simd)
{
    const Slopes slopes(field, patch, simd);
    Slides slides;
    std::vector<Opening> openings;
    patch.shrunk(-1).forEach([&](Point place) {
        const int index = Slopes::indexOf(place - patch.corner);
        if (slopes.rise[index] != 0)
            slides.rises.push_back({place, slopes.rise[index]});
        if (slopes.isIntricate[index] != 0 && patch.contains(place))
            addSlidesFrom(place, field, openings, slides);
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
        const std::vector<int> patches = field.activity.takeAwake();
        const auto count = static_cast<int>(patches.size());
        std::vector<Slides> slides(count);
        workers.forEach(divideRoundingUp(count, patchesPerJob), [&](int job) {
            for (int at = job * patchesPerJob; at < std::min(count, (job + 1) * patchesPerJob);
                 ++at)
                slides[at] = slidesOf(field, field.activity.areaOf(patches[at]), simd);
        });
        carryOut(slides, field);
    }
    joinClods(field, firstNewClod);
}

} // namespace silt::terrain
