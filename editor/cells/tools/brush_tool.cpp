#include "core/base/shapes.h"
#include "core/io/tr.h"
#include "editor/cells/tools/tools.h"

#include <QPointF>

namespace silt::cells {
namespace {

/// Applies its effect along the pointer's path. The secondary button does the opposite.
class BrushTool final : public Tool
{
public:
    BrushTool(const CellToolContext &context, ToolId id)
        : m_context(context)
        , m_id(id)
    {
        connect(&context.options, &ToolOptions::changed, this, [this] {
            if (m_stroke)
                workTo(m_last);
        });
        // If the run starts playing while the button is down, the pouring starts too.
        connect(&context.document.playback(), &Playback::transportChanged, this, [this] {
            if (m_stroke && m_context.document.playback().transport() == Transport::Playing)
                workTo(m_last);
        });
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_button = m_id == ToolId::Eraser ? Button::Secondary : button;
        m_heading = {};
        if ((m_id == ToolId::Brush || m_id == ToolId::Spray)
            && !m_context.addMirroredMaterials(m_button))
            return;
        m_stroke = std::make_unique<Stroke>(m_context.document, strokeName());
        m_start = pointer.cell;
        if (!pointer.hasShift || !m_hasLast)
            m_last = pointer;
        m_hasLast = true;
        ++m_salt;
        workTo(pointer);
    }

    void move(const Pointer &pointer) override { moveAlong({&pointer, 1}); }

    void moveAlong(std::span<const Pointer> path) override
    {
        std::vector<Pointer> steps;
        for (Pointer next : path) {
            if (next.hasShift)
                next.cell = alignedEnd(m_start, next.cell);
            if (next.cell != (steps.empty() ? m_last : steps.back()).cell)
                steps.push_back(next);
        }
        if (m_stroke && !steps.empty())
            workAlong(steps);
    }

    void release() override { m_stroke.reset(); }

    void cancel() override
    {
        if (const std::unique_ptr<Stroke> stroke = std::move(m_stroke))
            stroke->cancel();
    }

    Region footprint(const Pointer &pointer) const override
    {
        const bool drawsLine = pointer.hasShift && m_hasLast && !m_stroke;
        return m_context.mirrored(reach(drawsLine ? m_last.cell : pointer.cell, pointer));
    }

private:
    Region reach(Point from, const Pointer &to) const
    {
        Brush brush = m_context.values().brush;
        brush.size = std::max(1, qRound(brush.size * to.pressure));
        return Region(brush.sweep(from, to.cell));
    }

    bool warms() const { return (m_id == ToolId::Heat) == (m_button == Button::Primary); }

    QString strokeName() const
    {
        if (m_id == ToolId::Wind)
            return Tr::tr("Blow");
        if (m_id == ToolId::Heat || m_id == ToolId::Cool)
            return warms() ? Tr::tr("Heat", "verb") : Tr::tr("Cool");
        if (m_id == ToolId::Tint)
            return m_button == Button::Primary ? Tr::tr("Tint") : Tr::tr("Remove Tint");
        return m_context.nameOfPaint(m_button, m_id);
    }

    void workTo(Pointer pointer) { workAlong({&pointer, 1}); }

    /// A whole path makes one edit, which costs little more than one of its steps would.
    void workAlong(std::span<const Pointer> path)
    {
        std::vector<Span> swept;
        for (const Pointer &pointer : path) {
            const Point from = std::exchange(m_last, pointer).cell;
            m_heading = 0.8 * m_heading + QPointF(pointer.cell.x - from.x, pointer.cell.y - from.y);
            const Region step = reach(from, pointer);
            std::ranges::copy(step.spans(), std::back_inserter(swept));
        }
        if (m_id == ToolId::Wind) {
            if (!m_context.document.playback().run()) {
                Q_EMIT m_context.document.announced(
                    Tr::tr("The wind tool needs a run. For a steady wind, see the Scene dock."));
                return;
            }
            if (m_heading.isNull())
                return;
        }
        // A spray builds up where it lingers. A brush keeps one pattern for a whole stroke, so that
        // its density does not depend on how fast that was made.
        if (m_id == ToolId::Spray)
            ++m_salt;
        for (const EditPointer &edit : editsOn(Region(std::move(swept))))
            m_stroke->apply(edit);
        m_stroke->holdAll(editsOn(reach(m_last.cell, m_last)));
    }

    /// Returns an edit for each mirror image that has a direction of its own, and one shared by all
    /// the rest.
    std::vector<EditPointer> editsOn(const Region &region) const
    {
        const auto inkOf = [this](Turn turn) { return m_context.paintOf({turn}, m_button).ink; };
        std::vector<EditPointer> edits;
        MirrorImage alike;
        for (const MirrorImage &image : m_context.imagesOf(region)) {
            if (m_id == ToolId::Wind || inkOf(image.turn) != inkOf(Turn::None))
                edits.push_back(std::make_shared<CellEdit>(actionOn(image)));
            else
                alike.cells = alike.cells | image.cells;
        }
        if (!alike.cells.isEmpty())
            edits.push_back(std::make_shared<CellEdit>(actionOn(alike)));
        return edits;
    }

    CellEdit::Action actionOn(const MirrorImage &image) const
    {
        const Region &region = image.cells;
        // A run repeats the dab at every tick, so each dab is weaker there.
        const double degreesPerDab = m_context.document.playback().run() ? 20 : 50;
        constexpr double windSpeed = 2.5;
        const ToolOptions::Values &values = m_context.values();
        const bool isPrimary = m_button == Button::Primary;
        const double density =
            (m_id == ToolId::Spray ? values.sprayPercent / 4.0 : values.densityPercent) / 100;
        if (m_id == ToolId::Heat || m_id == ToolId::Cool)
            return Warming{region.spans(), (warms() ? density : -density) * degreesPerDab};
        if (m_id == ToolId::Tint)
            return Tinting{
                region.spans(),
                isPrimary ? std::optional(Dye{values.tint, values.colouring == Colouring::Rainbow})
                          : std::nullopt};
        if (m_id == ToolId::Wind) {
            const double speed = (isPrimary ? density : -density) * windSpeed * Airflow::unit;
            const QPoint velocity =
                (m_heading * (speed / std::hypot(m_heading.x(), m_heading.y()))).toPoint();
            return Gust{region.spans(), turned({velocity.x(), velocity.y()}, image.turn)};
        }
        Paint paint = m_context.paintOf(image, m_button);
        paint.density = isPrimary || m_id == ToolId::Spray ? density : 1;
        paint.salt = m_salt;
        return paint;
    }

    CellToolContext m_context;
    ToolId m_id;
    std::unique_ptr<Stroke> m_stroke;
    Button m_button = Button::Primary;
    Point m_start;
    Pointer m_last;
    bool m_hasLast = false;
    QPointF m_heading; ///< the direction of the drag's last few cells
    std::uint32_t m_salt = 0;
};

} // namespace

std::unique_ptr<Tool> createBrushTool(const CellToolContext &context, ToolId id)
{
    return std::make_unique<BrushTool>(context, id);
}

} // namespace silt::cells
