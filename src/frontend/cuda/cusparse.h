// cuSPARSE.
#pragma once
#define CUSPARSE_H_
#define CUSPARSEAPI
#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 6
#define CUSPARSE_VER_PATCH 2
#define CUSPARSE_VERSION 12602

#include "detail/cusparse_types.h"

CW_BEGIN_C

#define CW_NAME(name) cusparseS##name
#define CW_ELEMENT float
#define CW_REAL float
#include "detail/cusparse_typed.h"

#define CW_NAME(name) cusparseD##name
#define CW_ELEMENT double
#define CW_REAL double
#include "detail/cusparse_typed.h"

#define CW_NAME(name) cusparseC##name
#define CW_ELEMENT cuComplex
#define CW_REAL float
#include "detail/cusparse_typed.h"

#define CW_NAME(name) cusparseZ##name
#define CW_ELEMENT cuDoubleComplex
#define CW_REAL double
#include "detail/cusparse_typed.h"

cusparseStatus_t cusparseCreate(cusparseHandle_t*);
cusparseStatus_t cusparseDestroy(cusparseHandle_t);
cusparseStatus_t cusparseGetVersion(cusparseHandle_t, int*);
const char* cusparseGetErrorName(cusparseStatus_t);
const char* cusparseGetErrorString(cusparseStatus_t);
cusparseStatus_t cusparseSetStream(cusparseHandle_t, cudaStream_t);
cusparseStatus_t cusparseGetStream(cusparseHandle_t, cudaStream_t*);
cusparseStatus_t cusparseGetPointerMode(cusparseHandle_t, cusparsePointerMode_t*);
cusparseStatus_t cusparseSetPointerMode(cusparseHandle_t, cusparsePointerMode_t);
cusparseStatus_t cusparseCreateMatDescr(cusparseMatDescr_t*);
cusparseStatus_t cusparseDestroyMatDescr(cusparseMatDescr_t);
cusparseStatus_t cusparseSetMatType(cusparseMatDescr_t, cusparseMatrixType_t);
cusparseMatrixType_t cusparseGetMatType(const cusparseMatDescr_t);
cusparseStatus_t cusparseSetMatFillMode(cusparseMatDescr_t, cusparseFillMode_t);
cusparseFillMode_t cusparseGetMatFillMode(const cusparseMatDescr_t);
cusparseStatus_t cusparseSetMatDiagType(cusparseMatDescr_t, cusparseDiagType_t);
cusparseDiagType_t cusparseGetMatDiagType(const cusparseMatDescr_t);
cusparseStatus_t cusparseSetMatIndexBase(cusparseMatDescr_t, cusparseIndexBase_t);
cusparseIndexBase_t cusparseGetMatIndexBase(const cusparseMatDescr_t);
cusparseStatus_t cusparseCreateCsric02Info(csric02Info_t*);
cusparseStatus_t cusparseDestroyCsric02Info(csric02Info_t);
cusparseStatus_t cusparseCreateBsric02Info(bsric02Info_t*);
cusparseStatus_t cusparseDestroyBsric02Info(bsric02Info_t);
cusparseStatus_t cusparseCreateCsrilu02Info(csrilu02Info_t*);
cusparseStatus_t cusparseDestroyCsrilu02Info(csrilu02Info_t);
cusparseStatus_t cusparseCreateBsrilu02Info(bsrilu02Info_t*);
cusparseStatus_t cusparseDestroyBsrilu02Info(bsrilu02Info_t);
cusparseStatus_t cusparseCreateBsrsv2Info(bsrsv2Info_t*);
cusparseStatus_t cusparseDestroyBsrsv2Info(bsrsv2Info_t);
cusparseStatus_t cusparseCreateBsrsm2Info(bsrsm2Info_t*);
cusparseStatus_t cusparseDestroyBsrsm2Info(bsrsm2Info_t);
cusparseStatus_t cusparseCreateCsru2csrInfo(csru2csrInfo_t*);
cusparseStatus_t cusparseDestroyCsru2csrInfo(csru2csrInfo_t);
cusparseStatus_t cusparseCreateColorInfo(cusparseColorInfo_t*);
cusparseStatus_t cusparseDestroyColorInfo(cusparseColorInfo_t);
cusparseStatus_t cusparseCreatePruneInfo(pruneInfo_t*);
cusparseStatus_t cusparseDestroyPruneInfo(pruneInfo_t);
cusparseStatus_t cusparseXbsrsv2_zeroPivot(cusparseHandle_t, bsrsv2Info_t, int*);
cusparseStatus_t cusparseXbsrsm2_zeroPivot(cusparseHandle_t, bsrsm2Info_t, int*);
cusparseStatus_t cusparseScsrilu02_numericBoost(cusparseHandle_t, csrilu02Info_t, int, double*, float*);
cusparseStatus_t cusparseDcsrilu02_numericBoost(cusparseHandle_t, csrilu02Info_t, int, double*, double*);
cusparseStatus_t cusparseCcsrilu02_numericBoost(cusparseHandle_t, csrilu02Info_t, int, double*, cuComplex*);
cusparseStatus_t cusparseZcsrilu02_numericBoost(cusparseHandle_t, csrilu02Info_t, int, double*,
                                                cuDoubleComplex*);
