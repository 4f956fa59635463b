// Precompiled headers must never change what a program means, or hide or cause an error.
#include <gmock/gmock.h>

#include <cstdlib>

#include "frontend/parse.hpp"
#include "frontend/quick_check.hpp"
#include "testing/environment.hpp"

namespace crosswarp::testing {
namespace {

struct Program {
  const char* name;
  const char* text;
  const char* error = "";  ///< A part of the first, if there is one.
  bool is_quick = false;   ///< Whether the precompiled headers must serve.
  project::CompileFlags flags;
};

frontend::UnitFacts parse_with_cache(const project::Unit& unit, const fs::path& cache) {
  setenv("CROSSWARP_HEADER_CACHE", cache.c_str(), 1);
  return frontend::parse(unit);
}

class HeaderCache : public ::testing::Test {
 protected:
  ~HeaderCache() override { unsetenv("CROSSWARP_HEADER_CACHE"); }

  project::Unit unit_of(const Program& program, const std::string& name = "main.cu") {
    write_file(folder.path() / name, program.text);
    const bool is_c = name.ends_with(".c");
    return {folder.path() / name, is_c ? project::Language::c : project::Language::cuda, program.flags};
  }

  void warm(const Program& program, const std::string& name = "main.cu") {
    const size_t before = frontend::quick_parses();
    for (int run = 0; run < 5 && frontend::quick_parses() == before; ++run)
      parse_with_cache(unit_of(program, name), cache);
    ASSERT_GT(frontend::quick_parses(), before);
  }

  void expect_no_difference(const Program& program, const std::string& name = "main.cu") {
    SCOPED_TRACE(program.name);
    const project::Unit unit = unit_of(program, name);
    const size_t before = frontend::quick_parses();
    const frontend::UnitFacts facts = parse_with_cache(unit, cache);
    EXPECT_EQ(frontend::quick_parses() > before, program.is_quick);
    const std::string first = facts.diagnostics.empty() ? "" : facts.diagnostics.front().message;
    EXPECT_THAT(first, ::testing::HasSubstr(program.error));
    EXPECT_EQ(first.empty(), *program.error == '\0') << first;
    if (!program.is_quick) return;
    const frontend::UnitFacts plain = parse_with_cache(unit, "");
    EXPECT_EQ(facts.redeclared, plain.redeclared);
    EXPECT_EQ(facts.files.at(unit.source).cuda_names, plain.files.at(unit.source).cuda_names);
    EXPECT_EQ(facts.files.at(unit.source).passes, plain.files.at(unit.source).passes);
    EXPECT_EQ(facts.files.at(unit.source).user_names, plain.files.at(unit.source).user_names);
  }

