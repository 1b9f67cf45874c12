#pragma once

#include "editor/cells/tools/tool_options.h"
#include "editor/document/stroke.h"
#include "editor/view/tool.h"

namespace silt::cells {

/// Holds the cells of a region as one of the mirrors reflects them.
struct MirrorImage
{
    Turn turn = Turn::None;
    Region cells;
};

struct PlacedClip
{
    Clip clip;
    Point corner;
};

/// Holds the document and the options that all tools share, and turns their regions into edits.
struct CellToolContext
{
    Document &document;
    ToolOptions &options;

    const ToolOptions::Values &values() const { return options.values(); }
    const WorldSetup &setup() const;
    const ObjectLayer &objects() const { return setup().settings.objects; }
    /// Unlike those of the options, these are always in range, and a selected copy of a prefab is
    /// only its frame.
    ObjectGroup chosenObjects() const;
    Region whole() const { return Region(Box{{}, setup().size}); }

    /// Returns `Turn::None` for the original, followed by a turn for each mirror image.
    std::vector<Turn> mirrors() const;
    Region reflected(const Region &region, Turn mirror) const;
    /// Returns the region together with its mirror images.
    Region mirrored(const Region &region) const;
    /// Returns `cellsOf(mirror)`, confined, for each mirror. Where images overlap, the earlier one
    /// keeps the cell.
    std::vector<MirrorImage> imagesOf(const std::function<Region(Turn)> &cellsOf) const;
    std::vector<MirrorImage> imagesOf(const Region &region) const;
    /// Returns the part of a region that lies in the world and in the selection, if there is one.
    Region confined(const Region &region) const;

    /// Returns the nearest crossing of the grid if snapping is on, and otherwise the cell itself.
    Point snapped(Point cell) const;
    /// Like `snapped()`, but stays in the world.
    Point placed(Point cell) const;
    /// With snapping on, the box grows to cover every square of the grid that it touches.
    Box boxBetween(Point first, Point second) const;

    /// Returns the current layer's cells if tools would paint on a backdrop, and otherwise null.
    ContentPointer backdrop() const;
    /// Whether the `backdrop()` shifts with the view under the tools. A selection is outlined in
    /// the world, so that only works without one.
    bool paintsAsSeen() const;
    /// Returns the material that is seen at a cell: across all layers, in the run, or on the
    /// `backdrop()` alone. Returns nothing outside the world.
    std::optional<MaterialId> materialAt(Point cell) const;
    /// On a backdrop, cells are alike only if their tints are too.
    Region allLike(Point cell) const;
    /// Chooses the material at a cell, and its tint if it has one. On a backdrop, or for the Tint
    /// tool, a tint is taken alone.
    void pick(Point cell) const;

    /// Adds the mirrored forms of the chosen material to the scene, before a stroke that needs
    /// them. If it cannot, it announces why and returns false.
    bool addMirroredMaterials(Tool::Button button) const;
    /// Returns a paint of the chosen material, or one that erases for the secondary button.
    Paint paintOf(const MirrorImage &image, Tool::Button button) const;
    QString nameOfPaint(Tool::Button button, ToolId tool) const;
    /// Mirrors and confines a region, and paints it as one undo step.
    void paint(const Region &region, Tool::Button button, ToolId tool) const;

    /// Converts a clip to the scene's materials, and adds any that the scene lacks. Throws `Error`.
    Clip importClip(const Clip &clip) const;
    /// Erases a region and puts the clips down, as one undo step.
    void replace(const QString &text, const Region &erased, std::vector<PlacedClip> clips) const;

    /// Replaces the objects through `Document::changeSetup()`, unless they are unchanged.
    void changeObjects(const QString &text, const ObjectLayer &objects,
                       const QString &subject = {}) const;
};

} // namespace silt::cells
