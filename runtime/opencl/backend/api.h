// The part of OpenCL that the runtime uses. Every OpenCL object starts with its driver's table of functions
// (cl_khr_icd), and calls go straight through that, so a port needs neither OpenCL's headers nor its library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace cw::cl {

template <class Tag>
struct Object {
  void* const* functions;
};

using Platform = Object<struct PlatformTag>*;
using Device = Object<struct DeviceTag>*;
using Context = Object<struct ContextTag>*;
using Queue = Object<struct QueueTag>*;
using Buffer = Object<struct BufferTag>*;
using Program = Object<struct ProgramTag>*;
using Kernel = Object<struct KernelTag>*;
using Event = Object<struct EventTag>*;
using Status = int32_t;
using Count = uint32_t;
using Bool = uint32_t;
using Name = uint32_t;
using Flags = uint64_t;

constexpr Status success = 0, mem_object_allocation_failure = -4, out_of_resources = -5,
                 out_of_host_memory = -6, invalid_build_options = -43;
constexpr Status complete = 0;

constexpr Name platform_name = 0x902;
constexpr Name device_type = 0x1000, device_max_compute_units = 0x1002, device_max_work_group_size = 0x1004,
               device_max_clock_frequency = 0x100C, device_max_mem_alloc_size = 0x1010,
               device_global_mem_cache_size = 0x101E, device_global_mem_size = 0x101F,
               device_local_mem_size = 0x1023, device_error_correction_support = 0x1024, device_name = 0x102B,
               driver_version = 0x102D, device_version = 0x102F, device_extensions = 0x1030,
               device_double_fp_config = 0x1032, device_svm_capabilities = 0x1053,
               device_generic_address_space_support = 0x1069, device_uuid_khr = 0x106A,
               device_pci_bus_info_khr = 0x410F, device_compute_capability_major_nv = 0x4000,
               device_compute_capability_minor_nv = 0x4001;
constexpr Name program_binary_sizes = 0x1165, program_binaries = 0x1166, program_build_log = 0x1183;
constexpr Name kernel_num_args = 0x1191, kernel_work_group_size = 0x11B0, kernel_local_mem_size = 0x11B2,
               kernel_private_mem_size = 0x11B4, kernel_exec_info_svm_ptrs = 0x11B6,
               kernel_max_sub_group_size_for_ndrange = 0x2033;
constexpr Name event_command_execution_status = 0x11D3, profiling_command_end = 0x1283;

constexpr Flags device_type_cpu = 2, device_type_gpu = 4, device_type_all = 0xFFFFFFFF;
constexpr Flags svm_coarse_grain_buffer = 1, svm_fine_grain_buffer = 2, svm_fine_grain_system = 4;
constexpr Flags mem_read_write = 1, mem_use_host_ptr = 8, mem_alloc_host_ptr = 16,
                mem_svm_fine_grain_buffer = 1024;
constexpr Flags map_read_and_write = 3;
constexpr Flags queue_properties = 0x1093, queue_profiling_enable = 2, queue_priority_khr = 0x1096,
                queue_priority_high_khr = 1;

/// The function at a position in the table.
template <int Position, class Signature>
struct Function;

template <int Position, class Result, class First, class... Others>
struct Function<Position, Result(First, Others...)> {
  template <class Tag>
  static auto of(Object<Tag>* object) {
    return reinterpret_cast<Result (*)(First, Others...)>(object->functions[Position]);
  }

  Result operator()(First object, Others... others) const { return of(object)(object, others...); }
};

// The parameters that end every query, and every command.
#define CW_QUERY Name, size_t, void*, size_t*
#define CW_EVENTS Count, const Event*, Event*
#define CW_RECTANGLE const size_t*, const size_t*, const size_t*, size_t, size_t, size_t, size_t

constexpr Function<1, Status(Platform, CW_QUERY)> GetPlatformInfo;
constexpr Function<2, Status(Platform, Flags, Count, Device*, Count*)> GetDeviceIDs;
constexpr Function<3, Status(Device, CW_QUERY)> GetDeviceInfo;
constexpr Function<4, Context(const intptr_t*, Count, const Device*, void*, void*, Status*)> CreateContext;
constexpr Function<7, Status(Context)> ReleaseContext;
constexpr Function<11, Status(Queue)> ReleaseCommandQueue;
constexpr Function<14, Buffer(Context, Flags, size_t, void*, Status*)> CreateBuffer;
constexpr Function<18, Status(Buffer)> ReleaseMemObject;
constexpr Function<26, Program(Context, Count, const char**, const size_t*, Status*)> CreateProgramWithSource;
constexpr Function<27, Program(Context, Count, const Device*, const size_t*, const char**, Status*, Status*)>
    CreateProgramWithBinary;
