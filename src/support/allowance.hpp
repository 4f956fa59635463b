#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace crosswarp {

/// The processor time and the memory that one piece of work on one thread may take, and has taken. It is
/// sampled, so short work costs nothing. Every member but the constructor is safe in a signal handler.
class Allowance {
 public:
  static constexpr std::chrono::milliseconds sampling_period{25};

  Allowance();

  void add_text(size_t bytes) { text_size_ += bytes; }

  /// Takes over the text of work that ran inside this one, but not what that work used.
  void resume_after(const Allowance& inner);

  /// Comes after so many periods of the thread's processor time. `workers` threads share the process.
  void sample(unsigned periods, unsigned workers);

  [[nodiscard]] bool is_out_of_time() const { return used_time_ > time_limit(); }
  [[nodiscard]] bool is_out_of_memory() const { return used_memory_ > memory_limit(); }
  [[nodiscard]] std::chrono::milliseconds time_limit() const;
  [[nodiscard]] std::int64_t memory_limit() const;

 private:
  struct Memory {
    std::int64_t resident = 0;  ///< Of the process.
    std::int64_t touched = 0;   ///< By this thread, for the first time. Some may be free again.
  };
  static Memory measure();

  std::chrono::milliseconds base_time_;
  std::int64_t base_memory_;
  size_t text_size_ = 0;
  std::chrono::milliseconds used_time_{};
  std::int64_t used_memory_ = 0;
  std::optional<Memory> last_;
  Memory growth_;
};

}  // namespace crosswarp
