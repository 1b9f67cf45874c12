#pragma once

#include "core/base/random.h"

namespace silt {

/// Values from about −1 to 1 that vary smoothly over the plane, and are the same on every machine.
class SmoothNoise
{
public:
    /// `wavelength` is about the distance from a crest to a trough. Each further octave has half of
    /// that, and `roughness` times the strength.
    SmoothNoise(Random random, double wavelength, int octaves = 1, double roughness = 0.5);

    double at(double x, double y) const;
    double at(double x) const { return at(x, 0.37 * m_wavelength); }

private:
    double octaveAt(int octave, double x, double y) const;

    std::uint64_t m_key;
    double m_wavelength;
    int m_octaves;
    double m_roughness;
};

/// Returns a number from `lowest` to `highest`.
inline double anyBetween(Random &random, double lowest, double highest)
{
    constexpr int steps = 1 << 20;
    return lowest + (highest - lowest) * random.below(steps) / steps;
}

} // namespace silt
