// Execution masks and reconvergence. Prints the width of HIP's own ballot and shuffle.
#include "check.h"

namespace {

__device__ Mask active() { return __ballot(1); }

/// The lanes of a wavefront for which the predicate holds.
template <class Predicate>
Mask lanes_where(Predicate holds) {
  Mask mask = 0;
  for (int lane = 0; lane < lane_count(); ++lane) mask |= Mask{holds(lane)} << lane;
  return mask;
}

__global__ void widths(Mask* out) {
  out[0] = __ballot(1);
  const int across = __shfl_xor(static_cast<int>(threadIdx.x), warpSize / 2);
  if (threadIdx.x == 0) out[1] = across;
}

struct VoteOnExit {
  Mask& out;
  __device__ ~VoteOnExit() { out = active(); }
};

__device__ Mask descend(int depth) { return depth == 0 ? active() : descend(depth - 1); }
__device__ Mask first_way() { return active(); }
__device__ Mask second_way() { return active(); }

enum Case {
  nested,
  branches,
  rejoined,
  continued,
  broken,
  after_loop,
  jumped,
  destructor,
  recursive,
  indirect,
  survivors,
  cases
};

__global__ void masks(Mask (*results)[cases]) {
  const int lane = threadIdx.x;
  Mask* out = results[lane];
  if (lane % 2 == 0) {
    out[branches] = active();
  } else {
    out[branches] = active();
  }
  out[rejoined] = active();

  // Lanes that skip the rest of an iteration must not run ahead into the next.
  for (int i = 0; i < 3;) {
    if (++i == 2) out[continued] = active();
    if (lane % 3 == 0) continue;
    active();
  }
  for (int i = 0;; ++i) {
    out[broken] = active();
    if (i == lane % 4) break;
  }
  out[after_loop] = active();
  for (int i = 0; i < 3; ++i) {
    if (i == 2) out[nested] = active();
    for (int j = 0; j < (lane + i) % 3; ++j) active();
  }

  if (lane < 5) goto skipped;
  active();
skipped:
  out[jumped] = active();

  do {
    const VoteOnExit vote{out[destructor]};
    if (lane < 7) break;
    active();
  } while (false);

  out[recursive] = descend(lane % 3);
  Mask (*const way)() = lane < 9 ? first_way : second_way;
  out[indirect] = way();

  if (lane >= 11) return;
  __syncthreads();
  out[survivors] = active();
}

void test_masks() {
  auto* results = managed<Mask[cases]>(64);
  masks<<<1, lane_count()>>>(results);
  finish_kernels();
  const Mask all = lanes_where([](int) { return true; });
  for (int lane = 0; lane < lane_count(); ++lane) {
    const Mask* out = results[lane];
    CHECK(out[branches] == lanes_where([&](int other) { return other % 2 == lane % 2; }));
    CHECK(out[broken] == lanes_where([&](int other) { return other % 4 >= lane % 4; }));
    CHECK(out[recursive] == lanes_where([&](int other) { return other % 3 == lane % 3; }));
    CHECK(out[indirect] == lanes_where([&](int other) { return (other < 9) == (lane < 9); }));
    CHECK(out[survivors] == (lane < 11 ? 0x7ff : 0));
    for (const Case whole : {nested, rejoined, continued, after_loop, jumped, destructor})
      CHECK(out[whole] == all);
  }
}

__global__ void part_filled(Mask* out) { out[threadIdx.y * blockDim.x + threadIdx.x] = active(); }

__global__ void volatile_scan(int* out) {
  __shared__ int storage[64];
  volatile int* sums = storage + 32;
  const int lane = threadIdx.x;
  sums[lane - 32] = 0;
  sums[lane] = lane;
  for (int step = 1; step < 32; step *= 2) sums[lane] = sums[lane] + sums[lane - step];
  out[lane] = sums[lane];
}

__global__ void moves(int (*out)[5]) {
  const int lane = threadIdx.x;
  out[lane][0] = __builtin_amdgcn_update_dpp(-1, lane, 0x112, 0xf, 0xf, false);  // row_shr:2
  out[lane][1] = __builtin_amdgcn_ds_swizzle(lane, 0x401f);                      // swap the halves of 32
  out[lane][2] = __builtin_amdgcn_ds_permute((lane ^ 5) * 4, lane);
  if (lane < 3) return;
  out[lane][3] = __builtin_amdgcn_readfirstlane(lane);
  out[lane][4] = __builtin_amdgcn_ds_bpermute(4, lane + 100);
}

void test_data_movement() {
  Mask* seen = managed<Mask>(70);
  part_filled<<<1, dim3(10, 7)>>>(seen);
  int* sums = managed<int>(32);
  volatile_scan<<<1, 32>>>(sums);
  auto* moved = managed<int[5]>(32);
  moves<<<1, 32>>>(moved);
  finish_kernels();
  CHECK(seen[69] == 0x3f);
  for (int lane = 0; lane < 32; ++lane) {
    CHECK(sums[lane] == lane * (lane + 1) / 2);
    CHECK(moved[lane][0] == (lane % 16 < 2 ? -1 : lane - 2));
    CHECK(moved[lane][1] == (lane ^ 16) && moved[lane][2] == (lane ^ 5));
    CHECK(lane < 3 || (moved[lane][3] == 3 && moved[lane][4] == 0));
  }
}

}  // namespace

int main() {
  Mask* out = managed<Mask>(2);
  widths<<<1, 64>>>(out);
  finish_kernels();
  std::printf("ballot %llx, lane 0 reads lane %llu\n", out[0], out[1]);
  test_masks();
  test_data_movement();
  std::puts("ok");
}
