#pragma once

#include <deque>
#include <map>

#include "recording/reader.hpp"

namespace crosswarp::recording {

/// Pairs the launches of two recordings, in the reference's order. Those that a library made, or that were
/// refused, are left out.
class Alignment {
 public:
  struct Pair {
    std::optional<Launch> reference;
    std::optional<Launch> port;
  };

  Alignment(const Recording& reference, const Recording& port);

  [[nodiscard]] size_t reference_count() const { return reference_launches_.size(); }
  [[nodiscard]] bool has_equal_counts() const { return port_count_ == reference_count(); }
  /// Whether several host threads launched, so that the order of launches may rightly differ.
  [[nodiscard]] bool has_threads() const { return has_threads_; }

  /// Each side is empty once its recording has no more.
  Pair next();

 private:
  [[nodiscard]] int likeness(const Launch& reference, const Launch& port) const;

  const Recording& reference_;
  const Recording& port_;
  std::vector<size_t> reference_launches_;
  size_t taken_ = 0;
  std::map<std::uint64_t, std::deque<size_t>> port_launches_;  ///< What is left of each thread's.
  size_t port_count_ = 0;
  bool has_threads_ = false;
  std::map<std::uint64_t, std::uint64_t> partners_;  ///< For a thread of the port, the reference's.
};

}  // namespace crosswarp::recording
