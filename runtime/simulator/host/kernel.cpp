// Launches, and what a program can ask about a kernel.
#include "kernel.hpp"

#include <climits>
#include <cstring>

namespace crosswarp::simulator {
namespace {

struct Configuration {
  dim3 grid;
  dim3 block;
  std::size_t shared_bytes;
  hipStream_t stream;
};

/// A stack, since a launch's arguments may launch kernels themselves.
std::vector<Configuration>& configurations() {
  // A thread's objects are destroyed before the static ones, whose destructors may launch.
  thread_local auto* stack = new std::vector<Configuration>;
  return *stack;
}

std::uint64_t volume(const dim3& size) { return std::uint64_t{size.x} * size.y * size.z; }

unsigned active_blocks(const Kernel& kernel, std::uint64_t threads, std::size_t dynamic_shared_bytes) {
  if (threads > kernel.max_block_size || dynamic_shared_bytes > max_shared_bytes) return 0;
  return blocks_per_unit(threads, kernel.shared_bytes() + dynamic_shared_bytes);
}

void validate(const Launch& launch, const dim3& grid, const dim3& block) {
  for (int axis = 0; axis < 3; ++axis) {
    require(launch.grid[axis] != 0 && launch.block[axis] != 0 && launch.block[axis] <= max_threads_per_block,
            hipErrorInvalidConfiguration);
    // AMD's dispatch counts threads, not blocks, in 32 bits.
    require(std::uint64_t{launch.grid[axis]} * launch.block[axis] <= UINT_MAX, hipErrorInvalidConfiguration);
  }
  require(volume(block) <= max_threads_per_block, hipErrorInvalidConfiguration);
  require(volume(block) <= launch.kernel->max_block_size, hipErrorLaunchFailure);
  const unsigned blocks = active_blocks(*launch.kernel, volume(block), launch.dynamic_shared_bytes);
  require(blocks != 0);
  require(!launch.is_cooperative || volume(grid) <= std::uint64_t{blocks} * compute_units,
          hipErrorCooperativeLaunchTooLarge);
}

hipError_t launch_kernel(const void* function, const Configuration& at, void** arguments,
                         bool is_cooperative) {
  return api([&] {
    require(at.shared_bytes <= UINT_MAX);
    submit(at.stream, kernel_work({at.block, nullptr, const_cast<void*>(function), at.grid, arguments,
                                   static_cast<unsigned>(at.shared_bytes)},
                                  is_cooperative));
  });
}

}  // namespace

KernelCall::KernelCall(const hipKernelNodeParams& given, bool is_cooperative) : parameters(given) {
  const dim3& grid = given.gridDim;
  const dim3& block = given.blockDim;
  launch = {&kernel_of(given.func),
            {grid.x, grid.y, grid.z},
            {block.x, block.y, block.z},
            given.sharedMemBytes,
            nullptr,
            is_cooperative};
  validate(launch, grid, block);
  const Table<std::size_t>& sizes = launch.kernel->argument_sizes;
  require(given.kernelParams != nullptr || sizes.size == 0);

  const auto chunks_for = [](std::size_t size) { return size / sizeof(Chunk) + 1; };
  std::size_t chunks = 0;
  for (const std::size_t size : sizes) chunks += chunks_for(size);
  storage_.resize(chunks);
  Chunk* next = storage_.data();
  for (const std::size_t size : sizes) {
    std::memcpy(next, given.kernelParams[arguments_.size()], size);
    arguments_.push_back(next);
    next += chunks_for(size);
  }
  launch.arguments = parameters.kernelParams = arguments_.data();
}

Work kernel_work(const hipKernelNodeParams& parameters, bool is_cooperative) {
  const auto call = std::make_shared<KernelCall>(parameters, is_cooperative);
  return {hipGraphNodeTypeKernel, [call] { note_outcome(run_grid(call->launch)); }, call};
}

}  // namespace crosswarp::simulator

hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes, hipStream_t stream) {
  configurations().push_back({grid, block, shared_bytes, stream});
  return hipSuccess;
}

hipError_t __hipPopCallConfiguration(dim3* grid, dim3* block, size_t* shared_bytes, hipStream_t* stream) {
  if (configurations().empty()) fatal("a kernel was called without a launch configuration");
  const Configuration top = configurations().back();
  configurations().pop_back();
  *grid = top.grid;
  *block = top.block;
  *shared_bytes = top.shared_bytes;
  *stream = top.stream;
  return hipSuccess;
}

/// For the recorder, which on a GPU reads them from the device code.
extern "C" const size_t* __cw_sim_argument_sizes(const void* function, size_t* count) {
  Table<std::size_t> sizes = {};
  (void)unrecorded_api([&] { sizes = kernel_of(function).argument_sizes; });
  *count = sizes.size;
  return sizes.rows;
}

hipError_t hipLaunchKernel(const void* function, dim3 grid, dim3 block, void** arguments, size_t shared_bytes,
                           hipStream_t stream) {
  return launch_kernel(function, {grid, block, shared_bytes, stream}, arguments, false);
}

hipError_t hipLaunchCooperativeKernel(const void* function, dim3 grid, dim3 block, void** arguments,
                                      unsigned shared_bytes, hipStream_t stream) {
  return launch_kernel(function, {grid, block, shared_bytes, stream}, arguments, true);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* function) {
  return api([&] {
    const Kernel& kernel = kernel_of(function);
    required(attributes) = {};
    attributes->binaryVersion = attributes->ptxVersion = __cw_sim_lanes == 64 ? 90 : 110;
    attributes->maxThreadsPerBlock = static_cast<int>(kernel.max_block_size);
    attributes->sharedSizeBytes = kernel.shared_bytes();
    attributes->maxDynamicSharedSizeBytes = static_cast<int>(max_shared_bytes - kernel.shared_bytes());
    attributes->numRegs = 32;
  });
}

hipError_t hipFuncSetAttribute(const void* function, hipFuncAttribute attribute, int value) {
  return api([&] {
    const Kernel& kernel = kernel_of(function);
    if (attribute == hipFuncAttributeMaxDynamicSharedMemorySize) {
      require(value >= 0 && value + kernel.shared_bytes() <= max_shared_bytes);
    } else {
      require(attribute == hipFuncAttributePreferredSharedMemoryCarveout && value >= -1 && value <= 100);
    }
  });
}

hipError_t hipFuncSetCacheConfig(const void* function, hipFuncCache_t /*preference*/) {
  return api([&] { kernel_of(function); });
}

hipError_t hipFuncSetSharedMemConfig(const void* function, hipSharedMemConfig /*preference*/) {
  return api([&] { kernel_of(function); });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* function, int threads,
                                                        size_t shared_bytes) {
  return api([&] {
    require(threads > 0);
    required(blocks) = static_cast<int>(active_blocks(kernel_of(function), threads, shared_bytes));
  });
}

hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* function,
                                                                 int threads, size_t shared_bytes,
                                                                 unsigned /*flags*/) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, function, threads, shared_bytes);
}

hipError_t hipOccupancyMaxPotentialBlockSize(int* blocks, int* threads, const void* function,
                                             size_t shared_bytes, int limit) {
  return api([&] {
    const Kernel& kernel = kernel_of(function);
    const int most = static_cast<int>(kernel.max_block_size);
    required(threads) = limit > 0 && limit < most ? limit : most;
    required(blocks) = static_cast<int>(compute_units * active_blocks(kernel, *threads, shared_bytes));
  });
}
