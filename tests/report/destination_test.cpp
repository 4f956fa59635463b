// Writing a port where an earlier one, or anything else, may be.
#include "project/output/destination.hpp"

#include <sys/resource.h>

#include <csignal>

#include "migrate/project.hpp"
#include "project/output/manifest.hpp"
#include "support/error.hpp"

namespace crosswarp::testing {
namespace {

using project::Destination;

class Output : public ::testing::Test {
 protected:
  [[nodiscard]] fs::path at(const std::string& name) const { return folder_.path() / name; }

  FileChanges port(const Files& files, bool force = false) {
    Destination destination(at("out"), {"hip"}, force);
    destination.add("hip", {files.begin(), files.end()});
    return destination.commit();
  }

  /// The error's message.
  std::string refusal(const Files& files, bool force = false) {
    try {
      port(files, force);
    } catch (const Error& error) {
      return error.what();
    }
    return "";
  }

  /// All but the manifest. An empty folder and a link show as such.
  [[nodiscard]] Files on_disk(const std::string& folder = "out/hip") const {
    Files files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(at(folder))) {
      const std::string name = entry.path().lexically_relative(at(folder));
      if (entry.is_symlink()) {
        files[name] = "-> " + fs::read_symlink(entry).string();
      } else if (!entry.is_directory() || fs::is_empty(entry)) {
        files[name] = entry.is_directory() ? "folder" : read_file(entry);
      }
    }
    files.erase(project::Manifest::file_name);
    return files;
  }

  /// The process dies in the middle of writing the first long file.
  void port_until_killed(const Files& files) {
    const rlimit no_core{0, 0};
    const rlimit short_files{long_text_.size() / 2, long_text_.size() / 2};
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_FSIZE, &short_files);
    std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
    port(files);
  }

  const std::string long_text_ = std::string(8192, 'x');
  TemporaryFolder folder_;
};

TEST_F(Output, OnlyWhatChangedIsTouched) {
  port({{"same", "1"}, {"changes", "1"}, {"deep/er/goes", "1"}, {"deleted", "1"}});
  fs::remove(at("out/hip/deleted"));
  const fs::file_time_type long_ago = fs::last_write_time(at("out/hip/same")) - std::chrono::hours(1);
  fs::last_write_time(at("out/hip/same"), long_ago);

  const Files next = {{"same", "1"}, {"changes", "2"}, {"deleted", "1"}};
  const FileChanges changes = port(next);
  EXPECT_EQ(on_disk(), next);
  EXPECT_THAT((std::array{changes.written, changes.unchanged, changes.removed}), ElementsAre(2, 1, 1));
  EXPECT_TRUE(fs::last_write_time(at("out/hip/same")) == long_ago);

  const fs::path manifest = at("out/hip") / project::Manifest::file_name;
  fs::last_write_time(manifest, long_ago);
  EXPECT_EQ(port(next).written, 0);
  EXPECT_TRUE(fs::last_write_time(manifest) == long_ago);
  EXPECT_TRUE(project::is_intact(at("out/hip")));
}

TEST_F(Output, MoreThanMemoryHoldsIsWrittenWhole) {
  Files files;
  for (char letter = 'a'; letter <= 'z'; ++letter) files[{letter}] = std::string(40000 + letter, letter);
  files["zero"] = "";
  port(files);
  EXPECT_TRUE(on_disk() == files);
}

TEST_F(Output, WhatCannotBeSetAsideStaysInMemory) {
  Files files;
  for (char letter = 'a'; letter <= 'z'; ++letter) files[{letter}] = std::string(40000, letter);
  const auto port_with_short_files = [&] {
    const rlimit short_files{100000, 100000};
    setrlimit(RLIMIT_FSIZE, &short_files);
    std::signal(SIGXFSZ, SIG_IGN);
    port(files);
    _exit(0);
  };
  EXPECT_EXIT(port_with_short_files(), ::testing::ExitedWithCode(0), "");
  EXPECT_TRUE(on_disk() == files);
}

TEST_F(Output, AnEditInOnePortStopsAllOfThem) {
  const auto port_both = [&](const std::string& text) {
    Destination destination(at("out"), {"hip", "sycl"}, false);
    destination.add("hip", {{"a", text}});
    destination.add("sycl", {{"a", text}});
    destination.commit();
  };
  port_both("1");
  write_file(at("out/sycl/a"), "by hand");
  EXPECT_THROW(port_both("2"), Error);
  EXPECT_EQ(read_file(at("out/hip/a")), "1");
  EXPECT_EQ(read_file(at("out/sycl/a")), "by hand");
  EXPECT_FALSE(project::is_intact(at("out/sycl")));
}

TEST_F(Output, AnEditMadeDuringTheRunIsSeen) {
  port({{"a", "1"}});
  Destination destination(at("out"), {"hip"}, false);
  destination.add("hip", {{"a", std::string("2")}});
  write_file(at("out/hip/a"), "by hand");
  EXPECT_THROW(destination.commit(), Error);
}

