#include "editor/view/shaders.h"

#include "core/scene/error.h"
#include "core/scene/files.h"

#include <QOpenGLShaderProgram>

namespace silt {

void buildProgram(QOpenGLShaderProgram &program, const QString &vertex, const QString &fragment,
                  const QByteArray &prelude)
{
    const auto source = [](const QByteArray &front, const QString &name) {
        return "#version 330 core\n" + front + readFile(":/shaders/" + name);
    };
    if (!program.addShaderFromSourceCode(QOpenGLShader::Vertex, source({}, vertex))
        || !program.addShaderFromSourceCode(QOpenGLShader::Fragment, source(prelude, fragment))
        || !program.link())
        throw Error(
            Tr::tr("the graphics driver refused a shader: %1").arg(program.log().simplified()));
}

} // namespace silt
