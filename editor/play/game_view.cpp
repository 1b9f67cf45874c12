#include "editor/play/game_view.h"

#include "editor/cells/gl_cell_renderer.h"
#include "editor/cells/raster_cell_renderer.h"
#include "editor/play/hud_painter.h"

#include <QTimer>

namespace silt::cells {
namespace {

std::unique_ptr<CanvasPicture> pictureOf(const Game &game)
{
    return std::make_unique<CanvasPicture>(
        [&game] { return CanvasPicture::Choices{.design = game.design(), .isPlaying = true}; });
}

} // namespace

GameView::GameView(const Game &game, const PuzzleBrush &brush, const PlayKeys &keys,
                   Graphics graphics, QWidget *parent)
    : QWidget(parent)
    , m_game(game)
    , m_brush(brush)
    , m_keys(keys)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    createSurface(graphics);
    connect(&game, &Game::worldChanged, this, &GameView::redraw);
    connect(&game, &Game::stageChanged, this, &GameView::redraw);
}

void GameView::setPointer(std::optional<QPointF> position)
{
    const std::optional<Point> before = pointedCell();
    m_pointer = position ? std::optional((*position * devicePixelRatioF()).toPoint()
                                         - m_surface->cornerInWindow())
                         : std::nullopt;
    // A running game draws each tick anyway.
    if (pointedCell() != before && m_game.stage() == Game::Stage::Waiting)
        redraw();
}

std::optional<Point> GameView::pointedCell() const
{
    return m_pointer ? std::optional(camera().cellAt(*m_pointer)) : std::nullopt;
}

void GameView::redraw()
{
    m_camera.follow(m_game.world(), size() * devicePixelRatioF(), coveredPixels());
    m_surface->widget().update();
}

void GameView::resizeEvent(QResizeEvent * /*event*/)
{
    m_surface->widget().setGeometry(rect());
    redraw();
}

std::unique_ptr<GlRenderer> GameView::createGlRenderer() const
{
    return createGlCellRenderer(pictureOf(m_game));
}

std::unique_ptr<RasterRenderer> GameView::createRasterRenderer() const
{
    return createRasterCellRenderer(pictureOf(m_game));
}

void GameView::createSurface(Graphics graphics)
{
    // The replacement is deferred, because the failed surface is in the middle of painting.
    const auto fallBack = [this, graphics](const QString & /*reason*/) {
        if (graphics != Graphics::Painter)
            QTimer::singleShot(0, this, [this] { createSurface(Graphics::Painter); });
    };
    m_surface =
        silt::Surface::create(graphics, *this,
                              {[this] { return picture(); },
                               [this](Milliseconds cost) { Q_EMIT drawn(cost); }, fallBack});
    QWidget &widget = m_surface->widget();
    widget.setParent(this);
    widget.setGeometry(rect());
    widget.show();
}

Picture GameView::picture()
{
    constexpr QColor surround(10, 11, 15);
    // The scale changes without a resize when the window moves to another screen.
    m_camera.follow(m_game.world(), size() * devicePixelRatioF(), coveredPixels());
    Overlay overlay{.border = surround};
    if (const std::optional<Point> cell = pointedCell();
        cell && m_game.takesMoves() && !leverAtHand(m_game, cell))
        overlay.footprint = m_brush.footprint(*cell);
    overlay.annotation = [this](QPainter &painter) {
        if (m_game.takesMoves())
            m_brush.drawRegions(painter, camera());
        drawHud(hud(), camera(), coveredPixels(), painter);
    };
    return {m_game.snapshot(), camera(), surround, overlay};
}

} // namespace silt::cells
