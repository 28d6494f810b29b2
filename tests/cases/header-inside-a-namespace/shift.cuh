// Read once for each value of SHIFT.
__device__ inline unsigned shifted(unsigned x) {
    asm("shl.b32 %0, %0, %1;" : "+r"(x) : "r"(SHIFT));
    return x;
}
