#include "api.hpp"

#include <pthread.h>

#include <new>

namespace crosswarp::simulator {
namespace {

struct ApiFailure {
  hipError_t error;
};

// Recursive, since host functions in a stream and the libraries built on HIP call in again.
pthread_mutex_t api_mutex = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
thread_local hipError_t last_error = hipSuccess;
hipError_t unreported_failure = hipSuccess;
hipError_t sticky_failure = hipSuccess;

}  // namespace

void fail(hipError_t error) { throw ApiFailure{error}; }

hipError_t run_api_call(void (*run)(const void*), const void* body) {
  pthread_mutex_lock(&api_mutex);
  hipError_t error = sticky_failure;
  try {
    if (error == hipSuccess) run(body);
  } catch (const ApiFailure& failure) {
    error = failure.error;
  } catch (const std::bad_alloc&) {
    error = hipErrorOutOfMemory;
  }
  pthread_mutex_unlock(&api_mutex);
  return error;
}

hipError_t record(hipError_t error) {
  if (error != hipSuccess) last_error = error;
  return error;
}

void note_outcome(Outcome outcome) {
  if (outcome == Outcome::finished || unreported_failure != hipSuccess) return;
  unreported_failure = outcome == Outcome::trapped ? hipErrorLaunchFailure : hipErrorAssert;
}

bool has_failed() { return unreported_failure != hipSuccess; }

void synchronize() {
  flush_device_output();
  sticky_failure = unreported_failure;
  require_success(sticky_failure);
}

void clear_failure() {
  pthread_mutex_lock(&api_mutex);
  unreported_failure = sticky_failure = last_error = hipSuccess;
  pthread_mutex_unlock(&api_mutex);
}

}  // namespace crosswarp::simulator

hipError_t hipPeekAtLastError() {
  const hipError_t failure = api([] {});
  return failure != hipSuccess ? failure : last_error;
}

hipError_t hipGetLastError() {
  const hipError_t error = hipPeekAtLastError();
  last_error = hipSuccess;
  return error;
}

hipError_t hipExtGetLastError() { return hipGetLastError(); }
