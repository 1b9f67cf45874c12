#pragma once

#include "core/cells/engine/objects.h"
#include "core/scene/import_report.h"

class QXmlStreamWriter;

namespace silt::cells {

/// As an `<object>` that imports as the same.
void writeTiledObject(QXmlStreamWriter &xml, const SceneObject &object, int id, int pixelsACell,
                      Warnings &warnings);

} // namespace silt::cells
