// What lowered code computes is tested by running it: tests/recorded/language and tests/property. These tests
// are about its shape, and about what is refused.
#include "lower/lower.hpp"

#include <gmock/gmock.h>

#include "ir/text.hpp"
#include "support/files.hpp"

namespace crosswarp::lower {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Lower : public testing::Test {
 protected:
  fs::path path_of(const std::string& name, const std::string& source) {
    write_file(folder_.path() / name, source);
    return folder_.path() / name;
  }

  std::string lowered(const std::vector<std::string>& sources, bool includes_host = false) {
    Request request{.library_headers = {"portable/integer.h"}, .includes_host = includes_host};
    for (const std::string& source : sources) {
      request.units.push_back({path_of("unit" + std::to_string(request.units.size()) + ".cu", source)});
    }
    result = lower(request);
    return ir::to_text(result.module);
  }

  std::string text_of(const std::string& source) {
    std::string text = lowered({source});
    EXPECT_THAT(result.diagnostics, IsEmpty());
    return text;
  }

  static auto error_on(unsigned line, const std::string& message) {
    return AllOf(Field(&Diagnostic::line, line), Field(&Diagnostic::message, HasSubstr(message)));
  }

  Result result;

 private:
  TemporaryFolder folder_;
};

TEST_F(Lower, KeepsNamesCommentsAndPragmas) {
  text_of(R"(#define STEPS 4
// Doubles.
__global__ void twice(int* data) {
  int i = threadIdx.x;  // this thread's

  // Again and again.
#pragma unroll
  for (int step = 0; step < STEPS; ++step) data[i] *= 2;
})");
  const ir::Function& kernel = result.module.functions.back();
  EXPECT_EQ(kernel.comment, "// Doubles.");
  EXPECT_EQ(kernel.body.at(0).trailing_comment, "// this thread's");
  const ir::Stmt& loop = kernel.body.at(1);
  EXPECT_EQ(loop.comment, "// Again and again.");
  EXPECT_TRUE(loop.follows_blank_line);
  EXPECT_EQ(loop.as<ir::Loop>()->unroll, ir::Loop::unroll_fully);
  EXPECT_EQ(loop.as<ir::Loop>()->condition->operands[1].text, "STEPS");
}

TEST_F(Lower, NamesOnlyWhatTellsInstancesApart) {
  EXPECT_THAT(
      text_of(R"(template <class T> __device__ T only(T x) { return x; }
template <class T, int N> __global__ void fill(T* p) { *p = only(N); }
template __global__ void fill<float, 2>(float*);
template __global__ void fill<unsigned, 2>(unsigned*);
namespace left { __global__ void go() {} }
namespace right { __global__ void go() {} })"),
      AllOf(HasSubstr("function only("), HasSubstr("kernel fill_float_2("), HasSubstr("kernel fill_uint_2("),
            HasSubstr("kernel left_go("), HasSubstr("kernel right_go(")));
}

TEST_F(Lower, LibraryWrappersBecomeIntrinsics) {
  EXPECT_THAT(text_of("__global__ void k(int* p, float* f) { *p = __popc(*p); *f = std::sqrt(*f); }"),
              AllOf(HasSubstr("@popcount("), HasSubstr("@sqrt(*f)"), Not(HasSubstr("function"))));
}

TEST_F(Lower, PassesConstReferencesByValueUnlessThatCouldShow) {
  EXPECT_THAT(
      text_of(
          R"(__device__ float2 operator+(const float2& a, const float2& b) { return {a.x + b.x, a.y + b.y}; }
__device__ void swirl(float2& to, const float2& from) { to.x = from.y; to.y = from.x; }
__device__ int pick(bool take, const int& maybe) { return take ? maybe : 0; }
__global__ void k(float2* p, int* q) { p[0] = p[1] + p[2] + p[3]; swirl(*p, *p); *q = pick(false, q[-1]); })"),
      AllOf(HasSubstr("p[0] = float2_add(float2_add(p[1], p[2]), p[3])"), HasSubstr("from: *const float2"),
            HasSubstr("maybe: *const i32")));
}

TEST_F(Lower, AConstantThatTheHostSetsIsNotFolded) {
  EXPECT_THAT(text_of(R"(__constant__ const float scale = 2;
__constant__ int table[2] = {1, 2};
__global__ void k(float* p) { *p = scale > 1 ? table[threadIdx.x] : 0; }
void set(float to) { cudaMemcpyToSymbol(scale, &to, sizeof to); })"),
              HasSubstr("scale > 1f32"));
  EXPECT_THAT(result.module.globals, ElementsAre(Field(&ir::Variable::is_host_visible, true),
                                                 Field(&ir::Variable::is_host_visible, false)));
}

TEST_F(Lower, SharedMemoryThatALambdaUsesIsTheModules) {
  EXPECT_THAT(text_of("__global__ void k() { __shared__ int tile[4]; [](int i) { tile[i] = i; }(1); }"),
              testing::StartsWith("shared tile: [4]i32\n"));
}

TEST_F(Lower, SharedVariablesOfOneNameStayApart) {
  EXPECT_THAT(text_of(R"(template <int N> __global__ void k() {
  { __shared__ int tile[N]; tile[0] = 1; }
  { __shared__ int tile[N]; tile[0] = 2; }
}
template __global__ void k<2>();)"),
              AllOf(HasSubstr("tile[0] = 1"), HasSubstr("tile.2[0] = 2")));
}

