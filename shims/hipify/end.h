/* Undoes <hipify/begin.h>. */
#ifdef __cplusplus
}
#endif

#pragma pop_macro("HIPIFY_INSIDE_SHIM")
#ifndef HIPIFY_INSIDE_SHIM
#include <hipify/macros/restore.h>
#endif
