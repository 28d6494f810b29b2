/* NVTX's marks, ranges and names on ROCTx. C and C++. */
#ifndef HIPIFY_NVTX3_NVTOOLSEXT_H
#define HIPIFY_NVTX3_NVTOOLSEXT_H

#include <hipify/begin.h>

#include <hipify/nvtx3/label.h>
#include <hipify/nvtx3/roctx.h>

static inline void nvtxInitialize(const void* reserved) {
    (void)reserved;
    hipify_roctx();
}

static inline void nvtxMarkA(const char* message) {
    if (hipify_roctx()->mark) hipify_roctx()->mark(message ? message : "");
}

static inline int nvtxRangePushA(const char* message) {
    return hipify_roctx()->push ? hipify_roctx()->push(message ? message : "") : NVTX_NO_PUSH_POP_TRACKING;
}

static inline int nvtxRangePop(void) {
    return hipify_roctx()->pop ? hipify_roctx()->pop() : NVTX_NO_PUSH_POP_TRACKING;
}

static inline nvtxRangeId_t nvtxRangeStartA(const char* message) {
    return hipify_roctx()->start ? hipify_roctx()->start(message ? message : "") : 0;
}

static inline void nvtxRangeEnd(nvtxRangeId_t range) {
    if (hipify_roctx()->stop) hipify_roctx()->stop(range);
}

static inline void nvtxMarkW(const wchar_t* message) {
    hipify_nvtx_label label;
    nvtxMarkA(hipify_nvtx_narrow(&label, message));
}

static inline void nvtxDomainMarkEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
    hipify_nvtx_label label;
    nvtxMarkA(hipify_nvtx_describe(&label, domain, event));
}

static inline void nvtxMarkEx(const nvtxEventAttributes_t* event) { nvtxDomainMarkEx(NULL, event); }

static inline int nvtxRangePushW(const wchar_t* message) {
    hipify_nvtx_label label;
    return nvtxRangePushA(hipify_nvtx_narrow(&label, message));
}

static inline int nvtxDomainRangePushEx(nvtxDomainHandle_t domain, const nvtxEventAttributes_t* event) {
    hipify_nvtx_label label;
    return nvtxRangePushA(hipify_nvtx_describe(&label, domain, event));
}

static inline int nvtxRangePushEx(const nvtxEventAttributes_t* event) {
    return nvtxDomainRangePushEx(NULL, event);
}

static inline nvtxRangeId_t nvtxRangeStartW(const wchar_t* message) {
    hipify_nvtx_label label;
    return nvtxRangeStartA(hipify_nvtx_narrow(&label, message));
}

static inline nvtxRangeId_t nvtxDomainRangeStartEx(nvtxDomainHandle_t domain,
                                                   const nvtxEventAttributes_t* event) {
    hipify_nvtx_label label;
    return nvtxRangeStartA(hipify_nvtx_describe(&label, domain, event));
}

static inline nvtxRangeId_t nvtxRangeStartEx(const nvtxEventAttributes_t* event) {
    return nvtxDomainRangeStartEx(NULL, event);
}

/* ROCTx has one stack of ranges for each thread, which all domains share. */
static inline int nvtxDomainRangePop(nvtxDomainHandle_t domain) {
    (void)domain;
    return nvtxRangePop();
}

static inline void nvtxDomainRangeEnd(nvtxDomainHandle_t domain, nvtxRangeId_t range) {
    (void)domain;
    nvtxRangeEnd(range);
}

static inline nvtxDomainHandle_t nvtxDomainCreateA(const char* name) {
    return (nvtxDomainHandle_t)hipify_nvtx_intern(name);
}

static inline nvtxDomainHandle_t nvtxDomainCreateW(const wchar_t* name) {
    hipify_nvtx_label label;
    return nvtxDomainCreateA(hipify_nvtx_narrow(&label, name));
}

/* Other holders of the same name keep using it. */
static inline void nvtxDomainDestroy(nvtxDomainHandle_t domain) { (void)domain; }

static inline nvtxStringHandle_t nvtxDomainRegisterStringA(nvtxDomainHandle_t domain, const char* text) {
    (void)domain;
    return (nvtxStringHandle_t)hipify_nvtx_intern(text);
}

static inline nvtxStringHandle_t nvtxDomainRegisterStringW(nvtxDomainHandle_t domain, const wchar_t* text) {
    hipify_nvtx_label label;
    return nvtxDomainRegisterStringA(domain, hipify_nvtx_narrow(&label, text));
}

#ifdef __cplusplus
extern "C" {
#endif
/* Declared under our own names: strict C hides the first, and old C libraries lack it. */
static int hipify_nvtx_gettid(void) __attribute__((weakref("gettid")));
static unsigned long hipify_nvtx_pthread_self(void) __attribute__((weakref("pthread_self")));
#ifdef __cplusplus
}
#endif

/* ROCTx can name only the calling thread. Programs identify it in either of two ways. */
static inline void nvtxNameOsThreadA(uint32_t thread, const char* name) {
    int is_caller = (hipify_nvtx_gettid && thread == (uint32_t)hipify_nvtx_gettid()) ||
                    (hipify_nvtx_pthread_self && thread == (uint32_t)hipify_nvtx_pthread_self());
    if (is_caller && name && hipify_roctx()->name_thread) hipify_roctx()->name_thread(name);
}

static inline void nvtxNameOsThreadW(uint32_t thread, const wchar_t* name) {
    hipify_nvtx_label label;
    nvtxNameOsThreadA(thread, hipify_nvtx_narrow(&label, name));
}

/* ROCTx has no categories, so their names are dropped. */
static inline void nvtxNameCategoryA(uint32_t category, const char* name) { (void)category, (void)name; }
static inline void nvtxNameCategoryW(uint32_t category, const wchar_t* name) { (void)category, (void)name; }

static inline void nvtxDomainNameCategoryA(nvtxDomainHandle_t domain, uint32_t category, const char* name) {
    (void)domain, (void)category, (void)name;
}

static inline void nvtxDomainNameCategoryW(nvtxDomainHandle_t domain, uint32_t category,
                                           const wchar_t* name) {
    (void)domain, (void)category, (void)name;
}

#ifdef UNICODE
#define HIPIFY_NVTX_TEXT_FORM(name) name##W
#else
#define HIPIFY_NVTX_TEXT_FORM(name) name##A
#endif
#define nvtxMark HIPIFY_NVTX_TEXT_FORM(nvtxMark)
#define nvtxRangePush HIPIFY_NVTX_TEXT_FORM(nvtxRangePush)
#define nvtxRangeStart HIPIFY_NVTX_TEXT_FORM(nvtxRangeStart)
#define nvtxNameCategory HIPIFY_NVTX_TEXT_FORM(nvtxNameCategory)
#define nvtxNameOsThread HIPIFY_NVTX_TEXT_FORM(nvtxNameOsThread)
#define nvtxDomainCreate HIPIFY_NVTX_TEXT_FORM(nvtxDomainCreate)
#define nvtxDomainRegisterString HIPIFY_NVTX_TEXT_FORM(nvtxDomainRegisterString)
#define nvtxDomainNameCategory HIPIFY_NVTX_TEXT_FORM(nvtxDomainNameCategory)

#include <hipify/end.h>

#endif
