#pragma once

#include "core/base/step_options.h"

/// The build of a kernel, exported through Highway, that `simd` asks for.
#define SILT_KERNEL(name, simd)                                                                    \
    ((simd) == Simd::Scalar ? HWY_CHOOSE_FALLBACK(name) : HWY_DYNAMIC_DISPATCH(name))
