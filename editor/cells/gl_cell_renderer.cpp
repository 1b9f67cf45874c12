#include "editor/cells/gl_cell_renderer.h"

#include "core/cells/formats/appearance.h"
#include "editor/cells/cell_textures.h"
#include "editor/view/flat_camera.h"
#include "editor/view/shaders.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLVertexArrayObject>
#include <QVector3D>

namespace silt::cells {
namespace {

/// Covers the blocks of cells whose light can be seen. Blocks are never smaller than a few pixels,
/// so the glow costs the same however large the world is.
struct GlowArea
{
    explicit GlowArea(const FlatCamera &camera)
        : blockSide(std::max(2, qCeil(3 / camera.zoom())))
    {
        constexpr int blurRadius = 6;
        const QRect cells = camera.visibleCells();
        const QPoint first(cells.left() / blockSide - blurRadius,
                           cells.top() / blockSide - blurRadius);
        firstCell = first * blockSide;
        blocks = {cells.width() / blockSide + 2 * blurRadius + 2,
                  cells.height() / blockSide + 2 * blurRadius + 2};
    }

    int blockSide;
    QPointF firstCell;
    QSize blocks;
};

class GlCellRenderer final : public GlRenderer, private QOpenGLFunctions
{
public:
    GlCellRenderer()
    {
        initializeOpenGLFunctions();
        m_vertices.create();
        const QByteArray prelude = CellTextures::shaderPrelude();
        buildProgram(m_gather, "cover.vert", "gather_light.frag", prelude);
        buildProgram(m_blur, "cover.vert", "blur.frag");
        buildProgram(m_close, "cover.vert", "cells.frag", prelude);
        buildProgram(m_far, "cover.vert", "cells.frag", "#define ZOOMED_OUT\n" + prelude);
    }

    void draw(const Snapshot &world, const Camera &anyCamera) override
    {
        const FlatCamera &camera = FlatCamera::of(anyCamera);
        GLint target = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
        m_textures.update(CellSnapshot::of(world));

        const QOpenGLVertexArrayObject::Binder vertices(&m_vertices);
        glDisable(GL_BLEND);
        const GlowArea area(camera);
        drawGlow(area);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
        drawCells(camera, area);
    }

private:
    /// Leaves the result in the first of the two buffers.
    void drawGlow(const GlowArea &area)
    {
        for (std::unique_ptr<QOpenGLFramebufferObject> &buffer : m_glow) {
            if (!buffer || buffer->size() != area.blocks)
                buffer = std::make_unique<QOpenGLFramebufferObject>(area.blocks);
        }
        glViewport(0, 0, area.blocks.width(), area.blocks.height());

        m_glow[0]->bind();
        m_gather.bind();
        m_textures.bindTo(m_gather);
        m_gather.setUniformValue("firstCell", area.firstCell);
        m_gather.setUniformValue("blockSide", static_cast<float>(area.blockSide));
        cover();

        m_blur.bind();
        for (const int from : {0, 1}) {
            m_glow[1 - from]->bind();
            bindSmooth(m_blur, "source", *m_glow[from]);
            m_blur.setUniformValue("direction", QPointF(1 - from, from));
            cover();
        }
    }

    void drawCells(const FlatCamera &camera, const GlowArea &area)
    {
        const QRect shown = camera.worldRect() & QRect({}, camera.viewport());
        const int height = camera.viewport().height();
        glViewport(shown.x(), height - shown.y() - shown.height(), shown.width(), shown.height());

        QOpenGLShaderProgram &program = camera.zoom() < 1 ? m_far : m_close;
        program.bind();
        m_textures.bindTo(program);
        bindSmooth(program, "glow", *m_glow[0]);
        program.setUniformValue("glowFirstCell", area.firstCell);
        program.setUniformValue("glowCells", area.blocks * area.blockSide);
        program.setUniformValue("origin",
                                QPoint(camera.origin().x(), height - camera.origin().y()));
        program.setUniformValue("zoom", static_cast<float>(camera.zoom()));
        program.setUniformValue("backdrop",
                                QVector3D(backdrop.red, backdrop.green, backdrop.blue) / 255);
        cover();
        program.release();
    }

    void bindSmooth(QOpenGLShaderProgram &program, const char *name,
                    const QOpenGLFramebufferObject &buffer)
    {
        glActiveTexture(GL_TEXTURE0 + CellTextures::freeUnit);
        glBindTexture(GL_TEXTURE_2D, buffer.texture());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glActiveTexture(GL_TEXTURE0);
        program.setUniformValue(name, CellTextures::freeUnit);
    }

    void cover() { glDrawArrays(GL_TRIANGLES, 0, 3); }

    CellTextures m_textures;
    QOpenGLVertexArrayObject m_vertices;
    QOpenGLShaderProgram m_gather;
    QOpenGLShaderProgram m_blur;
    QOpenGLShaderProgram m_close;
    QOpenGLShaderProgram m_far;
    std::array<std::unique_ptr<QOpenGLFramebufferObject>, 2> m_glow;
};

} // namespace

std::unique_ptr<GlRenderer> createGlCellRenderer()
{
    return std::make_unique<GlCellRenderer>();
}

} // namespace silt::cells