TEST_F(Lower, FunctionPointersBecomeASwitch) {
  EXPECT_THAT(text_of(R"(__device__ int up(int x) { return x + 1; }
__device__ int down(int x) { return x - 1; }
__device__ int (*chosen)(int) = down;
__global__ void k(int* p) { *p = (*p > 0 ? up : *chosen)(*p); })"),
              AllOf(HasSubstr("return up(argument1)"), HasSubstr("return down(argument1)")));
  EXPECT_TRUE(result.module.globals.front().differs_from_host);
}

TEST_F(Lower, AnAssertionNamesItsFileWithoutTheFolder) {
  EXPECT_THAT(text_of("__global__ void k(int n) { assert(n > 0); }"),
              HasSubstr(R"(@fail_assertion("n > 0", "unit0.cu", 1u32)"));
}

TEST_F(Lower, AnEnumeratorNamedThroughAnObject) {
  EXPECT_THAT(
      text_of("struct S { enum { count = 7 }; };\n__global__ void k(S* s, int* p) { *p = (s++)->count; }"),
      AllOf(HasSubstr("s++"), HasSubstr("7")));
}

TEST_F(Lower, LinksUnits) {
  const std::string text = lowered(
      {"struct S; extern __device__ int total; __device__ int get(const S*);\n"
       "static __device__ int own() { return 1; } __global__ void k(S* s) { total = get(s) + own(); }",
       "struct S { int x; }; __device__ int total = 5; static __device__ int own() { return 2; }\n"
       "__device__ int get(const S* s) { return s->x + own(); }"});
  EXPECT_THAT(result.diagnostics, IsEmpty());
  EXPECT_THAT(text, AllOf(HasSubstr("device total: i32 = 5"), HasSubstr("return 1"), HasSubstr("return 2")));
}

TEST_F(Lower, AnInlineFunctionUsesTheStaticsOfItsOwnUnit) {
  const std::string header =
      "static __constant__ int scale; inline __device__ int scaled() { return scale; }\n";
  EXPECT_THAT(
      lowered({header + "__global__ void a(int* p) { *p = scaled(); }",
               header + "__global__ void b(int* p) { *p = scaled(); }"}),
      AllOf(HasSubstr("return scale\n"), HasSubstr("return scale.2\n"), HasSubstr("*p = scaled.2()")));
}

