// Cooperative groups beyond a warp: tiles of several warps, and atomic collectives.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>

#include "../table.cuh"

using namespace cooperative_groups;

template <class Tile>
__device__ void collectives(Recorder& record, const Tile& tile, const char* name) {
  const int t = thread_number(), v = sample(t);
  record(name, make_uint4(tile.thread_rank(), tile.size(), tile.meta_group_rank(), tile.meta_group_size()));
  record("  shfl", tile.shfl(v, 41));
  record("  any and all", tile.any(t == 200) * 2 + tile.all(t != 70));
  record("  reduce", cooperative_groups::reduce(tile, 1.0 / (v + 51), plus<double>()));
  record("  inclusive_scan", inclusive_scan(tile, 1.0f / (v + 51)));
  record("  exclusive_scan", exclusive_scan(tile, v));
}

__global__ void large_tiles(Table* table) {
  __shared__ block_tile_memory<256> memory;
  __shared__ int slots[256];
  Recorder record{table};
  const thread_block block = this_thread_block(memory);
  const auto half = tiled_partition<128>(block);
  const thread_block_tile<64> quarter = tiled_partition<64>(half);
  collectives(record, half, "tile of 128");
  collectives(record, quarter, "tile of 64 in a tile");
  record("warp in a large tile", tiled_partition<32>(half).meta_group_rank());

  // Each half of the block synchronises a different number of times.
  const int t = thread_number();
  int value = sample(t);
  for (int turn = 0; turn < 2 + int(half.meta_group_rank()) * 3; ++turn) {
    slots[t] = value;
    half.sync();
    value += slots[t ^ 97];
    half.sync();
  }
  record("tiles out of step", value);
}

__global__ void atomic_collectives(Table* table) {
  __shared__ int total, largest, stored[4], cursor[4], calls;
  Recorder record{table};
  const thread_block block = this_thread_block();
  const auto warp = tiled_partition<32>(block);
  const int v = sample(thread_number()), w = warp.meta_group_rank();
  total = largest = calls = 0;
  cursor[w] = 100;
  block.sync();
  using Shared = cuda::atomic_ref<int, cuda::thread_scope_block>;
  reduce_update_async(warp, Shared(total), v, plus<int>());
  reduce_update_async(tiled_partition<64>(block), Shared(largest), v, greater<int>());
  reduce_store_async(warp, &stored[w], v, less<int>());
  invoke_one(warp, [&] { atomicAdd(&calls, 1); });
  record("exclusive_scan_update", exclusive_scan_update(warp, Shared(cursor[w]), v));
  record("inclusive_scan_update", inclusive_scan_update(warp, Shared(cursor[w]), v, plus<int>()));
  block.barrier_wait(block.barrier_arrive());
  record("reduce_update_async", make_int2(total, largest));
  record("reduce_store_async", stored[w]);
  record("invoke_one", calls);
}

int main() {
  Table* table = new_table();
  large_tiles<<<1, 256>>>(table);
  print(table);
  atomic_collectives<<<1, 128>>>(table);
  print(table);
}
