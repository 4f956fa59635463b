// The group of a whole grid, and the copies that a group shares.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>

#include "../table.cuh"

using namespace cooperative_groups;

__global__ void whole_grid(Table* table, int* exchange) {
  __shared__ int staged[64];
  __shared__ char bytes[64];
  Recorder record{table};
  const grid_group grid = this_grid();
  const thread_block block = this_thread_block();
  record("grid", make_uint4(grid.thread_rank(), grid.size(), grid.block_rank(), grid.num_blocks()));
  record("grid shape", make_uint3(grid.is_valid(), grid.dim_blocks().x, grid.block_index().x));
  exchange[grid.thread_rank()] = sample(thread_number());
  staged[block.thread_rank()] = bytes[block.thread_rank()] = 0;
  grid.sync();
  record("after grid.sync", exchange[grid.size() - 1 - grid.thread_rank()]);
  memcpy_async(block, staged, exchange + 70, 50 * sizeof(int));
  memcpy_async(block, bytes + 1, 40, reinterpret_cast<const char*>(exchange) + 2, 33);
  wait(block);
  record("memcpy_async of bytes", staged[63 - block.thread_rank()]);
  record("memcpy_async of elements", bytes[63 - block.thread_rank()]);
}

int main() {
  Table* table = new_table();
  int* exchange;
  check(cudaMalloc(&exchange, 128 * sizeof(int)));
  void* arguments[] = {&table, &exchange};
  check(cudaLaunchCooperativeKernel((void*)whole_grid, dim3(2), dim3(64), arguments, 0, 0));
  print(table);
}
