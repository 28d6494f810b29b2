/* All that the trainer asks of IREE. ffi_wheel.c and ffi_c_api.c each implement it.
 *
 * The caller owns every tensor's memory, results included: a function takes the buffers for its results as
 * arguments. So a call is bound once and invoked many times, and nothing is allocated or copied for it. */
#ifndef TRAINER_FFI_H
#define TRAINER_FFI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FFI_CPU = -1, FFI_MAX_RANK = 8, FFI_ALIGNMENT = 256 };

typedef struct Ffi Ffi;
typedef struct FfiCall FfiCall;

typedef enum { FFI_F32, FFI_I32 } FfiType;

/* A dense tensor in the device's memory. */
typedef struct {
    void* data; /* aligned to FFI_ALIGNMENT */
    FfiType type;
    int rank;
    int64_t shape[FFI_MAX_RANK];
} FfiTensor;

static inline size_t ffi_tensor_bytes(const FfiTensor* tensor) {
    size_t bytes = 4;
    for (int axis = 0; axis < tensor->rank; axis++) bytes *= (size_t)tensor->shape[axis];
    return bytes;
}

static inline size_t ffi_aligned(size_t bytes) {
    return (bytes + FFI_ALIGNMENT - 1) / FFI_ALIGNMENT * FFI_ALIGNMENT;
}

/* "wheel" or "c-api". */
extern const char ffi_implementation[];

/* Opens the GPU of that index, or FFI_CPU. With `graphs`, a GPU runs command buffers as graphs. */
Ffi* ffi_open(int gpu, bool graphs);

/* The driver's account of the device, in which IREE names the chip. Lasts until ffi_close. */
const char* ffi_describe(const Ffi* ffi);

/* Loads the one compiled module. */
bool ffi_load(Ffi* ffi, const char* path);

/* Ties a function to its arguments, which must stay allocated. Lasts until ffi_close. */
FfiCall* ffi_bind(Ffi* ffi, const char* function, const FfiTensor* arguments, size_t count);

/* Runs a call to its end. Whatever writes its arguments must have finished: IREE has a stream of its own. */
bool ffi_invoke(FfiCall* call);

/* Reads a number that the compiler recorded about a function, or -1 if it recorded none. */
bool ffi_read(Ffi* ffi, const char* function, const char* key, int64_t* value);

void ffi_close(Ffi* ffi);

#endif
