#pragma once

#include "core/io/json.h"
#include "core/scene/setup.h"

namespace silt {

/// Describes the readings of a kind's worlds, for plots and reports.
struct ReadingLabels
{
    QString amountLabel;
    bool areWhole = true;
    QString gaugeLabel; ///< empty if the kind has no gauge
    /// Whether the setup's size is that of a grid that the user knows of, and so is worth showing.
    bool hasGrid = true;
    /// The names of the passes, in the order of `PassTimes`.
    QStringList passes;
};

/// A field of a report, with a number for each substance.
struct ReportField
{
    QString field;
    Amounts amounts;
};

/// Describes the worlds of one kind, for plots and for the command line's reports.
class SceneReporter
{
public:
    virtual ~SceneReporter() = default;

    virtual ReadingLabels readingLabels() const = 0;
    /// The first field has the world's amounts.
    virtual std::vector<ReportField> reportFields(const Snapshot &world) const = 0;
    /// Returns a JSON object on how the play of a level stands, if the world is one.
    virtual std::optional<Json> describePlay(const Snapshot & /*world*/) const { return {}; }
    /// Returns a JSON list with the definition of each of a setup's materials.
    virtual Json describeMaterials(const Setup &setup) const = 0;
};

} // namespace silt
