#include "support/large_stack.hpp"

#include <sys/mman.h>
#include <ucontext.h>

#include <csignal>
#include <cstdint>
#include <exception>
#include <new>

// AddressSanitizer must be told of a change of stacks. Without it these are null.
extern "C" {
[[gnu::weak, gnu::visibility("default")]] void __sanitizer_start_switch_fiber(void** saved,
                                                                              const void* bottom,
                                                                              size_t size);
[[gnu::weak, gnu::visibility("default")]] void __sanitizer_finish_switch_fiber(void* saved,
                                                                               const void** old_bottom,
                                                                               size_t* old_size);
}

namespace crosswarp {
namespace {

// From low addresses to high: a gap that no frame can step over, the stack, and the signal handlers' stack.
class StackMemory {
 public:
  static constexpr size_t gap_size = size_t{8} << 20;
  static constexpr size_t extension_size = size_t{256} << 10;
  static constexpr size_t handler_stack_size = size_t{256} << 10;

  StackMemory()
      : memory_(mmap(nullptr, total_size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0)) {
    if (memory_ == MAP_FAILED) throw std::bad_alloc();
    madvise(memory_, total_size, MADV_NOHUGEPAGE);
    close_gap();
  }
  ~StackMemory() { munmap(memory_, total_size); }
  StackMemory(const StackMemory&) = delete;
  StackMemory& operator=(const StackMemory&) = delete;

  void close_gap() const { mprotect(memory_, gap_size, PROT_NONE); }
  [[nodiscard]] char* bottom() const { return static_cast<char*>(memory_) + gap_size; }
  [[nodiscard]] char* top() const { return bottom() + large_stack_size; }

 private:
  static constexpr size_t total_size = gap_size + large_stack_size + handler_stack_size;
  void* memory_;
};

struct Excursion {
  const StackMemory& stack;
  const std::function<void()>& work;
  std::exception_ptr failure;
};

thread_local Excursion* excursion = nullptr;

void start_switch(void** saved, const void* bottom, size_t size) {
  if (__sanitizer_start_switch_fiber != nullptr) __sanitizer_start_switch_fiber(saved, bottom, size);
}

void finish_switch(void* saved, const void** old_bottom, size_t* old_size) {
  if (__sanitizer_finish_switch_fiber != nullptr)
    __sanitizer_finish_switch_fiber(saved, old_bottom, old_size);
}

void run_excursion() {
  const void* home = nullptr;
  size_t home_size = 0;
  finish_switch(nullptr, &home, &home_size);
  try {
    excursion->work();
  } catch (...) {
    excursion->failure = std::current_exception();
  }
  start_switch(nullptr, home, home_size);
}

}  // namespace

void on_large_stack(const std::function<void()>& work) {
  if (excursion != nullptr) return work();
  thread_local const StackMemory stack;
  const stack_t for_handlers = {.ss_sp = stack.top(), .ss_size = StackMemory::handler_stack_size};
  stack_t earlier{};
  sigaltstack(&for_handlers, &earlier);

  ucontext_t here{};
  ucontext_t there{};
  getcontext(&there);
  there.uc_stack = {.ss_sp = stack.bottom(), .ss_size = large_stack_size};
  there.uc_link = &here;
  makecontext(&there, run_excursion, 0);

  Excursion current{stack, work};
  excursion = &current;
  void* saved = nullptr;
  start_switch(&saved, stack.bottom(), large_stack_size);
  swapcontext(&here, &there);
  finish_switch(saved, nullptr, nullptr);
  excursion = nullptr;

  sigaltstack(&earlier, nullptr);
  if (current.failure) std::rethrow_exception(current.failure);
}

bool is_past_large_stack(const void* address) {
  if (excursion == nullptr) return false;
  const auto bottom = reinterpret_cast<std::uintptr_t>(excursion->stack.bottom());
  return bottom - reinterpret_cast<std::uintptr_t>(address) <= StackMemory::gap_size;
}

void extend_large_stack() {
  constexpr size_t size = StackMemory::extension_size;
  mprotect(excursion->stack.bottom() - size, size, PROT_READ | PROT_WRITE);
}

void trim_large_stack() {
  constexpr size_t margin = size_t{1} << 20;
  const StackMemory& stack = excursion->stack;
  stack.close_gap();
  const auto unused = static_cast<size_t>(static_cast<char*>(__builtin_frame_address(0)) - stack.bottom());
  if (unused > 2 * margin) madvise(stack.bottom(), (unused / margin - 1) * margin, MADV_DONTNEED);
}

}  // namespace crosswarp
