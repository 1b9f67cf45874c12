#include "core/cells/formats/colour_matcher.h"

#include "core/base/random.h"
#include "core/formats/picture_file.h"

namespace silt::cells {
namespace {

using Channels = std::array<int, 3>;

struct Swatch
{
    Rgb colour;
    MaterialId material = MaterialId::Empty;
};

Channels channelsOf(Rgb colour)
{
    return {colour.red, colour.green, colour.blue};
}

Rgb colourOf(const Channels &channels)
{
    const auto byte = [&](int index) {
        return static_cast<std::uint8_t>(std::clamp(channels[index], 0, 255));
    };
    return {byte(0), byte(1), byte(2)};
}

Rgb meanOf(const std::vector<Rgb> &colours)
{
    Rgb mean = colours.front();
    for (int index = 1; index < std::ssize(colours); ++index)
        mean = blend(mean, colours[index], 255 / (index + 1));
    return mean;
}

/// Returns the squared distance, with the channels weighted roughly by the eye's sensitivity.
int distance(Rgb a, Rgb b)
{
    const auto squared = [](int difference) { return difference * difference; };
    return 3 * squared(a.red - b.red) + 4 * squared(a.green - b.green)
           + 2 * squared(a.blue - b.blue);
}

class Palette
{
public:
    Palette(const MaterialTable &materials, std::span<const MaterialId> choices, Dither dither)
    {
        for (const MaterialId id : choices) {
            // Dithering aims at how an area looks, and in an area a material's shades blend.
            const std::vector<Rgb> &shades = materials[id].colours;
            for (const Rgb colour : dither == Dither::On ? std::vector{meanOf(shades)} : shades)
                m_swatches.push_back({colour, id});
        }
    }

    const Swatch &nearest(Rgb colour)
    {
        Memory &memory = m_memories[scramble(colour.packed()) % m_memories.size()];
        if (!memory.nearest || memory.colour != colour) {
            memory = {colour, &*std::ranges::min_element(m_swatches, {}, [=](const Swatch &swatch) {
                          return distance(swatch.colour, colour);
                      })};
        }
        return *memory.nearest;
    }

private:
    struct Memory
    {
        Rgb colour;
        const Swatch *nearest = nullptr;
    };

    std::vector<Swatch> m_swatches;
    std::vector<Memory> m_memories = std::vector<Memory>(std::size_t{1} << 16);
};

/// Floyd and Steinberg's error diffusion, in sixteenths.
class Diffusion
{
public:
    explicit Diffusion(int width)
        : m_thisRow(width + 2)
        , m_nextRow(width + 2)
    {
    }

    Rgb corrected(int x, Rgb colour) const
    {
        Channels channels = channelsOf(colour);
        for (int channel = 0; channel < 3; ++channel)
            channels[channel] += m_thisRow[x + 1][channel] / 16;
        return colourOf(channels);
    }

    void pass(int x, int direction, Rgb wanted, Rgb got)
    {
        for (int channel = 0; channel < 3; ++channel) {
            // A few materials cannot mix every colour. Dropping part of the error keeps it from
            // smearing.
            const int error = (channelsOf(wanted)[channel] - channelsOf(got)[channel]) * 7 / 8;
            m_thisRow[x + 1 + direction][channel] += 7 * error;
            m_nextRow[x + 1 - direction][channel] += 3 * error;
            m_nextRow[x + 1][channel] += 5 * error;
            m_nextRow[x + 1 + direction][channel] += error;
        }
    }

    void endRow()
    {
        std::swap(m_thisRow, m_nextRow);
        std::ranges::fill(m_nextRow, Channels{});
    }

private:
    std::vector<Channels> m_thisRow;
    std::vector<Channels> m_nextRow;
};

} // namespace

std::vector<MaterialId> matchColours(const QImage &picture, const MaterialTable &materials,
                                     std::span<const MaterialId> choices, Dither dither,
                                     const Progress &progress)
{
    const auto [width, height] = sizeOf(picture);
    Palette palette(materials, choices, dither);
    Diffusion diffusion(width);
    std::vector<MaterialId> matches(sizeOf(picture).area());
    for (int y = 0; y < height; ++y) {
        progress.report(static_cast<double>(y) / height);
        const int direction = y % 2 == 0 ? 1 : -1;
        for (int x = direction > 0 ? 0 : width - 1; x >= 0 && x < width; x += direction) {
            const std::optional<Rgb> colour = colourAt(picture, {x, y});
            if (!colour)
                continue;
            const Rgb wanted = diffusion.corrected(x, *colour);
            const Swatch &swatch = palette.nearest(wanted);
            matches[static_cast<std::size_t>(y) * width + x] = swatch.material;
            if (dither == Dither::On)
                diffusion.pass(x, direction, wanted, swatch.colour);
        }
        diffusion.endRow();
    }
    return matches;
}

} // namespace silt::cells
