// Stands for curand_kernel.h. XORWOW and Philox give cuRAND's numbers: rocRAND's engines have the same
// recurrences, so only the seeding and the distributions are ours. Other generators are hipRAND's.
#pragma once

#include "portable/random/state.h"
#include "rand.h"

#include <hiprand/hiprand_kernel.h>

struct curandStateXORWOW : crosswarp::RandomState<rocrand_state_xorwow> {};
struct curandStatePhilox4_32_10 : crosswarp::RandomState<rocrand_state_philox4x32_10> {};
using curandState = curandStateXORWOW;
using curandState_t = curandStateXORWOW;
using curandStateXORWOW_t = curandStateXORWOW;
using curandStatePhilox4_32_10_t = curandStatePhilox4_32_10;

#ifdef __HIP__

namespace crosswarp {

// Newton's iteration doubles the correct bits of an odd number's inverse, from three.
constexpr uint32_t inverse_modulo_2_32(uint32_t odd) {
  uint32_t inverse = odd;
  for (int i = 0; i < 4; ++i) inverse *= 2 - odd * inverse;
  return inverse;
}

// Both libraries scramble each half of a seed as (half ^ mask) * odd, with different constants. This is the
// seed that rocRAND scrambles to what cuRAND would have.
constexpr uint64_t rocrand_xorwow_seed(uint64_t seed) {
  const uint32_t low = (uint32_t(seed) ^ 0xaad26b49U) * 1099087573U;
  const uint32_t high = (uint32_t(seed >> 32) ^ 0xf7dcefddU) * 2591861531U;
  return (low * inverse_modulo_2_32(1228688033U) ^ 0x2c7f967fU) |
         uint64_t(high * inverse_modulo_2_32(2073658381U) ^ 0xa03697cbU) << 32;
}

template <class Engine>
__device__ void start(RandomState<Engine>* state, uint64_t seed, uint64_t sequence, uint64_t offset) {
  rocrand_init(seed, sequence, offset, &state->engine);
  state->spare_float = {};
  state->spare_double = {};
}

template <class Engine>
__device__ unsigned next_bits(Engine* engine) {
  return rocrand(engine);
}

}  // namespace crosswarp

__device__ inline void curand_init(unsigned long long seed, unsigned long long sequence,
                                   unsigned long long offset, curandStateXORWOW* state) {
  crosswarp::start(state, crosswarp::rocrand_xorwow_seed(seed), sequence, offset);
}

__device__ inline void curand_init(unsigned long long seed, unsigned long long sequence,
                                   unsigned long long offset, curandStatePhilox4_32_10* state) {
  crosswarp::start(state, seed, sequence, offset);
}

// Not templates, which would lose to hipRAND's.
#define CW_DEFINE_SKIP(name, State) \
  __device__ inline void name(unsigned long long count, State* state) { name(count, &state->engine); }
CW_DEFINE_SKIP(skipahead, curandStateXORWOW)
CW_DEFINE_SKIP(skipahead, curandStatePhilox4_32_10)
CW_DEFINE_SKIP(skipahead_sequence, curandStateXORWOW)
CW_DEFINE_SKIP(skipahead_sequence, curandStatePhilox4_32_10)
#undef CW_DEFINE_SKIP

__device__ inline uint4 curand4(curandStatePhilox4_32_10* state) { return rocrand4(&state->engine); }

#include "portable/random/distributions.h"

template <class Engine>
__device__ unsigned curand_poisson(crosswarp::RandomState<Engine>* state, double mean) {
  return rocrand_poisson(&state->engine, mean);
}

template <class Engine>
__device__ unsigned curand_discrete(crosswarp::RandomState<Engine>* state,
                                    hiprandDiscreteDistribution_t distribution) {
  return rocrand_discrete(&state->engine, distribution);
}

// hipRAND's generators.

#define CW_FORWARD(name, State)                                        \
  template <class... Arguments>                                        \
  __device__ auto curand##name(State* state, Arguments... arguments) { \
    return hiprand##name(state, arguments...);                         \
  }
#define CW_FORWARD_SHAPES(State)    \
  CW_FORWARD(_normal, State)        \
  CW_FORWARD(_normal_double, State) \
  CW_FORWARD(_log_normal, State)    \
  CW_FORWARD(_log_normal_double, State) CW_FORWARD(_poisson, State) CW_FORWARD(_discrete, State)
#define CW_DEFINE_SOBOL(State, Bits, bits_for_double)                       \
  CW_FORWARD_SHAPES(State)                                                  \
  __device__ inline Bits curand(State* state) { return rocrand(state); }    \
  __device__ inline float curand_uniform(State* state) {                    \
    return crosswarp::unit_float(curand(state) >> (sizeof(Bits) * 8 - 32)); \
  }                                                                         \
  __device__ inline double curand_uniform_double(State* state) {            \
    return crosswarp::unit_double(bits_for_double);                         \
  }

CW_DEFINE_SOBOL(hiprandStateSobol32, unsigned, curand(state))
CW_DEFINE_SOBOL(hiprandStateScrambledSobol32, unsigned, curand(state))
CW_DEFINE_SOBOL(hiprandStateSobol64, unsigned long long, uint64_t(curand(state) >> 11))
CW_DEFINE_SOBOL(hiprandStateScrambledSobol64, unsigned long long, uint64_t(curand(state) >> 11))
CW_FORWARD_SHAPES(hiprandStateMRG32k3a)
CW_FORWARD(, hiprandStateMRG32k3a)
CW_FORWARD(_uniform, hiprandStateMRG32k3a)
CW_FORWARD(_uniform_double, hiprandStateMRG32k3a)
CW_FORWARD(_normal2, hiprandStateMRG32k3a)
CW_FORWARD(_normal2_double, hiprandStateMRG32k3a)
CW_FORWARD(_log_normal2, hiprandStateMRG32k3a)
CW_FORWARD(_log_normal2_double, hiprandStateMRG32k3a)

#undef CW_DEFINE_SOBOL
#undef CW_FORWARD_SHAPES
#undef CW_FORWARD

__device__ inline void curand_init(unsigned long long seed, unsigned long long sequence,
                                   unsigned long long offset, hiprandStateMRG32k3a* state) {
  hiprand_init(seed, sequence, offset, state);
}

template <class Bits, class State>
__device__ void curand_init(Bits* directions, unsigned offset, State* state) {
  rocrand_init(directions, offset, state);
}

template <class Bits, class State>
__device__ void curand_init(Bits* directions, unsigned long long scramble, unsigned offset, State* state) {
  rocrand_init(directions, scramble, offset, state);
}

#endif
