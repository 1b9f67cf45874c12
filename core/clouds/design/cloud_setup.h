#pragma once

#include "core/clouds/engine/state.h"
#include "core/scene/setup.h"

namespace silt::clouds {

/// Particles that were sprayed or baked. A world starts with the particles of all layers and all
/// clouds.
struct CloudLayer final : LayerContent
{
    explicit CloudLayer(std::vector<ParticleGroup> particles = {})
        : groups(std::move(particles))
    {
    }

    static const CloudLayer &of(const LayerContent &content)
    {
        return dynamic_cast<const CloudLayer &>(content);
    }

    std::size_t bytesBeyond(const LayerContent &other) const override;
    void addTo(State &state) const;

    std::vector<ParticleGroup> groups; ///< indexed by type; missing groups are empty
};

/// The stage is the studio's coordinate system. In it the room has a corner at the origin, and this
/// many units along its longest side.
constexpr double stageSide = 256;
/// Returns the transform from metres to stage units.
glm::dmat4 stageMatrixOf(const Settings &settings);

class CloudSetup final : public Setup
{
public:
    explicit CloudSetup(WorldSetup world);

    static const CloudSetup &of(const Setup &setup)
    {
        return dynamic_cast<const CloudSetup &>(setup);
    }

    const WorldSetup &world() const { return m_world; }

    /// Returns the size of the room's floor, in stage units.
    Size size() const override;
    Space space() const override;
    std::vector<Substance> substances() const override;
    std::optional<ObjectSwitches> objectSwitches() const override;
    SetupPointer withObjectSwitches(ObjectSwitches switches) const override;
    SetupPointer afterBaking() const override;
    ContentPointer emptyLayer() const override;
    ContentPointer edited(const ContentPointer &layer, const Edit &edit) const override;
    ContentPointer merged(const LayerContent &lower, const LayerContent &upper) const override;
    ContentPointer baked(const Snapshot &world) const override;
    ContentPointer layerOfEdits(const Take &take, const Snapshot &start,
                                const Snapshot &end) const override;
    EditPointer clearing() const override;
    EditPointer changeFrom(const Setup &earlier) const override;
    std::unique_ptr<Composer> createComposer(Seed seed) const override;
    std::unique_ptr<Simulation> createSimulation(Seed seed,
                                                 const StepOptions &options) const override;

private:
    WorldSetup m_world;
};

} // namespace silt::clouds
