// The cuSPARSE functions that all four precisions have. Included once for each.

cusparseStatus_t CW_NAME(gemvi)(cusparseHandle_t, cusparseOperation_t, int, int, const CW_ELEMENT*,
                                const CW_ELEMENT*, int, int, const CW_ELEMENT*, const int*, const CW_ELEMENT*,
                                CW_ELEMENT*, cusparseIndexBase_t, void*);
cusparseStatus_t CW_NAME(gemvi_bufferSize)(cusparseHandle_t, cusparseOperation_t, int, int, int, int*);
cusparseStatus_t CW_NAME(bsrmv)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, int,
                                const CW_ELEMENT*, const cusparseMatDescr_t, const CW_ELEMENT*, const int*,
                                const int*, int, const CW_ELEMENT*, const CW_ELEMENT*, CW_ELEMENT*);
cusparseStatus_t CW_NAME(bsrxmv)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int, int,
                                 int, const CW_ELEMENT*, const cusparseMatDescr_t, const CW_ELEMENT*,
                                 const int*, const int*, const int*, const int*, int, const CW_ELEMENT*,
                                 const CW_ELEMENT*, CW_ELEMENT*);
cusparseStatus_t CW_NAME(bsrsv2_bufferSize)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int,
                                            int, const cusparseMatDescr_t, CW_ELEMENT*, const int*,
                                            const int*, int, bsrsv2Info_t, int*);
cusparseStatus_t CW_NAME(bsrsv2_bufferSizeExt)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t,
                                               int, int, const cusparseMatDescr_t, CW_ELEMENT*, const int*,
                                               const int*, int, bsrsv2Info_t, size_t*);
cusparseStatus_t CW_NAME(bsrsv2_analysis)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int,
                                          int, const cusparseMatDescr_t, const CW_ELEMENT*, const int*,
                                          const int*, int, bsrsv2Info_t, cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(bsrsv2_solve)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t, int, int,
                                       const CW_ELEMENT*, const cusparseMatDescr_t, const CW_ELEMENT*,
                                       const int*, const int*, int, bsrsv2Info_t, const CW_ELEMENT*,
                                       CW_ELEMENT*, cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(bsrmm)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t,
                                cusparseOperation_t, int, int, int, int, const CW_ELEMENT*,
                                const cusparseMatDescr_t, const CW_ELEMENT*, const int*, const int*,
                                const int, const CW_ELEMENT*, const int, const CW_ELEMENT*, CW_ELEMENT*, int);
cusparseStatus_t CW_NAME(bsrsm2_bufferSize)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t,
                                            cusparseOperation_t, int, int, int, const cusparseMatDescr_t,
                                            CW_ELEMENT*, const int*, const int*, int, bsrsm2Info_t, int*);
