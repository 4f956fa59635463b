// The runtime's state. One lock guards it all, and is let go while a thread waits for a device.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "../backend.h"
#include "heap.h"

namespace cw::host {
struct Context;
}

struct cwStream_st {
  cw::host::Context* context;
  std::unique_ptr<cw::backend::Queue> queue;
  unsigned flags = 0;
  int priority = 0;
  unsigned long long id = 0;
  std::map<cwLaunchAttributeID, cwLaunchAttributeValue> hints = {};

  // Counts of this stream's operations, which let it skip waits that would change nothing.
  unsigned long long submitted = 0;
  unsigned long long finished = 0;
  unsigned long long followed_by_default = 0;  ///< Those that the default stream has been made to wait for.
  unsigned long long marked = 0;               ///< Those before `latest`.
  std::shared_ptr<cw::backend::Marker> latest = {};

  /// How many of the default stream's operations this one has been made to wait for.
  unsigned long long follows_default = 0;

  /// Pageable memory as it was when a copy from it was asked for, until that copy is known to be made.
  struct Snapshot {
    unsigned long long operation;
    std::unique_ptr<char[]> bytes;
    size_t size;
  };
  std::list<Snapshot> snapshots = {};
  size_t snapshot_bytes = 0;
};

struct cwEvent_st {
  cw::host::Context* context;
  unsigned flags;
  std::shared_ptr<cw::backend::Marker> marker = {};  ///< Null until the event is recorded.
};

struct cwMemPool_st {
  cw::host::Context* context;
  size_t most_bytes = 0;  ///< No limit if 0.
  unsigned long long used = 0;
  unsigned long long most_used = 0;
  unsigned long long release_threshold = 0;
  int reuse_policies[3] = {1, 1, 1};
};

namespace cw::host {

using Stream = cwStream_st;
using Event = cwEvent_st;
using Pool = cwMemPool_st;

/// What cwDeviceReset puts back.
struct Settings {
  unsigned flags = cwDeviceMapHost;
  cwFuncCache cache_preference = cwFuncCachePreferNone;
  /// By cwLimit.
  size_t limits[7] = {1024, size_t{1} << 20, size_t{8} << 20, 0, 2048, 64, 0};
  std::set<int> peers;
  std::map<const void*, int> most_dynamic_shared;  ///< By kernel.
  std::map<const void*, int> carveouts;
};

/// Memory that cwFreeAsync gives up once the marker is reached.
struct DeferredRelease {
  char* start;
  unsigned long long stream;
  std::shared_ptr<backend::Marker> marker;
};

/// A device, and what the program has made on it.
struct Context {
  Context(int index, std::unique_ptr<backend::Device> device);

  const backend::DeviceInfo& info() const { return device->info(); }
  Heap& heap(backend::Memory kind) { return heaps[static_cast<size_t>(kind)]; }

  int index;
  std::unique_ptr<backend::Device> device;
  Heap heaps[3];
  Settings settings;
  cwError_t failure = cwSuccess;  ///< A kernel's. Every later call returns it.

  std::unique_ptr<backend::Queue> own_queue;  ///< For the runtime's own work; null until the device starts.
  std::shared_ptr<Stream> default_stream;
  std::map<const Stream*, std::shared_ptr<Stream>> streams;  ///< The others.
  std::vector<std::shared_ptr<Stream>> destroyed_streams;    ///< Those that may still have work.
  std::vector<char*> staging_buffers;                        ///< Pinned, and not in use.

  std::shared_ptr<Pool> default_pool;
  std::shared_ptr<Pool> current_pool;
  std::list<DeferredRelease> deferred_releases;
};

struct Allocation {
  char* start;
  size_t size;
  backend::Memory kind;
  Context* context;
  unsigned flags = 0;
  bool is_registered = false;  ///< The program's own memory, from cwHostRegister.
  bool is_mapped = true;       ///< Kernels can reach it.
  bool is_permanent = false;   ///< A variable's, or the runtime's.
  bool is_freed = false;       ///< By cwFreeAsync, whose turn has not come.
  std::shared_ptr<Pool> pool = {};
};

/// The recorder, in a program that has it and is being recorded. The runtime is locked.
class Observer {
 public:
  /// Memory that the program has been given. `pitch` and `width` are those of its rows, or zero.
  virtual void allocated(const Allocation& allocation, size_t pitch, size_t width) = 0;
  virtual void releasing(const Allocation& allocation) = 0;
  /// Enqueues the kernel, whose launch has been checked.
  virtual void launch(Stream& stream, Kernel& kernel, const Configuration& configuration,
                      void** arguments) = 0;

