/* Declares a name that only a newer ROCm has, so that the compiler's error at each use says so. Valid C.
 * These are not macros of the same name, which `#ifdef` would take for the real thing. */
#ifndef HIPIFY_UNAVAILABLE_H
#define HIPIFY_UNAVAILABLE_H

#if __has_attribute(__unavailable__)
#define HIPIFY_NEEDS_NEWER \
    __attribute__((__unavailable__("the installed ROCm is too old for this; ROCm 7.2 has it")))
#define HIPIFY_NEWER_CONSTANT(name) enum { name HIPIFY_NEEDS_NEWER };
#define HIPIFY_NEWER_TYPE(name) typedef struct name name HIPIFY_NEEDS_NEWER;
#ifdef __cplusplus
#define HIPIFY_NEWER_FUNCTION(name) extern "C++" HIPIFY_NEEDS_NEWER hipError_t name(...);
#else
#define HIPIFY_NEWER_FUNCTION(name) HIPIFY_NEEDS_NEWER hipError_t name(void*, ...);
#endif
#else
/* gcc before 12 will only say that the name is not declared. */
#define HIPIFY_NEWER_CONSTANT(name)
#define HIPIFY_NEWER_TYPE(name)
#define HIPIFY_NEWER_FUNCTION(name)
#endif

#endif
