#include "editor/cells/gl_cell_renderer.h"

#include "core/io/error.h"
#include "editor/view/shaders.h"

#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace silt::cells {
namespace {

class GlCellRenderer final : public GlRenderer, private QOpenGLFunctions
{
public:
    explicit GlCellRenderer(std::unique_ptr<CanvasPicture> picture)
        : m_picture(std::move(picture))
    {
        initializeOpenGLFunctions();
        m_vertices.create();
        buildProgram(m_program, "cover.vert", "cells.frag");
    }

    std::optional<QFuture<void>> prepare(const SnapshotPointer &world,
                                         const Camera &camera) override
    {
        return m_picture->prepare(world, FlatCamera::of(camera));
    }

    void draw(const Snapshot &world, const Camera &anyCamera) override
    {
        const FlatCamera &camera = FlatCamera::of(anyCamera);
        const RenderedPicture picture = m_picture->draw(world, camera);
        if (picture.area.isEmpty())
            return;
        upload(picture);

        const QRect shown = camera.worldRect() & QRect({}, camera.viewport());
        const int height = camera.viewport().height();
        glViewport(shown.x(), height - shown.y() - shown.height(), shown.width(), shown.height());
        glDisable(GL_BLEND);
        const QOpenGLVertexArrayObject::Binder vertices(&m_vertices);
        m_program.bind();
        m_texture->bind(0);
        m_program.setUniformValue("picture", 0);
        m_program.setUniformValue("firstPixel",
                                  QPoint(picture.area.corner.x, picture.area.corner.y));
        m_program.setUniformValue("origin",
                                  QPoint(camera.origin().x(), height - camera.origin().y()));
        m_program.setUniformValue("zoom", static_cast<float>(camera.zoom() * picture.step));
        glDrawArrays(GL_TRIANGLES, 0, 3);
        m_program.release();
    }

private:
    /// Sends the rows that have changed. Throws `Error` if the picture does not fit.
    void upload(const RenderedPicture &picture)
    {
        const Size size = picture.area.size;
        if (!m_texture || Size{m_texture->width(), m_texture->height()} != size) {
            m_texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
            m_texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
            m_texture->setSize(size.width, size.height);
            m_texture->setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
            m_texture->allocateStorage();
            if (glGetError() != GL_NO_ERROR)
                throw Error(Tr::tr("there is not enough graphics memory"));
        }
        if (picture.changed.isEmpty())
            return;
        const int firstRow = picture.changed.corner.y - picture.area.corner.y;
        m_texture->setData(0, firstRow, 0, size.width, picture.changed.size.height, 1,
                           QOpenGLTexture::BGRA, QOpenGLTexture::UInt32_RGBA8_Rev,
                           &picture.pixels[static_cast<std::size_t>(firstRow) * size.width]);
    }

    std::unique_ptr<CanvasPicture> m_picture;
    std::unique_ptr<QOpenGLTexture> m_texture;
    QOpenGLVertexArrayObject m_vertices;
    QOpenGLShaderProgram m_program;
};

} // namespace

std::unique_ptr<GlRenderer> createGlCellRenderer(std::unique_ptr<CanvasPicture> picture)
{
    return std::make_unique<GlCellRenderer>(std::move(picture));
}

} // namespace silt::cells
