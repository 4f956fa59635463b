#include "support/allowance.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "support/guard.hpp"

namespace crosswarp {
namespace {

constexpr size_t base_milliseconds = 30'000;
constexpr size_t base_bytes = size_t{1} << 30;
constexpr size_t text_for_each_millisecond = 100;
constexpr size_t bytes_for_each_of_text = 256;

std::int64_t resident_pages() {
  std::array<char, 128> text{};
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  char* const end = text.data() + std::max<ssize_t>(read(file, text.data(), text.size()), 0);
  close(file);
  std::int64_t pages = 0;
  if (const char* blank = std::find(text.data(), end, ' '); blank != end)
    std::from_chars(blank + 1, end, pages);
  return pages;
}

}  // namespace

Allowance::Allowance()
    : base_time_(scaled_limit(base_milliseconds)),
      base_memory_(static_cast<std::int64_t>(scaled_limit(base_bytes))) {}

void Allowance::resume_after(const Allowance& inner) {
  text_size_ = std::max(text_size_, inner.text_size_);
  last_.reset();
}

Allowance::Memory Allowance::measure() {
  rusage usage{};
  getrusage(RUSAGE_THREAD, &usage);
  return {resident_pages() * getpagesize(), usage.ru_minflt * getpagesize()};
}

void Allowance::sample(unsigned periods, unsigned workers) {
  used_time_ += periods * sampling_period;
  const Memory now = measure();
  growth_.resident += now.resident - last_.value_or(now).resident;
  growth_.touched += now.touched - last_.value_or(now).touched;
  last_ = now;
  // Page faults tell which thread made the process grow. Huge pages hide them, and then each answers for its
  // share.
  used_memory_ =
      std::max(std::min(growth_.touched, growth_.resident), growth_.resident / std::max(workers, 1U));
}

std::chrono::milliseconds Allowance::time_limit() const {
  return base_time_ + std::chrono::milliseconds(text_size_ / text_for_each_millisecond);
}

std::int64_t Allowance::memory_limit() const {
  return base_memory_ + static_cast<std::int64_t>(text_size_ * bytes_for_each_of_text);
}

}  // namespace crosswarp
