// The cuSOLVER functions that all four precisions have. Included once for each.

cusolverStatus_t CW_NAME(potrf_bufferSize)(cusolverDnHandle_t, cublasFillMode_t, int, CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(potrf)(cusolverDnHandle_t, cublasFillMode_t, int, CW_ELEMENT*, int, CW_ELEMENT*, int,
                                int*);
cusolverStatus_t CW_NAME(potrs)(cusolverDnHandle_t, cublasFillMode_t, int, int, const CW_ELEMENT*, int,
                                CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(potrfBatched)(cusolverDnHandle_t, cublasFillMode_t, int, CW_ELEMENT*[], int, int*,
                                       int);
cusolverStatus_t CW_NAME(potrsBatched)(cusolverDnHandle_t, cublasFillMode_t, int, int, CW_ELEMENT*[], int,
                                       CW_ELEMENT*[], int, int*, int);
cusolverStatus_t CW_NAME(potri_bufferSize)(cusolverDnHandle_t, cublasFillMode_t, int, CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(potri)(cusolverDnHandle_t, cublasFillMode_t, int, CW_ELEMENT*, int, CW_ELEMENT*, int,
                                int*);
cusolverStatus_t CW_NAME(getrf_bufferSize)(cusolverDnHandle_t, int, int, CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(getrf)(cusolverDnHandle_t, int, int, CW_ELEMENT*, int, CW_ELEMENT*, int*, int*);
cusolverStatus_t CW_NAME(getrs)(cusolverDnHandle_t, cublasOperation_t, int, int, const CW_ELEMENT*, int,
                                const int*, CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(geqrf_bufferSize)(cusolverDnHandle_t, int, int, CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(geqrf)(cusolverDnHandle_t, int, int, CW_ELEMENT*, int, CW_ELEMENT*, CW_ELEMENT*, int,
                                int*);
cusolverStatus_t CW_NAME(sytrf_bufferSize)(cusolverDnHandle_t, int, CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(sytrf)(cusolverDnHandle_t, cublasFillMode_t, int, CW_ELEMENT*, int, int*,
                                CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(gebrd_bufferSize)(cusolverDnHandle_t, int, int, int*);
cusolverStatus_t CW_NAME(gebrd)(cusolverDnHandle_t, int, int, CW_ELEMENT*, int, CW_REAL*, CW_REAL*,
                                CW_ELEMENT*, CW_ELEMENT*, CW_ELEMENT*, int, int*);
cusolverStatus_t CW_NAME(gesvd_bufferSize)(cusolverDnHandle_t, int, int, int*);
cusolverStatus_t CW_NAME(gesvd)(cusolverDnHandle_t, signed char, signed char, int, int, CW_ELEMENT*, int,
                                CW_REAL*, CW_ELEMENT*, int, CW_ELEMENT*, int, CW_ELEMENT*, int, CW_REAL*,
                                int*);
cusolverStatus_t CW_NAME(gesvdjBatched_bufferSize)(cusolverDnHandle_t, cusolverEigMode_t, int, int,
                                                   const CW_ELEMENT*, int, const CW_REAL*, const CW_ELEMENT*,
                                                   int, const CW_ELEMENT*, int, int*, gesvdjInfo_t, int);
cusolverStatus_t CW_NAME(gesvdjBatched)(cusolverDnHandle_t, cusolverEigMode_t, int, int, CW_ELEMENT*, int,
                                        CW_REAL*, CW_ELEMENT*, int, CW_ELEMENT*, int, CW_ELEMENT*, int, int*,
                                        gesvdjInfo_t, int);
cusolverStatus_t CW_NAME(gesvdj_bufferSize)(cusolverDnHandle_t, cusolverEigMode_t, int, int, int,
                                            const CW_ELEMENT*, int, const CW_REAL*, const CW_ELEMENT*, int,
                                            const CW_ELEMENT*, int, int*, gesvdjInfo_t);
cusolverStatus_t CW_NAME(gesvdj)(cusolverDnHandle_t, cusolverEigMode_t, int, int, int, CW_ELEMENT*, int,
                                 CW_REAL*, CW_ELEMENT*, int, CW_ELEMENT*, int, CW_ELEMENT*, int, int*,
                                 gesvdjInfo_t);
cusolverStatus_t CW_NAME(gesvdaStridedBatched_bufferSize)(cusolverDnHandle_t, cusolverEigMode_t, int, int,
                                                          int, const CW_ELEMENT*, int, long long,
                                                          const CW_REAL*, long long, const CW_ELEMENT*, int,
                                                          long long, const CW_ELEMENT*, int, long long, int*,
                                                          int);

#undef CW_NAME
#undef CW_ELEMENT
#undef CW_REAL