cusparseStatus_t cusparseXcsrilu02_zeroPivot(cusparseHandle_t, csrilu02Info_t, int*);
cusparseStatus_t cusparseSbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double*, float*);
cusparseStatus_t cusparseDbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double*, double*);
cusparseStatus_t cusparseCbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double*, cuComplex*);
cusparseStatus_t cusparseZbsrilu02_numericBoost(cusparseHandle_t, bsrilu02Info_t, int, double*,
                                                cuDoubleComplex*);
cusparseStatus_t cusparseXbsrilu02_zeroPivot(cusparseHandle_t, bsrilu02Info_t, int*);
cusparseStatus_t cusparseXcsric02_zeroPivot(cusparseHandle_t, csric02Info_t, int*);
cusparseStatus_t cusparseXbsric02_zeroPivot(cusparseHandle_t, bsric02Info_t, int*);
cusparseStatus_t cusparseXcsrgeam2Nnz(cusparseHandle_t, int, int, const cusparseMatDescr_t, int, const int*,
                                      const int*, const cusparseMatDescr_t, int, const int*, const int*,
                                      const cusparseMatDescr_t, int*, int*, void*);
cusparseStatus_t cusparseXcoo2csr(cusparseHandle_t, const int*, int, int, int*, cusparseIndexBase_t);
cusparseStatus_t cusparseXcsr2coo(cusparseHandle_t, const int*, int, int, int*, cusparseIndexBase_t);
cusparseStatus_t cusparseXcsr2bsrNnz(cusparseHandle_t, cusparseDirection_t, int, int,
                                     const cusparseMatDescr_t, const int*, const int*, int,
                                     const cusparseMatDescr_t, int*, int*);
cusparseStatus_t cusparseXcsr2gebsrNnz(cusparseHandle_t, cusparseDirection_t, int, int,
                                       const cusparseMatDescr_t, const int*, const int*,
                                       const cusparseMatDescr_t, int*, int, int, int*, void*);
cusparseStatus_t cusparseXgebsr2gebsrNnz(cusparseHandle_t, cusparseDirection_t, int, int, int,
                                         const cusparseMatDescr_t, const int*, const int*, int, int,
                                         const cusparseMatDescr_t, int*, int, int, int*, void*);
cusparseStatus_t cusparseCreateIdentityPermutation(cusparseHandle_t, int, int*);
cusparseStatus_t cusparseXcoosort_bufferSizeExt(cusparseHandle_t, int, int, int, const int*, const int*,
                                                size_t*);
cusparseStatus_t cusparseXcoosortByRow(cusparseHandle_t, int, int, int, int*, int*, int*, void*);
cusparseStatus_t cusparseXcoosortByColumn(cusparseHandle_t, int, int, int, int*, int*, int*, void*);
cusparseStatus_t cusparseXcsrsort_bufferSizeExt(cusparseHandle_t, int, int, int, const int*, const int*,
                                                size_t*);
