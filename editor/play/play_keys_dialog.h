#pragma once

class QWidget;

namespace silt::cells {

class PlayKeys;

/// Lets the user rebind the keys. Each change takes effect at once.
void editPlayKeys(PlayKeys &keys, QWidget *parent);

} // namespace silt::cells
