#pragma once

#include "core/base/step_options.h"

/// Selects the build of a kernel that `simd` asks for. The kernel must be exported through Highway.
#define SILT_KERNEL(name, simd)                                                                    \
    ((simd) == Simd::Scalar ? HWY_CHOOSE_FALLBACK(name) : HWY_DYNAMIC_DISPATCH(name))
