/* For code that undefines __CUDA_NO_HALF_CONVERSIONS__, which PyTorch passes. Shims are included in order of
 * name, so this comes before float16.h. */
#undef __CUDA_NO_HALF_CONVERSIONS__
#undef __HIP_NO_HALF_CONVERSIONS__
