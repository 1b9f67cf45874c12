#pragma once

#include <QString>

namespace silt {

/// The next content of a file, which takes the old one's place only when it is whole. Until
/// `seal()` it has no name, so even a killed process leaves nothing behind. Failures throw
/// `WriteError`.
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
    /// A path by which another process can write the content instead.
    QString pathForProcess() const;

    void write(const QByteArray &bytes);

    // `FileWriter` takes all its files through each of these steps in turn.

    /// Waits until the disk has the content, which is when a network drive reports that it is full.
    void sync();
    /// Gives it a hidden name, and closes it.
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
