// What every API call shares: the lock, errors, and the program's end.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>

#include "state.h"

namespace cw::host {
namespace {

std::mutex runtime_mutex;
std::atomic<bool> has_ended{false};
thread_local cwError_t last_error = cwSuccess;
thread_local bool is_in_callback = false;

/// Describes the exception that is being handled.
Error caught_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return {cwErrorMemoryAllocation};
  } catch (...) {
    return backend::current_error();
  }
}

// Drivers are torn down next, and crash if they are still at work.
void end_runtime() {
  if (!is_in_callback) {
    for (const auto& context : state().contexts) {
      if (context->own_queue) api_call([&] { finish(*context); });
    }
  }
  has_ended = true;
}

}  // namespace

State& state() {
  static auto* const only = new State;
  return *only;
}

cwError_t run_locked(void (*body)(void*), void* closure) {
  if (is_in_callback) return last_error = cwErrorNotPermitted;
  if (has_ended) return cwErrorCudartUnloading;
  const std::lock_guard lock(runtime_mutex);
  try {
    body(closure);
    return cwSuccess;
  } catch (...) {
    const Error error = caught_error();
    if (!error.message.empty()) warn(error.message);
    return last_error = error.code;
  }
}

void require(bool condition, cwError_t otherwise) {
  if (!condition) throw Error{otherwise};
}

void wait_unlocked(Context& context, const std::function<void()>& wait) {
  Error error = {cwSuccess};
  runtime_mutex.unlock();
  try {
    wait();
  } catch (...) {
    error = caught_error();
  }
  runtime_mutex.lock();
  if (error.code != cwSuccess && context.failure == cwSuccess) {
    context.failure = error.code;
    if (!error.message.empty()) std::fprintf(stderr, "%s\n", error.message.c_str());
  }
  require(context.failure == cwSuccess, context.failure);
}

void run_callback(const std::function<void()>& callback) {
  is_in_callback = true;
  callback();
  is_in_callback = false;
}

void finish_at_exit() { std::atexit(end_runtime); }

cwError_t forgive_exit(cwError_t result) { return result == cwErrorCudartUnloading ? cwSuccess : result; }

}  // namespace cw::host

namespace cw {

void warn(const std::string& message) { std::fprintf(stderr, "crosswarp: %s\n", message.c_str()); }

void refuse(const std::string& message) {
  std::fflush(nullptr);
  warn(message);
  // Exit handlers would wait for the lock that this thread may hold.
  std::_Exit(EXIT_FAILURE);
}

}  // namespace cw

using namespace cw::host;

cwError_t cwPeekAtLastError() { return last_error; }

cwError_t cwGetLastError() { return std::exchange(last_error, cwSuccess); }
