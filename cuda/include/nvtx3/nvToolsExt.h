/* NVTX's marks and ranges, by way of ROCTX, for `anyhip profile`. That shows no colours,
 * categories, payloads, domains or names of threads and streams. */
#pragma once

#include <roctracer/annotations.h>
#include <stddef.h>

#define NVTX_VERSION 3
#define NVTX_API
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st *nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st *nvtxStringHandle_t;

typedef enum nvtxColorType_t { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB } nvtxColorType_t;
typedef enum nvtxMessageType_t {
    NVTX_MESSAGE_UNKNOWN,
    NVTX_MESSAGE_TYPE_ASCII,
    NVTX_MESSAGE_TYPE_UNICODE,
    NVTX_MESSAGE_TYPE_REGISTERED
} nvtxMessageType_t;
typedef enum nvtxPayloadType_t {
    NVTX_PAYLOAD_UNKNOWN,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
    NVTX_PAYLOAD_TYPE_INT64,
    NVTX_PAYLOAD_TYPE_DOUBLE,
    NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
    NVTX_PAYLOAD_TYPE_INT32,
    NVTX_PAYLOAD_TYPE_FLOAT
} nvtxPayloadType_t;

typedef struct nvtxEventAttributes_v2 {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t payloadType, reserved0;
    union {
        uint64_t ullValue;
        int64_t llValue;
        double dValue;
        uint32_t uiValue;
        int32_t iValue;
        float fValue;
    } payload;
    int32_t messageType;
    union {
        const char *ascii;
        const wchar_t *unicode;
        nvtxStringHandle_t registered;
    } message;
} nvtxEventAttributes_t;

/* A registered string is a copy that lives as long as the process. */
static inline nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain,
                                                           const char *text) {
    (void)domain;
    return (nvtxStringHandle_t)__builtin_strdup(text);
}

static inline const char *__anyhip_nvtx_text(const nvtxEventAttributes_t *event) {
    const int has_text = event && (event->messageType == NVTX_MESSAGE_TYPE_ASCII ||
                                   event->messageType == NVTX_MESSAGE_TYPE_REGISTERED);
    return has_text && event->message.ascii ? event->message.ascii : "";
}

#ifdef NVTX_DISABLE
#define __ANYHIP_NVTX(type, call)                                                                  \
    (void)sizeof(call, 0);                                                                         \
    return (type)0
#else
#define __ANYHIP_NVTX(type, call) return call
#endif

#define __ANYHIP_NVTX_EVENTS(type, name)                                                           \
    static inline type nvtx##name##A(const char *text) {                                           \
        __ANYHIP_NVTX(type, roctx##name##A(text));                                                 \
    }                                                                                              \
    static inline type nvtx##name##Ex(const nvtxEventAttributes_t *event) {                        \
        return nvtx##name##A(__anyhip_nvtx_text(event));                                           \
    }                                                                                              \
    static inline type nvtxDomain##name##Ex(nvtxDomainHandle_t domain,                             \
                                            const nvtxEventAttributes_t *event) {                  \
        (void)domain;                                                                              \
        return nvtx##name##Ex(event);                                                              \
    }
__ANYHIP_NVTX_EVENTS(void, Mark)
__ANYHIP_NVTX_EVENTS(int, RangePush)
__ANYHIP_NVTX_EVENTS(nvtxRangeId_t, RangeStart)
static inline int nvtxRangePop(void) { __ANYHIP_NVTX(int, roctxRangePop()); }
static inline void nvtxRangeEnd(nvtxRangeId_t range) { __ANYHIP_NVTX(void, roctxRangeStop(range)); }

#define nvtxMark nvtxMarkA
#define nvtxRangePush nvtxRangePushA
#define nvtxRangeStart nvtxRangeStartA
#define nvtxDomainRangePop(domain) ((void)(domain), nvtxRangePop())
#define nvtxDomainRangeEnd(domain, range) ((void)(domain), nvtxRangeEnd(range))

static inline nvtxDomainHandle_t nvtxDomainCreateA(const char *name) {
    return (nvtxDomainHandle_t)(uintptr_t)name;
}
#define nvtxDomainCreate nvtxDomainCreateA
#define nvtxDomainDestroy(domain) ((void)(domain))
#define nvtxInitialize(reserved) ((void)(reserved))

#define __ANYHIP_NVTX_NAME(object, name) ((void)(object), (void)(name))
#include "../anyhip/names/nvtx.h" /* HIP source has no search path to that folder */
