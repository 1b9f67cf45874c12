#pragma once

#include "editor/play/follow_camera.h"
#include "editor/play/hud.h"
#include "editor/play/puzzle_brush.h"
#include "editor/view/surface.h"

#include <QWidget>

namespace silt::cells {

/// Draws a game with its HUD. It takes no input.
class GameView : public QWidget, private RendererFactory
{
    Q_OBJECT

public:
    GameView(const Game &game, const PuzzleBrush &brush, const PlayKeys &keys, Graphics graphics,
             QWidget *parent);

    const FlatCamera &camera() const { return m_camera.camera(); }
    Hud hud() const { return Hud::of(m_game, m_keys, pointedCell()); }

    /// Takes the pointer's place in the window, or nothing once it has left.
    void setPointer(std::optional<QPointF> position);
    std::optional<Point> pointedCell() const;
    /// Keeps that much of the bottom free for a bar.
    void setCovered(int height) { m_covered = height; }
    void redraw();

Q_SIGNALS:
    void drawn(silt::Milliseconds cost);

private:
    void resizeEvent(QResizeEvent *event) override;
    std::unique_ptr<GlRenderer> createGlRenderer() const override;
    std::unique_ptr<RasterRenderer> createRasterRenderer() const override;

    void createSurface(Graphics graphics);
    int coveredPixels() const { return qRound(m_covered * devicePixelRatioF()); }
    Picture picture();

    const Game &m_game;
    const PuzzleBrush &m_brush;
    const PlayKeys &m_keys;
    FollowCamera m_camera;
    std::unique_ptr<silt::Surface> m_surface;
    std::optional<QPoint> m_pointer; ///< in real pixels
    int m_covered = 0;
};

} // namespace silt::cells
