// The hooks that CUDA and HIP share. The linker's --wrap=NAME sends the program's calls of NAME to
// __wrap_NAME, and leaves the library's function as __real_NAME.
//
// The file that includes this defines CW_API(Name) and CW_PLATFORM before it, and `argument_sizes` after it.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "recorder.h"

/// A shared library has hooks of its own, since it may have a runtime of its own.
#define CW_HOOK extern "C" __attribute__((visibility("protected")))

/// CW_WRAP(result, name, (parameters)) { body }
#define CW_WRAP(...) CW_WRAP_EXPANDED(__VA_ARGS__)
#define CW_WRAP_EXPANDED(RESULT, NAME, PARAMETERS) \
  extern "C" RESULT __real_##NAME PARAMETERS;      \
  CW_HOOK RESULT __wrap_##NAME PARAMETERS
#define CW_REAL(NAME) CW_REAL_EXPANDED(NAME)
#define CW_REAL_EXPANDED(NAME) __real_##NAME

namespace cw::recorder {
namespace {

using Status = CW_API(Error_t);
using Stream = CW_API(Stream_t);
constexpr Status success = CW_API(Success);

struct Site {
  const char* file = "";
  unsigned line = 0;
};

struct Kernel {
  std::string name;
  bool has_sizes = false;
  std::vector<size_t> argument_sizes = {};
};

struct Symbol {
  std::string name;
  size_t size;
  void** managed;  ///< Where the address of a managed variable is kept; null for any other.
  std::map<int, void*> addresses = {};  ///< By device.
};

struct Program {
  std::mutex mutex;
  std::map<const void*, Kernel> kernels;  ///< By the addresses of their stubs.
  std::map<const void*, Symbol> symbols;
  std::map<int, std::string> device_names;
  std::atomic<int> captures{0};  ///< While a stream is captured, to wait for the device is an error.
};

Program& program() {
  static auto* const only = new Program;
  return *only;
}

bool is_recording() { return cw_recorder_start(CW_PLATFORM); }
__attribute__((constructor(101))) void start_recording() { is_recording(); }

std::vector<size_t> argument_sizes(const void* stub, const std::string& name);

void add_kernel(const void* stub, const char* name) {
  if (!is_recording()) return;
  const std::lock_guard lock(program().mutex);
  program().kernels[stub] = {name};
}

void add_symbol(const void* symbol, const char* name, size_t size, void** managed = nullptr) {
  if (!is_recording()) return;
  const std::lock_guard lock(program().mutex);
  program().symbols[symbol] = {name, size, managed};
}

/// Those of the launches whose arguments are being evaluated, which may take other launches.
std::vector<Site>& pending_sites() {
  thread_local auto* const sites = new std::vector<Site>;
  return *sites;
}

/// For calls that may fail: the program must not find that as its thread's last error.
template <class Work>
void on_another_thread(int device, Work work) {
  std::thread([&] {
    if (CW_API(SetDevice)(device) == success) work();
  }).join();
}

std::vector<Variable> variables_on(int device) {
  std::vector<Variable> variables;
  for (auto& entry : program().symbols) {
    Symbol& symbol = entry.second;
    const bool is_new = symbol.addresses.count(device) == 0;
    void*& address = symbol.addresses[device];
    if (symbol.managed != nullptr) {
      address = *symbol.managed;
    } else if (is_new) {
      on_another_thread(device, [&] { (void)CW_API(GetSymbolAddress)(&address, entry.first); });
    }
    if (address != nullptr) variables.push_back({symbol.name.c_str(), address, symbol.size});
  }
  return variables;
}

const std::string& name_of(int device) {
  std::string& name = program().device_names[device];
  DeviceProperties properties;
  if (name.empty() && CW_API(GetDeviceProperties)(&properties, device) == success) name = properties.name;
  return name;
}

bool read_memory(void* to, const void* from, size_t size) {
  return CW_API(Memcpy)(to, from, size, CW_API(MemcpyDefault)) == success;
}

bool begin_launch(const void* stub, dim3 grid, dim3 block, void** arguments, size_t shared_bytes) {
  Site site;
  if (!pending_sites().empty()) {
    site = pending_sites().back();
    pending_sites().pop_back();
  }
  int device = 0;
  if (program().captures > 0 || CW_API(DeviceSynchronize)() != success ||
      CW_API(GetDevice)(&device) != success) {
    return false;
  }
  const std::lock_guard lock(program().mutex);
  Kernel& kernel = program().kernels[stub];
  if (!kernel.has_sizes)
    on_another_thread(device, [&] { kernel.argument_sizes = argument_sizes(stub, kernel.name); });
  kernel.has_sizes = true;
  const std::vector<Variable> variables = variables_on(device);
  const Launch launch = {name_of(device).c_str(),
                         kernel.name.c_str(),
                         site.file,
                         site.line,
                         {grid.x, grid.y, grid.z},
                         {block.x, block.y, block.z},
                         true,
                         shared_bytes,
                         arguments != nullptr ? kernel.argument_sizes.size() : 0,
                         arguments,
                         kernel.argument_sizes.data(),
                         variables.size(),
                         variables.data(),
                         read_memory};
  return cw_recorder_begin(&launch);
}

template <class Start>
Status launch(const void* stub, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, Start start) {
  if (!is_recording() || !begin_launch(stub, grid, block, arguments, shared_bytes)) return start();
  const Status status = start();
  if (status != success) {
    cw_recorder_end(Outcome::refused);
  } else {
    cw_recorder_end(CW_API(DeviceSynchronize)() == success ? Outcome::finished : Outcome::failed);
  }
  return status;
}

Status allocated(Status status, void* const* start, size_t size, size_t pitch = 0, size_t width = 0) {
  if (status != success || size == 0 || !is_recording() || program().captures > 0) return status;
  // Memory from a pool is not there until its stream has got so far.
  if (CW_API(DeviceSynchronize)() == success && CW_API(Memset)(*start, 0, size) == success)
    (void)CW_API(DeviceSynchronize)();
  cw_recorder_allocated(*start, size, pitch, width);
  return status;
}

Status allocated_on_host(Status status, void* const* start, size_t size) {
  if (status != success || size == 0 || !is_recording()) return status;
  std::memset(*start, 0, size);
  cw_recorder_allocated(*start, size, 0, 0);
  return status;
}

void* releasing(void* start) {
  if (start != nullptr) cw_recorder_releasing(start);
  return start;
}

Status began_capture(Status status) {
  if (status == success) ++program().captures;
  return status;
}

Status ended_capture(Status status) {
  if (program().captures > 0) --program().captures;
  return status;
}

}  // namespace
}  // namespace cw::recorder

