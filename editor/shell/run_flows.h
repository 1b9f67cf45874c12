#pragma once

#include "editor/view/kind_editor.h"

class QWidget;

// These bring something from a run into the design. Each runs as a job and is one undo step.

namespace silt {

/// Bakes the current run, or else the one that was just stopped.
void bake(QWidget *window, Document &document, const KindEditor &editor);

/// Puts the strokes of the run that was just stopped into a new layer.
void keepStrokes(QWidget *window, Document &document);

} // namespace silt
