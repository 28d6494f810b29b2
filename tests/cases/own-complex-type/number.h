struct cuComplex {
  float r, i;
  __host__ __device__ constexpr cuComplex(float both) : r(both), i(both) {}
};
