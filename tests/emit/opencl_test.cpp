// What printed code computes is tested by running it: tests/recorded and tests/property. These tests are
// about how it reads, and about what is said of it.
#include "emit/opencl/opencl.hpp"

#include "lowered.hpp"
#include "support/text.hpp"

namespace crosswarp::emit::opencl {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Le;
using ::testing::SizeIs;

std::string source_of(const std::string& cuda) {
  ir::Module module = testing::lowered(cuda);
  const Program program = emit(module);
  EXPECT_THAT(program.diagnostics, IsEmpty());
  return program.source;
}

std::vector<Diagnostic> diagnostics_of(const std::string& cuda) {
  ir::Module module = testing::lowered(cuda);
  return emit(module).diagnostics;
}

auto diagnostic_on(unsigned line, Severity severity, const std::string& message) {
  return AllOf(Field(&Diagnostic::line, line), Field(&Diagnostic::severity, severity),
               Field(&Diagnostic::message, HasSubstr(message)));
}

TEST(OpenCL, ReadsLikeTheSource) {
  EXPECT_EQ(source_of(R"(#define STEPS 4
struct Range { float low, high; };

// Keeps values in range.
__device__ float limit(float x, const Range* range) {
  if (x < range->low) {
    return range->low;
  } else if (x > range->high) {
    return range->high;  // too large
  }
  return x;
}

__global__ void scale(float* __restrict__ data, const Range* range, size_t n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;

#pragma unroll
  for (int step = 0; step < STEPS; ++step) {
    data[i] = limit(data[i] * 0.1f + (step & 0xff), range);
  }
})"),
            R"(#include "crosswarp/kernel/thread.h"

#define STEPS 4

typedef struct {
  float low;
  float high;
} Range;
_Static_assert(sizeof(Range) == 8, "the size in CUDA");

// Keeps values in range.
static float limit(float x, const Range* range) {
  if (x < range->low) {
    return range->low;
  } else if (x > range->high) {
    return range->high;  // too large
  }
  return x;
}

__kernel void scale(__global float* restrict data, __global const Range* range, ulong n) {
  int i = get_global_id(0);
  if (i >= n) return;

  #pragma unroll
  for (int step = 0; step < STEPS; ++step) {
    data[i] = limit(data[i] * 0.1f + (step & 0xff), range);
  }
}
)");
}

TEST(OpenCL, RenamesOnlyWhatWouldClash) {
  EXPECT_THAT(source_of(R"(
__device__ float dot(float a, float b) { return a * b; }
__global__ void sum(float* local, float half, float length) {
  float sum = dot(half, length), sqrt = sqrtf(sum);
  { float sum = sqrt; *local = sum; }
})"),
              AllOf(HasSubstr("void sum(__global float* local_, float half_, float length)"),
                    HasSubstr("float sum = dot_(half_, length), sqrt_2 = sqrt(sum);"),
                    HasSubstr("*local_ = sum_2;")));
}

TEST(OpenCL, KeepsTheCastsThatCWouldNotMake) {
  EXPECT_THAT(source_of(R"(
__global__ void k(long long* out, int i, unsigned u, short s, float f) {
  out[0] = (long long)i * i;
  out[1] = (int)s + (unsigned)i * u;
  out[2] = threadIdx.x - 1;
  out[3] = f / (float)i;
})"),
              AllOf(HasSubstr("out[0] = (long)i * i;"), HasSubstr("out[1] = s + i * u;"),
                    HasSubstr("out[2] = (uint)get_local_id(0) - 1;"),
                    HasSubstr("out[3] = convert_long_sat(f / i);")));
}

TEST(OpenCL, KeepsNamesInBoundsAndNamesPositionsThatWouldBeCastOften) {
  EXPECT_THAT(source_of(R"(#include <cooperative_groups.h>
#define TILE 16
__global__ void k(float* out, int i) {
  const cooperative_groups::thread_block block = cooperative_groups::this_thread_block();
  __shared__ float tile[TILE][TILE + 1][2];
  tile[threadIdx.x + i][threadIdx.x - i][0] = 1;
  block.sync();
  out[blockIdx.x + i] = tile[i][i][0];
})"),
              AllOf(HasSubstr(R"({
  const uint local_id_x = get_local_id(0);

  __local float tile[TILE][TILE + 1][2];
  tile[local_id_x + i][local_id_x - i][0] = 1.0f;
)"),
                    HasSubstr("#define TILE 16"), HasSubstr("out[(uint)get_group_id(0) + i]"),
                    ::testing::Not(HasSubstr("thread_block"))));
}

TEST(OpenCL, UsesItsOwnVectorsWhereTheyBehaveAsCudas) {
  EXPECT_THAT(source_of(R"(
__device__ void shift(float4& point) { point.x += 1; }
__global__ void k(float4* whole, int2* parts, float3* odd) {
  float4 point = make_float4(odd->x, odd->y, odd->z, 1);
  shift(point);
  whole[0] = point;
  parts[0].x = 1;
})"),
              AllOf(HasSubstr("__global float4* whole, __global cw_int2* parts, __global cw_float3* odd"),
                    HasSubstr("(float4)(odd->x, odd->y, odd->z, 1.0f)")));
}

TEST(OpenCL, MarksOnlyThePointersThatPun) {
  EXPECT_THAT(source_of(R"(
__device__ void clear(int* bits) { *bits = 0; }
__global__ void k(float* values, int* counts) {
  clear((int*)values);
  counts[0] = atomicCAS((int*)values, 0, 1);
})"),
              AllOf(HasSubstr("void clear(cw_aliased_int* bits)"), HasSubstr("__global int* counts"),
                    HasSubstr("cw_atomic_compare_exchange((int*)values")));
}

TEST(OpenCL, BreaksLongLines) {
  std::string sum = "a[0]";
  for (int i = 1; i < 60; ++i) sum += " + fmaxf(a[" + std::to_string(i) + "], 0.5f)";
  const std::string source = source_of("__global__ void k(float* a) { a[0] = " + sum + "; }");
  EXPECT_THAT(split(source, '\n'), Each(SizeIs(Le(110))));
  EXPECT_THAT(source, HasSubstr(" +\n         fmax("));
}

TEST(OpenCL, DescribesEachKernel) {
  ir::Module module = testing::lowered(R"(
__device__ int total;
__global__ void plain(float* a) { a[0] = 1; }
__global__ void busy(int** rows) {
  extern __shared__ double partial[];
  if (rows[0][0] > partial[0]) __builtin_trap();
  printf("%d\n", total);
})");
  const Program program = emit(module);
  const auto traits = [&](const ir::Function& function) {
    const Kernel& kernel = program.kernels.at(&function);
    return std::vector{!kernel.variables.empty(), kernel.takes_status, kernel.takes_dynamic_shared,
                       kernel.uses_doubles,       kernel.prints,       kernel.follows_stored_pointers};
  };
  EXPECT_THAT(traits(module.functions.front()), Each(false));
  EXPECT_THAT(traits(module.functions.back()), Each(true));
}

TEST(OpenCL, GivesPrintfLiteralFormatsInItsOwnTerms) {
  EXPECT_THAT(source_of(R"(
__device__ void say(const char* format, int value) { printf(format, value); }
__global__ void k(size_t size, long long wide, float x) {
  printf("%zu %llx %-*d %.2lf%%", size, wide, 4, 1, x);
  say("first %d", 1);
  say("second %d", 2);
})"),
              AllOf(HasSubstr(R"(printf("%lu %lx %-4d %.2f%%", size, wide, 1, x);)"),
                    HasSubstr(R"(printf("first %d", value);)"), HasSubstr(R"(printf("second %d", value);)")));
}

TEST(OpenCL, RefusesFormatsThatItCannotKeep) {
  EXPECT_THAT(diagnostics_of(R"(__global__ void k(const char* format, int width) {
  printf(format, 1);
  printf("%*d", width, 1);
  printf("%d %d", 1);
})"),
              ElementsAre(diagnostic_on(2, Severity::error, "not known until"),
                          AllOf(diagnostic_on(3, Severity::error, "'*' is not a constant"),
                                Field(&Diagnostic::help, "write the number in the format")),
                          diagnostic_on(4, Severity::error, "needs more arguments")));
}

TEST(OpenCL, SaysHowDeepRecursionMayGo) {
  EXPECT_THAT(diagnostics_of(R"(__device__ int size(int n) { return n < 2 ? 1 : size(n - 1) + size(n - 2); }
__global__ void k(int* a) { a[0] = size(a[0]); })"),
              ElementsAre(diagnostic_on(1, Severity::warning, "a stack of 256 calls")));
}

TEST(OpenCL, PrintsNothingOfInvalidIr) {
  ir::Module module;
  module.functions.push_back({.name = "k", .body = {{ir::Break{}}}, .is_kernel = true});
  const Program program = emit(module);
  EXPECT_THAT(program.diagnostics, ElementsAre(Field(&Diagnostic::code, Code::invalid_ir)));
  EXPECT_THAT(program.source, IsEmpty());
}

}  // namespace
}  // namespace crosswarp::emit::opencl
