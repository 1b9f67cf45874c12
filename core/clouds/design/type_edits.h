#pragma once

#include "core/clouds/engine/world_setup.h"

#include <QStringList>

namespace silt::clouds {

/// A relation that does nothing gets no entry.
void setRelation(WorldSetup &world, TypePair pair, const Relation &relation);

/// Returns `world` with only the types in `ids`, in that order. An unknown id gets a default type,
/// and whatever referred to a removed type is dropped.
WorldSetup withTypesAs(const WorldSetup &world, const QStringList &ids);

/// Returns `world` with a copy of a type appended. The copy has the same relations.
WorldSetup withCopyOf(WorldSetup world, TypeId original);

} // namespace silt::clouds
