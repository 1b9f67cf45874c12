#pragma once

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/formats/picture/instances.h"
#include "editor/view/tool_context.h"

namespace silt::clouds {

enum class ToolId { Move, Spray, Erase };

struct ToolValues
{
    ToolId tool = ToolId::Move;
    int radius = 16; ///< in stage units
    int particlesATick = 8;
    Style style = Style::Surface;
    bool showsSprite = false;

    bool operator==(const ToolValues &) const = default;
};

/// What the tools, panels and commands of clouds share: the document, and what the user has chosen.
class CloudToolContext : public ToolContext<ToolValues, std::size_t>
{
public:
    /// Also emits `designChanged` when the palette's choice changes, as forms show the chosen type.
    void attach(Document &document);
    const WorldSetup &world() const { return CloudSetup::of(*document().design().setup).world(); }
    /// Returns the type that is chosen in the palette.
    TypeId type() const;

    /// Applies `edit(world)` through `Document::changeSetup()`, unless it changes nothing.
    void changeWorld(const QString &text, const QString &subject,
                     const std::function<void(WorldSetup &)> &edit) const;

    /// Returns the chosen object only while the design has it. Undo can remove it, and redo bring
    /// it back.
    std::optional<std::size_t> choice() const;
};

} // namespace silt::clouds
