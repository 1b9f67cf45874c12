#pragma once

#include "editor/document/document.h"

class QWidget;

// The ways to take something from a run into the design. Each is a job, and one undo step.

namespace silt {

/// Of the current run, or else of the one that was just stopped.
void bake(QWidget *window, Document &document);

/// Of the run that was just stopped.
void keepStrokes(QWidget *window, Document &document);

} // namespace silt
