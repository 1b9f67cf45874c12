#pragma once

#include "editor/document/document.h"

class QWidget;

namespace silt::cells {

/// Asks for a picture and how to lay it over the scene, and adds it as a backdrop.
void addPictureBackdrop(QWidget *window, Document &document);

} // namespace silt::cells
