#include "api.hpp"

namespace {

struct ErrorText {
  hipError_t error;
  const char* name;
  const char* description;
};

#define CW_ERROR(name, description) {name, #name, description}

/// The last stands for any other.
constexpr ErrorText error_texts[] = {
    CW_ERROR(hipSuccess, "no error"),
    CW_ERROR(hipErrorInvalidValue, "invalid argument"),
    CW_ERROR(hipErrorOutOfMemory, "out of memory"),
    CW_ERROR(hipErrorNotInitialized, "initialization error"),
    CW_ERROR(hipErrorDeinitialized, "driver shutting down"),
    CW_ERROR(hipErrorInvalidConfiguration, "invalid configuration argument"),
    CW_ERROR(hipErrorInvalidPitchValue, "invalid pitch argument"),
    CW_ERROR(hipErrorInvalidSymbol, "invalid device symbol"),
    CW_ERROR(hipErrorInvalidDevicePointer, "invalid device pointer"),
    CW_ERROR(hipErrorInvalidMemcpyDirection, "invalid copy direction for memcpy"),
    CW_ERROR(hipErrorInsufficientDriver, "driver version is insufficient for runtime version"),
    CW_ERROR(hipErrorMissingConfiguration, "__global__ function call is not configured"),
    CW_ERROR(hipErrorInvalidDeviceFunction, "invalid device function"),
    CW_ERROR(hipErrorNoDevice, "no ROCm-capable device is detected"),
    CW_ERROR(hipErrorInvalidDevice, "invalid device ordinal"),
    CW_ERROR(hipErrorInvalidImage, "device kernel image is invalid"),
    CW_ERROR(hipErrorInvalidContext, "invalid device context"),
    CW_ERROR(hipErrorNoBinaryForGpu, "no kernel image is available for execution on the device"),
    CW_ERROR(hipErrorUnsupportedLimit, "limit is not supported on this architecture"),
    CW_ERROR(hipErrorPeerAccessUnsupported, "peer access is not supported between these two devices"),
    CW_ERROR(hipErrorFileNotFound, "file not found"),
    CW_ERROR(hipErrorInvalidHandle, "invalid resource handle"),
    CW_ERROR(hipErrorIllegalState, "the operation cannot be performed in the present state"),
    CW_ERROR(hipErrorNotFound, "named symbol not found"),
    CW_ERROR(hipErrorNotReady, "device not ready"),
    CW_ERROR(hipErrorIllegalAddress, "an illegal memory access was encountered"),
    CW_ERROR(hipErrorLaunchOutOfResources, "too many resources requested for launch"),
    CW_ERROR(hipErrorLaunchTimeOut, "the launch timed out and was terminated"),
    CW_ERROR(hipErrorPeerAccessAlreadyEnabled, "peer access is already enabled"),
    CW_ERROR(hipErrorPeerAccessNotEnabled, "peer access has not been enabled"),
    CW_ERROR(hipErrorSetOnActiveProcess, "cannot set while device is active in this process"),
    CW_ERROR(hipErrorContextIsDestroyed, "context is destroyed"),
    CW_ERROR(hipErrorAssert, "device-side assert triggered"),
    CW_ERROR(hipErrorHostMemoryAlreadyRegistered,
             "part or all of the requested memory range is already mapped"),
    CW_ERROR(hipErrorHostMemoryNotRegistered, "pointer does not correspond to a registered memory region"),
    CW_ERROR(hipErrorLaunchFailure, "unspecified launch failure"),
    CW_ERROR(hipErrorCooperativeLaunchTooLarge, "too many blocks in cooperative launch"),
    CW_ERROR(hipErrorNotSupported, "operation not supported"),
    CW_ERROR(hipErrorStreamCaptureUnsupported, "operation not permitted when stream is capturing"),
    CW_ERROR(hipErrorStreamCaptureInvalidated, "operation failed due to a previous error during capture"),
    CW_ERROR(hipErrorStreamCaptureMerge, "operation would result in a merge of separate capture sequences"),
    CW_ERROR(hipErrorStreamCaptureUnmatched, "capture was not ended in the same stream as it began"),
    CW_ERROR(hipErrorStreamCaptureUnjoined, "capturing stream has unjoined work"),
    CW_ERROR(hipErrorStreamCaptureIsolation, "dependency created on uncaptured work in another stream"),
    CW_ERROR(hipErrorStreamCaptureImplicit, "the legacy stream would depend on a capturing stream"),
    CW_ERROR(hipErrorCapturedEvent,
             "operation not permitted on an event last recorded in a capturing stream"),
    CW_ERROR(hipErrorGraphExecUpdateFailure, "the graph update was not performed"),
    CW_ERROR(hipErrorInvalidChannelDescriptor, "invalid channel descriptor"),
    CW_ERROR(hipErrorInvalidTexture, "invalid texture reference"),
    CW_ERROR(hipErrorUnknown, "unknown error"),
};

const ErrorText& text_of(hipError_t error) {
  const ErrorText* text = error_texts;
  while (text->error != error && text->error != hipErrorUnknown) ++text;
  return *text;
}

}  // namespace

const char* hipGetErrorName(hipError_t error) { return text_of(error).name; }
const char* hipGetErrorString(hipError_t error) { return text_of(error).description; }

hipError_t hipDrvGetErrorName(hipError_t error, const char** name) {
  if (name == nullptr || text_of(error).error != error) return hipErrorInvalidValue;
  *name = text_of(error).name;
  return hipSuccess;
}

hipError_t hipDrvGetErrorString(hipError_t error, const char** description) {
  if (description == nullptr || text_of(error).error != error) return hipErrorInvalidValue;
  *description = text_of(error).description;
  return hipSuccess;
}
