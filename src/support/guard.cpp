#include "support/guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <csetjmp>
#include <cstdlib>
#include <cstring>

#include "support/allowance.hpp"
#include "support/error.hpp"
#include "support/large_stack.hpp"
#include "support/signals.hpp"

namespace crosswarp {
namespace {

enum class Ending : std::uint8_t { none, requested, fault, overflow, out_of_allowance };

struct Guard {
  sigjmp_buf start{};
  Allowance allowance;
  Ending ending = Ending::none;
  int signal_number = 0;
  Stop requested;
};

thread_local Guard* innermost = nullptr;

[[noreturn]] void leave(Guard& guard, Ending ending) {
  guard.ending = ending;
  siglongjmp(guard.start, 1);
}

// Work is never left inside a system library, if that can be helped: malloc would stay locked.
void on_tick(Guard& guard, const siginfo_t& info, const void* context) {
  guard.allowance.sample(1 + info.si_overrun, signals::watched_threads());
  const bool is_over = guard.allowance.is_out_of_time() || guard.allowance.is_out_of_memory();
  if (is_over && !signals::is_in_system_library(context)) leave(guard, Ending::out_of_allowance);
}

void on_fault(Guard& guard, const siginfo_t& info, void* context) {
  const bool is_stepping = guard.ending == Ending::overflow;
  if (!is_stepping && (info.si_signo != SIGSEGV || !is_past_large_stack(info.si_addr))) {
    guard.signal_number = info.si_signo;
    leave(guard, Ending::fault);
  }
  if (!signals::is_in_system_library(context) || (is_stepping && info.si_signo != SIGTRAP))
    leave(guard, Ending::overflow);
  if (is_stepping) return;
  // The library gets enough stack to finish, and is followed until it returns.
  guard.ending = Ending::overflow;
  extend_large_stack();
  signals::step_singly(context);
}

void on_signal(int number, siginfo_t* info, void* context) {
  const int error = errno;
  if (signals::is_tick(*info)) {
    if (innermost != nullptr) on_tick(*innermost, *info, context);
  } else if (innermost == nullptr || signals::is_from_other_process(*info)) {
    signals::pass_on(number, info, context);
  } else {
    on_fault(*innermost, *info, context);
  }
  errno = error;
}

Stop crash_stop(std::string_view how) {
  return {Code::crashed, fmt::format("Clang or crosswarp crashed on this file ({})", how),
          "the other files are ported; port this one by hand, and report the crash"};
}

Stop stop_of(const Guard& guard) {
  if (guard.ending == Ending::requested) return guard.requested;
  if (guard.ending == Ending::fault) return crash_stop(strsignal(guard.signal_number));
  if (guard.ending == Ending::overflow) {
    return {Code::limit_exceeded, "the code nests too deeply: following it overflows the stack",
            "split the deepest expression or statement into several"};
  }
  const Allowance& allowance = guard.allowance;
  if (allowance.is_out_of_time()) {
    return limit_stop(fmt::format("it takes more than {:.1f} s of processor time",
                                  std::chrono::duration<double>(allowance.time_limit()).count()));
  }
  return limit_stop(fmt::format("it takes more than {} MiB of memory", allowance.memory_limit() >> 20));
}

// Makes the guard the thread's innermost, for as long as it lives.
class GuardScope {
 public:
  explicit GuardScope(Guard& guard) : guard_(guard), outer_(innermost) {
    if (outer_ == nullptr) watch_.emplace(on_signal, Allowance::sampling_period);
  }
  ~GuardScope() {
    end();
    if (outer_ != nullptr) outer_->allowance.resume_after(guard_.allowance);
  }
  GuardScope(const GuardScope&) = delete;
  GuardScope& operator=(const GuardScope&) = delete;

  void begin() const { innermost = &guard_; }
  void end() const { innermost = outer_; }

 private:
  Guard& guard_;
  Guard* outer_;
  std::optional<signals::Watch> watch_;
};

// Returns whether the work finished. Nothing in this frame changes after sigsetjmp.
[[gnu::noinline]] bool try_work(Guard& guard, const GuardScope& scope, const std::function<void()>& work) {
  if (sigsetjmp(guard.start, 1) != 0) {
    scope.end();
    return false;
  }
  scope.begin();
  work();
  scope.end();
  return true;
}

std::optional<Stop> run_on_this_stack(const std::function<void()>& work) {
  Guard guard;
  try {
    const GuardScope scope(guard);
    if (try_work(guard, scope, work)) return std::nullopt;
  } catch (const Error&) {
    throw;
  } catch (const std::bad_alloc&) {
    return Stop{Code::limit_exceeded, "it takes more memory than there is", "simplify or split the file"};
  } catch (const std::exception& fault) {
    return crash_stop(fault.what());
  }
  trim_large_stack();
  return stop_of(guard);
}

}  // namespace

std::optional<Stop> run_guarded(const std::function<void()>& work) {
  std::optional<Stop> stop;
  on_large_stack([&] { stop = run_on_this_stack(work); });
  return stop;
}

void stop_guarded(Stop stop) {
  if (innermost == nullptr) return;
  innermost->requested = std::move(stop);
  leave(*innermost, Ending::requested);
}

void allow_for_text(size_t bytes) {
  if (innermost != nullptr) innermost->allowance.add_text(bytes);
}

size_t scaled_limit(size_t limit) {
  constexpr double largest_scale = 1e6;
  const char* text = std::getenv("CROSSWARP_LIMIT_SCALE");
  const double scale = text != nullptr ? std::strtod(text, nullptr) : 1;
  return scale > 0 ? static_cast<size_t>(static_cast<double>(limit) * std::min(scale, largest_scale)) : limit;
}

Stop limit_stop(std::string cause) {
  return {Code::limit_exceeded, std::move(cause),
          "simplify or split the file; if it is meant so, CROSSWARP_LIMIT_SCALE=10 allows ten times as much"};
}

}  // namespace crosswarp
