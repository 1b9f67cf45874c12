#include "editor/shell/files/record_flow.h"

#include "core/io/files.h"
#include "core/record/recorder.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/form_dialog.h"
#include "editor/widgets/job.h"
#include "editor/widgets/messages.h"

#include <QDir>

namespace silt {
namespace {

enum class Format { Gif, Mp4, WebM, Pictures };

struct Request
{
    Format format = Format::Gif;
    RecordingPlan plan;
};

constexpr std::array<Spelling<Format>, 4> endings{{{Format::Gif, ".gif"},
                                                   {Format::Mp4, ".mp4"},
                                                   {Format::WebM, ".webm"},
                                                   {Format::Pictures, "-0000.png"}}};

std::optional<QString> obstacleTo(Format format)
{
    try {
        if (format == Format::Mp4 || format == Format::WebM)
            findFfmpeg();
        return std::nullopt;
    } catch (const Error &error) {
        return error.message();
    }
}

std::optional<Request> ask(QWidget *window, const Document &document)
{
    constexpr Tick fiveSeconds = Tick{5} * ticksPerSecond;
    const std::optional<Frame> &frame = document.playback().frame();
    const TickRange extent = frame ? frame->extent : TickRange();
    const TickRange ticks = document.playback().loop().value_or(
        extent.last > extent.first ? extent : TickRange{extent.first, extent.first + fiveSeconds});

    Request request;
    RecordingPlan &plan = request.plan;
    if (const std::optional<Viewpoint> &viewpoint = document.viewpoint())
        plan.view = {.yaw = viewpoint->yaw, .pitch = viewpoint->pitch};
    auto first = static_cast<double>(std::max(ticks.first, extent.first));
    auto last = static_cast<double>(ticks.last);

    FormDialog dialog(window, Tr::tr("Record"));
    Form &form = dialog.form();
    form.addChoice({"format", Tr::tr("Format")}, Ref<Format>([&] { return &request.format; }),
                   {Tr::tr("Looping GIF"), Tr::tr("MP4 video"), Tr::tr("WebM video"),
                    Tr::tr("Numbered PNG pictures")});
    const Form::Range range{
        static_cast<double>(extent.first), static_cast<double>(lastTick), ticksPerSecond, {}, 0};
    form.addNumber({"from", Tr::tr("From tick")}, [&] { return &first; }, range);
    form.addNumber(
        {"to", Tr::tr("To tick"), Tr::tr("It may be later than has been played.")},
        [&] { return &last; }, range);
    form.addNumber({"scale", Tr::tr("Scale")}, [&] { return &plan.view.scale; },
                   {RecordingPlan::minScale, RecordingPlan::maxScale, 0.5});
    form.addWhole({"rate", Tr::tr("Frames a second")}, [&] { return &plan.framesASecond; },
                  {1, ticksPerSecond, 5});
    const bool isAccepted = dialog.ask([&] {
        last = std::max(last, first + 1);
        plan.ticks = {std::llround(first), std::llround(last)};
        if (request.format == Format::Gif)
            plan.framesASecond = std::min(plan.framesASecond, maxGifRate);
        if (obstacleTo(request.format))
            return Tr::tr("This needs the program ffmpeg, which was not found.");
        const Size size = plan.view.sizeFor(*document.design().setup);
        return Tr::tr("%1×%2 pixels, for %3 s")
            .arg(size.width)
            .arg(size.height)
            .arg(QLocale().toString((last - first) / ticksPerSecond, 'f', 1));
    });
    return isAccepted ? std::optional(request) : std::nullopt;
}

/// Takes the starting state from the runner, whose keyframes reach the first tick quickly.
std::optional<Warnings> recordTo(QWidget *window, Document &document, const QString &path,
                                 const RecordingPlan &plan, const QString &failure)
{
    const std::optional<Frame> frame = document.playback().frame();
    if (frame)
        document.run().seek(std::min(plan.ticks.first, frame->extent.last));
    const PendingScene pending = document.capture();
    const InputScope scope(&document.file().inputs());
    std::optional<Warnings> warnings;
    runJob(window, {Tr::tr("Recording…"), failure}, [&](const Progress &progress) {
        warnings = record(pending.wait(progress), path, plan, progress);
    });
    if (frame)
        document.run().seek(frame->tick());
    return warnings;
}

} // namespace

void askToRecord(QWidget *window, Document &document)
{
    document.run().pause();
    const std::optional<Request> request = ask(window, document);
    if (!request)
        return;
    const QString failure = Tr::tr("The run could not be recorded.");
    if (const std::optional<QString> obstacle = obstacleTo(request->format)) {
        showFailure(window, failure, *obstacle);
        return;
    }
    const QString ending = spell(endings, request->format);
    const std::optional<QString> path = askToSave(
        window, Tr::tr("Record"), Tr::tr("Recordings (*.%1)").arg(ending.section('.', -1)),
        QFileInfo(document.file().title()).completeBaseName() + ending);
    if (!path)
        return;

    // The file dialog confirmed only the name that was typed, and not the numbered files.
    if (const QFileInfo first(pathOfFrame(*path, 0)); path->endsWith(".png", Qt::CaseInsensitive)
                                                      && first.exists()
                                                      && first != QFileInfo(*path)) {
        showFailure(window, failure,
                    Tr::tr("There is such a sequence already. To replace it, choose %1.")
                        .arg(first.fileName()));
        return;
    }
    if (const std::optional<Warnings> warnings =
            recordTo(window, document, *path, request->plan, failure)) {
        Q_EMIT document.announced(Tr::tr("Recorded to %1").arg(QDir::toNativeSeparators(*path)));
        showWarnings(window, *warnings);
    }
}

} // namespace silt
