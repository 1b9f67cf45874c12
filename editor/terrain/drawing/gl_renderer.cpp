#include "core/io/error.h"
#include "core/mesh/raster_target.h"
#include "core/mesh/rasteriser.h"
#include "core/terrain/formats/picture/pictures.h"
#include "editor/terrain/drawing/patterns.h"
#include "editor/terrain/drawing/renderers.h"
#include "editor/view/gl_model.h"
#include "editor/view/orbit_camera.h"
#include "editor/view/shaders.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <glm/gtc/matrix_transform.hpp>

namespace silt::terrain {
namespace {

constexpr int shadowSide = 1536;

/// The view from the sun, covering as much as a perspective shows. It changes in steps, so that
/// shadows hold still.
struct SunView
{
    explicit SunView(const Perspective &perspective, Size map)
    {
        const float seen =
            0.6F
            * static_cast<float>(std::max(perspective.viewport.width, perspective.viewport.height))
            / perspective.zoom;
        // The view widens behind its target, so more of a large map is in sight than at the target.
        const auto across = static_cast<float>(std::hypot(map.width, map.height));
        const float inSight = std::clamp(0.7F * across, seen, 3 * seen);
        const float reach = std::exp2(std::ceil(2 * std::log2(inSight)) / 2);
        texel = 2 * reach / shadowSide;
        const glm::mat4 turn = glm::lookAt(sunDirection(), {}, {0, 1, 0});
        const glm::vec3 centre =
            glm::round(glm::vec3(turn * glm::vec4(perspective.target, 1)) / (64 * texel))
            * (64 * texel);
        matrix = glm::ortho(centre.x - reach, centre.x + reach, centre.y - reach, centre.y + reach,
                            -centre.z - 4 * reach, -centre.z + 4 * reach)
                 * turn;
    }

    glm::mat4 matrix{};
    float texel = 0;
};

class GlTerrainRenderer final : public GlRenderer, private QOpenGLExtraFunctions
{
public:
    explicit GlTerrainRenderer(InstanceSource source)
        : m_source(std::move(source))
        , m_patterns(patternPicture())
    {
        initializeOpenGLFunctions();
        buildProgram(m_shade, "terrain.vert", "terrain.frag");
        buildProgram(m_depth, "terrain.vert", "depth.frag");
        m_patterns.setMinMagFilters(QOpenGLTexture::LinearMipMapNearest, QOpenGLTexture::Linear);
        m_shadows.setFormat(QOpenGLTexture::D24);
        m_shadows.setSize(shadowSide, shadowSide);
        m_shadows.allocateStorage(QOpenGLTexture::Depth, QOpenGLTexture::UInt32);
        m_shadows.setMinMagFilters(QOpenGLTexture::Linear, QOpenGLTexture::Linear);
        m_shadows.setWrapMode(QOpenGLTexture::ClampToEdge);
        m_shadows.setComparisonMode(QOpenGLTexture::CompareRefToTexture);
        m_shadows.setComparisonFunction(QOpenGLTexture::CompareLessEqual);
        glGenFramebuffers(1, &m_shadowBuffer);
    }

    ~GlTerrainRenderer() override { glDeleteFramebuffers(1, &m_shadowBuffer); }
    Q_DISABLE_COPY_MOVE(GlTerrainRenderer)

    void draw(const Snapshot &world, const Camera &camera) override
    {
        const Perspective &perspective = OrbitCamera::of(camera).perspective();
        const SunView sun(perspective, TerrainSnapshot::of(world).setup.size);
        const std::vector<ModelInstance> before =
            std::exchange(m_instances, m_source(world, perspective));
        m_models.hold(m_instances, *this);
        const SolidDrawing solid(*this);
        if (std::exchange(m_sunMatrix, sun.matrix) != sun.matrix || before != m_instances)
            drawShadows(sun);
        drawLit(perspective, sun);
    }

private:
    void drawShadows(const SunView &sun)
    {
        GLint target = 0;
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &target);
        glBindFramebuffer(GL_FRAMEBUFFER, m_shadowBuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                               m_shadows.textureId(), 0);
        constexpr GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
            throw Error(Tr::tr("the graphics driver cannot draw shadows"));
        glViewport(0, 0, shadowSide, shadowSide);
        glClear(GL_DEPTH_BUFFER_BIT);
        drawInstances(m_depth, sun.matrix, dotWidth / sun.texel);
        glBindFramebuffer(GL_FRAMEBUFFER, target);
    }

    void drawLit(const Perspective &perspective, const SunView &sun)
    {
        glViewport(0, 0, perspective.viewport.width, perspective.viewport.height);
        const glm::vec3 sky = glm::vec3(backdrop.red, backdrop.green, backdrop.blue) / 255.F;
        glClearColor(sky.r, sky.g, sky.b, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        m_shade.bind();
        m_shadows.bind(1);
        m_patterns.bind(0);
        m_shade.setUniformValue("patterns", 0);
        m_shade.setUniformValue("shadows", 1);
        setUniform(m_shade, "sun", sunDirection());
        setUniform(m_shade, "eye", perspective.eye());
        m_shade.setUniformValue("shadowTexel", sun.texel);
        setUniform(m_shade, "toSun", sun.matrix);
        drawInstances(m_shade, perspective.matrix(), dotWidth * perspective.zoomAt(1));
        m_shadows.release(1);
        m_patterns.release(0);
    }

    void drawInstances(QOpenGLShaderProgram &program, const glm::mat4 &toClip, float dotScale)
    {
        program.bind();
        setUniform(program, "toClip", toClip);
        program.setUniformValue("dotScale", dotScale);
        program.setUniformValue("widestDot", maxDotWidth);
        for (const ModelInstance &instance : m_instances) {
            if (instance.isGhost && &program == &m_depth)
                continue;
            setUniform(program, "placement", instance.transform);
            program.setUniformValue("isGhost", instance.isGhost ? 1 : 0);
            m_models.draw(instance, *this);
        }
        program.release();
    }

    InstanceSource m_source;
    std::vector<ModelInstance> m_instances;
    GlModels m_models;
    QOpenGLShaderProgram m_shade;
    QOpenGLShaderProgram m_depth;
    QOpenGLTexture m_patterns;
    QOpenGLTexture m_shadows{QOpenGLTexture::Target2D};
    GLuint m_shadowBuffer = 0;
    glm::mat4 m_sunMatrix{};
};

} // namespace

std::unique_ptr<GlRenderer> createGlTerrainRenderer(InstanceSource source)
{
    return std::make_unique<GlTerrainRenderer>(std::move(source));
}

} // namespace silt::terrain
