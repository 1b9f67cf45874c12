#pragma once

#include "core/mesh/model.h"

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>
#include <map>
#include <span>

class QOpenGLFunctions;

namespace silt {

/// Holds OpenGL's copy of a model, laid out as terrain.vert and cloud.vert expect it.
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

/// Holds the models of the instances that are being shown.
class GlModels
{
public:
    /// Uploads the models that are new, and drops those that no instance uses.
    void hold(std::span<const ModelInstance> instances, QOpenGLFunctions &gl);
    void draw(const ModelInstance &instance, QOpenGLFunctions &gl)
    {
        m_models.at(instance.model).draw(gl);
    }

private:
    std::map<std::shared_ptr<const Model>, GlModel> m_models;
};

/// Sets OpenGL up for drawing solids while it lives, and then restores what QPainter expects.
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
