#if __CUDA_ARCH__ >= 350
#define ROTATE(x, n) __funnelshift_l(x, x, n)
#define FENCE() do { __threadfence(); } while (0)
#else
#define ROTATE(x, n) ((x) << (n) | (x) >> (32 - (n)))
#define FENCE() do { } while (0)
#endif
#define MIX(x) (ROTATE(x, 1) ^ ROTATE(x, 8))
