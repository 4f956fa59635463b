// Marks and ranges for a profiler's timeline.
#pragma once
#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

#include <stddef.h>
#include <stdint.h>

#include "../detail/declare.h"

typedef uint64_t nvtxRangeId_t;
typedef struct __nvtxDomain* nvtxDomainHandle_t;

enum { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB };
enum { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII };
enum {
  NVTX_PAYLOAD_UNKNOWN,
  NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  NVTX_PAYLOAD_TYPE_INT64,
  NVTX_PAYLOAD_TYPE_DOUBLE
};

typedef struct {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
  } payload;
  int32_t messageType;
  union {
    const char* ascii;
  } message;
} nvtxEventAttributes_t;

CW_BEGIN_C

void nvtxMarkA(const char*);
void nvtxMarkEx(const nvtxEventAttributes_t*);
int nvtxRangePushA(const char*);
int nvtxRangePushEx(const nvtxEventAttributes_t*);
int nvtxRangePop(void);
nvtxRangeId_t nvtxRangeStartA(const char*);
nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t*);
void nvtxRangeEnd(nvtxRangeId_t);
void nvtxNameCategoryA(uint32_t, const char*);
void nvtxNameOsThreadA(uint32_t, const char*);

nvtxDomainHandle_t nvtxDomainCreateA(const char*);
void nvtxDomainDestroy(nvtxDomainHandle_t);
void nvtxDomainMarkEx(nvtxDomainHandle_t, const nvtxEventAttributes_t*);
int nvtxDomainRangePushEx(nvtxDomainHandle_t, const nvtxEventAttributes_t*);
int nvtxDomainRangePop(nvtxDomainHandle_t);
nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t, const nvtxEventAttributes_t*);
void nvtxDomainRangeEnd(nvtxDomainHandle_t, nvtxRangeId_t);

CW_END_C

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxNameCategory nvtxNameCategoryA
#define nvtxNameOsThread nvtxNameOsThreadA
#define nvtxDomainCreate nvtxDomainCreateA
