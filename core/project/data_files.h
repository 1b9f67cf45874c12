#pragma once

#include "core/scene/scene_format.h"

#include <map>

namespace silt {

using NamedFiles = std::map<QString, QByteArray>;

/// Collects the bulk data of a scene that is being saved. Each file's name holds a hash of its
/// content, so new data never overwrites what the previous JSON file still refers to.
class DataFiles final : public BundleWriter
{
public:
    /// The data of `NAME.json` goes in the folder `NAME-data`.
    explicit DataFiles(const QString &jsonPath);

    QString add(const QString &suggestedName, const QByteArray &bytes) override;

    const QString &folder() const { return m_folder; }
    /// The files are keyed by their paths relative to the JSON file.
    const NamedFiles &files() const { return m_files; }

    /// Whether `add()` could have chosen this name.
    static bool isGenerated(const QString &fileName);

private:
    QString m_folder;
    NamedFiles m_files;
};

} // namespace silt
