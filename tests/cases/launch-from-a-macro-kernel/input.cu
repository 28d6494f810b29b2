#include "kernel.h"
KERNEL void child() {}
KERNEL void parent() { child<<<1, 1>>>(); }
