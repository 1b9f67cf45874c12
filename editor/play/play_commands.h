#pragma once

class QMenu;
class QToolBar;

namespace silt::cells {

class PlayMode;

/// The mode has to have a document already.
void addPlayCommands(PlayMode &mode, QMenu &runMenu, QToolBar &runBar, QMenu &viewMenu);

} // namespace silt::cells