cusparseStatus_t cusparseXcsrsort(cusparseHandle_t, int, int, int, const cusparseMatDescr_t, const int*, int*,
                                  int*, void*);
cusparseStatus_t cusparseXcscsort_bufferSizeExt(cusparseHandle_t, int, int, int, const int*, const int*,
                                                size_t*);
cusparseStatus_t cusparseXcscsort(cusparseHandle_t, int, int, int, const cusparseMatDescr_t, const int*, int*,
                                  int*, void*);
cusparseStatus_t cusparseSpruneDense2csr_bufferSizeExt(cusparseHandle_t, int, int, const float*, int,
                                                       const float*, const cusparseMatDescr_t, const float*,
                                                       const int*, const int*, size_t*);
cusparseStatus_t cusparseDpruneDense2csr_bufferSizeExt(cusparseHandle_t, int, int, const double*, int,
                                                       const double*, const cusparseMatDescr_t, const double*,
                                                       const int*, const int*, size_t*);
cusparseStatus_t cusparseSpruneDense2csrNnz(cusparseHandle_t, int, int, const float*, int, const float*,
                                            const cusparseMatDescr_t, int*, int*, void*);
cusparseStatus_t cusparseDpruneDense2csrNnz(cusparseHandle_t, int, int, const double*, int, const double*,
                                            const cusparseMatDescr_t, int*, int*, void*);
cusparseStatus_t cusparseSpruneDense2csr(cusparseHandle_t, int, int, const float*, int, const float*,
                                         const cusparseMatDescr_t, float*, const int*, int*, void*);
cusparseStatus_t cusparseDpruneDense2csr(cusparseHandle_t, int, int, const double*, int, const double*,
                                         const cusparseMatDescr_t, double*, const int*, int*, void*);
cusparseStatus_t cusparseSpruneCsr2csr_bufferSizeExt(cusparseHandle_t, int, int, int,
                                                     const cusparseMatDescr_t, const float*, const int*,
                                                     const int*, const float*, const cusparseMatDescr_t,
                                                     const float*, const int*, const int*, size_t*);
cusparseStatus_t cusparseDpruneCsr2csr_bufferSizeExt(cusparseHandle_t, int, int, int,
                                                     const cusparseMatDescr_t, const double*, const int*,
                                                     const int*, const double*, const cusparseMatDescr_t,
                                                     const double*, const int*, const int*, size_t*);
cusparseStatus_t cusparseSpruneCsr2csrNnz(cusparseHandle_t, int, int, int, const cusparseMatDescr_t,
                                          const float*, const int*, const int*, const float*,
                                          const cusparseMatDescr_t, int*, int*, void*);
cusparseStatus_t cusparseDpruneCsr2csrNnz(cusparseHandle_t, int, int, int, const cusparseMatDescr_t,
                                          const double*, const int*, const int*, const double*,
                                          const cusparseMatDescr_t, int*, int*, void*);
cusparseStatus_t cusparseSpruneCsr2csr(cusparseHandle_t, int, int, int, const cusparseMatDescr_t,
                                       const float*, const int*, const int*, const float*,
                                       const cusparseMatDescr_t, float*, const int*, int*, void*);
cusparseStatus_t cusparseDpruneCsr2csr(cusparseHandle_t, int, int, int, const cusparseMatDescr_t,
                                       const double*, const int*, const int*, const double*,
                                       const cusparseMatDescr_t, double*, const int*, int*, void*);
cusparseStatus_t cusparseSpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t, int, int, const float*,
                                                                   int, float, const cusparseMatDescr_t,
                                                                   const float*, const int*, const int*,
                                                                   pruneInfo_t, size_t*);
cusparseStatus_t cusparseDpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t, int, int, const double*,
                                                                   int, float, const cusparseMatDescr_t,
                                                                   const double*, const int*, const int*,
                                                                   pruneInfo_t, size_t*);
