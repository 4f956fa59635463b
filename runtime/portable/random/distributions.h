// cuRAND's distributions. Before this file come the two state types, each engine's next_bits, curand4, and
// the fast sine and cosine.
#pragma once

#include <stdint.h>

#include "../primitives.h"
#include "state.h"

namespace crosswarp {

// Uniform numbers in (0, 1], from 32 or 53 bits.

constexpr float step_32 = 1.0F / 4294967296.0F;
constexpr double step_53 = 1.0 / 9007199254740992.0;

CW_DEVICE float unit_float(uint32_t bits) { return fmaf(float(bits), step_32, step_32 / 2); }
CW_DEVICE double unit_double(uint32_t bits) { return (bits + 1.0) * step_32; }
CW_DEVICE double unit_double(uint64_t bits_53) { return fma(double(bits_53), step_53, step_53 / 2); }

template <class Engine>
CW_DEVICE double draw_double(RandomState<Engine>* state) {
  const uint64_t low = next_bits(&state->engine);
  return unit_double(low ^ uint64_t(next_bits(&state->engine)) << 21);
}

template <class Real, class Draw, class Shape>
CW_DEVICE Real one_of_pair(SpareNormal<Real>& spare, Drawn kind, Draw draw, Shape shape) {
  if (spare.kind == kind) {
    spare.kind = Drawn::none;
    return spare.value;
  }
  const auto pair = draw();
  spare = {kind, shape(pair.y)};
  return shape(pair.x);
}

}  // namespace crosswarp

template <class Engine>
CW_DEVICE unsigned curand(crosswarp::RandomState<Engine>* state) {
  return crosswarp::next_bits(&state->engine);
}

template <class Engine>
CW_DEVICE float curand_uniform(crosswarp::RandomState<Engine>* state) {
  return crosswarp::unit_float(curand(state));
}

CW_DEVICE double curand_uniform_double(curandStateXORWOW* state) { return crosswarp::draw_double(state); }
CW_DEVICE double curand_uniform_double(curandStatePhilox4_32_10* state) {
  return crosswarp::unit_double(curand(state));
}

template <class Engine>
CW_DEVICE float2 curand_normal2(crosswarp::RandomState<Engine>* state) {
  const float radius = sqrtf(-2 * logf(curand_uniform(state)));
  const float angle = 6.2831855F * curand_uniform(state);
  return make_float2(radius * __sinf(angle), radius * __cosf(angle));
}

template <class Engine>
CW_DEVICE double2 curand_normal2_double(crosswarp::RandomState<Engine>* state) {
  const double radius = sqrt(-2 * log(crosswarp::draw_double(state)));
  const double half_turns = 2 * crosswarp::draw_double(state);
  return make_double2(radius * cw::sinpi(half_turns), radius * cw::cospi(half_turns));
}

template <class Engine>
CW_DEVICE float curand_normal(crosswarp::RandomState<Engine>* state) {
  return crosswarp::one_of_pair(
      state->spare_float, crosswarp::Drawn::normal, [=] { return curand_normal2(state); },
      [](float x) { return x; });
}

template <class Engine>
CW_DEVICE double curand_normal_double(crosswarp::RandomState<Engine>* state) {
  return crosswarp::one_of_pair(
      state->spare_double, crosswarp::Drawn::normal, [=] { return curand_normal2_double(state); },
      [](double x) { return x; });
}

template <class Engine>
CW_DEVICE float curand_log_normal(crosswarp::RandomState<Engine>* state, float mean, float deviation) {
  return crosswarp::one_of_pair(
      state->spare_float, crosswarp::Drawn::log_normal, [=] { return curand_normal2(state); },
      [=](float x) { return expf(mean + deviation * x); });
}

template <class Engine>
CW_DEVICE double curand_log_normal_double(crosswarp::RandomState<Engine>* state, double mean,
                                          double deviation) {
  return crosswarp::one_of_pair(
      state->spare_double, crosswarp::Drawn::log_normal, [=] { return curand_normal2_double(state); },
      [=](double x) { return exp(mean + deviation * x); });
}

template <class Engine>
CW_DEVICE float2 curand_log_normal2(crosswarp::RandomState<Engine>* state, float mean, float deviation) {
  const float2 pair = curand_normal2(state);
  return make_float2(expf(mean + deviation * pair.x), expf(mean + deviation * pair.y));
}

template <class Engine>
CW_DEVICE double2 curand_log_normal2_double(crosswarp::RandomState<Engine>* state, double mean,
                                            double deviation) {
  const double2 pair = curand_normal2_double(state);
  return make_double2(exp(mean + deviation * pair.x), exp(mean + deviation * pair.y));
}

// Philox makes four numbers at a time.

CW_DEVICE float4 curand_uniform4(curandStatePhilox4_32_10* state) {
  using crosswarp::unit_float;
  const uint4 bits = curand4(state);
  return make_float4(unit_float(bits.x), unit_float(bits.y), unit_float(bits.z), unit_float(bits.w));
}

CW_DEVICE double2 curand_uniform2_double(curandStatePhilox4_32_10* state) {
  const double first = crosswarp::draw_double(state);
  return make_double2(first, crosswarp::draw_double(state));
}

#define CW_DEFINE_TWO_PAIRS(Real, draw_pair) \
  const Real##2 first = draw_pair;           \
  const Real##2 second = draw_pair;          \
  return make_##Real##4(first.x, first.y, second.x, second.y)

CW_DEVICE double4 curand_uniform4_double(curandStatePhilox4_32_10* state) {
  CW_DEFINE_TWO_PAIRS(double, curand_uniform2_double(state));
}
CW_DEVICE float4 curand_normal4(curandStatePhilox4_32_10* state) {
  CW_DEFINE_TWO_PAIRS(float, curand_normal2(state));
}
CW_DEVICE double4 curand_normal4_double(curandStatePhilox4_32_10* state) {
  CW_DEFINE_TWO_PAIRS(double, curand_normal2_double(state));
}
CW_DEVICE float4 curand_log_normal4(curandStatePhilox4_32_10* state, float mean, float deviation) {
  CW_DEFINE_TWO_PAIRS(float, curand_log_normal2(state, mean, deviation));
}

#undef CW_DEFINE_TWO_PAIRS
