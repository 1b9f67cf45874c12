#pragma once

#include "core/cells/engine/play/objects.h"
#include "core/cells/formats/levels/tiled/properties.h"
#include "core/scene/import_report.h"

namespace silt::cells {

/// What an object is in Tiled's terms, apart from its place and its shape.
struct TiledObject
{
    TiledProperties values() const;

    QString name;
    QString type;
    std::vector<TypedProperty> properties;
};

TiledObject describeForTiled(const SceneObject &object, const ObjectLayer &layer,
                             const ObjectPlacement &placement, Warnings &warnings);

/// Writes an `<object>` element that imports as the same object.
void writeTiledObject(QXmlStreamWriter &xml, const ObjectLayer &layer, std::size_t index,
                      const ObjectPlacement &placement, Warnings &warnings);

} // namespace silt::cells
