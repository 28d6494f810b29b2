/* The names in hipCUB that adapters take over. Read twice: to hide them, and to free them. */
#ifdef HIPIFY_HIPCUB_HIDE
#define BlockExchange NativeBlockExchange
#define BlockLoad NativeBlockLoad
#define BlockRakingLayout NativeBlockRakingLayout
#define BlockStore NativeBlockStore
#define DeviceFor NativeDeviceFor
#define LaneId NativeLaneId
#define LaneMaskGe NativeLaneMaskGe
#define LaneMaskGt NativeLaneMaskGt
#define LaneMaskLe NativeLaneMaskLe
#define LaneMaskLt NativeLaneMaskLt
#define LoadDirectWarpStriped NativeLoadDirectWarpStriped
#define ShuffleDown NativeShuffleDown
#define ShuffleIndex NativeShuffleIndex
#define ShuffleUp NativeShuffleUp
#define StoreDirectWarpStriped NativeStoreDirectWarpStriped
#define WARP_ALL NATIVE_WARP_ALL
#define WARP_ANY NATIVE_WARP_ANY
#define WARP_BALLOT NATIVE_WARP_BALLOT
#define WarpExchange NativeWarpExchange
#define WarpId NativeWarpId
#define WarpLoad NativeWarpLoad
#define WarpMask NativeWarpMask
#define WarpMergeSort NativeWarpMergeSort
#define WarpReduce NativeWarpReduce
#define WarpScan NativeWarpScan
#define WarpStore NativeWarpStore
#else
#undef BlockExchange
#undef BlockLoad
#undef BlockRakingLayout
#undef BlockStore
#undef DeviceFor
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
