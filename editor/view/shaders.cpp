#include "editor/view/shaders.h"

#include "core/io/error.h"
#include "core/io/files.h"

#include <QOpenGLShaderProgram>

namespace silt {

void buildProgram(QOpenGLShaderProgram &program, const QString &vertex, const QString &fragment)
{
    const auto source = [](const QString &name) {
        return "#version 330 core\n" + readFile(":/shaders/" + name);
    };
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, source(vertex))
        || !program.addShaderFromSourceCode(QOpenGLShader::Fragment, source(fragment))
        || !program.link())
        throw Error(
            Tr::tr("the graphics driver refused a shader: %1").arg(program.log().simplified()));
}

void setUniform(QOpenGLShaderProgram &program, const char *name, const glm::mat4 &matrix)
{
    program.setUniformValue(name, QMatrix4x4(&matrix[0][0]).transposed());
}

void setUniform(QOpenGLShaderProgram &program, const char *name, glm::vec3 vector)
{
    program.setUniformValue(name, vector.x, vector.y, vector.z);
}

} // namespace silt
