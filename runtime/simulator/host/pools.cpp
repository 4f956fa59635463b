// Stream-ordered allocation. A pool keeps no memory of its own, only its settings and counts.
#include <map>

#include "memory.hpp"
#include "stream.hpp"

struct ihipMemPoolHandle_t {
  std::map<hipMemPoolAttr, int> reuse = {{hipMemPoolReuseFollowEventDependencies, 1},
                                         {hipMemPoolReuseAllowOpportunistic, 1},
                                         {hipMemPoolReuseAllowInternalDependencies, 1}};
  std::uint64_t release_threshold = 0;
  std::uint64_t used = 0;
  std::uint64_t most_used = 0;
  bool is_destroyed = false;  ///< Its allocations may outlive it.
};

namespace {

using Pools = Handles<ihipMemPoolHandle_t>;

struct DevicePools {
  hipMemPool_t initial = Pools::create();
  hipMemPool_t current = initial;
};

ihipMemPoolHandle_t& pool_of(hipMemPool_t handle) {
  require(!Pools::get(handle).is_destroyed);
  return *handle;
}

void allocate_from(void** address, std::size_t size, hipMemPool_t handle, hipStream_t stream) {
  ihipMemPoolHandle_t& pool = pool_of(handle);
  required(address) = nullptr;
  stream_of(stream);
  *address = allocate(size, Storage::device, 0, handle);
  pool.used += size;
  if (pool.used > pool.most_used) pool.most_used = pool.used;
  if (is_capturing(stream)) submit(stream, {hipGraphNodeTypeMemAlloc});
}

}  // namespace

void crosswarp::simulator::return_to_pool(hipMemPool_t pool, std::size_t size) { pool->used -= size; }

hipError_t hipMallocAsync(void** address, size_t size, hipStream_t stream) {
  return api([&] { allocate_from(address, size, global<DevicePools>().current, stream); });
}

hipError_t hipMallocFromPoolAsync(void** address, size_t size, hipMemPool_t pool, hipStream_t stream) {
  return api([&] { allocate_from(address, size, pool, stream); });
}

hipError_t hipFreeAsync(void* address, hipStream_t stream) {
  return api([&] {
    // A graph uses the same address in every launch, so its memory stays.
    if (is_capturing(stream)) return submit(stream, {hipGraphNodeTypeMemFree});
    release(address);
  });
}

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device) {
  return api([&] {
    require_device(device);
    required(pool) = global<DevicePools>().initial;
  });
}

hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device) {
  return api([&] {
    require_device(device);
    required(pool) = global<DevicePools>().current;
  });
}

hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) {
  return api([&] {
    require_device(device);
    global<DevicePools>().current = &pool_of(pool);
  });
}

hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties) {
  return api([&] {
    require(required(properties).allocType == hipMemAllocationTypePinned && properties->location.id == 0);
    required(pool) = Pools::create();
  });
}

hipError_t hipMemPoolDestroy(hipMemPool_t pool) {
  return api([&] {
    DevicePools& pools = global<DevicePools>();
    require(pool != pools.initial);
    pool_of(pool).is_destroyed = true;
    if (pool == pools.current) pools.current = pools.initial;
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t /*bytes_to_keep*/) {
  return api([&] { pool_of(pool); });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t handle, hipMemPoolAttr attribute, void* value) {
  return api([&] {
    ihipMemPoolHandle_t& pool = pool_of(handle);
    require(value != nullptr);
    if (pool.reuse.contains(attribute)) {
      pool.reuse[attribute] = *static_cast<int*>(value);
    } else if (attribute == hipMemPoolAttrReleaseThreshold) {
      pool.release_threshold = *static_cast<std::uint64_t*>(value);
    } else {
      require(attribute == hipMemPoolAttrReservedMemHigh || attribute == hipMemPoolAttrUsedMemHigh);
      require(*static_cast<std::uint64_t*>(value) == 0);
      pool.most_used = pool.used;
    }
  });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t handle, hipMemPoolAttr attribute, void* value) {
  return api([&] {
    ihipMemPoolHandle_t& pool = pool_of(handle);
    require(value != nullptr);
    auto* bytes = static_cast<std::uint64_t*>(value);
    if (pool.reuse.contains(attribute)) {
      *static_cast<int*>(value) = pool.reuse[attribute];
    } else if (attribute == hipMemPoolAttrReleaseThreshold) {
      *bytes = pool.release_threshold;
    } else if (attribute == hipMemPoolAttrReservedMemCurrent || attribute == hipMemPoolAttrUsedMemCurrent) {
      *bytes = pool.used;
    } else {
      require(attribute == hipMemPoolAttrReservedMemHigh || attribute == hipMemPoolAttrUsedMemHigh);
      *bytes = pool.most_used;
    }
  });
}
