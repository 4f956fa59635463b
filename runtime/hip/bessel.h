// Bessel functions. HIP lacks the float overloads, and its jn loses all digits where the order exceeds x.
#pragma once

#ifdef __HIPCC__
#include "math_overloads.h"
#include "portable/numeric/bessel.h"

CW_FLOAT_OVERLOAD(j0)
CW_FLOAT_OVERLOAD(j1)
CW_FLOAT_OVERLOAD(y0)
CW_FLOAT_OVERLOAD(y1)
__device__ __forceinline__ float cyl_bessel_i0(float x) CW_PREFER { return cyl_bessel_i0f(x); }
__device__ __forceinline__ float cyl_bessel_i1(float x) CW_PREFER { return cyl_bessel_i1f(x); }

// These call HIP's jn and yn, so they precede the functions that replace them.
namespace crosswarp {

// HIP's is right up to order |x|.
template <class Real>
__device__ Real bessel_j(int order, Real x) {
  if (order < 0) return NAN;
  if (!(fabs(x) < order)) return jn(order, double(x));
  const int stable_order = fabs(x);
  return bessel::raise_order<Real>(jn(stable_order, double(x)), stable_order, order, x);
}

// Where the recurrence overflows it gives NaN, and the true value is below every double.
__device__ inline double bessel_y(int order, double x) {
  if (order < 0) return NAN;
  const double value = yn(order, x);
  return x >= 0 && value != value ? -HUGE_VAL : value;
}

}  // namespace crosswarp

__device__ inline double jn(int order, double x) CW_PREFER { return crosswarp::bessel_j(order, x); }
__device__ inline float jnf(int order, float x) CW_PREFER { return crosswarp::bessel_j(order, x); }
__device__ inline double yn(int order, double x) CW_PREFER { return crosswarp::bessel_y(order, x); }
__device__ inline float ynf(int order, float x) CW_PREFER { return crosswarp::bessel_y(order, x); }
__host__ __device__ inline float jn(int order, float x) CW_PREFER { return jnf(order, x); }
__host__ __device__ inline float yn(int order, float x) CW_PREFER { return ynf(order, x); }
#endif
