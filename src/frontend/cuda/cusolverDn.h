// cuSOLVER's functions for dense matrices.
#pragma once

#include "cusolver_common.h"

CW_BEGIN_C

#define CW_NAME(name) cusolverDnS##name
#define CW_ELEMENT float
#define CW_REAL float
#include "detail/cusolver_typed.h"

#define CW_NAME(name) cusolverDnD##name
#define CW_ELEMENT double
#define CW_REAL double
#include "detail/cusolver_typed.h"

#define CW_NAME(name) cusolverDnC##name
#define CW_ELEMENT cuComplex
#define CW_REAL float
#include "detail/cusolver_typed.h"

#define CW_NAME(name) cusolverDnZ##name
#define CW_ELEMENT cuDoubleComplex
#define CW_REAL double
#include "detail/cusolver_typed.h"

cusolverStatus_t cusolverDnCreate(cusolverDnHandle_t*);
cusolverStatus_t cusolverDnDestroy(cusolverDnHandle_t);
cusolverStatus_t cusolverDnSetStream(cusolverDnHandle_t, cudaStream_t);
cusolverStatus_t cusolverDnGetStream(cusolverDnHandle_t, cudaStream_t*);
cusolverStatus_t cusolverDnSetDeterministicMode(cusolverDnHandle_t, cusolverDeterministicMode_t);
cusolverStatus_t cusolverDnGetDeterministicMode(cusolverDnHandle_t, cusolverDeterministicMode_t*);
cusolverStatus_t cusolverDnZZgesv(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuDoubleComplex*,
                                  cusolver_int_t, cusolver_int_t*, cuDoubleComplex*, cusolver_int_t,
                                  cuDoubleComplex*, cusolver_int_t, void*, size_t, cusolver_int_t*,
                                  cusolver_int_t*);
cusolverStatus_t cusolverDnCCgesv(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*,
                                  cusolver_int_t, cusolver_int_t*, cuComplex*, cusolver_int_t, cuComplex*,
                                  cusolver_int_t, void*, size_t, cusolver_int_t*, cusolver_int_t*);
cusolverStatus_t cusolverDnDDgesv(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*, cusolver_int_t,
                                  cusolver_int_t*, double*, cusolver_int_t, double*, cusolver_int_t, void*,
                                  size_t, cusolver_int_t*, cusolver_int_t*);
cusolverStatus_t cusolverDnSSgesv(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*, cusolver_int_t,
                                  cusolver_int_t*, float*, cusolver_int_t, float*, cusolver_int_t, void*,
                                  size_t, cusolver_int_t*, cusolver_int_t*);
cusolverStatus_t cusolverDnZZgesv_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t,
                                             cuDoubleComplex*, cusolver_int_t, cusolver_int_t*,
                                             cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*,
                                             cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnCCgesv_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cuComplex*,
                                             cusolver_int_t, cusolver_int_t*, cuComplex*, cusolver_int_t,
                                             cuComplex*, cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnDDgesv_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, double*,
                                             cusolver_int_t, cusolver_int_t*, double*, cusolver_int_t,
                                             double*, cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnSSgesv_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, float*,
                                             cusolver_int_t, cusolver_int_t*, float*, cusolver_int_t, float*,
                                             cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnZZgels(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t,
                                  cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
                                  cuDoubleComplex*, cusolver_int_t, void*, size_t, cusolver_int_t*,
                                  cusolver_int_t*);
cusolverStatus_t cusolverDnCCgels(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t,
                                  cuComplex*, cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*,
                                  cusolver_int_t, void*, size_t, cusolver_int_t*, cusolver_int_t*);
cusolverStatus_t cusolverDnDDgels(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, double*,
                                  cusolver_int_t, double*, cusolver_int_t, double*, cusolver_int_t, void*,
                                  size_t, cusolver_int_t*, cusolver_int_t*);
cusolverStatus_t cusolverDnSSgels(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t, cusolver_int_t, float*,
                                  cusolver_int_t, float*, cusolver_int_t, float*, cusolver_int_t, void*,
                                  size_t, cusolver_int_t*, cusolver_int_t*);
