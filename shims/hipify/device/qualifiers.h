/* nvcc's qualifiers that HIP lacks. Valid C. */
#ifndef HIPIFY_DEVICE_QUALIFIERS_H
#define HIPIFY_DEVICE_QUALIFIERS_H

#ifndef __align__
#define __align__(x) __attribute__((__aligned__(x)))
#endif
#define HIPIFY_BUILTIN_ALIGN(bytes) __attribute__((__aligned__(bytes)))
#define HIPIFY_NO_RETURN __attribute__((__noreturn__))
#define HIPIFY_NV_PURE __attribute__((__pure__))

/* Hints to NVIDIA's compiler, which change no result. */
#define HIPIFY_GRID_CONSTANT
#define HIPIFY_INLINE_HINT
#define HIPIFY_MAXNREG(registers)

/* Marks that mean something only in the toolkit's own headers, from which projects copy declarations. */
#define HIPIFY_TOOLKIT_MARK
#define HIPIFY_THREAD_LOCAL __thread
#define HIPIFY_LOCATION(space) __attribute__((space))

#endif
