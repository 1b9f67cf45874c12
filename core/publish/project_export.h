#pragma once

#include "core/project/project_file.h"
#include "core/publish/web_page.h"
#include "core/scene/kind.h"

// Both take the levels' designs as they are saved, and throw `Error`.

namespace silt {

/// A level that opens only in part is an error, as the game would differ from the project.
WebGame gameOf(const Project &project, Kinds kinds, const Progress &progress = {});
/// Writes what the project's settings ask for, once all of its levels have opened.
Warnings exportProject(const Project &project, Kinds kinds, const Progress &progress = {});

} // namespace silt
