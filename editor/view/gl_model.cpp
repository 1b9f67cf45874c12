#include "editor/view/gl_model.h"

#include <QOpenGLFunctions>

namespace silt {
namespace {

constexpr std::array<GLenum, 3> solidFeatures{GL_DEPTH_TEST, GL_CULL_FACE, GL_PROGRAM_POINT_SIZE};

} // namespace

GlModel::GlModel(const Model &model, QOpenGLFunctions &gl)
    : m_cornerCount(static_cast<int>(3 * model.triangles.size()))
    , m_firstDot(static_cast<int>(model.vertices.size()))
    , m_dotCount(static_cast<int>(model.dots.size()))
{
    constexpr int stride = sizeof(Vertex);
    static_assert(sizeof(Shading) == 12, "three attributes of four bytes");
    const QOpenGLVertexArrayObject::Binder array(&m_array);
    m_vertices.create();
    m_vertices.bind();
    m_vertices.allocate((m_firstDot + m_dotCount) * stride);
    m_vertices.write(0, model.vertices.data(), m_firstDot * stride);
    m_vertices.write(m_firstDot * stride, model.dots.data(), m_dotCount * stride);
    m_indices.create();
    m_indices.bind();
    m_indices.allocate(model.triangles.data(),
                       static_cast<int>(model.triangles.size() * sizeof(Triangle)));

    constexpr std::size_t shading = offsetof(Vertex, shading);
    for (GLuint index = 0;
         const std::size_t offset : {offsetof(Vertex, position), offsetof(Vertex, normal), shading,
                                     shading + 4, shading + 8}) {
        const bool isBytes = offset >= shading;
        gl.glEnableVertexAttribArray(index);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        const auto *start = reinterpret_cast<const void *>(offset);
        gl.glVertexAttribPointer(index++, isBytes ? 4 : 3, isBytes ? GL_UNSIGNED_BYTE : GL_FLOAT,
                                 GL_TRUE, stride, start);
    }
    m_vertices.release();
}

void GlModel::draw(QOpenGLFunctions &gl)
{
    const QOpenGLVertexArrayObject::Binder array(&m_array);
    if (m_cornerCount > 0)
        gl.glDrawElements(GL_TRIANGLES, m_cornerCount, GL_UNSIGNED_INT, nullptr);
    if (m_dotCount > 0)
        gl.glDrawArrays(GL_POINTS, m_firstDot, m_dotCount);
}

void GlModels::hold(std::span<const ModelInstance> instances, QOpenGLFunctions &gl)
{
    auto earlier = std::exchange(m_models, {});
    for (const ModelInstance &instance : instances) {
        m_models.insert(earlier.extract(instance.model));
        m_models.try_emplace(instance.model, *instance.model, gl);
    }
}

SolidDrawing::SolidDrawing(QOpenGLFunctions &gl)
    : m_gl(gl)
{
    gl.glDisable(GL_BLEND);
    for (const GLenum feature : solidFeatures)
        gl.glEnable(feature);
    gl.glDepthMask(GL_TRUE);
    gl.glDepthFunc(GL_LESS);
}

SolidDrawing::~SolidDrawing()
{
    for (const GLenum feature : solidFeatures)
        m_gl.glDisable(feature);
}

} // namespace silt
