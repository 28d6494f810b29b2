/* CUDA's warp-level functions. A warp is 32 lanes on every GPU, so each half of a 64-lane wave is one.
 * With HIPIFY_WARP_NATIVE a warp is the whole wave instead, and lane masks have 64 bits. */
#ifndef HIPIFY_WARP_H
#define HIPIFY_WARP_H

#if defined(__cplusplus) && defined(__HIP__)
#include <hipify/warp/lanes.h>
#include <hipify/warp/shuffle.h>
#include <hipify/warp/shuffle.h>
#endif

#endif
