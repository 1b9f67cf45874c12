#pragma once

#include <QIcon>

namespace silt {

enum class Icon {
    Add,
    Bake,
    Clear,
    Close,
    Down,
    Duplicate,
    Export,
    Fit,
    Hidden,
    Import,
    Locked,
    MergeDown,
    More,
    New,
    Open,
    Pause,
    Play,
    Redo,
    Remove,
    Round,
    Save,
    Square,
    Step,
    Stop,
    Undo,
    Unlocked,
    Up,
    Visible,
    ZoomIn,
    ZoomOut,
};

/// Sharp at any scale, and in the colour of the palette's text.
QIcon iconOf(Icon icon);

} // namespace silt
