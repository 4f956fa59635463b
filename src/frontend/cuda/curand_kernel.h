// cuRAND's generators and distributions for device code.
#pragma once

#include <math.h>

#include "curand.h"

#define CW_RANDOM_STATE(name)      \
  typedef struct name {            \
    unsigned long long __state[8]; \
  } name##_t
CW_RANDOM_STATE(curandStateXORWOW);
CW_RANDOM_STATE(curandStatePhilox4_32_10);
CW_RANDOM_STATE(curandStateMRG32k3a);
CW_RANDOM_STATE(curandStateSobol32);
CW_RANDOM_STATE(curandStateSobol64);
CW_RANDOM_STATE(curandStateScrambledSobol32);
CW_RANDOM_STATE(curandStateScrambledSobol64);
#undef CW_RANDOM_STATE
typedef struct curandStateXORWOW curandState, curandState_t;

#ifdef __CUDACC__

#define CW_GENERATOR(Bits, State)                                            \
  __device__ Bits curand(State*);                                            \
  __device__ float curand_uniform(State*);                                   \
  __device__ double curand_uniform_double(State*);                           \
  __device__ float curand_normal(State*);                                    \
  __device__ double curand_normal_double(State*);                            \
  __device__ float curand_log_normal(State*, float, float);                  \
  __device__ double curand_log_normal_double(State*, double, double);        \
  __device__ unsigned curand_poisson(State*, double);                        \
  __device__ unsigned curand_discrete(State*, curandDiscreteDistribution_t); \
  __device__ void skipahead(unsigned long long, State*)
#define CW_PSEUDORANDOM(State)                                                                     \
  CW_GENERATOR(unsigned, State);                                                                   \
  __device__ void curand_init(unsigned long long, unsigned long long, unsigned long long, State*); \
  __device__ float2 curand_normal2(State*);                                                        \
  __device__ double2 curand_normal2_double(State*);                                                \
  __device__ float2 curand_log_normal2(State*, float, float);                                      \
  __device__ double2 curand_log_normal2_double(State*, double, double);                            \
  __device__ void skipahead_sequence(unsigned long long, State*)
CW_PSEUDORANDOM(curandStateXORWOW);
CW_PSEUDORANDOM(curandStatePhilox4_32_10);
CW_PSEUDORANDOM(curandStateMRG32k3a);
CW_GENERATOR(unsigned, curandStateSobol32);
CW_GENERATOR(unsigned, curandStateScrambledSobol32);
CW_GENERATOR(unsigned long long, curandStateSobol64);
CW_GENERATOR(unsigned long long, curandStateScrambledSobol64);
#undef CW_PSEUDORANDOM
#undef CW_GENERATOR

__device__ void curand_init(curandDirectionVectors32_t, unsigned, curandStateSobol32*);
__device__ void curand_init(curandDirectionVectors32_t, unsigned, unsigned, curandStateScrambledSobol32*);
__device__ void curand_init(curandDirectionVectors64_t, unsigned long long, curandStateSobol64*);
__device__ void curand_init(curandDirectionVectors64_t, unsigned long long, unsigned long long,
                            curandStateScrambledSobol64*);

__device__ uint4 curand4(curandStatePhilox4_32_10*);
__device__ float4 curand_uniform4(curandStatePhilox4_32_10*);
__device__ double2 curand_uniform2_double(curandStatePhilox4_32_10*);
__device__ double4 curand_uniform4_double(curandStatePhilox4_32_10*);
__device__ float4 curand_normal4(curandStatePhilox4_32_10*);
__device__ double4 curand_normal4_double(curandStatePhilox4_32_10*);
__device__ float4 curand_log_normal4(curandStatePhilox4_32_10*, float, float);

#endif
