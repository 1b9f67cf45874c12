#pragma once

#include "core/cells/formats/appearance.h"
#include "editor/cells/tile_tracker.h"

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
    void reset(const WorldSetup &setup);
    void upload(Point place, const CellTile *tile);

    TileTracker m_tracker;
    Size m_size;
    std::unique_ptr<Appearance> m_appearance;
    std::unique_ptr<QOpenGLTexture> m_cells;
    std::unique_ptr<QOpenGLTexture> m_tints; ///< made when a tile first needs it
    std::unique_ptr<QOpenGLTexture> m_looks;
};

} // namespace silt::cells
