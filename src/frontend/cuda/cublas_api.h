// cuBLAS.
#pragma once
#define CUBLAS_API_H_
#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VER_MINOR 0
#define CUBLAS_VER_PATCH 0
#define CUBLAS_VERSION 130000

#include "detail/cublas_types.h"

CW_BEGIN_C

#define CW_NAME(name) cublasS##name
#define CW_ELEMENT float
#define CW_REAL float
#include "detail/cublas_typed.h"

#define CW_NAME(name) cublasD##name
#define CW_ELEMENT double
#define CW_REAL double
#include "detail/cublas_typed.h"

#define CW_NAME(name) cublasC##name
#define CW_ELEMENT cuComplex
#define CW_REAL float
#include "detail/cublas_typed.h"

#define CW_NAME(name) cublasZ##name
#define CW_ELEMENT cuDoubleComplex
#define CW_REAL double
#include "detail/cublas_typed.h"

cublasStatus_t cublasCreate(cublasHandle_t*);
cublasStatus_t cublasDestroy(cublasHandle_t);
cublasStatus_t cublasGetVersion(cublasHandle_t, int*);
cublasStatus_t cublasSetWorkspace(cublasHandle_t, void*, size_t);
cublasStatus_t cublasSetStream(cublasHandle_t, cudaStream_t);
cublasStatus_t cublasGetStream(cublasHandle_t, cudaStream_t*);
cublasStatus_t cublasGetPointerMode(cublasHandle_t, cublasPointerMode_t*);
cublasStatus_t cublasSetPointerMode(cublasHandle_t, cublasPointerMode_t);
cublasStatus_t cublasGetAtomicsMode(cublasHandle_t, cublasAtomicsMode_t*);
cublasStatus_t cublasSetAtomicsMode(cublasHandle_t, cublasAtomicsMode_t);
cublasStatus_t cublasGetMathMode(cublasHandle_t, cublasMath_t*);
cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t);
cublasStatus_t cublasSetSmCountTarget(cublasHandle_t, int);
const char* cublasGetStatusName(cublasStatus_t);
const char* cublasGetStatusString(cublasStatus_t);
cublasStatus_t cublasSetVector(int, int, const void*, int, void*, int);
cublasStatus_t cublasGetVector(int, int, const void*, int, void*, int);
cublasStatus_t cublasSetMatrix(int, int, int, const void*, int, void*, int);
cublasStatus_t cublasGetMatrix(int, int, int, const void*, int, void*, int);
cublasStatus_t cublasSetVectorAsync(int, int, const void*, int, void*, int, cudaStream_t);
cublasStatus_t cublasGetVectorAsync(int, int, const void*, int, void*, int, cudaStream_t);
cublasStatus_t cublasSetMatrixAsync(int, int, int, const void*, int, void*, int, cudaStream_t);
cublasStatus_t cublasGetMatrixAsync(int, int, int, const void*, int, void*, int, cudaStream_t);
cublasStatus_t cublasNrm2Ex(cublasHandle_t, int, const void*, cudaDataType, int, void*, cudaDataType,
                            cudaDataType);
cublasStatus_t cublasSnrm2(cublasHandle_t, int, const float*, int, float*);
cublasStatus_t cublasSnrm2_64(cublasHandle_t, int64_t, const float*, int64_t, float*);
cublasStatus_t cublasDnrm2(cublasHandle_t, int, const double*, int, double*);
cublasStatus_t cublasDnrm2_64(cublasHandle_t, int64_t, const double*, int64_t, double*);
cublasStatus_t cublasScnrm2(cublasHandle_t, int, const cuComplex*, int, float*);
cublasStatus_t cublasScnrm2_64(cublasHandle_t, int64_t, const cuComplex*, int64_t, float*);
cublasStatus_t cublasDznrm2(cublasHandle_t, int, const cuDoubleComplex*, int, double*);
cublasStatus_t cublasDznrm2_64(cublasHandle_t, int64_t, const cuDoubleComplex*, int64_t, double*);
cublasStatus_t cublasDotEx(cublasHandle_t, int, const void*, cudaDataType, int, const void*, cudaDataType,
                           int, void*, cudaDataType, cudaDataType);
