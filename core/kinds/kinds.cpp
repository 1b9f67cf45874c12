#include "core/kinds/kinds.h"

#include "core/cells/formats/cell_kind.h"
#include "core/clouds/formats/cloud_kind.h"
#include "core/terrain/formats/terrain_kind.h"

namespace silt {

Kinds allKinds()
{
    static const std::array kinds{&cells::cellKind(), &terrain::terrainKind(),
                                  &clouds::cloudKind()};
    return kinds;
}

} // namespace silt
