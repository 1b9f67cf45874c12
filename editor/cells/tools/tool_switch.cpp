#include "core/cells/design/cell_setup.h"
#include "core/cells/render/backdrops.h"
#include "editor/cells/generators/basin_tool.h"
#include "editor/cells/tools/selection_commands.h"
#include "editor/cells/tools/tools.h"

namespace silt::cells {
namespace {

SceneObject objectToPlace(const ToolOptions &options)
{
    const UserType *own = options.placedUserType();
    return own ? SceneObject{.box = {{}, own->size}, .userType = own->name}
               : SceneObject::of(options.placedType());
}

std::unique_ptr<Tool> createTool(const CellToolContext &context, const FlatCamera &camera,
                                 ToolId id)
{
    using enum ToolId;
    using Type = SceneObject::Type;
    const auto handling = [&](std::unique_ptr<Tool> tool) {
        return withObjectHandles(context, camera, std::move(tool));
    };
    const auto making = [&](Type type) {
        return handling(createObjectTool(context, camera, SceneObject::of(type)));
    };
    switch (id) {
    case Line:
    case Rectangle:
    case Ellipse:
    case Polygon:
        return createShapeTool(context, id);
    case Fill:
    case Replace:
    case Picker:
    case Text:
        return createClickTool(context, id);
    case Basin:
        return createBasinTool(context);
    case SelectBox:
    case Lasso:
    case Wand:
    case SelectMaterial:
        return createSelectTool(context, id);
    case Move:
    case Stamp:
        return createClipTool(context, id);
    case ToolId::Grab:
        return createGrabTool(context);
    case SelectObjects:
        return handling(createSelectObjectsTool(context, camera));
    case Place:
        return handling(createObjectTool(context, camera, objectToPlace(context.options)));
    case Link:
        return createLinkTool(context, camera);
    case Emitter:
        return making(Type::Emitter);
    case Gate:
        return making(Type::Gate);
    case Marker:
        return making(Type::Marker);
    case Lamp:
        return making(Type::Lamp);
    case PathObject:
        return handling(createPathTool(context, camera, Type::Path));
    case PolygonObject:
        return handling(createPathTool(context, camera, Type::Polygon));
    case Hinge:
        return making(Type::Hinge);
    case Rope:
        return making(Type::Rope);
    case Spring:
        return making(Type::Spring);
    case Slider:
        return making(Type::Slider);
    case Brush:
    case Spray:
    case Eraser:
    case Tint:
    case Heat:
    case Cool:
    case Wind:
        break;
    }
    return createBrushTool(context, id);
}

class ToolSwitch final : public Tool
{
public:
    ToolSwitch(const CellToolContext &context, const FlatCamera &camera)
        : m_context(context)
        , m_camera(camera)
        , m_tool(createTool(context, camera, context.options.tool()))
    {
        connect(&context.options, &ToolOptions::changed, this, &Tool::footprintChanged);
        connect(&context.options, &ToolOptions::toolChanged, this, [this] {
            m_isStale = true;
            if (!m_isBusy)
                follow();
        });
        connect(&context.document, &Document::substanceChosen, &context.options,
                &ToolOptions::resumePainting);
        connect(&context.document, &Document::substanceChosen, this,
                [this] { m_context.options.dropColouring(); });
        const auto noteGround = [this] {
            m_context.options.setOnBackdrop(m_context.backdrop() != nullptr);
        };
        connect(&context.document, &Document::currentLayerChanged, this, noteGround);
        connect(&context.document.playback(), &Playback::runChanged, this, noteGround);
        noteGround();
    }

    void press(const Pointer &pointer, Button button) override
    {
        m_isBusy = true;
        m_tool->press(onLayer(pointer), button);
    }

    void move(const Pointer &pointer) override { m_tool->move(onLayer(pointer)); }
    void moveAlong(std::span<const Pointer> path) override
    {
        std::vector<Pointer> shifted;
        for (const Pointer &pointer : path)
            shifted.push_back(onLayer(pointer));
        m_tool->moveAlong(shifted);
    }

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

    void pick(Point cell) override { m_context.pick(cell + shift()); }

    bool pressKey(Qt::Key key) override
    {
        if (m_tool->pressKey(key))
            return true;
        if (key == Qt::Key_Up)
            m_context.options.grow();
        else if (key == Qt::Key_Down)
            m_context.options.shrink();
        else if (key == Qt::Key_Delete && !m_isBusy)
            deleteSelected(m_context);
        else
            return false;
        return true;
    }

    bool movesLayer() const override { return m_tool->movesLayer(); }

    Region footprint(const Pointer &pointer) const override
    {
        const Region cells = m_tool->footprint(onLayer(pointer));
        return shift() == Point{} ? cells : cells.moved(Point{} - shift());
    }
    void drawPreview(const Pointer &pointer, const Camera &camera, QPainter &painter) const override
    {
        m_tool->drawPreview(pointer, camera, painter);
    }

private:
    /// Returns the way from a cell of the world to the cell of the current layer that shows there.
    Point shift() const
    {
        const std::optional<Backdrop> &backdrop = m_context.document.draft().layer().backdrop;
        if (!backdrop || !m_context.paintsAsSeen() || m_context.options.tool() > ToolId::Cool)
            return {};
        const QRect view = m_camera.visibleCells();
        return parallaxShift(*backdrop, m_context.setup().size,
                             {{view.x(), view.y()}, {view.width(), view.height()}});
    }

    Pointer onLayer(Pointer pointer) const
    {
        pointer.cell = pointer.cell + shift();
        return pointer;
    }

    /// A tool that is chosen in the middle of a drag takes over at its end.
    void follow()
    {
        m_isBusy = false;
        if (std::exchange(m_isStale, false))
            m_tool = createTool(m_context, m_camera, m_context.options.tool());
        Q_EMIT footprintChanged();
    }

    CellToolContext m_context;
    const FlatCamera &m_camera;
    std::unique_ptr<Tool> m_tool;
    bool m_isBusy = false;
    bool m_isStale = false;
};

} // namespace

std::unique_ptr<Tool> createToolSwitch(const CellToolContext &context, const FlatCamera &camera)
{
    return std::make_unique<ToolSwitch>(context, camera);
}

} // namespace silt::cells
