// From embedded OpenCL C to a program, by way of the cache.
#pragma once

#include <functional>
#include <string>

#include "api.h"
#include "program.h"

namespace cw::opencl {

class Device;
struct Hardware;

/// Null if the list lacks the path.
const SourceFile* find_file(const SourceFile* files, const std::string& path);

/// One of the runtime's own, such as "crosswarp/kernel/warp.h".
const SourceFile& runtime_file(const std::string& path);

/// The file's text, with the runtime's headers in place of the lines that include them.
std::string with_includes(const SourceFile& file);

std::string build_options(const Hardware& hardware, const std::string& own_options);

struct Compiled {
  cl::Program program = nullptr;  ///< Null if the source has errors.
  std::string log;
  std::string binary;  ///< As the driver made it. NVIDIA's is PTX.
};

/// Changes a binary before it is loaded.
using Adaptation = std::function<std::string(const std::string&)>;

/// Leaves the cache alone.
Compiled compile_source(Device& device, const std::string& source, const std::string& own_options);

Compiled compile(Device& device, const std::string& source, const std::string& own_options,
                 const Adaptation& adapt = {});

/// Null if the driver does not accept it.
cl::Program load_binary(Device& device, const std::string& binary, const std::string& own_options);

}  // namespace cw::opencl
