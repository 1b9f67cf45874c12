#pragma once

#include "core/cells/design/brush.h"
#include "core/cells/design/clip.h"

#include <QObject>

namespace silt::cells {

enum class ToolId {
    Brush,
    Spray,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Polygon,
    Fill,
    Replace,
    Picker,
    Text,
    Tint,
    Heat,
    Cool,
    Wind,
    SelectBox,
    Lasso,
    Wand,
    SelectMaterial,
    Move,
    Stamp,
    Emitter,
    Gate,
    Marker,
};

/// Cells that were moved on a layer, and can move on without taking along what they cover.
struct Floating
{
    Clip clip;
    Region outline;
    ContentPointer ground; ///< the layer without them
    std::weak_ptr<ContentPointer::element_type> result;
    std::weak_ptr<const Region> selection;
};

/// Which tool is chosen, and how the tools are set. It outlasts any one scene.
class ToolOptions : public QObject
{
    Q_OBJECT

public:
    struct Values
    {
        Brush brush;
        int densityPercent = 100;
        int sprayPercent = 12;
        bool replaces = false; ///< in a live world
        bool isFilled = true;
        bool mirrorsAcross = false;
        bool mirrorsDown = false;
        bool isRainbow = false;
        Rgb tint{230, 70, 90};
        QString text = "Silt";
        int textHeight = 24;
        bool showsGrid = false;
        bool snaps = false;
        int gridSide = 16;
    };

    const Values &values() const { return m_values; }
    template<typename Value>
    void set(Value Values::*member, const Value &value)
    {
        m_values.*member = value;
        Q_EMIT changed();
    }

    void setBrushSize(int size);
    /// By steps that grow with the size.
    void grow();
    void shrink();

    ToolId tool() const { return m_tool; }
    void setTool(ToolId tool);
    /// Goes back to the last tool that puts material down, unless this is one.
    void resumePainting();

    /// What the stamp tool puts down.
    const std::optional<Clip> &stamp() const { return m_stamp; }
    /// Also chooses that tool.
    void setStamp(Clip clip);

    /// The last cells that floated, which may have settled since.
    const std::optional<Floating> &floating() const { return m_floating; }
    void setFloating(Floating floating) { m_floating = std::move(floating); }

    /// A position in the object layer, which an undo may since have made shorter.
    std::optional<std::size_t> chosenObject() const { return m_chosenObject; }
    void chooseObject(std::optional<std::size_t> index);

Q_SIGNALS:
    void objectChosen();
    void changed();
    void toolChanged();

private:
    Values m_values;
    ToolId m_tool = ToolId::Brush;
    ToolId m_painter = ToolId::Brush;
    std::optional<Clip> m_stamp;
    std::optional<Floating> m_floating;
    std::optional<std::size_t> m_chosenObject;
};

} // namespace silt::cells