cublasStatus_t cublasDotcEx(cublasHandle_t, int, const void*, cudaDataType, int, const void*, cudaDataType,
                            int, void*, cudaDataType, cudaDataType);
cublasStatus_t cublasSdot(cublasHandle_t, int, const float*, int, const float*, int, float*);
cublasStatus_t cublasSdot_64(cublasHandle_t, int64_t, const float*, int64_t, const float*, int64_t, float*);
cublasStatus_t cublasDdot(cublasHandle_t, int, const double*, int, const double*, int, double*);
cublasStatus_t cublasDdot_64(cublasHandle_t, int64_t, const double*, int64_t, const double*, int64_t,
                             double*);
cublasStatus_t cublasCdotu(cublasHandle_t, int, const cuComplex*, int, const cuComplex*, int, cuComplex*);
cublasStatus_t cublasCdotu_64(cublasHandle_t, int64_t, const cuComplex*, int64_t, const cuComplex*, int64_t,
                              cuComplex*);
cublasStatus_t cublasCdotc(cublasHandle_t, int, const cuComplex*, int, const cuComplex*, int, cuComplex*);
cublasStatus_t cublasCdotc_64(cublasHandle_t, int64_t, const cuComplex*, int64_t, const cuComplex*, int64_t,
                              cuComplex*);
cublasStatus_t cublasZdotu(cublasHandle_t, int, const cuDoubleComplex*, int, const cuDoubleComplex*, int,
                           cuDoubleComplex*);
cublasStatus_t cublasZdotu_64(cublasHandle_t, int64_t, const cuDoubleComplex*, int64_t,
                              const cuDoubleComplex*, int64_t, cuDoubleComplex*);
cublasStatus_t cublasZdotc(cublasHandle_t, int, const cuDoubleComplex*, int, const cuDoubleComplex*, int,
                           cuDoubleComplex*);
cublasStatus_t cublasZdotc_64(cublasHandle_t, int64_t, const cuDoubleComplex*, int64_t,
                              const cuDoubleComplex*, int64_t, cuDoubleComplex*);
cublasStatus_t cublasScalEx(cublasHandle_t, int, const void*, cudaDataType, void*, cudaDataType, int,
                            cudaDataType);
cublasStatus_t cublasCsscal(cublasHandle_t, int, const float*, cuComplex*, int);
cublasStatus_t cublasCsscal_64(cublasHandle_t, int64_t, const float*, cuComplex*, int64_t);
cublasStatus_t cublasZdscal(cublasHandle_t, int, const double*, cuDoubleComplex*, int);
cublasStatus_t cublasZdscal_64(cublasHandle_t, int64_t, const double*, cuDoubleComplex*, int64_t);
cublasStatus_t cublasAxpyEx(cublasHandle_t, int, const void*, cudaDataType, const void*, cudaDataType, int,
                            void*, cudaDataType, int, cudaDataType);
