#define KERNEL extern "C" __global__
