/* Starts the kernels on the default stream. */
#ifndef TRAINER_KERNELS_H
#define TRAINER_KERNELS_H

#include <cuda_runtime_api.h>

#include "jobs.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Fails if the build has no code for the current GPU. */
cudaError_t load_kernels(void);

cudaError_t launch_gather(const GatherJob* job);
cudaError_t launch_count_correct(const CountJob* job);

#ifdef __cplusplus
}
#endif

#endif
