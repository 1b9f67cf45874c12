#include "core/record/workshop.h"

#include "core/scene/error.h"

#include <filesystem>

namespace silt {

Workshop::Workshop(const QString &path)
    : m_folder(QFileInfo(path).absoluteDir().filePath(".silt-XXXXXX"))
{
    if (!m_folder.isValid())
        throw Error(Tr::tr("cannot write there: %1").arg(m_folder.errorString()));
}

void Workshop::deliver(const QString &name, const QString &path) const
{
    // Qt's own will not replace a file.
    std::error_code error;
    std::filesystem::rename(QFileInfo(pathOf(name)).filesystemFilePath(),
                            QFileInfo(path).filesystemFilePath(), error);
    if (error)
        throw Error(Tr::tr("cannot write there: %1").arg(QString::fromStdString(error.message())));
}

} // namespace silt
