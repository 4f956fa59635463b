#include "support/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "support/drafts.hpp"

namespace crosswarp::parallel_test {

TEST(SharedThreads, NestedLoopsDoAllTheirWorkWithinOneBudget) {
  std::atomic<int> running = 0;
  std::atomic<int> too_many = 0;
  std::array<std::atomic<int>, 36> turns{};
  share_threads(3, [&] {
    parallel_for(6, 3, [&](size_t outer) {
      parallel_for(6, 3, [&](size_t inner) {
        if (++running > 3) ++too_many;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        ++turns.at((outer * 6) + inner);
        --running;
      });
    });
  });
  EXPECT_EQ(too_many, 0);
  for (const std::atomic<int>& count : turns) EXPECT_EQ(count, 1);
}

TEST(SharedThreads, PassOnAnErrorFromAnyDepth) {
  const auto fail_once = [](size_t outer) {
    parallel_for(4, 2, [=](size_t inner) {
      if (outer == 2 && inner == 3) throw std::length_error("deep");
    });
  };
  EXPECT_THROW(share_threads(2, [&] { parallel_for(4, 2, fail_once); }), std::length_error);
}

TEST(SharedThreads, WritersHoldBackCtrlC) {
  const auto is_held_back = [] {
    sigset_t mask;
    pthread_sigmask(SIG_BLOCK, nullptr, &mask);
    return sigismember(&mask, SIGINT) == 1;
  };
  std::vector<int> held(1000);
  write_in_parallel(held.size(), 4, [&](size_t i) { held[i] += is_held_back() ? 1 : 0; });
  EXPECT_EQ(held, std::vector<int>(held.size(), 1));
  EXPECT_FALSE(is_held_back());
}

}  // namespace crosswarp::parallel_test
