/* PyTorch's CUDAContext.h brings in cusparse.h. A build without ROCm may read this too. */
#if __has_include(<hipsparse/hipsparse.h>)
#include <hipify/hipsparse/hipsparse.h>
#endif
