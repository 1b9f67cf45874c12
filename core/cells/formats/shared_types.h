#pragma once

#include "core/cells/engine/play/objects.h"

#include <QByteArray>

// A project's levels share a file with the types of objects that were changed in any of them. No
// bytes stand for a file with nothing in it. Failures throw `Error`.

namespace silt::cells {

/// The objects keep their values through the renamings that the file has noted.
ObjectLayer withSharedTypes(const ObjectLayer &layer, const QByteArray &shared);
/// Returns the file with what has changed from one list of a level's types to another.
QByteArray sharedTypesAfter(const QByteArray &shared, std::span<const UserType> before,
                            std::span<const UserType> after);

} // namespace silt::cells
