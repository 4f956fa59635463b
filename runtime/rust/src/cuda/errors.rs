//! Error codes, and what they say.

use crate::host::{self, Error};

macro_rules! errors {
    ($(const $name:ident = $code:literal, $text:literal;)*) => {
        $(pub const $name: u32 = $code;)*

        /// The error's name and its description, each with a zero at its end.
        pub(crate) fn text_of(error: u32) -> (&'static str, &'static str) {
            match error {
                $($name => (concat!(stringify!($name), "\0"), concat!($text, "\0")),)*
                _ => ("unrecognized error code\0", "unrecognized error code\0"),
            }
        }
    };
}

// A port that is all Rust has no C++, so these are in host/core/error_text.cpp too. A test compares the two.
errors! {
    const cudaSuccess = 0, "no error";
    const cudaErrorInvalidValue = 1, "invalid argument";
    const cudaErrorMemoryAllocation = 2, "out of memory";
    const cudaErrorInitializationError = 3, "initialization error";
    const cudaErrorCudartUnloading = 4, "driver shutting down";
    const cudaErrorInvalidConfiguration = 9, "invalid configuration argument";
    const cudaErrorInvalidPitchValue = 12, "invalid pitch argument";
    const cudaErrorInvalidSymbol = 13, "invalid device symbol";
    const cudaErrorInvalidHostPointer = 16, "invalid host pointer";
    const cudaErrorInvalidDevicePointer = 17, "invalid device pointer";
    const cudaErrorInvalidMemcpyDirection = 21, "invalid copy direction for memcpy";
    const cudaErrorInsufficientDriver = 35, "CUDA driver version is insufficient for CUDA runtime version";
    const cudaErrorDevicesUnavailable = 46, "CUDA-capable device(s) is/are busy or unavailable";
    const cudaErrorMissingConfiguration = 52, "__global__ function call is not configured";
    const cudaErrorInvalidDeviceFunction = 98, "invalid device function";
    const cudaErrorNoDevice = 100, "no CUDA-capable device is detected";
    const cudaErrorInvalidDevice = 101, "invalid device ordinal";
    const cudaErrorInvalidKernelImage = 200, "device kernel image is invalid";
    const cudaErrorNoKernelImageForDevice = 209, "no kernel image is available for execution on the device";
    const cudaErrorUnsupportedLimit = 215, "limit is not supported on this architecture";
    const cudaErrorPeerAccessUnsupported = 217, "peer access is not supported between these two devices";
    const cudaErrorInvalidResourceHandle = 400, "invalid resource handle";
    const cudaErrorIllegalState = 401, "the operation cannot be performed in the present state";
    const cudaErrorSymbolNotFound = 500, "named symbol not found";
    const cudaErrorNotReady = 600, "device not ready";
    const cudaErrorIllegalAddress = 700, "an illegal memory access was encountered";
    const cudaErrorLaunchOutOfResources = 701, "too many resources requested for launch";
    const cudaErrorLaunchTimeout = 702, "the launch timed out and was terminated";
    const cudaErrorPeerAccessAlreadyEnabled = 704, "peer access is already enabled";
    const cudaErrorPeerAccessNotEnabled = 705, "peer access has not been enabled";
    const cudaErrorSetOnActiveProcess = 708, "cannot set while device is active in this process";
    const cudaErrorAssert = 710, "device-side assert triggered";
    const cudaErrorHostMemoryAlreadyRegistered = 712, "part or all of the requested memory range is already mapped";
    const cudaErrorHostMemoryNotRegistered = 713, "pointer does not correspond to a registered memory region";
    const cudaErrorMisalignedAddress = 716, "misaligned address";
    const cudaErrorLaunchFailure = 719, "unspecified launch failure";
    const cudaErrorNotPermitted = 800, "operation not permitted";
    const cudaErrorNotSupported = 801, "operation not supported";
    const cudaErrorUnknown = 999, "unknown error";
}

pub fn cudaGetLastError() -> u32 {
    host::take_last_error().map_or(cudaSuccess, Error::code)
}

pub fn cudaPeekAtLastError() -> u32 {
    host::last_error().map_or(cudaSuccess, Error::code)
}

pub fn cudaGetErrorName(error: u32) -> *const i8 {
    text_of(error).0.as_ptr().cast()
}

pub fn cudaGetErrorString(error: u32) -> *const i8 {
    text_of(error).1.as_ptr().cast()
}
