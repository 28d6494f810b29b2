struct Work { int threadIdx; __device__ int twice() const; };
