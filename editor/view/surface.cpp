#include "editor/view/surface.h"

#include "editor/view/offscreen_renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPainter>
#include <QScreen>

namespace silt {
namespace {

using Clock = std::chrono::steady_clock;

void useRealPixels(QPainter &painter)
{
    const double scale = 1 / painter.device()->devicePixelRatioF();
    painter.scale(scale, scale);
}

QPoint realPositionOf(const QWidget &widget)
{
    return widget.mapTo(widget.window(), QPoint()) * widget.devicePixelRatioF();
}

/// With OpenGL, Qt draws a window up from its bottom edge, to a height that it has rounded to
/// scaled units. Only a grab of a column tells the real height.
int gapAtTopOf(QWidget &window)
{
    const double scale = window.devicePixelRatioF();
    if (scale == 1)
        return 0;
    const QPixmap column = window.screen()->grabWindow(window.winId(), 0, 0, 1, -1);
    return column.isNull() ? 0 : column.height() - qRound(window.height() * scale);
}

class RasterSurface final : public QWidget, public Surface
{
public:
    RasterSurface(Graphics graphics, const RendererFactory &renderers, Client client)
        : m_renderer(graphics == Graphics::Painter ? renderers.createRasterRenderer()
                                                   : createOffscreenRenderer(renderers))
        , m_hasShadersToCompile(graphics != Graphics::Painter)
        , m_client(std::move(client))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    QWidget &widget() override { return *this; }
    Renderer *renderer() override { return m_renderer.get(); }
    QPoint cornerInWindow() override { return realPositionOf(*this); }

private:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const Clock::time_point start = Clock::now();
        const Picture picture = m_client.picture();
        QPainter painter(this);
        painter.fillRect(rect(), picture.surround);
        useRealPixels(painter);
        // At a fractional scale the widget may begin between two pixels.
        const QPointF corner = painter.deviceTransform().map(QPointF());
        painter.translate(QPointF(corner.toPoint()) - corner);
        try {
            m_renderer->draw(*picture.world, picture.camera, painter);
        } catch (const Error &error) {
            m_client.failed(error.message());
            return;
        }
        picture.overlay.draw(painter, picture.camera);
        if (!std::exchange(m_hasShadersToCompile, false))
            m_client.drawn(Clock::now() - start);
    }

    std::unique_ptr<RasterRenderer> m_renderer;
    bool m_hasShadersToCompile; ///< compiling them says nothing about what a frame costs
    Client m_client;
};

class GlSurface final : public QOpenGLWidget, public Surface
{
public:
    GlSurface(const RendererFactory &renderers, Client client)
        : m_renderers(renderers)
        , m_client(std::move(client))
    {
    }

    ~GlSurface() override
    {
        disconnect(m_contextEnding);
        releaseRenderer();
    }

    QWidget &widget() override { return *this; }
    Renderer *renderer() override { return m_renderer.get(); }

    QPoint cornerInWindow() override
    {
        if (!m_gapAtTop)
            m_gapAtTop = gapAtTopOf(*window());
        return realPositionOf(*this) + QPoint(0, *m_gapAtTop);
    }

    void forgetCorner() override { m_gapAtTop.reset(); }

private:
    void resizeGL(int /*width*/, int /*height*/) override { forgetCorner(); }

    void initializeGL() override
    {
        m_contextEnding = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this,
                                  [this] { releaseRenderer(); });
    }

    void paintGL() override
    {
        const Clock::time_point start = Clock::now();
        const bool hasShadersToCompile = !m_renderer;
        const Picture picture = m_client.picture();
        QOpenGLFunctions &gl = *context()->functions();
        gl.glClearColor(picture.surround.redF(), picture.surround.greenF(),
                        picture.surround.blueF(), 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        try {
            if (!m_renderer)
                m_renderer = m_renderers.createGlRenderer();
            m_renderer->draw(*picture.world, picture.camera);
        } catch (const Error &error) {
            m_client.failed(error.message());
            return;
        }
        QPainter painter(this);
        useRealPixels(painter);
        picture.overlay.draw(painter, picture.camera);
        painter.end();
        if (!hasShadersToCompile)
            m_client.drawn(Clock::now() - start);
    }

    void releaseRenderer()
    {
        makeCurrent();
        m_renderer.reset();
        doneCurrent();
    }

    const RendererFactory &m_renderers;
    Client m_client;
    std::unique_ptr<GlRenderer> m_renderer;
    std::optional<int> m_gapAtTop;
    QMetaObject::Connection m_contextEnding;
};

} // namespace

std::unique_ptr<Surface> Surface::create(Graphics graphics, const RendererFactory &renderers,
                                         Client client)
{
    if (graphics == Graphics::HardwareOpenGl)
        return std::make_unique<GlSurface>(renderers, std::move(client));
    return std::make_unique<RasterSurface>(graphics, renderers, std::move(client));
}

} // namespace silt
