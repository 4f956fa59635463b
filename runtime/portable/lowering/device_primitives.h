// The primitives, as crosswarp sees them: a call of cw::NAME becomes the IR's intrinsic of that name.
#pragma once

#define CW_PRIMITIVE __attribute__((host, device))
#define CW_GENERIC_PRIMITIVE \
  template <class T>         \
  CW_PRIMITIVE

namespace cw {

template <class To, class From>
CW_PRIMITIVE To bit_cast(From value);

// The axis is a literal: 0, 1 or 2 for x, y or z.
CW_PRIMITIVE unsigned thread_index(unsigned axis);
CW_PRIMITIVE unsigned block_index(unsigned axis);
CW_PRIMITIVE unsigned block_size(unsigned axis);
CW_PRIMITIVE unsigned grid_size(unsigned axis);
CW_PRIMITIVE unsigned lane_index();

CW_PRIMITIVE void barrier();
CW_PRIMITIVE int barrier_count(bool predicate);
CW_PRIMITIVE bool warps_can_wait();
CW_PRIMITIVE void fence_block();
CW_PRIMITIVE void fence_device();
CW_PRIMITIVE void fence_system();

CW_PRIMITIVE unsigned active_mask();
CW_PRIMITIVE void warp_barrier(unsigned mask);
CW_PRIMITIVE unsigned ballot(unsigned mask, bool predicate);
CW_GENERIC_PRIMITIVE T shuffle(unsigned mask, T value, int source, int width);
CW_GENERIC_PRIMITIVE T shuffle_up(unsigned mask, T value, unsigned delta, int width);
CW_GENERIC_PRIMITIVE T shuffle_down(unsigned mask, T value, unsigned delta, int width);
CW_GENERIC_PRIMITIVE T shuffle_xor(unsigned mask, T value, int lane_mask, int width);

CW_GENERIC_PRIMITIVE T atomic_add(T* address, T value);
CW_GENERIC_PRIMITIVE T atomic_exchange(T* address, T value);
CW_GENERIC_PRIMITIVE T atomic_min(T* address, T value);
CW_GENERIC_PRIMITIVE T atomic_max(T* address, T value);
CW_GENERIC_PRIMITIVE T atomic_and(T* address, T value);
CW_GENERIC_PRIMITIVE T atomic_or(T* address, T value);
CW_GENERIC_PRIMITIVE T atomic_xor(T* address, T value);
CW_GENERIC_PRIMITIVE T atomic_compare_exchange(T* address, T expected, T desired);
CW_PRIMITIVE unsigned atomic_wrapping_increment(unsigned* address, unsigned limit);
CW_PRIMITIVE unsigned atomic_wrapping_decrement(unsigned* address, unsigned limit);

CW_GENERIC_PRIMITIVE T load_read_only(const T* address);
CW_PRIMITIVE bool is_shared(const void* address);
CW_PRIMITIVE bool is_private(const void* address);
CW_PRIMITIVE void trap() __attribute__((noreturn));
CW_PRIMITIVE long long clock();

CW_GENERIC_PRIMITIVE T min(T a, T b);
CW_GENERIC_PRIMITIVE T max(T a, T b);
CW_GENERIC_PRIMITIVE T abs(T x);
CW_GENERIC_PRIMITIVE T multiply_high(T a, T b);
CW_GENERIC_PRIMITIVE int popcount(T x);
CW_GENERIC_PRIMITIVE int leading_zeros(T x);
CW_GENERIC_PRIMITIVE T reverse_bits(T x);
// As __byte_perm: of each selector's four bits, the highest is ignored.
CW_PRIMITIVE unsigned byte_permute(unsigned low, unsigned high, unsigned selectors);
CW_GENERIC_PRIMITIVE T shift_left_clamped(T x, unsigned count);
CW_GENERIC_PRIMITIVE T shift_right_clamped(T x, unsigned count);

CW_PRIMITIVE float half_to_float(unsigned short bits);
CW_PRIMITIVE unsigned short float_to_half(float x);
CW_PRIMITIVE unsigned half2_add(unsigned a, unsigned b);
CW_PRIMITIVE unsigned half2_multiply(unsigned a, unsigned b);
CW_PRIMITIVE unsigned half2_fma(unsigned a, unsigned b, unsigned c);

CW_GENERIC_PRIMITIVE T add_unfused(T a, T b);
CW_GENERIC_PRIMITIVE T multiply_unfused(T a, T b);

CW_PRIMITIVE float fast_exp(float x);
CW_PRIMITIVE float fast_exp2(float x);
CW_PRIMITIVE float fast_log(float x);
CW_PRIMITIVE float fast_log2(float x);
CW_PRIMITIVE float fast_sin(float x);
CW_PRIMITIVE float fast_cos(float x);
CW_PRIMITIVE float fast_divide(float a, float b);

CW_GENERIC_PRIMITIVE T rsqrt(T x);
CW_GENERIC_PRIMITIVE T exp10(T x);
CW_GENERIC_PRIMITIVE T sinpi(T x);
CW_GENERIC_PRIMITIVE T cospi(T x);

// The one object in a block's shared memory that has this type and tag. It starts with no value.
template <class T, class Tag>
CW_DEVICE T& block_storage() {
  __attribute__((shared)) T storage;
  return storage;
}

}  // namespace cw

#undef CW_PRIMITIVE
#undef CW_GENERIC_PRIMITIVE
