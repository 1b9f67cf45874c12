#pragma once

#include <QByteArray>

class QOpenGLShaderProgram;

namespace silt {

/// From two of the built-in shader files. `prelude` goes before the second. Throws `Error`.
void buildProgram(QOpenGLShaderProgram &program, const QString &vertex, const QString &fragment,
                  const QByteArray &prelude = {});

} // namespace silt
