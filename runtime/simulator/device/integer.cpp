// Integer instructions, and atomics that LLVM's IR has no instruction for.
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace crosswarp::simulator {
namespace {

/// The product of two words of packed elements, each `Bits` wide and with the sign of `Sum`.
template <unsigned Bits, class Sum>
Sum packed_dot(std::uint32_t a, std::uint32_t b, Sum start, bool saturates) {
  const auto element = [](std::uint32_t word, unsigned shift) {
    return static_cast<Sum>(word << shift) >> (32 - Bits);
  };
  std::int64_t sum = start;
  for (unsigned shift = 0; shift < 32; shift += Bits)
    sum += std::int64_t{element(a, shift)} * element(b, shift);
  const auto wrapped = static_cast<Sum>(sum);
  if (!saturates || wrapped == sum) return wrapped;
  return sum < 0 ? std::numeric_limits<Sum>::min() : std::numeric_limits<Sum>::max();
}

std::int64_t low_24_bits(int value) { return static_cast<int>(static_cast<unsigned>(value) << 8) >> 8; }

/// Lanes run one at a time, so this is atomic. Returns the old value.
template <class Value>
Value replace(Value* address, Value value) {
  const Value old = *address;
  *address = value;
  return old;
}

}  // namespace

extern "C" {

int __ockl_mul24_i32(int a, int b) { return static_cast<int>(low_24_bits(a) * low_24_bits(b)); }
unsigned __ockl_mul24_u32(unsigned a, unsigned b) { return (a & 0xffffff) * (b & 0xffffff); }
int __ockl_mul_hi_i32(int a, int b) { return static_cast<int>(std::int64_t{a} * b >> 32); }
unsigned __ockl_mul_hi_u32(unsigned a, unsigned b) { return std::uint64_t{a} * b >> 32; }
unsigned __ockl_sadd_u32(unsigned a, unsigned b, unsigned sum) { return sum + (a > b ? a - b : b - a); }

std::uint8_t __ockl_clz_u8(std::uint8_t value) { return std::countl_zero(value); }
std::uint16_t __ockl_clz_u16(std::uint16_t value) { return std::countl_zero(value); }
unsigned __ockl_clz_u32(unsigned value) { return std::countl_zero(value); }
std::uint64_t __ockl_clz_u64(std::uint64_t value) { return std::countl_zero(value); }

int __ockl_sdot2(const unsigned& a, const unsigned& b, int c, bool saturates) {
  return packed_dot<16>(a, b, c, saturates);
}
int __ockl_sdot4(const unsigned& a, const unsigned& b, int c, bool saturates) {
  return packed_dot<8>(a, b, c, saturates);
}
int __ockl_sdot8(unsigned a, unsigned b, int c, bool saturates) { return packed_dot<4>(a, b, c, saturates); }
unsigned __ockl_udot2(const unsigned& a, const unsigned& b, unsigned c, bool saturates) {
  return packed_dot<16>(a, b, c, saturates);
}
unsigned __ockl_udot4(const unsigned& a, const unsigned& b, unsigned c, bool saturates) {
  return packed_dot<8>(a, b, c, saturates);
}
unsigned __ockl_udot8(unsigned a, unsigned b, unsigned c, bool saturates) {
  return packed_dot<4>(a, b, c, saturates);
}
int __cw_amdgcn_sdot4(unsigned a, unsigned b, int c, bool saturates) {
  return packed_dot<8>(a, b, c, saturates);
}
unsigned __cw_amdgcn_udot4(unsigned a, unsigned b, unsigned c, bool saturates) {
  return packed_dot<8>(a, b, c, saturates);
}

unsigned __cw_amdgcn_alignbyte(unsigned high, unsigned low, unsigned bytes) {
  return (std::uint64_t{high} << 32 | low) >> 8 * (bytes & 3);
}

unsigned __cw_amdgcn_ubfe_i32(unsigned value, unsigned offset, unsigned width) {
  return value >> (offset & 31) & ((1U << (width & 31)) - 1);
}

int __cw_amdgcn_sbfe_i32(int value, unsigned offset, unsigned width) {
  const unsigned unused = 32 - (width & 31);
  return unused == 32 ? 0
                      : static_cast<int>(static_cast<unsigned>(value >> (offset & 31)) << unused) >> unused;
}

/// Selectors 0 to 7 pick a byte, 8 to 11 the sign of a 16-bit part, 12 zeros, and the rest ones.
unsigned __cw_amdgcn_perm(unsigned high, unsigned low, unsigned selectors) {
  const std::uint64_t bytes = std::uint64_t{high} << 32 | low;
  unsigned result = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const unsigned selector = selectors >> shift & 0xff;
    unsigned byte = selector == 12 ? 0 : 0xff;
    if (selector < 8) byte = bytes >> 8 * selector & 0xff;
    if (selector >= 8 && selector < 12) byte = (bytes >> (16 * (selector - 8) + 15) & 1) * 0xff;
    result |= byte << shift;
  }
  return result;
}

void __ockl_atomic_add_noret_f32(float* address, float value) { *address += value; }
float __cw_amdgcn_global_atomic_fadd_f32_f32(float* address, float value) {
  return replace(address, *address + value);
}
double __cw_amdgcn_flat_atomic_fadd_f64_f64(double* address, double value) {
  return replace(address, *address + value);
}
double __cw_amdgcn_flat_atomic_fmin_f64_f64(double* address, double value) {
  return replace(address, std::fmin(*address, value));
}
double __cw_amdgcn_flat_atomic_fmax_f64_f64(double* address, double value) {
  return replace(address, std::fmax(*address, value));
}

}  // extern "C"

}  // namespace crosswarp::simulator
