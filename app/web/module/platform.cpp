// WebAssembly has no threads and no environment, and Highway's own library is not built for it.
// This stands in for the parts of the engine that need them.

#include "core/base/assert.h"
#include "core/base/workers.h"

#include <cstdlib>
#include <hwy/aligned_allocator.h>

namespace silt {

const bool assertionsAreOn = false;

void failAssertion(const char * /*condition*/, const char * /*file*/, int /*line*/)
{
    std::abort();
}

struct Workers::Team
{
};

Workers::Workers(int /*threads*/) {}
Workers::Workers(Workers &&) noexcept = default;
Workers::~Workers() = default;

int Workers::threadCount() const
{
    return 1;
}

void Workers::forEach(int count, const std::function<void(int)> &work) const
{
    for (int index = 0; index < count; ++index)
        work(index);
}

} // namespace silt

namespace hwy {

void *AllocateAlignedBytes(std::size_t payload_size, AllocPtr /*alloc_ptr*/, void * /*opaque_ptr*/)
{
    return std::aligned_alloc(HWY_ALIGNMENT, (payload_size / HWY_ALIGNMENT + 1) * HWY_ALIGNMENT);
}

void FreeAlignedBytes(const void *aligned_pointer, FreePtr /*free_ptr*/, void * /*opaque_ptr*/)
{
    std::free(const_cast<void *>(aligned_pointer));
}

} // namespace hwy
