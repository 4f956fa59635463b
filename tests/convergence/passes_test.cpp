// What mended kernels compute is tested by running them: tests/recorded/convergence. These tests are about
// their shape, about what is left alone, and about what is reported.
#include "emit/lowered.hpp"
#include "ir/passes/convergence.hpp"
#include "ir/passes/gotos.hpp"
#include "ir/passes/warps.hpp"
#include "ir/text.hpp"
#include "ir/validate.hpp"

namespace crosswarp::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

std::string valid_text(const ir::Module& module) {
  for (const ir::Violation& violation : ir::validate(module)) ADD_FAILURE() << violation.message;
  return ir::to_text(module);
}

std::string mended(const std::string& cuda) {
  ir::Module module = lowered(cuda);
  EXPECT_THAT(ir::mend_barriers(module), IsEmpty());
  return valid_text(module);
}

std::string structured(const std::string& cuda) {
  ir::Module module = lowered(cuda);
  for (ir::Function& function : module.functions) ir::structure_gotos(module, function);
  return valid_text(module);
}

/// Each as "warning CW0404 3", with its line.
std::vector<std::string> hazards(const std::string& cuda) {
  ir::Module module = lowered(cuda);
  std::vector<std::string> found;
  for (const Diagnostic& one : ir::mend_barriers(module))
    found.push_back(std::string(to_string(one.severity)) + " " + to_string(one.code) + " " +
                    std::to_string(one.line));
  return found;
}

TEST(Barriers, AreLeftAloneWhereAllThreadsReachThem) {
  const std::string cuda = R"(
struct Range { int first, end; };
__device__ void bounds(const int* starts, Range& range) { range = {starts[blockIdx.x], starts[blockIdx.x + 1]}; }
__device__ float broadcast(float value) {
  __shared__ float cell;
  if (threadIdx.x == 0) cell = value;
  __syncthreads();
  const float result = cell;
  __syncthreads();
  return result;
}
__global__ void k(float* data, const int* starts, int n) {
  if (blockIdx.x >= n) return;
  int i;
  for (i = threadIdx.x; i < n; i += blockDim.x) data[i] = 0;
  Range range;
  bounds(starts, range);
  for (i = range.first; i < range.end; ++i) {
    if (starts[i] < 0) break;
    __syncthreads();
    if (threadIdx.x % 2) continue;
    data[i] += 1;
  }
  while (broadcast(data[threadIdx.x]) > 1) data[threadIdx.x] /= 2;
  if (threadIdx.x > 0) return;
  data[0] = i;
})";
  ir::Module module = lowered(cuda);
  const std::string before = ir::to_text(module);
  ir::mend_barriers(module);
  EXPECT_EQ(ir::to_text(module), before);
}

TEST(Barriers, ThreadsThatReturnKeepSteeringButTouchNoMemory) {
  EXPECT_THAT(mended(R"(
__global__ void k(int* data, int t, int n) {
  t += threadIdx.x;
  if (t >= n) return;
  int share = data[t] / n, step = 1;
  while (step < n) {
    data[t] = share;
    __syncthreads();
    step *= 2;
  }
})"),
              HasSubstr(R"(
  var live: bool = true
  if t >= n {
    live = false
  }
  if !@any_thread(live) {
    return
  }
  var share: i32 = live ? (data[t] / n) : 0
  var step: i32 = 1
  loop while step < n {
    if live {
      data[t] = share
    }
    @barrier()
    step *= 2
  }
)"));
}

TEST(Barriers, ALoopVotesIfOnlyMemoryOrADivisionCouldSteerIt) {
  for (const std::string bound : {"*sizes", "100 / n"}) {
    EXPECT_THAT(
        mended("__global__ void k(int* sizes, int n) { if (threadIdx.x >= n) return; for (int i = 0; i < " +
               bound + "; ++i) __syncthreads(); }"),
        HasSubstr("loop while @any_thread(looping = looping && (i < "));
  }
}

TEST(Barriers, AValueIsNotUniformOnceACalleeOrSomeThreadsChangeIt) {
  for (const std::string change : {"outer(&n);", "if (threadIdx.x == 0) n = 1;",
                                   "int* p = &n; *p = threadIdx.x;", "n = *(volatile int*)in;"}) {
    EXPECT_THAT(mended(R"(
__device__ void inner(int* p) { *p = threadIdx.x; }
__device__ void outer(int* p) { inner(p); }
__global__ void k(int* in, int n) { )" +
                       change + " for (int i = 0; i < n; ++i) __syncthreads(); }"),
                HasSubstr("@any_thread"))
        << change;
  }
}

TEST(Barriers, AFlagThatTheNextTurnResetsIsVotedOn) {
  const std::string head = R"(
__global__ void k(int* data) {
  __shared__ bool changed;
  do {)";
  const std::string tail = R"(
    changed = false;
    __syncthreads();
    if (data[threadIdx.x]-- > 0) changed = true;
    __syncthreads();
  } while (changed);
})";
  EXPECT_THAT(mended(head + tail), HasSubstr("do while @any_thread(looping = looping && changed)"));
  EXPECT_THAT(mended(head + "__syncthreads();" + tail), Not(HasSubstr("@any_thread")));
}

