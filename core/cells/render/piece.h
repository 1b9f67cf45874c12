#pragma once

#include "core/cells/render/backdrops.h"
#include "core/cells/render/light_map.h"
#include "core/cells/render/picture_layout.h"
#include "core/cells/render/piece_looks.h"

namespace silt::cells {

/// What is known of one square of the picture. Each stage is absent where the view has no need of
/// it.
struct Piece
{
    bool isRead = false;
    bool hasNewLooks = false; ///< in the picture that is being drawn
    std::vector<Speck> specks;
    std::vector<Speck> lastSpecks;
    std::unique_ptr<PieceLooks> looks; ///< also null if the piece is empty
    Texels<Medium> medium;             ///< without texels if the piece is empty

    std::unique_ptr<Surfaces> behind;
    std::unique_ptr<BackdropPainter::Front> onSolids;
    std::unique_ptr<BackdropPainter::Front> front;
    std::unique_ptr<Surfaces> surfaces;
    Texels<Light> light; ///< that of its pixels as they are now
};

/// All that the pieces depend on as a whole. If any of it changes, nothing can be kept.
struct PicturePremises
{
    Size size;
    MaterialsPointer materials;
    Celsius ambient = 0;
    Scenery::Tints tints{};
    int step = 1;
    int texelSide = 1;
    PictureView::Lighting lighting{};

    bool operator==(const PicturePremises &) const = default;
};

} // namespace silt::cells
