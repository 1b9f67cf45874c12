#include "core/base/assert.h"

#include <cstdio>
#include <cstdlib>

namespace silt {

const bool assertionsAreOn = std::getenv("SILT_ASSERT") != nullptr;

void failAssertion(const char *condition, const char *file, int line)
{
    std::fprintf(stderr, "%s:%d: broken invariant: %s\n", file, line, condition);
    std::abort();
}

} // namespace silt
