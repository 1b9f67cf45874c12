#pragma once

#include <QTemporaryDir>

namespace silt {

/// A hidden folder beside a path, for files that are not yet whole. It goes with all that is in it.
class Workshop
{
public:
    /// Throws `Error`.
    explicit Workshop(const QString &path);

    QString pathOf(const QString &name) const { return m_folder.filePath(name); }
    /// Moves one of its files to a path beside it, in one step. Throws `Error`.
    void deliver(const QString &name, const QString &path) const;

private:
    QTemporaryDir m_folder;
};

} // namespace silt
