// Stands for cublas_v2.h.
#pragma once
#define CW_BLAS_H
#define CW_BLAS_VER_MAJOR 13
#define CW_BLAS_VER_MINOR 0
#define CW_BLAS_VER_PATCH 0
#define CW_BLAS_VERSION 130000

#include "complex_numbers.h"
#include "runtime.h"

#ifdef __cplusplus
#include "bfloat16.h"
#include "half.h"
#endif

// These make hipBLAS take HIP's own half, complex and data types, as cuBLAS takes CUDA's.
#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif
#include <hipblas/hipblas.h>

// hipBLAS never returns this.
#define CW_BLAS_STATUS_LICENSE_ERROR ((hipblasStatus_t)15)

static inline hipblasStatus_t cwblasCheckHandle(hipblasHandle_t handle) {
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static inline hipblasStatus_t cwblasGetVersion(hipblasHandle_t handle, int* version) {
  (void)handle;
  if (!version) return HIPBLAS_STATUS_INVALID_VALUE;
  *version = CW_BLAS_VERSION;
  return HIPBLAS_STATUS_SUCCESS;
}

// hipBLAS manages its own workspace.
static inline hipblasStatus_t cwblasSetWorkspace(hipblasHandle_t handle, void* workspace, size_t bytes) {
  (void)workspace, (void)bytes;
  return cwblasCheckHandle(handle);
}

static inline hipblasStatus_t cwblasSetSmCountTarget(hipblasHandle_t handle, int count) {
  (void)count;
  return cwblasCheckHandle(handle);
}

// A math mode or a fast compute type allows less precision and never demands it. hipBLAS refuses most of
// them.
static inline hipblasStatus_t cwblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) {
  (void)mode;
  return cwblasCheckHandle(handle);
}

static inline hipblasComputeType_t cwblasComputeType(hipblasComputeType_t type) {
  switch (type) {
    case HIPBLAS_COMPUTE_16F_PEDANTIC:
      return HIPBLAS_COMPUTE_16F;
    case HIPBLAS_COMPUTE_32F_PEDANTIC:
    case HIPBLAS_COMPUTE_32F_FAST_16F:
    case HIPBLAS_COMPUTE_32F_FAST_16BF:
    case HIPBLAS_COMPUTE_32F_FAST_TF32:
      return HIPBLAS_COMPUTE_32F;
    case HIPBLAS_COMPUTE_64F_PEDANTIC:
      return HIPBLAS_COMPUTE_64F;
    case HIPBLAS_COMPUTE_32I_PEDANTIC:
      return HIPBLAS_COMPUTE_32I;
    default:
      return type;
  }
}

// Before CUDA 11, a data type said how to compute.
CW_OVERLOAD hipblasComputeType_t cwblasComputeType(hipDataType type) {
  switch (type) {
    case HIP_R_16F:
      return HIPBLAS_COMPUTE_16F;
    case HIP_R_64F:
    case HIP_C_64F:
      return HIPBLAS_COMPUTE_64F;
    case HIP_R_32I:
      return HIPBLAS_COMPUTE_32I;
    default:
      return HIPBLAS_COMPUTE_32F;
  }
}

