#pragma once

#include "core/cells/formats/appearance.h"
#include "editor/cells/tile_texels.h"
#include "editor/cells/tile_tracker.h"

#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>

namespace silt::cells {

/// Holds a world on the GPU, in the textures that `cell_look.glsl` reads.
class CellTextures
{
public:
    /// The first texture unit that `bindTo()` leaves free.
    static constexpr int freeUnit = 3;

    /// Uploads the tiles that have changed. Throws `Error` if the world does not fit.
    void update(const CellSnapshot &world);
    void bindTo(QOpenGLShaderProgram &program);

    /// Returns the source to put in front of a fragment shader that reads these textures.
    static QByteArray shaderPrelude();

private:
    /// Says what has to be uploaded for a tile in this frame.
    struct Slot
    {
        std::vector<Flyer> flyers;
        bool isStale = false;
    };

    void reset(const WorldSetup &setup);
    void send(Point place, const CellTile *tile, std::span<const Flyer> flyers);

    TileTracker m_tracker;
    std::vector<Slot> m_slots;
    TileTexels m_texels;
    Size m_size;
    std::unique_ptr<Appearance> m_appearance;
    std::unique_ptr<QOpenGLTexture> m_cells;
    std::unique_ptr<QOpenGLTexture> m_tints; ///< made when a tile first needs it
    std::unique_ptr<QOpenGLTexture> m_looks;
};

} // namespace silt::cells
