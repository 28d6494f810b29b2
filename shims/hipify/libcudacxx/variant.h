/* <cuda/std/variant>. */
#ifndef HIPIFY_LIBCUDACXX_VARIANT_H
#define HIPIFY_LIBCUDACXX_VARIANT_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/std.h>

#include <variant>

#include <hipify/end.h>

#endif
