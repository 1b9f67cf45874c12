#pragma once

#include <QIcon>

namespace silt {

enum class Icon {
    Add,
    Bake,
    Brush,
    Clear,
    Close,
    Cool,
    Down,
    Duplicate,
    Export,
    Fit,
    Heat,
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
    Wind,
    ZoomIn,
    ZoomOut,
};

/// Sharp at any scale, and in the colour of the palette's text.
QIcon iconOf(Icon icon);

} // namespace silt
