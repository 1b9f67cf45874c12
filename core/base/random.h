#pragma once

#include <cstdint>

namespace silt {

enum class Seed : std::uint64_t {};

/// A bijection in which every input bit affects every output bit (SplitMix64's finaliser).
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

/// Random numbers that depend only on the seed and on keys such as tick and position. No state is
/// shared, so the order in which threads draw them cannot matter.
class Random
{
public:
    constexpr explicit Random(Seed seed)
        : m_state(scramble(static_cast<std::uint64_t>(seed) + increment))
    {
    }

    /// Returns independent random numbers for the given keys, which are integers or enumerators.
    template<typename... Keys>
    constexpr Random at(Keys... keys) const
    {
        Random random = *this;
        ((random.m_state = scramble(random.m_state + increment + static_cast<std::uint64_t>(keys))),
         ...);
        return random;
    }

    constexpr std::uint64_t bits() { return scramble(m_state += increment); }

    /// Returns a number from 0 up to, but not including, `limit`.
    constexpr int below(int limit)
    {
        return static_cast<int>((bits() >> 32) * static_cast<std::uint64_t>(limit) >> 32);
    }

    /// Returns a number from `lowest` to `highest`, both included.
    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

    /// The test is exact in IEEE arithmetic, so its result is the same on every machine.
    constexpr bool chance(double probability)
    {
        return static_cast<double>(bits() >> 11) * 0x1p-53 < probability;
    }

    /// Rounds up or down at random, so that the mean is `value`. That must not be negative.
    constexpr int round(double value)
    {
        const int whole = static_cast<int>(value);
        return whole + (chance(value - whole) ? 1 : 0);
    }

private:
    static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

    std::uint64_t m_state;
};

} // namespace silt
