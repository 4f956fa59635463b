// Stands for curand_kernel.h. XORWOW and Philox give cuRAND's numbers: rocRAND's engines have the same
// recurrences, so only the seeding and the distributions are redone here. Other generators are hipRAND's.
#pragma once

#include "rand.h"

#include <hiprand/hiprand_kernel.h>

namespace crosswarp {

// Box-Muller makes normals in pairs. The second waits for the next call of the same function.
template <class Real>
struct SpareNormal {
  enum Kind { none, normal, log_normal } kind;
  Real value;
};

template <class Engine>
struct RandomState {
  Engine engine;
  SpareNormal<float> spare_float;
  SpareNormal<double> spare_double;
};

}  // namespace crosswarp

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

// Uniform numbers in (0, 1], from 32 or 53 bits.

constexpr float step_32 = 1.0F / 4294967296.0F;
constexpr double step_53 = 1.0 / 9007199254740992.0;

__device__ inline float unit_float(uint32_t bits) { return __builtin_fmaf(bits, step_32, step_32 / 2); }
__device__ inline double unit_double(uint32_t bits) { return (bits + 1.0) * step_32; }
__device__ inline double unit_double(uint64_t bits_53) {
  return __builtin_fma(bits_53, step_53, step_53 / 2);
}

template <class Engine>
__device__ double draw_double(RandomState<Engine>* state) {
  const uint64_t low = rocrand(&state->engine);
  return unit_double(low ^ uint64_t(rocrand(&state->engine)) << 21);
}

template <class Real, class Draw, class Shape>
__device__ Real one_of_pair(SpareNormal<Real>& spare, typename SpareNormal<Real>::Kind kind, Draw draw,
                            Shape shape) {
  if (spare.kind == kind) {
    spare.kind = spare.none;
    return spare.value;
  }
  const auto pair = draw();
  spare = {kind, shape(pair.y)};
  return shape(pair.x);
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

template <class Engine>
__device__ unsigned curand(crosswarp::RandomState<Engine>* state) {
  return rocrand(&state->engine);
}

template <class Engine>
__device__ float curand_uniform(crosswarp::RandomState<Engine>* state) {
  return crosswarp::unit_float(curand(state));
}

__device__ inline double curand_uniform_double(curandStateXORWOW* state) {
  return crosswarp::draw_double(state);
}
__device__ inline double curand_uniform_double(curandStatePhilox4_32_10* state) {
  return crosswarp::unit_double(curand(state));
}

template <class Engine>
__device__ float2 curand_normal2(crosswarp::RandomState<Engine>* state) {
  const float radius = sqrtf(-2 * logf(curand_uniform(state)));
  const float angle = 6.2831855F * curand_uniform(state);
  return make_float2(radius * __sinf(angle), radius * __cosf(angle));
}

template <class Engine>
__device__ double2 curand_normal2_double(crosswarp::RandomState<Engine>* state) {
  const double radius = sqrt(-2 * log(crosswarp::draw_double(state)));
  const double half_turns = 2 * crosswarp::draw_double(state);
  return make_double2(radius * sinpi(half_turns), radius * cospi(half_turns));
}

template <class Engine>
__device__ float curand_normal(crosswarp::RandomState<Engine>* state) {
  auto& spare = state->spare_float;
  return crosswarp::one_of_pair(
      spare, spare.normal, [=] { return curand_normal2(state); }, [](float x) { return x; });
}

template <class Engine>
__device__ double curand_normal_double(crosswarp::RandomState<Engine>* state) {
  auto& spare = state->spare_double;
  return crosswarp::one_of_pair(
      spare, spare.normal, [=] { return curand_normal2_double(state); }, [](double x) { return x; });
}

template <class Engine>
__device__ float curand_log_normal(crosswarp::RandomState<Engine>* state, float mean, float deviation) {
  auto& spare = state->spare_float;
  return crosswarp::one_of_pair(
      spare, spare.log_normal, [=] { return curand_normal2(state); },
      [=](float x) { return expf(mean + deviation * x); });
}

template <class Engine>
__device__ double curand_log_normal_double(crosswarp::RandomState<Engine>* state, double mean,
                                           double deviation) {
  auto& spare = state->spare_double;
  return crosswarp::one_of_pair(
      spare, spare.log_normal, [=] { return curand_normal2_double(state); },
      [=](double x) { return exp(mean + deviation * x); });
}

template <class Engine>
__device__ float2 curand_log_normal2(crosswarp::RandomState<Engine>* state, float mean, float deviation) {
  const float2 pair = curand_normal2(state);
  return make_float2(expf(mean + deviation * pair.x), expf(mean + deviation * pair.y));
}

template <class Engine>
__device__ double2 curand_log_normal2_double(crosswarp::RandomState<Engine>* state, double mean,
                                             double deviation) {
  const double2 pair = curand_normal2_double(state);
  return make_double2(exp(mean + deviation * pair.x), exp(mean + deviation * pair.y));
}

template <class Engine>
__device__ unsigned curand_poisson(crosswarp::RandomState<Engine>* state, double mean) {
  return rocrand_poisson(&state->engine, mean);
}

template <class Engine>
__device__ unsigned curand_discrete(crosswarp::RandomState<Engine>* state,
                                    hiprandDiscreteDistribution_t distribution) {
  return rocrand_discrete(&state->engine, distribution);
}

// Philox makes four numbers at a time.

__device__ inline uint4 curand4(curandStatePhilox4_32_10* state) { return rocrand4(&state->engine); }

__device__ inline float4 curand_uniform4(curandStatePhilox4_32_10* state) {
  using crosswarp::unit_float;
  const uint4 bits = curand4(state);
  return make_float4(unit_float(bits.x), unit_float(bits.y), unit_float(bits.z), unit_float(bits.w));
}

__device__ inline double2 curand_uniform2_double(curandStatePhilox4_32_10* state) {
  const double first = crosswarp::draw_double(state);
  return make_double2(first, crosswarp::draw_double(state));
}

#define CW_DEFINE_TWO_PAIRS(Real, draw_pair) \
  const Real##2 first = draw_pair;           \
  const Real##2 second = draw_pair;          \
  return make_##Real##4(first.x, first.y, second.x, second.y)

__device__ inline double4 curand_uniform4_double(curandStatePhilox4_32_10* state) {
  CW_DEFINE_TWO_PAIRS(double, curand_uniform2_double(state));
}
__device__ inline float4 curand_normal4(curandStatePhilox4_32_10* state) {
  CW_DEFINE_TWO_PAIRS(float, curand_normal2(state));
}
__device__ inline double4 curand_normal4_double(curandStatePhilox4_32_10* state) {
  CW_DEFINE_TWO_PAIRS(double, curand_normal2_double(state));
}
__device__ inline float4 curand_log_normal4(curandStatePhilox4_32_10* state, float mean, float deviation) {
  CW_DEFINE_TWO_PAIRS(float, curand_log_normal2(state, mean, deviation));
}

#undef CW_DEFINE_TWO_PAIRS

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