TEST_F(Output, OthersFilesGoOnlyByForceAndOnlyIfInTheWay) {
  port({{"edited", "1"}});
  const Files others = {{"edited", "by hand"}, {"file", "mine"}, {"folder", "mine"}, {"notes", "mine"}};
  write_tree(at("out/hip"), others);
  EXPECT_THAT(port({}).kept, ElementsAre(at("out/hip/edited")));

  const Files next = {{"file", "2"}, {"folder/a", "2"}};
  EXPECT_THAT(refusal(next), AllOf(HasSubstr("hip/file\n"), HasSubstr("hip/folder"), HasSubstr("--force")));
  EXPECT_EQ(on_disk(), others);
  port(next, true);
  EXPECT_EQ(on_disk(), (Files{{"file", "2"}, {"folder/a", "2"}, {"notes", "mine"}}));
}

TEST_F(Output, AFileAndAFolderChangePlaces) {
  port({{"a", "1"}, {"b/c/d", "1"}});
  const Files next = {{"a/c", "2"}, {"b", "2"}};
  port(next);
  EXPECT_EQ(on_disk(), next);
  write_file(at("out/hip/a/mine"), "");
  EXPECT_THAT(refusal({{"a", "3"}}, true), HasSubstr("hip/a' is a folder"));
}

TEST_F(Output, LinksAreNeverFollowed) {
  port({{"folder/a", "1"}, {"file", "1"}});
  fs::rename(at("out/hip/folder"), at("elsewhere"));
  fs::create_symlink(at("elsewhere"), at("out/hip/folder"));
  fs::remove(at("out/hip/file"));
  fs::create_symlink(at("elsewhere/a"), at("out/hip/file"));

  EXPECT_THAT(refusal({{"folder/a", "2"}}, true), HasSubstr("hip/folder' is a symbolic link"));
  EXPECT_THAT(refusal({{"file", "2"}}), HasSubstr("--force"));
  port({{"file", "2"}}, true);
  EXPECT_EQ(on_disk().at("file"), "2");
  EXPECT_EQ(on_disk("elsewhere"), (Files{{"a", "1"}}));
}

TEST_F(Output, OddNamesAreKnownAgainAndTheirLinksGoWithThem) {
  port({{"a;b/caf\xe9", "1"}});
  port({{"a;b/caf\xe9", "2"}});
  EXPECT_EQ(on_disk(), (Files{{"a+3Bb", "-> a;b"}, {"a;b/caf+E9", "-> caf\xe9"}, {"a;b/caf\xe9", "2"}}));
  EXPECT_THAT(refusal({{"a;b", ""}, {"a+3Bb/c", ""}}), HasSubstr("rename one"));
  port({});
  EXPECT_THAT(on_disk(), IsEmpty());
}

TEST_F(Output, AManifestThatCannotBeTrustedDestroysNothing) {
  write_tree(folder_.path(), {{"outside", "1"}, {"out/hip/a", "1"}});
  const std::string hash = '"' + project::hash_of("1") + '"';
  const Files causes = {{"{", "is damaged"},
                        {R"({"schema_version": 2, "files": {"a": )" + hash + "}}", "newer version"},
                        {R"({"files": {"../../outside": )" + hash + "}}", "--force"}};
  for (const auto& [manifest, cause] : causes) {
    write_file(at("out/hip") / project::Manifest::file_name, manifest);
    EXPECT_THAT(refusal({{"a", "2"}}), HasSubstr(cause));
    port({{"a", "1"}}, true);
  }
  EXPECT_TRUE(fs::exists(at("outside")));
}

TEST_F(Output, AKilledRunLeavesWholeFilesThatTheNextKnows) {
  const auto killed = ::testing::KilledBySignal(SIGKILL);
  EXPECT_EXIT(port_until_killed({{"a", "1"}, {"b", long_text_}}), killed, "");
  EXPECT_EQ(on_disk(), (Files{{"a", "1"}}));

  port({{"a", "2"}, {"b", "2"}, {"c", "2"}});
  EXPECT_EXIT(port_until_killed({{"a", "3"}, {"added", "3"}, {"b", long_text_}, {"c", "3"}}), killed, "");
  EXPECT_EQ(on_disk(), (Files{{"a", "3"}, {"added", "3"}, {"b", "2"}, {"c", "2"}}));
  EXPECT_FALSE(project::is_intact(at("out/hip")));

  // As a run leaves it where files cannot be made without a name.
  write_file(at("out/hip/.crosswarp-99999999.tmp"), "ha");
  const Files last = {{"a", "4"}, {"b", "4"}, {"c", "4"}};
  port(last);
  EXPECT_EQ(on_disk(), last);
  EXPECT_TRUE(project::is_intact(at("out/hip")));
}

TEST_F(Output, ASecondRunIsRefusedOnlyForTheSamePort) {
  {
    const Destination first(at("out"), {"sycl", "hip"}, false);
    EXPECT_THAT(refusal({{"a", "1"}}), HasSubstr("another run of crosswarp is writing"));
    EXPECT_NO_THROW(Destination(at("out"), {"rust"}, false));
  }
  EXPECT_FALSE(fs::exists(at("out")));
  EXPECT_EQ(refusal({{"a", "1"}}), "");
}

}  // namespace
}  // namespace crosswarp::testing
