// CUDA's atomic functions: relaxed, across the device, on any memory. Each returns the old value.
#ifndef CROSSWARP_KERNEL_ATOMIC_H
#define CROSSWARP_KERNEL_ATOMIC_H

#include "base.h"

#define CW__RELAXED memory_order_relaxed, memory_scope_device

#define CW__ATOMIC(name, built_in, T)                                   \
  CW_FUNCTION T name(volatile T* address, T value) {                    \
    return built_in((volatile atomic_##T*)address, value, CW__RELAXED); \
  }

#define CW__INTEGER_ATOMICS(T)                                                               \
  CW__ATOMIC(cw_atomic_add, atomic_fetch_add_explicit, T)                                    \
  CW__ATOMIC(cw_atomic_exchange, atomic_exchange_explicit, T)                                \
  CW__ATOMIC(cw_atomic_min, atomic_fetch_min_explicit, T)                                    \
  CW__ATOMIC(cw_atomic_max, atomic_fetch_max_explicit, T)                                    \
  CW__ATOMIC(cw_atomic_and, atomic_fetch_and_explicit, T)                                    \
  CW__ATOMIC(cw_atomic_or, atomic_fetch_or_explicit, T)                                      \
  CW__ATOMIC(cw_atomic_xor, atomic_fetch_xor_explicit, T)                                    \
  CW_FUNCTION T cw_atomic_compare_exchange(volatile T* address, T expected, T value) {       \
    atomic_compare_exchange_strong_explicit((volatile atomic_##T*)address, &expected, value, \
                                            memory_order_relaxed, CW__RELAXED);              \
    return expected;                                                                         \
  }

CW__INTEGER_ATOMICS(int)
CW__INTEGER_ATOMICS(uint)
CW__INTEGER_ATOMICS(long)
CW__INTEGER_ATOMICS(ulong)

CW_FUNCTION float cw_atomic_exchange(volatile float* address, float value) {
  return as_float(cw_atomic_exchange((volatile uint*)address, as_uint(value)));
}

#if CW_HAS_DOUBLE
CW_FUNCTION double cw_atomic_exchange(volatile double* address, double value) {
  return as_double(cw_atomic_exchange((volatile ulong*)address, as_ulong(value)));
}
#endif

#if CW_NVIDIA

// Unlike inline PTX, the back end's intrinsics learn whether the address is shared or global.
float cw__atom_add_f32(volatile float*, float) __asm("llvm.nvvm.atomic.load.add.f32.p0f32");
double cw__atom_add_f64(volatile double*, double) __asm("llvm.nvvm.atomic.load.add.f64.p0f64");
uint cw__atom_inc(volatile uint*, uint) __asm("llvm.nvvm.atomic.load.inc.32.p0i32");
uint cw__atom_dec(volatile uint*, uint) __asm("llvm.nvvm.atomic.load.dec.32.p0i32");

CW_FUNCTION float cw_atomic_add(volatile float* address, float value) {
  return cw__atom_add_f32(address, value);
}
CW_FUNCTION double cw_atomic_add(volatile double* address, double value) {
  return cw__atom_add_f64(address, value);
}
CW_FUNCTION uint cw_atomic_wrapping_increment(volatile uint* address, uint last) {
  return cw__atom_inc(address, last);
}
CW_FUNCTION uint cw_atomic_wrapping_decrement(volatile uint* address, uint last) {
  return cw__atom_dec(address, last);
}

#else

// Stores `replacement`, an expression of `old` and `operand`. Comparing bits lets a NaN end the loop.
#define CW__ATOMIC_UPDATE(name, T, Bits, replacement)                                      \
  CW_FUNCTION T name(volatile T* address, T operand) {                                     \
    volatile atomic_##Bits* const word = (volatile atomic_##Bits*)address;                 \
    Bits bits = atomic_load_explicit(word, CW__RELAXED);                                   \
    T old;                                                                                 \
    do {                                                                                   \
      old = as_##T(bits);                                                                  \
    } while (!atomic_compare_exchange_strong_explicit(word, &bits, as_##Bits(replacement), \
                                                      memory_order_relaxed, CW__RELAXED)); \
    return old;                                                                            \
  }

CW__ATOMIC_UPDATE(cw_atomic_wrapping_increment, uint, uint, old >= operand ? 0 : old + 1)
CW__ATOMIC_UPDATE(cw_atomic_wrapping_decrement, uint, uint, old == 0 || old > operand ? operand : old - 1)

#if defined(__opencl_c_ext_fp32_global_atomic_add) && defined(__opencl_c_ext_fp32_local_atomic_add)
CW__ATOMIC(cw_atomic_add, atomic_fetch_add_explicit, float)
#else
CW__ATOMIC_UPDATE(cw_atomic_add, float, uint, old + operand)
#endif

#if defined(__opencl_c_ext_fp64_global_atomic_add) && defined(__opencl_c_ext_fp64_local_atomic_add)
CW__ATOMIC(cw_atomic_add, atomic_fetch_add_explicit, double)
#elif CW_HAS_DOUBLE
CW__ATOMIC_UPDATE(cw_atomic_add, double, ulong, old + operand)
#endif

#endif

#endif
