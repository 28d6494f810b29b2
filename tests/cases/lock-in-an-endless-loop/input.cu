#define FREE 0
__global__ void tally(int* lock, int* total) {
  const int lane = threadIdx.x % 32;
  if (lane == 0) {
    for (;;) {
      if (atomicCAS(lock, FREE, 1) == FREE) break;
    }
    *total += 1;
    atomicExch(lock, FREE);
  }
}