cusparseStatus_t cusparseSpruneDense2csrNnzByPercentage(cusparseHandle_t, int, int, const float*, int, float,
                                                        const cusparseMatDescr_t, int*, int*, pruneInfo_t,
                                                        void*);
cusparseStatus_t cusparseDpruneDense2csrNnzByPercentage(cusparseHandle_t, int, int, const double*, int, float,
                                                        const cusparseMatDescr_t, int*, int*, pruneInfo_t,
                                                        void*);
cusparseStatus_t cusparseSpruneDense2csrByPercentage(cusparseHandle_t, int, int, const float*, int, float,
                                                     const cusparseMatDescr_t, float*, const int*, int*,
                                                     pruneInfo_t, void*);
cusparseStatus_t cusparseDpruneDense2csrByPercentage(cusparseHandle_t, int, int, const double*, int, float,
                                                     const cusparseMatDescr_t, double*, const int*, int*,
                                                     pruneInfo_t, void*);
cusparseStatus_t cusparseSpruneCsr2csrByPercentage_bufferSizeExt(
    cusparseHandle_t, int, int, int, const cusparseMatDescr_t, const float*, const int*, const int*, float,
    const cusparseMatDescr_t, const float*, const int*, const int*, pruneInfo_t, size_t*);
cusparseStatus_t cusparseDpruneCsr2csrByPercentage_bufferSizeExt(
    cusparseHandle_t, int, int, int, const cusparseMatDescr_t, const double*, const int*, const int*, float,
    const cusparseMatDescr_t, const double*, const int*, const int*, pruneInfo_t, size_t*);
cusparseStatus_t cusparseSpruneCsr2csrNnzByPercentage(cusparseHandle_t, int, int, int,
                                                      const cusparseMatDescr_t, const float*, const int*,
                                                      const int*, float, const cusparseMatDescr_t, int*, int*,
                                                      pruneInfo_t, void*);
cusparseStatus_t cusparseDpruneCsr2csrNnzByPercentage(cusparseHandle_t, int, int, int,
                                                      const cusparseMatDescr_t, const double*, const int*,
                                                      const int*, float, const cusparseMatDescr_t, int*, int*,
                                                      pruneInfo_t, void*);
cusparseStatus_t cusparseSpruneCsr2csrByPercentage(cusparseHandle_t, int, int, int, const cusparseMatDescr_t,
                                                   const float*, const int*, const int*, float,
                                                   const cusparseMatDescr_t, float*, const int*, int*,
                                                   pruneInfo_t, void*);
cusparseStatus_t cusparseDpruneCsr2csrByPercentage(cusparseHandle_t, int, int, int, const cusparseMatDescr_t,
                                                   const double*, const int*, const int*, float,
                                                   const cusparseMatDescr_t, double*, const int*, int*,
                                                   pruneInfo_t, void*);
cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t, int, int, int, const void*, const int*, const int*,
                                    void*, int*, int*, cudaDataType, cusparseAction_t, cusparseIndexBase_t,
                                    cusparseCsr2CscAlg_t, void*);
cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t, int, int, int, const void*, const int*,
                                               const int*, void*, int*, int*, cudaDataType, cusparseAction_t,
                                               cusparseIndexBase_t, cusparseCsr2CscAlg_t, size_t*);
