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
    /// Of the files that now lie at the paths, as an editor's save gives a file a new inode.
    std::set<Identity> identities() const;
    std::size_t count() const { return m_realPaths.size(); }

private:
    std::set<QString> m_realPaths;
};

/// Nothing if there is no file. It follows links.
std::optional<InputFiles::Identity> identityOf(const QString &path);

/// While it lasts, `readFile()` on this thread adds to some `InputFiles`, and each `FileWriter`
/// made on this thread spares them. So no reader or exporter has to pass them on, or can forget to.
class InputScope
{
public:
    /// With null, nothing is noted and nothing is spared.
    explicit InputScope(InputFiles *files);
    ~InputScope();
    Q_DISABLE_COPY_MOVE(InputScope)

    /// Those of the innermost scope on this thread, or null.
    static InputFiles *current();
    static void note(const QString &path);

private:
    InputFiles *m_outer;
};

} // namespace silt
