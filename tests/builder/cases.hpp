#pragma once

#include <array>
#include <crosswarp/ir.hpp>
#include <cstring>

/// Kernels that every target runs, each with a check of its results against the host's.
namespace crosswarp::builder_cases {

/// Each kernel's only parameter.
using Words = std::vector<std::uint64_t>;
using Buffer = ir::Array<std::uint64_t>;

struct Shape {
  std::array<unsigned, 3> block = {1, 1, 1};
  unsigned blocks = 1;
  unsigned shared_bytes = 0;

  [[nodiscard]] unsigned block_threads() const { return block[0] * block[1] * block[2]; }
};

struct Target {
  unsigned native_width = 32;
  /// Gives the buffer as the kernel left it.
  std::function<Words(const std::string& kernel, const Shape& shape, Words data)> run;
};

struct Case {
  ir::Library kernel;
  std::function<void(const Target&)> check;
};

std::vector<Case> warp_cases();
std::vector<Case> divergence_cases();
std::vector<Case> language_cases();

/// The unsigned integer of T's size.
template <class T>
using BitsOf =
    std::conditional_t<sizeof(T) == 1, std::uint8_t,
                       std::conditional_t<sizeof(T) == 2, std::uint16_t,
                                          std::conditional_t<sizeof(T) == 4, unsigned, std::uint64_t>>>;

template <class T>
std::uint64_t word_of(const T& value) {
  std::uint64_t word = 0;
  std::memcpy(&word, &value, sizeof value);
  return word;
}

template <class T>
ir::Value<std::uint64_t> word_in_kernel(const ir::Value<T>& value) {
  if constexpr (ir::Vector<T>) {
    return word_in_kernel(value[0]) | word_in_kernel(value[1]) << 8 * sizeof(ir::ComponentOf<T>);
  } else if constexpr (std::same_as<T, bool>) {
    return ir::cast<std::uint64_t>(value);
  } else {
    return ir::cast<std::uint64_t>(ir::bit_cast<BitsOf<T>>(value));
  }
}

template <class T>
ir::Value<T> from_word(const ir::Value<std::uint64_t>& word) {
  if constexpr (ir::Vector<T>) {
    using Part = ir::ComponentOf<T>;
    return ir::vec(from_word<Part>(word), from_word<Part>(word >> 8 * sizeof(Part)));
  } else if constexpr (std::same_as<T, bool>) {
    return word != 0;
  } else {
    return ir::bit_cast<T>(ir::cast<BitsOf<T>>(word));
  }
}

}  // namespace crosswarp::builder_cases
