#include "core/clouds/formats/picture/pictures.h"
#include "core/io/error.h"
#include "core/mesh/raster_target.h"
#include "core/mesh/rasteriser.h"
#include "editor/clouds/drawing/renderers.h"
#include "editor/view/gl_model.h"
#include "editor/view/orbit_camera.h"
#include "editor/view/shaders.h"

#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>

namespace silt::clouds {
namespace {

/// Draws into a small buffer, whose alpha holds nearness, and then enlarges its pixels.
class GlCloudRenderer final : public GlRenderer, private QOpenGLFunctions
{
public:
    explicit GlCloudRenderer(DrawingSource source)
        : m_source(std::move(source))
    {
        initializeOpenGLFunctions();
        m_cover.create();
        m_glow.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
        m_glow.setWrapMode(QOpenGLTexture::ClampToEdge);
        buildProgram(m_shade, "cloud.vert", "cloud.frag");
        buildProgram(m_enlarge, "cover.vert", "pixels.frag");
    }

    void draw(const Snapshot &world, const Camera &camera) override
    {
        const Appearance &appearance = CloudSnapshot::of(world).setup.appearance;
        const Perspective &perspective = OrbitCamera::of(camera).perspective();
        const Perspective coarse = coarsened(perspective, appearance.pixel);
        GLint target = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
        if (const QSize size(coarse.viewport.width, coarse.viewport.height);
            !m_buffer || m_buffer->size() != size)
            m_buffer = std::make_unique<QOpenGLFramebufferObject>(
                size, QOpenGLFramebufferObject::Depth, GL_TEXTURE_2D, GL_RGBA32F);
        if (!m_buffer->bind())
            throw Error(Tr::tr("the graphics driver cannot draw into a buffer"));
        drawInstances(coarse, appearance.background);

        glBindFramebuffer(GL_FRAMEBUFFER, target);
        glViewport(0, 0, perspective.viewport.width, perspective.viewport.height);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, m_buffer->texture());
        m_enlarge.bind();
        m_enlarge.setUniformValue("source", 0);
        m_enlarge.setUniformValue("side", appearance.pixel);
        m_enlarge.setUniformValue("height", perspective.viewport.height);
        m_enlarge.setUniformValue("outlining",
                                  appearance.hasOutline ? coarse.zoom * coarse.distance() : 0.F);
        const QOpenGLVertexArrayObject::Binder cover(&m_cover);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        m_enlarge.release();
    }

private:
    void drawInstances(const Perspective &perspective, Rgb background)
    {
        const auto [instances, flames] = m_source();
        m_models.hold(instances, *this);
        glViewport(0, 0, perspective.viewport.width, perspective.viewport.height);
        const glm::vec3 sky = glm::vec3(background.red, background.green, background.blue) / 255.F;
        glClearColor(sky.r, sky.g, sky.b, 0);
        const SolidDrawing solid(*this);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        m_shade.bind();
        setUniform(m_shade, "toClip", perspective.matrix());
        setUniform(m_shade, "toEye", glm::transpose(perspective.axes()));
        setUniform(m_shade, "sun", sunDirection() * perspective.axes());
        m_shade.setUniformValue("widestBall", maxBallWidth);
        m_shade.setUniformValue("height", perspective.viewport.height);
        useGlow(Glow(*flames, perspective));
        for (const ModelInstance &instance : instances) {
            setUniform(m_shade, "placement", instance.transform);
            m_shade.setUniformValue("ballScale", 2 * instance.model->ballRadius
                                                     * instance.transform[0][0]
                                                     * perspective.zoomAt(1));
            m_models.draw(instance, *this);
        }
    }

    void useGlow(const Glow &glow)
    {
        glActiveTexture(GL_TEXTURE0);
        m_glow.bind();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R32F, glow.size.width, glow.size.height, 0, GL_RED,
                     GL_FLOAT, glow.values.data());
        m_shade.setUniformValue("glow", 0);
        setUniform(m_shade, "glowGrid", glm::vec3(glow.origin, glow.spacing));
    }

    DrawingSource m_source;
    QOpenGLTexture m_glow{QOpenGLTexture::Target2D};
    GlModels m_models;
    QOpenGLVertexArrayObject m_cover;
    QOpenGLShaderProgram m_shade;
    QOpenGLShaderProgram m_enlarge;
    std::unique_ptr<QOpenGLFramebufferObject> m_buffer;
};

} // namespace

std::unique_ptr<GlRenderer> createGlCloudRenderer(DrawingSource source)
{
    return std::make_unique<GlCloudRenderer>(std::move(source));
}

} // namespace silt::clouds
