// cuSOLVER's functions for sparse matrices.
#pragma once

#include "cusolver_common.h"
#include "cusparse.h"

CW_BEGIN_C

cusolverStatus_t cusolverSpCreate(cusolverSpHandle_t*);
cusolverStatus_t cusolverSpDestroy(cusolverSpHandle_t);
cusolverStatus_t cusolverSpSetStream(cusolverSpHandle_t, cudaStream_t);
cusolverStatus_t cusolverSpScsrlsvqr(cusolverSpHandle_t, int, int, const cusparseMatDescr_t, const float*,
                                     const int*, const int*, const float*, float, int, float*, int*);
cusolverStatus_t cusolverSpDcsrlsvqr(cusolverSpHandle_t, int, int, const cusparseMatDescr_t, const double*,
                                     const int*, const int*, const double*, double, int, double*, int*);
cusolverStatus_t cusolverSpScsrlsvcholHost(cusolverSpHandle_t, int, int, const cusparseMatDescr_t,
                                           const float*, const int*, const int*, const float*, float, int,
                                           float*, int*);
cusolverStatus_t cusolverSpDcsrlsvcholHost(cusolverSpHandle_t, int, int, const cusparseMatDescr_t,
                                           const double*, const int*, const int*, const double*, double, int,
                                           double*, int*);
cusolverStatus_t cusolverSpScsrlsvchol(cusolverSpHandle_t, int, int, const cusparseMatDescr_t, const float*,
                                       const int*, const int*, const float*, float, int, float*, int*);
cusolverStatus_t cusolverSpDcsrlsvchol(cusolverSpHandle_t, int, int, const cusparseMatDescr_t, const double*,
                                       const int*, const int*, const double*, double, int, double*, int*);

CW_END_C