// The mixed-precision products, for each way to say how to compute. hipBLAS has one algorithm.
#define CW_DEFINE_GEMM_EX(Compute)                                                                      \
  CW_OVERLOAD hipblasStatus_t cwblasGemmEx(                                                             \
      hipblasHandle_t handle, hipblasOperation_t a_op, hipblasOperation_t b_op, int m, int n, int k,    \
      const void* alpha, const void* a, hipDataType a_type, int lda, const void* b, hipDataType b_type, \
      int ldb, const void* beta, void* c, hipDataType c_type, int ldc, Compute compute,                 \
      hipblasGemmAlgo_t algorithm) {                                                                    \
    (void)algorithm;                                                                                    \
    return hipblasGemmEx(handle, a_op, b_op, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c,   \
                         c_type, ldc, cwblasComputeType(compute), HIPBLAS_GEMM_DEFAULT);                \
  }                                                                                                     \
  CW_OVERLOAD hipblasStatus_t cwblasGemmBatchedEx(                                                      \
      hipblasHandle_t handle, hipblasOperation_t a_op, hipblasOperation_t b_op, int m, int n, int k,    \
      const void* alpha, const void* const a[], hipDataType a_type, int lda, const void* const b[],     \
      hipDataType b_type, int ldb, const void* beta, void* const c[], hipDataType c_type, int ldc,      \
      int batches, Compute compute, hipblasGemmAlgo_t algorithm) {                                      \
    (void)algorithm;                                                                                    \
    return hipblasGemmBatchedEx(handle, a_op, b_op, m, n, k, alpha, (const void**)a, a_type, lda,       \
                                (const void**)b, b_type, ldb, beta, (void**)c, c_type, ldc, batches,    \
                                cwblasComputeType(compute), HIPBLAS_GEMM_DEFAULT);                      \
  }                                                                                                     \
  CW_OVERLOAD hipblasStatus_t cwblasGemmStridedBatchedEx(                                               \
      hipblasHandle_t handle, hipblasOperation_t a_op, hipblasOperation_t b_op, int m, int n, int k,    \
      const void* alpha, const void* a, hipDataType a_type, int lda, long long a_stride, const void* b, \
      hipDataType b_type, int ldb, long long b_stride, const void* beta, void* c, hipDataType c_type,   \
      int ldc, long long c_stride, int batches, Compute compute, hipblasGemmAlgo_t algorithm) {         \
    (void)algorithm;                                                                                    \
    return hipblasGemmStridedBatchedEx(handle, a_op, b_op, m, n, k, alpha, a, a_type, lda, a_stride, b, \
                                       b_type, ldb, b_stride, beta, c, c_type, ldc, c_stride, batches,  \
                                       cwblasComputeType(compute), HIPBLAS_GEMM_DEFAULT);               \
  }
CW_DEFINE_GEMM_EX(hipblasComputeType_t)
CW_DEFINE_GEMM_EX(hipDataType)
#undef CW_DEFINE_GEMM_EX

static inline hipblasStatus_t cwblasSgemmEx(hipblasHandle_t handle, hipblasOperation_t a_op,
                                            hipblasOperation_t b_op, int m, int n, int k, const float* alpha,
                                            const void* a, hipDataType a_type, int lda, const void* b,
                                            hipDataType b_type, int ldb, const float* beta, void* c,
                                            hipDataType c_type, int ldc) {
  return hipblasGemmEx(handle, a_op, b_op, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type,
                       ldc, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
}

// hipBLAS only reads the factors and pivots, but does not declare them const.
#define CW_DEFINE_LU_SOLVERS(P, T)                                                                         \
  static inline hipblasStatus_t cwblas##P##getriBatched(hipblasHandle_t handle, int n, const T* const a[], \
                                                        int lda, const int* pivots, T* const c[], int ldc, \
                                                        int* info, int batches) {                          \
    return hipblas##P##getriBatched(handle, n, (T* const*)a, lda, (int*)pivots, c, ldc, info, batches);    \
  }                                                                                                        \
  static inline hipblasStatus_t cwblas##P##getrsBatched(                                                   \
      hipblasHandle_t handle, hipblasOperation_t op, int n, int columns, const T* const a[], int lda,      \
      const int* pivots, T* const b[], int ldb, int* info, int batches) {                                  \
    return hipblas##P##getrsBatched(handle, op, n, columns, (T* const*)a, lda, pivots, b, ldb, info,       \
                                    batches);                                                              \
  }
CW_DEFINE_LU_SOLVERS(S, float)
CW_DEFINE_LU_SOLVERS(D, double)
CW_DEFINE_LU_SOLVERS(C, hipComplex)
CW_DEFINE_LU_SOLVERS(Z, hipDoubleComplex)
#undef CW_DEFINE_LU_SOLVERS
