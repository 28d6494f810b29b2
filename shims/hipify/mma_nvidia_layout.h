/* Gives every wmma fragment NVIDIA's layout. The translator adds this where code may depend on that. */
#ifndef HIPIFY_WMMA_NVIDIA_LAYOUT

#ifdef HIPIFY_MMA_H
#error "this file depends on NVIDIA's layout of wmma fragments: compile with -DHIPIFY_WMMA_NVIDIA_LAYOUT"
#endif

#define HIPIFY_WMMA_NVIDIA_LAYOUT 1
#endif
