// Debian's Qt is not built for the thread sanitizer, which therefore cannot see that a job starts
// after it was handed to a pool, and ends before its result is read. This tells it, through the
// linker's --wrap, at the calls that Qt's templates make.

#include <atomic>

namespace {

void meet()
{
    static std::atomic<int> place = 0;
    place.fetch_add(1, std::memory_order_acq_rel);
}

} // namespace

// None of these has more than three arguments, or any that is not passed like a pointer.
// NOLINTBEGIN
#define SILT_WRAP(symbol)                                                                          \
    extern "C" void *__real_##symbol(void *, void *, void *);                                      \
    extern "C" void *__wrap_##symbol(void *first, void *second, void *third)                       \
    {                                                                                              \
        meet();                                                                                    \
        void *result = __real_##symbol(first, second, third);                                      \
        meet();                                                                                    \
        return result;                                                                             \
    }

SILT_WRAP(_ZN11QThreadPool5startEP9QRunnablei)
SILT_WRAP(_ZNK20QFutureInterfaceBase10isCanceledEv)
SILT_WRAP(_ZN20QFutureInterfaceBase14reportFinishedEv)
SILT_WRAP(_ZN20QFutureInterfaceBase13waitForResultEi)
SILT_WRAP(_ZN20QFutureInterfaceBase15waitForFinishedEv)
SILT_WRAP(_ZNK20QFutureInterfaceBase6derefTEv)
SILT_WRAP(_ZN18QFutureWatcherBase15waitForFinishedEv)
// NOLINTEND
