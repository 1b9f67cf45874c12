#include "core/cells/design/cycles.h"

#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace silt::cells {
namespace {

using Mixture = std::map<MaterialId, double>;

constexpr std::size_t longestCycle = 8;
/// This bounds the search where inheritance has multiplied the reactions.
constexpr std::size_t maxMixturesPerStart = 256;
/// A saturation is rounded to whole units, so a cycle that is written to match it may be this far
/// off.
constexpr double tolerance = 1e-3;

/// A change as the cells that it uses up and makes. A partner that comes out unchanged is in
/// neither.
struct Conversion
{
    const MaterialChange *change = nullptr;
    Mixture used;
    Mixture made;
};

Conversion conversionOf(const MaterialChange &change, const MaterialTable &table)
{
    Conversion conversion{&change};
    for (const auto &[from, to, used, made] : change.steps) {
        if (from == to && used == made)
            continue;
        conversion.used[from] += used;
        conversion.made[to] += made;
        if (const std::optional<Solution> &solution = table[from].solution)
            conversion.made[solution->solute] += solution->saturation;
    }
    conversion.used.erase(MaterialId::Empty);
    conversion.made.erase(MaterialId::Empty);
    return conversion;
}

/// Goes on until one of the materials is used up. Returns nothing if one is missing.
std::optional<Mixture> convertedBy(const Conversion &conversion, Mixture mixture)
{
    double times = HUGE_VAL;
    for (const auto &[id, amount] : conversion.used) {
        if (!mixture.contains(id))
            return std::nullopt;
        times = std::min(times, mixture[id] / amount);
    }
    for (const auto &[id, amount] : conversion.used)
        mixture[id] -= times * amount;
    for (const auto &[id, amount] : conversion.made)
        mixture[id] += times * amount;
    std::erase_if(mixture, [](const auto &entry) { return entry.second < tolerance; });
    return mixture;
}

double totalOf(const Mixture &mixture)
{
    return std::accumulate(mixture.begin(), mixture.end(), 0.0,
                           [](double sum, const auto &entry) { return sum + entry.second; });
}

/// Returns whether a mixture is as large as the start, or nothing if it is not back at the start.
/// To use a material up closes no cycle, unless that gives more cells than there were.
std::optional<bool> balanceOf(const Mixture &mixture, const Mixture &start)
{
    if (!std::ranges::all_of(mixture,
                             [&](const auto &entry) { return start.contains(entry.first); }))
        return std::nullopt;
    if (mixture.size() < start.size())
        return totalOf(mixture) > totalOf(start) + tolerance ? std::optional(false) : std::nullopt;
    return std::ranges::all_of(mixture, [&](const auto &entry) {
        return std::abs(entry.second - start.at(entry.first)) < tolerance;
    });
}

void addCyclesFrom(const Mixture &start, const std::multimap<MaterialId, Conversion> &conversions,
                   std::vector<Cycle> &cycles)
{
    std::vector<std::pair<Mixture, Cycle>> reached{{start, {}}};
    std::set<Mixture> known;
    for (std::size_t index = 0; index < std::min(reached.size(), maxMixturesPerStart); ++index) {
        for (const auto [mixture, way] = reached[index]; const auto &entry : mixture) {
            for (auto [each, end] = conversions.equal_range(entry.first); each != end; ++each) {
                const std::optional<Mixture> next = convertedBy(each->second, mixture);
                if (!next)
                    continue;
                Cycle longer = way;
                longer.changes.push_back(*each->second.change);
                if (const std::optional<bool> isBalanced = balanceOf(*next, start))
                    cycles.push_back({std::move(longer.changes), *isBalanced});
                else if (longer.changes.size() < longestCycle && known.insert(*next).second)
                    reached.emplace_back(*next, std::move(longer));
            }
        }
    }
}

} // namespace

std::vector<Cycle> closedCyclesIn(const MaterialTable &table)
{
    const std::vector<MaterialChange> changes = changesIn(table);
    std::multimap<MaterialId, Conversion> conversions; // by the first material that each uses
    std::set<Mixture> starts;
    for (const MaterialChange &change : changes) {
        if (const Conversion conversion = conversionOf(change, table); !conversion.used.empty()) {
            conversions.emplace(conversion.used.begin()->first, conversion);
            starts.insert(conversion.used);
        }
    }
    std::vector<Cycle> cycles;
    for (const Mixture &start : starts)
        addCyclesFrom(start, conversions, cycles);
    return cycles;
}

} // namespace silt::cells
