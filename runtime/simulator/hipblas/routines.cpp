// Sums are kept in double and rounded once.
#include <cmath>

#include "handle.hpp"

namespace crosswarp::simulator::blas {
namespace {

/// Elements a step apart. With a negative step, the first is the last in memory.
template <class Real>
struct Vector {
  Vector(Real* memory, int size, int increment) : first(memory), step(increment) {
    if (step < 0 && size > 0) first -= (size - 1) * step;
  }
  Real& operator[](int i) const { return first[i * step]; }

  Real* first;
  std::ptrdiff_t step;
};

template <class Real>
struct Matrix {
  Real* first;
  std::ptrdiff_t row_step;
  std::ptrdiff_t column_step;

  Real& at(int row, int column) const { return first[row * row_step + column * column_step]; }
};

template <class Real>
Matrix<Real> stored(Real* memory, int stride, hipblasOperation_t operation = HIPBLAS_OP_N) {
  return operation == HIPBLAS_OP_N ? Matrix<Real>{memory, 1, stride} : Matrix<Real>{memory, stride, 1};
}

template <class Real>
Matrix<Real> as_column(const Vector<Real>& vector) {
  return {vector.first, vector.step, 0};
}

bool is_operation(hipblasOperation_t operation) {
  return operation >= HIPBLAS_OP_N && operation <= HIPBLAS_OP_C;
}

/// With a factor of zero, what it multiplies is not read, so it may hold NaN.
template <class Real>
void multiply(int rows, int columns, int depth, double alpha, Matrix<const Real> a, Matrix<const Real> b,
              double beta, Matrix<Real> c) {
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row) {
      double sum = 0;
      for (int i = 0; i < depth && alpha != 0; ++i) sum += double{a.at(row, i)} * b.at(i, column);
      c.at(row, column) = static_cast<Real>(alpha * sum + (beta != 0 ? beta * c.at(row, column) : 0));
    }
  }
}

template <class Real>
hipblasStatus_t axpy(hipblasHandle_t handle, int n, const Real* alpha, Vector<const Real> x, Vector<Real> y) {
  return compute(handle, alpha != nullptr, [=, factor = Scalar(handle, alpha)] {
    for (int i = 0; i < n && *factor != 0; ++i) y[i] = std::fma(static_cast<Real>(*factor), x[i], y[i]);
  });
}

template <class Real>
hipblasStatus_t scal(hipblasHandle_t handle, int n, const Real* alpha, Vector<Real> x) {
  return compute(handle, alpha != nullptr, [=, factor = Scalar(handle, alpha)] {
    for (int i = 0; i < n && x.step > 0; ++i) x[i] *= static_cast<Real>(*factor);
  });
}

template <class Real>
hipblasStatus_t copy(hipblasHandle_t handle, int n, Vector<const Real> x, Vector<Real> y) {
  return compute(handle, true, [=] {
    for (int i = 0; i < n; ++i) y[i] = x[i];
  });
}

template <class Real>
hipblasStatus_t dot(hipblasHandle_t handle, int n, Vector<const Real> x, Vector<const Real> y, Real* result) {
  return compute(handle, result != nullptr,
                 [=] { multiply<Real>(1, 1, n, 1, {x.first, 0, x.step}, as_column(y), 0, {result, 0, 0}); });
}

template <class Real>
hipblasStatus_t nrm2(hipblasHandle_t handle, int n, Vector<const Real> x, Real* result) {
  return compute(handle, result != nullptr, [=] {
    long double squares = 0;
    for (int i = 0; i < n && x.step > 0; ++i) squares += static_cast<long double>(x[i]) * x[i];
    *result = static_cast<Real>(std::sqrt(squares));
  });
}

template <class Real>
hipblasStatus_t gemv(hipblasHandle_t handle, hipblasOperation_t operation, int m, int n, const Real* alpha,
                     const Real* a, int lda, const Real* x, int incx, const Real* beta, Real* y, int incy) {
  const bool is_valid = is_operation(operation) && m >= 0 && n >= 0 && lda >= std::max(m, 1) && incx != 0 &&
                        incy != 0 && alpha != nullptr && beta != nullptr;
  const int rows = operation == HIPBLAS_OP_N ? m : n;
  const int depth = operation == HIPBLAS_OP_N ? n : m;
  return compute(handle, is_valid, [=, first = Scalar(handle, alpha), second = Scalar(handle, beta)] {
    if (depth == 0) return;
    multiply(rows, 1, depth, *first, stored(a, lda, operation), as_column(Vector(x, depth, incx)), *second,
             as_column(Vector(y, rows, incy)));
  });
}

