#pragma once

#include "core/experiment/assignment.h"
#include "core/scene/progress.h"

namespace silt {

/// The values that a sweep gives a name, one after the other.
struct Factor
{
    QString name;
    QStringList values;

    /// From "NAME=1,2,5" or "NAME=1..9:2". Throws `UsageError`.
    static Factor parse(const QString &text);
};

/// From such as "1,2,5", "1..9:2" or "[0,1,0],[0,2,0]". Throws `UsageError`.
QStringList valuesIn(const QString &text);

/// One of several machines' shares of a sweep. Each is a run of its points, in order.
struct Shard
{
    int number = 1; ///< from 1
    int count = 1;
};

/// A run for every combination of the factors' values and the seeds.
struct Sweep
{
    static constexpr std::int64_t mostRuns = 1'000'000;

    std::vector<Factor> factors;
    std::vector<Seed> seeds;
    Tick ticks = 0;
    /// Without it, a run has a row for its last tick alone.
    std::optional<Tick> every;
    Shard shard;
    /// Its threads are shared among the runs.
    StepOptions options;
};

/// Hands `write` a CSV file in pieces. The bytes depend on neither threads nor time. Every value is
/// checked before anything runs. Returns how many runs it made.
std::int64_t perform(const Sweep &sweep, const Scene &scene,
                     const std::function<void(const QByteArray &)> &write,
                     const Progress &progress = {});

} // namespace silt
