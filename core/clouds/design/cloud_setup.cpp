#include "core/clouds/design/cloud_setup.h"

#include "core/clouds/design/cloud_simulation.h"
#include "core/clouds/engine/world.h"
#include "core/io/tr.h"
#include "core/io/translation.h"

namespace silt::clouds {
namespace {

ContentPointer layerOf(State state)
{
    return std::make_shared<CloudLayer>(std::move(state.groups));
}

class CloudComposer final : public Composer
{
public:
    CloudComposer(WorldSetup setup, Seed seed)
        : m_setup(std::move(setup))
        , m_seed(seed)
    {
    }

    SnapshotPointer compose(std::span<const ShownLayer> layers) override
    {
        State state{.seed = m_seed};
        for (const ShownLayer &layer : layers)
            CloudLayer::of(*layer.content).addTo(state);
        addClouds(m_setup, 0, state);
        return std::make_shared<CloudSnapshot>(m_setup, std::move(state));
    }

private:
    WorldSetup m_setup;
    Seed m_seed;
};

} // namespace

std::size_t CloudLayer::bytesBeyond(const LayerContent &other) const
{
    std::size_t count = 0;
    for (const ParticleGroup &group : groups)
        count += group.size();
    return &other == this ? 0 : count * sizeof(Particle);
}

void CloudLayer::addTo(State &state) const
{
    for (std::size_t type = 0; type < groups.size(); ++type) {
        for (std::size_t index = 0; index < groups[type].size(); ++index)
            state.add(static_cast<TypeId>(type), groups[type][index]);
    }
}

glm::dmat4 stageMatrixOf(const Settings &settings)
{
    const double scale = stageSide / std::max({settings.size.x, settings.size.y, settings.size.z});
    return Pose{settings.size * (scale / 2)}.matrix(scale);
}

CloudSetup::CloudSetup(WorldSetup world)
    : m_world(std::move(world))
{
}

Size CloudSetup::size() const
{
    const glm::dvec4 middle = stageMatrixOf(m_world.settings)[3];
    return {std::max(qRound(2 * middle.x), 1), std::max(qRound(2 * middle.z), 1)};
}

Space CloudSetup::space() const
{
    const glm::dvec3 half = m_world.settings.size / 2.0;
    return {.form = Space::Form::Room,
            .bounds = {{-half.x, -half.y, -half.z}, {half.x, half.y, half.z}},
            .scale = stageMatrixOf(m_world.settings)[0][0],
            .amountUnit = Tr::tr("particles")};
}

std::vector<Substance> CloudSetup::substances() const
{
    std::vector<Substance> result;
    for (const ParticleType &type : m_world.types) {
        result.push_back(
            {.id = QString::fromStdString(type.id),
             .name = materialText(type.name),
             .category = type.liquid ? Tr::tr("Liquids") : Tr::tr("Particles"),
             .description =
                 Tr::tr("%L1 kg, and %L2 m across.").arg(type.mass).arg(2 * type.collisionRadius),
             .colours = {type.colour},
             .isSuggested = result.empty()});
    }
    return result;
}

std::optional<ObjectSwitches> CloudSetup::objectSwitches() const
{
    return ObjectSwitches{m_world.objects.isVisible, m_world.objects.isLocked};
}

SetupPointer CloudSetup::withObjectSwitches(ObjectSwitches switches) const
{
    WorldSetup world = m_world;
    world.objects = {world.objects.list, switches.isVisible, switches.isLocked};
    return std::make_shared<CloudSetup>(std::move(world));
}

SetupPointer CloudSetup::afterBaking() const
{
    if (!m_world.objects.isVisible)
        return nullptr;
    WorldSetup world = m_world;
    for (SceneObject &object : world.objects.list)
        object.isOn = object.isOn && object.role != SceneObject::Role::Cloud;
    return std::make_shared<CloudSetup>(std::move(world));
}

ContentPointer CloudSetup::emptyLayer() const
{
    return std::make_shared<CloudLayer>();
}

ContentPointer CloudSetup::edited(const ContentPointer &layer, const Edit &edit) const
{
    State state{.groups = CloudLayer::of(*layer).groups};
    const std::size_t before = state.count();
    CloudEdit::of(edit).applyTo(state);
    return state.count() == before ? layer : layerOf(std::move(state));
}

ContentPointer CloudSetup::merged(const LayerContent &lower, const LayerContent &upper) const
{
    State state;
    CloudLayer::of(lower).addTo(state);
    CloudLayer::of(upper).addTo(state);
    return layerOf(std::move(state));
}

ContentPointer CloudSetup::baked(const Snapshot &world) const
{
    return layerOf(CloudSnapshot::of(world).state);
}

ContentPointer CloudSetup::layerOfEdits(const Take &take, const Snapshot & /*start*/,
                                        const Snapshot & /*end*/) const
{
    // A held spray is applied only once, as all its particles would otherwise start in one place.
    State state;
    for (const TimedEdit &timed : take)
        CloudEdit::of(*timed.edit).applyTo(state);
    return layerOf(std::move(state));
}

EditPointer CloudSetup::clearing() const
{
    return std::make_shared<CloudEdit>(Clearing());
}

EditPointer CloudSetup::changeFrom(const Setup &earlier) const
{
    const std::vector<ParticleType> &old = of(earlier).m_world.types;
    if (old.size() > m_world.types.size()
        || !std::ranges::equal(old, std::span(m_world.types).first(old.size()), {},
                               &ParticleType::id, &ParticleType::id)
        || !std::ranges::all_of(of(earlier).m_world.meshes, [this](const MeshPointer &mesh) {
               return std::ranges::count(m_world.meshes, mesh) > 0;
           }))
        return nullptr;
    return std::make_shared<CloudEdit>(m_world);
}

std::unique_ptr<Composer> CloudSetup::createComposer(Seed seed) const
{
    return std::make_unique<CloudComposer>(m_world, seed);
}

std::unique_ptr<Simulation> CloudSetup::createSimulation(Seed seed,
                                                         const StepOptions &options) const
{
    return createCloudSimulation(seed, options);
}

} // namespace silt::clouds