cublasStatus_t cublasIsamax(cublasHandle_t, int, const float*, int, int*);
cublasStatus_t cublasIsamax_64(cublasHandle_t, int64_t, const float*, int64_t, int64_t*);
cublasStatus_t cublasIdamax(cublasHandle_t, int, const double*, int, int*);
cublasStatus_t cublasIdamax_64(cublasHandle_t, int64_t, const double*, int64_t, int64_t*);
cublasStatus_t cublasIcamax(cublasHandle_t, int, const cuComplex*, int, int*);
cublasStatus_t cublasIcamax_64(cublasHandle_t, int64_t, const cuComplex*, int64_t, int64_t*);
cublasStatus_t cublasIzamax(cublasHandle_t, int, const cuDoubleComplex*, int, int*);
cublasStatus_t cublasIzamax_64(cublasHandle_t, int64_t, const cuDoubleComplex*, int64_t, int64_t*);
cublasStatus_t cublasIsamin(cublasHandle_t, int, const float*, int, int*);
cublasStatus_t cublasIsamin_64(cublasHandle_t, int64_t, const float*, int64_t, int64_t*);
cublasStatus_t cublasIdamin(cublasHandle_t, int, const double*, int, int*);
cublasStatus_t cublasIdamin_64(cublasHandle_t, int64_t, const double*, int64_t, int64_t*);
cublasStatus_t cublasIcamin(cublasHandle_t, int, const cuComplex*, int, int*);
cublasStatus_t cublasIcamin_64(cublasHandle_t, int64_t, const cuComplex*, int64_t, int64_t*);
cublasStatus_t cublasIzamin(cublasHandle_t, int, const cuDoubleComplex*, int, int*);
cublasStatus_t cublasIzamin_64(cublasHandle_t, int64_t, const cuDoubleComplex*, int64_t, int64_t*);
cublasStatus_t cublasSasum(cublasHandle_t, int, const float*, int, float*);
cublasStatus_t cublasSasum_64(cublasHandle_t, int64_t, const float*, int64_t, float*);
cublasStatus_t cublasDasum(cublasHandle_t, int, const double*, int, double*);
cublasStatus_t cublasDasum_64(cublasHandle_t, int64_t, const double*, int64_t, double*);
cublasStatus_t cublasScasum(cublasHandle_t, int, const cuComplex*, int, float*);
cublasStatus_t cublasScasum_64(cublasHandle_t, int64_t, const cuComplex*, int64_t, float*);
cublasStatus_t cublasDzasum(cublasHandle_t, int, const cuDoubleComplex*, int, double*);
cublasStatus_t cublasDzasum_64(cublasHandle_t, int64_t, const cuDoubleComplex*, int64_t, double*);
cublasStatus_t cublasCsrot(cublasHandle_t, int, cuComplex*, int, cuComplex*, int, const float*, const float*);
cublasStatus_t cublasCsrot_64(cublasHandle_t, int64_t, cuComplex*, int64_t, cuComplex*, int64_t, const float*,
                              const float*);
cublasStatus_t cublasZdrot(cublasHandle_t, int, cuDoubleComplex*, int, cuDoubleComplex*, int, const double*,
                           const double*);
cublasStatus_t cublasZdrot_64(cublasHandle_t, int64_t, cuDoubleComplex*, int64_t, cuDoubleComplex*, int64_t,
                              const double*, const double*);
cublasStatus_t cublasRotEx(cublasHandle_t, int, void*, cudaDataType, int, void*, cudaDataType, int,
                           const void*, const void*, cudaDataType, cudaDataType);
cublasStatus_t cublasSrotm(cublasHandle_t, int, float*, int, float*, int, const float*);
cublasStatus_t cublasSrotm_64(cublasHandle_t, int64_t, float*, int64_t, float*, int64_t, const float*);
cublasStatus_t cublasDrotm(cublasHandle_t, int, double*, int, double*, int, const double*);
cublasStatus_t cublasDrotm_64(cublasHandle_t, int64_t, double*, int64_t, double*, int64_t, const double*);
cublasStatus_t cublasSrotmg(cublasHandle_t, float*, float*, float*, const float*, float*);
cublasStatus_t cublasDrotmg(cublasHandle_t, double*, double*, double*, const double*, double*);
cublasStatus_t cublasChemv(cublasHandle_t, cublasFillMode_t, int, const cuComplex*, const cuComplex*, int,
                           const cuComplex*, int, const cuComplex*, cuComplex*, int);
cublasStatus_t cublasChemv_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuComplex*, const cuComplex*,
                              int64_t, const cuComplex*, int64_t, const cuComplex*, cuComplex*, int64_t);
cublasStatus_t cublasZhemv(cublasHandle_t, cublasFillMode_t, int, const cuDoubleComplex*,
                           const cuDoubleComplex*, int, const cuDoubleComplex*, int, const cuDoubleComplex*,
                           cuDoubleComplex*, int);
cublasStatus_t cublasZhemv_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuDoubleComplex*,
                              const cuDoubleComplex*, int64_t, const cuDoubleComplex*, int64_t,
                              const cuDoubleComplex*, cuDoubleComplex*, int64_t);
