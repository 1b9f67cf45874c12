#include "core/project/data_files.h"

#include "core/io/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace silt {

DataFiles::DataFiles(const QString &jsonPath)
    : m_folder(QFileInfo(jsonPath).completeBaseName() + "-data")
{
}

QString DataFiles::add(const QString &suggestedName, const QByteArray &bytes)
{
    checkFileSize(bytes.size());
    Hasher hasher;
    hasher.add(std::as_bytes(std::span(bytes)));
    const QFileInfo suggestion(suggestedName);
    QString name = QString("%1/%2-%3.%4")
                       .arg(m_folder, suggestion.baseName(),
                            QString::fromStdString(toHex(hasher.result())), suggestion.suffix());
    m_files[name] = bytes;
    return name;
}

bool DataFiles::isGenerated(const QString &fileName)
{
    static const QRegularExpression pattern("^[a-z_]+-[0-9a-f]{16}\\.[a-z]+$");
    return pattern.match(fileName).hasMatch();
}

} // namespace silt
