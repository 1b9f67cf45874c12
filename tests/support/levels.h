#pragma once

#include "tests/support/scenes.h"

namespace silt::test {

const WorldSetup &worldIn(const Design &design);
/// The first letter of each cell's material, and a dot for none. A slash ends a row.
QString sketchOf(const Design &design);
/// Such as "2 WATR mapped water".
QStringList linesOf(const ImportReport &report);

/// A temporary folder for the files that a cell scene imports.
class ImportFolder
{
public:
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Writes the file first.
    Imported import(const QString &name, const QByteArray &bytes,
                    const OptionValues &options = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace silt::test
