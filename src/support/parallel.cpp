#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <thread>
#include <vector>

#include "support/large_stack.hpp"

namespace crosswarp {
namespace {

/// How many more threads may start.
using Spare = std::atomic<int>;

thread_local Spare* shared_spare = nullptr;

int thread_count(unsigned jobs) {
  static const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  return static_cast<int>(jobs != 0 ? jobs : cores);
}

bool take_one(Spare& spare) {
  for (int left = spare; left > 0;) {
    if (spare.compare_exchange_weak(left, left - 1)) return true;
  }
  return false;
}

template <typename Action>
auto at_scope_end(Action action) {
  const auto run = [action](void* /*unused*/) { action(); };
  return std::unique_ptr<void, decltype(run)>(static_cast<void*>(&shared_spare), run);
}

}  // namespace

void parallel_for(size_t count, unsigned jobs, const std::function<void(size_t)>& work) {
  const int most = thread_count(jobs);
  Spare own = most - 1;
  Spare* const shared = shared_spare;
  Spare& spare = shared != nullptr ? *shared : own;
  std::atomic<size_t> next = 0;
  const auto take_turns = [&](const auto& before_each) {
    try {
      for (size_t index = next++; index < count; index = next++) {
        before_each();
        work(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  const auto help = [&] {
    const auto give_back = at_scope_end([&] { ++spare; });
    on_large_stack([&] {
      shared_spare = shared;
      take_turns([] {});
    });
  };
  std::vector<std::future<void>> others;
  take_turns([&] {
    while (std::ssize(others) + 1 < most && others.size() + 1 < count && next < count && take_one(spare))
      others.push_back(std::async(std::launch::async, help));
  });
  // While this thread only waits, another may work in its place.
  ++spare;
  const auto take_back = at_scope_end([&] { --spare; });
  for (std::future<void>& other : others) other.get();
}

void share_threads(unsigned jobs, const std::function<void()>& work) {
  Spare spare = thread_count(jobs) - 1;
  Spare* const outer = shared_spare;
  if (outer == nullptr) shared_spare = &spare;
  const auto restore = at_scope_end([=] { shared_spare = outer; });
  work();
}

}  // namespace crosswarp
