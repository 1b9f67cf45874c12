#pragma once

#include "core/mesh/model.h"

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>
#include <map>
#include <span>

class QOpenGLFunctions;

namespace silt {

/// A model that OpenGL has a copy of, laid out as prop.vert and cloud.vert take it.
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

/// The models of the props that are on show.
class GlModels
{
public:
    /// Uploads those that are new, and drops the others.
    void hold(std::span<const Prop> props, QOpenGLFunctions &gl);
    void draw(const Prop &prop, QOpenGLFunctions &gl) { m_models.at(prop.model).draw(gl); }

private:
    std::map<std::shared_ptr<const Model>, GlModel> m_models;
};

/// Sets OpenGL up for solid things while it lives, and then as QPainter expects it.
class SolidDrawing
{
public:
    explicit SolidDrawing(QOpenGLFunctions &gl);
    ~SolidDrawing();
    Q_DISABLE_COPY_MOVE(SolidDrawing)

private:
    QOpenGLFunctions &m_gl;
};

} // namespace silt
