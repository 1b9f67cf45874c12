#pragma once

#include "core/base/hasher.h"
#include "core/base/instruments.h"
#include "core/base/tick.h"

#include <QStringList>
#include <functional>
#include <limits>
#include <memory>
#include <vector>

namespace silt {

class Packer;

/// A change to a layer or a live world, as plain data: it needs no tool to be done again.
class Edit
{
public:
    virtual ~Edit() = default;

    /// Such an edit is in the design too, so no future of its run may be without it.
    virtual bool changesSetup() const = 0;
};

using EditPointer = std::shared_ptr<const Edit>;

/// An edit made in a run. It applies once the world has reached each tick from `first` to `last`.
struct StampedEdit
{
    Tick first = 0;
    Tick last = 0;
    EditPointer edit;
};

/// The edits of a run, in the order in which they apply within a tick.
using Take = std::vector<StampedEdit>;

/// How much there is of each of a scene's substances, in their order.
using Amounts = std::vector<double>;

/// A world knows nothing yet of a substance that its run adds later.
inline double amountOf(const Amounts &amounts, std::size_t substance)
{
    return substance < amounts.size() ? amounts[substance] : 0;
}

enum class Quantity {
    Amount,
    Temperature, ///< the mean
    Level,       ///< the median height of a surface, over the bottom of a zone
    Flow,        ///< what has crossed a line in the last second
    Passed,      ///< what has since the start
};

struct Reading
{
    /// Such as the temperature of nothing.
    static constexpr double none = std::numeric_limits<double>::quiet_NaN();

    double value = 0;
    std::optional<Place> place; ///< of some of what it counted
};

class Snapshot;
using SnapshotPointer = std::shared_ptr<const Snapshot>;
/// Gives a snapshot back, with the packer that compressed it.
using PackedSnapshot = std::function<SnapshotPointer(Packer &)>;

/// A world at one tick, complete enough to go on from. Immutable, so any thread may read it.
class Snapshot
{
public:
    virtual ~Snapshot() = default;

    virtual Tick tick() const = 0;
    virtual Hash hash() const = 0;
    virtual Amounts amounts() const = 0;
    /// The memory that it would take if it shared nothing.
    virtual std::size_t bytes() const = 0;
    /// Sentences about what the run has had to do to stay bounded.
    virtual QStringList warnings() const { return {}; }

    /// Of a region. What crosses a line can be counted only as it moves, by a `Turnstile`.
    virtual Reading measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const = 0;
    /// Somewhere that things are no longer where they were.
    virtual std::optional<Place> movementSince(const Snapshot &earlier) const = 0;
    virtual PackedSnapshot pack(Packer &packer) const = 0;
};

/// A live world. It belongs to one thread at a time, and takes only the edits and snapshots of the
/// setup that made it, and of those that a run can go on to.
class Simulation
{
public:
    virtual ~Simulation() = default;

    virtual void step(Instruments &instruments) = 0;
    virtual void apply(const Edit &edit) = 0;
    virtual SnapshotPointer snapshot() = 0;
    virtual void restore(const Snapshot &snapshot) = 0;

    virtual Tick tick() const = 0;
    /// Cheap enough to ask after every tick.
    virtual Amounts amounts() const = 0;
    /// One more reading to plot, for a kind whose `Measures` name one.
    virtual double gauge() const { return 0; }
    /// The share of the world that the last tick had to step.
    virtual double awakeShare() const = 0;
};

} // namespace silt
