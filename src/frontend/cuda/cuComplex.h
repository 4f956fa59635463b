// Complex numbers, as float2 and double2. Valid as C too.
#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_

#include <math.h>

#include "vector_types.h"

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define __CW_COMPLEX(COMPLEX, REAL, SUFFIX)                     \
  __host__ __device__ COMPLEX make_##COMPLEX(REAL re, REAL im); \
  __host__ __device__ REAL cuCreal##SUFFIX(COMPLEX);            \
  __host__ __device__ REAL cuCimag##SUFFIX(COMPLEX);            \
  __host__ __device__ REAL cuCabs##SUFFIX(COMPLEX);             \
  __host__ __device__ COMPLEX cuConj##SUFFIX(COMPLEX);          \
  __host__ __device__ COMPLEX cuCadd##SUFFIX(COMPLEX, COMPLEX); \
  __host__ __device__ COMPLEX cuCsub##SUFFIX(COMPLEX, COMPLEX); \
  __host__ __device__ COMPLEX cuCmul##SUFFIX(COMPLEX, COMPLEX); \
  __host__ __device__ COMPLEX cuCdiv##SUFFIX(COMPLEX, COMPLEX); \
  __host__ __device__ COMPLEX cuCfma##SUFFIX(COMPLEX, COMPLEX, COMPLEX);

__CW_COMPLEX(cuFloatComplex, float, f)
__CW_COMPLEX(cuDoubleComplex, double, )
__host__ __device__ cuComplex make_cuComplex(float re, float im);
__host__ __device__ cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex);
__host__ __device__ cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex);

#endif
