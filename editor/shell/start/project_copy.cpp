#include "editor/shell/start/project_copy.h"

#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/io/files.h"
#include "core/project/project_file.h"

#include <QDir>

namespace silt {
namespace {

void addCopyOf(FileWriter &writer, const QFileInfo &original, const QString &folder)
{
    const QString path = QDir(folder).filePath(original.fileName());
    if (!original.isDir()) {
        writer.add(path, readFile(original.filePath()));
        return;
    }
    writer.addFolder(path);
    for (const QFileInfo &entry :
         QDir(original.filePath()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot))
        addCopyOf(writer, entry, path);
}

} // namespace

QString copyExampleProject(const QString &path, const QString &folder)
{
    if (QFileInfo::exists(folder))
        throw WriteError(folder, Tr::tr("it exists already; choose a name for a new folder"));
    const Project project = loadProject(path);
    FileWriter writer;
    writer.addFolder(folder);
    for (const QString &part : project.levels + QStringList{project.prefabs, project.path})
        addCopyOf(writer, QFileInfo(part), folder);
    writer.commit();
    return QDir(folder).filePath(QFileInfo(path).fileName());
}

} // namespace silt
