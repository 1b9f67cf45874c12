#include "core/record/frame_encoder.h"

#include "core/formats/gif_writer.h"

#include <libimagequant.h>

namespace silt {
namespace {

template<auto Destroy, typename Value>
auto owned(Value *made)
{
    if (!made)
        throw std::bad_alloc();
    return std::unique_ptr<Value, decltype([](Value *gone) { Destroy(gone); })>(made);
}

/// Gives the picture a palette of its own. It is not dithered, as that would flicker between
/// frames.
GifFrame indexed(const QImage &picture)
{
    // At any higher speed, the library drops the lowest bit of each channel.
    constexpr int speed = 7;
    const QImage plain = picture.convertToFormat(QImage::Format_RGBA8888);
    const auto settings = owned<liq_attr_destroy>(liq_attr_create());
    liq_set_max_colors(settings.get(), GifFrame::clear);
    liq_set_speed(settings.get(), speed);

    const auto image = owned<liq_image_destroy>(
        liq_image_create_rgba(settings.get(), plain.constBits(), plain.width(), plain.height(), 0));
    liq_result *made = nullptr;
    if (liq_image_quantize(image.get(), settings.get(), &made) != LIQ_OK)
        throw std::bad_alloc();
    const auto colours = owned<liq_result_destroy>(made);
    liq_set_dithering_level(colours.get(), 0);

    GifFrame result{
        std::vector<std::uint8_t>(static_cast<std::size_t>(plain.width()) * plain.height())};
    if (liq_write_remapped_image(colours.get(), image.get(), result.pixels.data(),
                                 result.pixels.size())
        != LIQ_OK)
        throw std::bad_alloc();
    const liq_palette &palette = *liq_get_palette(colours.get());
    for (const liq_color colour : std::span(palette.entries).first(palette.count))
        result.palette.push_back({colour.r, colour.g, colour.b});
    return result;
}

class GifEncoder final : public FrameEncoder
{
public:
    GifEncoder(StagedFile &file, Size size, int framesASecond)
        : m_file(file)
        , m_writer(size, GifWriter::Beneath::LastFrame, framesASecond)
    {
    }

    void add(const QImage &picture) override
    {
        GifFrame frame = indexed(picture);
        // Pixels that are as in the previous frame are left clear, which compresses very well.
        if (!m_previous.isNull()) {
            const auto *now = reinterpret_cast<const QRgb *>(picture.constBits());
            const auto *before = reinterpret_cast<const QRgb *>(m_previous.constBits());
            for (std::size_t index = 0; index < frame.pixels.size(); ++index)
                frame.pixels[index] =
                    now[index] == before[index] ? GifFrame::clear : frame.pixels[index];
        }
        m_previous = picture;
        m_file.write(m_writer.add(std::move(frame)));
    }

    Warnings finish() override
    {
        m_file.write(m_writer.finish());
        return {};
    }

private:
    StagedFile &m_file;
    GifWriter m_writer;
    QImage m_previous;
};

} // namespace

std::unique_ptr<FrameEncoder> createGifEncoder(FileWriter &writer, const QString &path, Size size,
                                               int framesASecond)
{
    return std::make_unique<GifEncoder>(writer.open(path), size, framesASecond);
}

} // namespace silt