cusolverStatus_t cusolverDnZZgels_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t,
                                             cusolver_int_t, cuDoubleComplex*, cusolver_int_t,
                                             cuDoubleComplex*, cusolver_int_t, cuDoubleComplex*,
                                             cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnCCgels_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t,
                                             cusolver_int_t, cuComplex*, cusolver_int_t, cuComplex*,
                                             cusolver_int_t, cuComplex*, cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnDDgels_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t,
                                             cusolver_int_t, double*, cusolver_int_t, double*, cusolver_int_t,
                                             double*, cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnSSgels_bufferSize(cusolverDnHandle_t, cusolver_int_t, cusolver_int_t,
                                             cusolver_int_t, float*, cusolver_int_t, float*, cusolver_int_t,
                                             float*, cusolver_int_t, void*, size_t*);
cusolverStatus_t cusolverDnSorgqr_bufferSize(cusolverDnHandle_t, int, int, int, const float*, int,
                                             const float*, int*);
cusolverStatus_t cusolverDnDorgqr_bufferSize(cusolverDnHandle_t, int, int, int, const double*, int,
                                             const double*, int*);
cusolverStatus_t cusolverDnCungqr_bufferSize(cusolverDnHandle_t, int, int, int, const cuComplex*, int,
                                             const cuComplex*, int*);
cusolverStatus_t cusolverDnZungqr_bufferSize(cusolverDnHandle_t, int, int, int, const cuDoubleComplex*, int,
                                             const cuDoubleComplex*, int*);
cusolverStatus_t cusolverDnSorgqr(cusolverDnHandle_t, int, int, int, float*, int, const float*, float*, int,
                                  int*);
cusolverStatus_t cusolverDnDorgqr(cusolverDnHandle_t, int, int, int, double*, int, const double*, double*,
                                  int, int*);
cusolverStatus_t cusolverDnCungqr(cusolverDnHandle_t, int, int, int, cuComplex*, int, const cuComplex*,
                                  cuComplex*, int, int*);
cusolverStatus_t cusolverDnZungqr(cusolverDnHandle_t, int, int, int, cuDoubleComplex*, int,
                                  const cuDoubleComplex*, cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSormqr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int,
                                             int, int, const float*, int, const float*, const float*, int,
                                             int*);
cusolverStatus_t cusolverDnDormqr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int,
                                             int, int, const double*, int, const double*, const double*, int,
                                             int*);
cusolverStatus_t cusolverDnCunmqr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int,
                                             int, int, const cuComplex*, int, const cuComplex*,
                                             const cuComplex*, int, int*);
cusolverStatus_t cusolverDnZunmqr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int,
                                             int, int, const cuDoubleComplex*, int, const cuDoubleComplex*,
                                             const cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSormqr(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int,
                                  const float*, int, const float*, float*, int, float*, int, int*);
cusolverStatus_t cusolverDnDormqr(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int,
                                  const double*, int, const double*, double*, int, double*, int, int*);
cusolverStatus_t cusolverDnCunmqr(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int,
                                  const cuComplex*, int, const cuComplex*, cuComplex*, int, cuComplex*, int,
                                  int*);
cusolverStatus_t cusolverDnZunmqr(cusolverDnHandle_t, cublasSideMode_t, cublasOperation_t, int, int, int,
                                  const cuDoubleComplex*, int, const cuDoubleComplex*, cuDoubleComplex*, int,
                                  cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSorgbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int,
                                             const float*, int, const float*, int*);
cusolverStatus_t cusolverDnDorgbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int,
                                             const double*, int, const double*, int*);
cusolverStatus_t cusolverDnCungbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int,
                                             const cuComplex*, int, const cuComplex*, int*);
cusolverStatus_t cusolverDnZungbr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, int, int, int,
                                             const cuDoubleComplex*, int, const cuDoubleComplex*, int*);
cusolverStatus_t cusolverDnSorgbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, float*, int,
                                  const float*, float*, int, int*);
cusolverStatus_t cusolverDnDorgbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, double*, int,
                                  const double*, double*, int, int*);
cusolverStatus_t cusolverDnCungbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, cuComplex*, int,
                                  const cuComplex*, cuComplex*, int, int*);
