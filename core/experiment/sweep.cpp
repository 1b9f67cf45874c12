#include "core/experiment/sweep.h"

#include "core/base/workers.h"
#include "core/experiment/check.h"
#include "core/experiment/columns.h"
#include "core/io/error.h"
#include "core/io/json_reader.h"
#include "core/run/timeline.h"

#include <QRegularExpression>
#include <mutex>

namespace silt {
namespace {

constexpr std::array<Spelling<Verdict::Outcome>, 3> outcomeSpellings{
    {{Verdict::Outcome::Open, "open"},
     {Verdict::Outcome::Met, "met"},
     {Verdict::Outcome::Failed, "failed"}}};

/// Splits text at the commas that are outside brackets and quotes.
QStringList split(const QString &text)
{
    QStringList parts{{}};
    int depth = 0;
    bool isQuoted = false;
    for (const QChar character : text) {
        isQuoted = isQuoted != (character == '"');
        if (!isQuoted)
            depth += static_cast<int>(QStringView(u"[{").contains(character))
                     - static_cast<int>(QStringView(u"]}").contains(character));
        if (character == ',' && depth == 0 && !isQuoted)
            parts.append(QString());
        else
            parts.last() += character;
    }
    return parts;
}

QStringList valuesOfRange(const QString &text)
{
    static const QRegularExpression pattern(R"(^(.+?)\.\.([^:]+)(?::(.+))?$)");
    const QRegularExpressionMatch match = pattern.match(text);
    const auto number = [&](int group) {
        bool isNumber = false;
        const double value = match.captured(group).toDouble(&isNumber);
        return isNumber ? value : Reading::none;
    };
    const double first = number(1);
    const double step = match.hasCaptured(3) ? number(3) : 1;
    // The tolerance lets 0.1..0.3:0.1 reach its end despite rounding.
    const double steps = std::floor((number(2) - first) / step + 1e-9);
    if (!(steps >= 0 && steps < Sweep::maxRuns && std::isfinite(step)))
        throw UsageError(
            Tr::tr("“%1” is no range such as 2..10 or 0.5..2:0.25 of at most %2 values")
                .arg(text, QString::number(Sweep::maxRuns)));
    QStringList values;
    for (int index = 0; index <= steps; ++index) {
        const double value = first + index * step;
        const bool isWhole = value == std::floor(value) && std::abs(value) <= Design::maxSeed;
        values.append(isWhole
                          ? QString::number(static_cast<qint64>(value))
                          : QString::number(std::abs(value / step) < 1e-9 ? 0 : value, 'g', 12));
    }
    return values;
}

std::int64_t runCountOf(const Sweep &sweep)
{
    std::int64_t count = std::ssize(sweep.seeds);
    for (const Factor &factor : sweep.factors) {
        count *= factor.values.size();
        if (count > Sweep::maxRuns)
            throw UsageError(Tr::tr("a sweep has at most %1 runs").arg(Sweep::maxRuns));
    }
    return count;
}

/// The seed changes fastest, and then the last factor.
std::vector<Assignment> assignmentsOf(const Sweep &sweep, std::int64_t run)
{
    std::vector<Assignment> assignments(sweep.factors.size());
    std::int64_t rest = run / std::ssize(sweep.seeds);
    for (std::size_t index = assignments.size(); index-- > 0;) {
        const auto &[name, values] = sweep.factors[index];
        assignments[index] = {name, values[rest % values.size()]};
        rest /= values.size();
    }
    return assignments;
}

QByteArray headingsOf(const Sweep &sweep, const Design &design)
{
    QStringList own{"run", "seed"};
    for (const Factor &factor : sweep.factors)
        own.append(factor.name);
    own.append("tick");
    QStringList goals;
    for (const Goal &goal : design.study->goals)
        goals.append("goal: "
                     + (goal.name.empty() ? QString::number(goals.size() + 1)
                                          : QString::fromStdString(goal.name)));
    return Columns(design, Columns::First::Probes).headings(own, goals << "hash");
}

QByteArray rowsOf(const Sweep &sweep, const Scene &start, std::int64_t run,
                  const StepOptions &options)
{
    const std::vector<Assignment> assignments = assignmentsOf(sweep, run);
    Scene scene = assigned(start, assignments);
    scene.design.seed = sweep.seeds[run % std::ssize(sweep.seeds)];
    CsvRow point;
    point.addNumber(static_cast<double>(run + 1))
        .addText(QString::number(static_cast<qint64>(scene.design.seed)));
    for (const Assignment &assignment : assignments) {
        bool isNumber = false;
        const double number = assignment.value.toDouble(&isNumber);
        isNumber ? point.addNumber(number) : point.addText(assignment.value);
    }

    const Columns columns(start.design, Columns::First::Probes);
    Timeline timeline(scene, options, 0);
    timeline.watch(scene.design);
    QByteArray rows;
    for (Tick tick = sweep.every ? 0 : sweep.ticks;;
         tick = std::min(tick + sweep.every.value_or(0), sweep.ticks)) {
        timeline.seek(tick);
        CsvRow row = point;
        columns.addValues(row.addNumber(static_cast<double>(tick)), timeline);
        std::vector<Verdict> verdicts = timeline.evaluator().verdicts();
        if (tick == sweep.ticks)
            verdicts = finalVerdicts(std::move(verdicts), *scene.design.study, tick);
        for (const Verdict &verdict : verdicts)
            row.addText(spell(outcomeSpellings, verdict.outcome));
        // The '#' keeps a spreadsheet from taking a hash such as 12e45… for a number.
        rows +=
            row.addText('#' + QString::fromStdString(toHex(timeline.snapshot()->hash()))).bytes();
        if (tick == sweep.ticks)
            return rows;
    }
}

} // namespace

QStringList valuesIn(const QString &text)
{
    QStringList values;
    for (const QString &untrimmed : split(text)) {
        const QString part = untrimmed.trimmed();
        if (part.isEmpty())
            throw UsageError(Tr::tr("“%1” has an empty value").arg(text));
        const bool isRange = part.contains("..") && !QStringView(u"[{\"").contains(part[0]);
        values += isRange ? valuesOfRange(part) : QStringList{part};
        if (values.size() > Sweep::maxRuns)
            throw UsageError(Tr::tr("a sweep has at most %1 runs").arg(Sweep::maxRuns));
    }
    return values;
}

Factor Factor::parse(const QString &text)
{
    const auto [name, values] = Assignment::parse(text);
    return {name, valuesIn(values)};
}

std::int64_t perform(const Sweep &sweep, const Scene &scene,
                     const std::function<void(const QByteArray &)> &write, const Progress &progress)
{
    const std::int64_t all = runCountOf(sweep);
    const std::int64_t first = all * (sweep.shard.number - 1) / sweep.shard.count;
    const std::int64_t end = all * sweep.shard.number / sweep.shard.count;
    const Scene start = fromTheStart(scene);
    // This loop only validates, so that a bad value fails now rather than after hours.
    for (std::int64_t run = first; run < end; ++run) {
        if (run == first || run % std::ssize(sweep.seeds) == 0)
            assigned(start, assignmentsOf(sweep, run));
    }
    write(headingsOf(sweep, start.design));

    const Workers workers(sweep.options.threads);
    const auto lanes =
        static_cast<int>(std::clamp<std::int64_t>(end - first, 1, workers.threadCount()));
    StepOptions options = sweep.options;
    options.threads = workers.threadCount() / lanes;

    // Runs are taken in order, so few ever wait here for an earlier one to end.
    std::mutex mutex;
    std::map<std::int64_t, QByteArray> waiting;
    std::int64_t written = first;
    std::atomic<std::int64_t> next = first;
    workers.forEach(lanes, [&](int) {
        try {
            for (std::int64_t run = next++; run < end; run = next++) {
                QByteArray rows = rowsOf(sweep, start, run, options);
                const std::scoped_lock lock(mutex);
                waiting[run] = std::move(rows);
                for (; waiting.contains(written); ++written)
                    write(waiting.extract(written).mapped());
                progress.report(static_cast<double>(written - first)
                                / static_cast<double>(end - first));
            }
        } catch (...) {
            next = end;
            throw;
        }
    });
    return end - first;
}

} // namespace silt