cusparseStatus_t CW_NAME(bsrsm2_analysis)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t,
                                          cusparseOperation_t, int, int, int, const cusparseMatDescr_t,
                                          const CW_ELEMENT*, const int*, const int*, int, bsrsm2Info_t,
                                          cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(bsrsm2_solve)(cusparseHandle_t, cusparseDirection_t, cusparseOperation_t,
                                       cusparseOperation_t, int, int, int, const CW_ELEMENT*,
                                       const cusparseMatDescr_t, const CW_ELEMENT*, const int*, const int*,
                                       int, bsrsm2Info_t, const CW_ELEMENT*, int, CW_ELEMENT*, int,
                                       cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(csrilu02_bufferSize)(cusparseHandle_t, int, int, const cusparseMatDescr_t,
                                              CW_ELEMENT*, const int*, const int*, csrilu02Info_t, int*);
cusparseStatus_t CW_NAME(csrilu02_bufferSizeExt)(cusparseHandle_t, int, int, const cusparseMatDescr_t,
                                                 CW_ELEMENT*, const int*, const int*, csrilu02Info_t,
                                                 size_t*);
cusparseStatus_t CW_NAME(csrilu02_analysis)(cusparseHandle_t, int, int, const cusparseMatDescr_t,
                                            const CW_ELEMENT*, const int*, const int*, csrilu02Info_t,
                                            cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(csrilu02)(cusparseHandle_t, int, int, const cusparseMatDescr_t, CW_ELEMENT*,
                                   const int*, const int*, csrilu02Info_t, cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(bsrilu02_bufferSize)(cusparseHandle_t, cusparseDirection_t, int, int,
                                              const cusparseMatDescr_t, CW_ELEMENT*, const int*, const int*,
                                              int, bsrilu02Info_t, int*);
cusparseStatus_t CW_NAME(bsrilu02_analysis)(cusparseHandle_t, cusparseDirection_t, int, int,
                                            const cusparseMatDescr_t, CW_ELEMENT*, const int*, const int*,
                                            int, bsrilu02Info_t, cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(bsrilu02)(cusparseHandle_t, cusparseDirection_t, int, int, const cusparseMatDescr_t,
                                   CW_ELEMENT*, const int*, const int*, int, bsrilu02Info_t,
                                   cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(csric02_bufferSize)(cusparseHandle_t, int, int, const cusparseMatDescr_t,
                                             CW_ELEMENT*, const int*, const int*, csric02Info_t, int*);
cusparseStatus_t CW_NAME(csric02_bufferSizeExt)(cusparseHandle_t, int, int, const cusparseMatDescr_t,
                                                CW_ELEMENT*, const int*, const int*, csric02Info_t, size_t*);
cusparseStatus_t CW_NAME(csric02_analysis)(cusparseHandle_t, int, int, const cusparseMatDescr_t,
                                           const CW_ELEMENT*, const int*, const int*, csric02Info_t,
                                           cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(csric02)(cusparseHandle_t, int, int, const cusparseMatDescr_t, CW_ELEMENT*,
                                  const int*, const int*, csric02Info_t, cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(bsric02_bufferSize)(cusparseHandle_t, cusparseDirection_t, int, int,
                                             const cusparseMatDescr_t, CW_ELEMENT*, const int*, const int*,
                                             int, bsric02Info_t, int*);
cusparseStatus_t CW_NAME(bsric02_analysis)(cusparseHandle_t, cusparseDirection_t, int, int,
                                           const cusparseMatDescr_t, const CW_ELEMENT*, const int*,
                                           const int*, int, bsric02Info_t, cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(bsric02)(cusparseHandle_t, cusparseDirection_t, int, int, const cusparseMatDescr_t,
                                  CW_ELEMENT*, const int*, const int*, int, bsric02Info_t,
                                  cusparseSolvePolicy_t, void*);
cusparseStatus_t CW_NAME(gtsv2_bufferSizeExt)(cusparseHandle_t, int, int, const CW_ELEMENT*,
                                              const CW_ELEMENT*, const CW_ELEMENT*, const CW_ELEMENT*, int,
                                              size_t*);
cusparseStatus_t CW_NAME(gtsv2)(cusparseHandle_t, int, int, const CW_ELEMENT*, const CW_ELEMENT*,
                                const CW_ELEMENT*, CW_ELEMENT*, int, void*);
cusparseStatus_t CW_NAME(gtsv2_nopivot_bufferSizeExt)(cusparseHandle_t, int, int, const CW_ELEMENT*,
                                                      const CW_ELEMENT*, const CW_ELEMENT*, const CW_ELEMENT*,
                                                      int, size_t*);
cusparseStatus_t CW_NAME(gtsv2_nopivot)(cusparseHandle_t, int, int, const CW_ELEMENT*, const CW_ELEMENT*,
                                        const CW_ELEMENT*, CW_ELEMENT*, int, void*);
cusparseStatus_t CW_NAME(gtsv2StridedBatch_bufferSizeExt)(cusparseHandle_t, int, const CW_ELEMENT*,
                                                          const CW_ELEMENT*, const CW_ELEMENT*,
                                                          const CW_ELEMENT*, int, int, size_t*);
cusparseStatus_t CW_NAME(gtsv2StridedBatch)(cusparseHandle_t, int, const CW_ELEMENT*, const CW_ELEMENT*,
                                            const CW_ELEMENT*, CW_ELEMENT*, int, int, void*);
cusparseStatus_t CW_NAME(gtsvInterleavedBatch_bufferSizeExt)(cusparseHandle_t, int, int, const CW_ELEMENT*,
                                                             const CW_ELEMENT*, const CW_ELEMENT*,
                                                             const CW_ELEMENT*, int, size_t*);
cusparseStatus_t CW_NAME(gtsvInterleavedBatch)(cusparseHandle_t, int, int, CW_ELEMENT*, CW_ELEMENT*,
                                               CW_ELEMENT*, CW_ELEMENT*, int, void*);
cusparseStatus_t CW_NAME(gpsvInterleavedBatch_bufferSizeExt)(cusparseHandle_t, int, int, const CW_ELEMENT*,
                                                             const CW_ELEMENT*, const CW_ELEMENT*,
                                                             const CW_ELEMENT*, const CW_ELEMENT*,
                                                             const CW_ELEMENT*, int, size_t*);
cusparseStatus_t CW_NAME(gpsvInterleavedBatch)(cusparseHandle_t, int, int, CW_ELEMENT*, CW_ELEMENT*,
                                               CW_ELEMENT*, CW_ELEMENT*, CW_ELEMENT*, CW_ELEMENT*, int,
                                               void*);
cusparseStatus_t CW_NAME(csrgeam2_bufferSizeExt)(cusparseHandle_t, int, int, const CW_ELEMENT*,
                                                 const cusparseMatDescr_t, int, const CW_ELEMENT*, const int*,
                                                 const int*, const CW_ELEMENT*, const cusparseMatDescr_t, int,
                                                 const CW_ELEMENT*, const int*, const int*,
                                                 const cusparseMatDescr_t, const CW_ELEMENT*, const int*,
                                                 const int*, size_t*);
cusparseStatus_t CW_NAME(csrgeam2)(cusparseHandle_t, int, int, const CW_ELEMENT*, const cusparseMatDescr_t,
                                   int, const CW_ELEMENT*, const int*, const int*, const CW_ELEMENT*,
                                   const cusparseMatDescr_t, int, const CW_ELEMENT*, const int*, const int*,
                                   const cusparseMatDescr_t, CW_ELEMENT*, int*, int*, void*);
cusparseStatus_t CW_NAME(csrcolor)(cusparseHandle_t, int, int, const cusparseMatDescr_t, const CW_ELEMENT*,
                                   const int*, const int*, const CW_REAL*, int*, int*, int*,
                                   const cusparseColorInfo_t);
cusparseStatus_t CW_NAME(nnz)(cusparseHandle_t, cusparseDirection_t, int, int, const cusparseMatDescr_t,
                              const CW_ELEMENT*, int, int*, int*);
cusparseStatus_t CW_NAME(nnz_compress)(cusparseHandle_t, int, const cusparseMatDescr_t, const CW_ELEMENT*,
                                       const int*, int*, int*, CW_ELEMENT);
cusparseStatus_t CW_NAME(csr2csr_compress)(cusparseHandle_t, int, int, const cusparseMatDescr_t,
                                           const CW_ELEMENT*, const int*, const int*, int, const int*,
                                           CW_ELEMENT*, int*, int*, CW_ELEMENT);
cusparseStatus_t CW_NAME(csr2bsr)(cusparseHandle_t, cusparseDirection_t, int, int, const cusparseMatDescr_t,
                                  const CW_ELEMENT*, const int*, const int*, int, const cusparseMatDescr_t,
                                  CW_ELEMENT*, int*, int*);
cusparseStatus_t CW_NAME(bsr2csr)(cusparseHandle_t, cusparseDirection_t, int, int, const cusparseMatDescr_t,
                                  const CW_ELEMENT*, const int*, const int*, int, const cusparseMatDescr_t,
                                  CW_ELEMENT*, int*, int*);
cusparseStatus_t CW_NAME(gebsr2gebsc)(cusparseHandle_t, int, int, int, const CW_ELEMENT*, const int*,
                                      const int*, int, int, CW_ELEMENT*, int*, int*, cusparseAction_t,
                                      cusparseIndexBase_t, void*);
cusparseStatus_t CW_NAME(gebsr2csr)(cusparseHandle_t, cusparseDirection_t, int, int, const cusparseMatDescr_t,
                                    const CW_ELEMENT*, const int*, const int*, int, int,
                                    const cusparseMatDescr_t, CW_ELEMENT*, int*, int*);
cusparseStatus_t CW_NAME(csr2gebsr)(cusparseHandle_t, cusparseDirection_t, int, int, const cusparseMatDescr_t,
                                    const CW_ELEMENT*, const int*, const int*, const cusparseMatDescr_t,
                                    CW_ELEMENT*, int*, int*, int, int, void*);
cusparseStatus_t CW_NAME(gebsr2gebsr_bufferSize)(cusparseHandle_t, cusparseDirection_t, int, int, int,
                                                 const cusparseMatDescr_t, const CW_ELEMENT*, const int*,
                                                 const int*, int, int, int, int, int*);
cusparseStatus_t CW_NAME(gebsr2gebsr)(cusparseHandle_t, cusparseDirection_t, int, int, int,
                                      const cusparseMatDescr_t, const CW_ELEMENT*, const int*, const int*,
                                      int, int, const cusparseMatDescr_t, CW_ELEMENT*, int*, int*, int, int,
                                      void*);
cusparseStatus_t CW_NAME(csru2csr_bufferSizeExt)(cusparseHandle_t, int, int, int, CW_ELEMENT*, const int*,
                                                 int*, csru2csrInfo_t, size_t*);
cusparseStatus_t CW_NAME(csru2csr)(cusparseHandle_t, int, int, int, const cusparseMatDescr_t, CW_ELEMENT*,
                                   const int*, int*, csru2csrInfo_t, void*);
cusparseStatus_t CW_NAME(csr2csru)(cusparseHandle_t, int, int, int, const cusparseMatDescr_t, CW_ELEMENT*,
                                   const int*, int*, csru2csrInfo_t, void*);

#undef CW_NAME
#undef CW_ELEMENT
#undef CW_REAL
