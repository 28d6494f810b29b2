/* PyTorch's CUDAContext.h brings in cublas_v2.h. A build without ROCm may read this too. */
#if __has_include(<hipblas/hipblas.h>)
#include <hipify/hipblas/hipblas.h>
#endif
