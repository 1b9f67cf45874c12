#include "core/base/shapes.h"
#include "core/cells/formats/clip_formats.h"
#include "core/io/error.h"
#include "core/io/tr.h"
#include "editor/cells/tools/floating.h"
#include "editor/cells/tools/tools.h"
#include "editor/view/flat_camera.h"

#include <QPainter>

namespace silt::cells {
namespace {

void drawGhost(const QImage &picture, Point corner, const Camera &anyCamera, QPainter &painter)
{
    const FlatCamera &camera = FlatCamera::of(anyCamera);
    painter.setOpacity(0.8);
    painter.drawImage(
        QRect(camera.cornerOf(corner),
              camera.cornerOf(corner + Point{picture.width(), picture.height()}) - QPoint(1, 1)),
        picture);
}

/// Drags the selected cells to another place.
class MoveTool final : public Tool
{
public:
    explicit MoveTool(const CellToolContext &context)
        : m_context(context)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        m_region = outlineOfSelected(m_context);
        m_clip = lift();
        m_picture = m_clip ? pictureOf(*m_clip) : QImage();
        m_historyChanges = m_context.document.historyChanges();
        // The run pauses, as matter that flowed out of the selection in the drag would be
        // duplicated.
        m_hasPaused = m_clip && m_context.document.playback().transport() == Transport::Playing;
        if (m_hasPaused)
            m_context.document.run().pause();
        m_start = pointer.cell;
        m_shift = {};
    }

    void move(const Pointer &pointer) override
    {
        const Point corner = m_region.bounds().corner;
        const Point end = pointer.hasShift ? alignedEnd(m_start, pointer.cell) : pointer.cell;
        m_shift = end == m_start ? Point{} : m_context.snapped(corner + end - m_start) - corner;
    }

    void release() override
    {
        // After an undo during the drag, the lifted cells may no longer be there.
        if (std::exchange(m_clip, std::nullopt) && m_shift != Point{}
            && m_context.document.historyChanges() == m_historyChanges)
            moveBy(m_shift);
        resume();
    }

    void cancel() override
    {
        if (!std::exchange(m_clip, std::nullopt))
            m_context.document.select({});
        resume();
    }

    bool pressKey(Qt::Key key) override
    {
        const Point step{int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                         int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
        if (step != Point{} && !m_clip)
            moveBy(step * (m_context.values().snaps ? m_context.values().gridSide : 1));
        return step != Point{};
    }

    Region footprint(const Pointer & /*pointer*/) const override
    {
        return m_clip ? m_region.moved(m_shift) : Region();
    }

    void drawPreview(const Pointer & /*pointer*/, const Camera &camera,
                     QPainter &painter) const override
    {
        if (m_clip)
            drawGhost(m_picture, m_region.bounds().corner + m_shift, camera, painter);
    }

private:
    std::optional<Clip> lift() const
    {
        if (m_context.document.selection()->isEmpty())
            Q_EMIT m_context.document.announced(Tr::tr("Select something first."));
        return m_context.document.acceptsPaint() ? liftSelected(m_context) : std::nullopt;
    }

    /// Lifts the cells again, as the frame shown at the press may have lagged behind the run.
    void moveBy(Point shift) const
    {
        if (const std::optional<Clip> clip = lift()) {
            const Region outline = outlineOfSelected(m_context).moved(shift);
            replaceSelected(m_context, Tr::tr("Move"), *clip, outline.bounds().corner, outline);
        }
    }

    void resume()
    {
        if (std::exchange(m_hasPaused, false) && m_context.document.playback().run())
            m_context.document.run().play();
    }

    CellToolContext m_context;
    Region m_region;
    std::optional<Clip> m_clip;
    QImage m_picture;
    std::int64_t m_historyChanges = 0;
    bool m_hasPaused = false;
    Point m_start;
    Point m_shift;
};

/// Puts down what was pasted or chosen from the library, once for each click.
class StampTool final : public Tool
{
public:
    StampTool(const CellToolContext &context, Clip clip)
        : m_context(context)
        , m_clip(std::move(clip))
        , m_picture(pictureOf(m_clip))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        if (button != Button::Primary) {
            cancel();
            return;
        }
        try {
            // The original is placed last, so that it lies on top.
            std::vector<PlacedClip> clips;
            for (const Turn mirror : m_context.mirrors())
                clips.insert(clips.begin(),
                             {ClipTransform{mirror}.of(m_clip), cornerAt(pointer, mirror)});
            m_context.replace(Tr::tr("Stamp"), {}, std::move(clips));
        } catch (const Error &error) {
            Q_EMIT m_context.document.announced(error.message());
        }
    }

    void cancel() override { m_context.options.resumePainting(); }
    Region footprint(const Pointer &pointer) const override
    {
        return m_context.mirrored(boxAt(pointer));
    }

    void drawPreview(const Pointer &pointer, const Camera &camera, QPainter &painter) const override
    {
        for (const Turn mirror : m_context.mirrors()) {
            const Point signs = turned({1, 1}, mirror);
            drawGhost(m_picture.mirrored(signs.x < 0, signs.y < 0), cornerAt(pointer, mirror),
                      camera, painter);
        }
    }

private:
    Region boxAt(const Pointer &pointer) const
    {
        const Size size = m_clip.size();
        return Region(Box{m_context.snapped(pointer.cell - Box{{}, size}.centre()), size});
    }

    Point cornerAt(const Pointer &pointer, Turn mirror) const
    {
        return m_context.reflected(boxAt(pointer), mirror).bounds().corner;
    }

    CellToolContext m_context;
    Clip m_clip;
    QImage m_picture;
};

} // namespace

std::unique_ptr<Tool> createClipTool(const CellToolContext &context, ToolId id)
{
    if (const std::optional<Clip> &stamp = context.options.stamp(); stamp && id == ToolId::Stamp)
        return std::make_unique<StampTool>(context, *stamp);
    return std::make_unique<MoveTool>(context);
}

} // namespace silt::cells
