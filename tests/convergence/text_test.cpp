// How the text of SYCL ports is restructured, and what is refused.
#include "migrate/project.hpp"

namespace crosswarp::testing {
namespace {

TEST(Text, KeepsCommentsPragmasAndTheArmsOfConditionals) {
  Project project(Files{{"main.cu", R"(
__global__ void k(int* data, int live) {
  const int t = threadIdx.x;
#ifndef EXACT
  if (t >= live) return;  // the tail
  data[t] = 0;
#endif
  data[t] += 1;
  // Twice.
  data[t] *= 2;  // doubled
#pragma unroll 2
  for (int i = t; i < 100; i += 32)
    __syncthreads();
})"}});
  EXPECT_EQ(project.migrate({"-t", "sycl"}).exit_code, 0);
  EXPECT_THAT(read_file(project.path("out/sycl/main.sycl.cpp")), HasSubstr(R"(
  bool live_2 = true;
  const int t = item.get_local_id(2);
#ifndef EXACT
  if (t >= live) live_2 = false;  // the tail
  if (!cw::any_thread(live_2)) return;
  if (live_2) data[t] = 0;
#endif
  if (live_2) {
    data[t] += 1;
    // Twice.
    data[t] *= 2;  // doubled
  }
  bool looping = live_2;
#pragma unroll 2
  for (int i = t; cw::any_thread(looping = looping && (i < 100)); i += 32)
    sycl::group_barrier(item.get_group());
})"));
}

TEST(Text, OfAHeaderServesEveryUnit) {
  const std::string kernel = "(int* a) { if (threadIdx.x > *a) return; meet(a); }\n";
  Project project(
      Files{{"meet.cuh", "inline __device__ void meet(int* a) {\n  *a = 1;\n  __syncthreads();\n}\n"},
            {"main.cu", "#include \"meet.cuh\"\n__global__ void all(int* a) { meet(a); }\nint main() {}\n"},
            {"other.cu", "#include \"meet.cuh\"\n__global__ void some" + kernel}});
  EXPECT_EQ(project.migrate({"-t", "sycl"}).exit_code, 0);
  EXPECT_THAT(read_file(project.path("out/sycl/meet.cuh")),
              AllOf(HasSubstr("meet(int* a, bool live = true) {"), HasSubstr("if (live) *a = 1;")));
  EXPECT_THAT(read_file(project.path("out/sycl/main.sycl.cpp")), HasSubstr("{ meet(a); }"));
  EXPECT_THAT(read_file(project.path("out/sycl/other.sycl.cpp")), HasSubstr("meet(a, live);"));
}

TEST(Text, OfAPrototypeChangesOnlyInTheUnitsThatHaveTheFunction) {
  Project project(
      Files{{"a/declared.cuh", "__device__ void meet(int* a);\n"},
            {"a/defined.cuh", "__device__ void meet(int* a) { *a = 1; __syncthreads(); }\n"},
            {"a/main.cu", R"(#include "declared.cuh"
#include "defined.cuh"
__global__ void k(int* a) { if (threadIdx.x > *a) return; meet(a); }
int main() {})"},
            {"b/main.cu", "void meet(int* a);\nint main() { meet(0); }\nvoid meet(int* a) {}\n"}});
  EXPECT_EQ(project.migrate({"-t", "sycl"}).exit_code, 0);
  EXPECT_THAT(read_file(project.path("out/sycl/a/declared.cuh")),
              HasSubstr("meet(int* a, bool live = true);"));
  EXPECT_THAT(read_file(project.path("out/sycl/b/main.sycl.cpp")), HasSubstr("void meet(int* a);"));
}

TEST(Text, ThatCannotBeRestructuredIsRefusedOnlyIfThreadsSurelyPart) {
  Project project(Files{{"main.cu", R"(#define STEP(a) do { (a)[0] = 1; __syncthreads(); } while (0)
#define EACH(i, first) for (int i = (first); i < 9; ++i)
struct Guard { int* a; __device__ ~Guard() { *a = 0; } };
__global__ void untouched(int* a) { STEP(a); EACH(i, 0) { __syncthreads(); } }
__global__ void in_macro(int* a) { if (threadIdx.x) return; STEP(a); }
__global__ void unproved(int* a) { EACH(i, a[threadIdx.x]) { __syncthreads(); } }
__global__ void destructor(int* a) { if (threadIdx.x) return; Guard guard{a}; __syncthreads(); }
__global__ void jumps(int* a) { if (threadIdx.x) goto end; __syncthreads(); end: *a = 1; }
)"}});
  EXPECT_EQ(project.migrate({"-t", "sycl"}).exit_code, 1);
  EXPECT_THAT(project.diagnostics(), ElementsAre("error CW0403 in/main.cu:5", "warning CW0403 in/main.cu:6",
                                                 "error CW0403 in/main.cu:7", "error CW0403 in/main.cu:8"));
  EXPECT_THAT(read_file(project.path("out/sycl/main.sycl.cpp")), HasSubstr("#error \"crosswarp CW0403"));
}

}  // namespace
}  // namespace crosswarp::testing
