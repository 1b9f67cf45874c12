#pragma once

#include "editor/document/document.h"

namespace silt {

/// Adds a material, a layer or another name to the text of an undo step: "Brush · Sand". A long
/// name is cut short, so that the row fits its dock.
QString stepText(const QString &text, const QString &name);

/// Adds the name of the layer that a change adds or repaints, unless the text has it already. Of
/// several layers it adds the number.
QString stepTextWithLayer(const QString &text, const Draft &before, const Draft &after);

} // namespace silt
