#include "report/progress.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "support/escapes.hpp"

namespace crosswarp::report {
namespace {

constexpr size_t bar_width = 30;
constexpr std::chrono::milliseconds redraw_interval{50};

size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Step::Step(Progress progress, std::string name, size_t total)
    : progress_(std::move(progress)), name_(std::move(name)), total_(total) {
  if (progress_) progress_(name_, 0, total_);
}

void Step::advance() {
  if (progress_) progress_(name_, ++done_, total_);
}

Progress ProgressBar::progress() {
  if (isatty(STDERR_FILENO) == 0) return {};
  return [this](std::string_view step, size_t done, size_t total) { draw(step, done, total); };
}

void ProgressBar::clear() {
  const std::scoped_lock lock(mutex_);
  if (length_ > 0) std::fputs(fmt::format("\r{:{}}\r", "", length_).c_str(), stderr);
  length_ = 0;
}

// A carriage return and blanks work on every terminal, and leave no mode to restore after Ctrl-C.
void ProgressBar::draw(std::string_view step, size_t done, size_t total) {
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (total == 0 || (step == step_ && done < total && now - drawn_at_ < redraw_interval)) return;
  step_ = step;
  drawn_at_ = now;

  const size_t columns = terminal_width() - 1;  // a full line would wrap
  const size_t width = std::min(bar_width, columns / 3);
  std::string line = fmt::format("[{:{}}] {}/{} {}", std::string(width * std::min(done, total) / total, '='),
                                 width, done, total, printable(step));
  line.resize(std::min(std::max(line.size(), length_), columns), ' ');
  length_ = line.size();
  std::fputs(("\r" + line).c_str(), stderr);
}

}  // namespace crosswarp::report
