#pragma once

#include <QString>

namespace silt {

/// Copies a project with its levels and prefabs into a new folder, and returns the path of the
/// copy's file. Each level has to be a folder. Throws `Error`, and then has written nothing.
QString copyExampleProject(const QString &path, const QString &folder);

} // namespace silt
