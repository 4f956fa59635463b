// The table at the end of a unit, which ties its stubs and variables to those of the package's Rust:
//
//   CW_PROGRAM("main.rs") {
//     program.variable(weights, "weights");
//     program.kernel(blur, "blur");
//   }
#pragma once

#include <initializer_list>

#include "host/runtime.h"

// The tables are known before any of the program's static constructors runs, and read when they are needed.
#define CW_PROGRAM(path) CW_PROGRAM_AT(__LINE__)
#define CW_PROGRAM_AT(line) CW_PROGRAM_NAMED(line)
#define CW_PROGRAM_NAMED(line)                                         \
  static void cw_describe_##line(::cw::Program& program);              \
  __attribute__((constructor(101))) static void cw_register_##line() { \
    ::cw::add_program(cw_describe_##line);                             \
  }                                                                    \
  static void cw_describe_##line(__attribute__((unused)) ::cw::Program& program)

namespace cw {

/// Names are those of the Rust items. Several units may repeat an entry.
class Program {
 public:
  /// A survey lists nothing: it only finds out whether every variable exists yet.
  enum class Purpose { survey, list };

  explicit Program(Purpose purpose) : purpose_(purpose) {}
  bool has_missed_variable() const { return has_missed_variable_; }

  /// An overloaded stub needs its type: `kernel<void(float*)>(scale, "scale_float")`.
  template <class Signature>
  void kernel(Signature* stub, const char* name) {
    if (purpose_ == Purpose::list) describe(stub, name);
  }

  template <class T>
  void variable(const T& shadow, const char* name) {
    add_variable(address_of(shadow), name, sizeof(T));
  }

 private:
  // A member that is a reference takes the room of a pointer, as such a parameter does.
  template <class T>
  struct Passed {
    T value;
  };

  template <class... Parameters>
  void describe(void (*stub)(Parameters...), const char* name) {
    add_kernel((const void*)stub, name, {sizeof(Passed<Parameters>)...});
  }

  static void add_kernel(const void* stub, const char* name, std::initializer_list<size_t> parameter_sizes);
  void add_variable(const void* shadow, const char* name, size_t size);

  Purpose purpose_;
  bool has_missed_variable_ = false;
};

void add_program(void (*describe)(Program&));

}  // namespace cw
