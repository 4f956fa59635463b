// The table at the end of a unit, which ties its stubs and variables to those of a .cl file:
//
//   CW_PROGRAM("main.cl") {
//     program.variable(weights, "weights");
//     program.kernel(blur, "blur", cw::uses_warps, {"weights"});
//   }
#pragma once

#include <initializer_list>
#include <type_traits>

#include "host/runtime.h"
#include "source_file.h"

// The tables are known before any of the program's static constructors runs, and read when they are needed.
#define CW_PROGRAM(path) CW_PROGRAM_AT(path, __LINE__)
#define CW_PROGRAM_AT(path, line) CW_PROGRAM_NAMED(path, line)
#define CW_PROGRAM_NAMED(path, line)                                         \
  static void cw_describe_##line(::cw::Program& program);                    \
  __attribute__((constructor(101))) static void cw_register_##line() {       \
    ::cw::add_program(::cw::embedded::CW_SOURCES, path, cw_describe_##line); \
  }                                                                          \
  static void cw_describe_##line(__attribute__((unused)) ::cw::Program& program)

namespace cw {

#ifdef CW_SOURCES
namespace embedded {
extern const SourceFile CW_SOURCES[];
}
#endif

/// What a launch must know of a kernel. Its hidden parameters follow the stub's, in this order: the addresses
/// of its variables, the status block, the dynamic shared memory.
enum KernelTrait : unsigned char {
  takes_status = 1,  ///< It can fail an assertion, trap or allocate.
  takes_dynamic_shared = 2,
  uses_warps = 4,
  uses_doubles = 8,
  prints = 16,
  follows_stored_pointers = 32,  ///< It may reach memory that no pointer argument points into.
};

struct Parameter {
  size_t size;
  bool is_pointer;
};

template <class T>
constexpr Parameter parameter() {
  using Pointee = typename std::remove_pointer<T>::type;
  return std::is_reference<T>::value || std::is_pointer<T>::value || std::is_same<T, decltype(nullptr)>::value
             ? Parameter{sizeof(void*), !std::is_function<Pointee>::value}
             : Parameter{sizeof(typename std::conditional<std::is_reference<T>::value, void*, T>::type),
                         false};
}

/// Names are those of the .cl file. Units that share the file share the names, and may repeat an entry.
class Program {
 public:
  using Names = std::initializer_list<const char*>;

  /// An overloaded stub needs its type: `kernel<void(float*)>(scale, "scale_float")`.
  template <class Signature>
  void kernel(Signature* stub, const char* name, unsigned traits = 0, Names variables = {}) {
    describe(stub, name, traits, variables);
  }

  /// A __device__ or __constant__ variable, which starts with the value of `shadow`; or a __managed__ one.
  template <class T>
  void variable(const T& shadow, const char* name) {
    add_variable(address_of(shadow), name, sizeof(T), alignof(T));
  }

  /// A variable that the host cannot name, and that starts as zeros.
  virtual void variable(const char* name, size_t size, size_t alignment) = 0;

  /// The kernel that sets the variables whose values hold addresses.
  virtual void initializer(const char* name, Names variables, unsigned traits = 0) = 0;

  /// The __launch_bounds__ of a kernel that has been listed.
  virtual void launch_bounds(const char* name, unsigned most_threads, unsigned least_blocks = 0) = 0;

  /// Adds to the options that the .cl file is compiled with.
  virtual void options(const char* text) = 0;

 protected:
  ~Program() = default;

 private:
  template <class... Parameters>
  void describe(void (*stub)(Parameters...), const char* name, unsigned traits, Names variables) {
    add_kernel((const void*)stub, name, {parameter<Parameters>()...}, traits, variables);
  }

  virtual void add_kernel(const void* stub, const char* name, std::initializer_list<Parameter> parameters,
                          unsigned traits, Names variables) = 0;
  virtual void add_variable(const void* shadow, const char* name, size_t size, size_t alignment) = 0;
};

void add_program(const SourceFile* files, const char* path, void (*describe)(Program&));

}  // namespace cw
