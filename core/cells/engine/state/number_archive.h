#pragma once

#include <algorithm>
#include <span>
#include <vector>

// A part of the state that is no plane is hashed, compressed and saved as a list of numbers. One
// function passes its members, with their limits, to either of these archives.

namespace silt::cells {

struct NumberWriter
{
    void number(auto value, double /*lowest*/, double /*highest*/)
    {
        numbers.push_back(static_cast<double>(value));
    }

    void list(const auto &items, std::size_t /*longest*/, const auto &transferItem)
    {
        number(items.size(), 0, 0);
        std::ranges::for_each(items, transferItem);
    }

    bool optional(const auto &value)
    {
        number(value.has_value(), 0, 1);
        return value.has_value();
    }

    std::vector<double> numbers;
};

/// After the first fault it reads only the lowest values, so that every list ends at once.
struct NumberReader
{
    template<typename Value>
    void number(Value &value, double lowest, double highest)
    {
        isSound = isSound && !numbers.empty() && lowest <= numbers[0] && numbers[0] <= highest;
        value = static_cast<Value>(isSound ? numbers[0] : lowest);
        numbers = numbers.subspan(isSound ? 1 : 0);
    }

    void list(auto &items, std::size_t longest, const auto &transferItem)
    {
        std::size_t count = 0;
        number(count, 0, static_cast<double>(std::min(longest, numbers.size())));
        while (isSound && items.size() < count)
            transferItem(items.emplace_back());
    }

    bool optional(auto &value)
    {
        bool isGiven = false;
        number(isGiven, 0, 1);
        if (isGiven)
            value.emplace();
        return isGiven;
    }

    std::span<const double> numbers;
    bool isSound = true;
};

void transfer(auto &archive, auto &vector, double limit)
{
    archive.number(vector.x, -limit, limit);
    archive.number(vector.y, -limit, limit);
}

} // namespace silt::cells
