/* Undoes <hipify/begin.h>. */
#ifdef __cplusplus
}
#endif

#pragma pop_macro("HIPIFY_INSIDE_SHIM")
#ifndef HIPIFY_INSIDE_SHIM
HIPIFY_HIDDEN_BACKWARDS(HIPIFY_POP_MACRO)
#endif