cusolverStatus_t cusolverDnZungbr(cusolverDnHandle_t, cublasSideMode_t, int, int, int, cuDoubleComplex*, int,
                                  const cuDoubleComplex*, cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSsytrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const float*, int,
                                             const float*, const float*, const float*, int*);
cusolverStatus_t cusolverDnDsytrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const double*, int,
                                             const double*, const double*, const double*, int*);
cusolverStatus_t cusolverDnChetrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const cuComplex*, int,
                                             const float*, const float*, const cuComplex*, int*);
cusolverStatus_t cusolverDnZhetrd_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int,
                                             const cuDoubleComplex*, int, const double*, const double*,
                                             const cuDoubleComplex*, int*);
cusolverStatus_t cusolverDnSsytrd(cusolverDnHandle_t, cublasFillMode_t, int, float*, int, float*, float*,
                                  float*, float*, int, int*);
cusolverStatus_t cusolverDnDsytrd(cusolverDnHandle_t, cublasFillMode_t, int, double*, int, double*, double*,
                                  double*, double*, int, int*);
cusolverStatus_t cusolverDnChetrd(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int, float*, float*,
                                  cuComplex*, cuComplex*, int, int*);
cusolverStatus_t cusolverDnZhetrd(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int, double*,
                                  double*, cuDoubleComplex*, cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSorgtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const float*, int,
                                             const float*, int*);
cusolverStatus_t cusolverDnDorgtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const double*, int,
                                             const double*, int*);
cusolverStatus_t cusolverDnCungtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int, const cuComplex*, int,
                                             const cuComplex*, int*);
cusolverStatus_t cusolverDnZungtr_bufferSize(cusolverDnHandle_t, cublasFillMode_t, int,
                                             const cuDoubleComplex*, int, const cuDoubleComplex*, int*);
cusolverStatus_t cusolverDnSorgtr(cusolverDnHandle_t, cublasFillMode_t, int, float*, int, const float*,
                                  float*, int, int*);
cusolverStatus_t cusolverDnDorgtr(cusolverDnHandle_t, cublasFillMode_t, int, double*, int, const double*,
                                  double*, int, int*);
cusolverStatus_t cusolverDnCungtr(cusolverDnHandle_t, cublasFillMode_t, int, cuComplex*, int,
                                  const cuComplex*, cuComplex*, int, int*);
cusolverStatus_t cusolverDnZungtr(cusolverDnHandle_t, cublasFillMode_t, int, cuDoubleComplex*, int,
                                  const cuDoubleComplex*, cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSormtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t,
                                             cublasOperation_t, int, int, const float*, int, const float*,
                                             const float*, int, int*);
cusolverStatus_t cusolverDnDormtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t,
                                             cublasOperation_t, int, int, const double*, int, const double*,
                                             const double*, int, int*);
cusolverStatus_t cusolverDnCunmtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t,
                                             cublasOperation_t, int, int, const cuComplex*, int,
                                             const cuComplex*, const cuComplex*, int, int*);
cusolverStatus_t cusolverDnZunmtr_bufferSize(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t,
                                             cublasOperation_t, int, int, const cuDoubleComplex*, int,
                                             const cuDoubleComplex*, const cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSormtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                  int, int, float*, int, float*, float*, int, float*, int, int*);
cusolverStatus_t cusolverDnDormtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                  int, int, double*, int, double*, double*, int, double*, int, int*);
cusolverStatus_t cusolverDnCunmtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                  int, int, cuComplex*, int, cuComplex*, cuComplex*, int, cuComplex*, int,
                                  int*);
cusolverStatus_t cusolverDnZunmtr(cusolverDnHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                  int, int, cuDoubleComplex*, int, cuDoubleComplex*, cuDoubleComplex*, int,
                                  cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSsyevd_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const float*, int, const float*, int*);
cusolverStatus_t cusolverDnDsyevd_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const double*, int, const double*, int*);
cusolverStatus_t cusolverDnCheevd_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const cuComplex*, int, const float*, int*);
cusolverStatus_t cusolverDnZheevd_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const cuDoubleComplex*, int, const double*, int*);
cusolverStatus_t cusolverDnSsyevd(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, float*, int,
                                  float*, float*, int, int*);
