#pragma once

#include "core/scene/import_report.h"
#include "core/scene/options.h"
#include "core/scene/progress.h"
#include "core/scene/scene.h"
#include "core/scene/scene_format.h"

#include <QImage>

namespace silt {

/// A scene that is defined once, for benchmarks and tests alike.
struct Benchmark
{
    QString name;
    Design design;
};

/// What the readings of a kind's worlds are, for plots and reports.
struct Measures
{
    QString amountLabel;
    bool areWhole = true;
    QString gaugeLabel; ///< empty if it has no gauge
    /// Whether a setup's size counts anything that the user knows of.
    bool hasGrid = true;
    /// In the order of `PassTimes`.
    QStringList passes;
};

/// A field of a report, with a number for each substance.
struct Tally
{
    QString field;
    Amounts amounts;
};

/// How a run is filmed.
struct Shot
{
    /// Pixels a cell in a flat world. Any other is filmed at 640×360 pixels times this.
    double scale = 1;
    // Degrees around and above a world in three dimensions, if not the usual ones.
    std::optional<double> yaw;
    std::optional<double> pitch;

    Size sizeFor(const Setup &setup) const;
};

/// Draws the worlds of a run without OpenGL, opaque and all from one place.
using Film = std::function<QImage(const Snapshot &)>;

/// A kind of scene. This, and the interfaces it hands out, are all that the project file, the
/// runner and the command line know of one. It has no state, so any thread may use it.
class Kind
{
public:
    virtual ~Kind() = default;

    virtual QString id() const = 0;
    /// A take replays to the same world only under the revision that recorded it.
    virtual int engineRevision() const = 0;
    virtual const SceneFormat &format() const = 0;

    virtual Measures measures() const = 0;
    /// The first has the world's amounts.
    virtual std::vector<Tally> tallies(const Snapshot &world) const = 0;

    /// Whether a file to import can only be meant for this kind.
    virtual bool claims(const QString & /*path*/) const { return false; }
    virtual std::vector<Option> importOptions() const = 0;
    /// Makes a design of one layer. With a `base`, its setup is that one or an extension of it, so
    /// that it suits the layers of the base too.
    virtual Imported importFile(const QString &path, const OptionValues &options, const Setup *base,
                                const Progress &progress) const = 0;
    /// The same, for a file that a layer follows.
    virtual Imported importAgain(const FileLink &link, const Setup &base,
                                 const Progress &progress) const = 0;
    virtual std::vector<Option> exportOptions() const = 0;
    virtual Warnings exportFile(const Design &design, const Snapshot &world, const QString &path,
                                const OptionValues &options) const = 0;

    /// Writes a design to one of its own `exports`.
    virtual Warnings exportAgain(const Design & /*design*/, const FileLink & /*target*/) const
    {
        return {};
    }
    /// All that an export to a path writes. None if it is not one that a scene may repeat.
    virtual QStringList filesOfExport(const QString & /*path*/) const { return {}; }

    /// A map of a whole world that fits within `bounds`, drawn without OpenGL.
    virtual QImage thumbnail(const Snapshot &world, QSize bounds) const = 0;
    virtual QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                                  QSize bounds) const = 0;

    virtual Film film(const Snapshot &first, Size size, const Shot &shot) const = 0;

    /// The setup of a new scene, with the built-in materials.
    virtual SetupPointer defaultSetup() const = 0;
    /// A list with the definition of each of a setup's materials.
    virtual Json describeMaterials(const Setup &setup) const = 0;
    virtual std::vector<Benchmark> benchmarks(std::optional<Size> size) const = 0;
};

using Kinds = std::span<const Kind *const>;

/// Null if none claims it.
inline const Kind *claimantOf(const QString &path, Kinds kinds)
{
    const auto found =
        std::ranges::find_if(kinds, [&](const Kind *kind) { return kind->claims(path); });
    return found != kinds.end() ? *found : nullptr;
}

inline QStringList idsOf(Kinds kinds)
{
    QStringList ids;
    for (const Kind *kind : kinds)
        ids.append(kind->id());
    return ids;
}

} // namespace silt
