/* For code that undefines __CUDA_NO_HALF_OPERATORS__ or __CUDA_NO_HALF2_OPERATORS__, which PyTorch passes.
 * HIP has one macro for both. Shims are included in order of name, so this comes before float16.h. */
#undef __CUDA_NO_HALF_OPERATORS__
#undef __CUDA_NO_HALF2_OPERATORS__
#undef __HIP_NO_HALF_OPERATORS__
