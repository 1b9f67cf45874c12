#pragma once

#include "core/io/file_writer.h"
#include "core/project/data_files.h"

namespace silt {

/// Reads files in and below the folder of a JSON file, and refuses any name that leads out of it.
/// If that file is a link, its data may lie beside the link or beside the real file.
class FolderReader final : public BundleReader
{
public:
    explicit FolderReader(const QString &jsonPath);

    QByteArray read(const QString &name) override;

private:
    QString m_folder;
    QString m_realFolder;
};

/// Adds the data first and the JSON file last, so that replacing that one file switches from the
/// old scene to the new. The data that no JSON file there uses any more is then removed.
void addSceneFolder(FileWriter &writer, const QString &jsonPath, const QByteArray &json,
                    const DataFiles &data);

} // namespace silt
