#pragma once

#include <cstddef>
#include <stdexcept>

#include "support/guard.hpp"

namespace crosswarp::project::importer {

/// A build file that cannot be followed. The message completes "the build was not understood: ".
class NotUnderstood : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bounds the time, memory and stack that one build may take. It counts work, not seconds, so that results
/// are the same on every machine.
class Budget {
 public:
  /// The cost of a look at the disk, in bytes of text.
  static constexpr size_t file_cost = 500;

  /// Pays for one step that handles so many bytes.
  void spend(size_t bytes = 0) {
    const size_t cost = step_cost + bytes;
    if (cost > left_) throw NotUnderstood("it takes too long to evaluate");
    left_ -= cost;
  }

  /// Pays for the value of a variable. One that keeps growing is stopped early.
  void spend_on_value(size_t bytes) {
    if (bytes > max_value_size) throw NotUnderstood("a value grows too long");
    spend(2 * bytes);
  }

  /// One level of recursion, for as long as it lives.
  class Level {
   public:
    explicit Level(Budget& budget) : budget_(budget) {
      budget.spend();
      if (budget.depth_ == max_depth) throw NotUnderstood("it nests too deeply, or refers to itself");
      ++budget.depth_;
    }
    ~Level() { --budget_.depth_; }
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;

   private:
    Budget& budget_;
  };

 private:
  static constexpr size_t step_cost = 32;
  static constexpr size_t max_depth = 400;
  static constexpr size_t max_value_size = 2'000'000;

  size_t left_ = scaled_limit(200'000'000);
  size_t depth_ = 0;
};

}  // namespace crosswarp::project::importer
