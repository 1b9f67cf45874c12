#pragma once

#include "core/goals/measurable.h"

#include <span>
#include <string>

namespace silt {

/// A named region or line, and what is measured there.
struct Probe
{
    std::string name;
    Quantity quantity = Quantity::Amount;
    /// The id of the substance to measure. An empty value means all substances.
    std::optional<std::string> material;
    Zone zone;

    bool isLine() const { return quantity == Quantity::Flow || quantity == Quantity::Passed; }
    bool operator==(const Probe &) const = default;
};

/// Something that a run should bring about, or never let happen.
struct Goal
{
    enum class Subject {
        Probe,
        Material, ///< the amount in the whole world
        Rest,
    };
    enum class When {
        By,     ///< at some tick from `first` to `last`
        At,     ///< at `last`
        Always, ///< at every tick from `first` to `last`
    };

    /// A world is at rest if nothing has moved for this many ticks.
    static constexpr Tick restTicks = ticksPerSecond / 2;

    std::string name;
    Subject subject = Subject::Rest;
    std::size_t probe = 0; ///< an index into the study's probes
    std::string material;
    std::optional<double> atLeast;
    std::optional<double> atMost;
    When when = When::At;
    Tick first = 0;
    /// Only a goal with `When::Always` may have no last tick.
    std::optional<Tick> last;

    bool accepts(double value) const;
    bool operator==(const Goal &) const = default;
};

/// A scene's probes and goals. Outside a level they do not affect a run, so they may change while
/// one goes on.
struct Study
{
    static constexpr int maxProbes = 64;
    static constexpr int maxGoals = 64;

    std::vector<Probe> probes;
    std::vector<Goal> goals;

    bool isEmpty() const { return probes.empty() && goals.empty(); }
    /// Also removes the goals that depend on the probe.
    void removeProbe(std::size_t index);

    bool operator==(const Study &) const = default;
};

/// A `StudyPointer` is never null.
using StudyPointer = std::shared_ptr<const Study>;

/// The ids of a scene's substances, in their order.
using SubstanceIds = std::span<const std::string>;

/// Returns nothing if there is no substance with that id.
std::optional<SubstanceFilter> filterFor(const std::optional<std::string> &material,
                                         SubstanceIds ids);

/// Returns the latest tick that a goal names, or a minute's worth of ticks if none names one.
Tick horizonOf(const Study &study);

} // namespace silt
