// Stands for cublasLt.h.
#pragma once

#include "blas.h"

#include <hipblaslt/hipblaslt.h>

// Attributes that hipBLASLt lacks. The values lie beyond its own.
#define CW_BLASLT_MATMUL_DESC_SCALE_TYPE ((hipblasLtMatmulDescAttributes_t)125)
#define CW_BLASLT_MATMUL_DESC_FAST_ACCUM ((hipblasLtMatmulDescAttributes_t)126)
#define CW_BLASLT_MATMUL_DESC_SM_COUNT_TARGET ((hipblasLtMatmulDescAttributes_t)127)
#define CW_BLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES ((hipblasLtMatmulPreferenceAttributes_t)5)
#define CW_BLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES ((hipblasLtMatmulPreferenceAttributes_t)6)
#define CW_BLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES ((hipblasLtMatmulPreferenceAttributes_t)7)
#define CW_BLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES ((hipblasLtMatmulPreferenceAttributes_t)8)
#define CW_BLASLT_MATMUL_PREF_MAX_WAVES_COUNT ((hipblasLtMatmulPreferenceAttributes_t)9)

static inline size_t cwblasLtGetVersion(void) { return CW_BLAS_VERSION; }

static inline hipblasStatus_t cwblasLtMatmulDescCreate(hipblasLtMatmulDesc_t* product,
                                                       hipblasComputeType_t compute, hipDataType scale) {
  return hipblasLtMatmulDescCreate(product, cwblasComputeType(compute), scale);
}

static inline hipblasStatus_t cwblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t product,
                                                             hipblasLtMatmulDescAttributes_t attribute,
                                                             const void* value, size_t bytes) {
  if (attribute >= CW_BLASLT_MATMUL_DESC_SCALE_TYPE) return HIPBLAS_STATUS_SUCCESS;
  return hipblasLtMatmulDescSetAttribute(product, attribute, value, bytes);
}

static inline hipblasStatus_t cwblasLtMatmulPreferenceSetAttribute(
    hipblasLtMatmulPreference_t preference, hipblasLtMatmulPreferenceAttributes_t attribute,
    const void* value, size_t bytes) {
  if ((int)attribute > (int)HIPBLASLT_MATMUL_PREF_MAX) return HIPBLAS_STATUS_SUCCESS;
  return hipblasLtMatmulPreferenceSetAttribute(preference, attribute, value, bytes);
}
