#include "core/io/files.h"

#include "core/base/hasher.h"
#include "core/io/error.h"
#include "core/io/input_files.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <filesystem>

namespace silt {

QString stampOf(const QString &path)
{
    const QFileInfo file(path);
    return file.exists()
               ? QString("%1 %2").arg(file.lastModified().toMSecsSinceEpoch()).arg(file.size())
               : QString();
}

QString pathOfFrame(const QString &path, int frame)
{
    const QFileInfo file(path);
    const QString name = file.completeBaseName();
    return file.dir().filePath(QString("%1-%2.%3")
                                   .arg(name.endsWith("-0000") ? name.chopped(5) : name,
                                        QString::number(frame).rightJustified(4, '0'),
                                        file.suffix()));
}

QString realPathOf(const QString &path)
{
    constexpr int maxLinks = 40;
    if (path.startsWith(':'))
        return QDir::cleanPath(path);
    // Qt is no use here, as it takes ".." out of a path before it resolves the links in it.
    namespace fs = std::filesystem;
    std::error_code error;
    fs::path real = fs::absolute(QFile::encodeName(path).toStdString(), error);
    for (int links = 0; links < maxLinks; ++links) {
        real = fs::weakly_canonical(real, error);
        if (!fs::is_symlink(real, error))
            break;
        real = real.parent_path() / fs::read_symlink(real, error);
    }
    return QFile::decodeName(real.generic_string().c_str());
}

bool liesWithin(const QString &folder, const QString &path)
{
    const QString root = realPathOf(folder);
    return !root.isEmpty()
           && (realPathOf(path) + '/').startsWith(root.endsWith('/') ? root : root + '/');
}

QString pathOfData(const QString &folder, const QString &name)
{
    const auto below = [&](const QString &path) {
        return path.startsWith('/') ? path : folder + '/' + path;
    };
    return QFileInfo::exists(below(name)) ? below(name) : below(QString(name).replace('\\', '/'));
}

QString pathFromArgument(const QString &argument)
{
    return argument.startsWith(':') ? "./" + argument : argument;
}

QString fingerprintOf(const QByteArray &bytes)
{
    Hasher hasher;
    hasher.add(std::as_bytes(std::span(bytes)));
    return QString::fromStdString(toHex(hasher.result()));
}

void checkFileSize(qint64 bytes)
{
    if (bytes < 0 || bytes > maxFileBytes)
        throw Error(Tr::tr("it is larger than the limit of %1 MiB").arg(maxFileBytes >> 20));
}

QByteArray readFile(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Tr::tr("there is no such file"));
    if (!info.isFile())
        throw Error(Tr::tr("it is not an ordinary file"));
    checkFileSize(info.size());
    InputScope::note(path);
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFileDevice::NoError)
        throw Error(Tr::tr("cannot read it: %1").arg(file.errorString()));
    return bytes;
}

} // namespace silt
