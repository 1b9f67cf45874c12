#pragma once

#include "core/mesh/model.h"

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>

class QOpenGLFunctions;

namespace silt::terrain {

/// A model that OpenGL has a copy of, laid out as prop.vert takes it.
class GlModel
{
public:
    GlModel(const Model &model, QOpenGLFunctions &gl);

    void draw(QOpenGLFunctions &gl);

private:
    QOpenGLVertexArrayObject m_array;
    QOpenGLBuffer m_vertices{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    int m_cornerCount;
    int m_firstDot;
    int m_dotCount;
};

} // namespace silt::terrain