cusparseStatus_t cusparseCreateSpVec(cusparseSpVecDescr_t*, int64_t, int64_t, void*, void*,
                                     cusparseIndexType_t, cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseCreateConstSpVec(cusparseConstSpVecDescr_t*, int64_t, int64_t, const void*,
                                          const void*, cusparseIndexType_t, cusparseIndexBase_t,
                                          cudaDataType);
cusparseStatus_t cusparseDestroySpVec(cusparseConstSpVecDescr_t);
cusparseStatus_t cusparseSpVecGet(cusparseSpVecDescr_t, int64_t*, int64_t*, void**, void**,
                                  cusparseIndexType_t*, cusparseIndexBase_t*, cudaDataType*);
cusparseStatus_t cusparseConstSpVecGet(cusparseConstSpVecDescr_t, int64_t*, int64_t*, const void**,
                                       const void**, cusparseIndexType_t*, cusparseIndexBase_t*,
                                       cudaDataType*);
cusparseStatus_t cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t, cusparseIndexBase_t*);
cusparseStatus_t cusparseSpVecGetValues(cusparseSpVecDescr_t, void**);
cusparseStatus_t cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t, const void**);
cusparseStatus_t cusparseSpVecSetValues(cusparseSpVecDescr_t, void*);
cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t*, int64_t, void*, cudaDataType);
cusparseStatus_t cusparseCreateConstDnVec(cusparseConstDnVecDescr_t*, int64_t, const void*, cudaDataType);
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t);
cusparseStatus_t cusparseDnVecGet(cusparseDnVecDescr_t, int64_t*, void**, cudaDataType*);
cusparseStatus_t cusparseConstDnVecGet(cusparseConstDnVecDescr_t, int64_t*, const void**, cudaDataType*);
cusparseStatus_t cusparseDnVecGetValues(cusparseDnVecDescr_t, void**);
cusparseStatus_t cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t, const void**);
cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t, void*);
cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t);
cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t, cusparseFormat_t*);
cusparseStatus_t cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t, cusparseIndexBase_t*);
cusparseStatus_t cusparseSpMatGetValues(cusparseSpMatDescr_t, void**);
cusparseStatus_t cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t, const void**);
cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t, void*);
cusparseStatus_t cusparseSpMatGetSize(cusparseConstSpMatDescr_t, int64_t*, int64_t*, int64_t*);
cusparseStatus_t cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t, int*);
cusparseStatus_t cusparseCooSetStridedBatch(cusparseSpMatDescr_t, int, int64_t);
cusparseStatus_t cusparseCsrSetStridedBatch(cusparseSpMatDescr_t, int, int64_t, int64_t);
cusparseStatus_t cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t, cusparseSpMatAttribute_t, void*,
                                           size_t);
cusparseStatus_t cusparseSpMatSetAttribute(cusparseSpMatDescr_t, cusparseSpMatAttribute_t, void*, size_t);
cusparseStatus_t cusparseCreateCsr(cusparseSpMatDescr_t*, int64_t, int64_t, int64_t, void*, void*, void*,
                                   cusparseIndexType_t, cusparseIndexType_t, cusparseIndexBase_t,
                                   cudaDataType);
