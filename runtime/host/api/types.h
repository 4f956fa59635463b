// The runtime API's handles and structures.
#pragma once
#define CW_TYPES_H
#define CW_BASE_H

#include <limits.h>
#include <stddef.h>

#include "../../portable/vector_types.h"
#include "constants.h"
#include "error_codes.h"
#include "properties.h"

#define CW_API
#define CW_CALLBACK

#ifdef __cplusplus
#define CW_EXTERN extern "C"
#define CW_DEFAULT(value) = value
#else
#define CW_EXTERN extern
#define CW_DEFAULT(value)
#endif

typedef struct cwStream_st* cwStream_t;
typedef struct cwEvent_st* cwEvent_t;
typedef struct cwMemPool_st* cwMemPool_t;
typedef struct cwArray_st* cwArray_t;  // Always null: there are no arrays.
typedef void (*cwHostFn_t)(void* data);
typedef void (*cwStreamCallback_t)(cwStream_t stream, cwError_t status, void* data);

struct cwPitchedPtr {
  void* ptr;
  size_t pitch;
  size_t xsize;
  size_t ysize;
};

struct cwExtent {
  size_t width;
  size_t height;
  size_t depth;
};

struct cwPos {
  size_t x;
  size_t y;
  size_t z;
};

struct cwMemcpy3DParms {
  cwArray_t srcArray;
  struct cwPos srcPos;
  struct cwPitchedPtr srcPtr;
  cwArray_t dstArray;
  struct cwPos dstPos;
  struct cwPitchedPtr dstPtr;
  struct cwExtent extent;
  enum cwMemcpyKind kind;
};

struct cwMemcpy3DPeerParms {
  cwArray_t srcArray;
  struct cwPos srcPos;
  struct cwPitchedPtr srcPtr;
  int srcDevice;
  cwArray_t dstArray;
  struct cwPos dstPos;
  struct cwPitchedPtr dstPtr;
  int dstDevice;
  struct cwExtent extent;
};

struct cwAccessPolicyWindow {
  void* base_ptr;
  size_t num_bytes;
  float hitRatio;
  enum cwAccessProperty hitProp;
  enum cwAccessProperty missProp;
};

struct cwPointerAttributes {
  enum cwMemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
};

struct cwFuncAttributes {
  size_t sharedSizeBytes;
  size_t constSizeBytes;
  size_t localSizeBytes;
  int maxThreadsPerBlock;
  int numRegs;
  int ptxVersion;
  int binaryVersion;
  int cacheModeCA;
  int maxDynamicSharedSizeBytes;
  int preferredShmemCarveout;
};

struct cwMemLocation {
  enum cwMemLocationType type;
  int id;
};

struct cwMemAccessDesc {
  struct cwMemLocation location;
  enum cwMemAccessFlags flags;
};

struct cwMemPoolProps {
  enum cwMemAllocationType allocType;
  enum cwMemAllocationHandleType handleTypes;
  struct cwMemLocation location;
  void* win32SecurityAttributes;
  size_t maxSize;
  unsigned char reserved[54];
};

typedef union cwLaunchAttributeValue {
  char pad[64];
  struct cwAccessPolicyWindow accessPolicyWindow;
  int cooperative;
  enum cwSynchronizationPolicy syncPolicy;
  int programmaticStreamSerializationAllowed;
  int priority;
  unsigned int sharedMemCarveout;
} cwLaunchAttributeValue;

typedef struct cwLaunchAttribute_st {
  cwLaunchAttributeID id;
  cwLaunchAttributeValue val;
} cwLaunchAttribute;

typedef struct cwLaunchConfig_st {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  cwStream_t stream;
  cwLaunchAttribute* attrs;
  unsigned int numAttrs;
} cwLaunchConfig_t;
