#pragma once

#include "core/io/json_reader.h"

namespace silt {

/// Reads an id that is being defined. A valid id needs no quotes in CSV or on a command line.
QString readNewId(const JsonNode &node);
/// Returns the index in `ids` of the id that a node names. A failure suggests the most similar ids.
qsizetype readKnownId(const JsonNode &node, const QStringList &ids);

} // namespace silt
