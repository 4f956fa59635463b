// This machine's OpenCL devices, and what each can run.
#pragma once

#include <string>
#include <vector>

#include "api.h"
#include "host/backend.h"

namespace cw::opencl {

struct Hardware {
  cl::Device id;
  std::string platform;
  std::string version;  ///< The device's and the driver's.
  std::string extensions;
  backend::DeviceInfo info;
  cl::Flags shared_virtual_memory = 0;
  size_t largest_allocation = 0;
  bool is_nvidia = false;
  bool is_version_2 = false;
  bool has_generic_pointers = false;
  bool has_doubles = false;

  bool has(const char* extension) const {
    return (' ' + extensions + ' ').find(' ' + std::string(extension) + ' ') != std::string::npos;
  }
  /// What a compiled program or a verdict holds for.
  std::string identity() const { return platform + '\n' + info.name + '\n' + version + '\n'; }
};

std::vector<Hardware> hardware_of(const std::vector<cl::Platform>& platforms);

/// Why the device cannot run kernels with these KernelTraits correctly; empty if it can.
std::string objection(const Hardware& hardware, unsigned traits);

/// How many lanes the kernel's sub-groups have in a block of 128 threads.
size_t sub_group_size(const Hardware& hardware, cl::Kernel kernel);

}  // namespace cw::opencl
