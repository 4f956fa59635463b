// The lowering skips the bodies of host functions where it can. That must never show in a port.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

struct Sample {
  std::string name;
  std::string source;
  std::string file;  ///< Of the OpenCL port.
  std::string wanted;
};

class HostBodies : public ::testing::TestWithParam<Sample> {};

// Rust's host code needs the bodies, so the run for all targets parses them.
TEST_P(HostBodies, LeaveThePortAsItIs) {
  Project alone(Files{{"main.cu", GetParam().source}});
  Project together(Files{{"main.cu", GetParam().source}});
  const ProcessResult result = alone.migrate({"-t", "opencl"});
  EXPECT_EQ(result.exit_code, 0) << result.err;
  together.migrate({"-t", "all"});
  for (const std::string file : {"out/opencl/main.cl", "out/opencl/main.opencl.cpp"})
    EXPECT_EQ(read_file(alone.path(file)), read_file(together.path(file)));
  EXPECT_THAT(read_file(alone.path("out/opencl/" + GetParam().file)), HasSubstr(GetParam().wanted));
}

const std::vector<Sample> samples = {
    {"KernelTemplate",
     "template <int n> __global__ void k(int* p) { *p = n; }\nint main() { k<77><<<1, 1>>>(0); }", "main.cl",
     "77"},
    {"KernelOfAClassTemplate", R"(template <int n> struct Box {
  friend __global__ void k(Box, int* p) { *p = n; }
};
__global__ void k(Box<77>, int* p);
int main() { k<<<1, 1>>>(Box<77>(), 0); })",
     "main.cl", "77"},
    {"VariableTemplate", R"(template <class T> __device__ T total;
__global__ void k() {}
int main() { float x = 1; cudaMemcpyToSymbol(total<float>, &x, 4); })",
     "main.opencl.cpp", "variable(total<float>"},
    {"Constant", R"(__constant__ int scale = 1;
__global__ void k(int* p) { *p = scale; }
int main() { int x = 2; cudaMemcpyToSymbol(scale, &x, 4); })",
     "main.opencl.cpp", "variable(scale"},
    {"ReadOnlyVariable", R"(__device__ const int table[2] = {1, 2};
__global__ void k(int* p) { *p = table[*p]; }
int main() { int x[2]; cudaMemcpyFromSymbol(x, table, 8); })",
     "main.opencl.cpp", "variable(table"},
    {"PragmaInABody", R"(void earlier() {
#pragma pack(1)
}
struct Tight { char c; int i; };
__global__ void k(int* p) { *p = sizeof(Tight); }
int main() { k<<<1, 1>>>(0); })",
     "main.cl", "*p = 5"},
    {"SideOfAnEarlierDeclaration", R"(struct Box { __device__ int get(); };
int Box::get() { return 77; }
__global__ void k(int* p) { *p = Box().get(); }
int main() { k<<<1, 1>>>(0); })",
     "main.cl", "77"},
    {"ConstantFromTheHost", R"(constexpr int fixed() { return 77; }
auto deduced() { return short(); }
using Small = decltype(deduced());
__global__ void k(int* p) { constexpr int n = fixed() * sizeof(Small); *p = n; }
int main() { k<<<1, 1>>>(0); })",
     "main.cl", "154"}};

INSTANTIATE_TEST_SUITE_P(Samples, HostBodies, ::testing::ValuesIn(samples),
                         [](const auto& sample) { return sample.param.name; });

}  // namespace
}  // namespace crosswarp::testing
