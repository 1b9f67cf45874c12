#pragma once

namespace silt {

enum class Simd { Best, Scalar };
enum class Sleep { On, Off };

/// How an engine does its work. None of this may change a result.
struct StepOptions
{
    static constexpr int everyCore = 0;
    static constexpr int maxThreads = 256;

    int threads = everyCore;
    Simd simd = Simd::Best;
    Sleep sleep = Sleep::On;
};

} // namespace silt
