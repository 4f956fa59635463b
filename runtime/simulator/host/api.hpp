// What every function of HIP's host API shares: one lock, the last error, and checks of its arguments.
#pragma once

#include <hip/hip_runtime_api.h>

#include <set>

#include "../device/device.hpp"

namespace crosswarp::simulator {

/// Makes the API call in progress return the error.
[[noreturn]] void fail(hipError_t error);

inline void require(bool condition, hipError_t error = hipErrorInvalidValue) {
  if (!condition) fail(error);
}

/// What a pointer argument refers to.
template <class Value>
Value& required(Value* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

inline void require_success(hipError_t error) { require(error == hipSuccess, error); }
inline void require_device(int device) { require(device == 0, hipErrorInvalidDevice); }

/// Runs a call's body under the lock, unless an earlier kernel has failed, and returns its error.
hipError_t run_api_call(void (*run)(const void*), const void* body);

/// Makes a failure the thread's last error.
hipError_t record(hipError_t error);

template <class Body>
hipError_t unrecorded_api(const Body& body) {
  return run_api_call([](const void* erased) { (*static_cast<const Body*>(erased))(); }, &body);
}

template <class Body>
hipError_t api(const Body& body) {
  return record(unrecorded_api(body));
}

/// Notes how a kernel ended. The program hears of a failure when it next waits for the device.
void note_outcome(Outcome outcome);

bool has_failed();

/// What waiting for the device does, given that work is done as soon as it is issued.
void synchronize();

/// Forgets a kernel's failure, as resetting the device does.
void clear_failure();

/// The one value of a type that the library keeps. It is never destroyed, since the destructors of a
/// program's static objects may still call HIP.
template <class State>
State& global() {
  static State& state = *new State;
  return state;
}

/// The objects that the program holds handles to.
template <class Object, hipError_t invalid = hipErrorInvalidValue>
struct Handles {
  static Object* create() { return *global<std::set<Object*>>().insert(new Object{}).first; }

  static Object& get(const Object* handle) {
    const auto found = global<std::set<Object*>>().find(const_cast<Object*>(handle));
    require(found != global<std::set<Object*>>().end(), invalid);
    return **found;
  }

  static void destroy(Object* handle) {
    global<std::set<Object*>>().erase(&get(handle));
    delete handle;
  }
};

}  // namespace crosswarp::simulator

// HIP's header declares its functions in the global namespace.
using namespace crosswarp::simulator;
