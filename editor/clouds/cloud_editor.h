#pragma once

#include "editor/view/kind_editor.h"

namespace silt::clouds {

std::unique_ptr<KindEditor> createCloudEditor();

} // namespace silt::clouds
