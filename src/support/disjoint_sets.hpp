#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace crosswarp {

/// The numbers below a count, in sets that can be joined.
class DisjointSets {
 public:
  explicit DisjointSets(size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

  /// The least number of its set.
  size_t find(size_t number) {
    while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
    return number;
  }

  void join(size_t one, size_t other) {
    one = find(one);
    other = find(other);
    parents_[std::max(one, other)] = std::min(one, other);
  }

  /// Each in rising order, and in the order of their least numbers.
  std::vector<std::vector<size_t>> sets() {
    std::vector<std::vector<size_t>> all(parents_.size());
    for (size_t number = 0; number < parents_.size(); ++number) all[find(number)].push_back(number);
    std::erase_if(all, [](const std::vector<size_t>& set) { return set.empty(); });
    return all;
  }

 private:
  std::vector<size_t> parents_;
};

}  // namespace crosswarp