cusolverStatus_t cusolverDnDsyevd(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, double*, int,
                                  double*, double*, int, int*);
cusolverStatus_t cusolverDnCheevd(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuComplex*,
                                  int, float*, cuComplex*, int, int*);
cusolverStatus_t cusolverDnZheevd(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                  cuDoubleComplex*, int, double*, cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                              cublasFillMode_t, int, const float*, int, float, float, int,
                                              int, int*, const float*, int*);
cusolverStatus_t cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                              cublasFillMode_t, int, const double*, int, double, double, int,
                                              int, int*, const double*, int*);
cusolverStatus_t cusolverDnCheevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                              cublasFillMode_t, int, const cuComplex*, int, float, float, int,
                                              int, int*, const float*, int*);
cusolverStatus_t cusolverDnZheevdx_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                              cublasFillMode_t, int, const cuDoubleComplex*, int, double,
                                              double, int, int, int*, const double*, int*);
cusolverStatus_t cusolverDnSsyevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                   cublasFillMode_t, int, float*, int, float, float, int, int, int*, float*,
                                   float*, int, int*);
cusolverStatus_t cusolverDnDsyevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                   cublasFillMode_t, int, double*, int, double, double, int, int, int*,
                                   double*, double*, int, int*);
cusolverStatus_t cusolverDnCheevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                   cublasFillMode_t, int, cuComplex*, int, float, float, int, int, int*,
                                   float*, cuComplex*, int, int*);
cusolverStatus_t cusolverDnZheevdx(cusolverDnHandle_t, cusolverEigMode_t, cusolverEigRange_t,
                                   cublasFillMode_t, int, cuDoubleComplex*, int, double, double, int, int,
                                   int*, double*, cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSsygvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                              cusolverEigRange_t, cublasFillMode_t, int, const float*, int,
                                              const float*, int, float, float, int, int, int*, const float*,
                                              int*);
cusolverStatus_t cusolverDnDsygvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                              cusolverEigRange_t, cublasFillMode_t, int, const double*, int,
                                              const double*, int, double, double, int, int, int*,
                                              const double*, int*);
cusolverStatus_t cusolverDnChegvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                              cusolverEigRange_t, cublasFillMode_t, int, const cuComplex*,
                                              int, const cuComplex*, int, float, float, int, int, int*,
                                              const float*, int*);
cusolverStatus_t cusolverDnZhegvdx_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                              cusolverEigRange_t, cublasFillMode_t, int,
                                              const cuDoubleComplex*, int, const cuDoubleComplex*, int,
                                              double, double, int, int, int*, const double*, int*);
cusolverStatus_t cusolverDnSsygvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                   cusolverEigRange_t, cublasFillMode_t, int, float*, int, float*, int, float,
                                   float, int, int, int*, float*, float*, int, int*);
cusolverStatus_t cusolverDnDsygvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                   cusolverEigRange_t, cublasFillMode_t, int, double*, int, double*, int,
                                   double, double, int, int, int*, double*, double*, int, int*);
cusolverStatus_t cusolverDnChegvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                   cusolverEigRange_t, cublasFillMode_t, int, cuComplex*, int, cuComplex*,
                                   int, float, float, int, int, int*, float*, cuComplex*, int, int*);
cusolverStatus_t cusolverDnZhegvdx(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                   cusolverEigRange_t, cublasFillMode_t, int, cuDoubleComplex*, int,
                                   cuDoubleComplex*, int, double, double, int, int, int*, double*,
                                   cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnSsygvd_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const float*, int, const float*, int,
                                             const float*, int*);
cusolverStatus_t cusolverDnDsygvd_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const double*, int, const double*, int,
                                             const double*, int*);
cusolverStatus_t cusolverDnChegvd_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const cuComplex*, int, const cuComplex*,
                                             int, const float*, int*);
cusolverStatus_t cusolverDnZhegvd_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const cuDoubleComplex*, int,
                                             const cuDoubleComplex*, int, const double*, int*);
