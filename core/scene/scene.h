#pragma once

#include "core/base/scenery.h"
#include "core/goals/study.h"
#include "core/scene/file_link.h"
#include "core/scene/layer_group.h"
#include "core/scene/setup.h"
#include "core/scene/source_map.h"

#include <optional>

namespace silt {

struct Kind;
struct Prefab;

using PrefabPointer = std::shared_ptr<const Prefab>;

/// Says which cells of the copies of prefabs a layer holds: those of their layers of this name and
/// role.
struct CopiedLayer
{
    enum class Role { Fixed, Loose, Behind, InFront };

    static constexpr int maxLevel = 7;

    QString name;
    Role role = Role::Fixed;
    int level = 0; ///< keeps apart the bodies of copies that touch

    bool operator==(const CopiedLayer &) const = default;
};

struct Layer
{
    QString name;
    ContentPointer content;
    bool isVisible = true;
    bool isLocked = false;
    bool isSolo = false;      ///< while any layer is solo, the others count as hidden
    bool isReference = false; ///< a picture to trace, which is no part of the world
    bool isLoose = false;     ///< each piece of solid on it starts as a rigid body
    std::optional<Backdrop> backdrop;
    std::optional<FileLink> link;
    std::optional<int> sourceLayer; ///< its position among the layers of the design's source map
    /// How strongly the studio shows it, which never changes the world. A backdrop has its own.
    double opacity = 1;
    std::vector<LayerGroup> groups;    ///< those that it is in, the outermost first
    std::optional<CopiedLayer> copied; ///< if set, it is made from prefabs and takes no paint

    bool isInWorld() const { return !isReference && !backdrop; }
    /// Whether it, or a group that it is in, is locked.
    bool isUnderLock() const;
    /// Whether it, or a group that it is in, is solo.
    bool isUnderSolo() const;

    double ownOpacity() const { return backdrop ? backdrop->opacity : opacity; }
    void setOwnOpacity(double value) { (backdrop ? backdrop->opacity : opacity) = value; }
    /// Returns its own opacity, times that of each group.
    double shownOpacity() const;
    /// Returns the settings of a backdrop, with its `shownOpacity()`.
    Backdrop shownBackdrop() const;
};

/// A level as its author made it, which playing never touches. Cheap to copy.
struct Design
{
    static constexpr int maxLayers = 256;
    static constexpr int maxExports = 16;
    /// This is the largest whole number that every JSON reader holds exactly.
    static constexpr std::int64_t maxSeed = (std::int64_t{1} << 53) - 1;

    const Kind *kind = nullptr;
    SetupPointer setup;
    Seed seed{1};
    std::vector<Layer> layers; ///< the lowest first; never empty
    StudyPointer study = std::make_shared<Study>();
    /// A recorded play that should win the level, or null. It has only what a player can do.
    std::shared_ptr<const Take> solution;
    Scenery scenery; ///< only a flat world has any
    /// The studio exports the design to these files at each save.
    std::vector<FileLink> exports;
    std::optional<SourceMap> sourceMap;
    std::vector<PrefabPointer> prefabs; ///< in the order of their names
    /// In a prefab, the cell that was its corner at first. So a resize moves nothing in its copies.
    std::optional<Point> origin;

    bool shows(const Layer &layer) const;
    /// Returns the layers that are shown and are part of the world.
    std::vector<ShownLayer> shownLayers() const;
    /// A texture would spoil a picture that is made of tints, so then they should be exact.
    Scenery::Tints tintsThatSuit() const;
    /// Builds the world at tick 0.
    SnapshotPointer compose() const;
};

/// The saved totals of what has crossed a probe's line, for a run that cannot be replayed to count
/// them again.
struct SavedFlow
{
    QString line; ///< a fingerprint of the line's position and material
    /// The running total at each of the latest ticks, ending with the tick of the saved state.
    std::vector<double> passed;
};

/// A run as it is saved.
struct Run
{
    /// The revision of a run that no engine can repeat from its design.
    static constexpr int unrepeatable = 0;

    Take take;
    SnapshotPointer state; ///< includes the edits of its tick; null if the take is unplayed
    int engineRevision = unrepeatable;
    /// The setup that the run began with, as the take may have changed it since. Null means the
    /// design's setup.
    SetupPointer firstSetup;
    std::vector<SavedFlow> flows;
};

struct Scene
{
    Design design;
    std::optional<Run> run;
    /// Sentences that describe the parts of the scene's file that could not be read.
    QStringList damage;

    /// Whether its run is nothing but the design's solution, yet to be played.
    bool isAtSolution() const;
    /// Returns the saved state of the run, or else the design's world at tick 0.
    SnapshotPointer world() const;
};

/// Returns a scene that plays the design's solution from the start.
Scene solutionOf(const Design &design);

/// Returns the study shifted to cover the same places in a world whose origin has moved to
/// `origin`.
Study seenFrom(const Study &study, const Place &origin);
/// Drops the probes and goals that name a substance missing from the setup, and fits the remaining
/// probes to the setup's space.
Study fittedTo(const Setup &setup, const Study &study);

} // namespace silt
