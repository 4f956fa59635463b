// Allocations: device, pinned, registered and managed.
#include <algorithm>
#include <cstdint>
#include <cstring>

#include "state.h"

namespace cw::host {
namespace {

using backend::Memory;

/// CUDA promises nothing, but its new memory does hold zeros, and programs come to depend on that.
void clear(Context& context, Memory kind, Heap::Piece piece, size_t bytes) {
  // The C library takes a block of this size from the system, which has cleared it.
  constexpr size_t always_mapped = size_t{32} << 20;
  if (context.info().is_host && piece.is_fresh && bytes > always_mapped) return;
  if (context.info().is_host || kind != Memory::device) {
    std::memset(piece.start, 0, bytes);
    return;
  }
  context.own_queue->fill(piece.start, 0, bytes);
  context.own_queue->finish();
}

void* allocate_for_program(Memory kind, size_t bytes, unsigned flags = 0) {
  Context& context = current_context();
  if (kind == Memory::managed && !context.info().has_managed_memory) {
    refuse(context.info().name + " has no memory that it shares with the host, which managed memory needs");
  }
  if (bytes == 0) return nullptr;
  Allocation& allocation = allocate(context, kind, bytes, Contents::zeros);
  allocation.flags = flags;
  return hand_to_program(allocation);
}

void* allocate_aligned_forever(Context& context, Memory kind, size_t bytes, size_t alignment) {
  size_t room = bytes + (alignment > Heap::alignment ? alignment : 0);
  Allocation& allocation = allocate(context, kind, std::max<size_t>(room, 1), Contents::zeros);
  allocation.is_permanent = true;
  void* start = allocation.start;
  return std::align(alignment, bytes, start, room);
}

size_t product(size_t first, size_t second) {
  size_t result = 0;
  require(!__builtin_mul_overflow(first, second, &result), cwErrorMemoryAllocation);
  return result;
}

/// Frees what starts at the pointer, once no work can be using it.
void release_for_program(void* pointer, bool is_pinned, bool is_registered, cwError_t otherwise) {
  const auto find = [&]() -> Allocation& {
    Allocation* allocation = allocation_at(pointer);
    require(allocation != nullptr && allocation->start == pointer && !allocation->is_permanent &&
                !allocation->is_freed && (allocation->kind == Memory::pinned) == is_pinned &&
                allocation->is_registered == is_registered,
            otherwise);
    return *allocation;
  };
  const Context* owner = find().context;
  const bool is_shared = find().kind != Memory::device || owner->info().is_host;
  for (const auto& context : contexts()) {
    if (context.get() == owner || (is_shared && context->own_queue)) finish(started(*context));
  }
  release(find());
}

Allocation& pinned_at(const void* pointer) {
  current_context();
  Allocation* allocation = allocation_at(pointer);
  require(allocation != nullptr && allocation->kind == Memory::pinned);
  return *allocation;
}

/// Hints about managed memory move nothing, but are checked as CUDA checks them.
void check_hint(const void* pointer, size_t bytes) {
  const bool reaches_all = current_context().info().is_host;
  const Allocation* allocation = allocation_at(pointer);
  if (allocation == nullptr && pointer != nullptr && reaches_all) return;
  require(allocation != nullptr && allocation->kind == Memory::managed);
  require(bytes <= allocation->size - (static_cast<const char*>(pointer) - allocation->start));
}

void check_location(cwMemLocation location) {
  require(location.type != cwMemLocationTypeInvalid);
  if (location.type == cwMemLocationTypeDevice) context_at(location.id);
}

}  // namespace

Allocation* allocation_at(const void* pointer) {
  auto& allocations = state().allocations;
  const auto* address = static_cast<const char*>(pointer);
  auto next = allocations.upper_bound(address);
  if (next == allocations.begin()) return nullptr;
  Allocation& allocation = (--next)->second;
  return address < allocation.start + allocation.size ? &allocation : nullptr;
}

Allocation& allocate(Context& context, Memory kind, size_t bytes, Contents contents) {
  Heap& heap = context.heap(kind);
  require(kind != Memory::device || bytes <= context.info().memory_bytes - heap.bytes_in_use(),
          cwErrorMemoryAllocation);
  const Heap::Piece piece = heap.allocate(bytes);
  require(piece.start != nullptr, cwErrorMemoryAllocation);
  if (contents == Contents::zeros) clear(context, kind, piece, bytes);
  Allocation& allocation = state().allocations[piece.start] = {piece.start, bytes, kind, &context};
  allocation.is_mapped = kind == Memory::device || context.info().has_managed_memory;
  return allocation;
}

char* hand_to_program(const Allocation& allocation, size_t pitch, size_t width) {
  if (state().observer != nullptr) state().observer->allocated(allocation, pitch, width);
  return allocation.start;
}

void release(Allocation& allocation) {
  if (state().observer != nullptr) state().observer->releasing(allocation);
  if (allocation.pool) allocation.pool->used -= allocation.size;
  if (!allocation.is_registered) {
    allocation.context->heap(allocation.kind).release(allocation.start, allocation.size);
  } else if (allocation.is_mapped) {
    allocation.context->device->detach(allocation.start);
  }
  const char* start = allocation.start;
  state().allocations.erase(start);
}

}  // namespace cw::host

