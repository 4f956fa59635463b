// Launches, and what a program can ask and say about a kernel.
#include <algorithm>

#include "state.h"

namespace cw::host {
namespace {

constexpr int warp_size = 32;

/// A kernel that the back end knows nothing of is taken to use nothing.
Resources resources_of(const void* address, Context& context) {
  require(address != nullptr, cwErrorInvalidDeviceFunction);
  Kernel* kernel = find_kernel(address);
  return kernel == nullptr ? Resources() : kernel->resources(*context.device);
}

int most_threads(const Resources& resources, const Context& context) {
  size_t most = std::min<size_t>(context.info().most_threads, 1024);
  for (const size_t limit : {resources.most_threads, resources.launch_bound}) {
    if (limit != 0) most = std::min(most, limit);
  }
  return static_cast<int>(most);
}

/// What CUDA lets a kernel have, which may be more than the device has.
size_t most_dynamic_shared(const void* address, const Resources& resources, const Context& context) {
  constexpr size_t usual = 48 << 10;
  const auto asked = context.settings.most_dynamic_shared.find(address);
  if (asked != context.settings.most_dynamic_shared.end()) return asked->second;
  return usual - std::min(usual, resources.shared_bytes);
}

void launch(Kernel& kernel, const void* address, const Configuration& configuration, void** arguments) {
  const std::shared_ptr<Stream> stream = stream_of(configuration.stream);
  Context& context = *stream->context;
  require(&context == &chosen_context(), cwErrorInvalidResourceHandle);
  const dim3 grid = configuration.grid;
  const dim3 block = configuration.block;
  const auto is_within = [](unsigned value, unsigned most) { return value >= 1 && value <= most; };
  require(is_within(grid.x, INT_MAX) && is_within(grid.y, 65535) && is_within(grid.z, 65535) &&
          is_within(block.x, 1024) && is_within(block.y, 1024) && is_within(block.z, 64) &&
          block.x * block.y * block.z <= 1024);

  const size_t threads = size_t{block.x} * block.y * block.z;
  const Resources resources = kernel.resources(*context.device);
  require(resources.launch_bound == 0 || threads <= resources.launch_bound);
  // Where the kernel is not known by its address, the program may have asked for more in its name.
  const bool may_have_asked = address == nullptr && !context.settings.most_dynamic_shared.empty();
  // The static part is left out, since a device may count some of its own in it.
  require(may_have_asked || configuration.shared_bytes <= most_dynamic_shared(address, {}, context));

  const backend::DeviceInfo& device = context.info();
  if (const size_t most = most_threads(resources, context); threads > most) {
    refuse(device.name + " cannot run a block of " + std::to_string(threads) +
           " threads of this kernel; its limit is " + std::to_string(most));
  }
  if (const size_t bytes = resources.shared_bytes + configuration.shared_bytes; bytes > device.shared_bytes) {
    refuse(device.name + " cannot give a block " + std::to_string(bytes) +
           " bytes of shared memory; its limit is " + std::to_string(device.shared_bytes));
  }
  if (Observer* observer = state().observer)
    return observer->launch(*stream, kernel, configuration, arguments);
  kernel.enqueue(next_operation(*stream), configuration, arguments);
}

void require_device() {
  if (contexts().empty()) refuse("there is no device to launch a kernel on");
}

void launch_at(const void* address, const Configuration& configuration, void** arguments) {
  require_device();
  Kernel* kernel = find_kernel(address);
  require(address != nullptr, cwErrorInvalidDeviceFunction);
  if (kernel == nullptr) refuse("a kernel was launched that no table of kernels lists");
  launch(*kernel, address, configuration, arguments);
}

int resident_blocks(const Resources& resources, const Context& context, int threads, size_t dynamic_shared) {
  require(threads > 0);
  const cwDeviceProp device = properties_of(context);
  const size_t shared = resources.shared_bytes + dynamic_shared;
  if (threads > most_threads(resources, context)) return 0;
  const int lanes = (threads + warp_size - 1) / warp_size * warp_size;
  int blocks = std::min(device.maxBlocksPerMultiProcessor, device.maxThreadsPerMultiProcessor / lanes);
  if (shared != 0)
    blocks = static_cast<int>(std::min<size_t>(blocks, device.sharedMemPerMultiprocessor / shared));
  return blocks;
}

}  // namespace
}  // namespace cw::host

using namespace cw::host;

cwError_t cw::submit(Kernel& kernel, const void* address, const Configuration& configuration,
                     void** arguments) {
  return api_call([&] {
    require_device();
    launch(kernel, address, configuration, arguments);
  });
}

cwError_t cw::submit(const void* address, const Configuration& configuration, void** arguments) {
  return api_call([&] { launch_at(address, configuration, arguments); });
}

