// The legacy cuBLAS interface, which has no handles: its common functions for real numbers.
#pragma once

#include "cublas_api.h"

typedef cublasStatus_t cublasStatus;

CW_BEGIN_C

cublasStatus cublasInit(void);
cublasStatus cublasShutdown(void);
cublasStatus cublasGetError(void);
cublasStatus cublasAlloc(int, int, void**);
cublasStatus cublasFree(void*);
cublasStatus cublasSetKernelStream(cudaStream_t);

CW_END_C

#define CW_LEGACY_BLAS(P, T)                                                                                \
  CW_OVERLOAD void cublas##P##axpy(int, T, const T*, int, T*, int);                                         \
  CW_OVERLOAD void cublas##P##copy(int, const T*, int, T*, int);                                            \
  CW_OVERLOAD void cublas##P##swap(int, T*, int, T*, int);                                                  \
  CW_OVERLOAD void cublas##P##scal(int, T, T*, int);                                                        \
  CW_OVERLOAD T cublas##P##dot(int, const T*, int, const T*, int);                                          \
  CW_OVERLOAD T cublas##P##nrm2(int, const T*, int);                                                        \
  CW_OVERLOAD T cublas##P##asum(int, const T*, int);                                                        \
  CW_OVERLOAD void cublas##P##gemv(char, int, int, T, const T*, int, const T*, int, T, T*, int);            \
  CW_OVERLOAD void cublas##P##ger(int, int, T, const T*, int, const T*, int, T*, int);                      \
  CW_OVERLOAD void cublas##P##gemm(char, char, int, int, int, T, const T*, int, const T*, int, T, T*, int); \
  CW_OVERLOAD void cublas##P##syrk(char, char, int, int, T, const T*, int, T, T*, int);                     \
  CW_OVERLOAD void cublas##P##trsm(char, char, char, char, int, int, T, const T*, int, T*, int);
CW_LEGACY_BLAS(S, float)
CW_LEGACY_BLAS(D, double)
#undef CW_LEGACY_BLAS
