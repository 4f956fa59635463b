//! Error codes, and what they say.

use crate::host::{self, Error};

pub const cudaSuccess: u32 = 0;
pub const cudaErrorInvalidValue: u32 = 1;
pub const cudaErrorMemoryAllocation: u32 = 2;
pub const cudaErrorInitializationError: u32 = 3;
pub const cudaErrorCudartUnloading: u32 = 4;
pub const cudaErrorInvalidConfiguration: u32 = 9;
pub const cudaErrorInvalidPitchValue: u32 = 12;
pub const cudaErrorInvalidSymbol: u32 = 13;
pub const cudaErrorInvalidHostPointer: u32 = 16;
pub const cudaErrorInvalidDevicePointer: u32 = 17;
pub const cudaErrorInvalidMemcpyDirection: u32 = 21;
pub const cudaErrorInsufficientDriver: u32 = 35;
pub const cudaErrorDevicesUnavailable: u32 = 46;
pub const cudaErrorMissingConfiguration: u32 = 52;
pub const cudaErrorInvalidDeviceFunction: u32 = 98;
pub const cudaErrorNoDevice: u32 = 100;
pub const cudaErrorInvalidDevice: u32 = 101;
pub const cudaErrorInvalidKernelImage: u32 = 200;
pub const cudaErrorNoKernelImageForDevice: u32 = 209;
pub const cudaErrorUnsupportedLimit: u32 = 215;
pub const cudaErrorPeerAccessUnsupported: u32 = 217;
pub const cudaErrorInvalidResourceHandle: u32 = 400;
pub const cudaErrorIllegalState: u32 = 401;
pub const cudaErrorSymbolNotFound: u32 = 500;
pub const cudaErrorNotReady: u32 = 600;
pub const cudaErrorIllegalAddress: u32 = 700;
pub const cudaErrorLaunchOutOfResources: u32 = 701;
pub const cudaErrorLaunchTimeout: u32 = 702;
pub const cudaErrorPeerAccessAlreadyEnabled: u32 = 704;
pub const cudaErrorPeerAccessNotEnabled: u32 = 705;
pub const cudaErrorSetOnActiveProcess: u32 = 708;
pub const cudaErrorAssert: u32 = 710;
pub const cudaErrorHostMemoryAlreadyRegistered: u32 = 712;
pub const cudaErrorHostMemoryNotRegistered: u32 = 713;
pub const cudaErrorMisalignedAddress: u32 = 716;
pub const cudaErrorLaunchFailure: u32 = 719;
pub const cudaErrorNotPermitted: u32 = 800;
pub const cudaErrorNotSupported: u32 = 801;
pub const cudaErrorUnknown: u32 = 999;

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

/// The error's name and its description, each with a zero at its end.
pub(crate) fn text_of(error: u32) -> (&'static str, &'static str) {
    macro_rules! texts {
        ($($code:ident => $text:literal,)*) => {
            match error {
                $($code => (concat!(stringify!($code), "\0"), concat!($text, "\0")),)*
                _ => ("unrecognized error code\0", "unrecognized error code\0"),
            }
        };
    }
    texts! {
        cudaSuccess => "no error",
        cudaErrorInvalidValue => "invalid argument",
        cudaErrorMemoryAllocation => "out of memory",
        cudaErrorInitializationError => "initialization error",
        cudaErrorCudartUnloading => "driver shutting down",
        cudaErrorInvalidConfiguration => "invalid configuration argument",
        cudaErrorInvalidPitchValue => "invalid pitch argument",
        cudaErrorInvalidSymbol => "invalid device symbol",
        cudaErrorInvalidHostPointer => "invalid host pointer",
        cudaErrorInvalidDevicePointer => "invalid device pointer",
        cudaErrorInvalidMemcpyDirection => "invalid copy direction for memcpy",
        cudaErrorInsufficientDriver => "CUDA driver version is insufficient for CUDA runtime version",
        cudaErrorDevicesUnavailable => "CUDA-capable device(s) is/are busy or unavailable",
        cudaErrorMissingConfiguration => "__global__ function call is not configured",
        cudaErrorInvalidDeviceFunction => "invalid device function",
        cudaErrorNoDevice => "no CUDA-capable device is detected",
        cudaErrorInvalidDevice => "invalid device ordinal",
        cudaErrorInvalidKernelImage => "device kernel image is invalid",
        cudaErrorNoKernelImageForDevice => "no kernel image is available for execution on the device",
        cudaErrorUnsupportedLimit => "limit is not supported on this architecture",
        cudaErrorPeerAccessUnsupported => "peer access is not supported between these two devices",
        cudaErrorInvalidResourceHandle => "invalid resource handle",
        cudaErrorIllegalState => "the operation cannot be performed in the present state",
        cudaErrorSymbolNotFound => "named symbol not found",
        cudaErrorNotReady => "device not ready",
        cudaErrorIllegalAddress => "an illegal memory access was encountered",
        cudaErrorLaunchOutOfResources => "too many resources requested for launch",
        cudaErrorLaunchTimeout => "the launch timed out and was terminated",
        cudaErrorPeerAccessAlreadyEnabled => "peer access is already enabled",
        cudaErrorPeerAccessNotEnabled => "peer access has not been enabled",
        cudaErrorSetOnActiveProcess => "cannot set while device is active in this process",
        cudaErrorAssert => "device-side assert triggered",
        cudaErrorHostMemoryAlreadyRegistered => "part or all of the requested memory range is already mapped",
        cudaErrorHostMemoryNotRegistered => "pointer does not correspond to a registered memory region",
        cudaErrorMisalignedAddress => "misaligned address",
        cudaErrorLaunchFailure => "unspecified launch failure",
        cudaErrorNotPermitted => "operation not permitted",
        cudaErrorNotSupported => "operation not supported",
        cudaErrorUnknown => "unknown error",
    }
}
