// What the simulator itself has to say.
#include <cxxabi.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "fiber.hpp"
#include "grid.hpp"

namespace crosswarp::simulator {
namespace {

struct sigaction earlier_fault_action;

template <class Coordinate>
std::string triple(const Coordinate (&id)[3]) {
  return "(" + std::to_string(id[0]) + ", " + std::to_string(id[1]) + ", " + std::to_string(id[2]) + ")";
}

/// Device code holds no lock of the C library, so printing from here is safe. On return the access is tried
/// again, and meets the earlier handler.
void on_memory_fault(int signal, siginfo_t* fault, void* /*context*/) {
  sigaction(signal, &earlier_fault_action, nullptr);
  if (current_lane == nullptr) return;
  flush_device_output();
  std::fflush(stdout);
  std::fprintf(stderr, "crosswarp simulator: error: memory access fault at %p in %s\n", fault->si_addr,
               describe_place().c_str());
}

}  // namespace

std::string describe_kernel() {
  const char* symbol = current_launch().kernel->name;
  char* name = symbol[0] == '_' ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
  std::string place = std::string("kernel ") + (name != nullptr ? name : symbol);
  std::free(name);
  return place;
}

std::string describe_place() {
  if (current_lane == nullptr) return describe_kernel();
  return describe_kernel() + ", block " + triple(current_lane->wave->block->id) + ", thread " +
         triple(current_lane->id);
}

void warn_once(bool& has_warned, const char* message) {
  if (has_warned) return;
  has_warned = true;
  std::fprintf(stderr, "crosswarp simulator: warning: %s: %s.\n", describe_kernel().c_str(), message);
}

void fatal(const std::string& message) {
  flush_device_output();
  std::fflush(nullptr);
  std::fprintf(stderr, "crosswarp simulator: error: %s\n", message.c_str());
  std::_Exit(EXIT_FAILURE);
}

void report_memory_faults() {
  static bool is_installed = false;
  if (is_installed) return;
  is_installed = true;
  // The fault may be a lane's stack running over.
  static char handler_stack[std::size_t{256} << 10];
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    stack.ss_flags = 0;
    sigaltstack(&stack, nullptr);
  }
  struct sigaction action{};
  action.sa_sigaction = on_memory_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, &earlier_fault_action);
}

}  // namespace crosswarp::simulator
