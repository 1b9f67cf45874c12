#include "core/kinds/kinds.h"

#include "core/cells/formats/cell_kind.h"

namespace silt {

Kinds allKinds()
{
    static const std::array kinds{&cells::cellKind()};
    return kinds;
}

} // namespace silt
