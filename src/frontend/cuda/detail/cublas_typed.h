// The cuBLAS functions that all four precisions have. Included once for each.

cublasStatus_t CW_NAME(scal)(cublasHandle_t, int, const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(scal_64)(cublasHandle_t, int64_t, const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(axpy)(cublasHandle_t, int, const CW_ELEMENT*, const CW_ELEMENT*, int, CW_ELEMENT*,
                             int);
cublasStatus_t CW_NAME(axpy_64)(cublasHandle_t, int64_t, const CW_ELEMENT*, const CW_ELEMENT*, int64_t,
                                CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(copy)(cublasHandle_t, int, const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(copy_64)(cublasHandle_t, int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(swap)(cublasHandle_t, int, CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(swap_64)(cublasHandle_t, int64_t, CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(rot)(cublasHandle_t, int, CW_ELEMENT*, int, CW_ELEMENT*, int, const CW_REAL*,
                            const CW_ELEMENT*);
cublasStatus_t CW_NAME(rot_64)(cublasHandle_t, int64_t, CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t,
                               const CW_REAL*, const CW_ELEMENT*);
cublasStatus_t CW_NAME(rotg)(cublasHandle_t, CW_ELEMENT*, CW_ELEMENT*, CW_REAL*, CW_ELEMENT*);
cublasStatus_t CW_NAME(gemv)(cublasHandle_t, cublasOperation_t, int, int, const CW_ELEMENT*,
                             const CW_ELEMENT*, int, const CW_ELEMENT*, int, const CW_ELEMENT*, CW_ELEMENT*,
                             int);
cublasStatus_t CW_NAME(gemv_64)(cublasHandle_t, cublasOperation_t, int64_t, int64_t, const CW_ELEMENT*,
                                const CW_ELEMENT*, int64_t, const CW_ELEMENT*, int64_t, const CW_ELEMENT*,
                                CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(gbmv)(cublasHandle_t, cublasOperation_t, int, int, int, int, const CW_ELEMENT*,
                             const CW_ELEMENT*, int, const CW_ELEMENT*, int, const CW_ELEMENT*, CW_ELEMENT*,
                             int);
cublasStatus_t CW_NAME(gbmv_64)(cublasHandle_t, cublasOperation_t, int64_t, int64_t, int64_t, int64_t,
                                const CW_ELEMENT*, const CW_ELEMENT*, int64_t, const CW_ELEMENT*, int64_t,
                                const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(trmv)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int,
                             const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(trmv_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
                                int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(tbmv)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int, int,
                             const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(tbmv_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
                                int64_t, int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(tpmv)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int,
                             const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(tpmv_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
                                int64_t, const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(trsv)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int,
                             const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(trsv_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
                                int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(tpsv)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int,
                             const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(tpsv_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
                                int64_t, const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(tbsv)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t, int, int,
                             const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(tbsv_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,
                                int64_t, int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(symv)(cublasHandle_t, cublasFillMode_t, int, const CW_ELEMENT*, const CW_ELEMENT*, int,
                             const CW_ELEMENT*, int, const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(symv_64)(cublasHandle_t, cublasFillMode_t, int64_t, const CW_ELEMENT*,
                                const CW_ELEMENT*, int64_t, const CW_ELEMENT*, int64_t, const CW_ELEMENT*,
                                CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(syr)(cublasHandle_t, cublasFillMode_t, int, const CW_ELEMENT*, const CW_ELEMENT*, int,
                            CW_ELEMENT*, int);
cublasStatus_t CW_NAME(syr_64)(cublasHandle_t, cublasFillMode_t, int64_t, const CW_ELEMENT*,
                               const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(syr2)(cublasHandle_t, cublasFillMode_t, int, const CW_ELEMENT*, const CW_ELEMENT*, int,
                             const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(syr2_64)(cublasHandle_t, cublasFillMode_t, int64_t, const CW_ELEMENT*,
                                const CW_ELEMENT*, int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(gemvBatched)(cublasHandle_t, cublasOperation_t, int, int, const CW_ELEMENT*,
                                    const CW_ELEMENT* const[], int, const CW_ELEMENT* const[], int,
                                    const CW_ELEMENT*, CW_ELEMENT* const[], int, int);
cublasStatus_t CW_NAME(gemvBatched_64)(cublasHandle_t, cublasOperation_t, int64_t, int64_t, const CW_ELEMENT*,
                                       const CW_ELEMENT* const[], int64_t, const CW_ELEMENT* const[], int64_t,
                                       const CW_ELEMENT*, CW_ELEMENT* const[], int64_t, int64_t);
cublasStatus_t CW_NAME(gemvStridedBatched)(cublasHandle_t, cublasOperation_t, int, int, const CW_ELEMENT*,
                                           const CW_ELEMENT*, int, long long, const CW_ELEMENT*, int,
                                           long long, const CW_ELEMENT*, CW_ELEMENT*, int, long long, int);
cublasStatus_t CW_NAME(gemvStridedBatched_64)(cublasHandle_t, cublasOperation_t, int64_t, int64_t,
                                              const CW_ELEMENT*, const CW_ELEMENT*, int64_t, long long,
                                              const CW_ELEMENT*, int64_t, long long, const CW_ELEMENT*,
                                              CW_ELEMENT*, int64_t, long long, int64_t);
cublasStatus_t CW_NAME(gemm)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                             const CW_ELEMENT*, const CW_ELEMENT*, int, const CW_ELEMENT*, int,
                             const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(gemm_64)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t, int64_t,
                                int64_t, const CW_ELEMENT*, const CW_ELEMENT*, int64_t, const CW_ELEMENT*,
                                int64_t, const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(syrk)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const CW_ELEMENT*,
                             const CW_ELEMENT*, int, const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(syrk_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                                const CW_ELEMENT*, const CW_ELEMENT*, int64_t, const CW_ELEMENT*, CW_ELEMENT*,
                                int64_t);
cublasStatus_t CW_NAME(syr2k)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int,
                              const CW_ELEMENT*, const CW_ELEMENT*, int, const CW_ELEMENT*, int,
                              const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(syr2k_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                                 const CW_ELEMENT*, const CW_ELEMENT*, int64_t, const CW_ELEMENT*, int64_t,
                                 const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(syrkx)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int,
                              const CW_ELEMENT*, const CW_ELEMENT*, int, const CW_ELEMENT*, int,
                              const CW_ELEMENT*, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(syrkx_64)(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int64_t, int64_t,
                                 const CW_ELEMENT*, const CW_ELEMENT*, int64_t, const CW_ELEMENT*, int64_t,
                                 const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(symm)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int, int, const CW_ELEMENT*,
                             const CW_ELEMENT*, int, const CW_ELEMENT*, int, const CW_ELEMENT*, CW_ELEMENT*,
                             int);
cublasStatus_t CW_NAME(symm_64)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int64_t, int64_t,
                                const CW_ELEMENT*, const CW_ELEMENT*, int64_t, const CW_ELEMENT*, int64_t,
                                const CW_ELEMENT*, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(trsm)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                             cublasDiagType_t, int, int, const CW_ELEMENT*, const CW_ELEMENT*, int,
                             CW_ELEMENT*, int);
cublasStatus_t CW_NAME(trsm_64)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                cublasDiagType_t, int64_t, int64_t, const CW_ELEMENT*, const CW_ELEMENT*,
                                int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(trmm)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                             cublasDiagType_t, int, int, const CW_ELEMENT*, const CW_ELEMENT*, int,
                             const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(trmm_64)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                cublasDiagType_t, int64_t, int64_t, const CW_ELEMENT*, const CW_ELEMENT*,
                                int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(gemmBatched)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                    const CW_ELEMENT*, const CW_ELEMENT* const[], int,
                                    const CW_ELEMENT* const[], int, const CW_ELEMENT*, CW_ELEMENT* const[],
                                    int, int);
cublasStatus_t CW_NAME(gemmBatched_64)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t, int64_t,
                                       int64_t, const CW_ELEMENT*, const CW_ELEMENT* const[], int64_t,
                                       const CW_ELEMENT* const[], int64_t, const CW_ELEMENT*,
                                       CW_ELEMENT* const[], int64_t, int64_t);
cublasStatus_t CW_NAME(gemmStridedBatched)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int,
                                           int, const CW_ELEMENT*, const CW_ELEMENT*, int, long long,
                                           const CW_ELEMENT*, int, long long, const CW_ELEMENT*, CW_ELEMENT*,
                                           int, long long, int);
cublasStatus_t CW_NAME(gemmStridedBatched_64)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t,
                                              int64_t, int64_t, const CW_ELEMENT*, const CW_ELEMENT*, int64_t,
                                              long long, const CW_ELEMENT*, int64_t, long long,
                                              const CW_ELEMENT*, CW_ELEMENT*, int64_t, long long, int64_t);
cublasStatus_t CW_NAME(geam)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int,
                             const CW_ELEMENT*, const CW_ELEMENT*, int, const CW_ELEMENT*, const CW_ELEMENT*,
                             int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(geam_64)(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t, int64_t,
                                const CW_ELEMENT*, const CW_ELEMENT*, int64_t, const CW_ELEMENT*,
                                const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(trsmBatched)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                    cublasDiagType_t, int, int, const CW_ELEMENT*, const CW_ELEMENT* const[],
                                    int, CW_ELEMENT* const[], int, int);
cublasStatus_t CW_NAME(trsmBatched_64)(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,
                                       cublasDiagType_t, int64_t, int64_t, const CW_ELEMENT*,
                                       const CW_ELEMENT* const[], int64_t, CW_ELEMENT* const[], int64_t,
                                       int64_t);
cublasStatus_t CW_NAME(dgmm)(cublasHandle_t, cublasSideMode_t, int, int, const CW_ELEMENT*, int,
                             const CW_ELEMENT*, int, CW_ELEMENT*, int);
cublasStatus_t CW_NAME(dgmm_64)(cublasHandle_t, cublasSideMode_t, int64_t, int64_t, const CW_ELEMENT*,
                                int64_t, const CW_ELEMENT*, int64_t, CW_ELEMENT*, int64_t);
cublasStatus_t CW_NAME(geqrfBatched)(cublasHandle_t, int, int, CW_ELEMENT* const[], int, CW_ELEMENT* const[],
                                     int*, int);
cublasStatus_t CW_NAME(gelsBatched)(cublasHandle_t, cublasOperation_t, int, int, int, CW_ELEMENT* const[],
                                    int, CW_ELEMENT* const[], int, int*, int*, int);
cublasStatus_t CW_NAME(getrfBatched)(cublasHandle_t, int, CW_ELEMENT* const[], int, int*, int*, int);
cublasStatus_t CW_NAME(getriBatched)(cublasHandle_t, int, const CW_ELEMENT* const[], int, const int*,
                                     CW_ELEMENT* const[], int, int*, int);
cublasStatus_t CW_NAME(getrsBatched)(cublasHandle_t, cublasOperation_t, int, int, const CW_ELEMENT* const[],
                                     int, const int*, CW_ELEMENT* const[], int, int*, int);

#undef CW_NAME
#undef CW_ELEMENT
#undef CW_REAL
