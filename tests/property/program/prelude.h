// What generated kernels use. It compiles as CUDA, and as plain C++.
#pragma once

#ifndef __CUDACC__
#define __global__
#define __device__
#define __shared__ static
static struct {
  unsigned x;
} threadIdx;
#endif

using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned;
using i64 = long long;
using u64 = unsigned long long;

constexpr int threads = 32;

/// Folds a value into the hash. The order of values counts.
__device__ inline u64 mix(u64& hash, u64 value) {
  hash = (hash ^ value) * 0x9e3779b97f4a7c15;
  return hash ^= hash >> 29;
}

/// Leaves each event of its life in the hash.
class Tracer {
 public:
  __device__ Tracer(u64& hash, u32 mark) : hash_(hash), mark_(mark) { mix(hash_, mark_); }
  __device__ Tracer(const Tracer& other) : hash_(other.hash_), mark_(other.mark_ + 1) { mix(hash_, mark_); }
  __device__ ~Tracer() { mix(hash_, ~mark_); }

  __device__ u32 add(u32 amount) { return mark_ += amount; }
  __device__ Tracer next() const { return Tracer(hash_, mark_ * 3); }

 private:
  u64& hash_;
  u32 mark_;
};

union Word {
  u32 whole;
  i16 halves[2];
  u8 bytes[4];
};

template <typename T>
__device__ T exchange(T& place, T value) {
  const T old = place;
  place = value;
  return old;
}
