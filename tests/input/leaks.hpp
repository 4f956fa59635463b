#pragma once

#include <sanitizer/lsan_interface.h>

namespace crosswarp::testing {

/// Stopped work is not unwound, so what this thread allocates while one of these lives may be leaked.
#ifdef CROSSWARP_SANITIZED
using MayLeak = __lsan::ScopedDisabler;
#else
struct [[maybe_unused]] MayLeak {};
#endif

}  // namespace crosswarp::testing
