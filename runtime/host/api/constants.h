// The runtime API's flags and enumerations, with CUDA's values.
#pragma once

#define cwHostAllocDefault 0x00
#define cwHostAllocPortable 0x01
#define cwHostAllocMapped 0x02
#define cwHostAllocWriteCombined 0x04
#define cwHostRegisterDefault 0x00
#define cwHostRegisterPortable 0x01
#define cwHostRegisterMapped 0x02
#define cwHostRegisterReadOnly 0x08
#define cwPeerAccessDefault 0x00
#define cwStreamDefault 0x00
#define cwStreamNonBlocking 0x01
#define cwStreamLegacy ((cwStream_t)0x1)
#define cwStreamPerThread ((cwStream_t)0x2)
#define cwEventDefault 0x00
#define cwEventBlockingSync 0x01
#define cwEventDisableTiming 0x02
#define cwEventRecordDefault 0x00
#define cwEventRecordExternal 0x01
#define cwEventWaitDefault 0x00
#define cwEventWaitExternal 0x01
#define cwDeviceScheduleAuto 0x00
#define cwDeviceScheduleSpin 0x01
#define cwDeviceScheduleYield 0x02
#define cwDeviceScheduleBlockingSync 0x04
#define cwDeviceBlockingSync 0x04
#define cwDeviceScheduleMask 0x07
#define cwDeviceMapHost 0x08
#define cwDeviceLmemResizeToMax 0x10
#define cwMemAttachGlobal 0x01
#define cwMemAttachHost 0x02
#define cwMemAttachSingle 0x04
#define cwOccupancyDefault 0x00
#define cwOccupancyDisableCachingOverride 0x01
#define cwCpuDeviceId ((int)-1)
#define cwInvalidDeviceId ((int)-2)
#define cwStreamAttrID cwLaunchAttributeID
#define cwStreamAttributeAccessPolicyWindow cwLaunchAttributeAccessPolicyWindow
#define cwStreamAttributeSynchronizationPolicy cwLaunchAttributeSynchronizationPolicy
#define cwStreamAttributeMemSyncDomain cwLaunchAttributeMemSyncDomain
#define cwStreamAttributePriority cwLaunchAttributePriority
#define cwStreamAttrValue cwLaunchAttributeValue

// NOLINTBEGIN(performance-enum-size): C cannot choose.
enum cwMemoryType { cwMemoryTypeUnregistered, cwMemoryTypeHost, cwMemoryTypeDevice, cwMemoryTypeManaged };

enum cwMemcpyKind {
  cwMemcpyHostToHost,
  cwMemcpyHostToDevice,
  cwMemcpyDeviceToHost,
  cwMemcpyDeviceToDevice,
  cwMemcpyDefault
};

enum cwAccessProperty { cwAccessPropertyNormal, cwAccessPropertyStreaming, cwAccessPropertyPersisting };

enum cwStreamCaptureStatus {
  cwStreamCaptureStatusNone,
  cwStreamCaptureStatusActive,
  cwStreamCaptureStatusInvalidated
};

enum cwSynchronizationPolicy {
  cwSyncPolicyAuto = 1,
  cwSyncPolicySpin,
  cwSyncPolicyYield,
  cwSyncPolicyBlockingSync
};

enum cwFuncAttribute {
  cwFuncAttributeMaxDynamicSharedMemorySize = 8,
  cwFuncAttributePreferredSharedMemoryCarveout,
  cwFuncAttributeClusterDimMustBeSet,
  cwFuncAttributeRequiredClusterWidth,
  cwFuncAttributeRequiredClusterHeight,
  cwFuncAttributeRequiredClusterDepth,
  cwFuncAttributeNonPortableClusterSizeAllowed,
  cwFuncAttributeClusterSchedulingPolicyPreference,
  cwFuncAttributeMax
};

enum cwFuncCache {
  cwFuncCachePreferNone,
  cwFuncCachePreferShared,
  cwFuncCachePreferL1,
  cwFuncCachePreferEqual
};

enum cwSharedMemConfig {
  cwSharedMemBankSizeDefault,
  cwSharedMemBankSizeFourByte,
  cwSharedMemBankSizeEightByte
};

