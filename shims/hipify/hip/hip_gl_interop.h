/* cuda_gl_interop.h and cudaGL.h on HIP. */
#ifndef HIPIFY_HIP_HIP_GL_INTEROP_H
#define HIPIFY_HIP_HIP_GL_INTEROP_H

#include <hipify/begin.h>

#include <hipify/hip/hip_runtime_api.h>

/* CUDA's header includes OpenGL's, and code relies on that. */
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif

#include <hip/hip_gl_interop.h>

#include <hipify/end.h>

#endif
