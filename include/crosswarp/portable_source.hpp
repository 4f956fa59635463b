#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace crosswarp {

/// Kernels that can be printed in the language of each back end. <crosswarp/ir.hpp> makes one, and a
/// `Program` takes it, so neither library needs the other.
struct PortableSource {
  struct Parameter {
    std::string name;
    std::size_t size = 0;  ///< In bytes; 8 for a buffer.
    bool is_buffer = false;
    bool is_read_only = false;  ///< Of a buffer.
    // Of the number, or of a buffer's element. The size is 0 for a vector or a half.
    bool is_floating = false;
    std::size_t element_size = 0;
  };

  struct Entry {
    std::string name;  ///< The same in every language, and never mangled.
    std::vector<Parameter> parameters;
    bool uses_warps = false;           ///< Lanes must follow the linear thread index.
    bool uses_dynamic_shared = false;  ///< In OpenCL C, it is a last, `__local` parameter.
    bool uses_doubles = false;

    // Each prints this kernel alone, as a text that needs no header but the compiler's own.
    std::function<std::string()> cuda;
    std::function<std::string()> hip;
    std::function<std::string()> opencl;
  };

  std::vector<Entry> kernels;
};

}  // namespace crosswarp
