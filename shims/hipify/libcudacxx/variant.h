/* <cuda/std/variant>. */
#ifndef HIPIFY_LIBCUDACXX_VARIANT_H
#define HIPIFY_LIBCUDACXX_VARIANT_H

#include <hipify/libcudacxx/std.h>

#include <variant>

#endif
