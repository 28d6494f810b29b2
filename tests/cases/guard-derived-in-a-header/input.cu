#include "platform.h"
#if HAS_GRAPHICS && defined(WITH_WINDOWS)
#include "graphics.h"
#endif
__global__ void idle() {}
