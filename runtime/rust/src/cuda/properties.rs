//! What a device is like.

use super::*;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct CUuuid_st {
    pub bytes: [i8; 16],
}

/// The fields for what a Rust port lacks, such as textures, are 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cudaDeviceProp {
    pub name: [i8; 256],
    pub uuid: CUuuid_st,
    pub luid: [i8; 8],
    pub luidDeviceNodeMask: u32,
    pub totalGlobalMem: u64,
    pub sharedMemPerBlock: u64,
    pub regsPerBlock: i32,
    pub warpSize: i32,
    pub memPitch: u64,
    pub maxThreadsPerBlock: i32,
    pub maxThreadsDim: [i32; 3],
    pub maxGridSize: [i32; 3],
    pub totalConstMem: u64,
    pub major: i32,
    pub minor: i32,
    pub textureAlignment: u64,
    pub texturePitchAlignment: u64,
    pub multiProcessorCount: i32,
    pub integrated: i32,
    pub canMapHostMemory: i32,
    pub maxTexture1D: i32,
    pub maxTexture1DMipmap: i32,
    pub maxTexture2D: [i32; 2],
    pub maxTexture2DMipmap: [i32; 2],
    pub maxTexture2DLinear: [i32; 3],
    pub maxTexture2DGather: [i32; 2],
    pub maxTexture3D: [i32; 3],
    pub maxTexture3DAlt: [i32; 3],
    pub maxTextureCubemap: i32,
    pub maxTexture1DLayered: [i32; 2],
    pub maxTexture2DLayered: [i32; 3],
    pub maxTextureCubemapLayered: [i32; 2],
    pub maxSurface1D: i32,
    pub maxSurface2D: [i32; 2],
    pub maxSurface3D: [i32; 3],
    pub maxSurface1DLayered: [i32; 2],
    pub maxSurface2DLayered: [i32; 3],
    pub maxSurfaceCubemap: i32,
    pub maxSurfaceCubemapLayered: [i32; 2],
    pub surfaceAlignment: u64,
    pub concurrentKernels: i32,
    pub ECCEnabled: i32,
    pub pciBusID: i32,
    pub pciDeviceID: i32,
    pub pciDomainID: i32,
    pub tccDriver: i32,
    pub asyncEngineCount: i32,
    pub unifiedAddressing: i32,
    pub memoryBusWidth: i32,
    pub l2CacheSize: i32,
    pub persistingL2CacheMaxSize: i32,
    pub maxThreadsPerMultiProcessor: i32,
    pub streamPrioritiesSupported: i32,
    pub globalL1CacheSupported: i32,
    pub localL1CacheSupported: i32,
    pub sharedMemPerMultiprocessor: u64,
    pub regsPerMultiprocessor: i32,
    pub managedMemory: i32,
    pub isMultiGpuBoard: i32,
    pub multiGpuBoardGroupID: i32,
    pub hostNativeAtomicSupported: i32,
    pub pageableMemoryAccess: i32,
    pub concurrentManagedAccess: i32,
    pub computePreemptionSupported: i32,
    pub canUseHostPointerForRegisteredMem: i32,
    pub cooperativeLaunch: i32,
    pub sharedMemPerBlockOptin: u64,
    pub pageableMemoryAccessUsesHostPageTables: i32,
    pub directManagedMemAccessFromHost: i32,
    pub maxBlocksPerMultiProcessor: i32,
    pub accessPolicyMaxWindowSize: i32,
    pub reservedSharedMemPerBlock: u64,
    pub hostRegisterSupported: i32,
    pub hostRegisterReadOnlySupported: i32,
    pub timelineSemaphoreInteropSupported: i32,
    pub memoryPoolsSupported: i32,
    pub gpuDirectRDMASupported: i32,
    pub gpuDirectRDMAFlushWritesOptions: u32,
    pub gpuDirectRDMAWritesOrdering: i32,
    pub memoryPoolSupportedHandleTypes: u32,
    pub ipcEventSupported: i32,
    pub clusterLaunch: i32,
    pub unifiedFunctionPointers: i32,
    pub reserved: [i32; 56],
    pub clockRate: i32,
    pub memoryClockRate: i32,
    pub computeMode: i32,
    pub deviceOverlap: i32,
    pub kernelExecTimeoutEnabled: i32,
    pub maxTexture1DLinear: i32,
    pub singleToDoublePrecisionPerfRatio: i32,
    pub cooperativeMultiDeviceLaunch: i32,
}

