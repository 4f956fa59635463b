// Programs that share nothing are ported apart, and targets share their parses. Neither may show in a port.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

Files files_under(const fs::path& folder) {
  Files files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.emplace(entry.path().lexically_relative(folder), read_file(entry));
  }
  return files;
}

void expect_same(const fs::path& one, const fs::path& other) {
  const Files first = files_under(one);
  Files second = files_under(other);
  EXPECT_EQ(first.size(), second.size());
  for (const auto& [name, text] : first) EXPECT_EQ(text, second[name]) << name;
}

constexpr const char* with_warps = R"(
__global__ void sum(int* a) { a[threadIdx.x] += __shfl_down_sync(~0u, a[threadIdx.x], 1); }
int main() { int* a; cudaMalloc(&a, 128); sum<<<1, 32>>>(a); }
)";

constexpr const char* with_barrier = R"(
__global__ void turn(int* a, int n) {
  if (threadIdx.x >= n) return;
  const int next = a[n - 1 - threadIdx.x];
  __syncthreads();
  a[threadIdx.x] = next;
}
int main() { int* a; cudaMalloc(&a, 128); turn<<<1, 32>>>(a, 20); }
)";

const Files several = {
    {"warps/main.cu", with_warps},
    {"barrier/main.cu", with_barrier},
    {"barrier/notes.txt", "data\n"},
    {"pair/main.cu", "#include \"../common/twice.cuh\"\nvoid start();\nint main() { start(); }\n"},
    {"pair/start.cu",
     "#include \"../common/twice.cuh\"\n__global__ void k(int* a) { *a = twice(*a); }\n"
     "void start() { k<<<1, 1>>>(nullptr); }\n"},
    {"sharer/main.cu",
     "#include \"../common/twice.cuh\"\n__global__ void k(int* a) { *a = twice(2); }\n"
     "int main() { k<<<1, 1>>>(nullptr); return twice(0); }\n"},
    {"common/twice.cuh",
     "__host__ __device__ inline int twice(int x) {\n#ifdef __CUDA_ARCH__\n  return __mul24(x, 2);\n#else\n"
     "  return x + x;\n#endif\n}\n"},
    {"common/unused.cuh", "__device__ inline int lanes() { return warpSize; }\n"}};

TEST(Parts, AllTargetsTogetherGiveWhatEachGivesAlone) {
  Project project(several);
  ASSERT_EQ(project.migrate({"-t", "all", "-j", "4"}).exit_code, 0);
  fs::rename(project.path("out"), project.path("together"));
  for (const std::string target : {"hip", "sycl", "opencl", "rust"}) {
    SCOPED_TRACE(target);
    ASSERT_EQ(project.migrate({"-t", target, "-j", "1"}).exit_code, 0);
    expect_same(project.path("out/" + target), project.path("together/" + target));
  }
}

TEST(Parts, OneBuildHasEveryProgramAndFile) {
  Project project(several);
  ASSERT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.ported("CMakeLists.txt"),
              AllOf(HasSubstr("add_executable(warps warps/main.hip.cpp)"),
                    HasSubstr("add_executable(barrier barrier/main.hip.cpp)"),
                    HasSubstr("add_executable(pair pair/main.hip.cpp pair/start.hip.cpp)"),
                    HasSubstr("add_executable(sharer sharer/main.hip.cpp)")));
  EXPECT_EQ(project.ported("barrier/notes.txt"), "data\n");
  EXPECT_THAT(project.ported("common/unused.cuh"), HasSubstr("cw_warpSize"));
  EXPECT_EQ(project.compile("warps/main.hip.cpp").exit_code, 0);
}

TEST(Parts, AProgramIsNotChangedByItsNeighbours) {
  Project alone(Files{{"barrier/main.cu", with_barrier}});
  Project together({{"barrier/main.cu", with_barrier}, {"warps/main.cu", with_warps}});
  ASSERT_EQ(alone.migrate({"-t", "all"}).exit_code, 0);
  ASSERT_EQ(together.migrate({"-t", "all"}).exit_code, 0);
  for (const std::string target : {"hip", "sycl", "opencl"})
    expect_same(alone.path("out/" + target + "/barrier"), together.path("out/" + target + "/barrier"));
}

TEST(Parts, AFileThatOnlyAPortableArmNamesIsFound) {
  Project project({{"warps/main.cu", with_warps},
                   {"warps/plain.cuh", "__device__ inline unsigned ticks() { return warpSize; }\n"},
                   {"arms/main.cu", R"(#define PLAIN "../warps/plain.cuh"
#ifdef __NVCC__
__device__ unsigned ticks() { unsigned t; asm("mov.u32 %0, %%pm0;" : "=r"(t)); return t; }
#else
#include PLAIN
#endif
__global__ void k(unsigned* a) { *a = ticks(); }
int main() { k<<<1, 1>>>(nullptr); }
)"}});
  const ProcessResult result = project.migrate({"-t", "all"});
  ASSERT_EQ(result.exit_code, 0) << result.err;
  EXPECT_THAT(result.err, Not(HasSubstr("is taken")));
  EXPECT_THAT(project.ported("CMakeLists.txt"),
              AllOf(HasSubstr("add_executable(arms"), HasSubstr("add_executable(warps")));
  EXPECT_EQ(project.compile("arms/main.hip.cpp").exit_code, 0);
}

TEST(Parts, TwoProgramsCannotTakeOneName) {
  Project project({{"a.cu", "int main() {}\n"}, {"a.hip.cpp", "int main() { return 1; }\n"}});
  EXPECT_EQ(project.migrate().exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0205 in/a.hip.cpp:0"));
}

}  // namespace
}  // namespace crosswarp::testing
