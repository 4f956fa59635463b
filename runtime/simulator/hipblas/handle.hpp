// A small reference hipBLAS: real vectors and matrices, by plain loops.
#pragma once

#include <hipblas/hipblas.h>

#include "../host/transfer.hpp"

namespace crosswarp::simulator::blas {

struct Handle {
  hipStream_t stream = nullptr;
  hipblasPointerMode_t pointer_mode = HIPBLAS_POINTER_MODE_HOST;
};

/// Puts the computation in the handle's stream, if the handle and the arguments are valid.
hipblasStatus_t compute(hipblasHandle_t handle, bool is_valid, const std::function<void()>& run);

/// A factor. One on the host is read at the call, and one on the device when the work runs.
template <class Real>
class Scalar {
 public:
  Scalar(hipblasHandle_t handle, const Real* value) {
    if (handle != nullptr && static_cast<Handle*>(handle)->pointer_mode == HIPBLAS_POINTER_MODE_DEVICE) {
      on_device_ = value;
    } else if (value != nullptr) {
      on_host_ = *value;
    }
  }

  double operator*() const { return on_device_ != nullptr ? *on_device_ : on_host_; }

 private:
  const Real* on_device_ = nullptr;
  Real on_host_ = 0;
};

}  // namespace crosswarp::simulator::blas
