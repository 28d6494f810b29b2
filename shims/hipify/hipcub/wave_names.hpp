/* The names in hipCUB that depend on the width of a wave. Read twice: to hide them, and to free them. */
#ifdef HIPIFY_HIPCUB_HIDE
#define BlockExchange WaveBlockExchange
#define BlockLoad WaveBlockLoad
#define BlockStore WaveBlockStore
#define LaneId WaveLaneId
#define LaneMaskGe WaveLaneMaskGe
#define LaneMaskGt WaveLaneMaskGt
#define LaneMaskLe WaveLaneMaskLe
#define LaneMaskLt WaveLaneMaskLt
#define LoadDirectWarpStriped WaveLoadDirectWarpStriped
#define ShuffleDown WaveShuffleDown
#define ShuffleIndex WaveShuffleIndex
#define ShuffleUp WaveShuffleUp
#define StoreDirectWarpStriped WaveStoreDirectWarpStriped
#define WARP_ALL WAVE_WARP_ALL
#define WARP_ANY WAVE_WARP_ANY
#define WARP_BALLOT WAVE_WARP_BALLOT
#define WarpExchange WaveWarpExchange
#define WarpId WaveWarpId
#define WarpLoad WaveWarpLoad
#define WarpMask WaveWarpMask
#define WarpMergeSort WaveWarpMergeSort
#define WarpReduce WaveWarpReduce
#define WarpScan WaveWarpScan
#define WarpStore WaveWarpStore
#else
#undef BlockExchange
#undef BlockLoad
#undef BlockStore
#undef LaneId
#undef LaneMaskGe
#undef LaneMaskGt
#undef LaneMaskLe
#undef LaneMaskLt
#undef LoadDirectWarpStriped
#undef ShuffleDown
#undef ShuffleIndex
#undef ShuffleUp
#undef StoreDirectWarpStriped
#undef WARP_ALL
#undef WARP_ANY
#undef WARP_BALLOT
#undef WarpExchange
#undef WarpId
#undef WarpLoad
#undef WarpMask
#undef WarpMergeSort
#undef WarpReduce
#undef WarpScan
#undef WarpStore
#endif
