// Stands for cublas.h, the interface with one hidden handle, letters for options and scalars by value.
#pragma once

#include "blas.h"

// Weak, so that all of a program's files share them.
__attribute__((weak)) hipblasHandle_t cwblasSharedHandle;
__attribute__((weak)) hipblasStatus_t cwblasLastError;

static inline hipblasStatus_t cwblasInit(void) {
  return cwblasSharedHandle ? HIPBLAS_STATUS_SUCCESS : hipblasCreate(&cwblasSharedHandle);
}

static inline hipblasStatus_t cwblasShutdown(void) {
  const hipblasStatus_t status = hipblasDestroy(cwblasSharedHandle);
  cwblasSharedHandle = 0;
  return status;
}

static inline void cwblasRecord(hipblasStatus_t status) {
  if (status != HIPBLAS_STATUS_SUCCESS) cwblasLastError = status;
}

static inline hipblasStatus_t cwblasGetError(void) {
  const hipblasStatus_t status = cwblasLastError;
  cwblasLastError = HIPBLAS_STATUS_SUCCESS;
  return status;
}

// cuBLAS starts itself if cublasInit was never called.
static inline hipblasHandle_t cwblasHandle(void) {
  cwblasRecord(cwblasInit());
  return cwblasSharedHandle;
}

static inline hipblasStatus_t cwblasSetKernelStream(hipStream_t stream) {
  return hipblasSetStream(cwblasHandle(), stream);
}

static inline hipblasStatus_t cwblasAlloc(int count, int element_size, void** pointer) {
  if (count <= 0 || element_size <= 0) return HIPBLAS_STATUS_INVALID_VALUE;
  const hipError_t status = hipMalloc(pointer, (size_t)count * (size_t)element_size);
  return status == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t cwblasFree(void* pointer) {
  return hipFree(pointer) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

static inline int cwblasIs(char option, char capital) {
  return option == capital || option == capital - 'A' + 'a';
}
static inline hipblasOperation_t cwblasOp(char option) {
  return cwblasIs(option, 'N') ? HIPBLAS_OP_N : HIPBLAS_OP_T;
}
static inline hipblasSideMode_t cwblasSide(char option) {
  return cwblasIs(option, 'L') ? HIPBLAS_SIDE_LEFT : HIPBLAS_SIDE_RIGHT;
}
static inline hipblasFillMode_t cwblasFill(char option) {
  return cwblasIs(option, 'L') ? HIPBLAS_FILL_MODE_LOWER : HIPBLAS_FILL_MODE_UPPER;
}
static inline hipblasDiagType_t cwblasDiag(char option) {
  return cwblasIs(option, 'U') ? HIPBLAS_DIAG_UNIT : HIPBLAS_DIAG_NON_UNIT;
}

#define CW_CALL(function, ...) cwblasRecord(function(cwblasHandle(), __VA_ARGS__))
#define CW_REDUCE(T, function, ...)        \
  T result = 0;                            \
  CW_CALL(function, __VA_ARGS__, &result); \
  return result

#define CW_DEFINE_LEGACY_BLAS(P, T)                                                                          \
  CW_OVERLOAD void hipblas##P##axpy(int n, T alpha, const T* x, int incx, T* y, int incy) {                  \
    CW_CALL(hipblas##P##axpy, n, &alpha, x, incx, y, incy);                                                  \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##copy(int n, const T* x, int incx, T* y, int incy) {                           \
    CW_CALL(hipblas##P##copy, n, x, incx, y, incy);                                                          \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##swap(int n, T* x, int incx, T* y, int incy) {                                 \
    CW_CALL(hipblas##P##swap, n, x, incx, y, incy);                                                          \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##scal(int n, T alpha, T* x, int incx) {                                        \
    CW_CALL(hipblas##P##scal, n, &alpha, x, incx);                                                           \
  }                                                                                                          \
  CW_OVERLOAD T hipblas##P##dot(int n, const T* x, int incx, const T* y, int incy) {                         \
    CW_REDUCE(T, hipblas##P##dot, n, x, incx, y, incy);                                                      \
  }                                                                                                          \
  CW_OVERLOAD T hipblas##P##nrm2(int n, const T* x, int incx) {                                              \
    CW_REDUCE(T, hipblas##P##nrm2, n, x, incx);                                                              \
  }                                                                                                          \
  CW_OVERLOAD T hipblas##P##asum(int n, const T* x, int incx) {                                              \
    CW_REDUCE(T, hipblas##P##asum, n, x, incx);                                                              \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##gemv(char op, int m, int n, T alpha, const T* a, int lda, const T* x,         \
                                    int incx, T beta, T* y, int incy) {                                      \
    CW_CALL(hipblas##P##gemv, cwblasOp(op), m, n, &alpha, a, lda, x, incx, &beta, y, incy);                  \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##ger(int m, int n, T alpha, const T* x, int incx, const T* y, int incy, T* a,  \
                                   int lda) {                                                                \
    CW_CALL(hipblas##P##ger, m, n, &alpha, x, incx, y, incy, a, lda);                                        \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##gemm(char a_op, char b_op, int m, int n, int k, T alpha, const T* a, int lda, \
                                    const T* b, int ldb, T beta, T* c, int ldc) {                            \
    CW_CALL(hipblas##P##gemm, cwblasOp(a_op), cwblasOp(b_op), m, n, k, &alpha, a, lda, b, ldb, &beta, c,     \
            ldc);                                                                                            \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##syrk(char fill, char op, int n, int k, T alpha, const T* a, int lda, T beta,  \
                                    T* c, int ldc) {                                                         \
    CW_CALL(hipblas##P##syrk, cwblasFill(fill), cwblasOp(op), n, k, &alpha, a, lda, &beta, c, ldc);          \
  }                                                                                                          \
  CW_OVERLOAD void hipblas##P##trsm(char side, char fill, char op, char diagonal, int m, int n, T alpha,     \
                                    const T* a, int lda, T* b, int ldb) {                                    \
    CW_CALL(hipblas##P##trsm, cwblasSide(side), cwblasFill(fill), cwblasOp(op), cwblasDiag(diagonal), m, n,  \
            &alpha, a, lda, b, ldb);                                                                         \
  }
CW_DEFINE_LEGACY_BLAS(S, float)
CW_DEFINE_LEGACY_BLAS(D, double)
#undef CW_DEFINE_LEGACY_BLAS
#undef CW_REDUCE
#undef CW_CALL
