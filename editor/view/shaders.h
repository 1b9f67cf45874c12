#pragma once

#include <QByteArray>
#include <glm/mat4x4.hpp>

class QOpenGLShaderProgram;

namespace silt {

/// Builds a program from two built-in shader files. Throws `Error`.
void buildProgram(QOpenGLShaderProgram &program, const QString &vertex, const QString &fragment);

void setUniform(QOpenGLShaderProgram &program, const char *name, const glm::mat4 &matrix);
void setUniform(QOpenGLShaderProgram &program, const char *name, glm::vec3 vector);

} // namespace silt
