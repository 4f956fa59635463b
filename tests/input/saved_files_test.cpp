// Each way of saving a project must give the ports of the clean one, on every target.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "input/own_cache.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace crosswarp::testing::saved_files_test {

const Files clean = {{"Makefile", "app: main.cu\n\tnvcc -DFACTOR=3 -Ilib \\\n\t  main.cu -o app\n"},
                     {"lib/math/scale.cuh", R"(#pragma once
#define TIMES(x) \
  ((x) * FACTOR)

// Scales one value: NOTE
__device__ int scale(int x) { return TIMES(x); }  // the end
)"},
                     {"main.cu", R"(// The file's own comment: NOTE

#include <cuda_runtime.h>
#include <sys/types.h>
#include <stdio.h>
#include "math/scale.cuh"
#ifdef NEVER
#include "lib/math/scale.cuh"
#endif

__global__ void kernel(int* p) {
  __shared__ int tile[4];
  if (threadIdx.x >= 4) return;
  // Each thread keeps one: NOTE
  tile[threadIdx.x] = scale(threadIdx.x);
  __syncthreads();
  asm("add.s32 %0, %1, %2;"
      : "=r"(p[threadIdx.x]) : "r"(tile[3 - threadIdx.x]), "r"(1));
}

int main() {
  int* p;
  cudaMallocManaged(&p, 4 * sizeof(int));
  kernel<<<1, 8>>>(p);
  cudaDeviceSynchronize();
  printf(R"x(%d
)x", p[0]);
}
)"}};

using Change = std::function<std::string(const std::string&)>;

Files changed(Files files, const Change& change) {
  for (auto& [name, text] : files) text = change(text);
  return files;
}

Change replacing(const std::string& from, const std::string& to) {
  return [=](const std::string& text) { return replace_all(text, from, to); };
}

std::string utf16(const std::string& ascii, bool is_big_endian) {
  std::string bytes = is_big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char c : ascii) bytes += is_big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

/// What the four ports make of the user's files, and their build files.
Files ports_of(const Files& files, const std::string& folder = "in") {
  Project project({});
  write_tree(project.path(folder), files);
  const ProcessResult result = project.migrate({"-t", "all"}, folder);
  EXPECT_EQ(result.exit_code, 0) << result.err;
  EXPECT_THAT(result.err, Not(HasSubstr("[CW02"))) << "the Makefile was not understood";
  EXPECT_TRUE(nlohmann::json::accept(read_file(project.path("out/migration-report.json"))));
  Files ports;
  for (const auto& entry : fs::recursive_directory_iterator(project.path("out"))) {
    const std::string name = entry.path().lexically_relative(project.path("out"));
    if (entry.is_regular_file() && !contains(name, "crosswarp") && !name.ends_with(".json"))
      ports[name] = read_file(entry.path());
  }
  return ports;
}

bool is_printed(const std::string& name) { return name.ends_with(".cl") || name.ends_with(".rs"); }
bool is_edited(const std::string& name) { return name.ends_with(".cpp") || name.ends_with(".cuh"); }

void expect_same(const Files& found, const Files& expected) {
  ASSERT_EQ(found.size(), expected.size());
  for (const auto& [name, text] : expected) EXPECT_EQ(found.at(name), text) << name;
}

/// The clean ports, with one change to the files that keep the user's text, and another to those printed from
/// it.
Files clean_ports(const Change& edited = {}, const Change& printed = {}) {
  Files ports = ports_of(clean);
  for (auto& [name, text] : ports) {
    const bool is_glue = contains(name, "/src/") || name.ends_with("build.rs");
    if (edited && is_edited(name)) text = edited(text);
    if (printed && is_printed(name) && !is_glue) text = printed(text);
  }
  return ports;
}

TEST(SavedFiles, KeepCrlfAlsoInAddedLines) {
  const Change crlf = replacing("\n", "\r\n");
  expect_same(ports_of(changed(clean, crlf)), clean_ports(crlf, crlf));
}

TEST(SavedFiles, KeepLoneCarriageReturns) {
  const Change cr = replacing("\n", "\r");
  expect_same(ports_of(changed(clean, cr)), clean_ports(cr));
}

TEST(SavedFiles, KeepMixedLineEnds) {
  const Change mixed = [](const std::string& text) {
    return replace_all(replace_all(text, "own comment: NOTE\n", "own comment: NOTE\r\n"), "int* p;\n",
                       "int* p;\r");
  };
  expect_same(ports_of(changed(clean, mixed)), clean_ports(mixed));
}

TEST(SavedFiles, MayStartWithAByteOrderMark) {
  const Change marked = [](const std::string& text) { return std::string(utf8_byte_order_mark) + text; };
  expect_same(ports_of(changed(clean, marked)), clean_ports(marked));
}

TEST(SavedFiles, MayBeUtf16) {
  const Files expected = clean_ports();
  for (const bool is_big_endian : {false, true})
    expect_same(ports_of(changed(clean, [&](const std::string& text) { return utf16(text, is_big_endian); })),
                expected);
}

TEST(SavedFiles, MayHaveLatin1Comments) {
  const Change latin1 = replacing("NOTE", "Gr\xF6\xDF\x65");
  expect_same(ports_of(changed(clean, latin1)), clean_ports(latin1, replacing("NOTE", "Größe")));
}

TEST(SavedFiles, MayHaveGbkCommentsThatEndInTheByteOfABackslash) {
  expect_same(ports_of(changed(clean, replacing("NOTE", "\xD6\xD0\x81\\"))),
              clean_ports(replacing("NOTE", "\xD6\xD0\x81\\ //"), replacing("NOTE", "中乗 //")));
}

TEST(SavedFiles, MayLackAFinalNewline) {
  const Change cut = [](const std::string& text) { return text.substr(0, text.size() - 1); };
  expect_same(ports_of(changed(clean, cut)), clean_ports(cut));
}

TEST(SavedFiles, MaySpaceTheirChevrons) {
  expect_same(ports_of(changed(clean, replacing("<<<1, 8>>>", " << <1, 8 >> > "))), clean_ports());
}

TEST(SavedFiles, MayNameHeadersAsWindowsFindsThem) {
  Files files = changed(clean, replacing("math/scale.cuh", "Math\\SCALE.cuh"));
  files = changed(files, replacing("lib/Math", "LIB\\\\Math"));
  files = changed(files, replacing("<cuda_runtime.h>", "<CUDA_Runtime.h>"));
  expect_same(ports_of(changed(files, replacing("sys/types.h", "Sys\\Types.h"))), clean_ports());
}

TEST(SavedFiles, DoNotHideTheSystemsHeadersByTheirLetterCase) {
  Project project({{"main.cu", "#include \"string.h\"\nint main() { return strlen(\"\"); }\n"},
                   {"String.h", "#error\n"}});
  EXPECT_EQ(project.migrate().exit_code, 0);
  EXPECT_THAT(project.ported(), HasSubstr("\"string.h\""));
}

TEST(SavedFiles, MayHaveExtensionsInCapitals) {
  const Change capitals = [](const std::string& text) {
    return replace_all(replace_all(text, ".cuh", ".CUH"), "main.cu", "main.CU");
  };
  Files files;
  for (const auto& [name, text] : clean) files[capitals(name)] = capitals(text);
  Files ports;
  for (const auto& [name, text] : ports_of(files))
    ports[replace_all(name, ".CUH", ".cuh")] = replace_all(replace_all(text, ".CUH", ".cuh"), ".CU", ".cu");
  expect_same(ports, clean_ports());
}

TEST(SavedFiles, MayLieInFoldersOfAnyName) {
  expect_same(ports_of(clean, "my \"big\" projet d'été/中文 $(x)/in"), clean_ports());
}

TEST(SavedFiles, MayBeEmptyOrHoldNoCuda) {
  const Files files = {
      {"empty.cu", ""}, {"empty.h", ""}, {"note.cu", "// later"}, {"plain.cpp", "int f() { return 1; }\n"}};
  const Files ports = ports_of(files);
  for (const std::string target : {"hip", "opencl", "sycl"}) {
    EXPECT_EQ(ports.at(target + "/plain.cpp"), files.at("plain.cpp"));
    EXPECT_EQ(ports.at(target + "/empty.h"), "");
    EXPECT_THAT(ports.at(fmt::format("{0}/note.{0}.cpp", target)), HasSubstr("// later"));
    EXPECT_TRUE(ports.contains(fmt::format("{0}/empty.{0}.cpp", target)));
  }
}

TEST(SavedFiles, AreInspectedAndRunWithAllOfThatAtOnce) {
  Files files = changed(changed(clean, replacing("NOTE", "\xD6\xD0\x81\\")), replacing("\n", "\r\n"));
  files = changed(changed(files, replacing("math/scale", "MATH\\Scale")),
                  replacing("<<<1, 8>>>", "<< <1, 8>> >"));
  files = changed(files, replacing("main.cu", "main.CU"));
  files["main.CU"] = files.extract("main.cu").mapped();
  files["Makefile"] = utf16(files["Makefile"], false);
  const Project project({});
  write_tree(project.path("d'été 1"), files);
  EXPECT_THAT(project.run({"inspect", "-i", "d'été 1"}).out, HasSubstr("kernel  line 11    kernel("));

  REQUIRE_OPENCL();
  const ProcessResult result = run_with_own_cache(project, {"run", "d'été 1", "-t", "opencl"});
  EXPECT_EQ(result.out, "10\n") << result.err;
}

}  // namespace crosswarp::testing::saved_files_test
