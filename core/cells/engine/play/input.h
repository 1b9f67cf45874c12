#pragma once

#include "core/base/geometry.h"

#include <optional>
#include <vector>

namespace silt::cells {

enum class Button { Left, Right, Up, Down, Jump, Use, Tool, NextTool };

class Buttons
{
public:
    static constexpr int count = static_cast<int>(Button::NextTool) + 1;

    Buttons() = default;
    Buttons(std::initializer_list<Button> buttons)
    {
        for (const Button button : buttons)
            set(button);
    }
    static Buttons ofBits(std::uint8_t bits)
    {
        Buttons buttons;
        buttons.m_bits = bits;
        return buttons;
    }

    bool has(Button button) const { return (m_bits & bitOf(button)) != 0; }
    void set(Button button, bool isDown = true)
    {
        m_bits = isDown ? m_bits | bitOf(button) : m_bits & ~bitOf(button);
    }
    std::uint8_t bits() const { return m_bits; }
    /// Returns the way that the four directions point together.
    Point way() const
    {
        const auto down = [this](Button button) { return has(button) ? 1 : 0; };
        return {down(Button::Right) - down(Button::Left), down(Button::Down) - down(Button::Up)};
    }

    friend Buttons operator|(Buttons first, Buttons second)
    {
        return ofBits(first.m_bits | second.m_bits);
    }
    friend Buttons operator-(Buttons first, Buttons second)
    {
        return ofBits(first.m_bits & ~second.m_bits);
    }
    bool operator==(const Buttons &) const = default;

private:
    static int bitOf(Button button) { return 1 << static_cast<int>(button); }

    std::uint8_t m_bits = 0;
};

/// What the player holds down during the next step, and no longer.
struct Input
{
    Buttons buttons;
    /// The cell that a tool is aimed at, or in a level without a character the lever to use.
    std::optional<Point> aim;

    bool operator==(const Input &) const = default;
};

/// The use of one of a puzzle's allowances. It does no more than the puzzle lets it.
struct Move
{
    int allowance = 0;
    std::vector<Span> spans;
};

} // namespace silt::cells
