#pragma once

#include <QString>
#include <optional>
#include <set>

namespace silt {

/// The files that a command or a document has read, which none of its outputs may replace.
class InputFiles
{
public:
    /// The device and the inode, which all the names and links of a file have in common.
    using Identity = std::pair<std::uint64_t, std::uint64_t>;

    void add(const QString &path);
    void add(const InputFiles &other);
    /// Looks up the files that are at the paths now, as an editor's save gives a file a new inode.
    std::set<Identity> identities() const;
    std::size_t count() const { return m_realPaths.size(); }

private:
    std::set<QString> m_realPaths;
};

/// Follows symbolic links. Returns nothing if there is no such file.
std::optional<InputFiles::Identity> identityOf(const QString &path);

/// While a scope exists, `readFile()` on this thread adds to its `InputFiles`, and a `FileWriter`
/// made on this thread refuses to replace them. So no reader or exporter has to pass them on.
class InputScope
{
public:
    /// If `files` is null, no file is noted or protected.
    explicit InputScope(InputFiles *files);
    ~InputScope();
    Q_DISABLE_COPY_MOVE(InputScope)

    /// Returns the files of the innermost scope on this thread, or null.
    static InputFiles *current();
    static void note(const QString &path);

private:
    InputFiles *m_outer;
};

} // namespace silt
