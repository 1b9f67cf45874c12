#pragma once

#include "core/base/step_metrics.h"
#include "core/base/tick.h"

#include <limits>
#include <memory>
#include <vector>

namespace silt {

/// How much there is of each of a scene's substances, in their order.
using Amounts = std::vector<double>;

/// Returns 0 for a substance that the run added only after these amounts were measured.
inline double amountOf(const Amounts &amounts, std::size_t substance)
{
    return substance < amounts.size() ? amounts[substance] : 0;
}

enum class Quantity {
    Amount,
    Temperature, ///< the mean temperature
    Level,       ///< the median height of a surface above the bottom of a zone
    Flow,        ///< what has crossed a line in the last second
    Passed,      ///< what has crossed a line since the start
    Force,       ///< what the ground puts on the objects in a zone
};

struct Reading
{
    /// Marks a value that cannot be measured, such as the temperature of an empty region.
    static constexpr double none = std::numeric_limits<double>::quiet_NaN();

    double value = 0;
    std::optional<Place> place; ///< where some of the counted matter lies
};

/// A world at one tick, as probes and goals read it. Immutable, so any thread may read it.
class Measurable
{
public:
    virtual ~Measurable() = default;

    virtual Tick tick() const = 0;
    virtual Amounts amounts() const = 0;
    /// Measures a region. What crosses a line is counted by a `FlowCounter` as it moves.
    virtual Reading measure(Quantity quantity, const Zone &zone, SubstanceFilter filter) const = 0;
    /// Returns a place where something has moved since an earlier tick of the same run, if any.
    virtual std::optional<Place> movementSince(const Measurable &earlier) const = 0;
};

/// A live world, as probes and goals follow it from tick to tick.
class MeasuredWorld
{
public:
    virtual ~MeasuredWorld() = default;

    virtual Tick tick() const = 0;
    /// Unlike `measurable()`, this is cheap enough to call after every tick.
    virtual Amounts amounts() const = 0;
    virtual std::shared_ptr<const Measurable> measurable() = 0;
};

} // namespace silt
