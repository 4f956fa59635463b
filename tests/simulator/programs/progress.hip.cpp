// Threads that wait for each other through memory, grid barriers and masks. An argument picks a faulty
// kernel.
#include <hip/hip_runtime.h>
// This needs the runtime's header before it.
#include <hip/hip_cooperative_groups.h>

#include <string>

#include "check.h"

extern "C" __device__ void __cw_sim_meet(Mask lanes);
extern "C" __device__ void __cw_sim_part();
extern "C" __device__ void __cw_sim_sync(Mask lanes);

namespace {

/// Each block waits for the next, and must find its own shared memory afterwards.
__global__ void chain(int* flags, int* out) {
  __shared__ int mine;
  if (threadIdx.x == 0) mine = blockIdx.x;
  __syncthreads();
  if (threadIdx.x == 0) {
    while (blockIdx.x + 1 < gridDim.x && atomicAdd(&flags[blockIdx.x + 1], 0) == 0) {
    }
    atomicExch(&flags[blockIdx.x], 1);
  }
  __syncthreads();
  if (threadIdx.x == 70) out[blockIdx.x] = mine;
}

__global__ void wait_for_later_wavefront(volatile int* flag) {
  while (threadIdx.x < 64 && *flag == 0) {
  }
  if (threadIdx.x == 64) *flag = 5;
}

__global__ void count_under_lock(int* lock, int* count) {
  for (bool done = false; !done;) {
    if (atomicCAS(lock, 0, 1) == 0) {
      const int seen = *count;
      __threadfence();
      *count = seen + 1;
      atomicExch(lock, 0);
      done = true;
    }
  }
}

__global__ void rotate_blocks(int* values) {
  extern __shared__ int held[];
  for (int round = 0; round < 3; ++round) {
    if (threadIdx.x == 0) held[0] = values[(blockIdx.x + 1) % gridDim.x];
    cooperative_groups::this_grid().sync();
    if (threadIdx.x == 99) values[blockIdx.x] = held[0];
    cooperative_groups::this_grid().sync();
  }
}

__device__ int exchange(int value) {
  __cw_sim_meet(0xffffffff);
  const int other = __shfl_xor(value, 1);
  __cw_sim_part();
  return other;
}

__global__ void exchange_between_branches(int* out) {
  if (threadIdx.x % 2 == 0) {
    out[threadIdx.x] = exchange(1);
  } else {
    __threadfence();
    out[threadIdx.x] = exchange(2);
  }
}

__global__ void sync_between_branches(int* out) {
  if (threadIdx.x == 0) {
    __cw_sim_sync(3);
    out[0] = out[1];
  } else {
    __threadfence();
    out[1] = 9;
    __cw_sim_sync(3);
  }
}

/// The first mask names lanes that skip the branch. They are not to be paired with it.
__global__ void mask_names_too_many(int* out) {
  if (threadIdx.x < 16) exchange(7);
  out[threadIdx.x] = exchange(static_cast<int>(threadIdx.x));
}

__global__ void wait_for_own_wavefront(volatile int* flag) {
  while (threadIdx.x == 0 && *flag == 0) {
  }
  *flag = 1;
}

__global__ void unknown_assembly(int* out) { asm volatile("v_bfrev_b32 %0, 1" : "=v"(*out)); }

void test_waiting() {
  int* flags = managed<int>(6);
  int* out = managed<int>(6);
  chain<<<6, 128>>>(flags, out);
  int* words = managed<int>(3);
  wait_for_later_wavefront<<<1, 128>>>(words);
  count_under_lock<<<3, 100>>>(words + 1, words + 2);
  finish_kernels();
  for (int block = 0; block < 6; ++block) CHECK(out[block] == block);
  CHECK(words[0] == 5 && words[2] == 300);

  void* arguments[] = {&out};
  CHECK_HIP(hipLaunchCooperativeKernel(rotate_blocks, 6, 100, arguments, sizeof(int), nullptr));
  finish_kernels();
  for (int block = 0; block < 6; ++block) CHECK(out[block] == (block + 3) % 6);
  CHECK(hipLaunchCooperativeKernel(rotate_blocks, 9999, 100, arguments, 4, nullptr) ==
        hipErrorCooperativeLaunchTooLarge);
  CHECK(hipGetLastError() == hipErrorCooperativeLaunchTooLarge);
}

}  // namespace

int main(int count, char** words) {
  const std::string mode = count > 1 ? words[1] : "";
  int* out = managed<int>(32);
  if (mode == "deadlock") wait_for_own_wavefront<<<1, 2>>>(out);
  if (mode == "assembly") unknown_assembly<<<1, 1>>>(out);
  if (mode == "fault") sync_between_branches<<<1, 2>>>(nullptr);
  if (mode == "unmodelled") CHECK_HIP(hipIpcCloseMemHandle(out));
  if (mode == "branches") {
    for (int launch = 0; launch < 2; ++launch) exchange_between_branches<<<1, 32>>>(out);
    finish_kernels();
    for (int lane = 0; lane < 32; ++lane) CHECK(out[lane] == 2 - lane % 2);
  }
  test_waiting();
  sync_between_branches<<<1, 2>>>(out);
  finish_kernels();
  CHECK(out[0] == 9);
  mask_names_too_many<<<1, 32>>>(out);
  finish_kernels();
  for (int lane = 0; lane < 32; ++lane) CHECK(out[lane] == (lane ^ 1));
  std::puts("ok");
}
