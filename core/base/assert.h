#pragma once

/// Ends the program if assertions are on and an invariant is broken. Otherwise it evaluates
/// nothing.
#define SILT_ASSERT(...)                                                                           \
    (__builtin_expect(silt::assertionsAreOn, 0) && !(__VA_ARGS__)                                  \
         ? silt::failAssertion(#__VA_ARGS__, __FILE__, __LINE__)                                   \
         : void())

namespace silt {

/// True if SILT_ASSERT is set in the environment, as it is for the tests. A switch at run time lets
/// one build serve both the tests and the user.
extern const bool assertionsAreOn;

[[noreturn]] void failAssertion(const char *condition, const char *file, int line);

} // namespace silt