cublasStatus_t cublasSsbmv(cublasHandle_t, cublasFillMode_t, int, int, const float*, const float*, int,
                           const float*, int, const float*, float*, int);
cublasStatus_t cublasSsbmv_64(cublasHandle_t, cublasFillMode_t, int64_t, int64_t, const float*, const float*,
                              int64_t, const float*, int64_t, const float*, float*, int64_t);
cublasStatus_t cublasDsbmv(cublasHandle_t, cublasFillMode_t, int, int, const double*, const double*, int,
                           const double*, int, const double*, double*, int);
cublasStatus_t cublasDsbmv_64(cublasHandle_t, cublasFillMode_t, int64_t, int64_t, const double*,
                              const double*, int64_t, const double*, int64_t, const double*, double*,
                              int64_t);
cublasStatus_t cublasChbmv(cublasHandle_t, cublasFillMode_t, int, int, const cuComplex*, const cuComplex*,
                           int, const cuComplex*, int, const cuComplex*, cuComplex*, int);
cublasStatus_t cublasChbmv_64(cublasHandle_t, cublasFillMode_t, int64_t, int64_t, const cuComplex*,
                              const cuComplex*, int64_t, const cuComplex*, int64_t, const cuComplex*,
                              cuComplex*, int64_t);
cublasStatus_t cublasZhbmv(cublasHandle_t, cublasFillMode_t, int, int, const cuDoubleComplex*,
                           const cuDoubleComplex*, int, const cuDoubleComplex*, int, const cuDoubleComplex*,
                           cuDoubleComplex*, int);
cublasStatus_t cublasZhbmv_64(cublasHandle_t, cublasFillMode_t, int64_t, int64_t, const cuDoubleComplex*,
                              const cuDoubleComplex*, int64_t, const cuDoubleComplex*, int64_t,
                              const cuDoubleComplex*, cuDoubleComplex*, int64_t);
cublasStatus_t cublasSspmv(cublasHandle_t, cublasFillMode_t, int, const float*, const float*, const float*,
                           int, const float*, float*, int);
cublasStatus_t cublasSspmv_64(cublasHandle_t, cublasFillMode_t, int64_t, const float*, const float*,
                              const float*, int64_t, const float*, float*, int64_t);
cublasStatus_t cublasDspmv(cublasHandle_t, cublasFillMode_t, int, const double*, const double*, const double*,
                           int, const double*, double*, int);
cublasStatus_t cublasDspmv_64(cublasHandle_t, cublasFillMode_t, int64_t, const double*, const double*,
                              const double*, int64_t, const double*, double*, int64_t);
cublasStatus_t cublasChpmv(cublasHandle_t, cublasFillMode_t, int, const cuComplex*, const cuComplex*,
                           const cuComplex*, int, const cuComplex*, cuComplex*, int);
cublasStatus_t cublasChpmv_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuComplex*, const cuComplex*,
                              const cuComplex*, int64_t, const cuComplex*, cuComplex*, int64_t);
cublasStatus_t cublasZhpmv(cublasHandle_t, cublasFillMode_t, int, const cuDoubleComplex*,
                           const cuDoubleComplex*, const cuDoubleComplex*, int, const cuDoubleComplex*,
                           cuDoubleComplex*, int);
cublasStatus_t cublasZhpmv_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuDoubleComplex*,
                              const cuDoubleComplex*, const cuDoubleComplex*, int64_t, const cuDoubleComplex*,
                              cuDoubleComplex*, int64_t);
cublasStatus_t cublasSger(cublasHandle_t, int, int, const float*, const float*, int, const float*, int,
                          float*, int);
cublasStatus_t cublasSger_64(cublasHandle_t, int64_t, int64_t, const float*, const float*, int64_t,
                             const float*, int64_t, float*, int64_t);
cublasStatus_t cublasDger(cublasHandle_t, int, int, const double*, const double*, int, const double*, int,
                          double*, int);
cublasStatus_t cublasDger_64(cublasHandle_t, int64_t, int64_t, const double*, const double*, int64_t,
                             const double*, int64_t, double*, int64_t);
