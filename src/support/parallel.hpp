#pragma once

#include <cstddef>
#include <functional>

namespace crosswarp {

/// Calls `work` with each index below `count`, on up to `jobs` threads; 0 is one for each core.
/// If any call throws, the rest are left undone and the exception is passed on.
void parallel_for(size_t count, unsigned jobs, const std::function<void(size_t)>& work);

/// Runs `work`. All the calls of `parallel_for` within it, however they nest, have `jobs` threads between
/// them. Within another such call, they share the threads of that one.
void share_threads(unsigned jobs, const std::function<void()>& work);

}  // namespace crosswarp
