#include "editor/view/surface.h"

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
    RasterSurface(const KindEditor &editor, Client client)
        : m_renderer(editor.createRasterRenderer())
        , m_client(std::move(client))
    {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    QWidget &widget() override { return *this; }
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
        m_renderer->draw(*picture.world, picture.camera, painter);
        picture.overlay.draw(painter, picture.camera);
        m_client.drawn(Clock::now() - start);
    }

    std::unique_ptr<RasterRenderer> m_renderer;
    Client m_client;
};

class GlSurface final : public QOpenGLWidget, public Surface
{
public:
    GlSurface(Graphics graphics, const KindEditor &editor, Client client)
        : m_isSoftware(graphics == Graphics::SoftwareOpenGl)
        , m_editor(editor)
        , m_client(std::move(client))
    {
        // Software OpenGL does most of its work in the swap, where a GPU only waits for the
        // display.
        connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
            if (m_isSoftware)
                finishPicture();
        });
    }

    ~GlSurface() override
    {
        disconnect(m_contextEnding);
        releaseRenderer();
    }

    QWidget &widget() override { return *this; }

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
        m_start = Clock::now();
        const Picture picture = m_client.picture();
        QOpenGLFunctions &gl = *context()->functions();
        gl.glClearColor(picture.surround.redF(), picture.surround.greenF(),
                        picture.surround.blueF(), 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        try {
            if (!m_renderer) {
                m_start.reset(); // compiling shaders says nothing about what a frame costs
                m_renderer = m_editor.createGlRenderer();
            }
            m_renderer->draw(*picture.world, picture.camera);
        } catch (const Error &error) {
            m_client.failed(error.message());
            return;
        }
        QPainter painter(this);
        useRealPixels(painter);
        picture.overlay.draw(painter, picture.camera);
        painter.end();
        if (!m_isSoftware)
            finishPicture();
    }

    void finishPicture()
    {
        if (const std::optional<Clock::time_point> start = std::exchange(m_start, std::nullopt))
            m_client.drawn(Clock::now() - *start);
    }

    void releaseRenderer()
    {
        makeCurrent();
        m_renderer.reset();
        doneCurrent();
    }

    bool m_isSoftware;
    const KindEditor &m_editor;
    Client m_client;
    std::unique_ptr<GlRenderer> m_renderer;
    std::optional<Clock::time_point> m_start;
    std::optional<int> m_gapAtTop;
    QMetaObject::Connection m_contextEnding;
};

} // namespace

std::unique_ptr<Surface> Surface::create(Graphics graphics, const KindEditor &editor, Client client)
{
    if (graphics == Graphics::Painter)
        return std::make_unique<RasterSurface>(editor, std::move(client));
    return std::make_unique<GlSurface>(graphics, editor, std::move(client));
}

} // namespace silt