TEST_F(Lower, RefusesOnlyTheKernelsThatReachAFault) {
  const std::string text = lowered({R"(__device__ int elsewhere(int);
__device__ void unused() { _Float16 half = 1; }
__global__ void good(int* p) { *p = 1; }
__global__ void undefined(int* p) { *p = elsewhere(*p); }
__global__ void odd_type(int* p) { _Complex float z = *p; })"});
  EXPECT_THAT(result.diagnostics,
              ElementsAre(error_on(4, "'elsewhere', which no source"), error_on(5, "_Complex float")));
  EXPECT_EQ(result.diagnostics.at(0).column, 42);
  EXPECT_THAT(text, AllOf(HasSubstr("kernel good"), Not(HasSubstr("kernel undefined")),
                          Not(HasSubstr("kernel odd_type"))));
}

TEST_F(Lower, LowersNothingOfAUnitWithErrors) {
  EXPECT_EQ(lowered({"__global__ void k(int* p) { *p = 1; missing(p); }"}), "");
  EXPECT_THAT(result.diagnostics, ElementsAre(error_on(1, "missing")));
}

TEST_F(Lower, HostCodeInTheStyleOfC) {
  const std::string text = lowered(
      {R"(#define CHECK(x) do { cudaError_t e = (x); if (e) { printf("line %d", __LINE__); exit(1); } } while (0)
__global__ void k(int* p) {}
int main() {
  int* p;
  CHECK(cudaMalloc(&p, 4));
  k<<<2, 32>>>(p);
  CHECK(cudaFree(p));
})"},
      true);
  ASSERT_NE(result.main, nullptr);
  EXPECT_THAT(text,
              AllOf(HasSubstr("check(cudaMalloc(convert<**void>(&p), 4u64), 5)"),
                    HasSubstr("check(cudaFree(convert<*void>(p)), 7)"),
                    HasSubstr("launch k(dim3{2u32, 1u32, 1u32}, dim3{32u32, 1u32, 1u32}, 0u64, null, p)"),
                    HasSubstr("return 0")));
}

TEST_F(Lower, ParsesNoUnitThatCannotChangeTheResult) {
  const Request request{.units = {{path_of("main.cu", "int rest();\nint main() { throw rest(); }")},
                                  {path_of("rest.cu", "#error not to be parsed")}},
                        .includes_host = true,
                        .host_only = {1}};
  result = lower(request);
  EXPECT_THAT(result.diagnostics, IsEmpty());
  EXPECT_THAT(result.host_obstacle, testing::Optional(error_on(2, "throws an exception")));
}

TEST_F(Lower, SkipsTheHostsBodiesOnlyIfNoRequestNeedsThem) {
  Request request{.units = {{path_of("main.cu", "__global__ void k() {}\nint main() { unknown(); }")}},
                  .host_apart = {0}};
  EXPECT_THAT(lower(request).diagnostics, IsEmpty());
  request.includes_host = true;
  EXPECT_THAT(lower(request).diagnostics, ElementsAre(error_on(2, "unknown")));
}

TEST_F(Lower, ParsesAgainForAHostFunctionThatAKernelReaches) {
  const std::string source = R"(int plain() { return 77; }
template <class F> __device__ int call(F f) { return f(); }
__device__ int (*chosen)() = plain;
__global__ void k(int* p) { *p = call(chosen); })";
  Request request{.units = {{path_of("main.cu", source)}}};
  const Result whole = lower(request);
  request.host_apart = {0};
  result = lower(request);
  EXPECT_THAT(ir::to_text(whole.module), HasSubstr("77"));
  EXPECT_EQ(ir::to_text(result.module), ir::to_text(whole.module));
  EXPECT_EQ(result.diagnostics, whole.diagnostics);
}

TEST_F(Lower, StandardMinIsOneExpressionWhicheverHeaderBringsIt) {
  const std::string kernel = "__global__ void k(float* a, float x, float y) { *a = std::min(x, y); }";
  const std::string text = text_of("#include <algorithm>\n" + kernel);
  EXPECT_THAT(text, Not(HasSubstr("std_min")));
  EXPECT_EQ(text_of("#include <vector>\n" + kernel), text);
}

TEST_F(Lower, FindsKernelsThatOnlyTheLibrarysTemplatesLeadTo) {
  EXPECT_THAT(
      text_of(R"(#include <algorithm>
#include <vector>
template <class T> __global__ void by_functor(T) {}
template <class T> __global__ void by_element(T) {}
template <class T> __global__ void by_hash(T) {}
struct Start { template <class T> void operator()(T x) const { by_functor<<<1, 1>>>(x); } };
template <class T> struct Element { Element() { by_element<<<1, 1>>>(T()); } };
namespace std {
template <class T> struct hash<vector<T>> {
  size_t operator()(const vector<T>&) const { by_hash<<<1, 1>>>(T()); return 0; }
};
}
int main() {
  std::vector<float> plain(3);
  std::for_each(plain.begin(), plain.end(), Start());
  std::vector<Element<int>> own(3);
  return std::hash<std::vector<float>>()(plain);
})"),
      AllOf(HasSubstr("kernel by_functor"), HasSubstr("kernel by_element"), HasSubstr("kernel by_hash")));
}

