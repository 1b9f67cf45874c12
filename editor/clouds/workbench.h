#pragma once

#include "core/clouds/design/cloud_setup.h"
#include "core/clouds/formats/picture/scenery.h"
#include "editor/document/document.h"

namespace silt::clouds {

enum class ToolId { Move, Spray, Erase };

/// What the tools, panels and commands of clouds share: the document, and what the user has chosen.
class Workbench : public QObject
{
    Q_OBJECT

public:
    struct Values
    {
        ToolId tool = ToolId::Move;
        int radius = 16; ///< on the stage
        int particlesATick = 8;
        Style style = Style::Surface;

        bool operator==(const Values &) const = default;
    };

    void attach(Document &document);
    Document &document() const { return *m_document; }
    const WorldSetup &world() const { return CloudSetup::of(*m_document->design().setup).world(); }
    /// The one that the palette has chosen.
    TypeId type() const;

    /// As `Document::changeSetup()` with `edit(world)`, unless that makes no difference.
    void changeWorld(const QString &text, const QString &subject,
                     const std::function<void(WorldSetup &)> &edit) const;

    const Values &values() const { return m_values; }
    /// Calls `edit(values)`.
    void change(const std::function<void(Values &)> &edit);

    /// Only an object that the design has. Undo can take it away, and redo bring it back.
    std::optional<std::size_t> choice() const;
    void choose(std::optional<std::size_t> object);

Q_SIGNALS:
    void changed();
    void chosen();
    /// The design, the document or the palette's choice is another.
    void designChanged();

private:
    Document *m_document = nullptr;
    Values m_values;
    std::optional<std::size_t> m_choice;
};

} // namespace silt::clouds
