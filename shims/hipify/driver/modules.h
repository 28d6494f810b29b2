/* Loading modules. HIP's loaders take code objects, and these also take the text that stands in for PTX.
 * Valid C. */
#ifndef HIPIFY_DRIVER_MODULES_H
#define HIPIFY_DRIVER_MODULES_H

#include <hipify/driver/linking.h>

static inline hipError_t hipifyLinkAlone(hipifyLink* link, const void* text) {
    const hipError_t status = hipifyAddToLink(link, text, 0);
    return status == hipSuccess ? hipifyCompleteLink(link) : status;
}

static inline hipError_t hipifyModuleLoadDataEx(hipModule_t* module, const void* image, unsigned count,
                                                hipJitOption* options, void** values) {
    hipifyLink link = hipifyStartLink(count, options, values);
    if (!hipifyIsCodeText(image)) return hipModuleLoadData(module, image);
    hipError_t status = hipifyLinkAlone(&link, image);
    if (status == hipSuccess) status = hipModuleLoadData(module, link.output.data);
    hipifyEndLink(&link);
    return status;
}

static inline hipError_t hipifyModuleLoadData(hipModule_t* module, const void* image) {
    return hipifyModuleLoadDataEx(module, image, 0, NULL, NULL);
}

static inline hipError_t hipifyModuleLoad(hipModule_t* module, const char* path) {
    const hipifyCode contents = hipifyReadFile(path);
    const hipError_t status = hipifyIsCodeText(contents.data) ? hipifyModuleLoadData(module, contents.data)
                                                              : hipModuleLoad(module, path);
    free(contents.data);
    return status;
}

/* Overrides call HIP's names too, and may be handed the text by translated code. */
#define hipModuleLoad hipifyModuleLoad
#define hipModuleLoadData hipifyModuleLoadData
#define hipModuleLoadDataEx hipifyModuleLoadDataEx

#if HIP_VERSION >= 70200000
/* HIP refuses any option for the compiler, so those end here. */
static inline hipError_t hipifyLibraryLoadData(hipLibrary_t* library, const void* image,
                                               hipJitOption* options, void** values, unsigned count,
                                               hipLibraryOption* hints, void** hint_values,
                                               unsigned hint_count) {
    hipifyLink link = hipifyStartLink(count, options, values);
    if (!hipifyIsCodeText(image))
        return hipLibraryLoadData(library, image, options, values, 0, hints, hint_values, hint_count);
    hipError_t status = hipifyLinkAlone(&link, image);
    if (status == hipSuccess)
        status =
            hipLibraryLoadData(library, link.output.data, options, values, 0, hints, hint_values, hint_count);
    /* HIP reads a library's image only when a kernel is asked for, so it has to stay. */
    if (status == hipSuccess) link.output.data = NULL;
    hipifyEndLink(&link);
    return status;
}

static inline hipError_t hipifyLibraryLoadFromFile(hipLibrary_t* library, const char* path,
                                                   hipJitOption* options, void** values, unsigned count,
                                                   hipLibraryOption* hints, void** hint_values,
                                                   unsigned hint_count) {
    const hipifyCode contents = hipifyReadFile(path);
    const hipError_t status =
        hipifyIsCodeText(contents.data)
            ? hipifyLibraryLoadData(library, contents.data, options, values, count, hints, hint_values,
                                    hint_count)
            : hipLibraryLoadFromFile(library, path, options, values, 0, hints, hint_values, hint_count);
    free(contents.data);
    return status;
}

#define hipLibraryLoadData hipifyLibraryLoadData
#define hipLibraryLoadFromFile hipifyLibraryLoadFromFile
#endif

#endif
