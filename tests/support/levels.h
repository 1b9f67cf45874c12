#pragma once

#include "tests/support/scenes.h"

namespace silt::test {

const WorldSetup &worldIn(const Design &design);
/// Returns the first letter of each cell's material, or a dot for none. A slash separates the rows.
QString sketchOf(const Design &design);
/// Returns an object's user type and all that a game is told of it, such as "Chest: gold=3".
QString objectTextOf(const Design &design, std::size_t index);
/// Returns a line for each mapping, such as "2 WATR mapped water".
QStringList linesOf(const ImportReport &report);

/// A temporary folder for the files that a cell scene imports.
class ImportFolder
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Writes `bytes` to a file of that name, and imports it.
    Imported import(const QString &name, const QByteArray &bytes,
                    const OptionValues &options = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace silt::test
