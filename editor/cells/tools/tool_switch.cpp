#include "core/cells/design/cell_setup.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

std::unique_ptr<Tool> createTool(const Easel &easel, ToolId id)
{
    using enum ToolId;
    switch (id) {
    case Line:
    case Rectangle:
    case Ellipse:
    case Polygon:
        return createShapeTool(easel, id);
    case Fill:
    case Replace:
    case Picker:
    case Text:
        return createClickTool(easel, id);
    case SelectBox:
    case Lasso:
    case Wand:
    case SelectMaterial:
        return createSelectTool(easel, id);
    case Move:
    case Stamp:
        return createClipTool(easel, id);
    case Emitter:
        return createObjectTool(easel, SceneObject::Type::Emitter);
    case Gate:
        return createObjectTool(easel, SceneObject::Type::Gate);
    case Marker:
        return createObjectTool(easel, SceneObject::Type::Marker);
    case Brush:
    case Spray:
    case Eraser:
    case Tint:
    case Heat:
    case Cool:
    case Wind:
        break;
    }
    return createBrushTool(easel, id);
}

class ToolSwitch final : public Tool
{
public:
    explicit ToolSwitch(const Easel &easel)
        : m_easel(easel)
        , m_tool(createTool(easel, easel.options.tool()))
    {
        connect(&easel.options, &ToolOptions::changed, this, &Tool::footprintChanged);
        connect(&easel.options, &ToolOptions::toolChanged, this, [this] {
            m_isStale = true;
            if (!m_isBusy)
                follow();
        });
        connect(&easel.document, &Document::substanceChosen, &easel.options,
                &ToolOptions::resumePainting);
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_isBusy = true;
        m_tool->press(pointer, button);
    }

    void move(const Pointer &pointer) override { m_tool->move(pointer); }

    void release() override
    {
        m_tool->release();
        follow();
    }

    void cancel() override
    {
        m_isBusy = true;
        m_tool->cancel();
        follow();
    }

    void pick(Point cell) override
    {
        if (const std::optional<MaterialId> material = m_easel.materialAt(cell))
            m_easel.document.setCurrentSubstance(static_cast<SubstanceId>(*material));
    }

    bool pressKey(Qt::Key key) override
    {
        if (m_tool->pressKey(key))
            return true;
        if (key == Qt::Key_Up)
            m_easel.options.grow();
        else if (key == Qt::Key_Down)
            m_easel.options.shrink();
        else if (key == Qt::Key_Delete)
            Q_EMIT m_easel.document.announced(Tr::tr("No bare key destroys work. Use Edit ▸ Erase "
                                                     "Selection, or Scene ▸ Remove Object."));
        else
            return false;
        return true;
    }

    Region footprint(const Pointer &pointer) const override { return m_tool->footprint(pointer); }
    void drawPreview(const Pointer &pointer, const Camera &camera, QPainter &painter) const override
    {
        m_tool->drawPreview(pointer, camera, painter);
    }

private:
    /// A tool that is chosen in the middle of a drag takes over at its end.
    void follow()
    {
        m_isBusy = false;
        if (std::exchange(m_isStale, false))
            m_tool = createTool(m_easel, m_easel.options.tool());
        Q_EMIT footprintChanged();
    }

    Easel m_easel;
    std::unique_ptr<Tool> m_tool;
    bool m_isBusy = false;
    bool m_isStale = false;
};

} // namespace

std::unique_ptr<Tool> createToolSwitch(const Easel &easel)
{
    return std::make_unique<ToolSwitch>(easel);
}

} // namespace silt::cells
