#include "editor/view/canvas.h"

#include "editor/document/stroke.h"
#include "editor/view/key_pointer.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace silt {
namespace {

bool isTyping()
{
    return qobject_cast<QLineEdit *>(QApplication::focusWidget()) != nullptr;
}

/// Qt drops the moves that pile up while the window is busy, which cuts the corners of a stroke.
/// That suits the other widgets, so it is switched off only while the pointer is over the canvas.
void receiveEveryMove(bool isWanted)
{
    constexpr Qt::ApplicationAttribute compression = Qt::AA_CompressHighFrequencyEvents;
    static const bool isUsual = QCoreApplication::testAttribute(compression);
    QCoreApplication::setAttribute(compression, isUsual && !isWanted);
}

} // namespace

Canvas::Canvas(Graphics graphics, QWidget *parent)
    : QWidget(parent)
    , m_graphics(graphics)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
    setMinimumSize(160, 120);
    setAccessibleName(tr("Canvas"));
    connect(new KeyPointer(*this), &KeyPointer::pushed, this, [this](QPoint beyond) {
        m_camera->pan(-beyond * devicePixelRatioF());
        noteCameraMoved();
    });
    // The moves that are waiting are gathered first, so a fast mouse cannot outrun a tool.
    m_movesDue.setSingleShot(true);
    m_movesDue.callOnTimeout(this, &Canvas::passOnMoves);
    connect(&m_pacer, &FramePacer::due, this, [this] {
        // Other widgets update less often, as with OpenGL Qt copies the whole window for each
        // change.
        constexpr int readingInterval = 80; // milliseconds
        if (m_document->playback().transport() != Transport::Playing || !m_sinceDue.isValid()
            || m_sinceDue.hasExpired(readingInterval)) {
            m_sinceDue.start();
            Q_EMIT frameDue();
        }
        if (m_document->playback().transport() != Transport::Playing)
            m_preparer.release();
        m_preparer.request(m_surface->renderer(), m_document->world(), *m_camera);
    });
    connect(&m_preparer, &FramePreparer::ready, this, [this] { m_surface->widget().update(); });
}

Canvas::~Canvas() = default;

void Canvas::setDocument(Document &document, KindEditor &editor)
{
    endDrag();
    m_document = &document;
    m_preparer.release();
    m_tool.reset();
    m_lentTool.reset();
    m_camera = editor.createCamera(document);
    m_camera->setViewport(size() * devicePixelRatioF());
    m_camera->setWorld(document.design().setup->size());
    m_camera->setViewpoint(document.viewpoint());
    m_tool = editor.createTool(document, *m_camera);
    if (std::exchange(m_editor, &editor) != &editor) {
        createSurface();
        connect(&editor, &KindEditor::viewChanged, &m_pacer, &FramePacer::request,
                Qt::UniqueConnection);
        connect(&editor, &KindEditor::toolChanged, this, &Canvas::dropLentTool,
                Qt::UniqueConnection);
        connect(&editor, &KindEditor::placeWanted, this, &Canvas::centreOn, Qt::UniqueConnection);
    }
    connect(m_tool.get(), &Tool::footprintChanged, &m_pacer, &FramePacer::request);
    connect(&document, &Document::worldChanged, &m_pacer, &FramePacer::request);
    connect(&document.playback(), &Playback::transportChanged, &m_pacer, &FramePacer::request);
    // What a lent tool was to do may no longer make sense after any other command.
    for (const auto signal : {&Document::designChanged, &Document::studyChanged})
        connect(&document, signal, this, &Canvas::dropLentTool);
    connect(&document, &Document::selectionChanged, &m_pacer, &FramePacer::request);
    connect(&document, &Document::designChanged, this, [this] {
        m_preparer.release();
        m_camera->setWorld(m_document->design().setup->size());
        noteCameraMoved();
    });
    connect(&document, &Document::currentLayerChanged, &m_pacer, &FramePacer::request);
    connect(m_tool.get(), &Tool::footprintChanged, this, &Canvas::refreshCursor);
    connect(&document, &Document::currentLayerChanged, this, &Canvas::refreshCursor);
    connect(&document.playback(), &Playback::runChanged, this, &Canvas::refreshCursor);
    refreshCursor();
    setFocus();
    m_pacer.request();
}

