#pragma once

#include "core/cells/engine/material_table.h"
#include "core/scene/json.h"
#include "core/scene/json_reader.h"

namespace silt::cells {

constexpr std::array<Spelling<Phase>, 4> phaseSpellings{{{Phase::Fixed, "fixed"},
                                                         {Phase::Powder, "powder"},
                                                         {Phase::Liquid, "liquid"},
                                                         {Phase::Gas, "gas"}}};
constexpr std::array<Spelling<Texture>, 3> textureSpellings{
    {{Texture::Speckle, "speckle"}, {Texture::Grain, "grain"}, {Texture::Brick, "brick"}}};
constexpr std::array<Spelling<Direction>, 4> directionSpellings{{{Direction::Up, "up"},
                                                                 {Direction::Left, "left"},
                                                                 {Direction::Right, "right"},
                                                                 {Direction::Down, "down"}}};
constexpr std::array<Spelling<CircuitRole>, 7> roleSpellings{
    {{CircuitRole::Conductor, "conductor"},
     {CircuitRole::Battery, "battery"},
     {CircuitRole::Sensor, "sensor"},
     {CircuitRole::OneWay, "one-way"},
     {CircuitRole::Inverter, "inverter"},
     {CircuitRole::OpenSwitch, "open-switch"},
     {CircuitRole::ClosedSwitch, "closed-switch"}}};

/// The ids that definitions may refer to, in the order of `MaterialId`.
class MaterialIds
{
public:
    explicit MaterialIds(std::span<const Material> materials);

    int count() const { return static_cast<int>(m_ids.size()); }
    /// Adds the id of a definition, unless it is there already.
    MaterialId declare(const JsonNode &node);
    MaterialId read(const JsonNode &node) const;

private:
    QStringList m_ids;
};

/// Reads the keys of a definition into `material`, which holds what it has without them.
Material readMaterial(const JsonNode &node, Material material, const MaterialIds &ids);
Reaction readReaction(const JsonNode &node, const MaterialIds &ids);

/// The material whose id a value gives.
MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials);

/// Whether a material that inherits is written with all its properties or only with its own.
enum class Inherited { Omitted, SpeltOut };

Json writeMaterial(const Material &material, const MaterialTable &table, Inherited inherited);
Json writeReaction(const Reaction &reaction, const MaterialTable &table);

} // namespace silt::cells
