// The reference hipBLAS, from a file that is plain C++.
#include <hipblas/hipblas.h>

#include <algorithm>
#include <cmath>

#include "check.h"

int main() {
  hipblasHandle_t handle = nullptr;
  CHECK(hipblasCreate(&handle) == HIPBLAS_STATUS_SUCCESS);
  double* a = managed<double>(6);
  double* c = managed<double>(4);
  const double columns[] = {1, 2, 3, 4, 5, 6};
  const double one = 1;
  const double zero = 0;
  CHECK(hipblasSetMatrix(3, 2, sizeof(double), columns, 3, a, 3) == HIPBLAS_STATUS_SUCCESS);

  std::fill_n(c, 4, NAN);
  CHECK(hipblasDgemm(handle, HIPBLAS_OP_T, HIPBLAS_OP_N, 2, 2, 3, &one, a, 3, a, 3, &zero, c, 2) ==
        HIPBLAS_STATUS_SUCCESS);
  CHECK(c[0] == 14 && c[1] == 32 && c[2] == 32 && c[3] == 77);
  CHECK(hipblasDgemm(handle, HIPBLAS_OP_T, HIPBLAS_OP_N, 2, 2, 3, &one, a, 2, a, 3, &zero, c, 2) ==
        HIPBLAS_STATUS_INVALID_VALUE);
  CHECK_HIP(hipGetLastError());

  CHECK(hipblasDgemv(handle, HIPBLAS_OP_N, 3, 2, &one, a, 3, a, -1, &one, c, 1) == HIPBLAS_STATUS_SUCCESS);
  CHECK(c[0] == 14 + 6 && c[2] == 32 + 12);
  double result = 0;
  CHECK(hipblasDdot(handle, 3, a, 2, a + 1, 2, &result) == HIPBLAS_STATUS_SUCCESS && result == 44);
  CHECK(hipblasDnrm2(handle, 2, a + 2, 1, &result) == HIPBLAS_STATUS_SUCCESS && result == 5);
  CHECK(hipblasDestroy(handle) == HIPBLAS_STATUS_SUCCESS);
  std::puts("ok");
}