std::optional<Point> Canvas::hoveredCell() const
{
    return m_pointer ? std::optional(pointerAt(*m_pointer).cell) : std::nullopt;
}

Graphics Canvas::graphics() const
{
    const bool isSlower =
        m_graphics == Graphics::SoftwareOpenGl && m_editor && !m_editor->gainsFromSoftwareOpenGl();
    return isSlower ? Graphics::Painter : m_graphics;
}

void Canvas::lendTool(std::unique_ptr<Tool> tool)
{
    endDrag();
    m_lentTool = std::move(tool);
    refreshCursor();
    setFocus();
}

void Canvas::dropLentTool()
{
    if (!std::exchange(m_lentTool, nullptr))
        return;
    m_drag.reset();
    refreshCursor();
    m_pacer.request();
}

void Canvas::setAnnotation(std::function<void(const Snapshot &, QPainter &)> annotate)
{
    m_annotate = std::move(annotate);
}

void Canvas::fit()
{
    m_camera->fit();
    noteCameraMoved();
}

void Canvas::centreOn(QPointF cell)
{
    m_camera->centreOn(cell);
    noteCameraMoved();
}

void Canvas::zoomTo(double zoom)
{
    m_camera->zoomTo(zoom, anchor());
    noteCameraMoved();
}

void Canvas::zoomBy(int steps)
{
    m_camera->zoomBy(steps, anchor());
    noteCameraMoved();
}

bool Canvas::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Enter:
        receiveEveryMove(true);
        if (m_surface)
            m_surface->forgetCorner();
        // The canvas takes the focus so that its keys work without a click, which would paint.
        if (isActiveWindow() && !isTyping())
            setFocus();
        break;
    case QEvent::Leave:
        receiveEveryMove(false);
        m_pointer.reset();
        m_pacer.request();
        break;
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent *>(event)->keyCombination() == QKeyCombination(Qt::Key_Space))
            event->accept();
        break;
    case QEvent::PaletteChange:
        m_pacer.request();
        break;
    case QEvent::FocusOut:
        m_spaceHeld.invalidate();
        break;
    case QEvent::WindowBlocked:
    case QEvent::WindowDeactivate:
        endDrag(); // the button's release will go elsewhere
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void Canvas::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_camera)
        m_camera->setViewport(size() * devicePixelRatioF());
    if (m_surface)
        m_surface->widget().setGeometry(rect());
    m_pacer.request();
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    const Qt::MouseButton button = event->button();
    if (m_drag
        || (button != Qt::LeftButton && button != Qt::RightButton && button != Qt::MiddleButton))
        return;
    trackPointer(*event);
    const QPoint pixel = m_pointer.value_or(QPoint());
    const bool pans = button == Qt::MiddleButton || m_spaceHeld.isValid()
                      || event->modifiers().testFlag(Qt::ControlModifier);
    m_hasSpacePanned = m_spaceHeld.isValid();
    const bool orbits = button == Qt::RightButton && m_camera->canOrbit();
    m_drag = {button, pans ? Drag::Use::Pan : (orbits ? Drag::Use::Orbit : Drag::Use::Tool), pixel};
    refreshCursor();
    if (!isMovingCamera())
        tool().press(pointerAt(pixel),
                     button == Qt::LeftButton ? Tool::Button::Primary : Tool::Button::Secondary);
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (m_drag && !event->buttons().testFlag(m_drag->button))
        endDrag();
    trackPointer(*event);
}

