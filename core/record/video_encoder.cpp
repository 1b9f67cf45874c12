#include "core/record/frame_encoder.h"

#include <QProcess>
#include <QStandardPaths>

namespace silt {
namespace {

constexpr int endless = -1;

QStringList argumentsFor(Video format, Size size, int framesASecond)
{
    const QString layout = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "bgr0" : "0rgb";
    // Without -xerror, ffmpeg reports success even if it fails to write the end of the recording.
    const QString input =
        QString("-v error -xerror -y -f rawvideo -pix_fmt %1 -s %2x%3 -framerate %4 -i -")
            .arg(layout)
            .arg(size.width)
            .arg(size.height)
            .arg(framesASecond);
    // Every player accepts even sides, and colour at half the resolution.
    const QString common = " -vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709"
                           " -colorspace bt709 -pix_fmt yuv420p";
    const QString codec = format == Video::Mp4
                              ? " -c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4"
                              : " -c:v libvpx-vp9 -cpu-used 5 -row-mt 1 -crf 28 -b:v 0 -f webm";
    return (input + common + codec).split(' ');
}

/// The user's file name is never passed to ffmpeg, which would read some names as options or URLs.
class VideoEncoder final : public FrameEncoder
{
public:
    VideoEncoder(const StagedFile &file, QStringList arguments)
        : m_target(file.pathForProcess())
    {
        m_ffmpeg.setStandardOutputFile(QProcess::nullDevice());
        m_ffmpeg.start(findFfmpeg(), arguments << m_target);
        if (!m_ffmpeg.waitForStarted(endless))
            throw Error(Tr::tr("ffmpeg would not start: %1").arg(m_ffmpeg.errorString()));
    }

    ~VideoEncoder() override
    {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished(endless);
    }

    void add(const QImage &picture) override
    {
        m_ffmpeg.write(reinterpret_cast<const char *>(picture.constBits()), picture.sizeInBytes());
        // Without this wait, a slow encoder would leave the whole recording queued in memory.
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(endless)) {
        }
        if (m_ffmpeg.state() != QProcess::Running || m_ffmpeg.error() == QProcess::WriteError)
            fail();
    }

    Warnings finish() override
    {
        m_ffmpeg.closeWriteChannel();
        m_ffmpeg.waitForFinished(endless);
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0)
            fail();
        return {};
    }

private:
    [[noreturn]] void fail()
    {
        constexpr int patience = 2000; // milliseconds
        m_ffmpeg.waitForFinished(patience);
        const QString cause = QString::fromLocal8Bit(m_ffmpeg.readAllStandardError())
                                  .trimmed()
                                  .section('\n', 0, 0)
                                  .replace(m_target, Tr::tr("the film"));
        throw Error(cause.isEmpty() ? Tr::tr("ffmpeg failed, and did not say why")
                                    : Tr::tr("ffmpeg failed: %1").arg(cause));
    }

    QString m_target;
    QProcess m_ffmpeg;
};

} // namespace

QString findFfmpeg()
{
    QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty())
        throw Error(Tr::tr("MP4 and WebM need the program ffmpeg, which was not found; install it, "
                           "or record a .gif or .png instead"));
    return program;
}

std::unique_ptr<FrameEncoder> createVideoEncoder(FileWriter &writer, const QString &path,
                                                 Video format, Size size, int framesASecond)
{
    return std::make_unique<VideoEncoder>(writer.open(path),
                                          argumentsFor(format, size, framesASecond));
}

} // namespace silt
