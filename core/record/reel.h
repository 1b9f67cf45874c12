#pragma once

#include "core/scene/file_writer.h"
#include "core/scene/kind.h"

namespace silt {

/// Takes the pictures of a recording to a `FileWriter` one by one. They are opaque, and of one
/// size. Failures throw `Error`.
class Reel
{
public:
    virtual ~Reel() = default;

    virtual void add(const QImage &picture) = 0;
    /// After this, the writer may commit.
    virtual Warnings finish() = 0;
};

/// NAME-0000.png and so on, for NAME.png.
std::unique_ptr<Reel> openPictureReel(FileWriter &writer, const QString &path);

/// Viewers slow down a GIF whose frames are any shorter.
constexpr int fastestGifRate = 50;
std::unique_ptr<Reel> openGifReel(FileWriter &writer, const QString &path, Size size,
                                  int framesASecond);

enum class Video { Mp4, WebM };
/// Throws `Error` if there is none.
QString findFfmpeg();
std::unique_ptr<Reel> openVideoReel(FileWriter &writer, const QString &path, Video format,
                                    Size size, int framesASecond);

} // namespace silt
