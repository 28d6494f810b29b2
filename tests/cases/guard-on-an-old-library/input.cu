#include <cudnn.h>
#if CUDNN_MAJOR < 7 || CUDART_VERSION < 10000
void open_context() { cuGLCtxCreate(0, 0, 0); }
#endif
