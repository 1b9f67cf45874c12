#pragma once

#include "app/library/silt.h"
#include "core/base/geometry.h"

#include <string>

// Within the library a failure is thrown, and `guarded()` makes a value of it.

namespace silt::library {

struct Failure
{
    silt_error_code code = SILT_ERROR_BAD_ARGUMENT;
    std::string message;
};

void report(silt_error_code code, const char *message, silt_error *error);

/// Returns whether `work()` has succeeded.
bool guarded(silt_error *error, const auto &work)
{
    try {
        work();
        return true;
    } catch (const Failure &failure) {
        report(failure.code, failure.message.c_str(), error);
    } catch (const std::bad_alloc &) {
        report(SILT_ERROR_SYSTEM, "there is not enough memory", error);
    } catch (const std::exception &failure) {
        report(SILT_ERROR_SYSTEM, failure.what(), error);
    }
    return false;
}

void require(bool holds, const char *otherwise);

/// Requires that a box's numbers are small enough to work with.
Box boxOf(silt_box box);
/// Also requires that it lies in a world.
Box boxWithin(silt_box box, Size world);

template<typename Value>
Value &given(Value *pointer)
{
    require(pointer != nullptr, "a pointer that is needed is NULL");
    return *pointer;
}

/// Returns an item of a list, whose items are called `what`.
const auto &itemOf(const auto &list, std::int32_t index, const char *what)
{
    if (index < 0 || index >= std::ssize(list))
        throw Failure{.message = std::string("there is no ") + what + ' ' + std::to_string(index)};
    return list[index];
}

} // namespace silt::library
