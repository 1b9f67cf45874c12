#pragma once

#include "core/terrain/design/terrain_setup.h"
#include "core/terrain/formats/picture/picking.h"
#include "core/terrain/formats/picture/scenery.h"
#include "editor/document/document.h"

namespace silt::terrain {

/// An object, or one key of it.
struct Choice
{
    std::size_t object = 0;
    std::optional<std::size_t> key; ///< nothing stands for its whole path

    bool operator==(const Choice &) const = default;
};

/// What the tools, panels and commands of terrain share: the document, and what the user has
/// chosen.
class Workbench : public QObject
{
    Q_OBJECT

public:
    struct Values
    {
        /// Nothing stands for the tool that moves objects.
        std::optional<Dab::Action> tool = Dab::Action::Pour;
        int radius = 10;
        int strengthPercent = 50;
        Look look;

        bool operator==(const Values &) const = default;
    };

    void attach(Document &document);
    Document &document() const { return *m_document; }
    const TerrainSetup &setup() const { return TerrainSetup::of(*m_document->design().setup); }
    const WorldSetup &world() const { return setup().world(); }
    MaterialId material() const;

    const Values &values() const { return m_values; }
    /// Calls `edit(values)`.
    void change(const std::function<void(Values &)> &edit);

    /// Only one that the design has. Undo can take it away, and redo bring it back.
    std::optional<Choice> choice() const;
    void choose(const std::optional<Choice> &choice);

    /// Where a ray meets the ground that the cut leaves.
    std::optional<GroundHit> hit(const Snapshot &snapshot, const Lens &lens, const Ray &ray) const;

Q_SIGNALS:
    void changed();
    void chosen();
    /// The design is another, or another document's.
    void designChanged();

private:
    Document *m_document = nullptr;
    Values m_values;
    std::optional<Choice> m_choice;
};

} // namespace silt::terrain
