#include <fcntl.h>
#include <gmock/gmock.h>

#include <array>
#include <csignal>

#include "support/error.hpp"
#include "testing/environment.hpp"
#include "verify/judge.hpp"
#include "verify/stage.hpp"

namespace crosswarp::verify {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;
using LinePairs = std::vector<std::pair<const char*, const char*>>;

TEST(Numbers, MayDifferWithinTheTolerance) {
  for (const auto& [a, b] : LinePairs{{"sum=1000.001, ok", "sum=1000.009, ok"},
                                      {"1.000000e+10", "9.999999e+09"},
                                      {"x 1", "x 0.999999"},
                                      {"[ 0.000]", "[-0.000]"},
                                      {"-0", "0"},
                                      {"0.012345", "0.012346"},
                                      {"(2.5000001ms)", "(2.5000002ms)"},
                                      {"is nan.", "is -NaN."},
                                      {"-inf", "-Infinity"},
                                      {"0x1.000002p+0", "0x1p+0"}}) {
    EXPECT_TRUE(is_same_line(a, b, {})) << a << " and " << b;
  }
  EXPECT_TRUE(is_same_line("1.00", "1.09", {.relative = 0.1}));
  EXPECT_TRUE(is_same_line("1e-07", "0", {.absolute = 1e-7}));
}

TEST(Numbers, DifferInAllElse) {
  for (const auto& [a, b] : LinePairs{{"1000.00", "1000.02"},
                                      {"27403907355797", "27403907355798"},
                                      {"184467440737095516150", "184467440737095516151"},
                                      {"hash 00e12345", "hash 00e54321"},
                                      {"hash 1000001e3", "hash 1000002e3"},
                                      {"0x10000001", "0x10000002"},
                                      {"1.2.1000001", "1.2.1000002"},
                                      {"6.6e-34", "6.6e-24"},
                                      {"3.141", "3.142"},
                                      {"0.012345", "0.012347"},
                                      {"nan", "0.0"},
                                      {"inf", "-inf"},
                                      {"inf", "1.0e+308"},
                                      {"1.5", "-1.5"},
                                      {"1.0 2.0", "1.0"},
                                      {"1.0 PASS", "1.00 FAIL"},
                                      {"  1 #", " 1  #"}}) {
    EXPECT_FALSE(is_same_line(a, b, {})) << a << " and " << b;
  }
  EXPECT_FALSE(is_same_line("0.012345", "0.012346", {.relative = 0}));
  EXPECT_FALSE(is_same_line("100", "101", {.relative = 0.5, .absolute = 5}));
}

TEST(Patterns, MatchPartOfALine) {
  const Patterns patterns({R"(^took \d+[\d.]* ms)", "GB/s|MB/s"});
  EXPECT_TRUE(patterns.match("took 12.5 ms in all"));
  EXPECT_TRUE(patterns.match(std::string(1 << 20, 'x') + " MB/s"));
  EXPECT_FALSE(patterns.match("took d ms"));
  EXPECT_THAT([] { Patterns({"a("}); }, ThrowsMessage<Error>(HasSubstr("'a(' is not a regular expression")));
  EXPECT_THAT(patterns_for_format("%d\n%5.2f \nno end %d"), IsEmpty());
}

PortResult judged(const Outcome& expected, const Outcome& actual, const Rules& rules = {},
                  const Outcome* again = nullptr) {
  PortResult port;
  judge(port, actual, expected, rules, [=] { return again; });
  return port;
}

TEST(Judge, ComparesEveryLineThatIsNotIgnoredAndHowTheRunEnded) {
  const Rules rules{.ignored = Patterns({"ms$"})};
  const Outcome expected{.out = "3 ms\na\nb\n"};
  EXPECT_EQ(judged(expected, {.out = "a\r\n9 ms\n8 ms\nb"}, rules).verdict, Verdict::same);
  for (const Outcome& wrong :
       {Outcome{.out = "a\n"}, Outcome{.out = "a\nb\n\n"}, Outcome{}, Outcome{.code = 1, .out = expected.out},
        Outcome{.end = Outcome::End::timed_out, .out = expected.out}}) {
    EXPECT_EQ(judged(expected, wrong, rules).verdict, Verdict::differs) << wrong.out;
  }
  const PortResult swapped = judged(expected, {.out = "b\na\n"}, rules);
  EXPECT_EQ(swapped.first_mismatch->expected->number, 2);
  EXPECT_EQ(swapped.mismatch_count, 2);
  EXPECT_THAT(swapped.notes, ElementsAre(HasSubstr("--any-order")));
  EXPECT_THAT(judged({.out = "3.141"}, {.out = "3.142"}).notes,
              ElementsAre(HasSubstr("--abs-tolerance 0.001")));
}

TEST(Judge, TakesAKernelsLinesInAnyOrder) {
  const Rules rules{.unordered = Patterns(patterns_for_format("t[%d] = %9.7f (100%%)\n"))};
  const auto verdict = [&](const std::string& out) {
    return judged({.out = "a\nt[1] = 0.5000000 (100%)\nt[2] = 2.0000000 (100%)\nb\n"}, {.out = out}, rules)
        .verdict;
  };
  EXPECT_EQ(verdict("t[2] = 1.9999999 (100%)\na\nt[1] = 0.5000000 (100%)\nb\n"), Verdict::same);
  EXPECT_EQ(verdict("a\nt[2] = 0.5000000 (100%)\nt[1] = 2.0000000 (100%)\nb\n"), Verdict::differs);
  EXPECT_EQ(verdict("a\nt[1] = 0.5000000 (100%)\nt[1] = 0.5000000 (100%)\nb\n"), Verdict::differs);
  EXPECT_EQ(verdict("b\nt[1] = 0.5000000 (100%)\nt[2] = 2.0000000 (100%)\na\n"), Verdict::differs);
}

TEST(Judge, NeitherPassesNorFailsWhatTheReferenceDoesNotRepeat) {
  const Outcome first{.out = "3 ms\nsum 5\n"};
  const Outcome second{.out = "4 ms\nsum 5\n"};
  EXPECT_EQ(judged(first, {.out = "9 ms\nsum 5\n"}, {}, &second).verdict, Verdict::not_checked);
  EXPECT_EQ(judged(first, {.code = 1, .out = "9 ms\nsum 5\n"}, {}, &second).verdict, Verdict::differs);
  const PortResult wrong = judged(first, {.out = "9 ms\nsum 6\n"}, {}, &second);
  EXPECT_EQ(wrong.verdict, Verdict::differs);
  EXPECT_EQ(wrong.first_mismatch->actual->text, "sum 6");
}

TEST(Result, PassesOnlyIfSomePortWasCheckedAndNoneFailed) {
  const PortResult same{.target = "hip", .run = verify::Run(Outcome{}), .verdict = Verdict::same};
  const PortResult no_toolchain{.target = "sycl", .translated = Step::yes, .problem = "icpx was not found"};
  const auto result = [](std::vector<PortResult> ports) { return Result{{}, {{"p", {}, std::move(ports)}}}; };
  EXPECT_TRUE(result({same, no_toolchain}).has_passed());
  EXPECT_FALSE(result({no_toolchain}).has_passed());
  EXPECT_FALSE(result({same, {.translated = Step::no}}).has_passed());
  EXPECT_FALSE(result({same, {.built = Step::no}}).has_passed());
  EXPECT_FALSE(result({same, {.run = verify::Run(Outcome{}), .verdict = Verdict::not_checked}}).has_passed());
  EXPECT_THAT(format_result(result({no_toolchain})),
              AllOf(HasSubstr("Nothing was checked"),
                    ContainsRegex("sycl +yes +- +not run +not run +- +icpx was not")));
}

Outcome run_script(const std::string& script, SharedInput& input, const fs::path& folder = "/",
                   double time_limit = 600) {
  return run_trial({"/bin/sh", {"sh", "-c", script}, folder, {}, time_limit}, input);
}

TEST(Trial, GivesEveryRunTheSameInputWithoutWaitingForItsEnd) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
  ASSERT_EQ(write(ends[1], "one\ntwo\n", 8), 8);
  SharedInput input(ends[0]);
  EXPECT_EQ(run_script("read a; echo $a; exit 3", input).code, 3);
  close(ends[1]);
  EXPECT_EQ(run_script("cat", input).out, "one\ntwo\n");
  close(ends[0]);
}

