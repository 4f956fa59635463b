// NVIDIA's OpenCL binaries are PTX text. Small changes to it give a kernel what CUDA has and OpenCL C cannot
// ask for. Each function leaves text that it does not recognise as it is.
#pragma once

#include <string>

namespace cw::opencl::ptx {

/// Makes pointer parameters plain numbers, which may point anywhere: into pinned memory, or outside any
/// allocation.
std::string with_plain_pointers(std::string text);

/// Limits the kernel's registers as __launch_bounds__ does.
std::string with_bounds(std::string text, const std::string& kernel, size_t most_threads,
                        size_t least_blocks);

/// Replaces a __local parameter, which is limited to 48 KiB, with an array, which is not.
std::string with_shared_array(std::string text, const std::string& kernel, size_t parameter, size_t bytes);

}  // namespace cw::opencl::ptx
