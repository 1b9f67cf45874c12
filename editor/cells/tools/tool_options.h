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
    Basin,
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
    SelectObjects,
    Place,
    Link,
    Emitter,
    Gate,
    Marker,
    Lamp,
    PathObject,
    PolygonObject,
    Hinge,
    Rope,
    Spring,
    Slider,
};

/// Says which colours paint has: those of its material, the chosen one, or all in turn.
enum class Colouring { Material, Chosen, Rainbow };

/// Holds cells that were moved on the design, so that they can be moved again without taking along
/// what they cover.
struct Floating
{
    struct Piece
    {
        int layer = 0;
        Clip clip;
        ContentPointer ground; ///< the layer without the floating cells
        std::weak_ptr<ContentPointer::element_type> result;
    };

    std::vector<Piece> pieces;
    std::optional<ObjectGroup> objects; ///< empty if only the current layer was moved
    Region outline;
    std::weak_ptr<SetupPointer::element_type> setup;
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
        bool spansLayers = false;   ///< whether a selection is of all layers and their objects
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
    /// Returns null while one of Silt's own types is to be placed.
    const UserType *placedUserType() const;
    /// Also chooses the Place tool.
    void setPlacedUserType(const std::string &name);
    /// Returns the types of the scene in front.
    const std::vector<UserType> &userTypes() const { return m_userTypes; }
    void offerUserTypes(const std::vector<UserType> &types);

    /// Returns the last cells that floated. They may no longer be floating.
    const std::optional<Floating> &floating() const { return m_floating; }
    void setFloating(Floating floating) { m_floating = std::move(floating); }

    /// While a change of the design is being announced, some may be out of range.
    const ObjectGroup &chosenObjects() const { return m_chosenObjects; }
    /// Takes the positions in any order.
    void chooseObjects(ObjectGroup group);
    /// Returns nothing unless exactly one is selected.
    std::optional<std::size_t> chosenObject() const;
    void chooseObject(std::optional<std::size_t> index);

    /// Returns how far each slider of the scene in front was dragged, by name. A file does not
    /// keep that.
    std::map<std::string, double> &sliderLengths() { return m_sliderLengths; }

Q_SIGNALS:
    void objectChosen();
    void userTypesChanged();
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
    std::string m_placedUserType;
    std::vector<UserType> m_userTypes;
    std::optional<Clip> m_stamp;
    std::optional<Floating> m_floating;
    ObjectGroup m_chosenObjects;
    std::map<std::string, double> m_sliderLengths;
};

} // namespace silt::cells