using namespace cw::recorder;

#define CW_WRAP_LAUNCH(NAME, SIZE)                                                                     \
  CW_WRAP(Status, NAME,                                                                                \
          (const void* kernel, dim3 grid, dim3 block, void** arguments, SIZE shared, Stream stream)) { \
    return launch(stub_of(kernel), grid, block, arguments, shared,                                     \
                  [&] { return CW_REAL(NAME)(kernel, grid, block, arguments, shared, stream); });      \
  }

#define CW_WRAP_CAPTURE(BEGIN, END)                                         \
  CW_WRAP(Status, BEGIN, (Stream stream, CW_API(StreamCaptureMode) mode)) { \
    return began_capture(CW_REAL(BEGIN)(stream, mode));                     \
  }                                                                         \
  CW_WRAP(Status, END, (Stream stream, void* graph)) { return ended_capture(CW_REAL(END)(stream, graph)); }

#define CW_WRAP_POOLS(MALLOC, MALLOC_FROM_POOL, FREE)                                         \
  CW_WRAP(Status, MALLOC, (void** start, size_t size, Stream stream)) {                       \
    return allocated(CW_REAL(MALLOC)(start, size, stream), start, size);                      \
  }                                                                                           \
  CW_WRAP(Status, MALLOC_FROM_POOL, (void** start, size_t size, void* pool, Stream stream)) { \
    return allocated(CW_REAL(MALLOC_FROM_POOL)(start, size, pool, stream), start, size);      \
  }                                                                                           \
  CW_WRAP(Status, FREE, (void* start, Stream stream)) { return CW_REAL(FREE)(releasing(start), stream); }

#define CW_WRAP_CAPTURE_TO_GRAPH(NAME)                                                     \
  CW_WRAP(Status, NAME,                                                                    \
          (Stream stream, void* graph, const void* nodes, const void* edges, size_t count, \
           CW_API(StreamCaptureMode) mode)) {                                              \
    return began_capture(CW_REAL(NAME)(stream, graph, nodes, edges, count, mode));         \
  }

#define CW_WRAP_HOST_ALLOC(NAME)                                              \
  CW_WRAP(Status, NAME, (void** start, size_t size, unsigned flags)) {        \
    return allocated_on_host(CW_REAL(NAME)(start, size, flags), start, size); \
  }

#define CW_WRAP_FREE(NAME) \
  CW_WRAP(Status, NAME, (void* start)) { return CW_REAL(NAME)(releasing(start)); }

CW_WRAP_CAPTURE(CW_API(StreamBeginCapture), CW_API(StreamEndCapture))
CW_WRAP_CAPTURE_TO_GRAPH(CW_API(StreamBeginCaptureToGraph))
CW_WRAP_POOLS(CW_API(MallocAsync), CW_API(MallocFromPoolAsync), CW_API(FreeAsync))
CW_WRAP_FREE(CW_API(Free))
CW_WRAP_FREE(CW_API(HostUnregister))

CW_WRAP(Status, CW_API(Malloc), (void** start, size_t size)) {
  return allocated(CW_REAL(CW_API(Malloc))(start, size), start, size);
}

CW_WRAP(Status, CW_API(MallocManaged), (void** start, size_t size, unsigned flags)) {
  return allocated(CW_REAL(CW_API(MallocManaged))(start, size, flags), start, size);
}

CW_WRAP(Status, CW_API(MallocPitch), (void** start, size_t* pitch, size_t width, size_t height)) {
  const Status status = CW_REAL(CW_API(MallocPitch))(start, pitch, width, height);
  return status != success ? status : allocated(status, start, *pitch * height, *pitch, width);
}

CW_WRAP(Status, CW_API(Malloc3D), (CW_API(PitchedPtr) * rows, CW_API(Extent) extent)) {
  const Status status = CW_REAL(CW_API(Malloc3D))(rows, extent);
  if (status != success) return status;
  return allocated(status, &rows->ptr, rows->pitch * extent.height * extent.depth, rows->pitch, extent.width);
}

CW_WRAP(Status, CW_API(HostRegister), (void* start, size_t size, unsigned flags)) {
  const Status status = CW_REAL(CW_API(HostRegister))(start, size, flags);
  if (status == success) cw_recorder_allocated(start, size, 0, 0);
  return status;
}

CW_WRAP(Status, CW_API(DeviceReset), ()) {
  cw_recorder_releasing(nullptr);
  const std::lock_guard lock(program().mutex);
  for (auto& entry : program().symbols) entry.second.addresses.clear();
  return CW_REAL(CW_API(DeviceReset))();
}
