/* NVTX's event attributes, and how they become the one string that ROCTx takes. */
#ifndef HIPIFY_NVTX3_LABEL_H
#define HIPIFY_NVTX3_LABEL_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define NVTX_VERSION 3
#define NVTX_NO_PUSH_POP_TRACKING (-2)
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
/* Both handles point at UTF-8 text that lives as long as the program. */
typedef struct nvtxDomainRegistration_st* nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st* nvtxStringHandle_t;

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

typedef union nvtxMessageValue_t {
    const char* ascii;
    const wchar_t* unicode;
    nvtxStringHandle_t registered;
} nvtxMessageValue_t;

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
    nvtxMessageValue_t message;
} nvtxEventAttributes_v2, nvtxEventAttributes_t;

/* UTF-8 text, cut short at the buffer's end. */
typedef struct {
    size_t length;
    char text[1024];
} hipify_nvtx_label;

static inline void hipify_nvtx_append(hipify_nvtx_label* label, const char* text) {
    while (text && *text && label->length + 1 < sizeof label->text) label->text[label->length++] = *text++;
    label->text[label->length] = '\0';
}

/* By hand, because wcstombs fails on anything but ASCII in the default locale. */
static inline void hipify_nvtx_append_wide(hipify_nvtx_label* label, const wchar_t* text) {
    static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
    for (; text && *text && label->length + 5 <= sizeof label->text; ++text) {
        uint32_t point = (uint32_t)*text;
        int rest = (point > 0x7f) + (point > 0x7ff) + (point > 0xffff);
        label->text[label->length++] = (char)(lead[rest] | point >> 6 * rest);
        while (rest--) label->text[label->length++] = (char)(0x80 | (point >> 6 * rest & 0x3f));
    }
    label->text[label->length] = '\0';
}

static inline const char* hipify_nvtx_narrow(hipify_nvtx_label* label, const wchar_t* text) {
    label->length = 0;
    hipify_nvtx_append_wide(label, text);
    return label->text;
}

/* "domain: message". ROCTx has no colours, categories or payloads. */
static inline const char* hipify_nvtx_describe(hipify_nvtx_label* label, nvtxDomainHandle_t domain,
                                               const nvtxEventAttributes_t* event) {
    int32_t type = event ? event->messageType : 0;
    label->length = 0;
    hipify_nvtx_append(label, (const char*)domain);
    if (domain) hipify_nvtx_append(label, ": ");
    if (type == NVTX_MESSAGE_TYPE_ASCII) hipify_nvtx_append(label, event->message.ascii);
    if (type == NVTX_MESSAGE_TYPE_UNICODE) hipify_nvtx_append_wide(label, event->message.unicode);
    if (type == NVTX_MESSAGE_TYPE_REGISTERED)
        hipify_nvtx_append(label, (const char*)event->message.registered);
    return label->text;
}

/* Keeps one lasting copy of each distinct text, so that registering in a loop does not grow memory. */
static inline char* hipify_nvtx_intern(const char* text) {
    typedef struct hipify_nvtx_entry {
        struct hipify_nvtx_entry* next; /* The text follows. */
    } hipify_nvtx_entry;
    static hipify_nvtx_entry* first;
    hipify_nvtx_entry* entry;
    if (!text) return NULL;
    for (entry = __atomic_load_n(&first, __ATOMIC_ACQUIRE); entry; entry = entry->next)
        if (strcmp((char*)(entry + 1), text) == 0) return (char*)(entry + 1);
    entry = (hipify_nvtx_entry*)calloc(1, sizeof *entry + strlen(text) + 1);
    if (!entry) return NULL;
    memcpy(entry + 1, text, strlen(text));
    while (!__atomic_compare_exchange_n(&first, &entry->next, entry, 0, __ATOMIC_RELEASE, __ATOMIC_RELAXED))
        continue;
    return (char*)(entry + 1);
}

#endif
