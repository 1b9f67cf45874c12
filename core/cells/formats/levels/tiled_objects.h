#pragma once

#include "core/cells/formats/levels/level.h"
#include "core/cells/formats/levels/stand_ins.h"
#include "core/formats/xml.h"

#include <QTransform>

class QXmlStreamWriter;

// Emitters and gates go by their class, and have their settings as properties. Any other of Tiled's
// objects is a marker.
namespace silt::cells {

/// `toCells` takes the pixels of its layer to the level's cells.
SceneObject readTiledObject(const XmlNode &node, const QTransform &toCells, StandIns &materials,
                            ImportReport &report);

void writeTiledObject(QXmlStreamWriter &xml, const SceneObject &object, int id, int pixelsACell);
void writeTiledProperties(QXmlStreamWriter &xml,
                          const std::vector<std::pair<QString, QString>> &properties);
/// Without the characters that XML cannot hold.
QString xmlTextOf(QString text);

} // namespace silt::cells
