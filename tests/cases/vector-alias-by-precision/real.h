#ifdef DOUBLE
typedef double4 real4;
#else
typedef float4 real4;
#endif
#define POSITION real4
