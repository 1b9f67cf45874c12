#include "core/clouds/formats/picture/particle_look.h"

#include "core/clouds/engine/random_points.h"

namespace silt::clouds {
namespace {

/// `age` is the share of its life that the particle has lived.
ParticleLook lookAs(const ParticleType &type, const Particle &particle, double age, Seed seed)
{
    static const Life endless;
    const Life &life = type.life ? *type.life : endless;
    Rgb colour = valueAt(life.colours, age, type.colour);
    if (const std::optional<HeightColour> &high = type.heightColour) {
        const double rise = high->to - high->from;
        colour = mixed(colour, high->colour,
                       (particle.place.y - high->from) / (rise != 0 ? rise : 1e-9));
    }
    if (const std::optional<SpeedColour> &fast = type.speedColour)
        colour =
            mixed(colour, fast->colour,
                  glm::dot(particle.velocity, particle.velocity) / (fast->speed * fast->speed));
    const auto shareOf = [&](Look look) { return type.look == look ? 255 : 0; };
    const double opacity = valueAt(life.opacities, age, 1.0);
    const double spread =
        type.radiusSpread > 0 ? type.radiusSpread * traitOf(seed, Dice::Size, particle.id) : 0;
    return {
        {{colour.red, colour.green, colour.blue},
         {shareOf(Look::Water), shareOf(Look::Fire), shareOf(Look::Unlit), 255 * (1 - opacity)}},
        static_cast<float>(type.radius * valueAt(life.sizes, age, 1.0) * (1 + spread)),
        static_cast<float>(type.fieldWeight),
        static_cast<float>(type.look == Look::Fire ? opacity * (1 - 0.6 * age) : 0)};
}

ParticleLook lookOf(const CloudSnapshot &world, const ParticleType &type, const Particle &particle)
{
    const Seed seed = world.state.seed;
    if (!type.life)
        return lookAs(type, particle, 0, seed);
    const Life &life = *type.life;
    const double age = std::min(
        particle.age
            / std::max(world.state.lifetimeOf(particle.id, life, world.setup.settings), 1.0),
        1.0);
    ParticleLook look = lookAs(type, particle, age, seed);
    // Each fades for a time of its own, so that those made together do not change together.
    const double fade =
        std::min(life.fade * (1 + 0.6 * traitOf(seed, Dice::Fading, particle.id)), 1.0);
    if (1 - age >= fade)
        return look;
    const auto faded = static_cast<float>(1 - (1 - age) / fade);
    if (life.then) {
        const ParticleLook next = lookAs(world.setup[*life.then], particle, 0, seed);
        return {{glm::mix(look.shading.colour, next.shading.colour, faded * faded),
                 glm::mix(look.shading.shares, next.shading.shares, faded)},
                glm::mix(look.radius, next.radius, faded),
                glm::mix(look.weight, next.weight, faded),
                glm::mix(look.heat, next.heat, faded)};
    }
    if (life.sizes.empty() && life.opacities.empty())
        look.radius *= 1 - faded * faded;
    return look;
}

} // namespace

void ShownGroup::add(const CloudSnapshot &world, TypeId type, std::size_t index, float scale)
{
    const Particle particle = world.state.groups[indexOf(type)][index];
    particles.add(particle);
    looks.push_back(lookOf(world, world.setup[type], particle));
    looks.back().radius *= scale;
}

ShownGroups shownGroupsOf(const CloudSnapshot &world)
{
    ShownGroups groups;
    for (const ParticleGroup &particles : world.state.groups) {
        const ParticleType &type = world.setup.types[groups.size()];
        std::vector<ParticleLook> looks(particles.size());
        for (std::size_t index = 0; index < looks.size(); ++index)
            looks[index] = lookOf(world, type, particles[index]);
        groups.push_back({particles, std::move(looks)});
    }
    return groups;
}

} // namespace silt::clouds
