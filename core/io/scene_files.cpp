#include "core/io/scene_files.h"

#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/json_text.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace silt {
namespace {

/// Each kind has its own keys for files, so any string that names an existing file counts.
void collectFiles(const nlohmann::json &value, const QDir &folder,
                  std::set<InputFiles::Identity> &files)
{
    // A scene opens without the files that it exports to or follows, so those are not its data.
    static const QStringList notData{"exports", "link", "name"};
    if (value.is_string()) {
        const QString name = QString::fromStdString(value.get<std::string>());
        if (const auto identity = identityOf(pathOfData(folder.path(), name)))
            files.insert(*identity);
    } else if (value.is_structured()) {
        for (const auto &child : value.items()) {
            if (!notData.contains(QString::fromStdString(child.key()), Qt::CaseInsensitive))
                collectFiles(child.value(), folder, files);
        }
    }
}

} // namespace

bool isSceneFile(const QString &path)
{
    constexpr qint64 maxBytesSearched = 16 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0)
        return false;
    if (path.endsWith(".silt", Qt::CaseInsensitive))
        return true;
    // Removing the zero bytes makes UTF-16 readable as ASCII.
    const QByteArray bytes = file.read(maxBytesSearched).replace('\0', "");
    if (bytes.startsWith("PK"))
        return bytes.contains("scene.json") || bytes.contains("scene-data/");
    static const QRegularExpression format(R"("format"\s*:\s*"\s*silt-scene)",
                                           QRegularExpression::CaseInsensitiveOption);
    return format.match(QString::fromLatin1(bytes)).hasMatch();
}

std::set<InputFiles::Identity> dataOfScenesIn(const QString &folder)
{
    const InputScope unnoted(nullptr);
    std::set<InputFiles::Identity> files;
    for (const QFileInfo &json :
         QDir(folder).entryInfoList({"*.json"}, QDir::Files | QDir::Hidden)) {
        if (!isSceneFile(json.filePath()))
            continue;
        try {
            const std::string text = toStrictJson(readFile(json.filePath()));
            collectFiles(nlohmann::json::parse(text, nullptr, false), folder, files);
        } catch (const Error &) {
            continue; // A scene that cannot be read names no data.
        }
    }
    return files;
}

} // namespace silt