TEST_F(Lower, HostCodeMeansWhatTheHostsParseSays) {
  const std::vector<std::pair<std::string, std::string>> sides = {
      {"by a macro",
       "__host__ __device__ int side() {\n#ifdef __CUDA_ARCH__\nreturn 111;\n#else\nreturn 222;\n#endif\n}"},
      {"by an overload",
       "__device__ int own() { return 111; }\n__host__ int own() { return 222; }\n"
       "__host__ __device__ int side() { return own(); }"},
      {"by a type", "int side() { return sizeof(long double) == 16 ? 222 : 111; }"},
      {"by a limit",
       "#include <cfloat>\nint side() { if (LDBL_MANT_DIG == 64) return 222; else return 111; }"}};
  for (const auto& [how, side] : sides) {
    SCOPED_TRACE(how);
    const std::string text =
        lowered({side + "\n__global__ void k() {}\nint main() { return side(); }"}, true);
    EXPECT_THAT(text, AllOf(HasSubstr("222"), Not(HasSubstr("111"))));
  }
}

TEST_F(Lower, HostCodeHasTheFlagsOfTheHostsCompiler) {
  const auto lower_with = [&](const project::CompileFlags& flags, const std::string& body) {
    const fs::path source = path_of("main.cu", "__global__ void k() {}\nint main() {\n" + body + "\n}");
    result = lower({.units = {{.source = source, .flags = flags}}, .includes_host = true});
    return ir::to_text(result.module);
  };
  EXPECT_THAT(lower_with({.openmp = true}, "#ifdef _OPENMP\nreturn 222;\n#endif"), HasSubstr("222"));
  EXPECT_THAT(lower_with({.host_options = {"-mavx2"}}, "#ifdef __AVX2__\nreturn 222;\n#endif"),
              HasSubstr("222"));
  lower_with({.openmp = true}, "#pragma omp parallel\nputs(\"each\");");
  EXPECT_THAT(result.host_obstacle, testing::Optional(Field(&Diagnostic::message, HasSubstr("OMP"))));
}

TEST_F(Lower, RequestsThatShareAParseGetWhatEachWouldAlone) {
  const project::Unit unit = {path_of("main.cu", R"(
template <class T> __global__ void k(T* a) { *a += 1; }
int main() { k<float><<<1, 1>>>(nullptr); })")};
  const project::Unit other = {path_of("other.cu", "__global__ void more(int* a) { *a = 2; }")};
  const std::vector<Request> requests = {
      {.units = {unit}},
      {.units = {unit}, .includes_host = true},
      {.units = {other, unit}},
      {.units = {unit}, .substitutes = {{unit.source, "__global__ void instead() {}"}}},
      {}};
  std::vector<std::string> texts(requests.size(), "not taken");
  std::vector<Task> tasks(requests.size());
  for (size_t i = 0; i < requests.size(); ++i)
    tasks[i] = {&requests[i], [&, i](Result taken) { texts[i] = ir::to_text(taken.module); }};
  lower_together(tasks, 2);
  for (size_t i = 0; i < requests.size(); ++i)
    EXPECT_EQ(texts[i], ir::to_text(lower(requests[i]).module)) << i;
  EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), requests.size());
}

TEST_F(Lower, SaysWhatKeepsHostCodeInCxx) {
  const std::vector<std::pair<std::string, std::string>> programs = {
      {"#include <vector>\nint main() { std::vector<int> v(3); }", "std::vector<int>"},
      {"int early = puts(\"early\");\nint main() {}", "'early' before or after main"},
      {"void bye() {}\nint main() { atexit(bye); }", "passes a function to 'atexit'"},
      {"int main() { try { } catch (...) { } }", "it would have to use exceptions"},
      {"int main() { long double x = 1; return x; }", "long double"}};
  for (const auto& [source, reason] : programs) {
    EXPECT_THAT(lowered({"__global__ void k() {}\n" + source}, true),
                AllOf(HasSubstr("kernel k"), Not(HasSubstr("host"))));
    EXPECT_THAT(result.diagnostics, IsEmpty());
    EXPECT_THAT(result.host_obstacle, testing::Optional(Field(&Diagnostic::message, HasSubstr(reason))));
  }
}

}  // namespace
}  // namespace crosswarp::lower