using namespace cw::host;

void* cw::allocate_forever(backend::Device& device, size_t bytes, size_t alignment) {
  const auto context = std::find_if(contexts().begin(), contexts().end(),
                                    [&](const auto& other) { return other->device.get() == &device; });
  return allocate_aligned_forever(**context, Memory::device, bytes, alignment);
}

bool cw::is_managed(const void* pointer) {
  const Allocation* allocation = allocation_at(pointer);
  return allocation != nullptr && allocation->kind == Memory::managed;
}

void* cw::allocate_managed_variable(size_t bytes, size_t alignment, const void* initial_value) {
  void* variable = nullptr;
  const cwError_t error = api_call([&] {
    allocate_for_program(Memory::managed, 0);
    variable = allocate_aligned_forever(current_context(), Memory::managed, bytes, alignment);
  });
  if (error != cwSuccess)
    refuse(std::string("cannot allocate a managed variable: ") + cwGetErrorString(error));
  if (initial_value != nullptr) std::memcpy(variable, initial_value, bytes);
  return variable;
}

cwError_t cwMalloc(void** pointer, size_t bytes) {
  return api_call([&] {
    out(pointer) = nullptr;
    *pointer = allocate_for_program(Memory::device, bytes);
  });
}

cwError_t cwMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height) {
  return api_call([&] {
    out(pointer) = nullptr;
    out(pitch) = product(width / Heap::alignment + (width % Heap::alignment != 0), Heap::alignment);
    *pointer = allocate_for_program(Memory::device, product(*pitch, height));
    if (*pointer != nullptr) hand_to_program(*allocation_at(*pointer), *pitch, width);
  });
}

cwError_t cwMalloc3D(cwPitchedPtr* pointer, cwExtent extent) {
  size_t rows = 0;
  const cwError_t error = api_call([&] {
    out(pointer) = {nullptr, 0, extent.width, extent.height};
    rows = product(extent.height, extent.depth);
  });
  return error != cwSuccess ? error : cwMallocPitch(&pointer->ptr, &pointer->pitch, extent.width, rows);
}

cwError_t cwMallocManaged(void** pointer, size_t bytes, unsigned flags) {
  return api_call([&] {
    require(flags == cwMemAttachGlobal || flags == cwMemAttachHost);
    out(pointer) = nullptr;
    *pointer = allocate_for_program(Memory::managed, bytes);
  });
}

cwError_t cwFree(void* pointer) {
  return forgive_exit(api_call([&] {
    current_context();
    if (pointer != nullptr) release_for_program(pointer, false, false, cwErrorInvalidValue);
  }));
}

cwError_t cwMemGetInfo(size_t* free, size_t* total) {
  return api_call([&] {
    Context& context = current_context();
    const size_t all = context.info().memory_bytes;
    if (free != nullptr) *free = all - std::min(all, context.heap(Memory::device).bytes_in_use());
    if (total != nullptr) *total = all;
  });
}

