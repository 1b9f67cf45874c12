#include "core/base/smooth_noise.h"

#include <cmath>

namespace silt {

SmoothNoise::SmoothNoise(Random random, double wavelength, int octaves, double roughness)
    : m_key(random.bits())
    , m_wavelength(wavelength)
    , m_octaves(octaves)
    , m_roughness(roughness)
{
}

double SmoothNoise::at(double x, double y) const
{
    double sum = 0;
    double squares = 0;
    double strength = 1;
    double frequency = 1 / m_wavelength;
    for (int octave = 0; octave < m_octaves; ++octave) {
        // The shift keeps the octaves from all being zero at the same places.
        const double shift = 0.618 * (octave + 1);
        sum += strength * octaveAt(octave, x * frequency + shift, y * frequency + shift);
        squares += strength * strength;
        strength *= m_roughness;
        frequency *= 2;
    }
    return sum / std::sqrt(squares);
}

/// Blends the random slopes at the four corners of a square of the lattice.
double SmoothNoise::octaveAt(int octave, double x, double y) const
{
    const double left = std::floor(x);
    const double top = std::floor(y);
    const auto slopeFrom = [&](int right, int down) {
        const auto column = static_cast<std::uint64_t>(static_cast<std::int64_t>(left) + right);
        const auto row = static_cast<std::uint64_t>(static_cast<std::int64_t>(top) + down);
        const std::uint64_t bits = scramble(m_key + (column << 36) + (row << 8) + octave);
        const auto part = [](std::uint64_t byte) {
            return static_cast<double>(byte & 255) / 64 - 2;
        };
        return part(bits) * (x - left - right) + part(bits >> 8) * (y - top - down);
    };
    const auto eased = [](double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    };
    return eased(eased(slopeFrom(0, 0), slopeFrom(1, 0), x - left),
                 eased(slopeFrom(0, 1), slopeFrom(1, 1), x - left), y - top);
}

} // namespace silt
