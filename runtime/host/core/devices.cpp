// Choosing, starting, setting up and resetting a device.
#include "state.h"

namespace cw::host {
namespace {

constexpr int unchosen = -1;
thread_local int chosen_index = unchosen;

void start(Context& context) {
  context.device->open();
  context.own_queue = context.device->create_queue(0);
  context.default_stream = make_stream(context, cwStreamDefault, 0);
  if (!context.info().is_host) add_staging_buffer(context);
  context.device->load_kernels();
  finish_at_exit();
}

void reset(Context& context) {
  try {
    finish(context);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a reset is how a program gets over a failure.
  }
  context.device->reset();
  context.failure = cwSuccess;
  context.settings = {};
  context.streams.clear();
  context.destroyed_streams.clear();
  context.deferred_releases.clear();
  context.current_pool = context.default_pool;

  auto& events = state().events;
  for (auto event = events.begin(); event != events.end();) {
    event = event->second->context == &context ? events.erase(event) : std::next(event);
  }
  auto& allocations = state().allocations;
  for (auto next = allocations.begin(); next != allocations.end();) {
    Allocation& allocation = (next++)->second;
    if (allocation.context == &context && !allocation.is_permanent) release(allocation);
  }
  for (Heap& heap : context.heaps) heap.trim(0);
  reset_variables(context);
}

void set_flags(Context& context, unsigned flags) {
  const unsigned schedule = flags & cwDeviceScheduleMask;
  require((flags & ~unsigned{cwDeviceScheduleMask | cwDeviceMapHost | cwDeviceLmemResizeToMax}) == 0);
  require((schedule & (schedule - 1)) == 0);
  context.settings.flags = flags | cwDeviceMapHost;
}

size_t& limit_of(Context& context, cwLimit limit) {
  require(static_cast<size_t>(limit) < std::size(context.settings.limits));
  return context.settings.limits[limit];
}

bool can_access(int index, int peer) {
  const Context& first = context_at(index);
  const Context& second = context_at(peer);
  return index != peer && first.info().is_host && second.info().is_host;
}

}  // namespace

Context::Context(int position, std::unique_ptr<backend::Device> owned)
    : index(position),
      device(std::move(owned)),
      heaps{{*device, backend::Memory::device},
            {*device, backend::Memory::pinned},
            {*device, backend::Memory::managed}},
      default_pool(make_pool(*this)),
      current_pool(default_pool) {}

std::vector<std::unique_ptr<Context>>& contexts() {
  auto& all = state().contexts;
  if (!state().has_looked_for_devices) {
    state().has_looked_for_devices = true;
    backend::describe_code();
    for (auto& device : choose_devices()) {
      all.push_back(std::make_unique<Context>(static_cast<int>(all.size()), std::move(device)));
    }
  }
  return all;
}

Context& context_at(int index) {
  require(!contexts().empty(), cwErrorNoDevice);
  require(index >= 0 && static_cast<size_t>(index) < contexts().size(), cwErrorInvalidDevice);
  return *contexts()[index];
}

Context& chosen_context() { return context_at(chosen_index == unchosen ? 0 : chosen_index); }

Context& started(Context& context) {
  if (!context.own_queue) start(context);
  require(context.failure == cwSuccess, context.failure);
  return context;
}

}  // namespace cw::host

using namespace cw::host;

cwError_t cwGetDeviceCount(int* count) {
  return api_call([&] {
    out(count) = static_cast<int>(contexts().size());
    require(*count > 0, cwErrorNoDevice);
  });
}

cwError_t cwGetDevice(int* device) {
  return api_call([&] { out(device) = chosen_context().index; });
}

cwError_t cwSetDevice(int device) {
  return api_call([&] {
    Context& context = context_at(device);
    chosen_index = device;
    if (!context.own_queue) start(context);
  });
}

cwError_t cwInitDevice(int device, unsigned device_flags, unsigned flags) {
  return api_call([&] {
    Context& context = started(context_at(device));
    if (flags != 0) set_flags(context, device_flags);
  });
}

cwError_t cwSetValidDevices(int* devices, int count) {
  return api_call([&] {
    require(count == 0 || (count > 0 && devices != nullptr));
    for (int i = 0; i < count; ++i) context_at(devices[i]);
    if (count > 0 && chosen_index == unchosen) chosen_index = devices[0];
  });
}

cwError_t cwDeviceSynchronize() {
  return api_call([] { finish(current_context()); });
}

cwError_t cwDeviceReset() {
  return forgive_exit(api_call([] {
    Context& context = chosen_context();
    if (context.own_queue) reset(context);
  }));
}

cwError_t cwSetDeviceFlags(unsigned flags) {
  return api_call([&] { set_flags(chosen_context(), flags); });
}

cwError_t cwGetDeviceFlags(unsigned* flags) {
  return api_call([&] { out(flags) = chosen_context().settings.flags; });
}

cwError_t cwDeviceSetLimit(cwLimit limit, size_t value) {
  return api_call([&] {
    Context& context = current_context();
    if (limit == cwLimitMallocHeapSize) {
      finish(context);
      require(context.device->set_heap_size(value));
    }
    limit_of(context, limit) = value;
  });
}

cwError_t cwDeviceGetLimit(size_t* value, cwLimit limit) {
  return api_call([&] { out(value) = limit_of(current_context(), limit); });
}

cwError_t cwDeviceSetCacheConfig(cwFuncCache preference) {
  return api_call([&] { current_context().settings.cache_preference = preference; });
}

cwError_t cwDeviceGetCacheConfig(cwFuncCache* preference) {
  return api_call([&] { out(preference) = current_context().settings.cache_preference; });
}

// NVIDIA's GPUs have had one bank size since Maxwell, and ignore this too.
cwError_t cwDeviceSetSharedMemConfig(cwSharedMemConfig /*bank_size*/) {
  return api_call([] { current_context(); });
}

cwError_t cwDeviceGetSharedMemConfig(cwSharedMemConfig* bank_size) {
  return api_call([&] { out(bank_size) = cwSharedMemBankSizeFourByte; });
}

cwError_t cwCtxResetPersistingL2Cache() {
  return api_call([] { current_context(); });
}
cwError_t cwProfilerStart() {
  return api_call([] { current_context(); });
}
cwError_t cwProfilerStop() {
  return api_call([] { current_context(); });
}

cwError_t cwDeviceCanAccessPeer(int* result, int device, int peer) {
  return api_call([&] { out(result) = can_access(device, peer); });
}

cwError_t cwDeviceEnablePeerAccess(int peer, unsigned flags) {
  return api_call([&] {
    Context& context = current_context();
    require(flags == 0);

    require(can_access(context.index, peer), cwErrorPeerAccessUnsupported);
    require(context.settings.peers.insert(peer).second, cwErrorPeerAccessAlreadyEnabled);
  });
}

cwError_t cwDeviceDisablePeerAccess(int peer) {
  return api_call([&] {
    require(current_context().settings.peers.erase(context_at(peer).index) != 0, cwErrorPeerAccessNotEnabled);
  });
}

cwError_t cwDeviceGetP2PAttribute(int* value, cwDeviceP2PAttr attribute, int device, int peer) {
  return api_call([&] {
    require(device != peer, cwErrorInvalidDevice);
    const bool is_about_access =
        attribute == cwDevP2PAttrAccessSupported || attribute == cwDevP2PAttrNativeAtomicSupported;
    out(value) = can_access(device, peer) && is_about_access;
  });
}
