#pragma once

#include "editor/document/document.h"

class QWidget;

namespace silt {

/// Asks what to record and where to, and records it as a job. The run stays where it is, paused.
void askToRecord(QWidget *window, Document &document);

} // namespace silt
