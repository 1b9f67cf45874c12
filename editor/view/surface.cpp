#include "editor/view/surface.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPainter>

namespace silt {
namespace {

using Clock = std::chrono::steady_clock;

void useRealPixels(QPainter &painter)
{
    const double scale = 1 / painter.device()->devicePixelRatioF();
    painter.scale(scale, scale);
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

private:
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
