// Device code that two units include.
#pragma once

#define DEVICE_INLINE __device__ __forceinline__
#define BOTH __host__ __device__

// Each unit has its own.
static __constant__ int bias;

DEVICE_INLINE int biased(int value) { return value + bias; }

template <typename T> __global__ void store(T *out, T value) { *out = value + biased(0); }

// Defined, and instantiated, in other.cu.
template <int N> __global__ void multiple(int *out);

int from_other_unit(int *out);
