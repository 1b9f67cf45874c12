#include "editor/cells/tools/tool_list.h"

#include "core/io/tr.h"

namespace silt::cells {

namespace {

/// Tools get their ids in the order in which they are added.
struct ToolList
{
    ToolSpec &add(const char *id, const QString &text, Icon icon, QKeyCombination key,
                  const QString &hint, const std::vector<Control> &controls)
    {
        return tools.emplace_back(ToolSpec{static_cast<ToolId>(tools.size()),
                                           {QString("tool.") + id, text, icon, {key}, hint},
                                           controls});
    }

    std::vector<ToolSpec> tools;
};

void addPaintingTools(ToolList &list)
{
    using enum Control;
    const std::vector brush{Shape, Size, Density, Mirror};
    const std::vector shape{Filled, Size, Colour, Replace, Mirror};
    list.add(
        "brush", Tr::tr("&Brush"), Icon::Brush, Qt::Key_B,
        Tr::tr(
            "Left button paints · right erases · Shift-click draws a line · middle picks or pans"),
        {Shape, Size, Density, Colour, Replace, Mirror});
    list.add("spray", Tr::tr("&Spray"), Icon::Spray, Qt::Key_S,
             Tr::tr("Scatters cells, and more the longer it stays · right erases"),
             {Shape, Size, Spray, Colour, Replace, Mirror});
    list.add("eraser", Tr::tr("&Eraser"), Icon::Eraser, Qt::Key_E,
             Tr::tr("Removes paint from this layer, or cells from the run"), {Shape, Size, Mirror});
    list.add("line", Tr::tr("&Line"), Icon::Line, Qt::Key_L,
             Tr::tr("Drag · Shift keeps it level, upright or at 45° · Esc cancels"),
             {Shape, Size, Colour, Replace, Mirror})
        .startsGroup = true;
    list.add("rectangle", Tr::tr("&Rectangle"), Icon::Rectangle, Qt::Key_U,
             Tr::tr("Drag · Shift makes a square · right erases · Esc cancels"), shape);
    list.add("ellipse", Tr::tr("Ell&ipse"), Icon::Ellipse, Qt::Key_O,
             Tr::tr("Drag · Shift makes a circle · right erases · Esc cancels"), shape);
    list.add("polygon", Tr::tr("&Polygon"), Icon::Polygon, Qt::Key_P,
             Tr::tr("Click each corner · double-click or Enter ends · Backspace takes one back"),
             shape);
    list.add("fill", Tr::tr("&Fill"), Icon::Fill, Qt::Key_G,
             Tr::tr("Fills what is joined to the cell you click, as all layers show it"), {Colour})
        .startsGroup = true;
    list.add("replace", Tr::tr("Replace &Material"), Icon::Replace, Qt::SHIFT | Qt::Key_G,
             Tr::tr("Paints over all of the material you click, or all that is selected"),
             {Colour});
    list.add("basin", Tr::tr("Fill Basin"), Icon::Smooth, Qt::SHIFT | Qt::Key_F,
             Tr::tr("Click where the surface should be · Shift fills up to the scene's edges too"),
             {Colour});
    list.add(
        "picker", Tr::tr("Pic&ker"), Icon::Picker, Qt::Key_I,
        Tr::tr("Takes the material and colour you click · so does a middle click, with any tool"),
        {});
    list.add("text", Tr::tr("&Text"), Icon::Text, Qt::Key_T,
             Tr::tr("Type in the bar above, then click to write"), {Text, Colour, Replace, Mirror});
    list.add("tint", Tr::tr("Ti&nt"), Icon::Tint, Qt::Key_N,
             Tr::tr("Colours cells without changing them · right removes the colour"),
             {Shape, Size, Colour, Mirror});
    list.add("heat", Tr::tr("&Heat"), Icon::Heat, Qt::Key_H,
             Tr::tr("Warms the cells under the brush · right cools"), brush)
        .startsGroup = true;
    list.add("cool", Tr::tr("&Cool"), Icon::Cool, Qt::Key_C,
             Tr::tr("Cools the cells under the brush · right warms"), brush);
    list.add("wind", Tr::tr("&Wind"), Icon::Wind, Qt::Key_W,
             Tr::tr("In a run, blows the way that you drag"), {Shape, Size, Density});
    list.add("grab", Tr::tr("Grab"), Icon::Grab, Qt::Key_Z,
             Tr::tr("In a run, drags a body · let go while it moves to throw it"), {});
}

void addSelectionTools(ToolList &list)
{
    const QString selecting =
        Tr::tr("Shift adds · the right button subtracts · Esc selects nothing");
    list.add("selectBox", Tr::tr("Select Bo&x"), Icon::SelectBox, Qt::Key_M, selecting,
             {Control::Layers})
        .startsGroup = true;
    list.add("lasso", Tr::tr("Lass&o"), Icon::Lasso, Qt::Key_Q, selecting, {Control::Layers});
    list.add("wand", Tr::tr("W&and"), Icon::Wand, Qt::Key_A, selecting, {Control::Layers});
    list.add("selectMaterial", Tr::tr("Select b&y Material"), Icon::SelectMaterial,
             Qt::SHIFT | Qt::Key_A, selecting, {Control::Layers});
    list.add(
        "move", Tr::tr("Mo&ve"), Icon::Move, Qt::Key_V,
        Tr::tr("Drag the selected cells · Shift keeps to a straight way · the arrow keys nudge"),
        {Control::Layers});
    list.add("stamp", Tr::tr("Stamp"), Icon::Duplicate, Qt::Key_K,
             Tr::tr("Click to put it down · the Select menu flips, turns and scales it · Esc ends"),
             {});
}

void addObjectTools(ToolList &list)
{
    list.add(
            "selectObjects", Tr::tr("Select Objects"), Icon::Arrow, Qt::SHIFT | Qt::Key_I,
            Tr::tr(
                "Click or drag a box · Shift adds · right subtracts · drag or the arrow keys move"),
            {})
        .startsGroup = true;
    list.add("place", Tr::tr("Place Object"), Icon::Player, Qt::SHIFT | Qt::Key_P,
             Tr::tr("Click or drag to place · drag any object to move it · right removes · Shift "
                    "places on top"),
             {Control::Type});
    list.add("link", Tr::tr("Link Objects"), Icon::Wire, Qt::SHIFT | Qt::Key_K,
             Tr::tr("Drag from a trigger to what it sets off · right-click an arrow to remove it"),
             {});
    const QString placing = Tr::tr("drag an object to move it");
    list.add("emitter", Tr::tr("Emitter"), Icon::Emitter, Qt::SHIFT | Qt::Key_E,
             Tr::tr("Drag out a source of the chosen material · %1").arg(placing), {});
    list.add(
        "gate", Tr::tr("&Gate"), Icon::Gate, Qt::Key_D,
        Tr::tr("Click in a passage, or drag out a wall, which opens at a tick or by a link · %1")
            .arg(placing),
        {});
    list.add("marker", Tr::tr("Marker"), Icon::Marker, Qt::SHIFT | Qt::Key_M,
             Tr::tr("Mark a place for a game to read · %1").arg(placing), {});
    list.add(
        "lamp", Tr::tr("Lamp"), Icon::Lamp, Qt::SHIFT | Qt::Key_O,
        Tr::tr("Click to place a light, which shows best in little daylight · %1").arg(placing),
        {});
    const QString drawing =
        Tr::tr("Click each point · double-click or Enter ends · then drag a point, or right-click "
               "to remove it");
    list.add("path", Tr::tr("Path"), Icon::Path, Qt::SHIFT | Qt::Key_T, drawing, {});
    list.add("polygonObject", Tr::tr("Polygon Object"), Icon::Area, Qt::SHIFT | Qt::Key_U, drawing,
             {});
    const QString joining = Tr::tr("drag a joint to move it");
    list.add("hinge", Tr::tr("Hinge"), Icon::Hinge, Qt::Key_J,
             Tr::tr("Click to pin a body to what is behind it · %1").arg(joining), {})
        .startsGroup = true;
    list.add("rope", Tr::tr("Rope"), Icon::Rope, Qt::SHIFT | Qt::Key_R,
             Tr::tr("Drag from a body to what it hangs on · %1").arg(joining), {});
    list.add("spring", Tr::tr("Spring"), Icon::Spring, Qt::SHIFT | Qt::Key_S,
             Tr::tr("Drag from a body to what it springs from · %1").arg(joining), {});
    list.add("slider", Tr::tr("Slider"), Icon::Slider, Qt::SHIFT | Qt::Key_J,
             Tr::tr("Drag from a body the way that it is to slide · %1").arg(joining), {});
}

} // namespace

std::vector<ToolSpec> toolList()
{
    ToolList list;
    addPaintingTools(list);
    addSelectionTools(list);
    addObjectTools(list);
    return std::move(list.tools);
}

} // namespace silt::cells
