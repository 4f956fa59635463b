// A run is skipped only if it would give what the last one did.
#include <gmock/gmock.h>

#include <thread>

#include "migrate/migrate.hpp"
#include "support/cache.hpp"
#include "testing/environment.hpp"

namespace crosswarp::testing {
namespace {

class ResultCache : public ::testing::Test {
 protected:
  ResultCache() {
    setenv("CROSSWARP_RESULT_CACHE", path("results").c_str(), 1);
    options.input.discovery.input = path("in");
    options.output = path("out");
    options.target = "hip";
    options.input.progress = [this](auto&&...) { has_worked = true; };
    write({{"in/Makefile",
            "-include ../local.mk\nmain: main.cu\n\tnvcc $(FLAGS) -I../first -I../second main.cu -o main\n"},
           {"in/main.cu",
            "#include \"size.h\"\n__global__ void f(long long* t) { asm(\"mov.u64 %0, %%clock64;\" : "
            "\"=l\"(*t)); }\nint main() {}\n"},
           {"in/data.txt", "1\n"},
           {"first/other.h", ""},
           {"second/size.h", "int size = 2;\n"}});
  }
  ~ResultCache() override { unsetenv("CROSSWARP_RESULT_CACHE"); }

  [[nodiscard]] fs::path path(const std::string& name) const { return folder.path() / name; }

  // A file of this very tick could still change unseen, so it counts as changed.
  void write(const std::map<std::string, std::string>& files) {
    write_tree(folder.path(), files);
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }

  bool works() {
    has_worked = false;
    last = migrate::migrate(options);
    return has_worked;
  }

  TemporaryFolder folder;
  migrate::Options options;
  std::optional<report::Report> last;
  bool has_worked = false;
};

TEST_F(ResultCache, RepeatsTheWholeReport) {
  EXPECT_TRUE(works());
  const report::Report first = *last;
  ASSERT_GT(first.count(Severity::warning), 0U);
  EXPECT_FALSE(works());
  EXPECT_EQ(last->sources(), first.sources());
  for (const auto& [source, file] : first.files) {
    EXPECT_EQ(last->files[source].outputs, file.outputs);
    EXPECT_EQ(last->files[source].diagnostics, file.diagnostics);
  }
  EXPECT_EQ(last->programs, first.programs);
  EXPECT_EQ(last->changes.unchanged, first.changes.written);
  EXPECT_EQ(last->changes.written, 0U);
}

TEST_F(ResultCache, IsTrimmedOfItsOldestEntriesAlone) {
  write({{"results/thesis.txt", "the user's"}, {"results/0123456789abcdef", "old"}});
  write({{"results/fedcba9876543210.pch", "new"}});
  trim_cache(path("results"), 4096);
  EXPECT_TRUE(fs::exists(path("results/thesis.txt")));
  EXPECT_FALSE(fs::exists(path("results/0123456789abcdef")));
  EXPECT_TRUE(fs::exists(path("results/fedcba9876543210.pch")));
}

TEST_F(ResultCache, SeesEveryKindOfChange) {
  const std::vector<std::pair<const char*, std::function<void()>>> changes = {
      {"header outside the input", [&] { write({{"second/size.h", "int size = 3;\n"}}); }},
      {"header that comes first in the search", [&] { write({{"first/size.h", "int size = 4;\n"}}); }},
      {"build file that was absent", [&] { write({{"local.mk", "FLAGS = -DLOCAL\n"}}); }},
      {"data", [&] { write({{"in/data.txt", "2\n"}}); }},
      {"new file", [&] { write({{"in/notes/a.txt", "\n"}}); }},
      {"removed file", [&] { fs::remove(path("in/data.txt")); }},
      {"flag", [&] { options.input.discovery.flags.defines = {"OTHER"}; }},
      {"removed output", [&] { fs::remove(path("out/hip/main.hip.cpp")); }},
  };
  works();
  for (const auto& [name, change] : changes) {
    EXPECT_FALSE(works()) << "before: " << name;
    change();
    EXPECT_TRUE(works()) << name;
    EXPECT_GT(last->changes.written + last->changes.removed, 0U) << name;
  }
  fs::resize_file(*fs::directory_iterator(path("results")), 100);
  EXPECT_TRUE(works()) << "damaged entry";
}

}  // namespace
}  // namespace crosswarp::testing
