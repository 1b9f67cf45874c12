#pragma once

#include "editor/view/frame_pacer.h"
#include "editor/view/frame_preparer.h"
#include "editor/view/surface.h"

#include <QElapsedTimer>
#include <QWidget>

class QSinglePointEvent;

namespace silt {

/// Shows a document, moves the camera, and passes the pointer on to the tool.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    explicit Canvas(Graphics graphics, QWidget *parent = nullptr);
    ~Canvas() override;

    /// The document has to last until the next call.
    void setDocument(Document &document, KindEditor &editor);

    /// Returns the quicker way to draw the document, of those that the machine has.
    Graphics graphics() const;
    const Camera &camera() const { return *m_camera; }
    std::optional<Point> hoveredCell() const;

    /// Ends any drag as if the button had been released.
    void endDrag();
    /// Uses `tool` in place of the chosen one for one drag, or until Esc, another tool or
    /// another command.
    void lendTool(std::unique_ptr<Tool> tool);
    /// `annotate` draws on top of whatever the kind draws. The painter's units are real pixels.
    void setAnnotation(std::function<void(const Snapshot &, QPainter &)> annotate);
    void redraw() { m_pacer.request(); }
    void fit();
    void centreOn(QPointF cell);
    void zoomTo(double zoom);
    /// Positive steps zoom in, and negative ones zoom out.
    void zoomBy(int steps);

    /// Returns the colour that marks a run, as opposed to the design.
    static QColor liveColour() { return {255, 159, 67}; }

Q_SIGNALS:
    /// Emitted before a picture is drawn, but only about twelve times a second while a run plays.
    /// Widgets that follow the world should update now: with OpenGL, a repaint at any other time
    /// costs as much as a whole picture.
    void frameDue();
    /// Emitted while a picture is drawn. The painter's units are real pixels.
    void annotating(QPainter &painter);
    void frameDrawn(silt::Milliseconds cost);
    /// Emitted when Space is tapped. The canvas takes that key for itself, to pan while it is held.
    void spaceTapped();
    void openGlFailed(const QString &reason);

private:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void tabletEvent(QTabletEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

    Tool &tool() const { return m_lentTool ? *m_lentTool : *m_tool; }
    void dropLentTool();
    void noteCameraMoved();
    void createSurface();
    Picture picture();
    void noteDrawn(Milliseconds cost);
    void trackPointer(const QSinglePointEvent &event);
    void passOnMoves();
    Tool::Pointer pointerAt(QPoint pixel) const;
    QPoint anchor() const;
    bool isMovingCamera() const { return m_drag && m_drag->use != Drag::Use::Tool; }
    bool orbitByKey(Qt::Key key);
    void refreshCursor();

    struct Drag
    {
        enum class Use { Tool, Pan, Orbit };

        Qt::MouseButton button = Qt::NoButton;
        Use use = Use::Tool;
        QPoint start;
        bool hasMoved = false;
        std::vector<Tool::Pointer> moves; ///< those that the tool has yet to get
    };

    Graphics m_graphics;
    Document *m_document = nullptr;
    KindEditor *m_editor = nullptr;
    std::unique_ptr<Camera> m_camera;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Tool> m_lentTool;
    std::function<void(const Snapshot &, QPainter &)> m_annotate;
    std::unique_ptr<Surface> m_surface;
    FramePacer m_pacer;
    FramePreparer m_preparer;
    QElapsedTimer m_sinceDue;
    std::optional<QPoint> m_pointer; ///< in real pixels
    std::optional<Drag> m_drag;
    QTimer m_movesDue;
    bool m_hasShift = false;
    double m_pressure = 1;
    QElapsedTimer m_spaceHeld; ///< valid while Space is held
    bool m_hasSpacePanned = false;
    int m_wheelTurn = 0;
};

} // namespace silt
