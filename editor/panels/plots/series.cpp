#include "editor/panels/plots/series.h"

#include "core/io/csv.h"
#include "core/io/tr.h"

#include <cmath>

namespace silt {
namespace {

struct Extremes
{
    double lowest = std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::lowest();

    void add(double value)
    {
        if (!std::isnan(value))
            *this = {std::min(lowest, value), std::max(highest, value)};
    }

    double magnitude() const { return std::max({-lowest, highest, 0.0}); }

    /// A small drift counts as steady: rock that loses a few cells to lava still looks flat.
    bool isSteady() const
    {
        constexpr double maxDrift = 0.05;
        return highest - lowest <= maxDrift * magnitude();
    }
};

} // namespace

std::vector<QPointF> Series::pointsOf(const Samples &samples, std::size_t value)
{
    std::vector<QPointF> points;
    points.reserve(samples.size());
    for (const Sample &sample : samples)
        points.emplace_back(static_cast<double>(sample.tick), amountOf(sample.values, value));
    return points;
}

QString Series::title() const
{
    const QString text = unit.isEmpty() ? name : Tr::tr("%1 (%2)").arg(name, unit);
    return pin == 0 ? text : Tr::tr("%1, pin %2").arg(text, QString::number(pin));
}

AxisRange Figure::shownTicks() const
{
    if (ticks)
        return *ticks;
    AxisRange all{static_cast<double>(lastTick), 0};
    for (const Series &each : series) {
        if (!each.points.empty())
            all = {std::min(all.from, each.points.front().x()),
                   std::max(all.to, each.points.back().x())};
    }
    all.from = std::min(all.from, all.to);
    return {all.from, std::max(all.to, all.from + ticksPerSecond)};
}

QStringList Figure::axes() const
{
    QStringList labels;
    for (const Series &each : series) {
        if (each.state == Series::State::Shown && !labels.contains(axisOf(each)))
            labels.append(axisOf(each));
    }
    return labels.isEmpty() ? QStringList{measure} : labels;
}

AxisRange Figure::shownValues(const QString &axis, double atLeast) const
{
    if (const auto zoomed = values.find(axis); zoomed != values.end())
        return zoomed->second;
    const AxisRange window = shownTicks();
    double lowest = isLogarithmic ? std::numeric_limits<double>::max() : 0;
    double highest = atLeast;
    for (const Series &each : series) {
        if (each.state != Series::State::Shown || axisOf(each) != axis)
            continue;
        for (const QPointF &point : each.points) {
            if (point.x() >= window.from && point.x() <= window.to
                && (isLogarithmic ? point.y() > 0 : !std::isnan(point.y()))) {
                lowest = std::min(lowest, point.y());
                highest = std::max(highest, point.y());
            }
        }
    }
    if (isLogarithmic)
        return highest > 0 ? AxisRange{std::min(lowest / 1.5, highest / 10), highest * 1.5}
                           : AxisRange{1, 10};
    const double margin = (highest > lowest ? highest - lowest : 10) / 10;
    // The range goes a little below zero too, or the axis would hide a curve that lies there.
    return {lowest - margin / 3, highest + margin};
}

void Figure::chooseCurves(const std::map<QString, bool> &switches)
{
    // Pinned runs count too: a curve that differs from one run to the next is not steady.
    std::map<QString, Extremes> byName;
    for (const Series &each : series) {
        Extremes &extremes = byName[each.name];
        for (const QPointF &point : each.points)
            extremes.add(point.y());
    }
    std::map<QString, double> changingReach;
    for (Series &each : series) {
        const auto chosen = switches.find(each.name);
        const bool isOff = chosen != switches.end() && !chosen->second;
        each.state = isOff ? Series::State::Hidden : Series::State::Shown;
        if (const Extremes &extremes = byName[each.name]; !extremes.isSteady()) {
            double &reach = changingReach[axisOf(each)];
            reach = std::max(reach, isOff ? 0 : extremes.magnitude());
        }
    }
    for (Series &each : series) {
        const auto reach = changingReach.find(axisOf(each));
        const Extremes &extremes = byName[each.name];
        each.isBackground = reach != changingReach.end() && extremes.isSteady();
        if (each.isBackground && !switches.contains(each.name)
            && extremes.magnitude() > reach->second)
            each.state = Series::State::LeftOut;
    }
}

QByteArray csvOf(const Figure &figure)
{
    CsvRow headings;
    headings.addText("tick");
    std::map<double, std::vector<double>> rows;
    for (std::size_t column = 0; const Series &series : figure.series) {
        headings.addText(series.title());
        for (const QPointF &point : series.points)
            rows.try_emplace(point.x(), figure.series.size(), Reading::none).first->second[column] =
                point.y();
        ++column;
    }
    QByteArray text = headings.bytes();
    for (const auto &[tick, values] : rows) {
        CsvRow row;
        row.addNumber(tick);
        for (const double value : values)
            row.addNumber(value);
        text += row.bytes();
    }
    return text;
}

} // namespace silt