cwError_t cwLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                         cwStream_t stream) {
  return cw::submit(kernel, {grid, block, shared_bytes, stream}, arguments);
}

// The attributes that a port can name are hints, or ask for a cooperation that its kernels cannot use.
cwError_t cwLaunchKernelExC(const cwLaunchConfig_t* config, const void* kernel, void** arguments) {
  return api_call([&] {
    require(config != nullptr);
    launch_at(kernel, {config->gridDim, config->blockDim, config->dynamicSmemBytes, config->stream},
              arguments);
  });
}

cwError_t cwFuncGetAttributes(cwFuncAttributes* attributes, const void* kernel) {
  return api_call([&] {
    Context& context = current_context();
    const cw::Resources resources = resources_of(kernel, context);
    const auto carveout = context.settings.carveouts.find(kernel);
    out(attributes) = {};
    attributes->sharedSizeBytes = resources.shared_bytes;
    attributes->localSizeBytes = resources.private_bytes;
    attributes->numRegs = 32;  // No device reports it.
    attributes->maxThreadsPerBlock = most_threads(resources, context);
    attributes->ptxVersion = attributes->binaryVersion = 10 * context.info().major + context.info().minor;
    attributes->maxDynamicSharedSizeBytes = static_cast<int>(most_dynamic_shared(kernel, resources, context));
    attributes->preferredShmemCarveout =
        carveout == context.settings.carveouts.end() ? cwSharedmemCarveoutDefault : carveout->second;
  });
}

cwError_t cwFuncSetAttribute(const void* kernel, cwFuncAttribute attribute, int value) {
  return api_call([&] {
    Context& context = current_context();
    const cw::Resources resources = resources_of(kernel, context);
    if (attribute == cwFuncAttributePreferredSharedMemoryCarveout) {
      require(value >= cwSharedmemCarveoutDefault && value <= cwSharedmemCarveoutMaxShared);
      context.settings.carveouts[kernel] = value;
      return;
    }
    require(attribute == cwFuncAttributeMaxDynamicSharedMemorySize && value >= 0);
    if (resources.shared_bytes + value > context.info().shared_bytes) {
      throw cw::Error{cwErrorInvalidValue, context.info().name + " has " +
                                               std::to_string(context.info().shared_bytes) +
                                               " bytes of shared memory for a block"};
    }
    context.settings.most_dynamic_shared[kernel] = value;
  });
}

cwError_t cwFuncSetCacheConfig(const void* kernel, cwFuncCache /*preference*/) {
  return api_call([&] { resources_of(kernel, current_context()); });
}

cwError_t cwFuncSetSharedMemConfig(const void* kernel, cwSharedMemConfig /*bank_size*/) {
  return api_call([&] { resources_of(kernel, current_context()); });
}

cwError_t cwOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel, int threads,
                                                      size_t shared_bytes) {
  return api_call([&] {
    Context& context = current_context();
    out(blocks) = resident_blocks(resources_of(kernel, context), context, threads, shared_bytes);
  });
}

cwError_t cwOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel, int threads,
                                                               size_t shared_bytes, unsigned /*flags*/) {
  return cwOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, threads, shared_bytes);
}

cwError_t cwOccupancyAvailableDynamicSMemPerBlock(size_t* bytes, const void* kernel, int blocks,
                                                  int threads) {
  return api_call([&] {
    Context& context = current_context();
    const cw::Resources resources = resources_of(kernel, context);
    require(blocks > 0 && blocks <= resident_blocks(resources, context, threads, 0));
    out(bytes) = std::min(context.info().shared_bytes / blocks - resources.shared_bytes,
                          most_dynamic_shared(kernel, resources, context));
  });
}

cwError_t cw::best_block_size(int* least_blocks, int* threads, const void* kernel,
                              size_t (*shared_bytes)(void*, int), void* closure, int limit) {
  int most = 0;
  int units = 0;
  cwError_t error = api_call([&] {
    Context& context = current_context();
    require(limit >= 0);
    out(least_blocks) = out(threads) = 0;
    most = most_threads(resources_of(kernel, context), context);
    units = context.info().compute_units;
  });
  // The program's function may call the API, so the runtime is not locked here.
  int most_resident = 0;
  for (int size = limit == 0 ? most : std::min(most, limit); size > 0 && error == cwSuccess;
       size = (size - 1) / warp_size * warp_size) {
    int blocks = 0;
    error = cwOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, kernel, size, shared_bytes(closure, size));
    if (blocks * size <= most_resident) continue;
    most_resident = blocks * size;
    *threads = size;
    *least_blocks = blocks * units;
  }
  return error;
}
