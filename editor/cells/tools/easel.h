#pragma once

#include "editor/cells/tools/tool_options.h"
#include "editor/document/stroke.h"
#include "editor/view/tool.h"

namespace silt::cells {

/// Cells as one of the mirrors shows them.
struct MirrorImage
{
    Turn turn = Turn::None;
    Region cells;
};

/// A clip at its place.
struct Placement
{
    Clip clip;
    Point corner;
};

/// What all the tools share: the document, the options, and the ways from a region to an edit.
struct Easel
{
    Document &document;
    ToolOptions &options;

    const ToolOptions::Values &values() const { return options.values(); }
    const WorldSetup &setup() const;
    Region whole() const { return Region(Box{{}, setup().size}); }

    /// One for each mirror image, after `Turn::None` for the original.
    std::vector<Turn> mirrors() const;
    Region reflected(const Region &region, Turn mirror) const;
    /// With its mirror images.
    Region mirrored(const Region &region) const;
    /// `cellsOf(mirror)` for each mirror, confined. Where they overlap, the earlier has the cell.
    std::vector<MirrorImage> imagesOf(const std::function<Region(Turn)> &cellsOf) const;
    std::vector<MirrorImage> imagesOf(const Region &region) const;
    /// The part that lies in the world and, if there is one, in the selection.
    Region confined(const Region &region) const;

    /// The nearest crossing of the grid, if snapping is on.
    Point snapped(Point cell) const;
    /// With snapping, the whole squares of the grid that it touches.
    Box boxBetween(Point first, Point second) const;

    /// As it is seen, in all layers or in the run. Nothing outside the world.
    std::optional<MaterialId> materialAt(Point cell) const;
    Region allLike(Point cell) const;

    /// Gives the scene the chosen material as each mirror shows it, before a stroke that needs
    /// them. Announces why not, if it cannot.
    bool provideInks(Tool::Button button) const;
    /// Of the chosen material, or erasing with the secondary button.
    Paint paintOf(const MirrorImage &image, Tool::Button button) const;
    QString nameOfPaint(Tool::Button button) const;
    QString nameOfPaint(Tool::Button button, ToolId tool) const;
    /// Mirrors and confines a region, and paints it as one undo step.
    void paint(const Region &region, Tool::Button button, ToolId tool) const;

    /// The same clip in the scene's materials, which gain any that they lack. Throws `Error`.
    Clip adopt(const Clip &clip) const;
    /// One undo step that erases a region and puts clips down.
    void replace(const QString &text, const Region &erased, std::vector<Placement> clips) const;

    /// As `Document::changeSetup()`, unless they are the same as before.
    void changeObjects(const QString &text, const ObjectLayer &objects,
                       const QString &subject = {}) const;
};

} // namespace silt::cells