cublasStatus_t cublasCgeru(cublasHandle_t, int, int, const cuComplex*, const cuComplex*, int,
                           const cuComplex*, int, cuComplex*, int);
cublasStatus_t cublasCgeru_64(cublasHandle_t, int64_t, int64_t, const cuComplex*, const cuComplex*, int64_t,
                              const cuComplex*, int64_t, cuComplex*, int64_t);
cublasStatus_t cublasCgerc(cublasHandle_t, int, int, const cuComplex*, const cuComplex*, int,
                           const cuComplex*, int, cuComplex*, int);
cublasStatus_t cublasCgerc_64(cublasHandle_t, int64_t, int64_t, const cuComplex*, const cuComplex*, int64_t,
                              const cuComplex*, int64_t, cuComplex*, int64_t);
cublasStatus_t cublasZgeru(cublasHandle_t, int, int, const cuDoubleComplex*, const cuDoubleComplex*, int,
                           const cuDoubleComplex*, int, cuDoubleComplex*, int);
cublasStatus_t cublasZgeru_64(cublasHandle_t, int64_t, int64_t, const cuDoubleComplex*,
                              const cuDoubleComplex*, int64_t, const cuDoubleComplex*, int64_t,
                              cuDoubleComplex*, int64_t);
cublasStatus_t cublasZgerc(cublasHandle_t, int, int, const cuDoubleComplex*, const cuDoubleComplex*, int,
                           const cuDoubleComplex*, int, cuDoubleComplex*, int);
cublasStatus_t cublasZgerc_64(cublasHandle_t, int64_t, int64_t, const cuDoubleComplex*,
                              const cuDoubleComplex*, int64_t, const cuDoubleComplex*, int64_t,
                              cuDoubleComplex*, int64_t);
cublasStatus_t cublasCher(cublasHandle_t, cublasFillMode_t, int, const float*, const cuComplex*, int,
                          cuComplex*, int);
cublasStatus_t cublasCher_64(cublasHandle_t, cublasFillMode_t, int64_t, const float*, const cuComplex*,
                             int64_t, cuComplex*, int64_t);
cublasStatus_t cublasZher(cublasHandle_t, cublasFillMode_t, int, const double*, const cuDoubleComplex*, int,
                          cuDoubleComplex*, int);
cublasStatus_t cublasZher_64(cublasHandle_t, cublasFillMode_t, int64_t, const double*, const cuDoubleComplex*,
                             int64_t, cuDoubleComplex*, int64_t);
cublasStatus_t cublasSspr(cublasHandle_t, cublasFillMode_t, int, const float*, const float*, int, float*);
cublasStatus_t cublasSspr_64(cublasHandle_t, cublasFillMode_t, int64_t, const float*, const float*, int64_t,
                             float*);
cublasStatus_t cublasDspr(cublasHandle_t, cublasFillMode_t, int, const double*, const double*, int, double*);
cublasStatus_t cublasDspr_64(cublasHandle_t, cublasFillMode_t, int64_t, const double*, const double*, int64_t,
                             double*);
cublasStatus_t cublasChpr(cublasHandle_t, cublasFillMode_t, int, const float*, const cuComplex*, int,
                          cuComplex*);
cublasStatus_t cublasChpr_64(cublasHandle_t, cublasFillMode_t, int64_t, const float*, const cuComplex*,
                             int64_t, cuComplex*);
cublasStatus_t cublasZhpr(cublasHandle_t, cublasFillMode_t, int, const double*, const cuDoubleComplex*, int,
                          cuDoubleComplex*);
cublasStatus_t cublasZhpr_64(cublasHandle_t, cublasFillMode_t, int64_t, const double*, const cuDoubleComplex*,
                             int64_t, cuDoubleComplex*);
cublasStatus_t cublasCher2(cublasHandle_t, cublasFillMode_t, int, const cuComplex*, const cuComplex*, int,
                           const cuComplex*, int, cuComplex*, int);
cublasStatus_t cublasCher2_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuComplex*, const cuComplex*,
                              int64_t, const cuComplex*, int64_t, cuComplex*, int64_t);
