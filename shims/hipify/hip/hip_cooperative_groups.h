/* cooperative_groups.h and the headers in its folder. HIP's own lacks the collectives, and its coalesced
 * groups span a whole wave, so these are built on the warp adapters instead. */
#ifndef HIPIFY_HIP_HIP_COOPERATIVE_GROUPS_H
#define HIPIFY_HIP_HIP_COOPERATIVE_GROUPS_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime.h>

#if defined(__cplusplus) && defined(__HIP__)
#ifdef HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H
#error "<hip/hip_cooperative_groups.h> declares the same names: include this header before it, or instead"
#endif
#define HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H

#include <hipify/cooperative_groups/atomic_collectives.h>
#include <hipify/cooperative_groups/collectives.h>
#include <hipify/cooperative_groups/grids.h>
#include <hipify/cooperative_groups/memcpy_async.h>
#include <hipify/cooperative_groups/partitions.h>
#endif

#include <hipify/end.h>

#endif
