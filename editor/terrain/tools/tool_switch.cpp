#include "editor/terrain/tools/tools.h"

namespace silt::terrain {
namespace {

class ToolSwitch final : public Tool
{
public:
    ToolSwitch(Workbench &bench, const OrbitCamera &camera)
        : m_bench(bench)
        , m_sculpt(createSculptTool(bench, camera))
        , m_move(createMoveTool(bench, camera))
    {
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_busy = &current();
        m_busy->press(pointer, button);
    }

    void move(const Pointer &pointer) override { current().move(pointer); }

    void release() override
    {
        current().release();
        m_busy = nullptr;
    }

    void cancel() override
    {
        current().cancel();
        m_busy = nullptr;
    }

    void pick(Point cell) override
    {
        const SnapshotPointer world = m_bench.document().world();
        const ColumnTiles &tiles = TerrainSnapshot::of(*world).state.tiles;
        if (const HeightSpan *top =
                tiles.cells().contains(cell) ? topMatterOf(columnAt(tiles, cell)) : nullptr)
            m_bench.document().setCurrentSubstance(static_cast<SubstanceId>(top->material));
    }

    bool pressKey(Qt::Key key) override { return current().pressKey(key); }

    void drawPreview(const Pointer &pointer, const Camera &camera, QPainter &painter) const override
    {
        current().drawPreview(pointer, camera, painter);
    }

private:
    /// A tool that is chosen in the middle of a drag takes over at its end.
    Tool &current() const
    {
        if (m_busy)
            return *m_busy;
        return m_bench.values().tool ? *m_sculpt : *m_move;
    }

    Workbench &m_bench;
    std::unique_ptr<Tool> m_sculpt;
    std::unique_ptr<Tool> m_move;
    Tool *m_busy = nullptr;
};

} // namespace

std::unique_ptr<Tool> createToolSwitch(Workbench &bench, const OrbitCamera &camera)
{
    return std::make_unique<ToolSwitch>(bench, camera);
}

} // namespace silt::terrain