  TemporaryFolder folder;
  fs::path cache = folder.path() / "cache";
};

TEST_F(HeaderCache, ChangesNoProgram) {
  warm({"empty", ""});
  write_tree(folder.path(), {{"own/vector", "struct own_vector {};\n"}});
  const std::vector<Program> programs = {
      {"usual",
       "#define N 4\n#include <chrono>\n#include <iostream>\n#include <vector>\nusing namespace std;\n"
       "__global__ void fill(float* x) { x[threadIdx.x] = sqrtf(N); }\n"
       "int main() { vector<float> x(N); fill<<<1, N>>>(x.data()); cout << chrono::seconds(1).count(); }\n",
       "", true},
      {"macro that no header knows",
       "#if WIDTH_OF_TILE != 3\n#error\n#endif\n",
       "",
       true,
       {.defines = {"WIDTH_OF_TILE=3"}}},
      {"header that another brings", "#include <iostream>\nstd::string name;\n", "", true},
      {"overload that Clang's <algorithm> adds", "#include <vector>\nint x = std::max(1, 2);\n", "", true},
      {"macro that two headers define", "float most = INFINITY;\n", "", true},
      {"error in a template of the library",
       "#include <algorithm>\nstruct S {} all[2];\nvoid f() { std::sort(all, all + 2); }\n",
       "invalid operands"},
      {"template without its header", "std::vector<int> all;\n", "vector"},
      {"function without its header", "int main() { return getpid(); }\n", "getpid"},
      {"macro without its header", "float most = FLT_MAX;\n", "FLT_MAX"},
      {"name in std without its header", "#include <stdint.h>\nstd::uint32_t word;\n", "uint32_t"},
      {"use before the include", "std::map<int, int> all;\n#include <map>\n", "map"},
      {"class that is only declared", "#include <iostream>\nstd::stringstream text;\n", "stringstream"},
      {"in a template that is never used", "template <class T> void f(T a) { std::iota(a, a, 0); }\n",
       "iota"},
      {"namespace without its header", "using namespace std::chrono;\n", "namespace"},
      {"name that a header has too", "int optind[2]; struct stat_t {}; char pipe;\n"},
      {"name that is ambiguous with std's", "using namespace std;\nint vector; int f() { return vector; }\n"},
      {"test of a header's macro", "#ifdef O_RDONLY\n#error\n#endif\n"},
      {"overload of a header's function", "char* sleep(double);\nchar* p = sleep(1u);\n"},
      {"macro that breaks a header", "#define size 3\n#include <vector>\n", "expected"},
      {"macro that chooses an arm",
       "#define _GLIBCXX_MAP 1\n#include <map>\nint x = sizeof(std::map<int, int>);\n", "map"},
      {"macro from the command line", "#include <vector>\n", "expected", false, {.defines = {"push_back=3"}}},
      {"test of whether a class is defined",
       "#include <iosfwd>\ntemplate <class T, class = void> constexpr bool whole = false;\n"
       "template <class T> constexpr bool whole<T, decltype(void(sizeof(T)))> = true;\n"
       "template <class C> constexpr bool asks = whole<std::basic_stringstream<C>>;\n"
       "static_assert(!asks<char>);\n"},
      {"test of whether an operator is declared",
       "#include <map>\n#include <ostream>\ntemplate <class T, class = void> struct prints : std::false_type "
       "{};\n"
       "template <class T> struct prints<T, decltype(void(std::declval<std::ostream&>() << T()))> : "
       "std::true_type {};\n"
       "static_assert(prints<std::string>::value);\n"},
      {"such a test of the user's own types",
       "template <class T, class = void> constexpr bool adds = false;\n"
       "template <class T> constexpr bool adds<T, decltype(void(T() + T()))> = true;\n"
       "struct Own {};\nstatic_assert(adds<float> && !adds<Own>);\n",
       "", true},
      {"own function with a name of cuda_fp16.h",
       "float hsqrt(float);\ntemplate <class T> T root(T x) { return hsqrt(x); }\n"},
      {"CUDA's function with more overloads in cuda_fp16.h",
       "template <class T> __global__ void k(T* x) { atomicAdd(x, 1); }\n", "", true},
      {"packing", "#pragma pack(1)\n#include <getopt.h>\nstatic_assert(sizeof(option) == 24);\n"},
      {"include in a namespace", "namespace own {\n#include <getopt.h>\n}\nown::option one;\n"},
      {"include in extern C", "extern \"C\" {\n#include <set>\n}\n", "linkage"},
      {"the user's own header of that name",
       "#include <vector>\nown_vector one;\n",
       "",
       false,
       {.include_folders = {folder.path() / "own"}}},
  };
  for (const Program& program : programs) expect_no_difference(program);
}

TEST_F(HeaderCache, KeepsErrorsThatOnlyDeviceCodeHas) {
  warm({"both sides", "#ifdef __CUDA_ARCH__\n#endif\n"});
  const project::Unit unit =
      unit_of({"",
               "#include <string>\n#ifdef __CUDA_ARCH__\n#endif\n"
               "__global__ void f(std::string_view text, char* c) { *c = text.at(1); }\n"});
  const std::vector<Diagnostic> plain = parse_with_cache(unit, "").diagnostics;
  EXPECT_THAT(plain, ::testing::Not(::testing::IsEmpty()));
  for (int run = 0; run < 2; ++run) EXPECT_EQ(parse_with_cache(unit, cache).diagnostics, plain);
}

TEST_F(HeaderCache, IsBuiltAgainWhenDamagedOrStale) {
  const fs::path system = folder.path() / "system";
  write_tree(system, {{"malloc.h", "#pragma once\nenum { edition = 1 };\n"}});
  setenv("C_INCLUDE_PATH", system.c_str(), 1);
  const Program first = {"first", "#include <malloc.h>\n_Static_assert(edition == 1, \"stale\");\n", "",
                         true};
  warm(first, "main.c");
  // Under another folder's name, the files are new to this process.
  const auto reopen = [&](const char* name) {
    fs::rename(cache, folder.path() / name);
    cache = folder.path() / name;
  };

  for (const fs::directory_entry& entry : fs::directory_iterator(cache)) {
    if (entry.path().extension() != ".pch") continue;
    std::string bytes = read_file(entry);
    std::fill_n(bytes.begin() + 5000, bytes.size() / 2, 'x');
    write_file(entry, bytes);
  }
  reopen("damaged");
  expect_no_difference(first, "main.c");

  write_tree(system, {{"malloc.h", "#pragma once\nenum { edition = 2 };\n"}});
  reopen("stale");
  expect_no_difference({"stale", first.text, "stale"}, "main.c");
  unsetenv("C_INCLUDE_PATH");
}

}  // namespace
}  // namespace crosswarp::testing
