// NVRTC and hipRTC, for named architectures, which needs no GPU.
#include <array>
#include <cstdint>

#include "executor/fixture.hpp"

namespace crosswarp::testing {

namespace geometry {
struct Point {
  float x, y, z;
};
}  // namespace geometry

namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

using Compile = WithEmptyCache;

const options::GpuArchitecture sm_90("sm_90");

constexpr auto assorted_kernels = R"(
template <class T, int size> __global__ void fill(T* values, T value) { values[size] = value; }
enum class Mode : short { fast };
struct Box { double low, high; char tag; };
extern "C" __global__ void mixed(const float* __restrict__ in, Box box, Mode mode, bool flag, size_t count) {}
namespace filters { __global__ void __launch_bounds__(64, 2) blur(float (*rows)[4]) {} }
__global__ void axpy(float* y, float a, float x) { *y = a * x + *y; }
__global__ void twice(int) {}
__global__ void twice(float) {}
__device__ void helper() {}
__device__ int counter;
)";

std::vector<std::string> types_of(const Kernel& kernel) {
  const std::vector<Parameter> parameters = kernel.parameters().value();
  std::vector<std::string> types;
  types.reserve(parameters.size());
  for (const Parameter& each : parameters) types.push_back(each.type + ':' + std::to_string(each.shape.size));
  return types;
}

TEST(Text, NamesTypesAndListsValues) {
  const std::uint64_t wide = 0;
  EXPECT_EQ(type_of(1), "int");
  EXPECT_EQ(type_of(wide), "unsigned long");
  EXPECT_EQ(type_of(&wide), "unsigned long const*");
  EXPECT_EQ(type_of(geometry::Point()), "crosswarp::testing::geometry::Point");
  EXPECT_EQ(type_of<std::span<int>>(), "std::span<int, 18446744073709551615ul>");
  EXPECT_EQ(to_comma_separated(std::vector{1.5, 2.0}), "1.5, 2");
  EXPECT_EQ(to_comma_separated(std::array<std::uint8_t, 2>{65, 0}), "65, 0");
  EXPECT_EQ(to_comma_separated(std::vector<int>()), "");
  EXPECT_EQ(options::Define("A", 0.1F).text, "--define-macro=A=0.100000001f");
  EXPECT_THAT([] { load("absent.cu"); }, Refuses<FileError>("absent.cu", "No such file"));
  EXPECT_THAT([] { Dim3(-1); }, Refuses<ArgumentError>("-1"));
  EXPECT_THAT([] { Program(std::string("a\0b", 3)); }, Refuses<CompileError>("null byte"));
}

TEST_F(Compile, GivesPtxCubinAndTheSignature) {
  REQUIRE_NVRTC();
  const Program program{assorted_kernels};
  const Kernel fill = program.kernel("fill").instantiate<double>(5).compile(sm_90);
  EXPECT_EQ(fill.name(), "fill<double, 5>");
  EXPECT_THAT(fill.ptx(), HasSubstr(".entry " + fill.symbol()));
  EXPECT_THAT(fill.cubin(), StartsWith("\177ELF"));
  EXPECT_THAT(types_of(fill), ElementsAre("double*:8", "double:8"));
  EXPECT_THAT(types_of(program.kernel("mixed").compile(sm_90)),
              ElementsAre("float const*:8", "Box:24", "Mode:2", "bool:1", "unsigned long:8"));
  EXPECT_EQ(program.kernel("filters::blur").compile(sm_90).parameters()->at(0).shape.kind, TypeKind::pointer);

  const Kernel portable = program.kernel("axpy").compile(options::GpuArchitecture("compute_80"));
  EXPECT_THAT(portable.ptx(), HasSubstr(".target sm_80"));
  EXPECT_EQ(portable.cubin(), "");
}

