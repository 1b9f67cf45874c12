#include "core/base/shapes.h"
#include "core/cells/design/object_layout.h"
#include "core/cells/formats/clip_formats.h"
#include "core/io/error.h"
#include "core/io/tr.h"
#include "editor/cells/objects/outline_marks.h"
#include "editor/cells/prefabs/copy_ghosts.h"
#include "editor/cells/tools/floating.h"
#include "editor/cells/tools/footing.h"
#include "editor/cells/tools/linked_move.h"
#include "editor/cells/tools/stamping.h"
#include "editor/cells/tools/tools.h"
#include "editor/view/flat_camera.h"

#include <QPainter>

namespace silt::cells {
namespace {

/// Drags the selected cells to another place.
class MoveTool final : public Tool
{
public:
    explicit MoveTool(const CellToolContext &context)
        : m_context(context)
        , m_linked(context)
    {
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        m_region = m_linked.applies() ? m_context.whole() : outlineOfSelected(m_context);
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
        const Point step = stepOfArrowKey(key);
        if (step != Point{} && !m_clip)
            moveBy(step * (m_context.values().snaps ? m_context.values().gridSide : 1));
        return step != Point{};
    }

    bool movesLayer() const override
    {
        return m_linked.applies() && !obstacleToMoving(m_context.document.draft());
    }

    Region footprint(const Pointer & /*pointer*/) const override
    {
        return m_clip ? m_region.moved(m_shift) : Region();
    }

    void drawPreview(const Pointer & /*pointer*/, const Camera &camera,
                     QPainter &painter) const override
    {
        if (!m_clip)
            return;
        const Point corner = m_region.bounds().corner + m_shift;
        drawGhost(m_picture, corner, FlatCamera::of(camera), painter);
        m_ghosts.draw(m_clip->objects, allObjectsOf(m_clip->objects), corner, m_clip->prefabs,
                      FlatCamera::of(camera), painter);
        drawOutlines(m_clip->objects, allObjectsOf(m_clip->objects), corner, FlatCamera::of(camera),
                     painter);
    }

private:
    std::optional<Clip> lift() const
    {
        if (m_linked.applies())
            return m_linked.lift();
        if (m_context.document.selection()->isEmpty())
            Q_EMIT m_context.document.announced(Tr::tr("Select something first."));
        return acceptsChangesOfSelected(m_context) ? liftSelected(m_context) : std::nullopt;
    }

    /// Lifts the cells again, as the frame shown at the press may have lagged behind the run.
    void moveBy(Point shift)
    {
        if (m_linked.applies())
            m_linked.moveBy(shift);
        else if (m_context.document.selection()->isEmpty())
            Q_EMIT m_context.document.announced(Tr::tr("Select something first."));
        else
            transformSelected(m_context, Tr::tr("Move"), {}, shift);
    }

    void resume()
    {
        if (std::exchange(m_hasPaused, false) && m_context.document.playback().run())
            m_context.document.run().play();
    }

    CellToolContext m_context;
    LinkedMove m_linked;
    Region m_region;
    std::optional<Clip> m_clip;
    QImage m_picture;
    CopyGhosts m_ghosts;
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
        , m_picture(isOfObjects() ? QImage() : pictureOf(m_clip))
        , m_stands(standsOnGround(m_clip))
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
            putDown(m_context, std::move(clips));
        } catch (const Error &error) {
            Q_EMIT m_context.document.announced(error.message());
        }
    }

    void cancel() override
    {
        if (isOfObjects())
            m_context.options.setTool(ToolId::SelectObjects);
        else
            m_context.options.resumePainting();
    }

    Region footprint(const Pointer &pointer) const override
    {
        return isOfObjects() ? Region() : m_context.mirrored(boxAt(pointer));
    }

    void drawPreview(const Pointer &pointer, const Camera &camera, QPainter &painter) const override
    {
        for (const Turn mirror : m_context.mirrors()) {
            const Point signs = turned({1, 1}, mirror);
            drawGhost(m_picture.mirrored(signs.x < 0, signs.y < 0), cornerAt(pointer, mirror),
                      FlatCamera::of(camera), painter);
            ObjectLayer objects = m_clip.objects;
            const Box box{{}, m_clip.size()};
            turnGroup(objects, allObjectsOf(objects), mirror, box, box);
            m_ghosts.draw(objects, allObjectsOf(objects), cornerAt(pointer, mirror), m_clip.prefabs,
                          FlatCamera::of(camera), painter);
            drawOutlines(objects, allObjectsOf(objects), cornerAt(pointer, mirror),
                         FlatCamera::of(camera), painter);
        }
    }

private:
    bool isOfObjects() const { return !m_clip.objects.objects.empty() && !m_clip.hasCells(); }

    Region boxAt(const Pointer &pointer) const
    {
        const Size size = m_clip.size();
        Point corner = pointer.cell - Box{{}, size}.centre();
        if (const std::optional<Point> ground =
                m_stands ? groundUnder(m_context, pointer.cell) : std::nullopt)
            corner.y = ground->y - size.height;
        return Region(Box{m_context.snapped(corner), size});
    }

    Point cornerAt(const Pointer &pointer, Turn mirror) const
    {
        return m_context.reflected(boxAt(pointer), mirror).bounds().corner;
    }

    CellToolContext m_context;
    Clip m_clip;
    QImage m_picture;
    bool m_stands;
    CopyGhosts m_ghosts;
};

} // namespace

std::unique_ptr<Tool> createClipTool(const CellToolContext &context, ToolId id)
{
    if (const std::optional<Clip> &stamp = context.options.stamp(); stamp && id == ToolId::Stamp)
        return std::make_unique<StampTool>(context, *stamp);
    return std::make_unique<MoveTool>(context);
}

} // namespace silt::cells