cusolverStatus_t cusolverDnSsygvd(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, float*, int, float*, int, float*, float*, int, int*);
cusolverStatus_t cusolverDnDsygvd(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, double*, int, double*, int, double*, double*, int, int*);
cusolverStatus_t cusolverDnChegvd(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, cuComplex*, int, cuComplex*, int, float*, cuComplex*, int, int*);
cusolverStatus_t cusolverDnZhegvd(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, cuDoubleComplex*, int, cuDoubleComplex*, int, double*,
                                  cuDoubleComplex*, int, int*);
cusolverStatus_t cusolverDnCreateSyevjInfo(syevjInfo_t*);
cusolverStatus_t cusolverDnDestroySyevjInfo(syevjInfo_t);
cusolverStatus_t cusolverDnXsyevjSetTolerance(syevjInfo_t, double);
cusolverStatus_t cusolverDnXsyevjSetMaxSweeps(syevjInfo_t, int);
cusolverStatus_t cusolverDnXsyevjSetSortEig(syevjInfo_t, int);
cusolverStatus_t cusolverDnXsyevjGetResidual(cusolverDnHandle_t, syevjInfo_t, double*);
cusolverStatus_t cusolverDnXsyevjGetSweeps(cusolverDnHandle_t, syevjInfo_t, int*);
cusolverStatus_t cusolverDnSsyevjBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t,
                                                    int, const float*, int, const float*, int*, syevjInfo_t,
                                                    int);
cusolverStatus_t cusolverDnDsyevjBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t,
                                                    int, const double*, int, const double*, int*, syevjInfo_t,
                                                    int);
cusolverStatus_t cusolverDnCheevjBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t,
                                                    int, const cuComplex*, int, const float*, int*,
                                                    syevjInfo_t, int);
cusolverStatus_t cusolverDnZheevjBatched_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t,
                                                    int, const cuDoubleComplex*, int, const double*, int*,
                                                    syevjInfo_t, int);
cusolverStatus_t cusolverDnSsyevjBatched(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, float*,
                                         int, float*, float*, int, int*, syevjInfo_t, int);
cusolverStatus_t cusolverDnDsyevjBatched(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                         double*, int, double*, double*, int, int*, syevjInfo_t, int);
cusolverStatus_t cusolverDnCheevjBatched(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                         cuComplex*, int, float*, cuComplex*, int, int*, syevjInfo_t, int);
cusolverStatus_t cusolverDnZheevjBatched(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                         cuDoubleComplex*, int, double*, cuDoubleComplex*, int, int*,
                                         syevjInfo_t, int);
cusolverStatus_t cusolverDnSsyevj_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const float*, int, const float*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnDsyevj_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const double*, int, const double*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnCheevj_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const cuComplex*, int, const float*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnZheevj_bufferSize(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                             const cuDoubleComplex*, int, const double*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnSsyevj(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, float*, int,
                                  float*, float*, int, int*, syevjInfo_t);
cusolverStatus_t cusolverDnDsyevj(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, double*, int,
                                  double*, double*, int, int*, syevjInfo_t);
cusolverStatus_t cusolverDnCheevj(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int, cuComplex*,
                                  int, float*, cuComplex*, int, int*, syevjInfo_t);
cusolverStatus_t cusolverDnZheevj(cusolverDnHandle_t, cusolverEigMode_t, cublasFillMode_t, int,
                                  cuDoubleComplex*, int, double*, cuDoubleComplex*, int, int*, syevjInfo_t);
cusolverStatus_t cusolverDnSsygvj_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const float*, int, const float*, int,
                                             const float*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnDsygvj_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const double*, int, const double*, int,
                                             const double*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnChegvj_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const cuComplex*, int, const cuComplex*,
                                             int, const float*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnZhegvj_bufferSize(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t,
                                             cublasFillMode_t, int, const cuDoubleComplex*, int,
                                             const cuDoubleComplex*, int, const double*, int*, syevjInfo_t);
cusolverStatus_t cusolverDnSsygvj(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, float*, int, float*, int, float*, float*, int, int*, syevjInfo_t);
cusolverStatus_t cusolverDnDsygvj(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, double*, int, double*, int, double*, double*, int, int*, syevjInfo_t);
cusolverStatus_t cusolverDnChegvj(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, cuComplex*, int, cuComplex*, int, float*, cuComplex*, int, int*,
                                  syevjInfo_t);
cusolverStatus_t cusolverDnZhegvj(cusolverDnHandle_t, cusolverEigType_t, cusolverEigMode_t, cublasFillMode_t,
                                  int, cuDoubleComplex*, int, cuDoubleComplex*, int, double*,
                                  cuDoubleComplex*, int, int*, syevjInfo_t);
cusolverStatus_t cusolverDnCreateGesvdjInfo(gesvdjInfo_t*);
cusolverStatus_t cusolverDnDestroyGesvdjInfo(gesvdjInfo_t);
cusolverStatus_t cusolverDnXgesvdjSetTolerance(gesvdjInfo_t, double);
cusolverStatus_t cusolverDnXgesvdjSetMaxSweeps(gesvdjInfo_t, int);
cusolverStatus_t cusolverDnXgesvdjSetSortEig(gesvdjInfo_t, int);
cusolverStatus_t cusolverDnXgesvdjGetResidual(cusolverDnHandle_t, gesvdjInfo_t, double*);
cusolverStatus_t cusolverDnXgesvdjGetSweeps(cusolverDnHandle_t, gesvdjInfo_t, int*);
cusolverStatus_t cusolverDnSgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int,
                                                 const float*, int, long long, float*, long long, float*, int,
                                                 long long, float*, int, long long, float*, int, int*,
                                                 double*, int);
