#pragma once

#include <cstdlib>
#include <new>

namespace silt {

/// Fails as `new` does. WebAssembly has no exceptions, so there it traps.
[[noreturn]] inline void failForLackOfMemory()
{
#ifdef __cpp_exceptions
    throw std::bad_alloc();
#else
    std::abort();
#endif
}

} // namespace silt