cublasStatus_t cublasZher2(cublasHandle_t, cublasFillMode_t, int, const cuDoubleComplex*,
                           const cuDoubleComplex*, int, const cuDoubleComplex*, int, cuDoubleComplex*, int);
cublasStatus_t cublasZher2_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuDoubleComplex*,
                              const cuDoubleComplex*, int64_t, const cuDoubleComplex*, int64_t,
                              cuDoubleComplex*, int64_t);
cublasStatus_t cublasSspr2(cublasHandle_t, cublasFillMode_t, int, const float*, const float*, int,
                           const float*, int, float*);
cublasStatus_t cublasSspr2_64(cublasHandle_t, cublasFillMode_t, int64_t, const float*, const float*, int64_t,
                              const float*, int64_t, float*);
cublasStatus_t cublasDspr2(cublasHandle_t, cublasFillMode_t, int, const double*, const double*, int,
                           const double*, int, double*);
cublasStatus_t cublasDspr2_64(cublasHandle_t, cublasFillMode_t, int64_t, const double*, const double*,
                              int64_t, const double*, int64_t, double*);
cublasStatus_t cublasChpr2(cublasHandle_t, cublasFillMode_t, int, const cuComplex*, const cuComplex*, int,
                           const cuComplex*, int, cuComplex*);
cublasStatus_t cublasChpr2_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuComplex*, const cuComplex*,
                              int64_t, const cuComplex*, int64_t, cuComplex*);
cublasStatus_t cublasZhpr2(cublasHandle_t, cublasFillMode_t, int, const cuDoubleComplex*,
                           const cuDoubleComplex*, int, const cuDoubleComplex*, int, cuDoubleComplex*);
cublasStatus_t cublasZhpr2_64(cublasHandle_t, cublasFillMode_t, int64_t, const cuDoubleComplex*,
                              const cuDoubleComplex*, int64_t, const cuDoubleComplex*, int64_t,
                              cuDoubleComplex*);
cublasStatus_t cublasSgemmEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                             const float*, const void*, cudaDataType, int, const void*, cudaDataType, int,
                             const float*, void*, cudaDataType, int);
cublasStatus_t cublasGemmEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const void*,
                            const void*, cudaDataType, int, const void*, cudaDataType, int, const void*,
                            void*, cudaDataType, int, cublasComputeType_t, cublasGemmAlgo_t);
cublasStatus_t cublasCherk(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const float*,
                           const cuComplex*, int, const float*, cuComplex*, int);
cublasStatus_t cublasCherk_64(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                              const float*, const cuComplex*, int64_t, const float*, cuComplex*, int64_t);
cublasStatus_t cublasZherk(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const double*,
                           const cuDoubleComplex*, int, const double*, cuDoubleComplex*, int);
cublasStatus_t cublasZherk_64(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                              const double*, const cuDoubleComplex*, int64_t, const double*, cuDoubleComplex*,
                              int64_t);
cublasStatus_t cublasCher2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const cuComplex*,
                            const cuComplex*, int, const cuComplex*, int, const float*, cuComplex*, int);
cublasStatus_t cublasCher2k_64(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                               const cuComplex*, const cuComplex*, int64_t, const cuComplex*, int64_t,
                               const float*, cuComplex*, int64_t);
cublasStatus_t cublasZher2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int,
                            const cuDoubleComplex*, const cuDoubleComplex*, int, const cuDoubleComplex*, int,
                            const double*, cuDoubleComplex*, int);
cublasStatus_t cublasZher2k_64(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                               const cuDoubleComplex*, const cuDoubleComplex*, int64_t,
                               const cuDoubleComplex*, int64_t, const double*, cuDoubleComplex*, int64_t);
cublasStatus_t cublasCherkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const cuComplex*,
                            const cuComplex*, int, const cuComplex*, int, const float*, cuComplex*, int);
cublasStatus_t cublasCherkx_64(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                               const cuComplex*, const cuComplex*, int64_t, const cuComplex*, int64_t,
                               const float*, cuComplex*, int64_t);
