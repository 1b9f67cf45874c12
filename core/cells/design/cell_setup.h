#pragma once

#include "core/cells/engine/world_setup.h"
#include "core/scene/setup.h"

namespace silt::cells {

/// Throws an `Error` that states the limits, unless a scene may have this size.
void checkSize(Size size);

class CellSetup : public Setup
{
public:
    static constexpr Size defaultSize{640, 360};

    /// Throws `Error` for a size beyond the limits.
    explicit CellSetup(WorldSetup world);

    static const CellSetup &of(const Setup &setup)
    {
        return dynamic_cast<const CellSetup &>(setup);
    }
    static MaterialId materialOf(SubstanceId id) { return static_cast<MaterialId>(id); }

    const WorldSetup &world() const { return m_world; }
    const MaterialTable &materials() const { return *m_world.materials; }

    Size size() const override { return m_world.size; }
    Space space() const override;
    std::vector<Substance> substances() const override;
    std::vector<Substance> furtherSubstances() const override;
    SetupPointer withSubstance(const QString &id) const override;
    QStringList notesOnSubstance(const QString &id) const override;

    std::optional<ObjectSwitches> objectSwitches() const override;
    SetupPointer withObjectSwitches(ObjectSwitches switches) const override;
    SetupPointer withObjects(ObjectLayer objects) const;

    bool isPlayable() const override;
    bool canBeWon() const override;
    bool readsStudy() const override;
    QStringList faultsOfLogic(const Study &study) const override;
    SetupPointer afterRenaming(const Study &before, const Study &after) const override;

    ContentPointer emptyLayer() const override;
    ContentPointer edited(const ContentPointer &layer, const Edit &edit) const override;
    ContentPointer merged(const LayerContent &lower, const LayerContent &upper) const override;
    void applyRules(Design &design, const Design &before) const override;
    void updateCopies(Design &design, const Design &before) const override;
    QStringList prefabsInUse() const override;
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

} // namespace silt::cells
