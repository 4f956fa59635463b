// How printed kernels read.
#include <gmock/gmock.h>

#include <crosswarp/ir.hpp>

namespace crosswarp::ir {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

BuiltKernel saxpy() {
  return {"saxpy",
          {"n", "a", "x", "y"},
          [](const Value<unsigned>& n, const Value<float>& a, const Array<const float>& x,
             const Array<float>& y) {
            const auto i = let("i", global_index());
            if_(i < n, [&] { y[i] += a * x[i]; });
          }};
}

TEST(Printing, GivesWhatOneWouldWrite) {
  const std::string cuda =
      R"(extern "C" __global__ void saxpy(unsigned n, float a, const float* x, float* y) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    y[i] += a * x[i];
  }
}
)";
  EXPECT_EQ(saxpy().cuda(), cuda);
  EXPECT_EQ(saxpy().hip(), "#ifndef __HIPCC_RTC__\n#include <hip/hip_runtime.h>\n#endif\n\n" + cuda);
  EXPECT_EQ(saxpy().opencl(),
            R"(__kernel void saxpy(uint n, float a, __global const float* x, __global float* y) {
  const uint i = get_global_id(0);
  if (i < n) {
    y[i] += a * x[i];
  }
}
)");
  EXPECT_THAT(saxpy().rust(), EndsWith(R"(
#[kernel]
pub unsafe fn saxpy(n: u32, a: f32, x: *const f32, y: *mut f32) {
    let i = block_idx().x * block_dim().x + thread_idx().x;
    if i < n {
        *y.at(i) += a * *x.at(i);
    }
}

crosswarp::program! {
    kernels: [saxpy],
}
)"));
}

TEST(Printing, NamesOnlyTheValuesThatNeedIt) {
  const BuiltKernel kernel("steps", {"x"}, [](const Array<int>& x) {
    const auto first = x[0];
    x[0] = x[1];
    x[1] = first;
    let("unused", x[2] * 2);
    Var n("n", x[3]);
    while_([&] { return n > 0 && x[n] != 0; }, [&] { n /= 2; });
    x[atomic_add(x[4], 1)] = n;
  });
  EXPECT_THAT(kernel.cuda(), EndsWith(R"({
  const int x_value = x[0];
  x[0] = x[1];
  x[1] = x_value;
  int n = x[3];
  while (n > 0 && x[n] != 0) {
    n /= 2;
  }
  x[atomicAdd(&x[4], 1)] = n;
}
)"));
}

TEST(Printing, AsksWhichLanesGoOnOnlyWhereTheyMayPart) {
  const BuiltKernel kernel("sums", {"n", "x"}, [](const Value<int>& n, const Array<int>& x) {
    const Warp warp;
    for_(0, n, [&](const Value<int>& i) { if_(warp.lane() < 8, [&] { x[i] = warp.sum(i); }); });
  });
  EXPECT_THAT(kernel.cuda(), EndsWith(R"({
  const unsigned lanes = __ballot_sync(0xffffffff, true);
  for (int i = 0; i < n; ++i) {
    const bool condition = cw_lane_index() < 8;
    const unsigned then_lanes = __ballot_sync(lanes, condition);
    if (condition) {
      x[i] = warp_sum_int(then_lanes, i);
    }
  }
}
)"));
}

TEST(Printing, CopesWithALongChainOfValues) {
  const BuiltKernel kernel("chain", {"x"}, [](const Array<float>& x) {
    Value<float> sum;
    for (int i = 0; i < 5000; ++i) sum += x[i];
    x[0] = sum;
  });
  EXPECT_THAT(kernel.opencl(), HasSubstr("x[4999];"));
}

TEST(Printing, GivesTheExecutorEachKernelByItself) {
  const BuiltKernel other("other", {"v"}, [](const Value<Vec<double, 3>>& v) {
    dynamic_shared<double>("tile")[0] = Warp().sum(v[0]);
  });
  const PortableSource source = Library{saxpy(), other};
  ASSERT_EQ(source.kernels.size(), 2);
  const PortableSource::Entry& first = source.kernels[0];
  const PortableSource::Entry& second = source.kernels[1];
  EXPECT_EQ(first.cuda(), saxpy().cuda());
  EXPECT_THAT(second.hip(), Not(HasSubstr("saxpy")));
  EXPECT_FALSE(first.uses_warps || first.uses_doubles || first.uses_dynamic_shared);
  EXPECT_TRUE(second.uses_warps && second.uses_doubles && second.uses_dynamic_shared);
  EXPECT_TRUE(first.parameters[2].is_read_only && !first.parameters[3].is_read_only);
  EXPECT_EQ(second.parameters[0].size, 24);
}

TEST(Halves, RoundToNearestEvenOnTheHost) {
  for (const auto& [value, bits] : {std::pair{0.0, 0x0000},
                                    {-2.0, 0xc000},
                                    {2049.0, 0x6800},
                                    {2051.0, 0x6802},
                                    {65519.0, 0x7bff},
                                    {65520.0, 0x7c00},
                                    {0x1p-25, 0x0000},
                                    {0x1.1p-25, 0x0001},
                                    {0x1.fffp-15, 0x0400}})
    EXPECT_EQ(Half(value).bits, bits) << value;
  for (Half half; half.bits <= 0x7c00; ++half.bits) ASSERT_EQ(Half(static_cast<float>(half)).bits, half.bits);
}

}  // namespace
}  // namespace crosswarp::ir
