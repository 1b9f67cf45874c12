#pragma once

#include "core/experiment/assignment.h"
#include "core/io/progress.h"

namespace silt {

/// A name, and the values that a sweep assigns to it in turn.
struct Factor
{
    QString name;
    QStringList values;

    /// Parses "NAME=1,2,5" or "NAME=1..9:2". Throws `UsageError`.
    static Factor parse(const QString &text);
};

/// Parses a list such as "1,2,5", "1..9:2" or "[0,1,0],[0,2,0]". Throws `UsageError`.
QStringList valuesIn(const QString &text);

/// One machine's share of a sweep, which is a consecutive range of its runs.
struct Shard
{
    int number = 1; ///< counted from 1
    int count = 1;
};

/// A run for every combination of the factors' values and the seeds.
struct Sweep
{
    static constexpr std::int64_t maxRuns = 1'000'000;

    std::vector<Factor> factors;
    std::vector<Seed> seeds;
    Tick ticks = 0;
    /// The number of ticks between rows. If it is empty, a run has a row only for its last tick.
    std::optional<Tick> every;
    Shard shard;
    /// The threads are shared among the runs.
    StepOptions options;
};

/// Hands `write` a CSV file in pieces. The bytes depend on neither threads nor time. Every value is
/// checked before anything runs. Returns how many runs it made.
std::int64_t perform(const Sweep &sweep, const Scene &scene,
                     const std::function<void(const QByteArray &)> &write,
                     const Progress &progress = {});

} // namespace silt
