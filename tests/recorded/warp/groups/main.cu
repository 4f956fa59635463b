// Cooperative groups within a warp: tiles, coalesced groups, partitions and their collectives.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "../table.cuh"

namespace cg = cooperative_groups;

struct Triple {
  short a, b, c;
};

template <class Group>
__device__ void collectives(Recorder& record, const Group& group, const char* name) {
  const int t = thread_number(), v = sample(t);
  int equal;
  record(name,
         make_uint4(group.thread_rank(), group.size(), group.meta_group_rank(), group.meta_group_size()));
  record("  shfl", group.shfl(v, group.size() / 2));
  record("  shfl_up", group.shfl_up(v * 0.1, 2));
  record("  shfl_down of a struct", group.shfl_down(Triple{short(v), short(t), 7}, 3));
  record("  ballot", group.ballot(v > 0));
  record("  any and all", group.any(v > 40) * 2 + group.all(v > -40));
  record("  match_any", group.match_any(v % 3));
  record("  match_all", group.match_all(t / 48, equal));
  record("  reduce", cg::reduce(group, v, cg::plus<int>()));
  record("  reduce, order of rounding", cg::reduce(group, 1.0f / (v + 51), cg::plus<float>()));
  record("  reduce with a lambda", cg::reduce(group, v, [](int a, int b) { return a < b ? a : b; }));
  record("  inclusive_scan", cg::inclusive_scan(group, 1.0f / (v + 51)));
  record("  exclusive_scan", cg::exclusive_scan(group, v));
  record("  exclusive_scan, greater", cg::exclusive_scan(group, v, cg::greater<int>()));
  record("  invoke_one_broadcast",
         cg::invoke_one_broadcast(group, [](int x) { return x + 1; }, group.size()));
}

// Takes any group as its base class, and passes a value on to the next rank.
__device__ int rotate(cg::thread_group group, int* slots, int value) {
  int* own = slots + thread_number() - group.thread_rank();
  own[group.thread_rank()] = value;
  group.sync();
  value = own[(group.thread_rank() + 1) % group.size()];
  cg::sync(group);
  return value;
}

__global__ void tiles(Table* table) {
  __shared__ int slots[96];
  Recorder record{table};
  const int v = sample(thread_number());
  const cg::thread_block block = cg::this_thread_block();
  const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(block);
  const auto octet = cg::tiled_partition<8>(warp);
  record("block",
         make_uint4(block.thread_rank(), block.num_threads(), block.thread_index().y, block.dim_threads().x));
  collectives(record, warp, "tile of 32");
  collectives(record, octet, "tile of 8 in a tile");
  collectives(record, cg::tiled_partition<1>(block), "tile of 1");
  record("shfl_xor", octet.shfl_xor(make_float3(v, 1, 2), 5));
  record("less", cg::reduce(warp, v, cg::less<int>()));
  record("bit_and", cg::reduce(octet, v | 9, cg::bit_and<int>()));
  record("bit_or", cg::reduce(octet, v & 0x55, cg::bit_or<int>()));
  record("bit_xor", cg::reduce(warp, v, cg::bit_xor<int>()));
  record("this_thread", cg::group_size(cg::this_thread()) + cg::thread_rank(cg::this_thread()));
  record("block as thread_group", rotate(block, slots, v));
  record("tile as thread_group", rotate(warp, slots, v));
  const cg::thread_group sixteen = cg::tiled_partition(block, 16);
  record("dynamic tile", rotate(sixteen, slots, v));
  record("dynamic tile of a tile", rotate(cg::tiled_partition(sixteen, 4), slots, v));
}

__global__ void partitions(Table* table) {
  Recorder record{table};
  const int v = sample(thread_number());
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  collectives(record, cg::coalesced_threads(), "all threads coalesced");
  collectives(record, cg::binary_partition(warp, v > 10), "binary_partition");
  collectives(record, cg::binary_partition(warp, true), "binary_partition, one side");
  const cg::coalesced_group labeled = cg::labeled_partition(warp, (v + 50) % 3);
  collectives(record, labeled, "labeled_partition");
  collectives(record, cg::tiled_partition(labeled, 4), "tiles of a coalesced group");

  int in_branch = -1;
  if (v % 4 == 0) {
    const cg::coalesced_group active = cg::coalesced_threads();
    in_branch = active.size() * 1000 + active.thread_rank() * 100 + active.shfl(v, 0);
  }
  record("coalesced in a branch", in_branch);
}

__global__ void part_filled(Table* table) {
  Recorder record{table};
  const int v = sample(thread_number());
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  record("part-filled: tiles", warp.meta_group_size());
  record("part-filled: reduce", cg::reduce(warp, v + 60, cg::less<int>()));
  record("part-filled: dynamic size", cg::tiled_partition(cg::this_thread_block(), 16).size());
}

int main() {
  Table* table = new_table();
  tiles<<<1, dim3(24, 4)>>>(table);
  print(table);
  partitions<<<1, 96>>>(table);
  print(table);
  part_filled<<<1, 53>>>(table);
  print(table);
}
