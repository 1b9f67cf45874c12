#pragma once

#include "core/io/options.h"
#include "core/scene/import_report.h"

namespace silt {

/// Writes the worlds of one kind in other programs' formats. Failures throw `Error`.
class SceneExporter
{
public:
    virtual ~SceneExporter() = default;

    virtual std::vector<Option> options() const = 0;
    virtual Warnings exportFile(const Design &design, const Snapshot &world, const QString &path,
                                const OptionValues &options) const = 0;
    /// Writes a design to one of its own `exports`.
    virtual Warnings exportAgain(const Design & /*design*/, const FileLink & /*target*/) const
    {
        return {};
    }
    /// Returns all the files that an export to a path writes, or none if that export cannot be one
    /// of a design's `exports`.
    virtual QStringList filesOfExport(const QString & /*path*/) const { return {}; }
};

} // namespace silt