cusolverStatus_t cusolverDnDgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int,
                                                 const double*, int, long long, double*, long long, double*,
                                                 int, long long, double*, int, long long, double*, int, int*,
                                                 double*, int);
cusolverStatus_t cusolverDnCgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int,
                                                 const cuComplex*, int, long long, float*, long long,
                                                 cuComplex*, int, long long, cuComplex*, int, long long,
                                                 cuComplex*, int, int*, double*, int);
cusolverStatus_t cusolverDnZgesvdaStridedBatched(cusolverDnHandle_t, cusolverEigMode_t, int, int, int,
                                                 const cuDoubleComplex*, int, long long, double*, long long,
                                                 cuDoubleComplex*, int, long long, cuDoubleComplex*, int,
                                                 long long, cuDoubleComplex*, int, int*, double*, int);
cusolverStatus_t cusolverDnCreateParams(cusolverDnParams_t*);
cusolverStatus_t cusolverDnDestroyParams(cusolverDnParams_t);
cusolverStatus_t cusolverDnSetAdvOptions(cusolverDnParams_t, cusolverDnFunction_t, cusolverAlgMode_t);
cusolverStatus_t cusolverDnXpotrf_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t,
                                             int64_t, cudaDataType, const void*, int64_t, cudaDataType,
                                             size_t*, size_t*);
cusolverStatus_t cusolverDnXpotrf(cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t,
                                  cudaDataType, void*, int64_t, cudaDataType, void*, size_t, void*, size_t,
                                  int*);
cusolverStatus_t cusolverDnXpotrs(cusolverDnHandle_t, cusolverDnParams_t, cublasFillMode_t, int64_t, int64_t,
                                  cudaDataType, const void*, int64_t, cudaDataType, void*, int64_t, int*);
cusolverStatus_t cusolverDnXgeqrf_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t,
                                             cudaDataType, const void*, int64_t, cudaDataType, const void*,
                                             cudaDataType, size_t*, size_t*);
cusolverStatus_t cusolverDnXgeqrf(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType,
                                  void*, int64_t, cudaDataType, void*, cudaDataType, void*, size_t, void*,
                                  size_t, int*);
cusolverStatus_t cusolverDnXgetrf_bufferSize(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t,
                                             cudaDataType, const void*, int64_t, cudaDataType, size_t*,
                                             size_t*);
cusolverStatus_t cusolverDnXgetrf(cusolverDnHandle_t, cusolverDnParams_t, int64_t, int64_t, cudaDataType,
                                  void*, int64_t, int64_t*, cudaDataType, void*, size_t, void*, size_t, int*);
cusolverStatus_t cusolverDnXgetrs(cusolverDnHandle_t, cusolverDnParams_t, cublasOperation_t, int64_t, int64_t,
                                  cudaDataType, const void*, int64_t, const int64_t*, cudaDataType, void*,
                                  int64_t, int*);

CW_END_C
