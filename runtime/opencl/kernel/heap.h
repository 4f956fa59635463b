// malloc and free for kernels. They take no lock: lanes that run in step would wait for each other for ever.
//
// The heap is counted in units of 16 bytes. Chunks are cut from its start, in sizes of four steps to each
// doubling, and a chunk that is freed goes on the list for its size. Chunks are never split or joined.
#ifndef CROSSWARP_KERNEL_HEAP_H
#define CROSSWARP_KERNEL_HEAP_H

#include "atomic.h"
#include "status_block.h"
#include "thread.h"

// The unit before the memory that a chunk gives out. A chunk's number is the unit after its header, so
// that 0 means none.
typedef struct __attribute__((aligned(16))) cw__chunk {
  uint size_class;
  uint next_free;
} cw__chunk;

static inline volatile cw__chunk* cw__header_of(__global cw_status* status, uint chunk) {
  return (volatile cw__chunk*)status->heap + (chunk - 1);
}

static inline ulong cw__units_in(uint size_class) {
  return size_class < 8 ? size_class : (ulong)(4 + size_class % 4) << (size_class / 4 - 1);
}

static inline uint cw__size_class_for(ulong units) {
  if (units <= 8) return (uint)units;
  const uint shift = 61 - (uint)clz(units - 1);
  return 4 * shift + (uint)((units - 1) >> shift) + 1;
}

// A list's word holds its first chunk and a count of changes, which shows a chunk that left and came back.
static inline bool cw__replace_first(volatile ulong* list, ulong seen, uint chunk) {
  return cw_atomic_compare_exchange(list, seen, upsample((uint)(seen >> 32) + 1, chunk)) == seen;
}

static inline uint cw__reuse_chunk(__global cw_status* status, uint size_class) {
  volatile ulong* const list = &status->free_lists[size_class];
  for (;;) {
    const ulong seen = *list;
    const uint chunk = (uint)seen;
    if (chunk == 0) return 0;
    cw_fence_device();
    if (cw__replace_first(list, seen, cw__header_of(status, chunk)->next_free)) return chunk;
  }
}

static inline uint cw__cut_chunk(__global cw_status* status, uint size_class) {
  volatile ulong* const used = &status->heap_used;
  const ulong capacity = min(status->heap_size / sizeof(cw__chunk), (ulong)UINT_MAX);
  const ulong units = 1 + cw__units_in(size_class);
  if (*used + units > capacity) return 0;
  // Adding needs no retries, however many threads contend. One that loses the race for the end wastes it.
  const ulong start = cw_atomic_add(used, units);
  if (start + units > capacity) return 0;
  const uint chunk = (uint)start + 1;
  cw__header_of(status, chunk)->size_class = size_class;
  return chunk;
}

static inline void* cw_allocate(__global cw_status* status, ulong size) {
  if (size > status->heap_size) return 0;
  const uint size_class = cw__size_class_for((size + sizeof(cw__chunk) - 1) / sizeof(cw__chunk));
  if (size_class >= CW_HEAP_SIZE_CLASSES) return 0;
  uint chunk = cw__reuse_chunk(status, size_class);
  if (chunk == 0) chunk = cw__cut_chunk(status, size_class);
  for (uint larger = size_class + 1; chunk == 0 && larger < CW_HEAP_SIZE_CLASSES; ++larger) {
    chunk = cw__reuse_chunk(status, larger);
  }
  return chunk == 0 ? 0 : (void*)(cw__header_of(status, chunk) + 1);
}

static inline void cw_release(__global cw_status* status, void* memory) {
  if (!memory) return;
  const uint chunk = (uint)(((ulong)memory - status->heap) / sizeof(cw__chunk));
  volatile cw__chunk* const header = cw__header_of(status, chunk);
  volatile ulong* const list = &status->free_lists[header->size_class];
  ulong seen;
  do {
    seen = *list;
    header->next_free = (uint)seen;
    cw_fence_device();
  } while (!cw__replace_first(list, seen, chunk));
}

#endif
