#include "handle.hpp"

namespace crosswarp::simulator::blas {
namespace {

using BlasHandles = Handles<Handle, hipErrorInvalidHandle>;

hipblasStatus_t status_of(hipError_t error) {
  if (error == hipSuccess) return HIPBLAS_STATUS_SUCCESS;
  if (error == hipErrorInvalidHandle) return HIPBLAS_STATUS_NOT_INITIALIZED;
  return error == hipErrorInvalidValue ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_EXECUTION_FAILED;
}

/// Unlike api(), leaves the program's last HIP error as it is.
hipblasStatus_t with_handle(hipblasHandle_t handle, const std::function<void(Handle&)>& use) {
  return status_of(unrecorded_api([&] { use(BlasHandles::get(static_cast<Handle*>(handle))); }));
}

hipblasStatus_t copy_matrix(int rows, int columns, int element_bytes, const void* from, int from_stride,
                            void* to, int to_stride) {
  if (rows < 0 || columns < 0 || element_bytes <= 0 || from_stride <= 0 || to_stride <= 0)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const std::size_t unit = element_bytes;
  return status_of(
      hipMemcpy2D(to, unit * to_stride, from, unit * from_stride, unit * rows, columns, hipMemcpyDefault));
}

}  // namespace

hipblasStatus_t compute(hipblasHandle_t handle, bool is_valid, const std::function<void()>& run) {
  return with_handle(handle, [&](Handle& state) {
    require(is_valid);
    submit(state.stream, {hipGraphNodeTypeKernel, run});
  });
}

}  // namespace crosswarp::simulator::blas

using namespace crosswarp::simulator::blas;

hipblasStatus_t hipblasCreate(hipblasHandle_t* handle) {
  if (handle == nullptr) return HIPBLAS_STATUS_HANDLE_IS_NULLPTR;
  return status_of(api([&] { *handle = BlasHandles::create(); }));
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) {
  return with_handle(handle, [](Handle& state) { BlasHandles::destroy(&state); });
}

hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream) {
  return with_handle(handle, [&](Handle& state) { state.stream = stream; });
}

hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t* stream) {
  return with_handle(handle, [&](Handle& state) { required(stream) = state.stream; });
}

hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode) {
  return with_handle(handle, [&](Handle& state) { state.pointer_mode = mode; });
}

hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t* mode) {
  return with_handle(handle, [&](Handle& state) { required(mode) = state.pointer_mode; });
}

hipblasStatus_t hipblasSetMatrix(int rows, int columns, int element_bytes, const void* from, int from_stride,
                                 void* to, int to_stride) {
  return copy_matrix(rows, columns, element_bytes, from, from_stride, to, to_stride);
}

hipblasStatus_t hipblasSetVector(int size, int element_bytes, const void* from, int from_step, void* to,
                                 int to_step) {
  return copy_matrix(1, size, element_bytes, from, from_step, to, to_step);
}

[[gnu::alias("hipblasSetMatrix")]] decltype(hipblasSetMatrix) hipblasGetMatrix;
[[gnu::alias("hipblasSetVector")]] decltype(hipblasSetVector) hipblasGetVector;

#define CW_STATUS_NAME(status) \
  case status:                 \
    return #status;

const char* hipblasStatusToString(hipblasStatus_t status) {
  switch (status) {
    CW_STATUS_NAME(HIPBLAS_STATUS_SUCCESS)
    CW_STATUS_NAME(HIPBLAS_STATUS_NOT_INITIALIZED)
    CW_STATUS_NAME(HIPBLAS_STATUS_INVALID_VALUE)
    CW_STATUS_NAME(HIPBLAS_STATUS_EXECUTION_FAILED)
    CW_STATUS_NAME(HIPBLAS_STATUS_HANDLE_IS_NULLPTR)
    default:
      return "HIPBLAS_STATUS_UNKNOWN";
  }
}
