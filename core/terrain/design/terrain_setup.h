#pragma once

#include "core/scene/setup.h"
#include "core/terrain/engine/world_setup.h"

namespace silt::terrain {

// Both functions throw `Error` if the value is beyond the limits.
void checkSize(Size size);
void checkHeight(double metres, const WorldSetup &world);

class TerrainSetup final : public Setup
{
public:
    /// `shapes` are the imported shapes that the objects use, or have used in the current run.
    explicit TerrainSetup(WorldSetup world, std::vector<ShapePointer> shapes = {});

    static const TerrainSetup &of(const Setup &setup)
    {
        return dynamic_cast<const TerrainSetup &>(setup);
    }

    const WorldSetup &world() const { return m_world; }
    const MaterialTable &materials() const { return *m_world.materials; }
    const std::vector<ShapePointer> &shapes() const { return m_shapes; }

    SetupPointer withMaterials(MaterialsPointer materials) const;
    /// The new setup also gains any imported shapes that `objects` use.
    SetupPointer withObjects(ObjectLayer objects) const;
    SetupPointer withWeather(const Weather &weather) const;
    SetupPointer withoutUnusedShapes() const;

    Size size() const override { return m_world.size; }
    Space space() const override;
    std::vector<Substance> substances() const override;

    std::optional<ObjectSwitches> objectSwitches() const override;
    SetupPointer withObjectSwitches(ObjectSwitches switches) const override;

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
    std::vector<ShapePointer> m_shapes;
};

} // namespace silt::terrain
