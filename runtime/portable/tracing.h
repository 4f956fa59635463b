// Stands for nvToolsExt.h. Marks and ranges go to ROCTx if it is loaded, as it is under rocprof's marker
// trace.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define CW_NVTX_VERSION 3
#define CW_NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(cwtxEventAttributes_t))

#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) void roctxMarkA(const char* message);
__attribute__((weak)) int roctxRangePushA(const char* message);
__attribute__((weak)) int roctxRangePop(void);
__attribute__((weak)) uint64_t roctxRangeStartA(const char* message);
__attribute__((weak)) void roctxRangeStop(uint64_t range);
#ifdef __cplusplus
}
#endif

typedef uint64_t cwtxRangeId_t;
typedef const struct cwtxDomain* cwtxDomainHandle_t;

enum { CW_NVTX_COLOR_UNKNOWN, CW_NVTX_COLOR_ARGB };
enum { CW_NVTX_MESSAGE_UNKNOWN, CW_NVTX_MESSAGE_TYPE_ASCII };
enum {
  CW_NVTX_PAYLOAD_UNKNOWN,
  CW_NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  CW_NVTX_PAYLOAD_TYPE_INT64,
  CW_NVTX_PAYLOAD_TYPE_DOUBLE
};

typedef struct cwtxEventAttributes_t {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
  } payload;
  int32_t messageType;
  union {
    const char* ascii;
  } message;
} cwtxEventAttributes_t;

static inline void cwtxMark(const char* message) {
  if (roctxMarkA) roctxMarkA(message);
}
static inline int cwtxRangePush(const char* message) {
  return roctxRangePushA ? roctxRangePushA(message) : -2;
}
static inline int cwtxRangePop(void) { return roctxRangePop ? roctxRangePop() : -2; }
static inline cwtxRangeId_t cwtxRangeStart(const char* message) {
  return roctxRangeStartA ? roctxRangeStartA(message) : 0;
}
static inline void cwtxRangeEnd(cwtxRangeId_t range) {
  if (roctxRangeStop) roctxRangeStop(range);
}

// ROCTx keeps an event's message, and has no colours, payloads, domains or names.

static inline const char* cwtxMessage(const cwtxEventAttributes_t* event) {
  return event->messageType == CW_NVTX_MESSAGE_TYPE_ASCII ? event->message.ascii : "";
}
static inline void cwtxMarkEx(const cwtxEventAttributes_t* event) { cwtxMark(cwtxMessage(event)); }
static inline int cwtxRangePushEx(const cwtxEventAttributes_t* event) {
  return cwtxRangePush(cwtxMessage(event));
}
static inline cwtxRangeId_t cwtxRangeStartEx(const cwtxEventAttributes_t* event) {
  return cwtxRangeStart(cwtxMessage(event));
}

#define cwtxName(object, name) ((void)(object), (void)(name))
#define cwtxDomainCreate(name) ((void)(name), (cwtxDomainHandle_t)0)
#define cwtxDomainDestroy(domain) ((void)(domain))
#define cwtxDomainMarkEx(domain, event) ((void)(domain), cwtxMarkEx(event))
#define cwtxDomainRangePushEx(domain, event) ((void)(domain), cwtxRangePushEx(event))
#define cwtxDomainRangePop(domain) ((void)(domain), cwtxRangePop())
#define cwtxDomainRangeStartEx(domain, event) ((void)(domain), cwtxRangeStartEx(event))
#define cwtxDomainRangeEnd(domain, range) ((void)(domain), cwtxRangeEnd(range))
