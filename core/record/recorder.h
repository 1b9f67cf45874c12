#pragma once

#include "core/record/frame_encoder.h"
#include "core/run/take_editor.h"

namespace silt {

struct RecordingPlan
{
    static constexpr double minScale = 0.05;
    static constexpr double maxScale = 16;
    static constexpr int maxSide = 8192;

    /// The recording shows the time between these ticks, so its last frame is from just before
    /// `last`.
    TickRange ticks;
    int framesASecond = 30;
    RecordingView view;
};

/// Records a run as it plays, in the format that the path's suffix names. Failures throw an `Error`
/// that names the path.
class Recorder
{
public:
    Recorder(FileWriter &writer, QString path, const Design &design, const RecordingPlan &plan);

    /// Call this at every tick, in order. It records a frame if one is due.
    void offer(Simulation &world);
    /// After this, the writer may commit.
    Warnings finish();

private:
    std::unique_ptr<FrameEncoder> createEncoder(FileWriter &writer);

    QString m_path;
    Design m_design;
    RecordingPlan m_plan;
    Size m_size;
    Warnings m_warnings;
    std::unique_ptr<FrameEncoder> m_encoder;
    FrameRenderer m_renderer;
    std::int64_t m_frames = 0;
};

/// Plays and records the ticks of a plan. It starts from the scene's saved state, unless that lies
/// after the plan's first tick.
Warnings record(const Scene &scene, const QString &path, const RecordingPlan &plan,
                const Progress &progress = {});

} // namespace silt
