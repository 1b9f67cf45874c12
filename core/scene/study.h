#pragma once

#include "core/scene/setup.h"

namespace silt {

/// A named region or line, and what is measured there.
struct Probe
{
    QString name;
    Quantity quantity = Quantity::Amount;
    /// The id of a substance. Without one it measures all of them.
    std::optional<QString> material;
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

    /// For how long nothing may move in a world that is at rest.
    static constexpr Tick restTicks = ticksPerSecond / 2;

    QString name;
    Subject subject = Subject::Rest;
    std::size_t probe = 0; ///< a position in the study's probes
    QString material;
    std::optional<double> atLeast;
    std::optional<double> atMost;
    When when = When::At;
    Tick first = 0;
    /// Only what is to hold always can be without one.
    std::optional<Tick> last;

    bool accepts(double value) const;
    bool operator==(const Goal &) const = default;
};

/// What a scene asks of its runs. It only watches, so it may change while one goes on.
struct Study
{
    static constexpr int mostProbes = 64;
    static constexpr int mostGoals = 64;

    std::vector<Probe> probes;
    std::vector<Goal> goals;

    bool isEmpty() const { return probes.empty() && goals.empty(); }
    /// With the goals that depend on it.
    void removeProbe(std::size_t index);
    /// Without whatever names a substance that a setup lacks, and fitted to its space.
    Study suitedTo(const Setup &setup) const;
    /// The same place in a world whose origin has moved to `origin`.
    Study seenFrom(const Place &origin) const;

    bool operator==(const Study &) const = default;
};

/// Never null.
using StudyPointer = std::shared_ptr<const Study>;

/// Nothing if there is no substance with that id.
std::optional<SubstanceFilter> filterFor(const std::optional<QString> &material,
                                         const std::vector<Substance> &substances);

} // namespace silt