TEST(Trial, EndsTheWholeProcessGroup) {
  const TemporaryFolder folder;
  SharedInput input(-1);
  // The lock is free only once the process in the background is gone.
  const std::string leave_a_process = "exec 9>lock; flock 9; sleep 900 & ";
  EXPECT_EQ(run_script(leave_a_process + "wait", input, folder.path(), 0.3).end, Outcome::End::timed_out);
  EXPECT_THAT(run_script(leave_a_process + "kill -SEGV $$", input, folder.path()).ending(),
              HasSubstr("signal 11"));
  EXPECT_THROW(run_script(leave_a_process + "kill -TERM $PPID; wait", input, folder.path()), Interrupted);
  EXPECT_EQ(run_script("flock -w 60 lock true", input, folder.path()).code, 0);
}

TEST(Stage, StartsEveryRunAlikeAndKeepsItsWritesFromTheInput) {
  const TemporaryFolder top;
  testing::write_tree(top.path(),
                      {{"in/app/data", "a"}, {"in/log", "b"}, {"here/own", "c"}, {"far/set", "d"}});
  fs::create_symlink(top.path() / "in/log", top.path() / "in/app/alias");
  const fs::path before = fs::current_path();
  fs::current_path(top.path() / "here");
  Stage stage(top.path() / "in");
  fs::current_path(before);

  SharedInput input(-1);
  const std::string script =
      "cat data ../in/log own ../far/set new; for f in data alias own new ../in/new; do printf x >$f; done";
  for (int run = 0; run < 2; ++run)
    EXPECT_EQ(run_script(script, input, stage.reset(top.path() / "in/app")).out, "abcd");
  EXPECT_EQ(run_process({"sh", "-c", "cat in/app/data in/log here/*; ls in"}, top.path()).out,
            "abcapp\nlog\n");
}

}  // namespace
}  // namespace crosswarp::verify
