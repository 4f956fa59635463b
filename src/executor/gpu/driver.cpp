#include "executor/gpu/driver.hpp"

#include <fmt/format.h>

namespace crosswarp::executor {

Driver::Driver(Backend kind, const SharedLibrary& library) : backend(kind) {
  const auto bind = [&](auto*& function, const char* in_cuda, const char* in_hip) {
    library.require(function, kind == Backend::cuda ? in_cuda : in_hip);
  };
  bind(init, "cuInit", "hipInit");
  bind(error_name, "cuGetErrorName", "hipDrvGetErrorName");
  bind(error_text, "cuGetErrorString", "hipDrvGetErrorString");
  bind(device_count, "cuDeviceGetCount", "hipGetDeviceCount");
  bind(device_name, "cuDeviceGetName", "hipDeviceGetName");
  bind(device_uuid, "cuDeviceGetUuid_v2", "hipDeviceGetUuid");
  bind(device_memory, "cuDeviceTotalMem_v2", "hipDeviceTotalMem");
  bind(device_attribute, "cuDeviceGetAttribute", "hipDeviceGetAttribute");
  bind(retain_context, "cuDevicePrimaryCtxRetain", "hipDevicePrimaryCtxRetain");
  bind(get_context, "cuCtxGetCurrent", "hipCtxGetCurrent");
  bind(set_context, "cuCtxSetCurrent", "hipCtxSetCurrent");
  bind(synchronize, "cuCtxSynchronize", "hipDeviceSynchronize");
  bind(allocate, "cuMemAlloc_v2", "hipMalloc");
  bind(release, "cuMemFree_v2", "hipFree");
  bind(memory_info, "cuMemGetInfo_v2", "hipMemGetInfo");
  bind(upload, "cuMemcpyHtoDAsync_v2", "hipMemcpyHtoDAsync");
  bind(download, "cuMemcpyDtoHAsync_v2", "hipMemcpyDtoHAsync");
  bind(copy, "cuMemcpyDtoDAsync_v2", "hipMemcpyDtoDAsync");
  bind(fill, "cuMemsetD8Async", "hipMemsetD8Async");
  bind(create_stream, "cuStreamCreate", "hipStreamCreateWithFlags");
  bind(destroy_stream, "cuStreamDestroy_v2", "hipStreamDestroy");
  bind(finish_stream, "cuStreamSynchronize", "hipStreamSynchronize");
  bind(wait_for_event, "cuStreamWaitEvent", "hipStreamWaitEvent");
  bind(create_event, "cuEventCreate", "hipEventCreateWithFlags");
  bind(destroy_event, "cuEventDestroy_v2", "hipEventDestroy");
  bind(record_event, "cuEventRecord", "hipEventRecord");
  bind(elapsed_time, "cuEventElapsedTime", "hipEventElapsedTime");
  bind(load_module, "cuModuleLoadData", "hipModuleLoadData");
  bind(unload_module, "cuModuleUnload", "hipModuleUnload");
  bind(get_function, "cuModuleGetFunction", "hipModuleGetFunction");
  bind(get_variable, "cuModuleGetGlobal_v2", "hipModuleGetGlobal");
  bind(function_attribute, "cuFuncGetAttribute", "hipFuncGetAttribute");
  bind(launch, "cuLaunchKernel", "hipModuleLaunchKernel");
  if (kind != Backend::cuda) return;
  library.require(set_function_attribute, "cuFuncSetAttribute");
  library.find(parameter_info, "cuFuncGetParamInfo");
}

void Driver::fail(Status status, std::string_view action) const {
  constexpr Status out_of_memory = 2;
  constexpr Status illegal_address = 700;  // The first and the last of what a kernel can cause.
  constexpr Status launch_failed = 719;
  const char* name = nullptr;
  const char* text = nullptr;
  error_name(status, &name);
  error_text(status, &text);
  const std::string cause = name != nullptr && text != nullptr ? fmt::format("{} ({})", text, name)
                                                               : fmt::format("error {}", status);
  const std::string message = fmt::format("{} cannot {}: {}", to_string(backend), action, cause);
  if (status == out_of_memory) throw OutOfMemory(message);
  if (status >= illegal_address && status <= launch_failed) throw LaunchError(message);
  throw DeviceError(message);
}

}  // namespace crosswarp::executor
