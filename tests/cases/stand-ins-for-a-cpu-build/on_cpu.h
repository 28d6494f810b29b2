struct float4 { float x, y, z, w; };
typedef int cudaError_t;
const int warpSize = 1;
