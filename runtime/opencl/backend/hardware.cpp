#include "hardware.h"

#include <array>
#include <cstdlib>

#include "compiler.h"
#include "device.h"
#include "host/cache.h"
#include "program.h"
#include "programs.h"

namespace cw::opencl {
namespace {

constexpr size_t probe_threads = 128;

/// NVIDIA's OpenCL admits to 48 KiB. A kernel can declare what CUDA allows, less a little for the driver.
size_t nvidia_shared_bytes(int major, int minor) {
  size_t kibibytes = 99;
  if (major < 7) return 48 << 10;
  if (major == 7) kibibytes = minor == 5 ? 64 : 96;
  if (major == 8 && (minor == 0 || minor == 7)) kibibytes = 163;
  if (major >= 9 && major <= 11) kibibytes = 227;
  return (kibibytes - 1) << 10;
}

Hardware describe(cl::Platform platform, cl::Device id) {
  const auto text = [&](cl::Name name) { return cl::text_of(cl::GetDeviceInfo, id, name); };
  const auto count = [&](cl::Name name) { return cl::value_of<int32_t>(cl::GetDeviceInfo, id, name); };
  const auto amount = [&](cl::Name name) { return cl::value_of<uint64_t>(cl::GetDeviceInfo, id, name); };

  Hardware hardware = {id,
                       cl::text_of(cl::GetPlatformInfo, platform, cl::platform_name),
                       text(cl::device_version) + ' ' + text(cl::driver_version),
                       text(cl::device_extensions),
                       {}};
  hardware.shared_virtual_memory = amount(cl::device_svm_capabilities);
  hardware.largest_allocation = amount(cl::device_max_mem_alloc_size);
  hardware.is_nvidia = hardware.has("cl_nv_device_attribute_query") && hardware.has("cl_nv_compiler_options");
  hardware.is_version_2 = hardware.version.rfind("OpenCL 2.", 0) == 0;
  // NVIDIA's compiler has them, and does not say so.
  hardware.has_generic_pointers =
      hardware.is_nvidia || hardware.is_version_2 || count(cl::device_generic_address_space_support) != 0;
  hardware.has_doubles = amount(cl::device_double_fp_config) != 0;

  backend::DeviceInfo& info = hardware.info;
  info.name = text(cl::device_name);
  info.name.erase(info.name.find_last_not_of(' ') + 1);
  info.uuid = cl::value_of<cwUUID_t>(cl::GetDeviceInfo, id, cl::device_uuid_khr);
  const auto address =
      cl::value_of<std::array<int32_t, 4>>(cl::GetDeviceInfo, id, cl::device_pci_bus_info_khr);
  info.pci_domain = address[0];
  info.pci_bus = address[1];
  info.pci_device = address[2];
  info.compute_units = count(cl::device_max_compute_units);
  info.megahertz = count(cl::device_max_clock_frequency);
  info.memory_bytes = amount(cl::device_global_mem_size);
  info.cache_bytes = amount(cl::device_global_mem_cache_size);
  info.most_threads = amount(cl::device_max_work_group_size);
  info.shared_bytes = amount(cl::device_local_mem_size);
  info.has_error_correction = count(cl::device_error_correction_support) != 0;
  info.has_priorities = hardware.has("cl_khr_priority_hints");
  info.is_gpu = (amount(cl::device_type) & cl::device_type_gpu) != 0;
  info.is_host = (amount(cl::device_type) & cl::device_type_cpu) != 0;
  info.has_managed_memory =
      info.is_host || hardware.is_nvidia || (hardware.shared_virtual_memory & cl::svm_fine_grain_buffer) != 0;
  if (hardware.is_nvidia) {
    info.major = count(cl::device_compute_capability_major_nv);
    info.minor = count(cl::device_compute_capability_minor_nv);
    info.shared_bytes = nvidia_shared_bytes(info.major, info.minor);
  }
  return hardware;
}

/// OpenCL leaves a sub-group function undefined unless the whole sub-group reaches it, and some devices need
/// the whole block to. CUDA programs rely on more, so the device has to show what it does.
std::string try_warps(const Hardware& hardware, const std::string& source) {
  Device device(hardware);
  device.open();
  const Compiled compiled = compile(device, source, "");
  if (compiled.program == nullptr) return "it cannot compile warp functions for sub-groups of 32 or 64 lanes";
  const cl::Kernel kernel = cl::CreateKernel(compiled.program, "check_lanes", nullptr);
  const size_t lanes = sub_group_size(hardware, kernel);
  if (lanes != 32 && lanes != 64)
    return "its sub-groups have " + std::to_string(lanes) + " lanes, and a warp needs 32";

  std::array<uint32_t, probe_threads> is_right = {};
  void* on_device = device.allocate(backend::Memory::device, sizeof is_right);
  device.write(on_device, is_right.data(), sizeof is_right);
  cl::check(cl::SetKernelArgSVMPointer(kernel, 0, on_device), "set an argument");
  cl::check(cl::EnqueueNDRangeKernel(device.own_queue(), kernel, 1, nullptr, &probe_threads, &probe_threads,
                                     0, nullptr, nullptr),
            "run a block of 128 threads");
  device.read(is_right.data(), on_device, sizeof is_right);
  device.release(backend::Memory::device, on_device);
  cl::ReleaseKernel(kernel);
  cl::ReleaseProgram(compiled.program);
  for (const uint32_t verdict : is_right) {
    if (verdict != 1) return "its shuffles and votes give wrong results where a block's threads diverge";
  }
  return "";
}

std::string warp_objection(const Hardware& hardware) {
  if (hardware.is_nvidia) return "";
  for (const char* extension : {"cl_khr_subgroup_shuffle", "cl_khr_subgroup_ballot"}) {
    if (!hardware.has(extension)) return std::string("it lacks ") + extension + ", which warp functions need";
  }
  const std::string source = with_includes(runtime_file("crosswarp/backend/warp_probe.cl"));
  const std::string key = "warps\n" + hardware.identity() + build_options(hardware, "") + source;
  if (const auto verdict = cache::load(key)) return *verdict;
  try {
    std::string verdict = try_warps(hardware, source);
    cache::store(key, verdict);
    return verdict;
  } catch (const Error& error) {
    return error.message;
  }
}

}  // namespace

std::vector<Hardware> hardware_of(const std::vector<cl::Platform>& platforms) {
  std::vector<Hardware> all;
  for (const cl::Platform platform : platforms) {
    cl::Count count = 0;
    if (cl::GetDeviceIDs(platform, cl::device_type_all, 0, nullptr, &count) != cl::success) continue;
    std::vector<cl::Device> ids(count);
    cl::GetDeviceIDs(platform, cl::device_type_all, count, ids.data(), nullptr);
    for (const cl::Device id : ids) all.push_back(describe(platform, id));
  }
  return all;
}

std::string objection(const Hardware& hardware, unsigned traits) {
  if (hardware.shared_virtual_memory == 0)
    return "it has no shared virtual memory, which device pointers need";
  if (!hardware.has_generic_pointers) return "it has no generic address space, which CUDA's pointers need";
  if (hardware.is_nvidia && hardware.info.major < 6) return "its compute capability is less than 6.0";
  if ((traits & uses_doubles) != 0 && !hardware.has_doubles) return "it has no double precision";
  return (traits & uses_warps) != 0 ? warp_objection(hardware) : "";
}

size_t sub_group_size(const Hardware& hardware, cl::Kernel kernel) {
  if (hardware.is_nvidia) return 32;
  size_t lanes = 0;
  cl::GetKernelSubGroupInfo(kernel, hardware.id, cl::kernel_max_sub_group_size_for_ndrange,
                            sizeof probe_threads, &probe_threads, sizeof lanes, &lanes, nullptr);
  return lanes;
}

}  // namespace cw::opencl

namespace cw::backend {

const char* name() { return "OpenCL"; }

std::vector<Candidate> candidates() {
  std::vector<opencl::Hardware> all = opencl::hardware_of(cl::nvidia_platforms());
  // Loading the other drivers takes time, and would only offer a device that is not preferred.
  if (all.empty() || std::getenv("CROSSWARP_DEVICE") != nullptr) {
    for (opencl::Hardware& other : opencl::hardware_of(cl::other_platforms()))
      all.push_back(std::move(other));
  }
  if (all.empty()) cl::report_broken_drivers();
  std::vector<Candidate> found;
  found.reserve(all.size());
  for (const opencl::Hardware& hardware : all) {
    found.push_back({hardware.info.name, hardware.platform, hardware.info.is_gpu,
                     [hardware] { return opencl::objection(hardware, opencl::traits_of_all_kernels()); },
                     [hardware] { return std::make_unique<opencl::Device>(hardware); }});
  }
  return found;
}

// OpenCL throws nothing of its own.
Error current_error() { throw; }

}  // namespace cw::backend
