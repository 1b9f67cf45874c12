#pragma once

#include "core/io/file_writer.h"
#include "core/scene/kind.h"

namespace silt {

/// Encodes the pictures of a recording, one by one, into a `FileWriter`. They have to be opaque and
/// all of one size. Failures throw `Error`.
class FrameEncoder
{
public:
    virtual ~FrameEncoder() = default;

    virtual void add(const QImage &picture) = 0;
    /// After this, the writer may commit.
    virtual Warnings finish() = 0;
};

/// Given NAME.png, the encoder writes NAME-0000.png and so on.
std::unique_ptr<FrameEncoder> createPngSequenceEncoder(FileWriter &writer, const QString &path);

/// Viewers slow down a GIF that has more frames a second than this.
constexpr int maxGifRate = 50;
std::unique_ptr<FrameEncoder> createGifEncoder(FileWriter &writer, const QString &path, Size size,
                                               int framesASecond);

enum class Video { Mp4, WebM };
/// Returns the path of ffmpeg. Throws `Error` if it is not found.
QString findFfmpeg();
std::unique_ptr<FrameEncoder> createVideoEncoder(FileWriter &writer, const QString &path,
                                                 Video format, Size size, int framesASecond);

} // namespace silt