TEST_F(Compile, FollowsTheOptions) {
  REQUIRE_NVRTC();
  const auto ptx_of = [](const char* body, Options options) {
    const Program program{std::string("__global__ void k(float* x) {") + body + "}"};
    return program.kernel("k").compile(options.insert(sm_90)).ptx();
  };
  EXPECT_THAT(ptx_of("*x = x[1] * x[2] + x[3];", {}), HasSubstr("fma."));
  EXPECT_THAT(ptx_of("*x = x[1] * x[2] + x[3];", options::FMAD(false)), Not(HasSubstr("fma.")));
  EXPECT_THAT(ptx_of("*x = sinf(*x);", options::FastMath()), HasSubstr("sin.approx"));
  EXPECT_THAT(ptx_of("*x = sinf(*x);", {options::FastMath(), options::FastMath(false)}),
              Not(HasSubstr("sin.approx")));
  EXPECT_THAT(ptx_of("static_assert(A + B + C == 6 && __cplusplus == 202002);",
                     {options::Define("A"), "-DB=2", "-D", "C=3", options::Standard(20), "-lineinfo"}),
              HasSubstr(".file"));
  EXPECT_THAT(ptx_of("static_assert(__cplusplus == 201103, \"\");", Options().insert("--std", "c++11")),
              HasSubstr(".entry"));
  EXPECT_THAT([&] { ptx_of("", "--no-such-flag"); }, Refuses<CompileError>("--no-such-flag"));
  EXPECT_THAT([&] { ptx_of("", "--fmad=maybe"); }, Refuses<ArgumentError>("maybe"));
  EXPECT_THAT([] { Program{""}.kernel("k").compile("-I"); }, Refuses<ArgumentError>("-I needs a value"));
  EXPECT_THAT([] { Program{""}.kernel("k").compile("-arch=hopper"); }, Refuses<ArgumentError>("hopper"));
}

TEST_F(Compile, NamesTheCauseOfAnError) {
  REQUIRE_NVRTC();
  const auto compiling = [](const char* name, const char* source = assorted_kernels) {
    return [=] { Program{source}.kernel(name).compile(sm_90); };
  };
  EXPECT_THAT(compiling("axpi"), Refuses<KernelNotFound>("no kernel named 'axpi'", "did you mean 'axpy'?"));
  EXPECT_THAT(compiling("fil<int, 5>"), Refuses<KernelNotFound>("'fil'", "did you mean 'fill'?"));
  EXPECT_THAT(compiling("blur"), Refuses<KernelNotFound>("did you mean 'filters::blur'?"));
  EXPECT_THAT(compiling("filter::blur"), Refuses<KernelNotFound>("did you mean 'filters::blur'?"));
  EXPECT_THAT(compiling("helper"), Refuses<KernelNotFound>("its kernels are: axpy, fill, filters::blur"));
  EXPECT_THAT(compiling("&counter"), Refuses<KernelNotFound>("counter"));
  EXPECT_THAT(compiling("fill"), Refuses<CompileError>("check its template arguments"));
  EXPECT_THAT(compiling("twice"), Refuses<CompileError>("overloaded"));
  try {
    compiling("k", "__global__ void k() {\n  undeclared = 1;\n}")();
    ADD_FAILURE() << "it compiled";
  } catch (const CompileError& error) {
    EXPECT_THAT(error.log(), StartsWith("program.cu(2): error: identifier \"undeclared\""));
    EXPECT_THAT(error.what(), HasSubstr(error.log()));
  }
}

TEST_F(Compile, ChecksArgumentsAgainstTheSignature) {
  REQUIRE_NVRTC();
  const Kernel axpy = Program{assorted_kernels}.kernel("axpy").compile(sm_90).configure(1, 1);
  std::vector<float> y(1);
  std::vector<int> integers(1);
  EXPECT_THAT([&] { axpy.launch(y, 1.0F); },
              Refuses<ArgumentError>("axpy(float*, float, float) takes 3", "given 2"));
  EXPECT_THAT([&] { axpy.launch(y, 1.0, 1.0F); }, Refuses<ArgumentError>("argument 2", "got 8-byte float"));
  EXPECT_THAT([&] { axpy.launch(y, 1.0F, 1); }, Refuses<ArgumentError>("argument 3", "got 4-byte integer"));
  EXPECT_THAT([&] { axpy.launch(size_t{8}, 1.0F, 1.0F); }, Refuses<ArgumentError>("expected pointer"));
  EXPECT_THAT([&] { axpy.launch(y, y, 1.0F); }, Refuses<ArgumentError>("argument 2", "got buffer"));
  EXPECT_THAT([&] { axpy.launch(integers, 1.0F, 1.0F); },
              Refuses<ArgumentError>("buffer of 4-byte integers"));
}

