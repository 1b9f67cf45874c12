#pragma once

#include "core/project/project_file.h"

class QWidget;

namespace silt {

/// Returns the project with another title and other exports, or nothing if the user cancels.
std::optional<Project> askForSettings(QWidget *parent, Project project);

} // namespace silt
