#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <optional>
#include <string_view>

// Only WebAssembly has these attributes. The module is also compiled natively, for the linter.
#ifdef __wasm__
#define SILT_IMPORT(name) extern "C" __attribute__((import_module("answer"), import_name(name)))
#define SILT_EXPORT(name) extern "C" __attribute__((export_name(name)))
#else
#define SILT_IMPORT(name) extern "C"
#define SILT_EXPORT(name) extern "C"
#endif

// The page builds a value from these calls. In an object, keys and values take turns.
SILT_IMPORT("number") void answerNumber(double value);
SILT_IMPORT("flag") void answerFlag(bool value);
SILT_IMPORT("text") void answerText(const char *bytes, std::size_t size);
SILT_IMPORT("nothing") void answerNothing();
SILT_IMPORT("begin") void answerBegin();
SILT_IMPORT("endList") void answerEndList();
SILT_IMPORT("endObject") void answerEndObject();

namespace silt::web {

template<typename Value>
void answer(const Value &value);

/// Answers with an object. The arguments are keys and values by turns, and a value may be a
/// function that gives an answer of its own.
void answerObject(const auto &...keysAndValues)
{
    answerBegin();
    (answer(keysAndValues), ...);
    answerEndObject();
}

/// Returns a function that answers with a list.
auto listOf(const auto &items, auto answerItem)
{
    return [&items, answerItem] {
        answerBegin();
        std::ranges::for_each(items, answerItem);
        answerEndList();
    };
}

template<typename Value>
void answer(const Value &value)
{
    if constexpr (std::same_as<Value, bool>) {
        answerFlag(value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        answerNumber(static_cast<double>(value));
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
        const std::string_view text = value;
        answerText(text.data(), text.size());
    } else if constexpr (std::same_as<Value, Point>) {
        answerObject("x", value.x, "y", value.y);
    } else if constexpr (std::same_as<Value, Box>) {
        answerObject("x", value.corner.x, "y", value.corner.y, "width", value.size.width, "height",
                     value.size.height);
    } else if constexpr (std::invocable<Value>) {
        value();
    } else if (value) {
        answer(*value);
    } else {
        answerNothing();
    }
}

/// Returns the name that the page has for a value of an enum.
const char *nameOf(auto value, std::initializer_list<const char *> names)
{
    return std::data(names)[static_cast<std::size_t>(value)];
}

} // namespace silt::web
