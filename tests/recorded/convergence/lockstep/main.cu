// Lanes that rely on running in step, warp operations after some lanes have returned, and gotos.
#include "../check.cuh"

__device__ int scan_in_warp(int value, volatile int* scratch) {
  int at = 2 * threadIdx.x - threadIdx.x % 32;
  scratch[at] = 0;
  at += 32;
  int sum = scratch[at] = value;
  for (int distance = 1; distance < 32; distance *= 2) scratch[at] = sum += scratch[at - distance];
  return scratch[at - 1];
}

__global__ void volatile_scan(const int* in, int* out, int) {
  __shared__ int scratch[2 * threads];
  const int i = blockIdx.x * threads + threadIdx.x;
  out[i] = scan_in_warp(in[i], scratch);
}

// Groups of eight lanes, each with its own amount of work, under a condition.
__global__ void volatile_rows(const int* in, int* out, int n) {
  __shared__ volatile int sums[threads];
  const int t = threadIdx.x, row = (blockIdx.x * threads + t) / 8, lane = t % 8;
  if (row >= n / 8) return;
  sums[t] = 0;
  for (int k = 0; k <= row % 5; ++k) sums[t] += in[row + lane * k];
  for (int half = 4; half > 0; half /= 2) {
    if (lane < half) sums[t] += sums[t + half];
  }
  out[blockIdx.x * threads + t] = sums[t - lane];
}

__global__ void tail_with_syncwarp(const int* in, int* out, int) {
  __shared__ int tile[threads];
  const int t = threadIdx.x;
  tile[t] = in[blockIdx.x * threads + t];
  __syncthreads();
  if (t < 32) {
    int sum = tile[t] + tile[t + 32] + tile[t + 64];
    for (int half = 16; half > 0; half /= 2) {
      tile[t] = sum;
      __syncwarp();
      sum += tile[t ^ half];
      __syncwarp();
    }
    out[blockIdx.x * threads + t] = sum;
  }
}

__global__ void warps_after_return(const int* in, int* out, int n) {
  __shared__ int firsts[threads / 32];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  if (i >= n) return;
  const unsigned present = __ballot_sync(~0u, true);
  const int last = __shfl_sync(~0u, in[i], 31 - __clz(present));
  if (t % 32 == 0) firsts[t / 32] = last + __popc(present);
  __syncthreads();
  out[i] = firsts[t / 32] * 4 + __all_sync(~0u, i < n) + 2 * __any_sync(~0u, i >= n);
}

// CUDA leaves it undefined, but programs rely on getting 0 from a lane that has returned.
__global__ void shuffle_from_returned(const int* in, int* out, int n) {
  const int i = blockIdx.x * threads + threadIdx.x;
  int sum = in[i];
  if (i >= n) return;
  for (int distance = 16; distance > 0; distance /= 2) sum += __shfl_down_sync(~0u, sum, distance);
  if (i % 32 == 0) out[i] = sum;
}

__device__ int tangle(int seed) {
  int trace = 0, turns = 0;
  if (seed % 7 == 0) goto inside;
again:
  trace = trace * 3 + 1;
  for (turns += 2; turns % 5 != 0; ++turns) {
    if ((seed + turns) % 11 == 0) goto done;
    if (seed % 2 == 0) {
      trace += 2;
    inside:
      trace += turns;
      if (trace % 4 == 1) continue;
    }
    switch ((seed + trace) % 4) {
      case 0:
        if (++turns < 12) goto again;
        break;
      case 1:
        goto next;
    }
    trace ^= 5;
  next:;
  }
  trace += 100;
done:
  return trace;
}

__global__ void gotos(const int* in, int* out, int) {
  const int i = blockIdx.x * threads + threadIdx.x;
  __syncthreads();
  out[i] = tangle(in[i] + i);
}

int main() {
  const Buffers buffers;
  CHECK_KERNEL(volatile_scan);
  CHECK_KERNEL(volatile_rows);
  CHECK_KERNEL(tail_with_syncwarp);
  CHECK_KERNEL(warps_after_return);
  CHECK_KERNEL(shuffle_from_returned);
  CHECK_KERNEL(gotos);
}
