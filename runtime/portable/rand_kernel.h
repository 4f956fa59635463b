// Stands for curand_kernel.h. The XORWOW and Philox generators give cuRAND's numbers.
#pragma once

#include "fast_math.h"
#include "random/philox.h"
#include "random/state.h"
#include "random/xorwow.h"

struct curandStateXORWOW : crosswarp::RandomState<crosswarp::xorwow::Engine> {};
struct curandStatePhilox4_32_10 : crosswarp::RandomState<crosswarp::philox::Engine> {};
typedef curandStateXORWOW curandState, curandState_t, curandStateXORWOW_t;
typedef curandStatePhilox4_32_10 curandStatePhilox4_32_10_t;

namespace crosswarp {

template <class Engine>
CW_DEVICE unsigned next_bits(Engine* engine) {
  return engine->next();
}

}  // namespace crosswarp

template <class Engine>
CW_DEVICE void skipahead(unsigned long long count, crosswarp::RandomState<Engine>* state) {
  return state->engine.skip(count);
}

template <class Engine>
CW_DEVICE void skipahead_sequence(unsigned long long count, crosswarp::RandomState<Engine>* state) {
  return state->engine.skip_sequences(count);
}

template <class Engine>
CW_DEVICE void curand_init(unsigned long long seed, unsigned long long sequence, unsigned long long offset,
                           crosswarp::RandomState<Engine>* state) {
  state->engine.seed(seed);
  state->engine.skip_sequences(sequence);
  state->engine.skip(offset);
  state->spare_float = {};
  state->spare_double = {};
}

CW_DEVICE uint4 curand4(curandStatePhilox4_32_10* state) { return state->engine.next_four(); }

#include "random/distributions.h"
