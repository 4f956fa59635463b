// PTX's types, and the untyped register through which operands of any C++ type reach an instruction.
#pragma once

#include <stdint.h>

#include <type_traits>

#include "../numeric/bits.h"

namespace crosswarp {
namespace ptx {

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using s8 = int8_t;
using s16 = int16_t;
using s32 = int32_t;
using s64 = int64_t;

template <class T>
struct Pair {
  T low, high;
};

template <class T>
constexpr u32 width_of = 8 * sizeof(T);

template <class T>
using BitsOf =
    std::conditional_t<sizeof(T) == 1, u8,
                       std::conditional_t<sizeof(T) == 2, u16, std::conditional_t<sizeof(T) == 4, u32, u64>>>;

template <class T>
CW_HOST_DEVICE BitsOf<T> to_bits(T value) {
  return cw::bit_cast<BitsOf<T>>(value);
}

template <class T>
CW_HOST_DEVICE T from_bits(u64 bits) {
  return cw::bit_cast<T>(static_cast<BitsOf<T>>(bits));
}

// Converts to and from any type by its bits, never by its value. A signed integer fills it with its sign.
class Register {
 public:
  Register() = default;

  template <class T, class = std::enable_if_t<!std::is_base_of<Register, T>::value>>
  CW_HOST_DEVICE Register(T value) : bits_(fill(value, std::integral_constant<bool, is_integer<T>()>())) {}

  template <class T>
  CW_HOST_DEVICE operator T() const {
    return from_bits<T>(bits_);
  }

 private:
  template <class T>
  static constexpr bool is_integer() {
    return std::is_integral<T>::value || std::is_enum<T>::value;
  }
  template <class T>
  CW_HOST_DEVICE static u64 fill(T integer, std::true_type /*is_integer*/) {
    return static_cast<u64>(integer);
  }
  template <class T>
  CW_HOST_DEVICE static u64 fill(T other, std::false_type /*is_integer*/) {
    return to_bits(other);
  }

  u64 bits_ = 0;
};

// The results of an instruction that has several. On its own it stands for the first.
class Results : public Register {
 public:
  CW_HOST_DEVICE Results(Register first, Register second, Register third = {}, Register fourth = {})
      : Register(first), rest_{second, third, fourth} {}

  CW_HOST_DEVICE Register operator[](int index) const {
    return index == 0 ? static_cast<const Register&>(*this) : rest_[index - 1];
  }

 private:
  Register rest_[3];
};

// A "memory" clobber. Host code uses it too.
#if defined(CW_LOWERING) || defined(__SYCL_DEVICE_ONLY__)
CW_HOST_DEVICE void compiler_barrier() { return cw::fence_block(); }
#else
CW_HOST_DEVICE void compiler_barrier() { __atomic_signal_fence(__ATOMIC_SEQ_CST); }
#endif

// Each instruction is written once, as a plain function or template. CW_PTX gives it the name that ports
// call, with operands that pass through registers. `Result` is Register, Results or void.
#define CW_PTX(Result, name, ...)                      \
  template <class... Operands>                         \
  CW_HOST_DEVICE Result name(Operands... operands) {   \
    return Result(__VA_ARGS__(Register(operands)...)); \
  }

// The same for a group of types, whose names end the instruction's.
// clang-format off
#define CW_PTX_32(Result, prefix, function)  \
  CW_PTX(Result, prefix##u32, function<u32>) \
  CW_PTX(Result, prefix##s32, function<s32>)
#define CW_PTX_WORDS(Result, prefix, function) \
  CW_PTX_32(Result, prefix, function)          \
  CW_PTX(Result, prefix##u64, function<u64>)   \
  CW_PTX(Result, prefix##s64, function<s64>)
#define CW_PTX_INTEGERS(Result, prefix, function) \
  CW_PTX_WORDS(Result, prefix, function)          \
  CW_PTX(Result, prefix##u16, function<u16>)      \
  CW_PTX(Result, prefix##s16, function<s16>)
#define CW_PTX_WORD_BITS(Result, prefix, function) \
  CW_PTX(Result, prefix##b32, function<u32>)       \
  CW_PTX(Result, prefix##b64, function<u64>)
#define CW_PTX_BITS(Result, prefix, function) \
  CW_PTX_WORD_BITS(Result, prefix, function)  \
  CW_PTX(Result, prefix##b16, function<u16>)
#define CW_PTX_WORD_FLOATS(Result, prefix, function) \
  CW_PTX(Result, prefix##f32, function<float>)       \
  CW_PTX(Result, prefix##f64, function<double>)
#define CW_PTX_SCALARS(Result, prefix, function) \
  CW_PTX_BITS(Result, prefix, function)          \
  CW_PTX_INTEGERS(Result, prefix, function)      \
  CW_PTX_WORD_FLOATS(Result, prefix, function)
// clang-format on

}  // namespace ptx
}  // namespace crosswarp
