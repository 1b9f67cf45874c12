#include "editor/view/offscreen_renderer.h"

#include "core/io/error.h"
#include "core/io/tr.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QPainter>

namespace silt {
namespace {

class OffscreenRenderer final : public RasterRenderer
{
public:
    explicit OffscreenRenderer(const RendererFactory &renderers)
        : m_renderers(renderers)
    {
        m_surface.create();
        m_context.create();
    }

    /// The members that follow the context need it while they are destroyed.
    ~OffscreenRenderer() override { makeCurrent(); }

    void draw(const Snapshot &world, const Camera &camera, QPainter &painter) override
    {
        if (!makeCurrent())
            throw Error(Tr::tr("there is no OpenGL context"));
        bindBuffer(camera.viewport());
        if (!m_renderer)
            m_renderer = m_renderers.createGlRenderer();
        m_renderer->draw(world, camera);

        QImage picture(camera.viewport(), QImage::Format_RGB32);
        m_context.functions()->glReadPixels(0, 0, picture.width(), picture.height(), GL_BGRA,
                                            GL_UNSIGNED_INT_8_8_8_8_REV, picture.bits());
        painter.drawImage(0, 0, std::move(picture).mirrored());
    }

private:
    bool makeCurrent() { return m_context.isValid() && m_context.makeCurrent(&m_surface); }

    void bindBuffer(QSize size)
    {
        // Without an alpha channel, every pixel is read back as opaque.
        if (!m_buffer || m_buffer->size() != size)
            m_buffer = std::make_unique<QOpenGLFramebufferObject>(
                size, QOpenGLFramebufferObject::CombinedDepthStencil, GL_TEXTURE_2D, GL_RGB8);
        if (!m_buffer->bind())
            throw Error(Tr::tr("there is not enough graphics memory"));
        m_context.functions()->glViewport(0, 0, size.width(), size.height());
        m_context.functions()->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    const RendererFactory &m_renderers;
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    std::unique_ptr<QOpenGLFramebufferObject> m_buffer;
    std::unique_ptr<GlRenderer> m_renderer;
};

} // namespace

std::unique_ptr<RasterRenderer> createOffscreenRenderer(const RendererFactory &renderers)
{
    return std::make_unique<OffscreenRenderer>(renderers);
}

} // namespace silt
