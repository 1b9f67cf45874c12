#pragma once

#include "core/io/input_files.h"
#include "core/io/staged_file.h"

#include <QStringList>
#include <deque>
#include <functional>
#include <map>

namespace silt {

/// Writes every file that Silt writes. Nothing on the disk changes until `commit()`, and then all
/// the files do. It refuses to replace a scene, a scene's data, a read-only file, or an input of
/// the `InputScope` that it was made in. Failures throw `WriteError`.
class FileWriter
{
public:
    /// The role of a new file decides what it may replace.
    enum class Role {
        Output, ///< any file that the user has named, except a scene
        Scene,  ///< may also replace a scene, even one that was read
        Update, ///< holds all that the old file held, so it may also replace an input or data
    };
    /// Tells from the content of a file whether Silt wrote it.
    using IsOurs = std::function<bool(const QByteArray &)>;

    /// Throws if `open()` would refuse the path, so that a job can fail before it does its work.
    void check(const QString &path, Role role = Role::Output);
    /// Opens a file that is written a piece at a time.
    StagedFile &open(const QString &path, Role role = Role::Output);
    /// Refuses a file that would be too large to read again.
    void add(const QString &path, const QByteArray &bytes, Role role = Role::Output);

    // A side file has a name that Silt chose, so it replaces only a file that Silt wrote.
    bool mayAddSideFile(const QString &path, const IsOurs &isOurs);
    void addSideFile(const QString &path, const QByteArray &bytes, const IsOurs &isOurs);

    /// Makes a folder at the commit, unless it is there. Its parent has to be added first.
    void addFolder(const QString &path);
    /// Removes a file once the commit has succeeded, unless a scene names it.
    void remove(const QString &path) { m_removals.append(path); }
    /// Removes a data file of the scene that is being replaced, once the commit has succeeded. The
    /// file stays if a scene still names it, or if it was read as an input apart from that scene.
    void removeOldData(const QString &path, const QString &scenePath);

    /// Puts the files in place, in the order in which they were added.
    void commit();

private:
    struct Entry
    {
        Entry(const QString &path, Role fileRole)
            : file(path)
            , role(fileRole)
        {
        }

        StagedFile file;
        Role role;
    };

    std::optional<QString> obstacleTo(const QString &path, Role role);
    bool isInput(InputFiles::Identity identity);
    bool isDataOfScene(const QString &realPath, InputFiles::Identity identity);

    const InputFiles *m_inputs = InputScope::current();
    std::deque<Entry> m_entries;
    std::set<QString> m_realPaths; ///< of the entries
    QStringList m_folders;
    QStringList m_removals;
    // A frame sequence checks thousands of files, so these look-ups are cached.
    std::set<InputFiles::Identity> m_inputIdentities;
    std::size_t m_inputCount = 0;
    std::map<QString, std::set<InputFiles::Identity>> m_dataByFolder;
};

/// Writes one file that the user has named.
void writeOutput(const QString &path, const QByteArray &bytes);

} // namespace silt
