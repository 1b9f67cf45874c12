#pragma once

#include "core/clouds/engine/world_setup.h"

#include <QStringList>

namespace silt::clouds {

/// A relation that does nothing gets no entry.
void setRelation(WorldSetup &world, TypePair pair, const Relation &relation);

/// With just the types of those ids, in that order. One that it lacks is plain, and whatever
/// referred to one that has gone is dropped.
WorldSetup withTypesAs(const WorldSetup &world, const QStringList &ids);

/// With a last type that is a copy of another, and has the same relations.
WorldSetup withCopyOf(WorldSetup world, TypeId original);

} // namespace silt::clouds
