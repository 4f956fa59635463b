// CUDA's atomic functions. Those for a block and for the system are those for the device.
#pragma once

#include "atomic_words.h"
#include "vector_types.h"

#define CW_SCOPED(HEAD, NAME, PARAMETERS, ...)         \
  HEAD NAME PARAMETERS { return __VA_ARGS__; }         \
  HEAD NAME##_block PARAMETERS { return __VA_ARGS__; } \
  HEAD NAME##_system PARAMETERS { return __VA_ARGS__; }
#define CW_ATOMIC(NAME, T, PRIMITIVE) \
  CW_SCOPED(CW_DEVICE_API T, NAME, (T * address, T value), cw::PRIMITIVE(address, value))
#define CW_ATOMICS(NAME, PRIMITIVE)    \
  CW_ATOMIC(NAME, int, PRIMITIVE)      \
  CW_ATOMIC(NAME, unsigned, PRIMITIVE) \
  CW_ATOMIC(NAME, unsigned long long, PRIMITIVE)
#define CW_INTEGER_ATOMICS(NAME, PRIMITIVE) CW_ATOMICS(NAME, PRIMITIVE) CW_ATOMIC(NAME, long long, PRIMITIVE)
#define CW_ATOMIC_SUB(T) \
  CW_SCOPED(CW_DEVICE_API T, atomicSub, (T * address, T value), cw::atomic_add(address, T(0U - value)))
#define CW_ATOMIC_CAS(T)                                                    \
  CW_SCOPED(CW_DEVICE_API T, atomicCAS, (T * address, T expected, T value), \
            cw::atomic_compare_exchange(address, expected, value))

CW_ATOMICS(atomicAdd, atomic_add)
CW_ATOMIC(atomicAdd, float, atomic_add)
CW_ATOMIC(atomicAdd, double, atomic_add)
CW_ATOMIC_SUB(int)
CW_ATOMIC_SUB(unsigned)
CW_ATOMICS(atomicExch, atomic_exchange)
CW_ATOMIC(atomicExch, float, atomic_exchange)
CW_ATOMIC(atomicInc, unsigned, atomic_wrapping_increment)
CW_ATOMIC(atomicDec, unsigned, atomic_wrapping_decrement)
CW_INTEGER_ATOMICS(atomicMin, atomic_min)
CW_INTEGER_ATOMICS(atomicMax, atomic_max)
CW_INTEGER_ATOMICS(atomicAnd, atomic_and)
CW_INTEGER_ATOMICS(atomicOr, atomic_or)
CW_INTEGER_ATOMICS(atomicXor, atomic_xor)
CW_ATOMIC_CAS(int)
CW_ATOMIC_CAS(unsigned)
CW_ATOMIC_CAS(unsigned long long)

CW_DEVICE_API unsigned short atomicCAS(unsigned short* address, unsigned short expected,
                                       unsigned short value) {
  return crosswarp::atomics::compare_exchange(address, expected, value);
}

// As in CUDA, each element is added atomically, but not the vector as a whole. These are templates so that
// the overloads that older programs define for themselves win.
#define CW_ADD_ELEMENT(ELEMENT) cw::atomic_add(&address->ELEMENT, value.ELEMENT)
CW_SCOPED(template <class CW_OR(void)> CW_DEVICE float2, atomicAdd, (float2 * address, float2 value),
          {CW_ADD_ELEMENT(x), CW_ADD_ELEMENT(y)})
CW_SCOPED(template <class CW_OR(void)> CW_DEVICE float4, atomicAdd, (float4 * address, float4 value),
          {CW_ADD_ELEMENT(x), CW_ADD_ELEMENT(y), CW_ADD_ELEMENT(z), CW_ADD_ELEMENT(w)})

#undef CW_SCOPED
#undef CW_ATOMIC
#undef CW_ATOMICS
#undef CW_INTEGER_ATOMICS
#undef CW_ATOMIC_SUB
#undef CW_ATOMIC_CAS
#undef CW_ADD_ELEMENT