pub unsafe fn cudaGetDeviceProperties(properties: *mut cudaDeviceProp, device: i32) -> u32 {
    answer(properties, || {
        let get = |attribute| driver::attribute(attribute, device);
        let mut name = [0; 256];
        for (place, byte) in name[..255].iter_mut().zip(driver::name(device)?.bytes()) {
            *place = byte as i8;
        }
        Ok(cudaDeviceProp {
            name,
            uuid: CUuuid_st {
                bytes: driver::uuid(device)?,
            },
            totalGlobalMem: driver::total_memory(device)?,
            maxThreadsDim: [
                get(cudaDevAttrMaxBlockDimX)?,
                get(cudaDevAttrMaxBlockDimY)?,
                get(cudaDevAttrMaxBlockDimZ)?,
            ],
            maxGridSize: [
                get(cudaDevAttrMaxGridDimX)?,
                get(cudaDevAttrMaxGridDimY)?,
                get(cudaDevAttrMaxGridDimZ)?,
            ],
            sharedMemPerBlock: get(cudaDevAttrMaxSharedMemoryPerBlock)? as u64,
            regsPerBlock: get(cudaDevAttrMaxRegistersPerBlock)?,
            warpSize: get(cudaDevAttrWarpSize)?,
            memPitch: get(cudaDevAttrMaxPitch)? as u64,
            maxThreadsPerBlock: get(cudaDevAttrMaxThreadsPerBlock)?,
            totalConstMem: get(cudaDevAttrTotalConstantMemory)? as u64,
            major: get(cudaDevAttrComputeCapabilityMajor)?,
            minor: get(cudaDevAttrComputeCapabilityMinor)?,
            textureAlignment: get(cudaDevAttrTextureAlignment)? as u64,
            multiProcessorCount: get(cudaDevAttrMultiProcessorCount)?,
            integrated: get(cudaDevAttrIntegrated)?,
            canMapHostMemory: get(cudaDevAttrCanMapHostMemory)?,
            concurrentKernels: get(cudaDevAttrConcurrentKernels)?,
            ECCEnabled: get(cudaDevAttrEccEnabled)?,
            pciBusID: get(cudaDevAttrPciBusId)?,
            pciDeviceID: get(cudaDevAttrPciDeviceId)?,
            pciDomainID: get(cudaDevAttrPciDomainId)?,
            asyncEngineCount: get(cudaDevAttrAsyncEngineCount)?,
            unifiedAddressing: get(cudaDevAttrUnifiedAddressing)?,
            memoryBusWidth: get(cudaDevAttrGlobalMemoryBusWidth)?,
            l2CacheSize: get(cudaDevAttrL2CacheSize)?,
            maxThreadsPerMultiProcessor: get(cudaDevAttrMaxThreadsPerMultiProcessor)?,
            streamPrioritiesSupported: get(cudaDevAttrStreamPrioritiesSupported)?,
            sharedMemPerMultiprocessor: get(cudaDevAttrMaxSharedMemoryPerMultiprocessor)? as u64,
            regsPerMultiprocessor: get(cudaDevAttrMaxRegistersPerMultiprocessor)?,
            managedMemory: get(cudaDevAttrManagedMemory)?,
            concurrentManagedAccess: get(cudaDevAttrConcurrentManagedAccess)?,
            sharedMemPerBlockOptin: get(cudaDevAttrMaxSharedMemoryPerBlockOptin)? as u64,
            maxBlocksPerMultiProcessor: get(cudaDevAttrMaxBlocksPerMultiprocessor)?,
            clockRate: get(cudaDevAttrClockRate)?,
            memoryClockRate: get(cudaDevAttrMemoryClockRate)?,
            computeMode: get(cudaDevAttrComputeMode)?,
            deviceOverlap: get(cudaDevAttrGpuOverlap)?,
            ..std::mem::zeroed()
        })
    })
}

pub unsafe fn cudaDeviceGetAttribute(value: *mut i32, attribute: u32, device: i32) -> u32 {
    answer(value, || driver::attribute(attribute, device))
}
