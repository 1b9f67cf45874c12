#pragma once

#include <QString>

namespace silt {

/// The new content of a file, which replaces the old only when it is complete. Until `seal()` it
/// has no name, so even a killed process leaves nothing behind. Failures throw `WriteError`.
///
/// QSaveFile will not do: it cannot commit several files together, and it loses the cause of a
/// failure and sometimes the failure itself.
class StagedFile
{
public:
    /// If the path is a link, the file that it leads to is replaced.
    explicit StagedFile(QString path);
    ~StagedFile();
    Q_DISABLE_COPY_MOVE(StagedFile)

    const QString &path() const { return m_path; }
    const QString &realPath() const { return m_realPath; }
    /// Returns a path through which another process can write the content.
    QString pathForProcess() const;

    void write(const QByteArray &bytes);

    // `FileWriter` takes all its files through each of these steps in turn.

    /// Waits until the disk has the content, which is when a network drive reports that it is full.
    void sync();
    /// Gives the file a hidden name, and closes it.
    void seal();
    void install();

private:
    /// Throws the cause in `errno` if a system call has failed.
    void require(bool succeeded) const;

    QString m_path;
    QString m_realPath;
    QByteArray m_hiddenPath;
    int m_descriptor = -1;
    bool m_hasHiddenName = false;
};

} // namespace silt
