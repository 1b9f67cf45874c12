#pragma once

#include "core/scene/scene.h"

#include <QImage>

namespace silt {

/// The scale and the camera angles of a recording.
struct RecordingView
{
    /// A flat world gets this many pixels per cell. Any other is recorded at 640×360 times this.
    double scale = 1;
    // These angles, in degrees, are around and above a 3D world. Empty values mean the defaults.
    std::optional<double> yaw;
    std::optional<double> pitch;

    Size sizeFor(const Setup &setup) const;
};

/// Draws the worlds of a run without OpenGL, as opaque pictures from one fixed viewpoint.
using FrameRenderer = std::function<QImage(const Snapshot &)>;

/// Draws the worlds of one kind without OpenGL.
class ScenePainter
{
public:
    virtual ~ScenePainter() = default;

    /// Draws a map of the whole world that fits within `bounds`.
    virtual QImage thumbnail(const Design &design, const Snapshot &world, QSize bounds) const = 0;
    virtual QImage layerThumbnail(const Setup &setup, const LayerContent &layer,
                                  QSize bounds) const = 0;
    /// The view is fitted to the first world of the recording.
    virtual FrameRenderer createFrameRenderer(const Design &design, const Snapshot &first,
                                              Size size, const RecordingView &view) const = 0;
};

} // namespace silt
