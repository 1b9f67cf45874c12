#include "core/record/recorder.h"

#include "core/run/timeline.h"

#include <QFileInfo>

namespace silt {

Recorder::Recorder(FileWriter &writer, QString path, const Design &design,
                   const RecordingPlan &plan)
    : m_path(std::move(path))
    , m_design(design)
    , m_plan(plan)
    , m_size(plan.view.sizeFor(*design.setup))
    , m_encoder(withErrorContext(m_path, [&] { return createEncoder(writer); }))
{
}

std::unique_ptr<FrameEncoder> Recorder::createEncoder(FileWriter &writer)
{
    if (std::max(m_size.width, m_size.height) > RecordingPlan::maxSide)
        throw Error(Tr::tr("%1×%2 pixels is beyond the limit of %3 a side; choose a smaller scale")
                        .arg(m_size.width)
                        .arg(m_size.height)
                        .arg(RecordingPlan::maxSide));
    const QString suffix = QFileInfo(m_path).suffix().toLower();
    int &rate = m_plan.framesASecond;
    if (suffix == "png")
        return createPngSequenceEncoder(writer, m_path);
    if (suffix == "mp4" || suffix == "webm")
        return createVideoEncoder(writer, m_path, suffix == "mp4" ? Video::Mp4 : Video::WebM,
                                  m_size, rate);
    if (suffix != "gif")
        throw Error(Tr::tr("a recording is a .gif, .mp4 or .webm file, or numbered .png files"));
    if (rate > maxGifRate) {
        rate = maxGifRate;
        m_warnings.append(
            Tr::tr("A GIF plays at most %1 frames a second, so this has that many.").arg(rate));
    }
    return createGifEncoder(writer, m_path, m_size, rate);
}

void Recorder::offer(Simulation &world)
{
    const Tick rate = m_plan.framesASecond;
    const Tick due = m_plan.ticks.first + (m_frames * ticksPerSecond + rate / 2) / rate;
    if (world.tick() != due || (m_frames > 0 && due >= m_plan.ticks.last))
        return;
    withErrorContext(m_path, [&] {
        const SnapshotPointer snapshot = world.snapshot();
        if (m_frames++ == 0)
            m_renderer = m_design.kind->painter.createFrameRenderer(m_design, *snapshot, m_size,
                                                                    m_plan.view);
        const QImage picture = m_renderer(*snapshot).convertToFormat(QImage::Format_RGB32);
        if (picture.isNull())
            throw std::bad_alloc();
        m_encoder->add(picture);
    });
}

Warnings Recorder::finish()
{
    return m_warnings + withErrorContext(m_path, [this] { return m_encoder->finish(); });
}

Warnings record(const Scene &scene, const QString &path, const RecordingPlan &plan,
                const Progress &progress)
{
    FileWriter writer;
    Recorder recorder(writer, path, scene.design, plan);
    Timeline timeline(scene, {}, 0);
    timeline.seek(std::min(timeline.tick(), plan.ticks.first));
    const Tick start = timeline.world().tick();
    if (start > plan.ticks.first)
        throw Error(Tr::tr("this run cannot be taken back before tick %1").arg(start));
    for (;; timeline.step()) {
        recorder.offer(timeline.world());
        progress.report(static_cast<double>(timeline.tick() - start)
                        / static_cast<double>(plan.ticks.last + 1 - start));
        if (timeline.tick() >= plan.ticks.last)
            break;
    }
    Warnings warnings = recorder.finish();
    writer.commit();
    return warnings;
}

} // namespace silt