constexpr Function<29, Status(Program)> ReleaseProgram;
constexpr Function<30, Status(Program, Count, const Device*, const char*, void*, void*)> BuildProgram;
constexpr Function<32, Status(Program, CW_QUERY)> GetProgramInfo;
constexpr Function<33, Status(Program, Device, CW_QUERY)> GetProgramBuildInfo;
constexpr Function<34, Kernel(Program, const char*, Status*)> CreateKernel;
constexpr Function<37, Status(Kernel)> ReleaseKernel;
constexpr Function<38, Status(Kernel, Count, size_t, const void*)> SetKernelArg;
constexpr Function<39, Status(Kernel, CW_QUERY)> GetKernelInfo;
constexpr Function<40, Status(Kernel, Device, CW_QUERY)> GetKernelWorkGroupInfo;
constexpr Function<41, Status(Count, const Event*)> WaitForEvents;
constexpr Function<42, Status(Event, CW_QUERY)> GetEventInfo;
constexpr Function<43, Status(Event)> RetainEvent;
constexpr Function<44, Status(Event)> ReleaseEvent;
constexpr Function<45, Status(Event, CW_QUERY)> GetEventProfilingInfo;
constexpr Function<46, Status(Queue)> Flush;
constexpr Function<47, Status(Queue)> Finish;
constexpr Function<56, void*(Queue, Buffer, Bool, Flags, size_t, size_t, CW_EVENTS, Status*)>
    EnqueueMapBuffer;
constexpr Function<58, Status(Queue, Buffer, void*, CW_EVENTS)> EnqueueUnmapMemObject;
constexpr Function<59, Status(Queue, Kernel, Count, const size_t*, const size_t*, const size_t*, CW_EVENTS)>
    EnqueueNDRangeKernel;
constexpr Function<84, Event(Context, Status*)> CreateUserEvent;
constexpr Function<85, Status(Event, Status)> SetUserEventStatus;
constexpr Function<86, Status(Queue, Buffer, Bool, CW_RECTANGLE, void*, CW_EVENTS)> EnqueueReadBufferRect;
constexpr Function<87, Status(Queue, Buffer, Bool, CW_RECTANGLE, const void*, CW_EVENTS)>
    EnqueueWriteBufferRect;
constexpr Function<88, Status(Queue, Buffer, Buffer, CW_RECTANGLE, CW_EVENTS)> EnqueueCopyBufferRect;
constexpr Function<104, Status(Queue, Count, const Buffer*, Flags, CW_EVENTS)> EnqueueMigrateMemObjects;
constexpr Function<105, Status(Queue, CW_EVENTS)> EnqueueMarkerWithWaitList;
constexpr Function<106, Status(Queue, CW_EVENTS)> EnqueueBarrierWithWaitList;
constexpr Function<123, Queue(Context, Device, const Flags*, Status*)> CreateCommandQueueWithProperties;
constexpr Function<126, void*(Context, Flags, size_t, Count)> SVMAlloc;
constexpr Function<127, void(Context, void*)> SVMFree;
constexpr Function<129, Status(Queue, Bool, void*, const void*, size_t, CW_EVENTS)> EnqueueSVMMemcpy;
constexpr Function<130, Status(Queue, void*, const void*, size_t, size_t, CW_EVENTS)> EnqueueSVMMemFill;
constexpr Function<134, Status(Kernel, Count, const void*)> SetKernelArgSVMPointer;
constexpr Function<135, Status(Kernel, Name, size_t, const void*)> SetKernelExecInfo;
constexpr Function<142, Status(Kernel, Device, Name, size_t, const void*, size_t, void*, size_t*)>
    GetKernelSubGroupInfo;

#undef CW_QUERY
#undef CW_EVENTS
#undef CW_RECTANGLE

/// Zero if the driver does not know the name.
template <class T, class Query, class... Subject>
T value_of(Query query, Subject... subject_and_name) {
  T value = {};
  return query(subject_and_name..., sizeof(T), &value, nullptr) == success
             ? value
             : T{};  // NOLINT(bugprone-sizeof-expression)
}

template <class Query, class... Subject>
std::string text_of(Query query, Subject... subject_and_name) {
  size_t size = 0;
  query(subject_and_name..., 0, nullptr, &size);
  std::string text(size, '\0');
  query(subject_and_name..., size, text.data(), nullptr);
  return text.substr(0, text.find('\0'));
}

/// Throws the nearest of CUDA's errors, with a message, unless the status is success.
void check(Status status, const char* action);

/// NVIDIA's, whether or not an ICD file names it.
std::vector<Platform> nvidia_platforms();

/// The system's, and Intel's runtime for CPUs if crosswarp has installed that.
std::vector<Platform> other_platforms();

/// The libraries of those drivers.
std::vector<std::string> other_drivers();

/// The system passes over a driver that does not load, without a word.
void report_broken_drivers();

}  // namespace cw::cl
