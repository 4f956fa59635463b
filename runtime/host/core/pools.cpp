// Allocation in stream order. A device's pools all draw on its one heap, and count what they have out.
#include <algorithm>

#include "state.h"

namespace cw::host {
namespace {

std::shared_ptr<Pool> pool_of(cwMemPool_t handle) {
  const auto found = state().pools.find(handle);
  require(found != state().pools.end());
  return found->second;
}

/// What the stream has given up is free for its later work at once.
Allocation* reuse(const Stream& stream, size_t bytes) {
  auto& releases = stream.context->deferred_releases;
  for (auto release = releases.begin(); release != releases.end(); ++release) {
    Allocation* allocation = allocation_at(release->start);
    if (release->stream != stream.id || allocation->size != bytes) continue;
    releases.erase(release);
    return allocation;
  }
  return nullptr;
}

void* allocate_in_turn(const std::shared_ptr<Pool>& pool, size_t bytes, const Stream& stream) {
  if (bytes == 0) return nullptr;
  require(pool->most_bytes == 0 || bytes <= pool->most_bytes - pool->used, cwErrorMemoryAllocation);
  Context& context = started(*pool->context);
  // Recordings compare memory that was never written too.
  const Contents contents = state().observer != nullptr ? Contents::zeros : Contents::any;
  Allocation* allocation =
      &context == stream.context && contents == Contents::any ? reuse(stream, bytes) : nullptr;
  if (allocation == nullptr) {
    collect_deferred_releases(context);
    if (bytes > context.info().memory_bytes - context.heap(backend::Memory::device).bytes_in_use())
      finish(context);
    allocation = &allocate(context, backend::Memory::device, bytes, contents);
  }
  allocation->is_freed = false;
  allocation->pool = pool;
  pool->used += bytes;
  pool->most_used = std::max(pool->most_used, pool->used);
  return hand_to_program(*allocation);
}

bool is_reuse_policy(cwMemPoolAttr attribute) {
  return attribute >= cwMemPoolReuseFollowEventDependencies &&
         attribute <= cwMemPoolReuseAllowInternalDependencies;
}

unsigned long long& count_of(Pool& pool, cwMemPoolAttr attribute) {
  if (attribute == cwMemPoolAttrReleaseThreshold) return pool.release_threshold;
  if (attribute == cwMemPoolAttrReservedMemCurrent || attribute == cwMemPoolAttrUsedMemCurrent)
    return pool.used;
  require(attribute == cwMemPoolAttrReservedMemHigh || attribute == cwMemPoolAttrUsedMemHigh);
  return pool.most_used;
}

}  // namespace

std::shared_ptr<Pool> make_pool(Context& context) {
  auto pool = std::make_shared<Pool>(Pool{&context});
  return state().pools[pool.get()] = pool;
}

void collect_deferred_releases(Context& context) {
  auto& releases = context.deferred_releases;
  for (auto next = releases.begin(); next != releases.end();) {
    if (!next->marker->is_reached()) {
      ++next;
      continue;
    }
    release(*allocation_at(next->start));
    next = releases.erase(next);
  }
}

}  // namespace cw::host

using namespace cw::host;

cwError_t cwMallocAsync(void** pointer, size_t bytes, cwStream_t handle) {
  return api_call([&] {
    out(pointer) = nullptr;
    const std::shared_ptr<Stream> stream = stream_of(handle);
    *pointer = allocate_in_turn(stream->context->current_pool, bytes, *stream);
  });
}

cwError_t cwMallocFromPoolAsync(void** pointer, size_t bytes, cwMemPool_t pool, cwStream_t stream) {
  return api_call([&] {
    out(pointer) = nullptr;
    *pointer = allocate_in_turn(pool_of(pool), bytes, *stream_of(stream));
  });
}

cwError_t cwFreeAsync(void* pointer, cwStream_t handle) {
  return forgive_exit(api_call([&] {
    const std::shared_ptr<Stream> stream = stream_of(handle);
    if (pointer == nullptr) return;
    Allocation* allocation = allocation_at(pointer);
    require(allocation != nullptr && allocation->start == pointer &&
            allocation->kind == cw::backend::Memory::device && !allocation->is_permanent &&
            !allocation->is_freed);
    next_operation(*stream);
    allocation->context->deferred_releases.push_back({allocation->start, stream->id, end_of(*stream)});
    allocation->is_freed = true;
    if (allocation->pool) std::exchange(allocation->pool, nullptr)->used -= allocation->size;
  }));
}

cwError_t cwDeviceGetDefaultMemPool(cwMemPool_t* pool, int device) {
  return api_call([&] { out(pool) = context_at(device).default_pool.get(); });
}

cwError_t cwDeviceGetMemPool(cwMemPool_t* pool, int device) {
  return api_call([&] { out(pool) = context_at(device).current_pool.get(); });
}

cwError_t cwDeviceSetMemPool(int device, cwMemPool_t pool) {
  return api_call([&] {
    Context& context = context_at(device);
    require(pool_of(pool)->context == &context);
    context.current_pool = pool_of(pool);
  });
}

cwError_t cwMemPoolCreate(cwMemPool_t* pool, const cwMemPoolProps* properties) {
  return api_call([&] {
    require(pool != nullptr && out(properties).allocType == cwMemAllocationTypePinned);
    if (properties->location.type != cwMemLocationTypeDevice ||
        properties->handleTypes != cwMemHandleTypeNone) {
      throw cw::Error{cwErrorNotSupported,
                      "a memory pool must be on a device, and cannot be shared among processes"};
    }
    *pool = make_pool(context_at(properties->location.id)).get();
    (*pool)->most_bytes = properties->maxSize;
  });
}

cwError_t cwMemPoolDestroy(cwMemPool_t handle) {
  return forgive_exit(api_call([&] {
    const std::shared_ptr<Pool> pool = pool_of(handle);
    Context& context = *pool->context;
    require(pool != context.default_pool);
    if (pool == context.current_pool) context.current_pool = context.default_pool;
    state().pools.erase(handle);
  }));
}

cwError_t cwMemPoolTrimTo(cwMemPool_t pool, size_t bytes_to_keep) {
  return api_call([&] {
    Context& context = started(*pool_of(pool)->context);
    collect_deferred_releases(context);
    context.heap(cw::backend::Memory::device).trim(bytes_to_keep);
  });
}

cwError_t cwMemPoolSetAttribute(cwMemPool_t handle, cwMemPoolAttr attribute, void* value) {
  return api_call([&] {
    Pool& pool = *pool_of(handle);
    if (is_reuse_policy(attribute)) {
      pool.reuse_policies[attribute - 1] = out(static_cast<int*>(value));
      return;
    }
    unsigned long long& count = count_of(pool, attribute);
    const unsigned long long wanted = out(static_cast<unsigned long long*>(value));
    // A high-water mark can only be reset.
    require(&count == &pool.release_threshold || (&count == &pool.most_used && wanted == 0));
    count = &count == &pool.most_used ? pool.used : wanted;
  });
}

cwError_t cwMemPoolGetAttribute(cwMemPool_t handle, cwMemPoolAttr attribute, void* value) {
  return api_call([&] {
    Pool& pool = *pool_of(handle);
    if (is_reuse_policy(attribute)) {
      out(static_cast<int*>(value)) = pool.reuse_policies[attribute - 1];
    } else {
      out(static_cast<unsigned long long*>(value)) = count_of(pool, attribute);
    }
  });
}
