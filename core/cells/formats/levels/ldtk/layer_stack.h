#pragma once

#include "core/cells/design/cell_layer.h"
#include "core/scene/scene.h"

#include <QImage>

namespace silt::cells::ldtk {

/// Stacks a level whose IntGrid says what it is made of, and whose tiles how it looks. A tile tints
/// the cells beneath it, so that its look goes where they go. The rest of it is a backdrop.
///
/// Add the layers from the lowest up. Pictures are premultiplied, and of the scene's size.
class LayerStack
{
public:
    enum class Tinted { SolidsAndPowders, Everything };

    LayerStack(Size size, Tinted tinted);

    /// The materials may have grown since the last call.
    void addCells(Layer layer, MaterialsPointer materials);
    /// The layer has its backdrop settings, and no content yet. Returns whether any of the picture
    /// became a tint.
    bool addPicture(Layer layer, QImage picture, const MaterialsPointer &materials);

    std::vector<Layer> finish();

private:
    bool takesTint(MaterialId id) const;
    bool takeTintsFrom(QImage &picture, double opacity);

    /// What lies on top at one place.
    struct Surface
    {
        Rgb colour;
        bool takesTint = false;
        bool isTinted = false;
    };

    Box m_area;
    Tinted m_tinted;
    MaterialsPointer m_materials;
    std::vector<Surface> m_surface;
    std::vector<Layer> m_backdrops;
    std::vector<Layer> m_cells;
};

} // namespace silt::cells::ldtk
