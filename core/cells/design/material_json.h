#pragma once

#include "core/cells/design/property_choices.h"
#include "core/cells/engine/materials/material_table.h"
#include "core/io/json.h"
#include "core/io/json_reader.h"

namespace silt::cells {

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

/// Reads the keys of a definition into `material`, which supplies the values of any keys that are
/// absent.
Material readMaterial(const JsonNode &node, Material material, const MaterialIds &ids);
Reaction readReaction(const JsonNode &node, const MaterialIds &ids);

/// Returns the material whose id the node holds.
MaterialId readMaterialId(const JsonNode &node, const MaterialTable &materials);

/// Whether a material that inherits is written with all its properties or only with its own.
enum class Inherited { Omitted, SpeltOut };

Json writeMaterial(const Material &material, const MaterialTable &table, Inherited inherited);
Json writeReaction(const Reaction &reaction, const MaterialTable &table);

} // namespace silt::cells
