#pragma once

#include "core/cells/formats/appearance.h"
#include "editor/cells/tile_tracker.h"

#include "editor/cells/tile_texels.h"
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>

namespace silt::cells {

/// A world on the GPU, as `cell_look.glsl` reads it.
class CellTextures
{
public:
    /// The first texture unit that this leaves free.
    static constexpr int freeUnit = 3;

    /// Uploads the tiles that have changed. Throws `Error` if the world does not fit.
    void update(const CellSnapshot &world);
    void bindTo(QOpenGLShaderProgram &program);

    /// The source that a fragment shader needs in front of it to read these.
    static QByteArray shaderPrelude();

private:
    /// What is to be done for a tile in this frame.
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