cusparseStatus_t cusparseCreateConstCsr(cusparseConstSpMatDescr_t*, int64_t, int64_t, int64_t, const void*,
                                        const void*, const void*, cusparseIndexType_t, cusparseIndexType_t,
                                        cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseCreateCsc(cusparseSpMatDescr_t*, int64_t, int64_t, int64_t, void*, void*, void*,
                                   cusparseIndexType_t, cusparseIndexType_t, cusparseIndexBase_t,
                                   cudaDataType);
cusparseStatus_t cusparseCreateConstCsc(cusparseConstSpMatDescr_t*, int64_t, int64_t, int64_t, const void*,
                                        const void*, const void*, cusparseIndexType_t, cusparseIndexType_t,
                                        cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseCsrGet(cusparseSpMatDescr_t, int64_t*, int64_t*, int64_t*, void**, void**, void**,
                                cusparseIndexType_t*, cusparseIndexType_t*, cusparseIndexBase_t*,
                                cudaDataType*);
cusparseStatus_t cusparseConstCsrGet(cusparseConstSpMatDescr_t, int64_t*, int64_t*, int64_t*, const void**,
                                     const void**, const void**, cusparseIndexType_t*, cusparseIndexType_t*,
                                     cusparseIndexBase_t*, cudaDataType*);
cusparseStatus_t cusparseCscGet(cusparseSpMatDescr_t, int64_t*, int64_t*, int64_t*, void**, void**, void**,
                                cusparseIndexType_t*, cusparseIndexType_t*, cusparseIndexBase_t*,
                                cudaDataType*);
cusparseStatus_t cusparseConstCscGet(cusparseConstSpMatDescr_t, int64_t*, int64_t*, int64_t*, const void**,
                                     const void**, const void**, cusparseIndexType_t*, cusparseIndexType_t*,
                                     cusparseIndexBase_t*, cudaDataType*);
cusparseStatus_t cusparseCsrSetPointers(cusparseSpMatDescr_t, void*, void*, void*);
cusparseStatus_t cusparseCscSetPointers(cusparseSpMatDescr_t, void*, void*, void*);
cusparseStatus_t cusparseCreateCoo(cusparseSpMatDescr_t*, int64_t, int64_t, int64_t, void*, void*, void*,
                                   cusparseIndexType_t, cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseCreateConstCoo(cusparseConstSpMatDescr_t*, int64_t, int64_t, int64_t, const void*,
                                        const void*, const void*, cusparseIndexType_t, cusparseIndexBase_t,
                                        cudaDataType);
cusparseStatus_t cusparseCooGet(cusparseSpMatDescr_t, int64_t*, int64_t*, int64_t*, void**, void**, void**,
                                cusparseIndexType_t*, cusparseIndexBase_t*, cudaDataType*);
cusparseStatus_t cusparseConstCooGet(cusparseConstSpMatDescr_t, int64_t*, int64_t*, int64_t*, const void**,
                                     const void**, const void**, cusparseIndexType_t*, cusparseIndexBase_t*,
                                     cudaDataType*);
cusparseStatus_t cusparseCooSetPointers(cusparseSpMatDescr_t, void*, void*, void*);
cusparseStatus_t cusparseCreateBlockedEll(cusparseSpMatDescr_t*, int64_t, int64_t, int64_t, int64_t, void*,
                                          void*, cusparseIndexType_t, cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseCreateConstBlockedEll(cusparseConstSpMatDescr_t*, int64_t, int64_t, int64_t, int64_t,
                                               const void*, const void*, cusparseIndexType_t,
                                               cusparseIndexBase_t, cudaDataType);
cusparseStatus_t cusparseBlockedEllGet(cusparseSpMatDescr_t, int64_t*, int64_t*, int64_t*, int64_t*, void**,
                                       void**, cusparseIndexType_t*, cusparseIndexBase_t*, cudaDataType*);
cusparseStatus_t cusparseConstBlockedEllGet(cusparseConstSpMatDescr_t, int64_t*, int64_t*, int64_t*, int64_t*,
                                            const void**, const void**, cusparseIndexType_t*,
                                            cusparseIndexBase_t*, cudaDataType*);
cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t*, int64_t, int64_t, int64_t, void*, cudaDataType,
                                     cusparseOrder_t);
cusparseStatus_t cusparseCreateConstDnMat(cusparseConstDnMatDescr_t*, int64_t, int64_t, int64_t, const void*,
                                          cudaDataType, cusparseOrder_t);
cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t);
cusparseStatus_t cusparseDnMatGet(cusparseDnMatDescr_t, int64_t*, int64_t*, int64_t*, void**, cudaDataType*,
                                  cusparseOrder_t*);
cusparseStatus_t cusparseConstDnMatGet(cusparseConstDnMatDescr_t, int64_t*, int64_t*, int64_t*, const void**,
                                       cudaDataType*, cusparseOrder_t*);
cusparseStatus_t cusparseDnMatGetValues(cusparseDnMatDescr_t, void**);
cusparseStatus_t cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t, const void**);
cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t, void*);
cusparseStatus_t cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t, int, int64_t);
cusparseStatus_t cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t, int*, int64_t*);
cusparseStatus_t cusparseAxpby(cusparseHandle_t, const void*, cusparseConstSpVecDescr_t, const void*,
                               cusparseDnVecDescr_t);
cusparseStatus_t cusparseGather(cusparseHandle_t, cusparseConstDnVecDescr_t, cusparseSpVecDescr_t);
cusparseStatus_t cusparseScatter(cusparseHandle_t, cusparseConstSpVecDescr_t, cusparseDnVecDescr_t);
cusparseStatus_t cusparseRot(cusparseHandle_t, const void*, const void*, cusparseSpVecDescr_t,
                             cusparseDnVecDescr_t);
