#pragma once

#include "core/scene/json_reader.h"

namespace silt {

/// An id that is being defined. Its form needs no quotes in a CSV file or on a command line.
QString readNewId(const JsonNode &node);
/// The position in `ids` of the one that a node names. Fails with the nearest ones.
qsizetype readKnownId(const JsonNode &node, const QStringList &ids);

} // namespace silt
