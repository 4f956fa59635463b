#include "support/signals.hpp"

#include <link.h>
#include <ucontext.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>

#include "support/text.hpp"

namespace crosswarp::signals {
namespace {

constexpr int tick_signal = SIGXCPU;
constexpr std::array watched_signals = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, tick_signal};

struct CodeRange {
  std::uintptr_t begin = 0;
  std::uintptr_t size = 0;
};

// Trivially destructible, since a thread may still be at work when the process ends.
struct Process {
  std::mutex mutex;
  std::atomic<unsigned> watches = 0;
  std::array<struct sigaction, NSIG> earlier{};
  std::array<CodeRange, 16> system_code{};
  size_t system_ranges = 0;
} process;

int note_system_code(dl_phdr_info* object, size_t /*size*/, void* /*data*/) {
  constexpr std::array names = {"/libc.so", "/ld-linux", "/libgcc_s", "/libstdc++", "malloc"};
  if (std::ranges::none_of(names, [&](const char* name) { return contains(object->dlpi_name, name); }))
    return 0;
  for (size_t i = 0; i < object->dlpi_phnum && process.system_ranges < process.system_code.size(); ++i) {
    const auto& segment = object->dlpi_phdr[i];
    if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0)
      process.system_code[process.system_ranges++] = {object->dlpi_addr + segment.p_vaddr, segment.p_memsz};
  }
  return 0;
}

void install(Handler handler) {
  if (process.system_ranges == 0) dl_iterate_phdr(note_system_code, nullptr);
  struct sigaction action{};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigaddset(&action.sa_mask, tick_signal);
  for (const int number : watched_signals) sigaction(number, &action, &process.earlier[number]);
}

}  // namespace

Watch::Watch(Handler handler, std::chrono::nanoseconds period) {
  {
    const std::lock_guard lock(process.mutex);
    if (process.watches++ == 0) install(handler);
  }
  sigevent event{};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = tick_signal;
  event.sigev_value.sival_ptr = &process;
  event._sigev_un._tid = gettid();
  has_timer_ = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer_) == 0;
  const itimerspec times = {{0, period.count()}, {0, period.count()}};
  if (has_timer_) timer_settime(timer_, 0, &times, nullptr);
}

Watch::~Watch() {
  if (has_timer_) timer_delete(timer_);
  const std::lock_guard lock(process.mutex);
  if (--process.watches > 0) return;
  for (const int number : watched_signals) sigaction(number, &process.earlier[number], nullptr);
}

unsigned watched_threads() { return process.watches; }

bool is_tick(const siginfo_t& info) {
  return info.si_code == SI_TIMER && info.si_value.sival_ptr == &process;
}

bool is_from_other_process(const siginfo_t& info) {
  return info.si_signo == tick_signal || (info.si_code <= 0 && info.si_pid != getpid());
}

void pass_on(int number, siginfo_t* info, void* context) {
  const struct sigaction& earlier = process.earlier[number];
  if (earlier.sa_handler == SIG_IGN && is_from_other_process(*info)) return;
  if (earlier.sa_handler == SIG_DFL || earlier.sa_handler == SIG_IGN) {
    std::signal(number, SIG_DFL);
    std::raise(number);
  } else if ((earlier.sa_flags & SA_SIGINFO) != 0) {
    earlier.sa_sigaction(number, info, context);
  } else {
    earlier.sa_handler(number);
  }
}

#ifdef __x86_64__
bool is_in_system_library(const void* context) {
  const std::uintptr_t address = static_cast<const ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP];
  return std::ranges::any_of(process.system_code,
                             [&](const CodeRange& range) { return address - range.begin < range.size; });
}

void step_singly(void* context) {
  constexpr greg_t trap_flag = 0x100;
  static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_EFL] |= trap_flag;
}
#else
bool is_in_system_library(const void* /*context*/) { return false; }
void step_singly(void* /*context*/) {}
#endif

}  // namespace crosswarp::signals
