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
    Ellipse,
    Eraser,
    Export,
    Fill,
    Fit,
    Grid,
    Heat,
    Hidden,
    Import,
    Lasso,
    Line,
    Locked,
    MergeDown,
    MirrorAcross,
    MirrorDown,
    More,
    Move,
    New,
    Open,
    Pause,
    Picker,
    Play,
    Polygon,
    Rectangle,
    Redo,
    Remove,
    Replace,
    Save,
    SelectBox,
    SelectMaterial,
    Snap,
    Spray,
    Square,
    Step,
    Stop,
    Text,
    Tint,
    Undo,
    Unlocked,
    Up,
    Visible,
    Wand,
    Wind,
    ZoomIn,
    ZoomOut,
};

/// Sharp at any scale, and in the colour of the palette's text.
QIcon iconOf(Icon icon);

} // namespace silt
