#pragma once

#include "core/record/reel.h"
#include "core/run/take_editor.h"

namespace silt {

struct RecordingPlan
{
    static constexpr double smallestScale = 0.05;
    static constexpr double largestScale = 16;
    static constexpr int longestSide = 8192;

    /// It shows the time between them, so its last frame is from just before the last.
    TickRange ticks;
    int framesASecond = 30;
    Shot shot;
};

/// Films a run as it goes by, in the format that a path's ending names. Failures throw an `Error`
/// that names the path.
class Recorder
{
public:
    Recorder(FileWriter &writer, QString path, const Design &design, const RecordingPlan &plan);

    /// For each tick in turn.
    void offer(Simulation &world);
    /// After this, the writer may commit.
    Warnings finish();

private:
    std::unique_ptr<Reel> openReel(FileWriter &writer);

    QString m_path;
    const Kind &m_kind;
    RecordingPlan m_plan;
    Size m_size;
    Warnings m_warnings;
    std::unique_ptr<Reel> m_reel;
    Film m_film;
    std::int64_t m_frames = 0;
};

/// Plays the ticks of a plan, from the scene's saved state if that is not past them, and films
/// them.
Warnings record(const Scene &scene, const QString &path, const RecordingPlan &plan,
                const Progress &progress = {});

} // namespace silt
