#include "core/scene/file_link.h"

#include <QDir>

namespace silt {
namespace {

constexpr std::array fileOptions{"key", "library"};

} // namespace

FileLink FileLink::to(const QString &path, OptionValues options)
{
    const QFileInfo file(path);
    for (const char *name : fileOptions) {
        if (const std::optional<QString> named = options.text(name))
            options.set(name,
                        file.absoluteDir().relativeFilePath(QFileInfo(*named).absoluteFilePath()));
    }
    return {file.absoluteFilePath(), std::move(options)};
}

OptionValues FileLink::resolvedOptions() const
{
    OptionValues resolved = options;
    for (const char *name : fileOptions) {
        if (const std::optional<QString> named = options.text(name))
            resolved.set(name, QDir::cleanPath(QFileInfo(path).dir().filePath(*named)));
    }
    return resolved;
}

QStringList FileLink::files() const
{
    QStringList all{path};
    for (const char *name : fileOptions) {
        if (const std::optional<QString> named = resolvedOptions().text(name))
            all.append(*named);
    }
    return all;
}

} // namespace silt
