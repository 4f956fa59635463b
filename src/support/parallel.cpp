#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "support/large_stack.hpp"

namespace crosswarp {

void parallel_for(size_t count, unsigned jobs, const std::function<void(size_t)>& work) {
  if (jobs == 0) jobs = std::max(1U, std::thread::hardware_concurrency());
  std::atomic<size_t> next = 0;
  const auto take_turns = [&] {
    try {
      for (size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  for (size_t i = 1; i < std::min<size_t>(jobs, count); ++i)
    others.push_back(std::async(std::launch::async, [&] { on_large_stack(take_turns); }));
  take_turns();
  for (std::future<void>& other : others) other.get();
}

}  // namespace crosswarp