constexpr auto uses_many_headers = R"(
#include <cuda_runtime.h>
#include <cuda_fp16.h>
#include <assert.h>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <type_traits>
#include "lib/outer.h"
#include "beside.h"
#include <on_path.h>
__global__ void k(std::uint64_t* out, __half half) {
  static_assert(INNER + BESIDE + ON_PATH == 7 && std::is_integral<uint8_t>::value);
  assert(out != NULL);
  constexpr float infinity = INFINITY;
  const float root = std::sqrt(__half2float(half) * M_PI) < infinity ? FLT_MAX : INT_MAX;
  *out = __ballot_sync(~0u, __shfl_xor_sync(~0u, root, 1) > 0) + warpSize;
})";

Program program_with_headers(const fs::path& folder) {
  write_tree(folder, {{"source/k.cu", uses_many_headers},
                      {"source/beside.h", "#define BESIDE 2"},
                      {"path/on_path.h", "#include \"deep/last.h\""},
                      {"path/deep/last.h", "#define ON_PATH 4"}});
  return Program{load(folder / "source/k.cu"),
                 Headers{{"lib/outer.h", "#include \"inner.h\""}, {"lib/inner.h", "#define INNER 1"}}};
}

TEST_F(Compile, FindsHeadersInMemoryOnDiskAndOfTheStandard) {
  REQUIRE_NVRTC();
  const Program program = program_with_headers(files());
  const Kernel kernel = program.kernel("k").compile({sm_90, options::IncludePath(files() / "path")});
  EXPECT_THAT(kernel.ptx(), HasSubstr("vote"));
  EXPECT_EQ(kernel.log(), "");
  EXPECT_THAT([&] { program.kernel("k").compile(sm_90); }, Refuses<CompileError>("on_path.h"));
}

TEST_F(Compile, MakesACodeObjectForGfx90a) {
  REQUIRE_HIPRTC();
  const options::GpuArchitecture gfx90a("gfx90a");
  const Kernel fill = Program{assorted_kernels}
                          .kernel("fill")
                          .instantiate("short", 2)
                          .compile({gfx90a, options::FMAD(false), options::FastMath(), "-lineinfo"});
  EXPECT_EQ(fill.backend(), Backend::hip);
  EXPECT_THAT(fill.binary(), StartsWith("\177ELF"));
  EXPECT_THAT(fill.binary(), HasSubstr("amdgcn-amd-amdhsa--gfx90a"));
  EXPECT_THAT(types_of(fill), ElementsAre("short*:8", "short:2"));
  EXPECT_THAT(types_of(program_with_headers(files()).kernel("k").compile(
                  {gfx90a, options::IncludePath(files() / "path")})),
              ElementsAre("unsigned long long*:8", "__half:2"));

  if (Devices::list([](const Device& each) { return each.backend() == Backend::hip; }).empty()) {
    EXPECT_THAT([&] { Kernel(fill).configure(1, 1).launch(nullptr, short{1}); },
                Refuses<DeviceError>("no device"));
  }

  const Program warps{"extern \"C\" __global__ void k() { static_assert(warpSize == 32); }"};
  EXPECT_EQ(warps.kernel().compile(gfx90a).symbol(), "k");
  EXPECT_THAT([&] { warps.kernel("j").compile(gfx90a); }, Refuses<KernelNotFound>("did you mean 'k'?"));
  EXPECT_THAT([&] { Program{"\n__global__ void k() { oops; }"}.kernel().compile(gfx90a); },
              Refuses<CompileError>("program.cu:2:", "oops"));
}

// Each constant is in the code only if the optimiser has kept the path that stores it.
TEST_F(Compile, AllowsOnHipTheUndefinedBehaviourThatNvrtcDoes) {
  REQUIRE_HIPRTC();
  const Program program{R"(
__device__ int no_result(int* out) { *out = 'aaaa'; }
__device__ __attribute__((noinline)) int pass(int value) { return value; }
__global__ void k(int* out, float* real, int n) {
  if (n == 1) no_result(out);
  *real = 1;
  out[1] = n;
  if (*real != 1) out[2] = 'bbbb';
  int unset;
  if (n > 2) unset = atomicAdd(out + 3, 1);
  out[4] = pass(unset);
  if (n <= 2) out[5] = 'cccc';
})"};
  const std::string binary = program.kernel().compile(options::GpuArchitecture("gfx90a")).binary();
  for (const char* constant : {"aaaa", "bbbb", "cccc"})
    EXPECT_NE(binary.find(constant), std::string::npos) << constant;
}

}  // namespace
}  // namespace crosswarp::testing
