#pragma once

#include "editor/document/document_file.h"

namespace silt {

/// Whether Silt may read a link's files without a question: the user has agreed, or they lie in the
/// scene's folder and the user has not refused.
bool mayFollowUnasked(const DocumentFile &scene, const FileLink &link);

} // namespace silt
