// Shuffles, votes, matches, reductions and counting barriers: every type, odd operands, partial masks.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "../table.cuh"

constexpr unsigned full = 0xffffffff;

enum Colour { red, green, blue };

// A program's own overload joins CUDA's.
__device__ float2 __shfl_xor_sync(unsigned mask, float2 value, int bits) {
  return make_float2(__shfl_xor_sync(mask, value.x, bits), __shfl_xor_sync(mask, value.y, bits));
}

__global__ void shuffle_operands(Table* table) {
  Recorder record{table};
  const int t = thread_number(), v = t + 1000;
  for (int width = 1; width <= warpSize; width *= 2) {
    record("index, each width", __shfl_sync(full, v, t * 5 + 3, width));
    record("up, each width", __shfl_up_sync(full, v, t % 7, width));
    record("down, each width", __shfl_down_sync(full, v, t % 7, width));
    record("xor, each width", __shfl_xor_sync(full, v, t * 3 % 32, width));
  }
  record("index below zero", __shfl_sync(full, v, t % 32 - 3));
  record("index below zero, width 8", __shfl_sync(full, v, -1, 8));
  record("index past the warp", __shfl_sync(full, v, t + 33));
  record("up by 32 and more", __shfl_up_sync(full, v, 32 + t % 3));
  record("down by 32 and more", __shfl_down_sync(full, v, 32 + t % 3));
  record("down by minus one", __shfl_down_sync(full, v, -1));
  record("xor with 32 and more", __shfl_xor_sync(full, v, 32 + t % 3));
  record("width 64", __shfl_down_sync(full, v, 20, 64));
  record("width 12", __shfl_down_sync(full, v, 2, 12));
  int set_by_one;
  if (t % 32 == 5) set_by_one = v;
  record("value that one lane set", __shfl_sync(full, set_by_one, 5));
}

__global__ void shuffle_types(Table* table) {
  Recorder record{table};
  const int t = thread_number(), v = sample(t);
  record("unsigned", __shfl_up_sync(full, unsigned(v), 1));
  record("long", __shfl_down_sync(full, v * 0x123456789l, 2));
  record("unsigned long long", __shfl_xor_sync(full, v * 0x123456789ull, 17));
  record("float", __shfl_sync(full, v * 0.3f, 31 - t));
  record("double", __shfl_xor_sync(full, v * 0.3, 9));
  record("char widens", __shfl_xor_sync(full, static_cast<signed char>(v), 1));
  record("unsigned short widens", __shfl_xor_sync(full, static_cast<unsigned short>(v), 1));
  record("bool widens", __shfl_xor_sync(full, v > 0, 1));
  record("enum widens", __shfl_xor_sync(full, Colour(t % 3), 1));
  record("half", __shfl_down_sync(full, __float2half(v), 3));
  record("half2", __shfl_up_sync(full, __floats2half2_rn(v, t), 3, 16));
  record("bfloat16", __shfl_xor_sync(full, __float2bfloat16(v), 6));
  record("bfloat162", __shfl_sync(full, __floats2bfloat162_rn(v, t), 7));
  record("own overload", __shfl_xor_sync(full, make_float2(v, t), 4));
}

