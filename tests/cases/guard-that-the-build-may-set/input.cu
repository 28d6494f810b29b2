#ifndef WITH_GRAPHICS
#define WITH_GRAPHICS 0
#endif
#if WITH_GRAPHICS
void open_context() { cuGLCtxCreate(0, 0, 0); }
#endif
