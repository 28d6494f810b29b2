#include <cudaGL.h>
inline void open_context() { cuGLCtxCreate(0, 0, 0); }
