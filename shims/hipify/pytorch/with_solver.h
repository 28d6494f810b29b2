/* PyTorch's CUDAContext.h brings in cusolverDn.h. A build without ROCm may read this too. */
#if __has_include(<hipsolver/hipsolver.h>)
#include <hipify/hipsolver/hipsolver.h>
#endif