cusparseStatus_t cusparseSpVV(cusparseHandle_t, cusparseOperation_t, cusparseConstSpVecDescr_t,
                              cusparseConstDnVecDescr_t, void*, cudaDataType, void*);
cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t, cusparseConstSpMatDescr_t,
                                                  cusparseDnMatDescr_t, cusparseSparseToDenseAlg_t, size_t*);
cusparseStatus_t cusparseSparseToDense(cusparseHandle_t, cusparseConstSpMatDescr_t, cusparseDnMatDescr_t,
                                       cusparseSparseToDenseAlg_t, void*);
cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t, cusparseConstDnMatDescr_t,
                                                  cusparseSpMatDescr_t, cusparseDenseToSparseAlg_t, size_t*);
cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t, cusparseConstDnMatDescr_t,
                                                cusparseSpMatDescr_t, cusparseDenseToSparseAlg_t, void*);
cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t, cusparseConstDnMatDescr_t,
                                               cusparseSpMatDescr_t, cusparseDenseToSparseAlg_t, void*);
cusparseStatus_t cusparseSpMV(cusparseHandle_t, cusparseOperation_t, const void*, cusparseConstSpMatDescr_t,
                              cusparseConstDnVecDescr_t, const void*, cusparseDnVecDescr_t, cudaDataType,
                              cusparseSpMVAlg_t, void*);
cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t, cusparseOperation_t, const void*,
                                         cusparseConstSpMatDescr_t, cusparseConstDnVecDescr_t, const void*,
                                         cusparseDnVecDescr_t, cudaDataType, cusparseSpMVAlg_t, size_t*);
cusparseStatus_t cusparseSpMV_preprocess(cusparseHandle_t, cusparseOperation_t, const void*,
                                         cusparseConstSpMatDescr_t, cusparseConstDnVecDescr_t, const void*,
                                         cusparseDnVecDescr_t, cudaDataType, cusparseSpMVAlg_t, void*);
cusparseStatus_t cusparseSpSV_createDescr(cusparseSpSVDescr_t*);
cusparseStatus_t cusparseSpSV_destroyDescr(cusparseSpSVDescr_t);
cusparseStatus_t cusparseSpSV_bufferSize(cusparseHandle_t, cusparseOperation_t, const void*,
                                         cusparseConstSpMatDescr_t, cusparseConstDnVecDescr_t,
                                         cusparseDnVecDescr_t, cudaDataType, cusparseSpSVAlg_t,
                                         cusparseSpSVDescr_t, size_t*);
cusparseStatus_t cusparseSpSV_analysis(cusparseHandle_t, cusparseOperation_t, const void*,
                                       cusparseConstSpMatDescr_t, cusparseConstDnVecDescr_t,
                                       cusparseDnVecDescr_t, cudaDataType, cusparseSpSVAlg_t,
                                       cusparseSpSVDescr_t, void*);
cusparseStatus_t cusparseSpSV_solve(cusparseHandle_t, cusparseOperation_t, const void*,
                                    cusparseConstSpMatDescr_t, cusparseConstDnVecDescr_t,
                                    cusparseDnVecDescr_t, cudaDataType, cusparseSpSVAlg_t,
                                    cusparseSpSVDescr_t);
cusparseStatus_t cusparseSpSM_createDescr(cusparseSpSMDescr_t*);
cusparseStatus_t cusparseSpSM_destroyDescr(cusparseSpSMDescr_t);
cusparseStatus_t cusparseSpSM_bufferSize(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                         const void*, cusparseConstSpMatDescr_t, cusparseConstDnMatDescr_t,
                                         cusparseDnMatDescr_t, cudaDataType, cusparseSpSMAlg_t,
                                         cusparseSpSMDescr_t, size_t*);
