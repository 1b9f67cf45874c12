#pragma once

#include "core/cells/design/rules/layer_rule.h"
#include "editor/document/document.h"

namespace silt::cells {

/// Asks for the rules of the current layer, which has to be a rule layer.
void editRules(QWidget *window, Document &document);
/// Asks for rules, starting from those given, and adds a layer with them above the painted ones.
void addRuleLayer(QWidget *window, Document &document, const QString &name,
                  const LayerRules &rules);

} // namespace silt::cells
