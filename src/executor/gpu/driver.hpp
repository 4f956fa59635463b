// CUDA's driver API and HIP's module API, which have the same functions and error codes under different
// names.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "executor/backend.hpp"
#include "executor/libraries.hpp"

namespace crosswarp::executor {

struct Driver {
  using Status = int;
  using Handle = void*;

  /// Throws DeviceError if the library lacks a function.
  Driver(Backend kind, const SharedLibrary& library);

  /// Throws the exception that the status calls for, saying "cannot ACTION".
  void check(Status status, std::string_view action) const {
    if (status != 0) fail(status, action);
  }
  [[noreturn]] void fail(Status status, std::string_view action) const;

  Backend backend;

  Status (*init)(unsigned flags);
  Status (*error_name)(Status, const char**);
  Status (*error_text)(Status, const char**);
  Status (*device_count)(int*);
  Status (*device_name)(char*, int size, int device);
  Status (*device_uuid)(std::array<unsigned char, 16>*, int device);
  Status (*device_memory)(size_t*, int device);
  Status (*device_attribute)(int*, int attribute, int device);

  Status (*retain_context)(Handle*, int device);
  Status (*get_context)(Handle*);
  Status (*set_context)(Handle);
  Status (*synchronize)();

  Status (*allocate)(void**, size_t);
  Status (*release)(void*);
  Status (*memory_info)(size_t* free, size_t* total);
  Status (*upload)(void* to, const void* from, size_t, Handle stream);
  Status (*download)(void* to, const void* from, size_t, Handle stream);
  Status (*copy)(void* to, const void* from, size_t, Handle stream);
  Status (*fill)(void* to, unsigned char, size_t, Handle stream);

  Status (*create_stream)(Handle*, unsigned flags);
  Status (*destroy_stream)(Handle);
  Status (*finish_stream)(Handle);
  Status (*wait_for_event)(Handle stream, Handle event, unsigned flags);
  Status (*create_event)(Handle*, unsigned flags);
  Status (*destroy_event)(Handle);
  Status (*record_event)(Handle event, Handle stream);
  Status (*elapsed_time)(float* milliseconds, Handle start, Handle end);

  Status (*load_module)(Handle*, const void* image);
  Status (*unload_module)(Handle);
  Status (*get_function)(Handle*, Handle module, const char*);
  Status (*get_variable)(void**, size_t*, Handle module, const char*);
  Status (*function_attribute)(int*, int attribute, Handle function);
  Status (*launch)(Handle function, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                   unsigned block_y, unsigned block_z, unsigned shared_bytes, Handle stream, void** arguments,
                   void** extra);

  // Null on HIP, and the second before CUDA 12.4.
  Status (*set_function_attribute)(Handle function, int attribute, int value) = nullptr;
  Status (*parameter_info)(Handle function, size_t index, size_t* offset, size_t* size) = nullptr;
};

/// A device's primary context, which CUDA's runtime API uses too.
struct Context {
  const Driver& driver;
  Driver::Handle handle;
};

/// Makes a context current, and at its end restores the one that the program had.
class CurrentContext {
 public:
  explicit CurrentContext(const Context& context) : driver_(context.driver) {
    driver_.get_context(&previous_);
    if (previous_ == context.handle) {
      previous_ = nullptr;
    } else {
      driver_.set_context(context.handle);
    }
  }
  CurrentContext(const CurrentContext&) = delete;
  CurrentContext& operator=(const CurrentContext&) = delete;
  ~CurrentContext() {
    if (previous_ != nullptr) driver_.set_context(previous_);
  }

 private:
  const Driver& driver_;
  Driver::Handle previous_ = nullptr;
};

}  // namespace crosswarp::executor
