#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"

#include <QByteArray>
#include <memory>
#include <vector>

struct GifFileType;

namespace silt {

struct GifFrame
{
    /// The index of a pixel that shows what lies beneath. The palette has at most this many
    /// colours.
    static constexpr std::uint8_t clear = 255;

    std::vector<std::uint8_t> pixels;
    std::vector<Rgb> palette;
};

/// Encodes an endless animation. Each function returns the next bytes of the file.
class GifWriter
{
public:
    enum class Beneath { LastFrame, Nothing };

    GifWriter(Size size, Beneath beneath, double framesASecond);
    Q_DISABLE_COPY_MOVE(GifWriter)
    ~GifWriter() = default;

    QByteArray add(GifFrame frame);
    QByteArray finish();

private:
    struct Close
    {
        void operator()(GifFileType *gif) const;
    };

    Size m_size;
    Beneath m_beneath;
    double m_rate;
    std::int64_t m_count = 0;
    QByteArray m_bytes;
    std::unique_ptr<GifFileType, Close> m_gif;
};

} // namespace silt
