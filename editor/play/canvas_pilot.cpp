#include "editor/play/canvas_pilot.h"

#include "core/cells/engine/play/play_state.h"
#include "editor/view/canvas.h"

#include <QKeyEvent>

namespace silt::cells {

CanvasPilot::CanvasPilot(Canvas &canvas, Document &document, const PlayKeys &keys)
    : m_canvas(canvas)
    , m_document(document)
    , m_keys(keys)
    , m_controller({[this](const EditPointer &edit) { apply(edit); },
                    [this](const EditPointer &edit) {
                        if (m_stroke)
                            m_stroke->hold(edit);
                    }})
{
    canvas.installEventFilter(this);
    connect(&document.playback(), &Playback::transportChanged, this, &CanvasPilot::refresh);
    connect(&document.playback(), &Playback::frameChanged, this, &CanvasPilot::refresh);
    connect(&document.playback(), &Playback::runChanged, this, [this] {
        m_stroke.reset();
        m_trail.reset();
        m_place.reset();
    });
}

QString CanvasPilot::hint() const
{
    if (!m_isSteering)
        return {};
    const auto key = [this](Control control) {
        return PlayKeys::textOf(m_keys.keysOf(control).front());
    };
    return tr("You steer the player: %1 move, %2 jumps, %3 uses a lever, %4 the tool, and %5 takes "
              "the next.")
        .arg(QStringList{key(Control::Left), key(Control::Right), key(Control::Up),
                         key(Control::Down)}
                 .join(' '),
             key(Control::Jump), key(Control::Use), key(Control::Tool), key(Control::NextTool));
}

bool CanvasPilot::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusIn || type == QEvent::FocusOut)
        refresh();
    if (!m_isSteering
        || (type != QEvent::ShortcutOverride && type != QEvent::KeyPress
            && type != QEvent::KeyRelease))
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (type == QEvent::KeyRelease && !key.isAutoRepeat())
        m_controller.release(Controller::sourceOf(key));
    const std::optional<Button> button = buttonFor(key);
    if (!button)
        return false;
    if (type == QEvent::KeyPress && !key.isAutoRepeat())
        m_controller.press(Controller::sourceOf(key), *button);
    event->accept();
    return true;
}

const CellSnapshot *CanvasPilot::world() const
{
    const std::optional<Frame> &frame = m_document.playback().frame();
    return frame ? dynamic_cast<const CellSnapshot *>(frame->world.get()) : nullptr;
}

std::optional<Button> CanvasPilot::buttonFor(const QKeyEvent &key) const
{
    const std::optional<Control> control = m_keys.controlOf(static_cast<Qt::Key>(key.key()));
    // Space has to go on pausing the run.
    if (!control || m_keys.keysOf(*control).front() != key.key() || key.key() == Qt::Key_Space
        || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return std::nullopt;
    return buttonOf(*control);
}

void CanvasPilot::apply(const EditPointer &edit)
{
    // Any other command ends a stroke, so the steering goes on in a new one.
    if (!m_stroke || m_historyChanges != m_document.historyChanges())
        m_stroke.emplace(m_document, tr("Steer"));
    m_stroke->apply(edit);
    m_historyChanges = m_document.historyChanges();
    if (!m_trail && world()) {
        m_trail = std::make_shared<Trail>();
        m_trail->note(*world());
        Q_EMIT trailBegan(m_trail);
    }
}

void CanvasPilot::refresh()
{
    const CellSnapshot *cells = world();
    const Actor *player = cells ? playerIn(*cells) : nullptr;
    const bool isPlaying = player && m_document.playback().transport() == Transport::Playing;
    if (const bool isSteering = isPlaying && m_canvas.hasFocus(); isSteering != m_isSteering) {
        m_isSteering = isSteering;
        m_controller.releaseAll();
        m_controller.setLive(isSteering);
        Q_EMIT hintChanged();
    }
    if (!isPlaying)
        return;
    m_controller.noteTick(cells->tick());
    if (m_trail)
        m_trail->note(*cells);
    // While the player stands still, the user may look elsewhere.
    const Point place = player->boxIn(cells->setup.settings.objects).centre();
    if (std::exchange(m_place, place) != place)
        keepInView(place);
}

void CanvasPilot::keepInView(Point place)
{
    const Camera &camera = m_canvas.camera();
    const std::optional<Viewpoint> viewpoint = camera.viewpoint();
    if (!viewpoint)
        return;
    const auto along = [&](double centre, int target, int pixels, int cells) {
        const double half = pixels / camera.zoom() / 2;
        // It stays still if it already shows the edge of the world on that side.
        const double lowest = std::min(target - half / 2, cells - half);
        const double highest = std::max(target + half / 2, half);
        return std::clamp(centre, lowest, highest);
    };
    const Size size = m_document.design().setup->size();
    const QPointF centre(
        along(viewpoint->centre.x(), place.x, camera.viewport().width(), size.width),
        along(viewpoint->centre.y(), place.y, camera.viewport().height(), size.height));
    if (centre != viewpoint->centre)
        m_canvas.centreOn(centre);
}

} // namespace silt::cells