TEST(Barriers, AreTakenOutOfExpressionsSwitchesAndGotos) {
  const std::string text = mended(R"(
__device__ int meet(int x) { __syncthreads(); return x; }
__global__ void k(int* data) {
  const int t = threadIdx.x;
  data[t] = t < 7 && meet(data[t]);
  switch (data[t]) {
    case 1: __syncthreads();
  }
  if (t > 3) goto end;
  __syncthreads();
end:
  data[t] = 0;
})");
  EXPECT_THAT(text, HasSubstr("var value: i32 = meet(taken ? data[t] : 0, taken)"));
  EXPECT_THAT(text, HasSubstr("bool = selector == 1"));
  EXPECT_THAT(text, HasSubstr("bool = !(t > 3)"));
}

TEST(Hazards, ThreadsThatPairDifferentBarriers) {
  EXPECT_THAT(hazards(R"(__global__ void k(int* a) {
  if (threadIdx.x < 32) { __syncthreads(); a[0] = 1; } else { __syncthreads(); a[1] = 1; }
  __syncthreads();
  if (a[threadIdx.x]) { __syncthreads(); a[0] = 1; } else { __syncthreads(); a[1] = 1; }
  if (blockIdx.x) { __syncthreads(); a[0] = 1; } else { __syncthreads(); a[1] = 1; }
  if (threadIdx.x < 32) { __syncthreads(); a[0] = 1; } else { a[1] = 1; __syncthreads(); }
  __syncthreads();
  if (threadIdx.x < 32) { __syncthreads(); a[0] = a[1]; return; }
  __syncthreads();
})"),
              ElementsAre("error CW0403 2", "warning CW0403 4", "error CW0403 8"));
}

TEST(Hazards, LoopsThatWaitButNotThoseThatRetry) {
  EXPECT_THAT(hazards(R"(__global__ void k(int* lock, volatile int* flag, int n) {
  while (atomicCAS(lock, 0, 1) != 0) {}
  int seen;
  do { seen = *flag; } while (seen == 0);
  int old = *lock, assumed;
  do { assumed = old; old = atomicCAS(lock, assumed, assumed * 2); } while (old != assumed);
  while (atomicAdd(lock, 1) < n) {}
  for (int i = 0; flag[i] != 0; ++i) {}
})"),
              ElementsAre("warning CW0404 2", "warning CW0404 4"));
}

TEST(Warps, AreUsedByIntrinsicsAndByUnorderedVolatileSharedMemory) {
  ir::Module module = lowered(R"(
struct View { __device__ View(int* p) : cells(p) {} volatile int* cells; };
__device__ void fold(View view, int t) {
  view.cells[t] += view.cells[t + 1];
  view.cells[t] *= 2;
}
__global__ void tail(int t) { __shared__ int cells[64]; fold(View(cells), t); }
__global__ void in_global(volatile int* cells, int t) { cells[t] += cells[t + 1]; cells[0] = cells[t]; }
__global__ void ordered(int* out) { __shared__ volatile int flag; flag = 1; __syncthreads(); *out = flag; })");
  std::vector<std::string> kernels;
  for (const ir::Function* kernel : ir::order_warps(module)) kernels.push_back(kernel->name);
  EXPECT_THAT(kernels, UnorderedElementsAre("tail"));
  EXPECT_THAT(valid_text(module), HasSubstr(R"(
  view.cells[t] += @in_step(view.cells[t + 1])
  @warp_step()
  view.cells[t] *= 2
)"));
}

TEST(Gotos, BecomeBranchesAndLoopsWhereTheyCan) {
  EXPECT_THAT(structured(R"(
__global__ void k(int* a, int n) {
again:
  a[0] += 1;
  if (a[0] < n) goto again;
  if (n == 3) goto skip;
  a[1] = 1;
skip:
  while (n > 0) {
    if (a[n] == 0) goto found;
    --n;
  }
found:
  a[2] = n;
})"),
              HasSubstr(R"( {
  do while a[0] < n {
    a[0] += 1
  }
  if !(n == 3) {
    a[1] = 1
  }
  loop while n > 0 {
    if a[n] == 0 {
      break
    }
    --n
  }
  a[2] = n
})"));
}

TEST(Gotos, IntoAndOutOfLoopsUseAFlag) {
  EXPECT_THAT(structured(R"(
__global__ void k(int* a, int n) {
  if (n < 0) goto inside;
  while (n < 9) {
    a[0] = 1;
  inside:
    ++n;
  }
})"),
              HasSubstr(R"(
  if n < 0 {
    to_inside = true
  }
  loop while to_inside || (n < 9) {
    if !to_inside {
      a[0] = 1
    }
    to_inside = false
    ++n
  }
)"));
}

}  // namespace
}  // namespace crosswarp::testing
