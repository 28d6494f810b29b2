/* Finds ROCTx at run time. Like NVTX 3, annotated code links no profiler library, and where ROCTx is not
   installed the annotations do nothing. */
/* link: dl */
#ifndef HIPIFY_NVTX3_ROCTX_H
#define HIPIFY_NVTX3_ROCTX_H

#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    void (*mark)(const char*);
    int (*push)(const char*);
    int (*pop)(void);
    uint64_t (*start)(const char*);
    void (*stop)(uint64_t);
    /* Only rocprofiler-sdk's ROCTx has these. */
    int (*name_thread)(const char*);
    int (*name_device)(const char*, int);
    int (*name_stream)(const char*, const void*);
} hipify_roctx_functions;

/* A ROCTx that the program links, or that a profiler preloads, comes first. */
static inline void* hipify_roctx_open(void) {
    void* library = dlopen(NULL, RTLD_LAZY);
    if (library && dlsym(library, "roctxRangePushA")) return library;
    library = dlopen("librocprofiler-sdk-roctx.so.1", RTLD_LAZY);
    if (!library) library = dlopen("librocprofiler-sdk-roctx.so.0", RTLD_LAZY);
    return library ? library : dlopen("libroctx64.so.4", RTLD_LAZY);
}

/* ISO C has no cast from an object pointer to a function pointer, hence the copy. */
static inline void hipify_roctx_bind(void* library, const char* name, void* function) {
    void* symbol = library ? dlsym(library, name) : NULL;
    memcpy(function, &symbol, sizeof symbol);
}

static inline const hipify_roctx_functions* hipify_roctx(void) {
    static hipify_roctx_functions functions;
#ifndef NVTX_DISABLE
    static char locked, loaded;
    if (__atomic_load_n(&loaded, __ATOMIC_ACQUIRE)) return &functions;
    while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) continue;
    if (!loaded) {
        void* library = hipify_roctx_open();
        hipify_roctx_bind(library, "roctxMarkA", &functions.mark);
        hipify_roctx_bind(library, "roctxRangePushA", &functions.push);
        hipify_roctx_bind(library, "roctxRangePop", &functions.pop);
        hipify_roctx_bind(library, "roctxRangeStartA", &functions.start);
        hipify_roctx_bind(library, "roctxRangeStop", &functions.stop);
        hipify_roctx_bind(library, "roctxNameOsThread", &functions.name_thread);
        hipify_roctx_bind(library, "roctxNameHipDevice", &functions.name_device);
        hipify_roctx_bind(library, "roctxNameHipStream", &functions.name_stream);
        dlerror(); /* Our failed look-ups must not show up in the program's own call. */
        __atomic_store_n(&loaded, 1, __ATOMIC_RELEASE);
    }
    __atomic_clear(&locked, __ATOMIC_RELEASE);
#endif
    return &functions;
}

#endif
