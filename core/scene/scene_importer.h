#pragma once

#include "core/io/options.h"
#include "core/io/progress.h"
#include "core/scene/import_report.h"

namespace silt {

/// Turns other programs' files into designs of one kind. Failures throw `Error`.
class SceneImporter
{
public:
    virtual ~SceneImporter() = default;

    /// Whether a file can only be meant for this kind.
    virtual bool recognises(const QString &path) const = 0;
    virtual std::vector<Option> options() const = 0;
    /// With a `base`, the new design has that setup or an extension of it, so that its layers can
    /// join those of the base.
    virtual Imported importFile(const QString &path, const OptionValues &options, const Setup *base,
                                const Progress &progress) const = 0;
    /// Imports the file that a layer follows again, after the file has changed.
    virtual Imported importAgain(const FileLink &link, const Setup &base,
                                 const Progress &progress) const = 0;
    /// Returns the design with every layer that follows a part of the link's file brought up to
    /// date. If the file is as it was, the design's links keep their fingerprints.
    virtual Imported reloadParts(const FileLink & /*link*/, const Design &design,
                                 const Progress & /*progress*/) const
    {
        return {design};
    }
};

} // namespace silt