 protected:
  ~Observer() = default;
};

struct State {
  Observer* observer = nullptr;
  bool has_looked_for_devices = false;
  std::vector<std::unique_ptr<Context>> contexts;
  std::map<const char*, Allocation> allocations;
  std::map<const Event*, std::unique_ptr<Event>> events;
  std::map<const Pool*, std::shared_ptr<Pool>> pools;
  unsigned long long streams_made = 0;
};

/// Never destroyed, so that static destructors can still use it.
State& state();

// calls.cpp

cwError_t run_locked(void (*body)(void*), void* closure);

/// The body of an API function: locks the runtime, and returns what the body throws as the last error.
template <class Body>
cwError_t api_call(Body body) {
  return run_locked([](void* closure) { (*static_cast<Body*>(closure))(); }, &body);
}

void require(bool condition, cwError_t otherwise = cwErrorInvalidValue);

/// Where a function's result goes.
template <class T>
T& out(T* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

/// Waits with the runtime unlocked. What the wait throws becomes the context's lasting failure.
void wait_unlocked(Context& context, const std::function<void()>& wait);

/// Runs a program's callback, in which API calls are not permitted.
void run_callback(const std::function<void()>& callback);

/// Has the program's exit wait for the devices' work. To be called once their driver is loaded.
void finish_at_exit();

/// The result of a call that gives something up. After the runtime's end there is nothing left to give up.
cwError_t forgive_exit(cwError_t result);

// devices.cpp

/// Looks for devices the first time.
std::vector<std::unique_ptr<Context>>& contexts();
Context& context_at(int index);
/// The thread's device, which may not have started.
Context& chosen_context();
/// Starts the device if it has not, and throws its failure if it has one.
Context& started(Context& context);
inline Context& current_context() { return started(chosen_context()); }

// choice.cpp

/// The devices that the program uses. It prints why it passes over one that it would have preferred.
std::vector<std::unique_ptr<backend::Device>> choose_devices();

// streams.cpp

std::shared_ptr<Stream> make_stream(Context& context, unsigned flags, int priority);
/// The stream behind any handle. It stays alive while its owner waits, whatever other threads destroy.
std::shared_ptr<Stream> stream_of(cwStream_t handle);
/// The queue for the stream's next operation, ordered with the default stream.
backend::Queue& next_operation(Stream& stream);
/// A marker after all of the stream's work.
std::shared_ptr<backend::Marker> end_of(Stream& stream);
void finish(Stream& stream);
/// Also waits for what the stream's next operation would have to follow.
void finish_with_predecessors(Stream& stream);
void finish(Context& context);
/// Notes that the stream's first operations are known to be over.
void note_finished(Stream& stream, unsigned long long operations);

// memory.cpp

/// The allocation that holds the address, or null.
Allocation* allocation_at(const void* pointer);
enum class Contents : unsigned char { any, zeros };
Allocation& allocate(Context& context, backend::Memory kind, size_t bytes, Contents contents);
void release(Allocation& allocation);
/// Tells the observer, if there is one, and returns the allocation's start.
char* hand_to_program(const Allocation& allocation, size_t pitch = 0, size_t width = 0);

// pools.cpp

std::shared_ptr<Pool> make_pool(Context& context);
/// Completes the cwFreeAsync calls whose turn has come.
void collect_deferred_releases(Context& context);

// copies.cpp

enum class Timing : unsigned char { synchronous, asynchronous };
void copy(void* to, const void* from, size_t bytes, cwMemcpyKind kind, cwStream_t stream, Timing timing);
void add_staging_buffer(Context& context);

// registry.cpp

Kernel* find_kernel(const void* address);
std::vector<Variable*> all_variables();
void reset_variables(Context& context);

// properties.cpp

/// What a block may have unless its kernel asks for more.
size_t usual_shared_bytes(const backend::DeviceInfo& device);
cwDeviceProp properties_of(const Context& context);

}  // namespace cw::host
