#pragma once

#include "core/scene/file_link.h"
#include "core/scene/study.h"

#include <optional>

namespace silt {

class Kind;

struct Layer
{
    QString name;
    ContentPointer content;
    bool isVisible = true;
    bool isLocked = false;
    bool isSolo = false;      ///< while any layer is, the others count as hidden
    bool isReference = false; ///< a picture to trace, which is no part of the world
    std::optional<FileLink> link;
};

/// A level as its author made it, which playing never touches. Cheap to copy.
struct Design
{
    static constexpr int mostLayers = 256;
    static constexpr int mostExports = 16;
    /// The largest whole number that every reader of JSON takes exactly.
    static constexpr std::int64_t largestSeed = (std::int64_t{1} << 53) - 1;

    const Kind *kind = nullptr;
    SetupPointer setup;
    Seed seed{1};
    std::vector<Layer> layers; ///< the lowest first; never none
    StudyPointer study = std::make_shared<Study>();
    /// What the studio exports it to at each save.
    std::vector<FileLink> exports;

    bool shows(const Layer &layer) const;
    /// Of the layers that make the world.
    std::vector<ContentPointer> visibleContents() const;
    /// The world at tick 0.
    SnapshotPointer compose() const;
};

/// What had crossed a probe's line, for a run that cannot be replayed to count it again.
struct SavedFlow
{
    QString line; ///< a fingerprint of where it lies and what it counts
    /// The total up to each of the last ticks, of which the run's own comes last.
    std::vector<double> passed;
};

/// A run as it is saved.
struct Run
{
    /// The revision of a run that no engine can repeat from its design.
    static constexpr int unrepeatable = 0;

    Take take;
    SnapshotPointer state; ///< with the edits of its tick; null if the take has yet to be played
    int engineRevision = unrepeatable;
    /// The setup that it began with, as the take may have changed that. Null is the design's.
    SetupPointer firstSetup;
    std::vector<SavedFlow> flows;
};

struct Scene
{
    Design design;
    std::optional<Run> run;
    /// Sentences about what its file had that could not be read.
    QStringList damage;

    /// The saved state of the run, or else the design.
    SnapshotPointer world() const;
};

} // namespace silt