void Canvas::mouseReleaseEvent(QMouseEvent *event)
{
    trackPointer(*event);
    if (!m_drag || event->button() != m_drag->button)
        return;
    if (m_drag->button == Qt::MiddleButton && !m_drag->hasMoved)
        tool().pick(pointerAt(m_pointer.value_or(m_drag->start)).cell);
    endDrag();
}

/// Takes only the pen's pressure. Qt then sends the same input again as a mouse event.
void Canvas::tabletEvent(QTabletEvent *event)
{
    m_pressure = event->buttons() == Qt::NoButton ? 1 : event->pressure();
    event->ignore();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    // A wheel event has only a rounded position, so the known pixel is kept if it is close.
    const QPoint rough = (event->position() * devicePixelRatioF()).toPoint();
    if (!m_pointer || (*m_pointer - rough).manhattanLength() > 3 * devicePixelRatioF())
        m_pointer = rough;
    // Touchpads send fractions of a notch.
    m_wheelTurn += event->angleDelta().y();
    if (const int steps = m_wheelTurn / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelTurn %= QWheelEvent::DefaultDeltasPerStep;
        zoomBy(steps);
    }
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    passOnMoves();
    const auto key = static_cast<Qt::Key>(event->key());
    if (event->keyCombination() == QKeyCombination(Qt::Key_Space) && !event->isAutoRepeat()) {
        m_spaceHeld.start();
        m_hasSpacePanned = false;
    } else if (key == Qt::Key_Escape) {
        m_drag.reset();
        tool().cancel();
        m_lentTool.reset();
    } else if (key == Qt::Key_Shift) {
        m_hasShift = true;
    } else if (!tool().pressKey(key) && !orbitByKey(key)) {
        QWidget::keyPressEvent(event);
    }
    refreshCursor();
    m_pacer.request();
}

void Canvas::keyReleaseEvent(QKeyEvent *event)
{
    constexpr int maxTapTime = 400; // milliseconds
    if (event->key() == Qt::Key_Shift) {
        m_hasShift = false;
        m_pacer.request();
    } else if (event->key() == Qt::Key_Space && !event->isAutoRepeat() && m_spaceHeld.isValid()) {
        const bool isTap = !m_hasSpacePanned && !m_spaceHeld.hasExpired(maxTapTime);
        m_spaceHeld.invalidate();
        refreshCursor();
        if (isTap)
            Q_EMIT spaceTapped();
    }
}

void Canvas::noteCameraMoved()
{
    m_document->setViewpoint(m_camera->viewpoint());
    m_pacer.request();
}

void Canvas::createSurface()
{
    const auto fallBack = [this](const QString &reason) {
        if (std::exchange(m_graphics, Graphics::Painter) == Graphics::Painter)
            return;
        // The replacement is deferred, because the failed surface is in the middle of painting.
        QTimer::singleShot(0, this, [this, reason] {
            createSurface();
            Q_EMIT openGlFailed(reason);
        });
    };
    m_surface = Surface::create(
        graphics(), *m_editor,
        {[this] { return picture(); }, [this](Milliseconds cost) { noteDrawn(cost); }, fallBack});
    QWidget &widget = m_surface->widget();
    widget.setParent(this);
    widget.setAttribute(Qt::WA_TransparentForMouseEvents);
    widget.setGeometry(rect());
    widget.lower();
    widget.show();
}

Picture Canvas::picture()
{
    // The scale changes without a resize when the window moves to another screen.
    m_camera->setViewport(size() * devicePixelRatioF());
    Overlay overlay{.border = m_document->playback().run() ? liveColour()
                                                           : palette().color(QPalette::Highlight)};
    const std::optional<Tool::Pointer> pointer =
        m_pointer && !isMovingCamera() ? std::optional(pointerAt(*m_pointer)) : std::nullopt;
    if (pointer)
        overlay.footprint = tool().footprint(*pointer);
    overlay.selection = m_document->selection();
    const SnapshotPointer world = m_preparer.world() ? m_preparer.world() : m_document->world();
    overlay.annotation = [this, world, pointer](QPainter &painter) {
        painter.save();
        m_editor->annotate(*world, *m_camera, painter);
        painter.restore();
        painter.save();
        Q_EMIT annotating(painter);
        painter.restore();
        if (m_annotate)
            m_annotate(*world, painter);
        if (pointer)
            tool().drawPreview(*pointer, *m_camera, painter);
    };
    return {world, *m_camera, palette().color(QPalette::Dark), overlay};
}

