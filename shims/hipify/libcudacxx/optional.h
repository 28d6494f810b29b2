/* <cuda/std/optional>. */
#ifndef HIPIFY_LIBCUDACXX_OPTIONAL_H
#define HIPIFY_LIBCUDACXX_OPTIONAL_H

#include <hipify/begin.h>

#include <hipify/libcudacxx/std.h>

#include <optional>

#include <hipify/end.h>

#endif