cublasStatus_t cublasZherkx(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int,
                            const cuDoubleComplex*, const cuDoubleComplex*, int, const cuDoubleComplex*, int,
                            const double*, cuDoubleComplex*, int);
cublasStatus_t cublasZherkx_64(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                               const cuDoubleComplex*, const cuDoubleComplex*, int64_t,
                               const cuDoubleComplex*, int64_t, const double*, cuDoubleComplex*, int64_t);
cublasStatus_t cublasChemm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int, int, const cuComplex*,
                           const cuComplex*, int, const cuComplex*, int, const cuComplex*, cuComplex*, int);
cublasStatus_t cublasChemm_64(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int64_t, int64_t,
                              const cuComplex*, const cuComplex*, int64_t, const cuComplex*, int64_t,
                              const cuComplex*, cuComplex*, int64_t);
cublasStatus_t cublasZhemm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int, int,
                           const cuDoubleComplex*, const cuDoubleComplex*, int, const cuDoubleComplex*, int,
                           const cuDoubleComplex*, cuDoubleComplex*, int);
cublasStatus_t cublasZhemm_64(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int64_t, int64_t,
                              const cuDoubleComplex*, const cuDoubleComplex*, int64_t, const cuDoubleComplex*,
                              int64_t, const cuDoubleComplex*, cuDoubleComplex*, int64_t);
cublasStatus_t cublasGemmBatchedEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                   const void*, const void* const[], cudaDataType, int, const void* const[],
                                   cudaDataType, int, const void*, void* const[], cudaDataType, int, int,
                                   cublasComputeType_t, cublasGemmAlgo_t);
cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                          const void*, const void*, cudaDataType, int, long long, const void*,
                                          cudaDataType, int, long long, const void*, void*, cudaDataType, int,
                                          long long, int, cublasComputeType_t, cublasGemmAlgo_t);

#ifdef __cplusplus
cublasStatus_t cublasHgemm(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int, const __half*,
                           const __half*, int, const __half*, int, const __half*, __half*, int);
cublasStatus_t cublasHgemm_64(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t, int64_t, int64_t,
                              const __half*, const __half*, int64_t, const __half*, int64_t, const __half*,
                              __half*, int64_t);
cublasStatus_t cublasHgemmBatched(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                  const __half*, const __half* const[], int, const __half* const[], int,
                                  const __half*, __half* const[], int, int);
cublasStatus_t cublasHgemmBatched_64(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t, int64_t,
                                     int64_t, const __half*, const __half* const[], int64_t,
                                     const __half* const[], int64_t, const __half*, __half* const[], int64_t,
                                     int64_t);
cublasStatus_t cublasHgemmStridedBatched(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                         const __half*, const __half*, int, long long, const __half*, int,
                                         long long, const __half*, __half*, int, long long, int);
cublasStatus_t cublasHgemmStridedBatched_64(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t,
                                            int64_t, int64_t, const __half*, const __half*, int64_t,
                                            long long, const __half*, int64_t, long long, const __half*,
                                            __half*, int64_t, long long, int64_t);
#endif

CW_END_C

// Before CUDA 11, a data type said how to compute.
CW_OVERLOAD cublasStatus_t cublasGemmEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                        const void*, const void*, cudaDataType, int, const void*,
                                        cudaDataType, int, const void*, void*, cudaDataType, int,
                                        cudaDataType, cublasGemmAlgo_t);
CW_OVERLOAD cublasStatus_t cublasGemmBatchedEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int,
                                               int, const void*, const void* const[], cudaDataType, int,
                                               const void* const[], cudaDataType, int, const void*,
                                               void* const[], cudaDataType, int, int, cudaDataType,
                                               cublasGemmAlgo_t);
CW_OVERLOAD cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t, cublasOperation_t, cublasOperation_t,
                                                      int, int, int, const void*, const void*, cudaDataType,
                                                      int, long long, const void*, cudaDataType, int,
                                                      long long, const void*, void*, cudaDataType, int,
                                                      long long, int, cudaDataType, cublasGemmAlgo_t);
