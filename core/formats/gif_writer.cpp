#include "core/formats/gif_writer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <gif_lib.h>
#include <utility>

namespace silt {
namespace {

/// Writes to memory, as a failure to write a file could not be thrown through the library.
int append(GifFileType *gif, const GifByteType *bytes, int count)
{
    static_cast<QByteArray *>(gif->UserData)->append(reinterpret_cast<const char *>(bytes), count);
    return count;
}

void require(int status)
{
    if (status != GIF_OK)
        throw std::bad_alloc();
}

} // namespace

void GifWriter::Close::operator()(GifFileType *gif) const
{
    EGifCloseFile(gif, nullptr);
}

GifWriter::GifWriter(Size size, Beneath beneath, double framesASecond)
    : m_size(size)
    , m_beneath(beneath)
    , m_rate(framesASecond)
    , m_gif(EGifOpen(&m_bytes, append, nullptr))
{
    require(m_gif ? GIF_OK : GIF_ERROR);
    constexpr int colourBits = 8;
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> endless{1, 0, 0};
    EGifSetGifVersion(m_gif.get(), true);
    require(EGifPutScreenDesc(m_gif.get(), size.width, size.height, colourBits, 0, nullptr));
    require(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(m_gif.get(), looping.size(), looping.data()));
    require(EGifPutExtensionBlock(m_gif.get(), endless.size(), endless.data()));
    require(EGifPutExtensionTrailer(m_gif.get()));
}

QByteArray GifWriter::add(GifFrame frame)
{
    // Delays are in hundredths of a second. Rounding each frame's end time keeps the total exact.
    const auto endOf = [this](std::int64_t frames) {
        return std::llround(100 * static_cast<double>(frames) / m_rate);
    };
    const GraphicsControlBlock control{
        m_beneath == Beneath::LastFrame ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND, false,
        static_cast<int>(endOf(m_count + 1) - endOf(m_count)), GifFrame::clear};
    ++m_count;
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(
        EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

    std::array<GifColorType, GifFrame::clear + 1> colours{};
    std::ranges::transform(frame.palette, colours.begin(), [](Rgb colour) {
        return GifColorType{colour.red, colour.green, colour.blue};
    });
    const ColorMapObject palette{colours.size(), 8, false, colours.data()};
    require(EGifPutImageDesc(m_gif.get(), 0, 0, m_size.width, m_size.height, false, &palette));
    require(EGifPutLine(m_gif.get(), frame.pixels.data(), static_cast<int>(frame.pixels.size())));
    return std::exchange(m_bytes, {});
}

QByteArray GifWriter::finish()
{
    m_gif.reset();
    return std::exchange(m_bytes, {});
}

} // namespace silt
