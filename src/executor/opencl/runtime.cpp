#include "executor/opencl/runtime.hpp"

#include <cstdio>
#include <memory>

namespace crosswarp::executor::opencl {

void throw_typed(const cw::Error& error) {
  switch (error.code) {
    case cwErrorMemoryAllocation:
      throw OutOfMemory(error.message.empty() ? "the device is out of memory" : error.message);
    case cwErrorLaunchFailure:
      throw LaunchError(error.message.empty() ? "a kernel trapped" : error.message);
    case cwErrorAssert:
    case cwErrorIllegalAddress:
    case cwErrorLaunchOutOfResources:
      throw LaunchError(error.message);
    default:
      throw DeviceError(error.message);
  }
}

AlignedBlock allocate_zeros(port::Device& device, size_t bytes, size_t alignment) {
  size_t room = bytes + alignment;
  void* const block = device.allocate(cw::backend::Memory::device, room);
  if (block == nullptr) throw cw::Error{cwErrorMemoryAllocation};
  const char zero = 0;
  cw::cl::check(cw::cl::EnqueueSVMMemFill(device.own_queue(), block, &zero, 1, room, 0, nullptr, nullptr),
                "fill memory");
  cw::cl::check(cw::cl::Finish(device.own_queue()), "fill memory");
  void* start = block;
  return {block, std::align(alignment, bytes, start, room)};
}

}  // namespace crosswarp::executor::opencl

// A port ends here, since its program may not check for errors. An exception cannot be overlooked.
void cw::refuse(const std::string& message) { throw Error{cwErrorLaunchFailure, message}; }

void cw::warn(const std::string& message) { std::fprintf(stderr, "crosswarp: %s\n", message.c_str()); }

void* cw::allocate_forever(backend::Device& device, size_t bytes, size_t alignment) {
  return crosswarp::executor::opencl::allocate_zeros(static_cast<opencl::Device&>(device), bytes, alignment)
      .start;
}

// A module places its variables itself, so that it can free them. The back end takes those for managed ones.
bool cw::is_managed(const void* /*pointer*/) { return true; }

// Nothing is looked up by an address on the host.
void cw::add_kernel(const void* /*address*/, Kernel& /*kernel*/) {}
void cw::add_variable(const void* /*address*/, Variable& /*variable*/) {}
