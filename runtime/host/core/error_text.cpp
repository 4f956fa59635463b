// The names and descriptions of the errors that a port can meet, as CUDA gives them.
#include "../runtime.h"

namespace cw::host {
namespace {

struct ErrorText {
  cwError_t error;
  const char* name;
  const char* description;
};

#define CW_ERROR(name, description) {cw##name, "cuda" #name, description}
constexpr ErrorText error_texts[] = {
    CW_ERROR(Success, "no error"),
    CW_ERROR(ErrorInvalidValue, "invalid argument"),
    CW_ERROR(ErrorMemoryAllocation, "out of memory"),
    CW_ERROR(ErrorInitializationError, "initialization error"),
    CW_ERROR(ErrorCudartUnloading, "driver shutting down"),
    CW_ERROR(ErrorInvalidConfiguration, "invalid configuration argument"),
    CW_ERROR(ErrorInvalidPitchValue, "invalid pitch argument"),
    CW_ERROR(ErrorInvalidSymbol, "invalid device symbol"),
    CW_ERROR(ErrorInvalidHostPointer, "invalid host pointer"),
    CW_ERROR(ErrorInvalidDevicePointer, "invalid device pointer"),
    CW_ERROR(ErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"),
    CW_ERROR(ErrorInsufficientDriver, "CUDA driver version is insufficient for CUDA runtime version"),
    CW_ERROR(ErrorDevicesUnavailable, "CUDA-capable device(s) is/are busy or unavailable"),
    CW_ERROR(ErrorMissingConfiguration, "__global__ function call is not configured"),
    CW_ERROR(ErrorInvalidDeviceFunction, "invalid device function"),
    CW_ERROR(ErrorNoDevice, "no CUDA-capable device is detected"),
    CW_ERROR(ErrorInvalidDevice, "invalid device ordinal"),
    CW_ERROR(ErrorInvalidKernelImage, "device kernel image is invalid"),
    CW_ERROR(ErrorNoKernelImageForDevice, "no kernel image is available for execution on the device"),
    CW_ERROR(ErrorUnsupportedLimit, "limit is not supported on this architecture"),
    CW_ERROR(ErrorPeerAccessUnsupported, "peer access is not supported between these two devices"),
    CW_ERROR(ErrorInvalidResourceHandle, "invalid resource handle"),
    CW_ERROR(ErrorIllegalState, "the operation cannot be performed in the present state"),
    CW_ERROR(ErrorSymbolNotFound, "named symbol not found"),
    CW_ERROR(ErrorNotReady, "device not ready"),
    CW_ERROR(ErrorIllegalAddress, "an illegal memory access was encountered"),
    CW_ERROR(ErrorLaunchOutOfResources, "too many resources requested for launch"),
    CW_ERROR(ErrorLaunchTimeout, "the launch timed out and was terminated"),
    CW_ERROR(ErrorPeerAccessAlreadyEnabled, "peer access is already enabled"),
    CW_ERROR(ErrorPeerAccessNotEnabled, "peer access has not been enabled"),
    CW_ERROR(ErrorSetOnActiveProcess, "cannot set while device is active in this process"),
    CW_ERROR(ErrorAssert, "device-side assert triggered"),
    CW_ERROR(ErrorHostMemoryAlreadyRegistered, "part or all of the requested memory range is already mapped"),
    CW_ERROR(ErrorHostMemoryNotRegistered, "pointer does not correspond to a registered memory region"),
    CW_ERROR(ErrorMisalignedAddress, "misaligned address"),
    CW_ERROR(ErrorLaunchFailure, "unspecified launch failure"),
    CW_ERROR(ErrorNotPermitted, "operation not permitted"),
    CW_ERROR(ErrorNotSupported, "operation not supported"),
    CW_ERROR(ErrorUnknown, "unknown error"),
};
#undef CW_ERROR

ErrorText text_of(cwError_t error) {
  for (const ErrorText& text : error_texts) {
    if (text.error == error) return text;
  }
  return {error, "unrecognized error code", "unrecognized error code"};
}

}  // namespace
}  // namespace cw::host

const char* cwGetErrorName(cwError_t error) { return cw::host::text_of(error).name; }
const char* cwGetErrorString(cwError_t error) { return cw::host::text_of(error).description; }
