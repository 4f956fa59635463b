// The cache, filled by NVRTC, the quickest of the compilers.
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "executor/fixture.hpp"

namespace crosswarp::testing {
namespace {

using enum CodeOrigin;

class KernelCache : public WithEmptyCache {
 protected:
  void SetUp() override { REQUIRE_NVRTC(); }

  static Kernel compile(const Program& program, int value, Options options = {}) {
    return program.kernel("put").instantiate(value).compile(options.insert(options::GpuArchitecture(9, 0)));
  }

  [[nodiscard]] std::vector<fs::path> entries() const {
    return {fs::directory_iterator(cache()), fs::directory_iterator()};
  }

  static constexpr auto source = "template <int n> __global__ void put(int* x) { int unused; *x = n; }";
  const Program plain{source};
};

TEST_F(KernelCache, GivesTheSameKernelFromMemoryAndDisk) {
  const Kernel first = compile(plain, 1);
  EXPECT_EQ(first.origin(), compiler);
  EXPECT_EQ(compile(Program{source}, 1).origin(), memory_cache);
  Cache::clear_memory();
  const Kernel again = compile(plain, 1);
  EXPECT_EQ(again.origin(), disk_cache);
  EXPECT_EQ(again.cubin(), first.cubin());
  EXPECT_EQ(again.ptx(), first.ptx());
  EXPECT_EQ(again.parameters()->at(0).pointee, TypeShape::of<int>());
  EXPECT_THAT(again.log(), ::testing::HasSubstr("unused"));

  EXPECT_EQ(compile(plain, 2).origin(), compiler);
  for (const char* flag : {"-DA", "--fmad=false", "--use_fast_math", "-std=c++20", "-lineinfo", "-I/"}) {
    EXPECT_EQ(compile(plain, 1, flag).origin(), compiler) << flag;
  }
  EXPECT_EQ(plain.kernel("put<1>").compile("-arch=sm_80").origin(), compiler);
  Cache::clear();
  EXPECT_EQ(compile(plain, 1).origin(), compiler);
}

TEST_F(KernelCache, SeesEveryChangeOfAHeader) {
  const auto stored_by = [&](const std::string& includes, const Headers& headers = {}) {
    const Program program{includes + "\ntemplate <int> __global__ void put(int* x) { *x = VALUE; }", headers};
    return compile(program, 0,
                   {options::IncludePath(files() / "first"), options::IncludePath(files() / "second")})
        .ptx();
  };
  using ::testing::HasSubstr;
  const char* direct = "/* a */ # include <outer.h>";
  const char* by_macro = "#define NAME <outer.h>\n#include NAME";
  const char* if_there = "#if __has_include(<late.h>)\n#define VALUE 5555\n#else\n#define VALUE 6666\n#endif";
  write_tree(files(), {{"second/outer.h", "#pragma once\n#include \"sub/inner.h\""},
                       {"second/sub/inner.h", "#include \"../outer.h\"\n#define VALUE 1111"}});
  EXPECT_THAT(stored_by(direct), HasSubstr("1111"));
  EXPECT_THAT(stored_by(by_macro), HasSubstr("1111"));
  EXPECT_THAT(stored_by(if_there), HasSubstr("6666"));
  const size_t hits = Cache::counts().memory_hits;
  stored_by(direct);
  EXPECT_EQ(Cache::counts().memory_hits, hits + 1);

  write_tree(files(),
             {{"second/sub/inner.h", "#include \"../outer.h\"\n#define VALUE 2222"}, {"first/late.h", ""}});
  EXPECT_THAT(stored_by(direct), HasSubstr("2222"));
  EXPECT_THAT(stored_by(by_macro), HasSubstr("2222"));
  EXPECT_THAT(stored_by(if_there), HasSubstr("5555"));
  write_tree(files(), {{"first/outer.h", "#define VALUE 3333"}});
  EXPECT_THAT(stored_by(direct), HasSubstr("3333"));
  EXPECT_THAT(stored_by(direct, Header{"outer.h", "#define VALUE 4444"}), HasSubstr("4444"));
  EXPECT_THAT(stored_by(direct, Header{"outer.h", "#define VALUE 7777"}), HasSubstr("7777"));
}

TEST_F(KernelCache, RebuildsADamagedEntry) {
  const std::string cubin = compile(plain, 1).cubin();
  const fs::path file = entries().at(0);
  const std::string whole = read_file(file);
  std::string flipped = whole;
  flipped[whole.size() - 500] ^= 1;
  for (const std::string& damaged :
       {std::string(), whole.substr(0, whole.size() / 2), flipped, whole + 'x'}) {
    write_file(file, damaged);
    Cache::clear_memory();
    const size_t before = Cache::counts().damaged;
    EXPECT_EQ(compile(plain, 1).cubin(), cubin);
    EXPECT_EQ(Cache::counts().damaged, before + 1);
    EXPECT_EQ(read_file(file), whole);
  }

  Cache::configure({.folder = file / "not a folder", .memory_bytes = 0});
  EXPECT_EQ(compile(plain, 1).cubin(), cubin);
}

TEST_F(KernelCache, DropsWhatWasUsedLongestAgo) {
  compile(plain, 1);
  const size_t room_for_two = fs::file_size(entries().at(0)) * 5 / 2;
  const std::array others = {"notes.txt", "own.kernel", "0123456789abcdef.txt"};
  for (const char* name : others) write_file(cache() / name, std::string(room_for_two, 'x'));
  const auto check = [&](CodeOrigin hit) {
    for (const int value : {1, 2, 1, 3}) compile(plain, value);
    EXPECT_EQ(compile(plain, 1).origin(), hit);
    EXPECT_EQ(compile(plain, 3).origin(), hit);
    EXPECT_EQ(compile(plain, 2).origin(), compiler);
  };
  Cache::configure({.folder = cache(), .disk_bytes = room_for_two, .memory_bytes = 0});
  check(disk_cache);
  EXPECT_EQ(entries().size(), 2 + others.size());
  for (const char* name : others) EXPECT_TRUE(fs::exists(cache() / name)) << name;
  Cache::configure({.memory_bytes = room_for_two});
  check(memory_cache);
}

TEST_F(KernelCache, IsSharedByThreadsAndProcesses) {
  const auto compile_all = [&] {
    bool is_right = true;
    for (int value = 1000; value < 1004; ++value) {
      is_right &= compile(plain, value).ptx().find(std::to_string(value) + ';') != std::string::npos;
    }
    return is_right;
  };
  const Cache::Counts before = Cache::counts();
  std::vector<pid_t> children(2);
  for (pid_t& child : children) {
    child = fork();
    if (child == 0) _exit(compile_all() && Cache::counts().damaged == before.damaged ? 0 : 1);
  }
  {
    std::vector<std::jthread> threads(4);
    for (std::jthread& thread : threads) thread = std::jthread([&] { EXPECT_TRUE(compile_all()); });
  }
  for (const pid_t child : children) {
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(Cache::counts().memory_hits - before.memory_hits, 3 * 4);
  EXPECT_EQ(entries().size(), 4);
}

}  // namespace
}  // namespace crosswarp::testing
