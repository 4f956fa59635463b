#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

namespace crosswarp::report {

/// Is told how far a step of a run has come, maybe from several threads. Empty if nobody watches.
using Progress = std::function<void(std::string_view step, size_t done, size_t total)>;

/// Counts the parts of a step as they are done, on any thread.
class Step {
 public:
  Step(Progress progress, std::string name, size_t total);
  void advance();

 private:
  Progress progress_;
  std::string name_;
  size_t total_;
  std::atomic<size_t> done_ = 0;
};

/// One line on standard error, which is gone at the end of its scope.
class ProgressBar {
 public:
  ~ProgressBar() { clear(); }

  /// Empty unless standard error is a terminal.
  [[nodiscard]] Progress progress();
  /// Makes room for other output.
  void clear();

 private:
  void draw(std::string_view step, size_t done, size_t total);

  std::mutex mutex_;
  std::string step_;
  size_t length_ = 0;  ///< Of the line on the screen.
  std::chrono::steady_clock::time_point drawn_at_;
};

}  // namespace crosswarp::report
