#include "core/io/staged_file.h"

#include "core/io/error.h"
#include "core/io/files.h"

#include <QDir>
#include <QUuid>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace silt {
namespace {

/// Returns the nearest folder that exists, as missing folders are made only at the commit.
QString nearestFolderOf(const QString &realPath)
{
    QString folder = QFileInfo(realPath).path();
    while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path())
        folder = QFileInfo(folder).path();
    return folder;
}

} // namespace

StagedFile::StagedFile(QString path)
    : m_path(std::move(path))
    , m_realPath(realPathOf(m_path))
{
    constexpr mode_t usualMode = 0666;
    const QByteArray folder = QFile::encodeName(nearestFolderOf(m_realPath));
    m_hiddenPath = folder + "/.silt-" + QUuid::createUuid().toByteArray(QUuid::Id128);
    m_descriptor = ::open(folder.constData(), O_TMPFILE | O_WRONLY | O_CLOEXEC, usualMode);
    // FAT and NFS do not support nameless files.
    if (m_descriptor < 0) {
        m_descriptor =
            ::open(m_hiddenPath.constData(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, usualMode);
        m_hasHiddenName = true;
    }
    require(m_descriptor >= 0);
}

StagedFile::~StagedFile()
{
    if (m_descriptor >= 0)
        ::close(m_descriptor);
    if (m_hasHiddenName)
        ::unlink(m_hiddenPath.constData());
}

QString StagedFile::pathForProcess() const
{
    return QString("%1/fd/%2").arg(realPathOf("/proc/self")).arg(m_descriptor);
}

void StagedFile::write(const QByteArray &bytes)
{
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const ssize_t written = ::write(m_descriptor, rest.data(), rest.size());
        require(written >= 0 || errno == EINTR);
        rest = rest.sliced(std::max<ssize_t>(written, 0));
    }
}

void StagedFile::sync()
{
    if (m_descriptor >= 0)
        require(::fsync(m_descriptor) == 0);
}

void StagedFile::seal()
{
    if (m_descriptor < 0)
        return;
    // Failures are ignored, as a file system without owners or modes refuses these calls.
    if (struct stat old = {}; ::stat(QFile::encodeName(m_realPath).constData(), &old) == 0) {
        std::ignore = ::fchown(m_descriptor, old.st_uid, old.st_gid);
        std::ignore = ::fchmod(m_descriptor, old.st_mode & ACCESSPERMS);
    }
    if (!m_hasHiddenName) {
        require(::linkat(AT_FDCWD, qPrintable(pathForProcess()), AT_FDCWD, m_hiddenPath.constData(),
                         AT_SYMLINK_FOLLOW)
                == 0);
        m_hasHiddenName = true;
    }
    require(::close(std::exchange(m_descriptor, -1)) == 0);
}

void StagedFile::install()
{
    require(::rename(m_hiddenPath.constData(), QFile::encodeName(m_realPath).constData()) == 0);
    m_hasHiddenName = false;
}

void StagedFile::require(bool succeeded) const
{
    if (const int cause = errno; !succeeded)
        throw WriteError(m_path, Tr::tr("cannot write it: %1").arg(qt_error_string(cause)));
}

} // namespace silt