void Canvas::noteDrawn(Milliseconds cost)
{
    const FramePreparer::Shown shown = m_preparer.release();
    m_pacer.noteCost(std::max(cost, shown.cost), graphics());
    if (shown.isFollowed)
        m_pacer.request();
    m_document->playback().runner().setFrameInterval(m_pacer.interval());
    Q_EMIT frameDrawn(cost + shown.cost);
}

Tool::Pointer Canvas::pointerAt(QPoint pixel) const
{
    return {m_editor->cellAt(*m_document->world(), *m_camera, pixel), m_hasShift, m_pressure,
            pixel};
}

void Canvas::trackPointer(const QSinglePointEvent &event)
{
    m_hasShift = event.modifiers().testFlag(Qt::ShiftModifier);
    // Qt rounds an event's own position to a scaled unit, but not its position in the window.
    const QPoint pixel =
        (event.scenePosition() * devicePixelRatioF()).toPoint() - m_surface->cornerInWindow();
    const std::optional<QPoint> previous = std::exchange(m_pointer, pixel);
    if (m_drag && isMovingCamera()) {
        constexpr int tremor = 3;
        m_drag->hasMoved = m_drag->hasMoved || (pixel - m_drag->start).manhattanLength() > tremor;
        constexpr double degreesAPixel = 0.3;
        const QPoint shift = pixel - previous.value_or(pixel);
        if (!shift.isNull() && m_drag->use == Drag::Use::Pan)
            m_camera->pan(shift);
        else if (!shift.isNull())
            m_camera->orbit(QPointF(shift) * degreesAPixel / devicePixelRatioF());
        noteCameraMoved();
    } else if (m_drag) {
        m_drag->moves.push_back(pointerAt(pixel));
        if (!m_movesDue.isActive())
            m_movesDue.start(0);
    }
    m_pacer.request();
}

void Canvas::passOnMoves()
{
    if (!m_drag || m_drag->moves.empty())
        return;
    tool().moveAlong(std::exchange(m_drag->moves, {}));
    m_pacer.request();
}

QPoint Canvas::anchor() const
{
    return m_pointer.value_or(QRect({}, m_camera->viewport()).center());
}

bool Canvas::orbitByKey(Qt::Key key)
{
    const auto is = [key](Qt::Key other) { return key == other ? 1 : 0; };
    const QPoint way(is(Qt::Key_Left) - is(Qt::Key_Right), is(Qt::Key_Up) - is(Qt::Key_Down));
    if (way.isNull() || !m_camera->canOrbit())
        return false;
    m_camera->orbit(way * 5);
    noteCameraMoved();
    return true;
}

void Canvas::endDrag()
{
    passOnMoves();
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
        drag && drag->use == Drag::Use::Tool) {
        const std::unique_ptr<Tool> lent = std::move(m_lentTool);
        (lent ? lent : m_tool)->release();
    }
    refreshCursor();
}

void Canvas::refreshCursor()
{
    if (isMovingCamera())
        setCursor(Qt::ClosedHandCursor);
    else if (m_spaceHeld.isValid())
        setCursor(Qt::OpenHandCursor);
    else if (m_tool && tool().movesLayer())
        setCursor(Qt::SizeAllCursor);
    else if (m_document && !m_lentTool && !m_document->playback().run()
             && obstacleToPainting(m_document->draft()))
        setCursor(Qt::ForbiddenCursor);
    else
        setCursor(Qt::CrossCursor);
}

} // namespace silt