template <class Real>
hipblasStatus_t gemm(hipblasHandle_t handle, hipblasOperation_t a_operation, hipblasOperation_t b_operation,
                     int m, int n, int k, const Real* alpha, const Real* a, int lda, long long a_stride,
                     const Real* b, int ldb, long long b_stride, const Real* beta, Real* c, int ldc,
                     long long c_stride, int batches) {
  const bool is_valid = is_operation(a_operation) && is_operation(b_operation) && m >= 0 && n >= 0 &&
                        k >= 0 && batches >= 0 && lda >= (a_operation == HIPBLAS_OP_N ? m : k) &&
                        ldb >= (b_operation == HIPBLAS_OP_N ? k : n) && ldc >= m && alpha != nullptr &&
                        beta != nullptr;
  return compute(handle, is_valid, [=, first = Scalar(handle, alpha), second = Scalar(handle, beta)] {
    for (int i = 0; i < batches; ++i) {
      multiply(m, n, k, *first, stored(a + i * a_stride, lda, a_operation),
               stored(b + i * b_stride, ldb, b_operation), *second, stored(c + i * c_stride, ldc));
    }
  });
}

}  // namespace
}  // namespace crosswarp::simulator::blas

// NOLINTBEGIN(bugprone-macro-parentheses): Real is a type.
#define CW_DEFINE_ROUTINES(P, Real)                                                                         \
  hipblasStatus_t hipblas##P##axpy(hipblasHandle_t handle, int n, const Real* alpha, const Real* x,         \
                                   int incx, Real* y, int incy) {                                           \
    return blas::axpy<Real>(handle, n, alpha, {x, n, incx}, {y, n, incy});                                  \
  }                                                                                                         \
  hipblasStatus_t hipblas##P##scal(hipblasHandle_t handle, int n, const Real* alpha, Real* x, int incx) {   \
    return blas::scal<Real>(handle, n, alpha, {x, n, incx});                                                \
  }                                                                                                         \
  hipblasStatus_t hipblas##P##copy(hipblasHandle_t handle, int n, const Real* x, int incx, Real* y,         \
                                   int incy) {                                                              \
    return blas::copy<Real>(handle, n, {x, n, incx}, {y, n, incy});                                         \
  }                                                                                                         \
  hipblasStatus_t hipblas##P##dot(hipblasHandle_t handle, int n, const Real* x, int incx, const Real* y,    \
                                  int incy, Real* result) {                                                 \
    return blas::dot<Real>(handle, n, {x, n, incx}, {y, n, incy}, result);                                  \
  }                                                                                                         \
  hipblasStatus_t hipblas##P##nrm2(hipblasHandle_t handle, int n, const Real* x, int incx, Real* result) {  \
    return blas::nrm2<Real>(handle, n, {x, n, incx}, result);                                               \
  }                                                                                                         \
  hipblasStatus_t hipblas##P##gemv(hipblasHandle_t handle, hipblasOperation_t operation, int m, int n,      \
                                   const Real* alpha, const Real* a, int lda, const Real* x, int incx,      \
                                   const Real* beta, Real* y, int incy) {                                   \
    return blas::gemv(handle, operation, m, n, alpha, a, lda, x, incx, beta, y, incy);                      \
  }                                                                                                         \
  hipblasStatus_t hipblas##P##gemm(hipblasHandle_t handle, hipblasOperation_t a_operation,                  \
                                   hipblasOperation_t b_operation, int m, int n, int k, const Real* alpha,  \
                                   const Real* a, int lda, const Real* b, int ldb, const Real* beta,        \
                                   Real* c, int ldc) {                                                      \
    return blas::gemm(handle, a_operation, b_operation, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta, c, ldc, \
                      0, 1);                                                                                \
  }                                                                                                         \
  hipblasStatus_t hipblas##P##gemmStridedBatched(                                                           \
      hipblasHandle_t handle, hipblasOperation_t a_operation, hipblasOperation_t b_operation, int m, int n, \
      int k, const Real* alpha, const Real* a, int lda, long long a_stride, const Real* b, int ldb,         \
      long long b_stride, const Real* beta, Real* c, int ldc, long long c_stride, int batches) {            \
    return blas::gemm(handle, a_operation, b_operation, m, n, k, alpha, a, lda, a_stride, b, ldb, b_stride, \
                      beta, c, ldc, c_stride, batches);                                                     \
  }
// NOLINTEND(bugprone-macro-parentheses)

CW_DEFINE_ROUTINES(S, float)
CW_DEFINE_ROUTINES(D, double)
