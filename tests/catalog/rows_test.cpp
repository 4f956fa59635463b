// Checks the shipped rows against both sides, by compiling code that names each one.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "catalog/catalog.hpp"
#include "support/process.hpp"
#include "support/text.hpp"
#include "testing/environment.hpp"

namespace crosswarp::catalog {
namespace {

using Rows = std::vector<const Entry*>;
using Flags = std::vector<std::string>;

/// Whether the row is a macro that the user or one mode of the compiler defines, and no header does.
bool is_switch(const Entry& row) {
  return row.group->id == "compiler" || row.cuda.starts_with("__CUDA_NO_") || row.cuda == "CUB_STDERR";
}

template <class Predicate>
Rows supported_rows(Predicate wanted) {
  Rows rows;
  for (const Entry& entry : Catalog::builtin().entries()) {
    if (entry.on(hip).supported() && !is_switch(entry) && wanted(entry)) rows.push_back(&entry);
  }
  return rows;
}

bool is_name_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// "cub::DeviceScan" for "cub::DeviceScan::Sum"; empty for a name in a namespace, which is in lower case.
std::string_view class_of(std::string_view name) {
  const size_t last = name.rfind("::");
  if (last == std::string_view::npos) return {};
  const std::string_view scope = name.substr(0, last);
  return to_lower(scope) == scope ? std::string_view() : scope;
}

/// A line that compiles only if the spelling means something. Its comment names the row in Clang's message.
std::string probe(const Entry& row, const std::string& spelling) {
  // The one reserved name that is a namespace is the port's own.
  if (row.kind == Kind::name_space || spelling == "cw")
    return fmt::format("{{ namespace probe = {}; }}  // {}\n", spelling, row.cuda);
  const bool is_plain = std::ranges::all_of(spelling, is_name_character);
  if (!is_plain && spelling.ends_with(')')) return fmt::format("(void){};  // {}\n", spelling, row.cuda);
  if (const std::string_view scope = class_of(spelling); !scope.empty()) {
    return fmt::format("{{ struct Probe : ::{} {{ using ::{}; }}; }}  // {}\n", scope, spelling, row.cuda);
  }
  const std::string use = fmt::format("{{ using ::{}; }}  // {}\n", spelling, row.cuda);
  return is_plain
             ? fmt::format("#if !defined({0}) && __is_identifier({0}) && !__has_builtin({0})\n{1}#endif\n",
                           spelling, use)
             : use;
}

std::string include_line(std::string_view header) { return fmt::format("#include <{}>\n", header); }

std::string hip_includes(const Rows& rows) {
  std::set<std::string> headers;
  for (const Entry* row : rows) {
    if (row->kind == Kind::header) headers.insert(row->on(hip).spelling);
    if (!row->on(hip).runtime_header.empty()) headers.insert("crosswarp/" + row->on(hip).runtime_header);
  }
  std::string text = include_line("crosswarp/runtime.h");
  for (const std::string& header : headers) {
    // Thrust's TBB and OpenMP back ends compile only beside those libraries.
    const bool needs_more = contains(header, "/tbb/") || contains(header, "/omp/");
    text += needs_more ? fmt::format("#if !__has_include(<{0}>)\n#error {0}\n#endif\n", header)
                       : include_line(header);
  }
  return text;
}

std::string hip_probes(const Rows& rows) {
  std::string text = hip_includes(rows) + "void probes() {\n";
  for (const Entry* row : rows) {
    if (row->kind != Kind::header)
      text += probe(*row, row->kind == Kind::reserved ? row->cuda : row->on(hip).spelling);
  }
  return text + "}\n";
}

/// Clang's errors; empty if the code compiles. <crosswarp/X.h> finds the runtime, as it does in a port.
std::string compile(const std::string& code, Flags flags) {
  const TemporaryFolder folder;
  write_file(folder.path() / "probe", code);
  testing::copy_runtime("hip", folder.path());
  flags.insert(flags.begin(), {"clang-19", "-fsyntax-only", "-w", "-ferror-limit=50", "-I."});
  flags.emplace_back("probe");
  const ProcessResult result = run_process(flags, folder.path());
  return result.exit_code == 0 ? "" : "Clang failed:\n" + result.err;
}

std::string compile_for_host(const std::string& code, Flags flags) {
  flags.insert(flags.end(), {"-D__HIP_PLATFORM_AMD__", "-isystem", testing::rocm_path() / "include"});
  return compile(code, flags);
}

std::string compile_for_gpu(const std::string& code) {
  return compile_for_host(code, {"-xhip", "-std=c++17", "--offload-arch=gfx90a", "--cuda-device-only",
                                 "--rocm-path=" + testing::rocm_path().string()});
}

fs::path declarations() { return testing::source_root() / "src/frontend/cuda"; }

TEST(Rows, HipHasEveryNameOfTheParsedGroups) {
  REQUIRE_ROCM("include/hipblaslt/hipblaslt.h");
  EXPECT_EQ(
      compile_for_gpu(hip_probes(supported_rows([](const Entry& row) { return !row.group->unparsed; }))), "");
}

TEST(Rows, HipHasEveryNameOfTheUnparsedGroups) {
  REQUIRE_ROCM("include/hipcub/hipcub.hpp");
  EXPECT_EQ(compile_for_gpu(hip_probes(supported_rows([](const Entry& row) { return row.group->unparsed; }))),
            "");
}

TEST(Rows, TheProbesNoticeAMissingName) {
  for (const Kind kind : {Kind::function, Kind::macro, Kind::name_space}) {
    const Entry row{.cuda = "cudaAbsent", .kind = kind};
    EXPECT_THAT(compile("void probes() {\n" + probe(row, "absent") + "}\n", {"-xc++"}),
                ::testing::HasSubstr("cudaAbsent"));
  }
}

TEST(Rows, TheFrontEndDeclaresEveryNameOfTheParsedGroups) {
  std::string includes;
  std::string probes;
  for (const Entry* row : supported_rows([](const Entry& entry) { return !entry.group->unparsed; })) {
    if (row->kind == Kind::header) {
      includes += include_line(row->cuda);
    } else if (row->kind != Kind::reserved) {
      probes += probe(*row, row->cuda);
    }
  }
  EXPECT_EQ(compile(includes + "void probes() {\n" + probes + "}\n",
                    {"-xcuda", "-std=c++17", "--cuda-host-only", "-nocudainc", "-nocudalib", "-D__CUDACC__",
                     "-isystem", declarations(), "-include", "cuda_runtime.h"}),
            "");
}

TEST(Rows, EveryDeclaredNameWithALibraryPrefixHasOne) {
  const Catalog& catalog = Catalog::builtin();
  std::set<std::string> without_row;
  for (const auto& file : fs::recursive_directory_iterator(declarations())) {
    if (!file.is_regular_file()) continue;
    std::string text = read_file(file.path());
    std::ranges::replace_if(text, [](char c) { return !is_name_character(c) && c != '#'; }, ' ');
    for (const std::string_view word : split_words(text)) {
      const bool is_pasted = contains(word, "#");
      const bool is_header = catalog.find_header(std::string(word) + ".h") != nullptr;
      if (!is_pasted && !is_header && catalog.owner_of(word) != nullptr && catalog.find(word) == nullptr) {
        without_row.emplace(word);
      }
    }
  }
  EXPECT_THAT(without_row, ::testing::IsEmpty());
}

TEST(Rows, WhatHipLacksComesWithAdvice) {
  for (const Entry& row : Catalog::builtin().entries()) {
    EXPECT_TRUE(row.on(hip).supported() || row.kind == Kind::reserved || !row.on(hip).note.empty())
        << row.cuda;
  }
}

// Programs print statuses from a switch that lists them all. CUDA's C headers must also stay valid C.
TEST(Rows, StatusesStayDistinctInC) {
  REQUIRE_ROCM("include/hipsolver/hipsolver.h");
  std::string code;
  for (const char* header : {"runtime", "driver", "error_codes", "gl_interop", "rtc", "tracing",
                             "blas_legacy", "fft", "rand", "solver_sparse"}) {
    code += include_line(fmt::format("crosswarp/{}.h", header));
  }
  code += "void print(int status) {\n";
  for (const char* family : {"cudaError", "CUDA_ERROR_", "NVRTC_ERROR_", "CUBLAS_STATUS_", "CURAND_STATUS_",
                             "CUSPARSE_STATUS_", "CUSOLVER_STATUS_"}) {
    const Rows statuses = supported_rows(
        [&](const Entry& row) { return row.kind == Kind::constant && row.cuda.starts_with(family); });
    EXPECT_GT(statuses.size(), 8) << family;
    code += "switch (status) {\n";
    for (const Entry* row : statuses)
      code += fmt::format("case {}:;  // {}\n", row->on(hip).spelling, row->cuda);
    code += "}\n";
  }
  EXPECT_EQ(compile_for_host(code + "}\n", {"-xc", "-std=c11"}), "");
}

TEST(Rows, TheCHeadersAreDeclaredForC) {
  std::string code;
  for (const char* header : {"cuda.h", "cuda_runtime.h", "cuda_gl_interop.h", "nvrtc.h", "nvToolsExtCudaRt.h",
                             "cublas.h", "cufft.h", "curand.h", "cusolverDn.h", "cusolverSp.h"}) {
    code += include_line(header);
  }
  EXPECT_EQ(compile(code, {"-xc", "-std=c11", "-isystem", declarations()}), "");
}

}  // namespace
}  // namespace crosswarp::catalog
