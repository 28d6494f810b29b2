/* <cuda/std/complex>. */
#ifndef HIPIFY_LIBCUDACXX_COMPLEX_H
#define HIPIFY_LIBCUDACXX_COMPLEX_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/std.h>

#include <complex>

#include <hipify/end.h>

#endif
