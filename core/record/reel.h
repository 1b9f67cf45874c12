#pragma once

#include "core/scene/kind.h"

namespace silt {

/// Takes the pictures of a recording to disk one by one. They are opaque, and of one size. Until
/// `commit()` nothing at the path is touched, and giving up leaves nothing behind. Failures throw
/// `Error`.
class Reel
{
public:
    virtual ~Reel() = default;

    virtual void add(const QImage &picture) = 0;
    virtual Warnings commit() = 0;
};

/// NAME-0000.png and so on, for NAME.png.
std::unique_ptr<Reel> openPictureReel(const QString &path);

/// Viewers slow down a GIF whose frames are any shorter.
constexpr int fastestGifRate = 50;
std::unique_ptr<Reel> openGifReel(const QString &path, Size size, int framesASecond);

enum class Video { Mp4, WebM };
/// Throws `Error` if there is none.
QString findFfmpeg();
std::unique_ptr<Reel> openVideoReel(const QString &path, Video format, Size size,
                                    int framesASecond);

} // namespace silt
