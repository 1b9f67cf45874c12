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

/// Random values that depend only on the seed and on the keys they were asked for with, such as
/// tick and position. Nothing is shared, so the order in which threads roll cannot matter.
class Dice
{
public:
    constexpr explicit Dice(Seed seed)
        : m_state(scramble(static_cast<std::uint64_t>(seed) + increment))
    {
    }

    /// Independent dice for the given integers or enumerators.
    template<typename... Keys>
    constexpr Dice at(Keys... keys) const
    {
        Dice dice = *this;
        ((dice.m_state = scramble(dice.m_state + increment + static_cast<std::uint64_t>(keys))),
         ...);
        return dice;
    }

    constexpr std::uint64_t bits() { return scramble(m_state += increment); }

    /// From 0 up to, but not including, `limit`.
    constexpr int below(int limit)
    {
        return static_cast<int>((bits() >> 32) * static_cast<std::uint64_t>(limit) >> 32);
    }

    /// From `lowest` to `highest`, both included.
    constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

    /// Exact in IEEE arithmetic, so the same on every machine.
    constexpr bool chance(double probability)
    {
        return static_cast<double>(bits() >> 11) * 0x1p-53 < probability;
    }

    /// One of the two nearest whole numbers, so that the mean is `value`, which is not negative.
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
