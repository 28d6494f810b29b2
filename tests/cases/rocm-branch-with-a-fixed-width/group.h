#ifdef USE_ROCM
constexpr int kGroup = 64;
#else
constexpr int kGroup = 32;
#endif