enum cwSharedCarveout {
  cwSharedmemCarveoutDefault = -1,
  cwSharedmemCarveoutMaxShared = 100,
  cwSharedmemCarveoutMaxL1 = 0
};

enum cwComputeMode {
  cwComputeModeDefault,
  cwComputeModeExclusive,
  cwComputeModeProhibited,
  cwComputeModeExclusiveProcess
};

enum cwLimit {
  cwLimitStackSize,
  cwLimitPrintfFifoSize,
  cwLimitMallocHeapSize,
  cwLimitDevRuntimeSyncDepth,
  cwLimitDevRuntimePendingLaunchCount,
  cwLimitMaxL2FetchGranularity,
  cwLimitPersistingL2CacheSize
};

enum cwMemoryAdvise {
  cwMemAdviseSetReadMostly = 1,
  cwMemAdviseUnsetReadMostly,
  cwMemAdviseSetPreferredLocation,
  cwMemAdviseUnsetPreferredLocation,
  cwMemAdviseSetAccessedBy,
  cwMemAdviseUnsetAccessedBy
};

enum cwMemRangeAttribute {
  cwMemRangeAttributeReadMostly = 1,
  cwMemRangeAttributePreferredLocation,
  cwMemRangeAttributeAccessedBy,
  cwMemRangeAttributeLastPrefetchLocation
};

enum cwMemPoolAttr {
  cwMemPoolReuseFollowEventDependencies = 1,
  cwMemPoolReuseAllowOpportunistic,
  cwMemPoolReuseAllowInternalDependencies,
  cwMemPoolAttrReleaseThreshold,
  cwMemPoolAttrReservedMemCurrent,
  cwMemPoolAttrReservedMemHigh,
  cwMemPoolAttrUsedMemCurrent,
  cwMemPoolAttrUsedMemHigh
};

enum cwMemLocationType {
  cwMemLocationTypeInvalid,
  cwMemLocationTypeDevice,
  cwMemLocationTypeHost,
  cwMemLocationTypeHostNuma,
  cwMemLocationTypeHostNumaCurrent
};

enum cwMemAccessFlags {
  cwMemAccessFlagsProtNone,
  cwMemAccessFlagsProtRead,
  cwMemAccessFlagsProtReadWrite = 3
};

enum cwMemAllocationType {
  cwMemAllocationTypeInvalid,
  cwMemAllocationTypePinned,
  cwMemAllocationTypeMax = 0x7fffffff
};

enum cwMemAllocationHandleType {
  cwMemHandleTypeNone,
  cwMemHandleTypePosixFileDescriptor,
  cwMemHandleTypeWin32,
  cwMemHandleTypeWin32Kmt = 4,
  cwMemHandleTypeFabric = 8
};

enum cwDeviceP2PAttr {
  cwDevP2PAttrPerformanceRank = 1,
  cwDevP2PAttrAccessSupported,
  cwDevP2PAttrNativeAtomicSupported,
  cwDevP2PAttrCudaArrayAccessSupported
};

typedef enum cwLaunchMemSyncDomain {
  cwLaunchMemSyncDomainDefault,
  cwLaunchMemSyncDomainRemote
} cwLaunchMemSyncDomain;

typedef enum cwLaunchAttributeID {
  cwLaunchAttributeIgnore,
  cwLaunchAttributeAccessPolicyWindow,
  cwLaunchAttributeCooperative,
  cwLaunchAttributeSynchronizationPolicy,
  cwLaunchAttributeClusterDimension,
  cwLaunchAttributeClusterSchedulingPolicyPreference,
  cwLaunchAttributeProgrammaticStreamSerialization,
  cwLaunchAttributeProgrammaticEvent,
  cwLaunchAttributePriority,
  cwLaunchAttributeMemSyncDomain = 10,
  cwLaunchAttributePreferredClusterDimension,
  cwLaunchAttributeLaunchCompletionEvent,
  cwLaunchAttributePreferredSharedMemoryCarveout = 14
} cwLaunchAttributeID;
// NOLINTEND(performance-enum-size)
