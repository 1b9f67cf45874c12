// These generators make hills, and the bands in rock.

#include "core/base/maths.h"
#include "core/base/smooth_noise.h"
#include "core/cells/design/generators/generators.h"

#include <cmath>

namespace silt::cells {
namespace {

/// Returns the row of the surface for each column of a box.
std::vector<double> skylineOf(const Hills &hills, const Box &box)
{
    int octaves = 1;
    while (hills.width >> octaves >= 6)
        ++octaves;
    const SmoothNoise noise(randomOf(hills.seed), hills.width * 0.75, octaves,
                            0.22 + hills.roughness * 0.0042);
    std::vector<double> rows;
    rows.reserve(box.size.width);
    for (int x = 0; x < box.size.width; ++x)
        rows.push_back(noise.at(box.corner.x + x));
    // Whatever the seed, the hills have the height that was asked for, unless only a part of one
    // fits.
    const auto [lowest, highest] = std::ranges::minmax(rows);
    const double span =
        std::max(highest - lowest, std::min(1.0 * box.size.width / hills.width, 1.0));
    for (double &row : rows) {
        const double percent = hills.level + hills.relief * (row - (lowest + highest) / 2) / span;
        row = box.end().y - box.size.height * percent / 100;
    }
    return rows;
}

struct Stratum
{
    double top = 0;
    double lightness = 0; ///< from −1 to 1
    double warmth = 0;
    bool isSeam = false;
};

std::vector<Stratum> strataBetween(double top, double bottom, const Strata &strata)
{
    Random random = randomOf(strata.seed);
    std::vector<Stratum> all;
    while (top < bottom) {
        const bool isSeam = !all.empty() && !all.back().isSeam && random.chance(0.3);
        // Light and dark take turns, so that every boundary shows.
        all.push_back({top, anyBetween(random, 0.1, 1) * (all.size() % 2 == 0 ? 1 : -0.7),
                       anyBetween(random, -0.5, 1), isSeam});
        top += std::max(
            1.0, strata.thickness
                     * (isSeam ? anyBetween(random, 0.15, 0.4) : anyBetween(random, 0.5, 2)));
    }
    return all;
}

Rgb shadeOf(const Material &material, const Stratum &stratum, double contrast)
{
    const Rgb usual = material.colours[material.colours.size() / 3];
    const auto channel = [&](int value, double warming) {
        const double gain = 1 + contrast * (0.75 * stratum.lightness + warming * stratum.warmth);
        return static_cast<std::uint8_t>(std::clamp(value * gain, 0.0, 255.0));
    };
    return {channel(usual.red, 0.35), channel(usual.green, 0.12), channel(usual.blue, -0.25)};
}

} // namespace

ContentPointer generated(const Site &site, const Hills &hills)
{
    const Box box = site.area().bounds();
    const std::vector<double> skyline = skylineOf(hills, box);
    const auto rowAt = [&](int x) {
        return skyline[std::clamp(x - box.corner.x, 0, box.size.width - 1)];
    };
    const SmoothNoise depths(randomOf(hills.seed).at(1), 40, 4);
    std::vector<double> bedrock;
    for (int x = box.corner.x; x < box.end().x; ++x) {
        // A powder would slide off a steep slope, so the rock comes through there.
        const double slope =
            (std::abs(rowAt(x + 6) - rowAt(x)) + std::abs(rowAt(x) - rowAt(x - 6))) / 12;
        const double depth = hills.coverDepth * (1 + 0.35 * depths.at(x))
                             * std::clamp(2.2 * (0.85 - slope), 0.0, 1.0);
        bedrock.push_back(rowAt(x) + depth);
    }
    return site.rewritten(site.area(), [&](Point place, const LayerCell &present) {
        if (place.y < rowAt(place.x))
            return present;
        return LayerCell{place.y < bedrock[place.x - box.corner.x]
                             ? hills.cover.value_or(hills.material)
                             : hills.material};
    });
}

ContentPointer generated(const Site &site, const Strata &strata)
{
    const double slope = sine(strata.tilt) / cosine(strata.tilt);
    const double wavelength = 90 + 6.0 * strata.thickness;
    const double folding = wavelength * strata.folding / 300;
    const SmoothNoise folds(randomOf(strata.seed).at(1), wavelength, 2, 0.3);
    const SmoothNoise ripples(randomOf(strata.seed).at(2), 24, 3, 0.6);
    // The bands go by the whole scene, so that those of two selections meet.
    const double margin = std::abs(slope) * site.worldSize().width + 3 * folding + 10;
    const std::vector<Stratum> all =
        strataBetween(-margin, site.worldSize().height + margin, strata);
    return site.rewritten(site.seen(strata.host), [&](Point place, const LayerCell &present) {
        const double depth = place.y + slope * place.x + folding * folds.at(place.x, place.y * 0.35)
                             + 1.6 * ripples.at(place.x, place.y * 1.5);
        const Stratum &stratum =
            *(std::ranges::upper_bound(all.begin() + 1, all.end(), depth, {}, &Stratum::top) - 1);
        if (stratum.isSeam && strata.seams)
            return LayerCell{strata.seams};
        if (strata.contrast == 0)
            return present;
        LayerCell cell = site.seenAt(place);
        cell.tint = shadeOf(site.materials()[cell.ink.value()], stratum, strata.contrast / 100.0);
        return cell;
    });
}

} // namespace silt::cells
