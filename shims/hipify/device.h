/* What nvcc gives every .cu file automatically, where HIP lacks it or gives it another meaning. */
#ifndef HIPIFY_DEVICE_H
#define HIPIFY_DEVICE_H

#include <hipify/device/qualifiers.h>

#if defined(__HIP__) && defined(__cplusplus)
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <limits>
#include <new>
#include <type_traits>
#include <utility>

#include <hipify/device/atomics.h>
#include <hipify/device/bessel.h>
#include <hipify/device/control.h>
#include <hipify/device/conversions.h>
#include <hipify/device/error_names.h>
#include <hipify/device/host_math.h>
#include <hipify/device/integer.h>
#include <hipify/device/math_limits.h>
#include <hipify/device/memory.h>
#include <hipify/device/min_max.h>
#include <hipify/device/named_barriers.h>
#include <hipify/device/ordered_atomics.h>
#include <hipify/device/rounding.h>
#include <hipify/device/simd.h>
#include <hipify/device/spellings.h>
#endif

#endif
