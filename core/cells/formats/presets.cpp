#include "core/cells/formats/presets.h"

namespace silt::cells {
namespace {

bool isFlame(const Material &material)
{
    return material.phase == Phase::Gas && material.ignites;
}

/// Whether a material would do far more than add a colour if it were scattered through a picture.
bool isDisruptive(const Material &material)
{
    return material.blows || material.grows || material.clones > 0 || material.drains > 0
           || (material.electric && *material.electric != Electric())
           || (material.burns && !material.burns->needsAir);
}

/// Where a quencher such as water is a partner in a blast, the other one is the explosive.
bool explodes(const MaterialTable &materials, MaterialId id)
{
    const Material &material = materials[id];
    if (material.burns && (material.burns->blast > 0 || material.burns->burst))
        return true;
    return std::ranges::any_of(materials.reactions(), [&](const Reaction &reaction) {
        const auto isCause = [&](MaterialId one, MaterialId other) {
            return materials.isKindOf(id, one) && (!material.quenches || materials[other].quenches);
        };
        const auto [first, second] = reaction.between;
        return reaction.blast > 0 && (isCause(first, second) || isCause(second, first));
    });
}

/// Whether a material stays unchanged at room temperature, and does not affect its neighbours.
bool isStable(const Material &material)
{
    const Celsius room = Settings().ambient;
    const std::optional<Combustion> &burns = material.burns;
    return material.temperature.value_or(room) == room && !material.lifetime && !material.ignites
           && material.emits.empty() && (!material.whenHot || material.whenHot->at > room)
           && (!material.whenCold || material.whenCold->at < room)
           && (!burns || burns->ignitesAt.value_or(maxTemperature) > room);
}

bool reactInRoom(const MaterialTable &materials, MaterialId one, MaterialId other)
{
    const Celsius room = Settings().ambient;
    const auto starts = [&](MaterialId first, MaterialId second) {
        return std::ranges::any_of(
            materials.reactionsBetween(first, second),
            [=](const Reaction &reaction) { return reaction.from <= room && room <= reaction.to; });
    };
    return starts(one, other) || starts(other, one);
}

bool suits(Preset preset, const Material &material)
{
    // Beyond these limits, a picture would stand much as it is for minutes.
    constexpr double maxRepose = 60;
    constexpr double maxViscosity = 10'000;
    constexpr double minFlammability = 0.03;
    constexpr int maxBurningTicks = 150;
    const std::optional<Combustion> &burns = material.burns;
    switch (preset) {
    case Preset::Crumble:
        return isStable(material) && material.phase == Phase::Powder
               && material.repose <= maxRepose;
    case Preset::Melt:
        // A solution would spread into its solvent.
        return isStable(material) && material.phase == Phase::Liquid && !material.solution
               && material.viscosity <= maxViscosity;
    case Preset::Burn:
        return isFlame(material)
               || (isStable(material) && material.phase != Phase::Gas && !material.quenches && burns
                   && burns->flammability >= minFlammability
                   && burns->ticks.longest <= maxBurningTicks);
    case Preset::Everything:
        break;
    }
    return material.id != unkeyedId;
}

} // namespace

std::vector<MaterialId> materialsOf(Preset preset, const MaterialTable &materials)
{
    std::vector<MaterialId> chosen;
    for (const MaterialId id : materials.ids()) {
        if (!suits(preset, materials[id]) || isDisruptive(materials[id]) || explodes(materials, id))
            continue;
        // If two materials react with each other, only the earlier one is chosen.
        const auto reactsWith = [&](MaterialId other) { return reactInRoom(materials, id, other); };
        if (preset == Preset::Everything
            || !(reactsWith(MaterialId::Empty) || reactsWith(id)
                 || std::ranges::any_of(chosen, reactsWith)))
            chosen.push_back(id);
    }
    return chosen;
}

std::optional<MaterialId> takeFlame(std::vector<MaterialId> &choices,
                                    const MaterialTable &materials)
{
    const auto flames = [&](MaterialId id) { return isFlame(materials[id]); };
    const auto isFuel = [&](MaterialId id) { return !flames(id) && materials[id].burns; };
    const auto fuels = std::ranges::count_if(choices, isFuel);
    const auto flame = std::ranges::find_if(choices, flames);
    if (flame == choices.end() || fuels == 0
        || fuels + std::ranges::count_if(choices, flames) < std::ssize(choices))
        return std::nullopt;
    const MaterialId first = *flame;
    std::erase_if(choices, flames);
    return first;
}

std::shared_ptr<const CellLayer> withFireOnTop(const CellLayer &picture, MaterialId flame,
                                               const MaterialTable &materials)
{
    // A flame rises off cold fuel too soon to light it, so the cells beneath it start hot.
    constexpr int hotDepth = 2;
    return CellLayer::generate(picture.tiles.cells(), [&](Point place) {
        LayerCell cell = picture.at(place);
        const std::optional<Combustion> &burns =
            materials[cell.ink.value_or(MaterialId::Empty)].burns;
        for (int depth = 0; burns && depth <= hotDepth; ++depth) {
            const Point above{place.x, place.y - depth - 1};
            if (above.y < 0 || !picture.at(above).ink)
                return depth == 0 ? LayerCell{flame}
                                  : LayerCell{cell.ink, cell.tint, burns->temperature};
        }
        return cell;
    });
}

} // namespace silt::cells
