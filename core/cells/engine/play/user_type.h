#pragma once

#include "core/base/colour.h"
#include "core/base/geometry.h"

#include <string>
#include <variant>
#include <vector>

namespace silt::cells {

/// A type of object that a designer defines for a game to read. It does nothing in a run.
struct UserType
{
    /// One of a field's `choices`.
    struct Choice
    {
        std::string name;

        bool operator==(const Choice &) const = default;
    };

    /// Names an object, or is empty.
    struct Reference
    {
        std::string name;

        bool operator==(const Reference &) const = default;
    };

    /// The kinds are in the order of the alternatives of `Value`.
    enum class Kind { Number, Switch, Text, Choice, Colour, Point, Reference };
    /// A point counts from the corner of its object's box, so that it moves with the object.
    using Value = std::variant<double, bool, std::string, Choice, Rgb, Point, Reference>;

    struct Field
    {
        std::string name;
        Value usual; ///< what an object has unless it is given a value of its own
        std::vector<std::string> choices;

        Kind kind() const { return static_cast<Kind>(usual.index()); }

        bool operator==(const Field &) const = default;
    };

    /// The value that one object has for a field.
    struct Setting
    {
        std::string field;
        Value value;

        bool operator==(const Setting &) const = default;
    };

    static constexpr std::size_t maxPerScene = 128;
    static constexpr std::size_t maxFields = 32;
    static constexpr std::size_t maxChoices = 64;
    static constexpr double maxNumber = 1e9;

    std::string name;
    Rgb colour{240, 140, 240}; ///< of its marks in the studio
    Size size{12, 12};         ///< of a new object
    std::vector<Field> fields;

    bool operator==(const UserType &) const = default;
};

} // namespace silt::cells
