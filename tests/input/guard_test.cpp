#include "support/guard.hpp"

#include <gmock/gmock.h>
#include <sys/mman.h>

#include <csignal>
#include <cstring>

#include "input/leaks.hpp"
#include "support/error.hpp"
#include "support/parallel.hpp"

namespace crosswarp::guard_test {

using ::testing::HasSubstr;

std::string outcome(const std::function<void()>& work) {
  const testing::MayLeak may_leak;
  const std::optional<Stop> stop = run_guarded(work);
  return stop ? to_string(stop->code) + " " + stop->cause : "finished";
}

// The C library has the deepest frames, so that is where the stack ends.
int descend(int depth) {
  std::array<char, 8> text{};
  return depth < 0 ? 0 : std::snprintf(text.data(), text.size(), "%d", depth) + descend(depth + 1);
}

class SmallLimits : public ::testing::Test {
  void SetUp() override { setenv("CROSSWARP_LIMIT_SCALE", "0.01", 1); }
  void TearDown() override { unsetenv("CROSSWARP_LIMIT_SCALE"); }
};

TEST(Guard, SurvivesFaultsOnEveryThread) {
  parallel_for(3, 3, [](size_t) {
    EXPECT_THAT(outcome([] { std::raise(SIGSEGV); }), HasSubstr("CW0903"));
    EXPECT_THAT(outcome([] { __builtin_trap(); }), HasSubstr("CW0903"));
    EXPECT_THAT(outcome([] { std::abort(); }), HasSubstr("CW0903"));
    EXPECT_THAT(outcome([] { throw std::out_of_range("no such key"); }), HasSubstr("(no such key)"));
    EXPECT_EQ(outcome([] {}), "finished");
  });
}

TEST(Guard, SurvivesStackOverflows) {
  for (int round = 0; round < 2; ++round)
    EXPECT_THAT(outcome([] { descend(0); }), HasSubstr("CW0106 the code nests too deeply"));
}

TEST(Guard, StopsOnlyTheInnermostWork) {
  std::string inner;
  EXPECT_EQ(outcome([&] { inner = outcome([] { stop_guarded({.cause = "asked"}); }); }), "finished");
  EXPECT_EQ(inner, "CW0106 asked");
}

TEST(Guard, PassesOnErrorsAndLeavesSignalsAsTheyWere) {
  const auto handler = [] {
    struct sigaction action{};
    sigaction(SIGSEGV, nullptr, &action);
    return action.sa_handler;
  };
  const auto before = handler();
  EXPECT_THROW(run_guarded([] { throw Error("the disk is full"); }), Error);
  EXPECT_EQ(handler(), before);
}

TEST_F(SmallLimits, StopEndlessWork) {
  const auto spin = [] {
    for (volatile bool goes_on = true; goes_on;) {
    }
  };
  EXPECT_EQ(outcome(spin), "CW0106 it takes more than 0.3 s of processor time");
}

// The work keeps out of the allocator. ASan's is no system library, so a stop there would leave it locked.
TEST_F(SmallLimits, StopWorkThatKeepsGrowing) {
  constexpr size_t size = size_t{4} << 30;
  void* memory = mmap(nullptr, size, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  ASSERT_NE(memory, MAP_FAILED);
  const auto grow = [&] {
    for (size_t i = 0; i < size; i += 16) static_cast<volatile char*>(memory)[i] = 1;
  };
  EXPECT_EQ(outcome(grow), "CW0106 it takes more than 10 MiB of memory");
  munmap(memory, size);
}

}  // namespace crosswarp::guard_test
