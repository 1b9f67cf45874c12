#include "core/record/frame_encoder.h"

#include <gif_lib.h>
#include <libimagequant.h>

namespace silt {
namespace {

constexpr int paletteSize = 256;
/// This index marks a pixel that is the same as in the previous frame, which compresses very well.
constexpr GifByteType unchanged = paletteSize - 1;

template<auto Destroy, typename Value>
auto owned(Value *made)
{
    if (!made)
        throw std::bad_alloc();
    return std::unique_ptr<Value, decltype([](Value *gone) { Destroy(gone); })>(made);
}

struct Indexed
{
    std::vector<GifByteType> pixels;
    std::array<GifColorType, paletteSize> palette{};
};

/// Gives the picture a palette of its own. It is not dithered, as that would flicker between
/// frames.
Indexed indexed(const QImage &picture)
{
    // At any higher speed, the library drops the lowest bit of each channel.
    constexpr int speed = 7;
    const QImage plain = picture.convertToFormat(QImage::Format_RGBA8888);
    const auto settings = owned<liq_attr_destroy>(liq_attr_create());
    liq_set_max_colors(settings.get(), paletteSize - 1);
    liq_set_speed(settings.get(), speed);

    const auto image = owned<liq_image_destroy>(
        liq_image_create_rgba(settings.get(), plain.constBits(), plain.width(), plain.height(), 0));
    liq_result *made = nullptr;
    if (liq_image_quantize(image.get(), settings.get(), &made) != LIQ_OK)
        throw std::bad_alloc();
    const auto colours = owned<liq_result_destroy>(made);
    liq_set_dithering_level(colours.get(), 0);

    Indexed result{
        std::vector<GifByteType>(static_cast<std::size_t>(plain.width()) * plain.height())};
    if (liq_write_remapped_image(colours.get(), image.get(), result.pixels.data(),
                                 result.pixels.size())
        != LIQ_OK)
        throw std::bad_alloc();
    const liq_palette &palette = *liq_get_palette(colours.get());
    std::ranges::transform(
        std::span(palette.entries).first(palette.count), result.palette.begin(),
        [](liq_color colour) { return GifColorType{colour.r, colour.g, colour.b}; });
    return result;
}

class GifEncoder final : public FrameEncoder
{
public:
    GifEncoder(StagedFile &file, Size size, int framesASecond)
        : m_file(file)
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

    void add(const QImage &picture) override
    {
        Indexed frame = indexed(picture);
        if (!m_previous.isNull()) {
            const auto *now = reinterpret_cast<const QRgb *>(picture.constBits());
            const auto *before = reinterpret_cast<const QRgb *>(m_previous.constBits());
            for (std::size_t index = 0; index < frame.pixels.size(); ++index)
                frame.pixels[index] = now[index] == before[index] ? unchanged : frame.pixels[index];
        }
        m_previous = picture;

        // Delays are in hundredths of a second. Rounding each frame's end time keeps the total
        // exact.
        const auto endOf = [this](std::int64_t frames) {
            return (100 * frames + m_rate / 2) / m_rate;
        };
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false,
                                           static_cast<int>(endOf(m_count + 1) - endOf(m_count)),
                                           unchanged};
        ++m_count;
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        require(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(),
                                 extension.data()));

        const auto palette =
            owned<GifFreeMapObject>(GifMakeMapObject(paletteSize, frame.palette.data()));
        require(EGifPutImageDesc(m_gif.get(), 0, 0, picture.width(), picture.height(), false,
                                 palette.get()));
        require(
            EGifPutLine(m_gif.get(), frame.pixels.data(), static_cast<int>(frame.pixels.size())));
        m_file.write(std::exchange(m_bytes, {}));
    }

    Warnings finish() override
    {
        m_gif.reset();
        m_file.write(m_bytes);
        return {};
    }

private:
    struct Close
    {
        void operator()(GifFileType *gif) const { EGifCloseFile(gif, nullptr); }
    };

    /// Writes to memory, as a failure to write a file could not be thrown through the library.
    static int append(GifFileType *gif, const GifByteType *bytes, int count)
    {
        static_cast<QByteArray *>(gif->UserData)
            ->append(reinterpret_cast<const char *>(bytes), count);
        return count;
    }

    static void require(int status)
    {
        if (status != GIF_OK)
            throw std::bad_alloc();
    }

    StagedFile &m_file;
    int m_rate;
    std::int64_t m_count = 0;
    QImage m_previous;
    QByteArray m_bytes;
    std::unique_ptr<GifFileType, Close> m_gif;
};

} // namespace

std::unique_ptr<FrameEncoder> createGifEncoder(FileWriter &writer, const QString &path, Size size,
                                               int framesASecond)
{
    return std::make_unique<GifEncoder>(writer.open(path), size, framesASecond);
}

} // namespace silt
