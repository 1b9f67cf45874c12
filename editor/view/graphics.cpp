#include "editor/view/graphics.h"

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QRegularExpression>

namespace silt {

void prepareGraphics()
{
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Graphics probeGraphics()
{
    if (QGuiApplication::platformName() == "offscreen")
        return Graphics::Painter;
    QOpenGLContext context;
    if (!context.create() || context.isOpenGLES() || context.format().version() < std::pair(3, 3))
        return Graphics::Painter;
    QOffscreenSurface surface;
    surface.create();
    if (!context.makeCurrent(&surface))
        return Graphics::Painter;
    const QString renderer =
        reinterpret_cast<const char *>(context.functions()->glGetString(GL_RENDERER));
    context.doneCurrent();
    static const QRegularExpression software("llvmpipe|softpipe|swrast|swiftshader|software",
                                             QRegularExpression::CaseInsensitiveOption);
    return renderer.contains(software) ? Graphics::SoftwareOpenGl : Graphics::HardwareOpenGl;
}

} // namespace silt
