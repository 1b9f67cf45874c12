#pragma once

#include "core/base/geometry.h"
#include "core/base/hasher.h"
#include "core/goals/ending.h"
#include "core/goals/study.h"

#include <QStringList>
#include <functional>
#include <memory>
#include <vector>

namespace silt {

class Packer;

/// A change to a layer or a live world. It is plain data, so repeating it needs no tool.
class Edit
{
public:
    virtual ~Edit() = default;

    /// A setup change is also stored in the design, so every branch of the run has to keep it.
    virtual bool changesSetup() const = 0;
    /// Whether it is something that the player of a level can do.
    virtual bool isPlay() const { return false; }
};

using EditPointer = std::shared_ptr<const Edit>;

/// An edit made in a run. It applies once the world has reached each tick from `first` to `last`.
struct TimedEdit
{
    Tick first = 0;
    Tick last = 0;
    EditPointer edit;

    bool operator==(const TimedEdit &) const = default;
};

/// The edits of a run, in the order in which they apply within a tick.
using Take = std::vector<TimedEdit>;

/// Where the player of a level is.
struct Whereabouts
{
    Point middle;
    std::optional<Tick> death; ///< empty while it lives
};

class Snapshot;
using SnapshotPointer = std::shared_ptr<const Snapshot>;
/// Restores a compressed snapshot, given the packer that compressed it.
using PackedSnapshot = std::function<SnapshotPointer(Packer &)>;

/// A world at one tick, complete enough to go on from. Immutable, so any thread may read it.
class Snapshot : public Measurable
{
public:
    virtual Hash hash() const = 0;
    /// Returns the memory that the snapshot would take if it shared nothing.
    virtual std::size_t bytes() const = 0;
    /// Returns sentences about what the run has had to do to stay within its limits.
    virtual QStringList warnings() const { return {}; }
    /// Returns nothing for a world without a player.
    virtual std::optional<Whereabouts> whereabouts() const { return std::nullopt; }

    virtual PackedSnapshot pack(Packer &packer) const = 0;
};

/// A live world. It belongs to one thread at a time. It accepts edits and snapshots only from the
/// setup that made it, or from a setup that a run can change to from there.
class Simulation : public MeasuredWorld
{
public:
    virtual void step(StepMetrics &metrics) = 0;
    virtual void apply(const Edit &edit) = 0;
    virtual SnapshotPointer snapshot() = 0;
    virtual void restore(const Snapshot &snapshot) = 0;

    std::shared_ptr<const Measurable> measurable() final { return snapshot(); }
    /// A level goes by its probes and goals, so it needs them before its first step.
    virtual void setStudy(const StudyPointer & /*study*/) {}
    virtual Ending ending() const { return {}; }
    /// Returns an extra reading to plot, if the kind's `ReadingLabels` name a gauge.
    virtual double gauge() const { return 0; }
    /// The share of the world that the last tick had to step.
    virtual double awakeShare() const = 0;
};

} // namespace silt
