#include "core/cells/formats/levels/tiled/map_settings.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/formats/cell_format.h"
#include "core/cells/formats/cell_kind.h"
#include "core/cells/formats/levels/tiled/game_properties.h"
#include "core/cells/formats/levels/tiled/light_properties.h"
#include "core/cells/formats/levels/tiled/map_types.h"
#include "core/cells/formats/user_type_json.h"

namespace silt::cells {

std::vector<TypedProperty> mapPropertiesOf(const Design &design)
{
    const WorldSetup &world = CellSetup::of(*design.setup).world();
    // The seed is text, as Tiled's whole numbers have only 32 bits.
    std::vector<TypedProperty> settings{
        {"silt.air_insulates", world.settings.airInsulates ? "true" : "false", "bool"},
        TypedProperty::real("silt.ambient", world.settings.ambient),
        {"silt.edges", spell(edgeSpellings, world.settings.edges)},
        TypedProperty::real("silt.gravity", world.settings.gravity),
        {"silt.gravity_direction", spell(gravitySpellings, world.settings.gravityDirection)},
        {"silt.seed", QString::number(static_cast<quint64>(design.seed))},
        {"silt.solids_stay", world.settings.solidsStay ? "true" : "false", "bool"},
        TypedProperty::real("silt.wind", world.settings.wind)};
    std::ranges::copy(sceneryPropertiesOf(design.scenery), std::back_inserter(settings));
    std::ranges::copy(levelPropertiesOf(world.settings.level), std::back_inserter(settings));
    if (const std::vector<UserType> &types = world.settings.objects.types; !types.empty())
        settings.push_back({typesKey, QString::fromUtf8(writeUserTypes(types).toText())});
    return settings;
}

std::vector<TypedProperty> unusualMapPropertiesOf(const Design &design)
{
    const std::vector<TypedProperty> usual =
        mapPropertiesOf(cellDesign({design.setup->size(), builtInMaterials()}, {}));
    std::vector<TypedProperty> properties = mapPropertiesOf(design);
    std::erase_if(properties, [&](const TypedProperty &property) {
        const auto same = std::ranges::find(usual, property.name, &TypedProperty::name);
        return same != usual.end() && same->value == property.value;
    });
    return properties;
}

Warnings lossesBesideLayers(const Design &design)
{
    Warnings losses;
    if (!design.study->isEmpty())
        losses.append(Tr::tr("Probes and goals are left out."));
    if (hasOwnDefinitions(CellSetup::of(*design.setup).materials()))
        losses.append(Tr::tr("The map names the materials, but what the scene's own materials and "
                             "reactions do is left out."));
    return losses;
}

} // namespace silt::cells