cusparseStatus_t cusparseSpSM_analysis(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                       const void*, cusparseConstSpMatDescr_t, cusparseConstDnMatDescr_t,
                                       cusparseDnMatDescr_t, cudaDataType, cusparseSpSMAlg_t,
                                       cusparseSpSMDescr_t, void*);
cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                         const void*, cusparseConstSpMatDescr_t, cusparseConstDnMatDescr_t,
                                         const void*, cusparseDnMatDescr_t, cudaDataType, cusparseSpMMAlg_t,
                                         size_t*);
cusparseStatus_t cusparseSpMM_preprocess(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                         const void*, cusparseConstSpMatDescr_t, cusparseConstDnMatDescr_t,
                                         const void*, cusparseDnMatDescr_t, cudaDataType, cusparseSpMMAlg_t,
                                         void*);
cusparseStatus_t cusparseSpMM(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t, const void*,
                              cusparseConstSpMatDescr_t, cusparseConstDnMatDescr_t, const void*,
                              cusparseDnMatDescr_t, cudaDataType, cusparseSpMMAlg_t, void*);
cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t*);
cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t);
cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                               const void*, cusparseConstSpMatDescr_t,
                                               cusparseConstSpMatDescr_t, const void*, cusparseSpMatDescr_t,
                                               cudaDataType, cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t,
                                               size_t*, void*);
cusparseStatus_t cusparseSpGEMM_compute(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                        const void*, cusparseConstSpMatDescr_t, cusparseConstSpMatDescr_t,
                                        const void*, cusparseSpMatDescr_t, cudaDataType, cusparseSpGEMMAlg_t,
                                        cusparseSpGEMMDescr_t, size_t*, void*);
cusparseStatus_t cusparseSpGEMM_copy(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t, const void*,
                                     cusparseConstSpMatDescr_t, cusparseConstSpMatDescr_t, const void*,
                                     cusparseSpMatDescr_t, cudaDataType, cusparseSpGEMMAlg_t,
                                     cusparseSpGEMMDescr_t);
cusparseStatus_t cusparseSpGEMMreuse_workEstimation(cusparseHandle_t, cusparseOperation_t,
                                                    cusparseOperation_t, cusparseConstSpMatDescr_t,
                                                    cusparseConstSpMatDescr_t, cusparseSpMatDescr_t,
                                                    cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t, size_t*,
                                                    void*);
cusparseStatus_t cusparseSpGEMMreuse_nnz(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                         cusparseConstSpMatDescr_t, cusparseConstSpMatDescr_t,
                                         cusparseSpMatDescr_t, cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t,
                                         size_t*, void*, size_t*, void*, size_t*, void*);
cusparseStatus_t cusparseSpGEMMreuse_copy(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                          cusparseConstSpMatDescr_t, cusparseConstSpMatDescr_t,
                                          cusparseSpMatDescr_t, cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t,
                                          size_t*, void*);
cusparseStatus_t cusparseSpGEMMreuse_compute(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                             const void*, cusparseConstSpMatDescr_t,
                                             cusparseConstSpMatDescr_t, const void*, cusparseSpMatDescr_t,
                                             cudaDataType, cusparseSpGEMMAlg_t, cusparseSpGEMMDescr_t);
cusparseStatus_t cusparseSDDMM_bufferSize(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                          const void*, cusparseConstDnMatDescr_t, cusparseConstDnMatDescr_t,
                                          const void*, cusparseSpMatDescr_t, cudaDataType, cusparseSDDMMAlg_t,
                                          size_t*);
cusparseStatus_t cusparseSDDMM_preprocess(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t,
                                          const void*, cusparseConstDnMatDescr_t, cusparseConstDnMatDescr_t,
                                          const void*, cusparseSpMatDescr_t, cudaDataType, cusparseSDDMMAlg_t,
                                          void*);
cusparseStatus_t cusparseSDDMM(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t, const void*,
                               cusparseConstDnMatDescr_t, cusparseConstDnMatDescr_t, const void*,
                               cusparseSpMatDescr_t, cudaDataType, cusparseSDDMMAlg_t, void*);

CW_END_C
