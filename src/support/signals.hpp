#pragma once

#include <chrono>
#include <csignal>
#include <ctime>

/// What `run_guarded` needs of the system's signals.
namespace crosswarp::signals {

using Handler = void (*)(int number, siginfo_t* info, void* context);

/// While any thread has one of these, the handler gets the signals of faults, and those of this thread's
/// ticks: one for each period of its processor time. Afterwards the process is as it was.
class Watch {
 public:
  Watch(Handler handler, std::chrono::nanoseconds period);
  ~Watch();
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;

 private:
  timer_t timer_{};
  bool has_timer_ = false;
};

/// The functions below are for the handler.
unsigned watched_threads();
bool is_tick(const siginfo_t& info);
bool is_from_other_process(const siginfo_t& info);

/// Does what would have been done without the watch.
void pass_on(int number, siginfo_t* info, void* context);

/// Whether the thread was interrupted in the C library or the like, which may hold a lock such as malloc's.
bool is_in_system_library(const void* context);

/// Has the thread raise SIGTRAP after each instruction, until a handler jumps away.
void step_singly(void* context);

}  // namespace crosswarp::signals
