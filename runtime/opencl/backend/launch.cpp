// Puts a kernel and its arguments in a queue.
#include <algorithm>
#include <cstring>

#include "programs.h"
#include "ptx.h"

namespace cw::opencl {
namespace {

/// What NVIDIA's driver allows a kernel that has a __local parameter.
constexpr size_t nvidia_local_bytes = 48 << 10;

/// Sub-groups end with a work-group's rows, and warps do not. So a kernel that uses warps gets one long row,
/// and kernel/thread.h finds the block's shape in the offset.
Range range_of(const Configuration& configuration, bool is_flat) {
  const dim3 grid = configuration.grid;
  const dim3 block = configuration.block;
  Range range = {{0, 0, 0}, {grid.x, grid.y, grid.z}, {block.x, block.y, block.z}};
  if (is_flat && block.y * block.z > 1) {
    range = {{0, block.x, block.y}, {grid.x, grid.y, grid.z}, {size_t{block.x} * block.y * block.z, 1, 1}};
  }
  for (int dimension = 0; dimension < 3; ++dimension) range.global[dimension] *= range.local[dimension];
  return range;
}

}  // namespace

DeviceKernel::~DeviceKernel() {
  for (const auto& [form, made] : instances_) cl::ReleaseKernel(made.kernel);
}

size_t DeviceKernel::argument_count() const {
  return parameters.size() + variables.size() + ((traits & takes_status) != 0) +
         ((traits & takes_dynamic_shared) != 0);
}

DeviceKernel::Instance DeviceKernel::create_instance(Device& device, cl::Program program) const {
  const Hardware& hardware = device.hardware();
  const cl::Kernel kernel = cl::CreateKernel(program, name.c_str(), nullptr);
  if (kernel == nullptr)
    refuse(std::string(module_.file.path) + " has no kernel " + name + " for " + hardware.info.name);
  if (const size_t count = cl::value_of<cl::Count>(cl::GetKernelInfo, kernel, cl::kernel_num_args);
      count != argument_count()) {
    refuse(name + " has " + std::to_string(count) + " parameters in " + module_.file.path + ", and " +
           std::to_string(argument_count()) + " by its stub and table");
  }
  if (const size_t lanes = (traits & uses_warps) != 0 ? sub_group_size(hardware, kernel) : 32;
      lanes != 32 && lanes != 64) {
    refuse(hardware.info.name + " gives " + name + " sub-groups of " + std::to_string(lanes) +
           " lanes, and a warp needs 32");
  }

  const auto amount = [&](cl::Name what) {
    return cl::value_of<uint64_t>(cl::GetKernelWorkGroupInfo, kernel, hardware.id, what);
  };
  Instance result = {kernel, {}, amount(cl::kernel_local_mem_size), false};
  result.resources.launch_bound = most_threads;
  result.resources.private_bytes = amount(cl::kernel_private_mem_size);
  result.resources.shared_bytes = result.local_bytes;
  if (!hardware.is_nvidia) {
    result.resources.most_threads = amount(cl::kernel_work_group_size);
    return result;
  }
  // NVIDIA's driver adds a byte of its own, with padding, and understates how many threads a block may have.
  result.resources.shared_bytes -= std::min<size_t>(result.local_bytes, 4);
  // Only a buffer can be set to nothing, so this tells whether the change to the PTX took effect.
  const auto pointer = std::find_if(parameters.begin(), parameters.end(),
                                    [](Parameter parameter) { return parameter.is_pointer; });
  const auto position = static_cast<cl::Count>(pointer - parameters.begin());
  result.has_plain_pointers = position < argument_count() &&
                              cl::SetKernelArg(kernel, position, sizeof(void*), nullptr) != cl::success;
  return result;
}

const DeviceKernel::Instance& DeviceKernel::instance(Device& device, size_t threads, size_t shared_bytes) {
  const Form form = {&device, threads, shared_bytes};
  if (const auto found = instances_.find(form); found != instances_.end()) return found->second;
  if (threads == 0 && shared_bytes == 0)
    return instances_[form] = create_instance(device, module_.compiled(device).program);
  const cl::Program program = module_.recompiled(device, *this, threads, [&](const std::string& text) {
    return shared_bytes == 0 ? text : ptx::with_shared_array(text, name, argument_count() - 1, shared_bytes);
  });
  const Instance& made = instances_[form] = create_instance(device, program);
  cl::ReleaseProgram(program);  // The kernel holds on to it.
  return made;
}

Resources DeviceKernel::resources(backend::Device& device) {
  return instance(static_cast<Device&>(device)).resources;
}

void DeviceKernel::set_arguments(const Instance& instance, Device& device, void** arguments,
                                 size_t shared_bytes) {
  cl::Count position = 0;
  const auto check = [&](cl::Status status) {
    if (status != cl::success) {
      refuse(device.info().name + " does not take argument " + std::to_string(position + 1) + " of " + name +
             ": OpenCL error " + std::to_string(status));
    }
    ++position;
  };
  const auto set_pointer = [&](const void* pointer) {
    check(instance.has_plain_pointers
              ? cl::SetKernelArg(instance.kernel, position, sizeof pointer, static_cast<void*>(&pointer))
              : cl::SetKernelArgSVMPointer(instance.kernel, position, pointer));
  };
  for (const Parameter parameter : parameters) {
    if (parameter.is_pointer) {
      set_pointer(*static_cast<void**>(arguments[position]));
    } else {
      check(cl::SetKernelArg(instance.kernel, position, parameter.size, arguments[position]));
    }
  }
  for (DeviceVariable* variable : variables) set_pointer(variable->storage(device));
  if ((traits & takes_status) != 0) set_pointer(device.status_block());
  // OpenCL has no empty array.
  if ((traits & takes_dynamic_shared) != 0)
    check(cl::SetKernelArg(instance.kernel, position, std::max<size_t>(shared_bytes, 16), nullptr));

  const Hardware& hardware = device.hardware();
  if ((traits & (follows_stored_pointers | takes_status)) != 0 && !hardware.is_nvidia &&
      !hardware.info.is_host) {
    const std::vector<void*> blocks = device.shared_blocks();
    cl::SetKernelExecInfo(instance.kernel, cl::kernel_exec_info_svm_ptrs, blocks.size() * sizeof(void*),
                          static_cast<const void*>(blocks.data()));
  }
}

void DeviceKernel::run(Queue& queue, const Configuration& configuration, void** arguments) {
  Device& device = queue.device();
  const bool is_nvidia = device.hardware().is_nvidia;
  const Range range = range_of(configuration, (traits & uses_warps) != 0 && !is_nvidia);
  const size_t threads = range.local[0] * range.local[1] * range.local[2];

  size_t as_parameter = (traits & takes_dynamic_shared) != 0 ? configuration.shared_bytes : 0;
  size_t as_array = 0;
  constexpr size_t padding = 128;
  if (is_nvidia && as_parameter != 0 &&
      instance(device).local_bytes + padding + as_parameter > nvidia_local_bytes) {
    as_array = (std::exchange(as_parameter, 0) + 511) / 512 * 512;
  }
  const auto try_with = [&](size_t bound) {
    const Instance& chosen = instance(device, bound, as_array);
    set_arguments(chosen, device, arguments, as_parameter);
    return queue.launch(chosen.kernel, range, traits);
  };

  // The driver may have given the kernel more registers than nvcc did, too many for this block.
  const bool is_known_too_large = is_nvidia && instances_.count({&device, threads, as_array}) != 0;
  cl::Status status = try_with(is_known_too_large ? threads : 0);
  if (status == cl::success) return;
  // After a kernel's crash every command fails, and that is the error to report.
  queue.finish();
  if (is_nvidia && !is_known_too_large && status == cl::out_of_resources) status = try_with(threads);
  if (status != cl::success)
    refuse(device.info().name + " cannot launch " + name + ": OpenCL error " + std::to_string(status));
}

void DeviceKernel::enqueue(backend::Queue& queue, const Configuration& configuration, void** arguments) {
  auto& own = static_cast<Queue&>(queue);
  if (!variables.empty()) module_.initialize(own.device());
  run(own, configuration, arguments);
}

}  // namespace cw::opencl
