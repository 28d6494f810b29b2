/* Memory and kernels of one kind of device. Each operation has finished when it returns. */
#ifndef TRAINER_BACKEND_H
#define TRAINER_BACKEND_H

#include <stdbool.h>

#include "jobs.h"

typedef struct {
    /* Directs this thread's later operations at one device. */
    bool (*select)(int index);
    /* Zeroed memory, aligned to FFI_ALIGNMENT. */
    void* (*allocate)(size_t bytes);
    void (*release)(void* memory);
    /* Either side may be the host's memory or the device's. */
    bool (*copy)(void* to, const void* from, size_t bytes);
    bool (*gather)(const GatherJob* job);
    bool (*count_correct)(const CountJob* job);
} Backend;

extern const Backend host_backend;

#ifdef TRAINER_WITH_GPU
extern const Backend gpu_backend;

/* What the linked GPU runtime calls success. Its prefix tells whose runtime that is. Needs no driver. */
const char* gpu_success_name(void);

/* The file that the GPU runtime was loaded from. */
const char* gpu_runtime_path(void);

/* The architectures that the kernels were compiled for, with spaces between. */
extern const char gpu_built_chips[];

/* Whether the kernels include code that the selected GPU runs. */
bool gpu_has_code(void);

bool gpu_pci_address(int index, char* address, int capacity);
#endif

#endif
