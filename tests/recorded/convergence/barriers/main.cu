// Threads that end before a barrier which the others go on to reach. Those that have work left to do part
// from the others as whole warps, since an NVIDIA GPU may otherwise hang.
#include <cooperative_groups.h>

#include "../check.cuh"

namespace cg = cooperative_groups;

__device__ int threads_in_use(int n) { return min(threads, n - int(blockIdx.x) * threads); }

// A thread that has left would divide by zero, and read far outside the buffer.
__global__ void values_after_return(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  if (i >= n) return;
  const int divisor = i < n ? in[i] : 0, far = i < n ? 0 : 1 << 29;
  int quotient = 1000 / divisor, next = in[i + far];
  const int& source = in[in[i + far] + far];
  int pair[2] = {in[i + far], 7};
  const int2 both = make_int2(in[i + far], quotient);
  int steps = 1;
  while (steps < n / 50) steps *= 2;
  for (int step = 0; step < steps; ++step) {
    tile[t] = quotient + next;
    __syncthreads();
    next = tile[(t + step + 1) % threads_in_use(n)] % 1000;
    __syncthreads();
  }
  out[i] = next + source + pair[0] * pair[1] + both.x - both.y;
}

__global__ void under_condition(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  if (i < n / 32 * 32) {
    tile[t] = in[i];
    __syncthreads();
    out[i] = tile[threads - 1 - t];
  } else {
    tile[t] = 1000 + t;
  }
}

__global__ void other_arm_only_waits(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  if (t < 64) {
    tile[t] = in[i];
    __syncthreads();
    out[i] = tile[t + 32];
  } else {
    tile[t] = n;
    __syncthreads();
  }
}

__global__ void grid_stride(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x;
  int i, sum = 0;
  if (blockIdx.x > 0) return;
  for (i = t; i < n / 32 * 32; i += threads) {
    tile[t] = in[i];
    __syncthreads();
    sum += tile[t / 2];
    __syncthreads();
  }
  out[t] = sum * 1000 + i;
}

__global__ void break_and_continue(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  int sum = 0, turn = 0;
  while (true) {
    // Thread t / 2 stays for at least as long as this one.
    if (++turn > 6 - t / 32) break;
    tile[t] = in[i] + turn;
    __syncthreads();
    if (in[blockIdx.x + turn] % 3 == 0) {
      __syncthreads();
      continue;
    }
    sum += tile[t / 2];
    __syncthreads();
    if (t % 2 == 0) continue;
    sum += n;
  }
  out[i] = sum * 10 + turn;
}

__global__ void return_from_inner_loops(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  out[i] = 0;
  for (int round = 0; round < 3; ++round) {
    tile[t] = in[i] * (round + 1);
    __syncthreads();
    for (int k = 0; k < 4; ++k) {
      if (t > 0 && (in[i] + k + round * 4) % 17 == 0) return;
      out[i] += tile[0] + n;
    }
    __syncthreads();
  }
  out[i] = -out[i];
}

__global__ void in_switch(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  if (i >= n) return;
  int value = in[i];
  switch (blockIdx.x) {
    case 0:
      tile[t] = value;
      __syncthreads();
      value = tile[t / 2];
      break;
    case 1:
      if (t >= 64) break;
      value += 1000;
      [[fallthrough]];
    default:
      tile[t] = value;
      __syncthreads();
      value += tile[t / 3];
  }
  out[i] = value;
}

__device__ int sum_across_warps(int value, int count);

template <class T>
__device__ T from_neighbour(T value, T* scratch) {
  scratch[threadIdx.x] = value;
  __syncthreads();
  const T other = scratch[threadIdx.x / 2];
  __syncthreads();
  return other;
}

struct Exchange {
  __device__ void rotate(int& value, int count) const {
    scratch[threadIdx.x] = value;
    __syncthreads();
    value = scratch[(threadIdx.x + 1) % count];
    __syncthreads();
  }
  int* scratch;
};

__global__ void in_functions(const int* in, int* out, int n) {
  __shared__ int ints[threads];
  __shared__ float floats[threads];
  const int i = blockIdx.x * threads + threadIdx.x;
  const Exchange exchange{ints};
  int value = from_neighbour(in[i], ints);
  if (i >= n) return;
  const float half = from_neighbour<float>(in[i] / 2.0f, floats);
  value = 2 * from_neighbour(value + in[i], ints) + int(half);
  exchange.rotate(value, threads_in_use(n));
  cg::this_thread_block().sync();
  out[i] = sum_across_warps(value, threads_in_use(n));
}

// The threads that return early wait for nothing more in the kernel.
__device__ int sum_across_warps(int value, int count) {
  __shared__ int tile[threads];
  const int t = threadIdx.x;
  tile[t] = value;
  for (int end = threads - 32; end > 0; end -= 32) {
    __syncthreads();
    if (t >= end) return -2 - t;
    if (t >= end - 32 && t + 32 < count) tile[t] += tile[t + 32];
  }
  return tile[t];
}

#define RETURN_IF(condition) \
  if (condition) return

__global__ void counts(const int* in, int* out, int n) {
  const int i = blockIdx.x * threads + threadIdx.x;
  RETURN_IF(i >= n);
  const int odd = __syncthreads_count(in[i] % 2);
  int value = in[i], halvings = 0;
  if (__syncthreads_and(i < n)) value += 1000;
  if (__syncthreads_or(i >= n)) value = 0;
  do {
    value /= 2;
    ++halvings;
  } while (__syncthreads_or(value > 3));
  out[i] = (odd * 100 + halvings) * 100 + __syncthreads_count(1);
}

template <int Limit>
__global__ void only_one_instance_returns(const int* in, int* out, int n) {
  __shared__ int tile[threads];
  const int t = threadIdx.x, i = blockIdx.x * threads + t;
  if constexpr (Limit < threads) {
    if (t >= Limit) return;
  }
  tile[t] = in[i] + n;
#pragma unroll
  for (int shift = 1; shift < 8; shift *= 2) {
    __syncthreads();
    const int other = tile[(t + shift) % Limit];
    __syncthreads();
    tile[t] += other;
  }
  out[i] = tile[t];
}

__global__ void two_dimensions(const int* in, int* out, int width, int height) {
  __shared__ int tile[8][12];
  const int x = blockIdx.x * 12 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
  if (x >= width) return;
  if (y >= height) return;
  tile[threadIdx.y][threadIdx.x] = in[y * width + x];
  __syncthreads();
  out[y * width + x] = tile[threadIdx.y / 2][threadIdx.x / 2];
}

int main() {
  const Buffers buffers;
  CHECK_KERNEL(values_after_return);
  CHECK_KERNEL(under_condition);
  CHECK_KERNEL(other_arm_only_waits);
  CHECK_KERNEL(grid_stride);
  CHECK_KERNEL(break_and_continue);
  CHECK_KERNEL(return_from_inner_loops);
  CHECK_KERNEL(in_switch);
  CHECK_KERNEL(in_functions);
  CHECK_KERNEL(counts);
  CHECK_KERNEL(only_one_instance_returns<40>);
  CHECK_KERNEL(only_one_instance_returns<threads>);
  two_dimensions<<<dim3(2, 2), dim3(12, 8)>>>(buffers.in, buffers.out, 19, 13);
  buffers.report("two_dimensions");
}
