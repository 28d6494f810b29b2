/* Goes before a project's own table of CUDA's names for HIP. A build that reads such a table has no CUDA
 * toolkit, and the project's tests of CUDART_VERSION count on that. */
#undef HIPIFY_CUDART_VERSION
