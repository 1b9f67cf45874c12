#pragma once

#include "editor/cells/tools/tool_options.h"
#include "editor/document/stroke.h"
#include "editor/view/tool.h"

namespace silt::cells {

/// What all the tools share: the document, the options, and the ways from a region to an edit.
struct Easel
{
    Document &document;
    ToolOptions &options;

    const ToolOptions::Values &values() const { return options.values(); }
    const WorldSetup &setup() const;
    Region whole() const { return Region(Box{{}, setup().size}); }

    /// With its mirror images.
    Region mirrored(const Region &region) const;
    /// The part that lies in the world and, if there is one, in the selection.
    Region confined(const Region &region) const;

    /// The nearest crossing of the grid, if snapping is on.
    Point snapped(Point cell) const;
    /// With snapping, the whole squares of the grid that it touches.
    Box boxBetween(Point first, Point second) const;

    /// As it is seen, in all layers or in the run. Nothing outside the world.
    std::optional<MaterialId> materialAt(Point cell) const;
    Region allLike(Point cell) const;

    /// Of the chosen material, or erasing with the secondary button.
    Paint paintOf(const Region &region, Tool::Button button) const;
    QString nameOfPaint(Tool::Button button) const;
    QString nameOfPaint(Tool::Button button, ToolId tool) const;
    /// Mirrors and confines a region, and paints it as one undo step.
    void paint(const Region &region, Tool::Button button, ToolId tool) const;

    /// One undo step that erases a region and puts a clip down.
    void replace(const QString &text, const Region &erased, const Clip &clip, Point corner) const;

    /// As `Document::changeSetup()`, unless they are the same as before.
    void changeObjects(const QString &text, const ObjectLayer &objects,
                       const QString &subject = {}) const;
};

} // namespace silt::cells
