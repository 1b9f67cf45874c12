#pragma once

#include "core/project/data_files.h"

#include <QDir>

namespace silt {

/// Reads files in and below one folder, and refuses any name that leads out of it.
class FolderReader final : public BundleReader
{
public:
    explicit FolderReader(const QDir &folder);

    QByteArray read(const QString &name) override;

private:
    QDir m_folder;
};

/// Writes the data first and the JSON file last, so that replacing that one file switches from the
/// old scene to the new. Then removes the data that no JSON file there uses any more.
void writeFolder(const QString &jsonPath, const QByteArray &json, const DataFiles &data);

} // namespace silt
