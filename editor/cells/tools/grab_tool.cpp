#include "core/cells/engine/bodies/body_tuning.h"
#include "core/io/tr.h"
#include "editor/cells/bodies/body_owners.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

/// Pulls a body toward the pointer at every tick. A body that is let go keeps its speed.
class GrabTool final : public Tool
{
public:
    explicit GrabTool(const CellToolContext &context)
        : m_context(context)
    {
        // A change of transport drops what the run holds, although the button is still down.
        connect(&context.document.playback(), &Playback::transportChanged, this, [this] {
            if (!m_context.document.playback().run())
                m_stroke.reset();
            else if (m_stroke && m_context.document.playback().transport() == Transport::Playing)
                pull();
        });
    }

    void press(const Pointer &pointer, Button /*button*/) override
    {
        Document &document = m_context.document;
        if (!document.playback().run()) {
            Q_EMIT document.announced(Tr::tr("The grab tool needs a run. Press Play first."));
        } else if (footprint(pointer).isEmpty()) {
            Q_EMIT document.announced(Tr::tr("There is no body here. A solid becomes one on a "
                                             "loose layer, or when it is cut loose."));
        } else {
            m_stroke = std::make_unique<Stroke>(document, Tr::tr("Grab"));
            m_grab = {pointer.cell, pointer.cell};
            pull();
        }
    }

    void move(const Pointer &pointer) override
    {
        // A saved take holds no place beyond these limits.
        const Point to = nearestStorable(pointer.cell);
        if (m_stroke && std::exchange(m_grab.to, to) != to)
            pull();
    }

    void release() override { m_stroke.reset(); }

    void cancel() override
    {
        if (const std::unique_ptr<Stroke> stroke = std::move(m_stroke))
            stroke->cancel();
    }

    Region footprint(const Pointer &pointer) const override
    {
        if (m_stroke || !m_context.document.playback().run())
            return {};
        const SnapshotPointer world = m_context.document.world();
        const State &state = CellSnapshot::of(*world).state;
        const BodyId id = bodyAt(state, pointer.cell, tuning::grabReach);
        return id != BodyId::None ? cellsOf((*state.bodies)[id]) : Region();
    }

private:
    void pull()
    {
        const EditPointer edit = std::make_shared<CellEdit>(m_grab);
        m_stroke->apply(edit);
        m_stroke->hold(edit);
    }

    CellToolContext m_context;
    std::unique_ptr<Stroke> m_stroke;
    Grab m_grab;
};

} // namespace

std::unique_ptr<Tool> createGrabTool(const CellToolContext &context)
{
    return std::make_unique<GrabTool>(context);
}

} // namespace silt::cells
