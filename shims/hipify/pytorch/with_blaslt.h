/* PyTorch's CUDAContext.h brings in cublasLt.h. A build without ROCm may read this too. */
#if __has_include(<hipblaslt/hipblaslt.h>)
#include <hipify/hipblaslt/hipblaslt.h>
#endif
