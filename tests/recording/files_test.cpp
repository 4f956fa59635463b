#include <gmock/gmock.h>

#include <csignal>

#include "recording/compare.hpp"
#include "recording/reader.hpp"
#include "recording/summary.hpp"
#include "support/error.hpp"
#include "testing/environment.hpp"

namespace crosswarp::recording {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// Later releases must open this file, so never record it again.
fs::path version_1() { return testing::source_root() / "tests/recording/pipeline/nvcc.cwrec"; }

std::string complaint_about(const fs::path& file) {
  try {
    summarize(file);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

TEST(Files, Version1Opens) {
  const Summary summary = summarize(version_1());
  EXPECT_EQ(summary.platform, "CUDA");
  EXPECT_THAT(summary.device, HasSubstr("H200"));
  EXPECT_THAT(summary.command, ElementsAre("./pipeline", "recorded"));
  EXPECT_EQ(summary.output, "recorded: total 58732, last sample d 1.856\n");
  EXPECT_EQ(summary.exit_code, 0);
  ASSERT_EQ(summary.launches, 6);
  const Launch ramp = Recording(version_1()).launch(0);
  EXPECT_EQ(ramp.kernel, "_Z4rampPfm");
  EXPECT_EQ(ramp.line, 69);
  EXPECT_THAT(ramp.block, ElementsAre(24, 1, 1));
  EXPECT_EQ(ramp.buffers.back().pitch, 512);
}

TEST(Files, BadOnesAreRefusedWithTheCause) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "bad";
  const std::string good = read_file(version_1());
  const auto complaint = [&](const std::string& bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
    return complaint_about(file);
  };
  EXPECT_THAT(complaint_about(file), HasSubstr("cannot be read: No such file"));
  EXPECT_THAT(complaint_about(folder.path()), HasSubstr("cannot be read"));
  EXPECT_THAT(complaint(""), HasSubstr("is not a recording"));
  EXPECT_THAT(complaint("recorded: total 58732, last sample\n"), HasSubstr("is not a recording"));
  EXPECT_THAT(complaint(std::string(good).replace(12, 1, "\x02")), HasSubstr("of version 2"));
  EXPECT_THAT(complaint(good + "more"), HasSubstr("is damaged"));
  for (size_t at = 16; at < good.size(); at += 37) {
    EXPECT_THAT(complaint(good.substr(0, at)), HasSubstr("is cut short")) << at;
    EXPECT_FALSE(compare(file, version_1(), {}, {}).first) << at;
    std::string damaged = good;
    damaged[at] ^= 0x10;
    EXPECT_NE(complaint(damaged), "") << at;
  }
}

TEST(Files, OutliveTheirPrograms) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "run";
  const auto record = [&](const char* ending) {
    return run_process({"env", "CROSSWARP_RECORD=" + file.string(), RECORDED_PROGRAM, ending});
  };
  for (const auto& [ending, code] : {std::pair("exit", 3), std::pair("abort", 128 + SIGABRT)}) {
    const ProcessResult result = record(ending);
    EXPECT_EQ(result.out, "started\n");
    EXPECT_EQ(result.exit_code, code);
    const Summary summary = summarize(file);
    EXPECT_EQ(summary.output, result.out);
    EXPECT_EQ(summary.exit_code, code);
  }
  EXPECT_EQ(record("killed").exit_code, 128 + SIGKILL);
  const Recording killed(file);
  ASSERT_EQ(killed.launch_count(), 2);
  EXPECT_EQ(killed.launch(0).outcome, Outcome::finished);
  EXPECT_FALSE(killed.launch(1).outcome);

  const ProcessResult refused =
      run_process({"env", "CROSSWARP_RECORD=" + (file / "in").string(), RECORDED_PROGRAM});
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("cannot record to"));
}

}  // namespace
}  // namespace crosswarp::recording
