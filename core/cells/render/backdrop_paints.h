#pragma once

#include "core/base/scenery.h"
#include "core/cells/engine/materials/material_table.h"
#include "core/cells/render/pixel.h"

namespace silt::cells {

/// The colours that materials have where a backdrop is painted with them.
class BackdropPaints
{
public:
    BackdropPaints(MaterialsPointer materials, Backdrop::Side side);

    Pixel at(MaterialId id, Point place) const;

private:
    MaterialsPointer m_materials;
    std::vector<Pixel> m_shades;
};

} // namespace silt::cells
