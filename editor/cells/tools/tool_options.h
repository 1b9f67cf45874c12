#pragma once

#include "core/cells/design/brush.h"
#include "core/cells/design/clip.h"
#include "core/cells/engine/play/objects.h"

#include <QObject>
#include <map>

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
    Grab,
    SelectBox,
    Lasso,
    Wand,
    SelectMaterial,
    Move,
    Stamp,
    Place,
    Link,
    Emitter,
    Gate,
    Marker,
    Lamp,
    Hinge,
    Rope,
    Spring,
    Slider,
};

/// Says which colours paint has: those of its material, the chosen one, or all in turn.
enum class Colouring { Material, Chosen, Rainbow };

/// Holds cells that were moved on a layer, so that they can be moved again without taking along
/// what they cover.
struct Floating
{
    Clip clip;
    Region outline;
    ContentPointer ground; ///< the layer without the floating cells
    std::weak_ptr<ContentPointer::element_type> result;
    std::weak_ptr<const Region> selection;
};

/// Holds the chosen tool and the tools' settings, which carry over from scene to scene.
class ToolOptions : public QObject
{
    Q_OBJECT

public:
    struct Values
    {
        Brush brush;
        int densityPercent = 100;
        int sprayPercent = 12;
        bool replaces = false; ///< whether painting in a run overwrites cells
        bool isFilled = true;
        bool mirrorsAcross = false;
        bool mirrorsDown = false;
        Colouring colouring = Colouring::Material;
        Rgb tint{230, 70, 90};
        QString text = "Silt";
        int textHeight = 24;
        bool keepsParallax = false; ///< whether a backdrop is painted where it is seen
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
    /// Both change the brush's size, in steps that grow with the size.
    void grow();
    void shrink();

    static constexpr std::size_t maxRecentColours = 24;
    /// The latest comes first.
    const std::vector<Rgb> &recentColours() const { return m_recentColours; }
    /// Also has the painting tools use it, unless it is chosen for the Tint tool.
    void chooseColour(Rgb colour);
    /// Has paint take the colours of its material again, on backdrops and in the world.
    void dropColouring();
    /// Backdrops and the world each keep their own colouring, so a sky's blue does not get on sand.
    void setOnBackdrop(bool isOnBackdrop);

    ToolId tool() const { return m_tool; }
    void setTool(ToolId tool);
    /// Goes back to the last tool that paints material, unless the chosen tool already does.
    void resumePainting();

    /// Returns the clip that the stamp tool puts down.
    const std::optional<Clip> &stamp() const { return m_stamp; }
    /// Also chooses the stamp tool.
    void setStamp(Clip clip);

    SceneObject::Type placedType() const { return m_placedType; }
    /// Also chooses the Place tool.
    void setPlacedType(SceneObject::Type type);

    /// Returns the last cells that floated. They may no longer be floating.
    const std::optional<Floating> &floating() const { return m_floating; }
    void setFloating(Floating floating) { m_floating = std::move(floating); }

    /// Returns an index into the object layer. After an undo it may be out of range.
    std::optional<std::size_t> chosenObject() const { return m_chosenObject; }
    void chooseObject(std::optional<std::size_t> index);

    /// Returns how far each slider of the scene in front was dragged, by name. A file does not
    /// keep that.
    std::map<std::string, double> &sliderLengths() { return m_sliderLengths; }

Q_SIGNALS:
    void objectChosen();
    void changed();
    void toolChanged();

private:
    Values m_values;
    std::vector<Rgb> m_recentColours{m_values.tint,   {240, 160, 70},  {250, 230, 140},
                                     {80, 150, 90},   {120, 180, 235}, {50, 60, 110},
                                     {245, 245, 240}, {20, 20, 28}};
    bool m_isOnBackdrop = false;
    Colouring m_colouringElsewhere = Colouring::Material;
    ToolId m_tool = ToolId::Brush;
    ToolId m_painter = ToolId::Brush;
    SceneObject::Type m_placedType = SceneObject::Type::Player;
    std::optional<Clip> m_stamp;
    std::optional<Floating> m_floating;
    std::optional<std::size_t> m_chosenObject;
    std::map<std::string, double> m_sliderLengths;
};

} // namespace silt::cells
