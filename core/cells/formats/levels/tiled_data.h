#pragma once

#include "core/base/geometry.h"
#include "core/formats/xml.h"

#include <QMap>

// What the parts of a TMX file have in common.
namespace silt::cells {

/// A tile's number in a map, with how it is turned in its top four bits. Zero is no tile.
using Gid = std::uint32_t;

/// Of a `<data>` element, or of one of its chunks. There have to be that many.
std::vector<Gid> readGids(const XmlNode &data, const XmlNode &holder, std::size_t count);

QMap<QString, QString> propertiesOf(const XmlNode &owner);

} // namespace silt::cells