__global__ void votes(Table* table) {
  Recorder record{table};
  const int t = thread_number(), v = sample(t);
  int equal;
  record("ballot", __ballot_sync(full, v > 0));
  record("ballot of a wide predicate", __ballot_sync(full, v & 6));
  record("any", __any_sync(full, t == 40));
  record("all", __all_sync(full, t != 40));
  record("uni", __uni_sync(full, t < 40));
  record("match any", __match_any_sync(full, v % 5));
  record("match any, 64 bits", __match_any_sync(full, (long long)(v % 3) << 40));
  record("match any, signed zeros", __match_any_sync(full, t % 3 ? 0.0f : -0.0f));
  record("match all", __match_all_sync(full, t < 40 ? 1.5 : 2.5, &equal));
  record("match all, predicate", equal);
  record("add", __reduce_add_sync(full, v));
  record("add wraps", __reduce_add_sync(full, v * 0x4000001u));
  record("min", __reduce_min_sync(full, v));
  record("min unsigned", __reduce_min_sync(full, unsigned(v)));
  record("max", __reduce_max_sync(full, v));
  record("max unsigned", __reduce_max_sync(full, unsigned(v)));
  record("and", __reduce_and_sync(full, ~(1u << (v & 31))));
  record("or", __reduce_or_sync(full, 1u << (v & 31)));
  record("xor", __reduce_xor_sync(full, unsigned(v)));

  const unsigned peers = __match_any_sync(full, v % 3);
  record("several masks: ballot", __ballot_sync(peers, v > 10) & peers);
  record("several masks: any", __any_sync(peers, v > 45));
  record("several masks: all", __all_sync(peers, v > -45));
  record("several masks: shuffle", __shfl_sync(peers, v, __ffs(peers) - 1));
  record("several masks: match any", __match_any_sync(peers, v & 1));
  record("several masks: match all", __match_all_sync(peers, v % 3 == 1 ? v : 0, &equal));
  record("several masks: add", __reduce_add_sync(peers, v));
  record("several masks: max", __reduce_max_sync(peers, v));
}

// nvcc no longer compiles the forms without a mask, so their results are recorded from the forms with one.
__global__ void without_masks(Table* table) {
  Recorder record{table};
  const int t = thread_number(), v = sample(t);
#ifdef __HIP__
  const int results[] = {__shfl(v, 3, 8),      __shfl_up(v, 2), __shfl_down(v, 2), __shfl_xor(v, 2),
                         int(__ballot(v > 0)), __any(t == 40),  __all(t != 40),    int(__laneid())};
#else
  const int results[] = {__shfl_sync(full, v, 3, 8),      __shfl_up_sync(full, v, 2),
                         __shfl_down_sync(full, v, 2),    __shfl_xor_sync(full, v, 2),
                         int(__ballot_sync(full, v > 0)), __any_sync(full, t == 40),
                         __all_sync(full, t != 40),       t % 32};
#endif
  for (const int result : results) record("without a mask", result);
}

// Full masks that name lanes which the block does not have, or which have returned.
__global__ void missing_lanes(Table* table) {
  Recorder record{table};
  const int t = thread_number(), v = sample(t);
  if (t % 64 == 1 || t == 32 || t == 64) return;
  int equal;
  record("missing: ballot", __ballot_sync(full, 1));
  record("missing: active mask", __activemask());
  record("missing: all", __all_sync(full, 1));
  record("missing: uni", __uni_sync(full, 1));
  record("missing: match any", __match_any_sync(full, v % 2));
  record("missing: match all", __match_all_sync(full, 7, &equal));
  record("missing: min", __reduce_min_sync(full, v + 60));
  record("missing: count", __syncthreads_count(v > 0));
  record("missing: and", __syncthreads_and(t != 64));
  record("missing: or", __syncthreads_or(t == 70));
  record("missing: or of none", __syncthreads_or(t == 64));
}

__global__ void part_filled_sum(Table* table) {
  Recorder record{table};
  int sum = sample(thread_number());
  for (int delta = 16; delta > 0; delta /= 2) sum += __shfl_down_sync(full, sum, delta);
  record("sum of a part-filled warp", thread_number() % 32 == 0 ? sum : 0);
}

int main() {
  Table* table = new_table();
  shuffle_operands<<<1, 96>>>(table);
  print(table);
  shuffle_types<<<1, dim3(12, 4, 2)>>>(table);
  print(table);
  votes<<<1, 128>>>(table);
  print(table);
  without_masks<<<1, 64>>>(table);
  print(table);
  missing_lanes<<<1, 112>>>(table);
  print(table);
  part_filled_sum<<<1, 43>>>(table);
  print(table);
}