cwError_t cwPointerGetAttributes(cwPointerAttributes* attributes, const void* pointer) {
  return api_call([&] {
    current_context();
    void* same = const_cast<void*>(pointer);
    const Allocation* allocation = allocation_at(pointer);
    out(attributes) = {cwMemoryTypeUnregistered, cwInvalidDeviceId, nullptr, same};
    if (allocation == nullptr) return;
    constexpr cwMemoryType types[] = {cwMemoryTypeDevice, cwMemoryTypeHost, cwMemoryTypeManaged};
    *attributes = {types[static_cast<size_t>(allocation->kind)], allocation->context->index,
                   allocation->is_mapped ? same : nullptr,
                   allocation->kind == Memory::device ? nullptr : same};
  });
}

cwError_t cwMallocHost(void** pointer, size_t bytes) {
  return cwHostAlloc(pointer, bytes, cwHostAllocDefault);
}

cwError_t cwHostAlloc(void** pointer, size_t bytes, unsigned flags) {
  return api_call([&] {
    require((flags & ~unsigned{cwHostAllocPortable | cwHostAllocMapped | cwHostAllocWriteCombined}) == 0);
    out(pointer) = nullptr;
    *pointer = allocate_for_program(Memory::pinned, bytes, flags);
  });
}

cwError_t cwFreeHost(void* pointer) {
  return forgive_exit(api_call([&] {
    if (pointer != nullptr) release_for_program(pointer, true, false, cwErrorInvalidValue);
  }));
}

cwError_t cwHostRegister(void* pointer, size_t bytes, unsigned flags) {
  return api_call([&] {
    Context& context = current_context();
    require(pointer != nullptr && bytes != 0);
    require((flags & ~unsigned{cwHostRegisterPortable | cwHostRegisterMapped | cwHostRegisterReadOnly}) == 0);
    char* start = static_cast<char*>(pointer);
    const auto next = state().allocations.lower_bound(start);
    const Allocation* other = next != state().allocations.end() && next->first < start + bytes
                                  ? &next->second
                                  : allocation_at(start);
    if (other != nullptr)
      throw cw::Error{other->is_registered ? cwErrorHostMemoryAlreadyRegistered : cwErrorInvalidValue};
    const bool is_mapped = context.device->attach(start, bytes);
    state().allocations[start] = {start, bytes, Memory::pinned, &context, flags, true, is_mapped};
    hand_to_program(*allocation_at(start));
  });
}

cwError_t cwHostUnregister(void* pointer) {
  return forgive_exit(
      api_call([&] { release_for_program(pointer, true, true, cwErrorHostMemoryNotRegistered); }));
}

cwError_t cwHostGetDevicePointer(void** on_device, void* on_host, unsigned flags) {
  return api_call([&] {
    require(flags == 0);
    if (!cw::is_managed(on_host) && !pinned_at(on_host).is_mapped) {
      cw::refuse("the kernels of " + current_context().info().name +
                 " cannot reach this host memory: copy it to the device");
    }
    out(on_device) = on_host;
  });
}

cwError_t cwHostGetFlags(unsigned* flags, void* pointer) {
  return api_call([&] {
    const Allocation& allocation = pinned_at(pointer);
    out(flags) = allocation.flags | (allocation.is_mapped ? cwHostAllocMapped : 0);
  });
}

cwError_t cwMemPrefetchAsync(const void* pointer, size_t bytes, cwMemLocation location, unsigned flags,
                             cwStream_t stream) {
  return api_call([&] {
    require(flags == 0);
    stream_of(stream);
    check_hint(pointer, bytes);
    check_location(location);
  });
}

cwError_t cwMemAdvise(const void* pointer, size_t bytes, cwMemoryAdvise advice, cwMemLocation location) {
  return api_call([&] {
    require(advice >= cwMemAdviseSetReadMostly && advice <= cwMemAdviseUnsetAccessedBy);
    check_hint(pointer, bytes);
    if (advice == cwMemAdviseSetPreferredLocation || advice >= cwMemAdviseSetAccessedBy)
      check_location(location);
  });
}

// The host and every stream may use managed memory at any time, so there is nothing to hand over.
cwError_t cwStreamAttachMemAsync(cwStream_t stream, void* pointer, size_t bytes, unsigned flags) {
  return api_call([&] {
    require(flags == cwMemAttachGlobal || flags == cwMemAttachHost || flags == cwMemAttachSingle);
    stream_of(stream);
    check_hint(pointer, bytes);
  });
}
