__global__ void tally(int* lock, int* total, int* table) {
  bool done = false;
  while (!done) {
    if (atomicCAS(lock, 0, 1) == 0) { *total += 1; done = true; atomicExch(lock, 0); }
  }
  for (int slot = 0;; ++slot) {
    if (atomicCAS(&table[slot], -1, 7) == -1) break;
  }
}
