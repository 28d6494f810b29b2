/* Generated. Sets these names' macros aside for <hipify/begin.h>, and lets <hipify/end.h> bring them back.
 * clang's stack grows with each _Pragma until it meets a token, so each row ends with a declaration. */
#undef HIPIFY_HIDDEN
#define HIPIFY_HIDDEN(H) \
  H("A") H("AIteratorT") H("ALGORITHM") H("ALIGN_BYTES") H("ALLOCATIONS") H("AP") struct hipify_row; \
  H("ARCH") H("Aarray") H("AccType") H("Access") H("AccumType") H("Actuals") H("Add") struct hipify_row; \
  H("AddressMode") H("Adesc") H("AgentT") H("Algo") H("Algorithm") H("Alias") struct hipify_row; \
  H("AliasType") H("AlignBytes") H("Alignment") H("AlignmentOf") H("All") H("AllBits") struct hipify_row; \
  H("AllBodies") H("Alternate") H("AlwaysVoid") H("AmdLayout") H("AmdPlacesOfA") struct hipify_row; \
  H("AmdPlacesOfB") H("And") H("Arch") H("ArchConfig") H("ArgMax") H("ArgMin") H("Args") struct hipify_row; \
  H("Arguments") H("AsFlags") H("Atomic") H("AtomicOperations") H("Attributes") H("B") struct hipify_row; \
  H("BAR") H("BFE") H("BFI") H("BFloat16") H("BILINEAR") H("BINS") struct hipify_row; \
  H("BINS_TRACKED_PER_THREAD") H("BIteratorT") H("BLOCK_DIM_X") H("BLOCK_DIM_Y") struct hipify_row; \
  H("BLOCK_DIM_Z") H("BLOCK_HISTO_ATOMIC") H("BLOCK_HISTO_SORT") H("BLOCK_LOAD_DIRECT") struct hipify_row; \
  H("BLOCK_LOAD_STRIPED") H("BLOCK_LOAD_TRANSPOSE") H("BLOCK_LOAD_VECTORIZE") struct hipify_row; \
  H("BLOCK_LOAD_WARP_TRANSPOSE") H("BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED") struct hipify_row; \
  H("BLOCK_REDUCE_RAKING") H("BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY") struct hipify_row; \
  H("BLOCK_REDUCE_WARP_REDUCTIONS") H("BLOCK_RUNS") H("BLOCK_SCAN_RAKING") struct hipify_row; \
  H("BLOCK_SCAN_RAKING_MEMOIZE") H("BLOCK_SCAN_WARP_SCANS") H("BLOCK_STORE_DIRECT") struct hipify_row; \
  H("BLOCK_STORE_STRIPED") H("BLOCK_STORE_TRANSPOSE") H("BLOCK_STORE_VECTORIZE") struct hipify_row; \
  H("BLOCK_STORE_WARP_TRANSPOSE") H("BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED") struct hipify_row; \
  H("BLOCK_THREADS") H("BP") H("BS") H("Bare") H("Barray") H("Base") H("BaseTraits") struct hipify_row; \
  H("BaseType") H("Batched") H("Bdesc") H("BinaryFlip") H("BinaryOp") H("BinaryOpT") struct hipify_row; \
  H("BinaryPred") H("Bins") H("BitKey") H("BitType") H("Bits") H("BitsOf") struct hipify_row; \
  H("BlockExchange") H("BlockInit") H("BlockLoad") H("BlockLoadAlgorithm") struct hipify_row; \
  H("BlockRakingLayout") H("BlockScan") H("BlockShape") H("BlockSize") H("BlockSizeX") struct hipify_row; \
  H("BlockSizeY") H("BlockSizeZ") H("BlockSize_") H("BlockStore") struct hipify_row; \
  H("BlockStoreAlgorithm") H("BlockedToWarpStriped") H("Bodies") H("Body") H("BodyAt") struct hipify_row; \
  H("BorrowedValue") H("Broadcast") H("Bulk") H("BusyBlocks") H("ByteCount") struct hipify_row; \
  H("ByteOffset") H("Bytes") H("C") H("C10_HIP_API") H("C10_HIP_CHECK") struct hipify_row; \
  H("C10_HIP_CHECK_WARN") H("C10_HIP_CLEAR_ERROR") H("C10_HIP_ERROR_HANDLED") struct hipify_row; \
  H("C10_HIP_IGNORE_ERROR") H("C10_HIP_KERNEL_LAUNCH_CHECK") H("CATEGORY") struct hipify_row; \
  H("COMPARE_NUM") H("COMPLETE") H("COND") H("COUNT") H("CP") H("CTAPolicy") struct hipify_row; \
  H("CTA_SYNC") H("CTA_SYNC_AND") H("CTA_SYNC_OR") H("CUB_MAX") H("CUB_MIN") struct hipify_row; \
  H("CUB_PTX_ARCH") H("CUB_PTX_WARP_THREADS") H("CUB_RUNTIME_FUNCTION") struct hipify_row; \
  H("CUDAAllocator") H("CUDACachingAllocator") H("CUDAGuard") H("CUDAMultiStreamGuard") struct hipify_row; \
  H("CUDART_INF_FP16") H("CUDART_MAX_NORMAL_FP16") H("CUDART_MIN_DENORM_FP16") struct hipify_row; \
  H("CUDART_NAN_FP16") H("CUDART_NEG_ZERO_FP16") H("CUDART_ONE_FP16") struct hipify_row; \
  H("CUDART_ZERO_FP16") H("CUDAStream") H("CUDAStreamGuard") H("CUDA_name") struct hipify_row; \
  H("CURRENT_VAL") H("Case") H("Cases") H("CastOp") H("Category") H("Cdesc") H("Cell") struct hipify_row; \
  H("Change") H("Channel") H("Channels") H("Char") H("Cmp") H("Codes") H("Combine") struct hipify_row; \
  H("Common") H("CommonT") H("Compare") H("CompareOp") H("CompareOpT") H("Completion") struct hipify_row; \
  H("Composite") H("ComputeCapabilityMajor") H("ComputeCapabilityMinor") struct hipify_row; \
  H("ComputeType") H("Cond_t") H("Config") H("Config_") H("CopyAlignment") H("Count") struct hipify_row; \
  H("CountType") H("Counter") H("CounterT") H("CsrMV") H("CubVector") H("Current") struct hipify_row; \
  H("CurrentDevice") H("D") H("DATA_SIZE") H("DECODED_ITEMS_PER_THREAD") H("DEFAULT") struct hipify_row; \
  H("DEFINE") H("DEFINE_HIPRAND_STATE") H("DIMENSION") H("DRAIN") H("DataPtr") struct hipify_row; \
  H("Ddesc") H("Debug") H("Decomposer") H("Default") H("DefaultKey") H("DefaultT") struct hipify_row; \
  H("Depth") H("Descending") H("Descriptor") H("Destination") H("DeviceCopy") struct hipify_row; \
  H("DeviceCount") H("DeviceFor") H("DeviceFree") H("DeviceIndex") H("DeviceMerge") struct hipify_row; \
  H("DeviceScan") H("DeviceSpmv") H("DeviceSynchronize") H("DeviceWord") H("Diff") struct hipify_row; \
  H("Difference") H("Digit") H("Dim") H("Dimensions") H("Distance") H("Division") struct hipify_row; \
  H("Down") H("Drain") H("Dst") H("DstPtr") H("Dummy") H("E") H("ECCEnabled") H("EMPTY") struct hipify_row; \
  H("ERROR_STATE") H("Element") H("ElementSizeBytes") H("Enable") H("Enable_if_t") struct hipify_row; \
  H("Enabled") H("Encode") H("End") H("Engine") H("EqualSize") H("Equality") struct hipify_row; \
  H("EqualityOp") H("Equals") H("EventRecord") H("EventSynchronize") H("Exch") struct hipify_row; \
  H("Exclusive") H("ExclusiveScan") H("ExclusiveSum") H("Exponent") H("Extent") struct hipify_row; \
  H("Extents") H("F") H("FILE") H("FILL") H("FLOATING_POINT") H("FLOAT_KEY") H("FP") struct hipify_row; \
  H("FP8Pair") H("FUNC") H("FUNCTION") H("Factor") H("Fallback") H("FallbackT") H("Fd") struct hipify_row; \
  H("Fill") H("FillSize") H("FilterMode") H("FiniteFormat") H("First") H("FitItems") struct hipify_row; \
  H("FitLarger") H("Flag") H("FlagHeads") H("FlagOp") H("FlagT") H("FlagTails") struct hipify_row; \
  H("FlagType") H("Flagged") H("FlaggedIf") H("Flags") H("Float16Limits") H("Float8") struct hipify_row; \
  H("ForEach") H("ForEachCopy") H("ForEachCopyN") H("ForEachN") H("Foreach") struct hipify_row; \
  H("Formals") H("Format") H("FormatLUT") H("FormatOf") H("FormatType") H("FpLimits") struct hipify_row; \
  H("Fragment") H("FragmentOf") H("Free") H("From") H("Func") H("Function") H("GCC") struct hipify_row; \
  H("GLenum") H("GLuint") H("GPUs") H("GRID_ELEMENTS") H("GRID_MAPPING_DYNAMIC") struct hipify_row; \
  H("GRID_MAPPING_RAKE") H("GRID_MAPPING_STRIP_MINE") H("Generator") H("GlobalPointer") struct hipify_row; \
  H("Grad") H("GridQueue") H("Group") H("HIGH_BIT") H("Half") H("HalfLines") struct hipify_row; \
  H("HeadSegmentedReduce") H("HeadSegmentedSum") H("Height") H("Held") H("HeldAt") struct hipify_row; \
  H("Histogram") H("HostReset") H("I") H("IADD3") H("INNER_SCAN_ALGORITHM") H("INVALID") struct hipify_row; \
  H("INVALID_BIN") H("INVALID_DEVICE_ORDINAL") H("INVALID_SIZE") H("INVOKE") H("IPT") struct hipify_row; \
  H("IPT_DIV_QUAD_SIZE") H("IS_ARCH_WARP") H("IS_DESCENDING") H("IS_LAST_TILE") struct hipify_row; \
  H("IS_MULTIPLE") H("ITEMS_PER_THREAD") H("ITEMS_PER_TILE") H("IdX") H("Identity") struct hipify_row; \
  H("Ids") H("If") H("IfFits") H("Impl32") H("Impl64") H("In") H("InPlace") struct hipify_row; \
  H("InclusiveScan") H("InclusiveSum") H("Index") H("IndexType") H("Indices") struct hipify_row; \
  H("Inequality") H("InitT") H("InitValueT") H("Initial") H("InputIt") H("InputT") struct hipify_row; \
  H("InputType") H("Int2Type") H("IntPow") H("Integer") H("Ints") H("Invokable") H("Is") struct hipify_row; \
  H("IsFull") H("IsLastTile") H("IsMemCpy") H("IsMultiple") H("IsPointer") H("IsSmall") struct hipify_row; \
  H("IsThreeway") H("IsVolatile") H("ItemT") H("Items") H("Iter") H("Iterator") struct hipify_row; \
  H("Iterator1") H("Iterator2") H("IteratorT") H("K") H("KEYS_ONLY") struct hipify_row; \
  H("KEYS_PER_THREAD") H("Kernel") H("KernelArgs") H("Key") H("KeyLDSSize") H("KeyT") struct hipify_row; \
  H("KeyType") H("KeyValue") H("Key_") H("Keys1") H("Keys2") H("KeysOut") H("L") struct hipify_row; \
  H("LEN") H("LENGTH") H("LOAD_CA") H("LOAD_CG") H("LOAD_CS") H("LOAD_CV") struct hipify_row; \
  H("LOAD_DEFAULT") H("LOAD_LDG") H("LOAD_VOLATILE") H("LOGICAL_WARP_THREADS") struct hipify_row; \
  H("LOWEST_KEY") H("Label") H("LabelBits") H("Lane") H("LaneA") H("LaneB") H("LaneId") struct hipify_row; \
  H("LaneLike") H("LaneMaskGe") H("LaneMaskGt") H("LaneMaskLe") H("LaneMaskLt") struct hipify_row; \
  H("Layout") H("LayoutOf") H("Left") H("Length") H("Level") H("LevelT") H("Limits") struct hipify_row; \
  H("LimitsOf") H("LinkAddData") H("LinkComplete") H("LinkCreate") H("LinkDestroy") struct hipify_row; \
  H("Load") H("LoadDirectWarpStriped") H("LoadType") H("Lod") H("Log") H("Log2") struct hipify_row; \
  H("Log2Impl") H("LogicalWarp") H("LowerBound") H("Lowest") H("MASK") H("MASK1") struct hipify_row; \
  H("MASK2") H("MASK_X") H("MASK_Y") H("MAT") H("MAX") H("MAX_KEY") H("MAX_NUM_ITEMS") struct hipify_row; \
  H("MAX_PAYLOAD_SIZE") H("MAX_RAKING_THREADS") H("MAX_VEC_ELEMENTS") struct hipify_row; \
  H("MEMOIZE_OUTER_SCAN") H("MFn") H("MODIFIER") H("MSG") H("MT") H("MT1") struct hipify_row; \
  H("Magnitudes") H("ManagedMemory") H("Mantissa") H("Mask") H("MaskT") H("MatchAny") struct hipify_row; \
  H("Matrix") H("Max") H("MaxBlocksPerMultiProcessor") H("MaxGridDimY") H("MaxGridDimZ") struct hipify_row; \
  H("MaxIter") H("MaxSmOccupancy") H("MaxSurface1D") H("MaxSurface1DLayered") struct hipify_row; \
  H("MaxSurface2D") H("MaxSurface2DLayered") H("MaxSurface3D") H("MaxSurfaceCubemap") struct hipify_row; \
  H("MaxSurfaceCubemapLayered") H("MaxTexture1DLayered") H("MaxTexture1DLinear") struct hipify_row; \
  H("MaxTexture1DMipmap") H("MaxTexture1DWidth") H("MaxTexture2DGather") struct hipify_row; \
  H("MaxTexture2DHeight") H("MaxTexture2DLayered") H("MaxTexture2DLinear") struct hipify_row; \
  H("MaxTexture2DMipmap") H("MaxTexture2DWidth") H("MaxTexture3DAlt") struct hipify_row; \
  H("MaxTexture3DDepth") H("MaxTexture3DHeight") H("MaxTexture3DWidth") struct hipify_row; \
  H("MaxTextureCubemap") H("MaxTextureCubemapLayered") H("Maximum") H("Memcpy") struct hipify_row; \
  H("MemcpyAsync") H("Memory") H("MemoryWord") H("Memset") H("MemsetAsync") struct hipify_row; \
  H("MergeKeys") H("MergePairs") H("MergePath") H("Method") H("Mi") H("MidPoint") struct hipify_row; \
  H("Min") H("Mover") H("Mp") H("Mx") H("N") H("NATIVE_WARP_ALL") H("NATIVE_WARP_ANY") struct hipify_row; \
  H("NATIVE_WARP_BALLOT") H("NEGATE") H("NKey") H("NOT_A_NUMBER") H("NS") H("NULL_TYPE") struct hipify_row; \
  H("NUM_ACTIVE_CHANNELS") H("NUM_CHANNELS") H("NUM_QUADS") H("NUM_THREADS") H("NValue") struct hipify_row; \
  H("Name") H("NativeBlockExchange") H("NativeBlockLoad") H("NativeBlockRakingLayout") struct hipify_row; \
  H("NativeBlockStore") H("NativeDeviceFor") H("NativeLaneId") H("NativeLaneMaskGe") struct hipify_row; \
  H("NativeLaneMaskGt") H("NativeLaneMaskLe") H("NativeLaneMaskLt") struct hipify_row; \
  H("NativeLoadDirectWarpStriped") H("NativeShuffleDown") H("NativeShuffleIndex") struct hipify_row; \
  H("NativeShuffleUp") H("NativeStoreDirectWarpStriped") H("NativeWarpExchange") struct hipify_row; \
  H("NativeWarpId") H("NativeWarpLoad") H("NativeWarpMask") H("NativeWarpMergeSort") struct hipify_row; \
  H("NativeWarpReduce") H("NativeWarpScan") H("NativeWarpStore") H("Native_vec_") struct hipify_row; \
  H("Neighbours") H("No") H("NoCompletion") H("NoPrefix") H("NotDeduced") H("Nrounds") struct hipify_row; \
  H("NullType") H("NumChannels") H("NumEntries") H("NumItemsT") H("NumPackedComponents") struct hipify_row; \
  H("Number") H("NumeratorT") H("NvSciSyncObj") H("NvidiaLayout") H("NvidiaPlaces") struct hipify_row; \
  H("O") H("OFF") H("Object") H("Offset") H("OffsetSize") H("OffsetT") H("OffsetT1") struct hipify_row; \
  H("OffsetType") H("OnElement") H("OneRun") H("Op") H("OpT") H("OpWrapper") struct hipify_row; \
  H("Operand") H("Operands") H("Operation") H("OptionalCUDAGuard") struct hipify_row; \
  H("OptionalCUDAStreamGuard") H("OptionalHIPGuardMasqueradingAsCUDA") struct hipify_row; \
  H("OptionalHIPStreamGuardMasqueradingAsCUDA") H("Or") H("Order") H("OrderA") struct hipify_row; \
  H("OrderB") H("OrderLUT") H("Orders") H("Other") H("OtherCases") H("Others") struct hipify_row; \
  H("Otherwise") H("Out") H("Output") H("OutputIt") H("OutputT") H("OutputType") struct hipify_row; \
  H("OwnedValue") H("P") H("PARTIAL") H("PRIMITIVE") H("PRMT") H("PTX_ARCH") H("Pack") struct hipify_row; \
  H("Pad") H("Pair") H("PairSize") H("Parameter") H("Parameters") H("Params") struct hipify_row; \
  H("Parent") H("Part") H("Parts") H("Performance") H("PipelineStage") H("Pitch") struct hipify_row; \
  H("Place") H("PlacementPtr") H("Places") H("PlacesOfA") H("PlacesOfB") struct hipify_row; \
  H("PlacesOfFactor") H("PlacesOfSums") H("Plain") H("Plus") H("Pointer") struct hipify_row; \
  H("PowerOfTwo") H("Predicate") H("Preferably") H("Prefix") H("PrefixOp") struct hipify_row; \
  H("PrefixType") H("Priority") H("PrivatePointer") H("Product") H("PtrCompare") struct hipify_row; \
  H("PtxVersion") H("Q") H("Quad") H("Qualified") H("R") H("RADIX_BITS") struct hipify_row; \
  H("RAKING_THREADS") H("REG") H("RETVAL") H("RUNS_PER_THREAD") H("RadixBits") struct hipify_row; \
  H("RakingPtr") H("Range") H("Rank") H("RankKeys") H("RankSize") H("Real") H("Records") struct hipify_row; \
  H("Reduce") H("ReduceOp") H("ReduceOpT") H("Reference") H("Register") H("Registers") struct hipify_row; \
  H("RejectType") H("Require") H("RequireCount") H("RequireLong") H("RequireSame") struct hipify_row; \
  H("ResetDrain") H("ResetFill") H("Rest") H("Result") H("ResultType") H("Ret") struct hipify_row; \
  H("Reversed") H("Right") H("Rotate") H("Rounding") H("Route") H("Run") H("RunLengthT") struct hipify_row; \
  H("RunOffsetT") H("S") H("SCALE") H("SEGMENT_LENGTH") H("SEP") H("SHARED_ELEMENTS") struct hipify_row; \
  H("SHFL_IDX_SYNC") H("SHL_ADD") H("SHR_ADD") H("SIGNED_INTEGER") struct hipify_row; \
  H("SINGLE_REDUCE_KERNEL") H("SLEEP_MAX") H("SMEM_CONFIG") H("STORE_CG") H("STORE_CS") struct hipify_row; \
  H("STORE_DEFAULT") H("STORE_VOLATILE") H("STORE_WB") H("STORE_WT") H("STR") struct hipify_row; \
  H("STRATEGY") H("SZ") H("Sample") H("SampleT") H("Scalar") H("Scaled") H("Scan") struct hipify_row; \
  H("ScanConfig") H("ScanOp") H("ScanOpT") H("ScatterToBlocked") struct hipify_row; \
  H("ScatterToStripedFlagged") H("Second") H("SelectOp") H("SelectType") H("Sequences") struct hipify_row; \
  H("Setup") H("Shape") H("ShapeT") H("SharedMemPerBlockOptin") struct hipify_row; \
  H("SharedMemPerMultiprocessor") H("SharedPointer") H("Short") H("ShuffleDown") struct hipify_row; \
  H("ShuffleIndex") H("ShuffleOp") H("ShuffleUp") H("Shuffled") H("SignBit") H("Signed") struct hipify_row; \
  H("SimdMax") H("SimdMin") H("SimdMul") H("SimdSum") struct hipify_row; \
  H("SingleToDoublePrecisionPerfRatio") H("Size") H("SizeCheck") H("SizeLimit") struct hipify_row; \
  H("SizeType") H("SmVersion") H("Sort") H("SortConfig") H("SortKey") H("SortKeys") struct hipify_row; \
  H("SortPairs") H("SortType") H("SortValue") H("Source") H("Span") H("SpmvParams") struct hipify_row; \
  H("Src") H("StableSort") H("Stages") H("StartRank") H("State") H("StateType") struct hipify_row; \
  H("Step") H("Storage") H("StorageOf") H("Store") H("StoreDirectWarpStriped") struct hipify_row; \
  H("Stored") H("StoredType") H("StreamSynchronize") H("SubAlgo") H("Sum") H("SumType") struct hipify_row; \
  H("Sums") H("SurfaceAlignment") H("Swap") H("Switch") H("Sync") H("SyncFlag") struct hipify_row; \
  H("SyncStream") H("Synchroniser") H("T") H("T1") H("T2") H("THREEFRY_ROTATION_32_2") struct hipify_row; \
  H("THREEFRY_ROTATION_32_4") H("THREEFRY_ROTATION_64_2") H("THREEFRY_ROTATION_64_4") struct hipify_row; \
  H("TILE_ITEMS") H("TILE_SIZE") H("TTypes") H("TWIDDLED_MINUS_ZERO_BITS") struct hipify_row; \
  H("TWIDDLED_ZERO_BITS") H("Tag") H("TailSegmentedReduce") H("TailSegmentedSum") struct hipify_row; \
  H("Target") H("TargetArch") H("TccDriver") H("Td") H("Temp") H("TempStorage") struct hipify_row; \
  H("Texel") H("TextureAlignment") H("TexturePitchAlignment") H("ThreadLoad") struct hipify_row; \
  H("Threads") H("Threshold") H("Tid") H("Tile") H("TileInWarp") H("TileOfWarps") struct hipify_row; \
  H("TimeSlicing") H("To") H("ToStriped") H("TotalBytes") H("Totals") H("Traits") struct hipify_row; \
  H("TraitsT") H("Transform") H("Transpose") H("Ts") H("Tuple") H("TwiddleIn") struct hipify_row; \
  H("TwiddleOut") H("Type") H("TypeForHip") H("Types") H("U") H("UNGUARDED") struct hipify_row; \
  H("UNIQUE_ID") H("UNIT_ALIGN_BYTES") H("UNSIGNED_INTEGER") H("USE_SEGMENT_PADDING") struct hipify_row; \
  H("UTypes") H("UnaryFunction") H("Uninitialized") H("Unique") H("Unit") H("UnitWord") struct hipify_row; \
  H("Universal") H("Unknown") H("UnknownText") H("UnsignedOfSize") H("Up") H("Update") struct hipify_row; \
  H("UpperBound") H("Us") H("Use") H("UseDPP") H("UseSleep") H("UseValid") H("V") struct hipify_row; \
  H("VALUE") H("VTypes") H("Val") H("ValidFlag") H("Value") H("Value1") H("Value2") struct hipify_row; \
  H("ValueT") H("ValueType") H("Value_") H("Values1") H("Values2") H("ValuesOut") struct hipify_row; \
  H("Variable") H("Vec3_cmp") H("Vector") H("VectorType") H("Vs") H("W") H("WARP_ALL") struct hipify_row; \
  H("WARP_ANY") H("WARP_BALLOT") H("WARP_EXCHANGE_ALGORITHM") H("WARP_EXCHANGE_SHUFFLE") struct hipify_row; \
  H("WARP_EXCHANGE_SMEM") H("WARP_LOAD_DIRECT") H("WARP_LOAD_STRIPED") struct hipify_row; \
  H("WARP_LOAD_TRANSPOSE") H("WARP_LOAD_VECTORIZE") H("WARP_SORT") struct hipify_row; \
  H("WARP_STORE_DIRECT") H("WARP_STORE_STRIPED") H("WARP_STORE_TRANSPOSE") struct hipify_row; \
  H("WARP_STORE_VECTORIZE") H("WARP_SYNC") H("WARP_TIME_SLICING") H("WORDS") struct hipify_row; \
  H("WORD_SIZE") H("Wanted") H("Warp") H("WarpExchange") H("WarpId") H("WarpLoad") struct hipify_row; \
  H("WarpLoadAlgorithm") H("WarpMask") H("WarpMergeSort") H("WarpReduce") H("WarpScan") struct hipify_row; \
  H("WarpSize") H("WarpStore") H("WarpStoreAlgorithm") H("WarpStripedToBlocked") struct hipify_row; \
  H("Warps") H("WarpsNo") H("WfReduce") H("Whole") H("WholeLines") H("Wide") H("Width") struct hipify_row; \
  H("WidthInBytes") H("Wignored") H("WithValues") H("WithinWarp") H("Word") struct hipify_row; \
  H("WordType") H("Words") H("Wreturn") H("X") H("X1") H("X2") H("XF") H("XF_array") struct hipify_row; \
  H("Xor") H("Y") H("Yes") H("Z") H("a") H("aDesc") H("aMode") H("aType") H("a_bits") struct hipify_row; \
  H("a_described") H("a_layout") H("a_len") H("a_nan") H("a_shape") H("a_stride") struct hipify_row; \
  H("a_type") H("a_words") H("abort") H("abs") H("absdiff") H("absss") H("acc") struct hipify_row; \
  H("acc_t") H("access") H("accessDescCount") H("accessDescs") struct hipify_row; \
  H("accessPolicyMaxWindowSize") H("accessPolicyWindow") H("access_surface") struct hipify_row; \
  H("access_through_hip") H("accum_type") H("accumulator") H("acquire") H("acquire_") struct hipify_row; \
  H("across") H("act_exponent") H("activAlpha") H("activBeta") H("activBwdOp") struct hipify_row; \
  H("activDesc") H("activFwdOp") H("activGamma") H("activation") H("active") struct hipify_row; \
  H("actuals") H("adamw") H("adapter") H("add") H("add_") H("add_carrying") struct hipify_row; \
  H("add_const") H("add_cv") H("add_lvalue_reference") H("add_rvalue_reference") struct hipify_row; \
  H("addend") H("addr") H("address") H("addressMode") H("address_as_short") struct hipify_row; \
  H("address_space") H("addressed") H("addss") H("addus") H("adjA") H("adj_h") struct hipify_row; \
  H("adj_w") H("advice") H("after") H("ahead") H("alg") H("algo") H("algoMode") struct hipify_row; \
  H("algorithm") H("algorithm_count") H("alias") H("align") H("align_size") H("aligned") struct hipify_row; \
  H("aligned_addr") H("aligned_size_t") H("alignment") H("alignment_of") H("all") struct hipify_row; \
  H("all_agree") H("all_check") H("all_hold") H("all_same") H("all_true") H("alloc") struct hipify_row; \
  H("allocFlags") H("allocType") H("allocate") H("allocationFlags") H("allocator") struct hipify_row; \
  H("allocators") H("allowed") H("along") H("alpha") H("alpha1") H("alpha2") struct hipify_row; \
  H("alphaType") H("alternate") H("always") H("always_inline") H("am") struct hipify_row; \
  H("amd_dbgapi_get_build_id") H("amd_dbgapi_get_build_name") struct hipify_row; \
  H("amd_dbgapi_get_git_hash") H("amd_mixed_dot") H("amdgpu_flat_work_group_size") struct hipify_row; \
  H("amdgpu_waves_per_eu") H("amsgrad") H("analysis") H("analysis_t") H("answer") struct hipify_row; \
  H("any") H("anywhere") H("api") H("apiVersion") H("apply") H("apply_if_t") struct hipify_row; \
  H("apply_impl") H("apply_init") H("apply_left") H("arch") H("archName") struct hipify_row; \
  H("arch_cache") H("arch_end") H("arch_name") H("arch_tag") H("architecture") struct hipify_row; \
  H("architectures") H("are_lines_whole") H("arg") H("arg_max") H("arg_min") H("argb") struct hipify_row; \
  H("args") H("argument_bytes") H("arguments") H("array") H("arrayIndex") struct hipify_row; \
  H("arrival_mask") H("arrival_token") H("arrivals") H("arrive") H("arrive_and_drop") struct hipify_row; \
  H("arrive_and_wait") H("as") H("as_const") H("as_flags") H("as_halves") H("as_weight") struct hipify_row; \
  H("ascii") H("asicRevision") H("asked") H("assertion") H("assign") H("assign_each") struct hipify_row; \
  H("async") H("asyncEngineCount") H("asyncError") H("async_contract_fulfillment") struct hipify_row; \
  H("at") H("at_least") H("at_top") H("atoi") H("atomic") H("atomicAdd") struct hipify_row; \
  H("atomicAddNoRet") H("atomicAdd_system") H("atomicAnd") H("atomicAnd_system") struct hipify_row; \
  H("atomicCAS") H("atomicCAS_system") H("atomicDec") H("atomicExch") struct hipify_row; \
  H("atomicExch_system") H("atomicInc") H("atomicMax") H("atomicMax_system") struct hipify_row; \
  H("atomicMin") H("atomicMin_system") H("atomicOr") H("atomicOr_system") H("atomicSub") struct hipify_row; \
  H("atomicSub_system") H("atomicXor") H("atomicXor_system") H("atomic_add") struct hipify_row; \
  H("atomic_add_bf16") H("atomic_add_each") H("atomic_add_f16") H("atomic_bool") struct hipify_row; \
  H("atomic_cas") H("atomic_flag") H("atomic_int") H("atomic_int32_t") struct hipify_row; \
  H("atomic_int64_t") H("atomic_llong") H("atomic_long") H("atomic_max") H("atomic_min") struct hipify_row; \
  H("atomic_ref") H("atomic_size_t") H("atomic_thread_fence") H("atomic_uint") struct hipify_row; \
  H("atomic_uint32_t") H("atomic_uint64_t") H("atomic_ullong") H("atomic_ulong") struct hipify_row; \
  H("atomic_update") H("attach") H("attempt") H("attr") H("attrib") H("attribute") struct hipify_row; \
  H("attributes") H("attributes_of") H("attrs") H("attrsIdxs") H("available") H("avg") struct hipify_row; \
  H("axes") H("axis") H("b") H("b1") H("b1_and") H("b1_xor") H("bDesc") H("bType") struct hipify_row; \
  H("b_bits") H("b_index") H("b_layout") H("b_len") H("b_nan") H("b_stride") H("b_type") struct hipify_row; \
  H("b_words") H("back") H("backwardPermute") H("bad_alloc") H("ballot") H("bank_mask") struct hipify_row; \
  H("bank_size") H("banks_no") H("banks_no_") H("bar1Free") H("bar1Total") H("bar1Used") struct hipify_row; \
  H("bare") H("barrier") H("barrier_arrive") H("barrier_wait") H("barriers") H("base") struct hipify_row; \
  H("base_ptr") H("base_type") H("base_vec") H("basic") H("basic_istream") struct hipify_row; \
  H("basic_ostream") H("basic_string") H("batch") H("batchCount") H("batchSize") struct hipify_row; \
  H("batch_copy") H("batches") H("before") H("begin") H("begin1") H("begin2") struct hipify_row; \
  H("begin_bit") H("below") H("bessel_j") H("bessel_y") H("best") H("best_blocks") struct hipify_row; \
  H("best_product") H("best_size") H("beta") H("beta1") H("beta2") H("beyond") H("bf16") struct hipify_row; \
  H("bf162") H("bf162_raw") H("bf8") H("bfloat16") H("bfloat162raw") H("bfloat16raw") struct hipify_row; \
  H("bfloat16raw2") H("bfloatraw_2_float") H("bfly") H("bias") H("biasDesc") H("biasID") struct hipify_row; \
  H("biasMode") H("biasOp") H("bias_blend") H("bias_shape") H("bid") H("big_config") struct hipify_row; \
  H("big_shares") H("bin") H("bin_count") H("bin_counts") H("bin_growth") H("bin_out") struct hipify_row; \
  H("binaryVersion") H("binary_op") H("binary_op_") H("binary_partition") struct hipify_row; \
  H("binary_semaphore") H("bins") H("bins_bits") H("bins_fix") H("bit") H("bit_and") struct hipify_row; \
  H("bit_cast") H("bit_ceil") H("bit_count") H("bit_floor") H("bit_key") H("bit_keys") struct hipify_row; \
  H("bit_or") H("bit_set") H("bit_size") H("bit_start") H("bit_type") H("bit_width") struct hipify_row; \
  H("bit_xor") H("bitcode") H("bitcode_bytes") H("bitcode_size") H("bits") H("bits_of") struct hipify_row; \
  H("blaslt") H("blend") H("blends") H("blev") H("blev_index") H("block") H("blockDim") struct hipify_row; \
  H("blockDimX") H("blockDimY") H("blockDimZ") H("blockIdx") H("blockSize") struct hipify_row; \
  H("blockSizeLimit") H("block_coherent") H("block_end") H("block_id") H("block_id0") struct hipify_row; \
  H("block_id1") H("block_id_") H("block_index") H("block_iter") H("block_itr") struct hipify_row; \
  H("block_keys") H("block_load") H("block_num") H("block_ptr") H("block_rank") struct hipify_row; \
  H("block_scan") H("block_size") H("block_size_check") H("block_size_check_aligned") struct hipify_row; \
  H("block_size_limit") H("block_size_limit_aligned") struct hipify_row; \
  H("block_size_to_dynamic_smem_size") H("block_sort") H("block_tile_memory") struct hipify_row; \
  H("blocking") H("blocks") H("blocks_x") H("blocks_y") H("blue") H("bm_helper") struct hipify_row; \
  H("bm_params") H("bmmaAccumulateOp") H("bmmaAccumulateOpPOPC") H("bmmaBitOp") struct hipify_row; \
  H("bmmaBitOpAND") H("bmmaBitOpXOR") H("bmma_sync") H("bnBias") H("bnBwdOp") struct hipify_row; \
  H("bnFwdOp") H("bnOp") H("bnScale") H("bn_mode") H("bodies") H("body") H("body_at") struct hipify_row; \
  H("bool_constant") H("boolalpha") H("boost") H("boost_val") H("border") struct hipify_row; \
  H("borderColor") H("bound_ctrl") H("boundaryMode") H("bounds") H("box_muller") struct hipify_row; \
  H("broadcast") H("bs_params") H("bscColPtr") H("bscRowInd") H("bscVal") H("bsrColInd") struct hipify_row; \
  H("bsrColIndA") H("bsrColIndC") H("bsrEndPtr") H("bsrMaskPtr") H("bsrNnzb") struct hipify_row; \
  H("bsrRowPtr") H("bsrRowPtrA") H("bsrRowPtrC") H("bsrVal") H("bsrValA") H("bsrValC") struct hipify_row; \
  H("bsr_descr") H("bsrsm2Info") H("bsrsv2Info") H("buf") H("buff") H("buffer") struct hipify_row; \
  H("bufferDesc") H("bufferSize") H("buffer_count") H("buffer_dst") H("buffer_id") struct hipify_row; \
  H("buffer_src") H("buffers") H("builtin") H("bulk") H("bumpkey") H("bus") H("busId") struct hipify_row; \
  H("busIdLegacy") H("bus_id") H("butterfly") H("bwd_data_algo") H("bwd_weights_algo") struct hipify_row; \
  H("by_block") H("by_warp") H("byte") H("byte_order_mark") H("bytes") H("bytesize") struct hipify_row; \
  H("c") H("c10") H("cDesc") H("cHoldKey") H("cHoldVal") H("cStride") H("cType") struct hipify_row; \
  H("c_array_t") H("c_coeff") H("c_described") H("c_layout") H("c_mode") H("c_shape") struct hipify_row; \
  H("c_str") H("c_stride") H("c_type") H("cache") H("cacheConfig") H("cacheModeCA") struct hipify_row; \
  H("cached") H("caching_hint") H("call") H("callback") H("callbacks") H("callerInfo") struct hipify_row; \
  H("calloc") H("canAccessPeer") H("canMapHostMemory") struct hipify_row; \
  H("canUseHostPointerForRegisteredMem") H("can_load") H("candidate") H("capture") struct hipify_row; \
  H("captureStatus_out") H("carry_flag") H("carry_in") H("carry_out") H("cast_from_f8") struct hipify_row; \
  H("cast_to_f32_from_f8") H("cast_to_f32x2_from_f8x2") H("cast_to_f8") struct hipify_row; \
  H("cast_to_f8_from_f32") H("cast_to_f8x2_from_f32x2") H("cast_type") H("category") struct hipify_row; \
  H("cbrt") H("cbtype") H("cdf") H("ceil") H("ceil_div") H("ceiling") H("cell") struct hipify_row; \
  H("center") H("cerr") H("change") H("channel") H("channelDesc") H("channels") struct hipify_row; \
  H("channels_last") H("char1") H("char16") H("char2") H("char3") H("char4") H("char8") struct hipify_row; \
  H("char_traits") H("check") H("childGraph") H("choice") H("choices") H("chooser") struct hipify_row; \
  H("chosen") H("chosen_mask") H("chrono") H("cigParams") H("clamp") H("clamp_lane") struct hipify_row; \
  H("clamp_to_unit") H("clamped") H("clang") H("clangs") H("clear") H("clip") H("clock") struct hipify_row; \
  H("clock64") H("clockInstructionRate") H("clockRate") H("clonedGraph") H("clusterDim") struct hipify_row; \
  H("clusterLaunch") H("cluster_group") H("cluster_index") H("cluster_rank") H("clz") struct hipify_row; \
  H("cmp") H("cmp_equal") H("cmp_less") H("cmpeq") H("cmpne") H("coalesced_group") struct hipify_row; \
  H("coalesced_threads") H("code") H("codeSizeRet") H("code_bytes") H("codec") struct hipify_row; \
  H("codec_base") H("codec_t") H("codes") H("coefficient") H("coefs") H("coherent") struct hipify_row; \
  H("col_id") H("col_major") H("cold") H("collectives") H("colon") H("color") struct hipify_row; \
  H("colorType") H("coloring") H("cols") H("column") H("columns") H("combine") H("comm") struct hipify_row; \
  H("commId") H("commIds") H("commName") H("committed") H("common_type") H("comp") struct hipify_row; \
  H("comparator") H("compare") H("compare_exchange_strong") H("compare_exchange_weak") struct hipify_row; \
  H("compare_op") H("compiled") H("complete") H("completion") H("completion_") struct hipify_row; \
  H("component_type") H("composite") H("compressionType") H("compute") H("computeMode") struct hipify_row; \
  H("computePreemptionSupported") H("computeType") H("compute_type") struct hipify_row; \
  H("concurrentKernels") H("concurrentManagedAccess") H("cond") H("condition") struct hipify_row; \
  H("conditional") H("conditions") H("config") H("constSizeBytes") H("const_iterator") struct hipify_row; \
  H("const_pointer") H("const_reference") H("constant") H("constants") H("constraint") struct hipify_row; \
  H("consumer") H("consumer_release") H("consumer_wait") H("consumers") H("consumers_") struct hipify_row; \
  H("contents") H("context") H("contract") H("convDesc") H("convOp") H("convergent") struct hipify_row; \
  H("converted") H("convertedArgs") H("convolution") H("cooColInd") H("cooCols") struct hipify_row; \
  H("cooIdxType") H("cooInd") H("cooRowInd") H("cooRows") H("cooValues") struct hipify_row; \
  H("cooperative") H("cooperativeLaunch") H("cooperativeMultiDeviceLaunch") struct hipify_row; \
  H("cooperativeMultiDeviceUnmatchedBlockDim") H("cooperativeMultiDeviceUnmatchedFunc") struct hipify_row; \
  H("cooperativeMultiDeviceUnmatchedGridDim") struct hipify_row; \
  H("cooperativeMultiDeviceUnmatchedSharedMem") H("cooperative_groups") H("coordinate") struct hipify_row; \
  H("coords") H("copy") H("copyParams") H("copyValues") H("copy_cv_t") struct hipify_row; \
  H("copy_in_pieces") H("copy_items") H("copy_op") H("copy_padded") H("copy_ref_t") struct hipify_row; \
  H("copy_share") H("copy_tlev") H("copy_vec") H("copysign") H("copysignf") H("corner") struct hipify_row; \
  H("cos") H("cosDesc") H("cosf") H("cosine") H("cospi") H("count") H("count1") struct hipify_row; \
  H("count2") H("count_") H("count_down") H("count_lanes") H("count_type") H("counter") struct hipify_row; \
  H("counters") H("counting_semaphore") H("countl_one") H("countl_zero") H("countr_one") struct hipify_row; \
  H("countr_zero") H("counts") H("cout") H("create") H("csType") H("cscColPtr") struct hipify_row; \
  H("cscColPtrB") H("cscRowInd") H("cscRowIndB") H("cscVal") H("cscValB") H("cscValues") struct hipify_row; \
  H("csr2gebsr_bufferSize") H("csrColInd") H("csrColIndA") H("csrColIndB") struct hipify_row; \
  H("csrColIndC") H("csrColIndD") H("csrColIndL") H("csrColIndU") H("csrRowPtr") struct hipify_row; \
  H("csrRowPtrA") H("csrRowPtrB") H("csrRowPtrC") H("csrRowPtrD") H("csrRowPtrL") struct hipify_row; \
  H("csrRowPtrU") H("csrRowPts") H("csrVal") H("csrValA") H("csrValB") H("csrValC") struct hipify_row; \
  H("csrValD") H("csrValL") H("csrValU") H("csrValues") H("csr_descr") H("csrsm2Info") struct hipify_row; \
  H("csrsv2Info") H("ctx") H("ctz") H("cuMask") H("cuMaskSize") H("cu_id") H("cub") struct hipify_row; \
  H("cube") H("cuda") H("cuda_utils") H("current") H("cx") H("cxDesc") H("cy") struct hipify_row; \
  H("cyDesc") H("cyl_bessel_i1") H("cyl_bessel_i1f") H("d") H("d1") H("d2") H("dPdx") struct hipify_row; \
  H("dPdy") H("dVal") H("dValue") H("d_A1") H("d_A1P127") H("d_A1P76") H("d_A2") struct hipify_row; \
  H("d_A2P127") H("d_A2P76") H("d_bias") H("d_buffers") H("d_counters") H("d_current") struct hipify_row; \
  H("d_data") H("d_flags") H("d_in") H("d_input") H("d_items") H("d_keys") struct hipify_row; \
  H("d_keys_db") H("d_keys_in") H("d_keys_out") H("d_layout") H("d_levels") struct hipify_row; \
  H("d_max_out") H("d_min_out") H("d_out") H("d_output") H("d_ptr") H("d_samples") struct hipify_row; \
  H("d_scale") H("d_storage") H("d_sync") H("d_values") H("d_vector_x") H("d_vector_y") struct hipify_row; \
  H("d_vol_sync") H("data") H("dataIn") H("dataOut") H("dataSize") H("dataSizes") struct hipify_row; \
  H("dataType") H("dataTypeA") H("dataTypeB") H("data_alpha") H("data_beta") struct hipify_row; \
  H("data_size") H("data_sizes") H("data_t") H("data_type") H("datatype") H("db") struct hipify_row; \
  H("dbDesc") H("db_shape") H("db_view") H("dcx") H("dcxDesc") H("dcy") H("dcyDesc") struct hipify_row; \
  H("deallocate") H("debug") H("decay") H("decay_t") H("decay_type") H("declval") struct hipify_row; \
  H("decode") H("decode_fp8") H("decode_small") H("decomposer") H("default_") struct hipify_row; \
  H("deferredMappingHipArraySupported") H("define") H("degrees") H("delta") struct hipify_row; \
  H("delta_time") H("denorm_min") H("dependencies") H("dependencies_out") struct hipify_row; \
  H("dependencyData") H("depth") H("depth_shrinks") H("derived") H("desc") struct hipify_row; \
  H("desc_list") H("descr") H("descrA") H("descrB") H("descrC") H("descrD") struct hipify_row; \
  H("described") H("described_by") H("description") H("descriptor") H("dest") struct hipify_row; \
  H("destination") H("destroy") H("detail") H("determinism") H("deterministic") H("dev") struct hipify_row; \
  H("devInfo") H("devIpiv") H("devPtr") H("dev_ptr") H("deviation") H("device") struct hipify_row; \
  H("device1") H("device2") H("deviceBitMask") H("deviceId") H("deviceInfo") struct hipify_row; \
  H("deviceList") H("deviceOverlap") H("devicePointer") H("device_arr") struct hipify_row; \
  H("device_builtin_texture_type") H("device_coherent") H("device_flags") H("device_id") struct hipify_row; \
  H("device_name") H("device_pointer") H("device_scalar_bytes") H("devices") struct hipify_row; \
  H("devlist") H("dhx") H("dhxDesc") H("dhy") H("dhyDesc") H("diag") H("diag1") struct hipify_row; \
  H("diag2") H("diagType") H("diagnostic") H("diagonal") H("difference_type") struct hipify_row; \
  H("differences") H("differs") H("digit") H("digits") H("digits10") H("dilationA") struct hipify_row; \
  H("dilation_h") H("dilation_w") H("dilations") H("dim") H("dim3") H("dimBlocks") struct hipify_row; \
  H("dimCount") H("dim_blocks") H("dim_clusters") H("dim_threads") H("dimensions") struct hipify_row; \
  H("dims") H("dimsA") H("dinput") H("dinputDesc") H("dir") H("dirA") H("dirMode") struct hipify_row; \
  H("directManagedMemAccessFromHost") H("direction") H("directions") H("dis") struct hipify_row; \
  H("discard") H("dispatch") H("distance") H("distance_") H("distribution") H("div_") struct hipify_row; \
  H("divisor") H("divisors") H("dl") H("dlerror") H("dlopen") H("dlsym") H("dnMatDescr") struct hipify_row; \
  H("dnVecDescr") H("do_op") H("doit") H("domain") H("done") H("dot") H("dot2") struct hipify_row; \
  H("dot4") H("dot_product") H("double1") H("double16") H("double2") H("double3") struct hipify_row; \
  H("double4") H("double8") H("double_2_bfloatraw") H("doutput") H("down") struct hipify_row; \
  H("download_scalars") H("dpitch") H("dpp_ctrl") H("dptr") H("draw") H("draws") struct hipify_row; \
  H("driverStatus") H("driverVersion") H("drop_mask") H("dropout") H("dropped") H("ds") struct hipify_row; \
  H("dst") H("dstArray") H("dstDevice") H("dstDeviceId") H("dstHeight") H("dstHost") struct hipify_row; \
  H("dstLOD") H("dstLocHint") H("dstMemoryType") H("dstOffset") H("dstPitch") struct hipify_row; \
  H("dstPos") H("dstPtr") H("dstXInBytes") H("dstY") H("dstZ") H("dst_idx") struct hipify_row; \
  H("dst_item") H("dst_lane") H("dsts") H("dtype") H("du") H("dummy") H("dummy_flag") struct hipify_row; \
  H("duration") H("duration_cast") H("dw") H("dwDesc") H("dw_data") H("dweight") H("dx") struct hipify_row; \
  H("dxDesc") H("dx_blend") H("dx_data") H("dx_described") H("dx_shape") H("dy") struct hipify_row; \
  H("dyDesc") H("dy_data") H("dy_described") H("dy_shape") H("dy_view") struct hipify_row; \
  H("dynSharedMemPerBlk") H("dyn_smem_size") H("dynamic") H("dynamicSmemBytes") struct hipify_row; \
  H("dynamicSmemSize") H("dynamic_extent") H("e") H("e2m1") H("e2m3") H("e3m2") struct hipify_row; \
  H("e4m3") H("e5m2") H("earlier") H("econ") H("edge") H("edges") H("eighth") struct hipify_row; \
  H("elemSize") H("element") H("elementSize") H("elementSizeBytes") H("element_count") struct hipify_row; \
  H("element_of_line") H("element_t") H("element_type") H("elements") H("ellColInd") struct hipify_row; \
  H("ellCols") H("ellIdxType") H("ellValue") H("emplace") H("empty") H("empty_type") struct hipify_row; \
  H("enable") H("enable_if") H("enable_if_t") H("encode") H("encode_fp8") struct hipify_row; \
  H("encode_small") H("encode_small_pair") H("end") H("end1") H("end2") H("end_a") struct hipify_row; \
  H("end_b") H("end_bit") H("end_of_segment") H("end_offset") H("end_range") struct hipify_row; \
  H("end_range_in") H("end_row") H("endl") H("engine") H("entries") H("entry") H("env") struct hipify_row; \
  H("epilogue") H("eps") H("epsilon") H("eq") H("eq_v") H("equ") H("equal_op") struct hipify_row; \
  H("equal_to") H("equality") H("erase") H("erf") H("erfc") H("erfcinv") H("erfcx") struct hipify_row; \
  H("erfinv") H("err") H("errNode_out") H("error") H("errorDesc") H("errorFromNode") struct hipify_row; \
  H("errorNode") H("errorString") H("error_log") H("error_log_bytes") H("error_node") struct hipify_row; \
  H("even") H("even_groups") H("even_lid") H("event") H("eventRecord") H("eventWait") struct hipify_row; \
  H("event_") H("event_attributes") H("event_out") H("every_lane") H("ex") struct hipify_row; \
  H("exception") H("excess") H("exchange") H("exchange_n") H("exchange_operands") struct hipify_row; \
  H("exchanged") H("exclusive") H("exclusive_scan") H("exclusive_scan_update") H("exec") struct hipify_row; \
  H("execAffinityParams") H("executable") H("exit") H("exp") H("exp10") H("expAvg") struct hipify_row; \
  H("expAvgDesc") H("expAvgIn") H("expAvgOut") H("expAvgSq") H("expAvgSqIn") struct hipify_row; \
  H("exp_low_cutoff") H("expected") H("expected_") H("expects_hiprtcs_types") struct hipify_row; \
  H("experimental") H("expf") H("exponent") H("exponent_bits") H("exponent_diff") struct hipify_row; \
  H("export_data") H("expression") H("extMem") H("extMem_out") H("extSem") struct hipify_row; \
  H("extSemArray") H("extSemSignal") H("extSemWait") H("extSem_out") H("ext_size") struct hipify_row; \
  H("ext_type") H("extent") H("extentDepth") H("extentHeight") H("extentWidth") struct hipify_row; \
  H("extents") H("extra") H("extract_field") H("f") H("f16") H("f16_16x16x16_f16") struct hipify_row; \
  H("f2") H("f2val") H("f32_16x16x16_bf16") H("f32_16x16x16_f16") H("f64") H("f8") struct hipify_row; \
  H("f8_bias") H("f8_denormal_act_exponent") H("f8_exponent") H("fInf") H("fMode") struct hipify_row; \
  H("fNaN") H("fNeg0") H("fNegInf") H("fPtr") H("fValue") H("fa") H("fabs") H("fabsf") struct hipify_row; \
  H("face") H("fact_alg") H("factor") H("factorisation") H("factory") H("failIdx") struct hipify_row; \
  H("failure") H("false_type") H("fastMode") H("fast_array") H("fatbin") H("fb") struct hipify_row; \
  H("fclose") H("fd") H("fence") H("fetch") H("fetch_add") H("fetch_and") struct hipify_row; \
  H("fetch_and_update") H("fetch_max") H("fetch_min") H("fetch_or") H("fetch_sub") struct hipify_row; \
  H("fetch_xor") H("fflush") H("field") H("file") H("fileName") H("file_path") struct hipify_row; \
  H("filename") H("fill") H("fillMode") H("fill_fragment") H("fill_size") H("filled") struct hipify_row; \
  H("filter") H("filterDesc") H("filterMode") H("final") H("find") H("findMode") struct hipify_row; \
  H("find_if") H("find_top_bit") H("fine_grained_memory") H("finer") struct hipify_row; \
  H("finish_arrivals") H("finite_bf16") H("finite_f16") H("first") H("firstLane") struct hipify_row; \
  H("firstLayer") H("firstMipmapLevel") H("first_") H("first_item_of_warp") struct hipify_row; \
  H("first_lane") H("first_of_slice") H("first_thread") H("first_warp") H("fit_items") struct hipify_row; \
  H("fit_larger") H("fits") H("fl") H("flag") H("flag_heads") H("flag_op") struct hipify_row; \
  H("flag_tails") H("flag_type") H("flags") H("flagsPtr") H("flags_op") H("flat") struct hipify_row; \
  H("flat_id") H("flat_tid") H("float1") H("float16") H("float2") H("float3") struct hipify_row; \
  H("float4") H("float8") H("float_2_bfloatraw") H("float_to_bfloat16") H("floor") struct hipify_row; \
  H("flush") H("flushRemoteWrites") H("fm") H("fma") H("fma_error") H("fma_name") struct hipify_row; \
  H("fmaf") H("fmax") H("fmin") H("fmt") H("fn") H("fname") H("fnx") H("folded") struct hipify_row; \
  H("folder") H("for_a_lone_warp") H("for_block_of") H("for_each_index") H("for_first") struct hipify_row; \
  H("for_hip") H("force_cuda_host_device") H("forget") H("formals") H("format") struct hipify_row; \
  H("formatDesc") H("formula") H("forward") H("found") H("foundInf") H("four") struct hipify_row; \
  H("four_products") H("fp") H("fp16") H("fp32") H("fp4") H("fp6") H("fp8_source") struct hipify_row; \
  H("fp8x2_high") H("fp8x2_low") H("fprintf") H("fr") H("fraction") H("fraction_bits") struct hipify_row; \
  H("fragment") H("fread") H("free") H("free_key") H("frexp") H("from") H("from_above") struct hipify_row; \
  H("from_below") H("from_bf16") H("from_context") H("from_e4m3") H("from_e5m2") struct hipify_row; \
  H("from_f16") H("from_first") H("from_fp8") H("from_halves") H("from_input") struct hipify_row; \
  H("from_lane") H("from_next_group") H("from_partner") H("from_port") struct hipify_row; \
  H("from_previous_group") H("from_top") H("from_wave_lane") H("from_whole_rows") struct hipify_row; \
  H("front") H("fseek") H("ftell") H("full") H("func") H("funcPtr") struct hipify_row; \
  H("func_max_threads_per_block") H("function") H("functionPtr") H("function_address") struct hipify_row; \
  H("functions") H("fused_copy") H("fused_multiply_add") H("future") H("fval") struct hipify_row; \
  H("fwdMode") H("fwd_algo") H("g") H("g1") H("g2") H("gather") H("gather_column") struct hipify_row; \
  H("gather_row") H("gather_through_hip") H("gcnArchName") H("ge") struct hipify_row; \
  H("gebsr2gebsc_bufferSize") H("gen") H("generator") H("get") H("getCurrentCUDAStream") struct hipify_row; \
  H("getCurrentHIPStreamMasqueradingAsCUDA") H("getDefaultCUDAStream") struct hipify_row; \
  H("getDefaultHIPStreamMasqueradingAsCUDA") H("getStreamFromExternal") struct hipify_row; \
  H("getStreamFromExternalMasqueradingAsCUDA") H("getStreamFromPool") struct hipify_row; \
  H("getStreamFromPoolMasqueradingAsCUDA") H("get_bit") H("get_double") H("get_flag") struct hipify_row; \
  H("get_float") H("get_handle") H("get_id") H("get_layout") H("get_native_pointer") struct hipify_row; \
  H("get_native_vector") H("get_prefix") H("get_target") H("get_type") H("get_value") struct hipify_row; \
  H("getenv") H("geu") H("gfx1030") H("gfx1100") H("gfx1102") H("gfx1200") H("gfx1201") struct hipify_row; \
  H("gfx803") H("gfx900") H("gfx906") H("gfx908") H("gfx90a") H("gfx942") H("gfx950") struct hipify_row; \
  H("given") H("giver") H("gives_way") H("gl_pathc") H("gl_pathv") H("glob") H("glob_t") struct hipify_row; \
  H("global") H("globalL1CacheSupported") H("global_ptr") H("global_tid") H("globfree") struct hipify_row; \
  H("gmem_ptr") H("goes_up") H("gpu") H("gpuAtomicAdd") H("gpuDirectRDMACapable") struct hipify_row; \
  H("gpuDirectRDMAFlushWritesOptions") H("gpuDirectRDMASupported") struct hipify_row; \
  H("gpuDirectRDMAWritesOrdering") H("gpus") H("grad") H("gradDesc") H("gradIn") struct hipify_row; \
  H("gradInDesc") H("gradScale") H("gradient") H("gradients") H("gradx") H("grady") struct hipify_row; \
  H("granularity") H("graph") H("graphExec") H("graph_out") H("greater") H("greater_v") struct hipify_row; \
  H("greatest") H("greatestPriority") H("green") H("grid") H("gridDim") H("gridDimX") struct hipify_row; \
  H("gridDimY") H("gridDimZ") H("gridSize") H("grid_dim") H("grid_group") struct hipify_row; \
  H("grid_queue") H("grid_rank") H("grid_size") H("grid_size0") H("group") struct hipify_row; \
  H("groupCount") H("group_dim") H("group_id") H("group_index") H("group_size") struct hipify_row; \
  H("groups") H("gt") H("gtu") H("guard") H("h") H("h2ceil") H("h2cos") H("h2exp") struct hipify_row; \
  H("h2exp10") H("h2exp2") H("h2floor") H("h2log") H("h2log10") H("h2log2") H("h2r") struct hipify_row; \
  H("h2rcp") H("h2rint") H("h2rsqrt") H("h2sin") H("h2sqrt") H("h2tanh") struct hipify_row; \
  H("h2tanh_approx") H("h2trunc") H("hArray") H("hDesc") H("hDst") H("hErrorNode_out") struct hipify_row; \
  H("hGraph") H("hGraphExec") H("hMipMappedArray") H("hMipmappedArray") H("hNode") struct hipify_row; \
  H("hOffset") H("hOffsetDst") H("hOffsetSrc") H("hRnrmF") H("hSrc") H("hStream") struct hipify_row; \
  H("hStride") H("hTexRef") H("h_A1") H("h_A1P127") H("h_A1P76") H("h_A2") H("h_A2P127") struct hipify_row; \
  H("h_A2P76") H("h_Li") H("h_Lp") H("h_Lx") H("h_Mi") H("h_Mp") H("h_Mx") H("h_P") struct hipify_row; \
  H("h_Q") H("h_Ui") H("h_Up") H("h_Ux") H("h_csrValA") H("h_csrValL") H("h_csrValU") struct hipify_row; \
  H("h_mask") H("h_nnzL") H("h_nnzM") H("h_nnzU") H("h_pos_tbl") H("h_sh1_tbl") struct hipify_row; \
  H("h_sh2_tbl") H("h_state") H("h_stride") H("hadd") H("haddu") H("half") H("half2") struct hipify_row; \
  H("half_block") H("half_fma") H("half_of_product") H("half_value") H("halfraw") struct hipify_row; \
  H("halfraw2") H("handle") H("handleType") H("handleTypes") H("handle_") struct hipify_row; \
  H("handle_out") H("handle_type") H("handles") H("hardware") H("hardware_type") struct hipify_row; \
  H("has3dGrid") H("hasDoubles") H("hasDynamicParallelism") H("hasFloatAtomicAdd") struct hipify_row; \
  H("hasFunnelShift") H("hasGlobalFloatAtomicExch") H("hasGlobalInt32Atomics") struct hipify_row; \
  H("hasGlobalInt64Atomics") H("hasSharedFloatAtomicExch") H("hasSharedInt32Atomics") struct hipify_row; \
  H("hasSharedInt64Atomics") H("hasSurfaceFuncs") H("hasSyncThreadsExt") struct hipify_row; \
  H("hasThreadFenceSystem") H("hasWarpBallot") H("hasWarpShuffle") H("hasWarpVote") struct hipify_row; \
  H("has_double") H("has_edge") H("has_exchanged_operands") H("has_float") struct hipify_row; \
  H("has_hip_vectors") H("has_own_integers") H("has_single_bit") H("has_unknown_option") struct hipify_row; \
  H("hash") H("hc_fun") H("hc_get_") H("hc_get_workitem_absolute_id") H("hceil") struct hipify_row; \
  H("hcos") H("hdpMemFlushCntl") H("hdpRegFlushCntl") H("head") H("head_") struct hipify_row; \
  H("head_flag") H("head_flags") H("header") H("header_names") H("headers") H("height") struct hipify_row; \
  H("held") H("hexp") H("hexp10") H("hexp2") H("hfloor") H("hfunc") H("hi") H("hi0") struct hipify_row; \
  H("hi1") H("hi32") H("hiddenSize") H("hide") H("high") H("high_inverse") struct hipify_row; \
  H("high_resolution_clock") H("highest") H("hint") H("hint_count") H("hint_values") struct hipify_row; \
  H("hints") H("hip") H("hist") H("histogram") H("hitProp") H("hitRatio") H("hlog") struct hipify_row; \
  H("hlog10") H("hlog2") H("hmax") H("hmin") H("hmod") H("hmul") H("holder") H("holds") struct hipify_row; \
  H("holds_a_line") H("holds_upper") H("hopcount") H("host") H("hostFunction") struct hipify_row; \
  H("hostNativeAtomicSupported") H("hostPointer") H("hostPtr") struct hipify_row; \
  H("hostRegisterReadOnlySupported") H("hostRegisterSupported") H("host_name") struct hipify_row; \
  H("host_pointer") H("hotfix") H("hr") H("hrcp") H("hrint") H("hrsqrt") H("hs") struct hipify_row; \
  H("hsin") H("hsize") H("hsqrt") H("hstPtr") H("hsub") H("htanh") H("htanh_approx") struct hipify_row; \
  H("htrunc") H("hx") H("hxDesc") H("hy") H("hyDesc") H("hybA") H("hypot") H("hypotf") struct hipify_row; \
  H("i") H("i16val") H("i32_16x16x16_iu8") H("i32val") H("i4") H("i8data") H("i8val") struct hipify_row; \
  H("iValue") H("i_mod4") H("id") H("id_") H("id_out") H("id_type") H("id_wrapper") struct hipify_row; \
  H("idata") H("identity") H("idist") H("idx") H("idxBase") H("idxType") H("idx_a") struct hipify_row; \
  H("idx_b") H("idx_start") H("ifInf") H("ifNaN") H("ifNeg0") H("ifNegInf") H("ifmax") struct hipify_row; \
  H("ifmin") H("ignore") H("ignore_denormal_mode") H("ignore_t") H("ignored") H("ihInf") struct hipify_row; \
  H("ihNaN") H("ihNeg0") H("ihNegInf") H("ihipCtx_t") H("ihipEvent_t") H("ihipGraph") struct hipify_row; \
  H("ihipKernel_t") H("ihipLibrary_t") H("ihipLinkState_t") struct hipify_row; \
  H("ihipMemGenericAllocationHandle") H("ihipMemPoolHandle_t") H("ihipModuleSymbol_t") struct hipify_row; \
  H("ihipModule_t") H("ihipStream_t") H("ihiprtcLinkState") H("ij") H("il") H("ilogb") struct hipify_row; \
  H("imag") H("image") H("image_size") H("impl") H("impl_") H("implicit_one") H("in") struct hipify_row; \
  H("in1") H("in2") H("inMode") H("in_a") H("in_begin") H("in_braces") H("in_c") struct hipify_row; \
  H("in_cube") H("in_end") H("in_global") H("in_hardware") H("in_image") H("in_local") struct hipify_row; \
  H("in_offset") H("in_place") H("in_ptr") H("in_range") H("in_row") H("in_shared") struct hipify_row; \
  H("in_software") H("in_volume") H("in_warp") H("in_whole_rows") H("includeNames") struct hipify_row; \
  H("inclusive") H("inclusive_scan") H("inclusive_scan_update") H("increment") H("incx") struct hipify_row; \
  H("incy") H("index") H("indexCount") H("indexDescs") H("indexX") H("indexY") struct hipify_row; \
  H("index_") H("index_sequence") H("index_type") H("indexs") H("indice") struct hipify_row; \
  H("indiceDesc") H("indices") H("inembed") H("inequality") H("infinite") H("infinity") struct hipify_row; \
  H("info") H("info_log") H("info_log_bytes") H("init") H("init_type") H("init_value") struct hipify_row; \
  H("initial") H("initialRefcount") H("initializer_list") H("inject_idx") H("input") struct hipify_row; \
  H("input1") H("input2") H("inputDesc") H("inputGrad") H("inputMode") H("inputType") struct hipify_row; \
  H("input_a") H("input_b") H("input_count") H("input_it") H("input_size") struct hipify_row; \
  H("input_type") H("inputs") H("insert") H("insert_field") H("inside") H("insideLanes") struct hipify_row; \
  H("inst") H("instance") H("instantiateParams") H("int1") H("int128_t") H("int16") struct hipify_row; \
  H("int16_t") H("int2") H("int3") H("int32") H("int32_t") H("int4") H("int64_t") struct hipify_row; \
  H("int8") H("int8_t") H("integer_sequence") H("integral_constant") H("integrated") struct hipify_row; \
  H("interleave") H("internal") H("interp") H("interpret") H("invA") H("invAsize") struct hipify_row; \
  H("inv_scale") H("invalid") H("invoke_one") H("invoke_one_broadcast") struct hipify_row; \
  H("ipcEventSupported") H("ipiv") H("iree_hal_hip_driver_module_register") H("is") struct hipify_row; \
  H("isEnabled") H("isLargeBar") H("isManaged") H("isMultiGpuBoard") H("isTrue") struct hipify_row; \
  H("is_") H("is_a") H("is_a_by_rows") H("is_a_e5m2") H("is_a_signed") struct hipify_row; \
  H("is_always_lock_free") H("is_any_of") H("is_arithmetic") H("is_b_by_columns") struct hipify_row; \
  H("is_b_e5m2") H("is_b_signed") H("is_base_of") H("is_by_columns") H("is_caller") struct hipify_row; \
  H("is_const_v") H("is_constructible_v") H("is_convertible") H("is_cooperative") struct hipify_row; \
  H("is_defined") H("is_described") H("is_device_by_default") H("is_double") struct hipify_row; \
  H("is_e5m2") H("is_elementwise") H("is_empty") H("is_enum") H("is_filtered") struct hipify_row; \
  H("is_final") H("is_finite") H("is_first_lane") H("is_first_of_warp") H("is_flag") struct hipify_row; \
  H("is_float") H("is_floating_point") H("is_fnuz") H("is_for_real_architecture") struct hipify_row; \
  H("is_half") H("is_half_a_wave") H("is_head") H("is_hint") H("is_hips") struct hipify_row; \
  H("is_how_hipsolver_works") H("is_incomplete") H("is_inf") H("is_infinite") struct hipify_row; \
  H("is_integral") H("is_known") H("is_last") H("is_lock_free") H("is_lower") struct hipify_row; \
  H("is_nan") H("is_ne") H("is_no_warp_elsewhere") H("is_normal") H("is_normalised") struct hipify_row; \
  H("is_notanumber") H("is_num") H("is_number") H("is_nvidias") H("is_odd") struct hipify_row; \
  H("is_older_standard") H("is_padded") H("is_plain") H("is_pointer") H("is_qualified") struct hipify_row; \
  H("is_read") H("is_reference") H("is_relocatable") H("is_row_major") H("is_same") struct hipify_row; \
  H("is_same_v") H("is_scalar") H("is_second") H("is_set") H("is_shared_workaround") struct hipify_row; \
  H("is_signed") H("is_srgb") H("is_standard_layout") H("is_subnormal") H("is_tail") struct hipify_row; \
  H("is_translated") H("is_transparent") H("is_transposed") H("is_trivial") struct hipify_row; \
  H("is_trivially_copyable") H("is_tuple") H("is_unchanged") H("is_unique") struct hipify_row; \
  H("is_upload") H("is_valid") H("is_value_next") H("is_version") H("is_void") struct hipify_row; \
  H("is_whole_wave_here") H("is_write") H("is_zero") H("istream") H("istride") H("it") struct hipify_row; \
  H("item") H("item_index") H("item_scale") H("items") H("items_left") H("iter") struct hipify_row; \
  H("iter1") H("iter2") H("iter_") H("iterations") H("iterator") H("iterator_") H("itr") struct hipify_row; \
  H("itype") H("iu") H("ival") H("j") H("j0") H("j1") H("jitOptions") struct hipify_row; \
  H("jitOptionsValues") H("jn") H("jnf") H("jobu") H("jobv") H("jobz") H("joined") struct hipify_row; \
  H("jump") H("k") H("k1") H("kMaskNumBits") H("k_temp") H("kb") H("keepDim") struct hipify_row; \
  H("keep_order") H("keeps_first") H("kept") H("kern") H("kernel") struct hipify_row; \
  H("kernelExecTimeoutEnabled") H("kernelName") H("kernelParams") H("kernels") H("key") struct hipify_row; \
  H("key1") H("key2") H("key_a") H("key_b") H("key_codec") H("key_inputs") struct hipify_row; \
  H("key_tuple") H("key_type") H("key_type1") H("key_type2") H("key_type_1") struct hipify_row; \
  H("key_type_2") H("key_value") H("keyedMutex") H("keys") H("keys1") H("keys1_beg") struct hipify_row; \
  H("keys1_end") H("keys2") H("keys2_beg") H("keys2_end") H("keys_alias") H("keys_in") struct hipify_row; \
  H("keys_in1") H("keys_in2") H("keys_input") H("keys_load") H("keys_out") struct hipify_row; \
  H("keys_store") H("keys_tmp") H("kind") H("kl") H("kname") H("known") H("ks") H("ku") struct hipify_row; \
  H("kv") H("kvb") H("kvp") H("l") H("l2CacheSize") H("label") H("label_bits") struct hipify_row; \
  H("labeled_partition") H("labels") H("lambda") H("lane") H("laneId") H("laneMask") struct hipify_row; \
  H("lane_") H("lane_bits") H("lane_delta") H("lane_id") H("lane_mask") H("lane_of") struct hipify_row; \
  H("lane_of_rank") H("lane_range") H("lane_width") H("lanes") H("lanes_") struct hipify_row; \
  H("lanes_before") H("lanes_holding") H("largest") H("last") H("lastLane") struct hipify_row; \
  H("lastLayer") H("lastMipmapLevel") H("last_keys") H("last_seen") H("last_slash") struct hipify_row; \
  H("last_thread") H("latch") H("later") H("latest") H("launch") H("launchParamsList") struct hipify_row; \
  H("launch_number") H("launches") H("layer") H("layerBias") H("layerHeight") struct hipify_row; \
  H("layerParam") H("layer_and_face") H("layout") H("layout_t") H("layouts") H("ld") struct hipify_row; \
  H("lda") H("ldb") H("ldc") H("ldexp") H("ldinvA") H("lds_size") H("ldt") H("ldu") struct hipify_row; \
  H("ldv") H("ldx") H("ldxf") H("le") H("lead") H("leader") H("leaders") H("leading") struct hipify_row; \
  H("leadingZeroes") H("leading_zeros") H("least") H("leastPriority") H("least_normal") struct hipify_row; \
  H("left") H("left_column") H("left_id") H("len") H("length") H("lens") H("less") struct hipify_row; \
  H("less_equal") H("less_k") H("less_v") H("lesser") H("letter") H("letters") H("leu") struct hipify_row; \
  H("level") H("levelArray") H("level_count") H("levels") H("lhs") H("lhs_digits") struct hipify_row; \
  H("library") H("libraryOptionValues") H("libraryOptions") H("lid") H("limit") struct hipify_row; \
  H("limits") H("line") H("linear") H("linear_from_srgb") H("linear_id") H("linear_tid") struct hipify_row; \
  H("lines") H("lines_are_columns") H("link") H("linked") H("linker") H("linktype") struct hipify_row; \
  H("list") H("live") H("ll") H("llValue") H("llmax") H("llmin") H("llrint") struct hipify_row; \
  H("llround") H("llval") H("lnx") H("lo") H("lo0") H("lo1") H("lo32") H("load") struct hipify_row; \
  H("load_ca") H("load_cg") H("load_count") H("load_cs") H("load_cv") H("load_flags") struct hipify_row; \
  H("load_from_memory") H("load_keys") H("load_ldg") H("load_matrices") struct hipify_row; \
  H("load_matrix_sync") H("load_n") H("load_places") H("load_through_hip") struct hipify_row; \
  H("load_type") H("loaded") H("locHint") H("localL1CacheSupported") H("localSizeBytes") struct hipify_row; \
  H("local_dir") H("location") H("lock") H("lock_guard") H("locked") H("log") H("log1p") struct hipify_row; \
  H("log2") H("logSizeRet") H("log_bytes") H("log_lambda") H("logb") H("logf") struct hipify_row; \
  H("logical_warp") H("long1") H("long16") H("long2") H("long3") H("long4") H("long8") struct hipify_row; \
  H("long_name") H("longer") H("longlong") H("longlong1") H("longlong16") H("longlong2") struct hipify_row; \
  H("longlong3") H("longlong4") H("longlong8") H("losses") H("low") H("low_bits") struct hipify_row; \
  H("low_inverse") H("lower") H("lower_rows") H("lowered") H("lowered_name") struct hipify_row; \
  H("lowered_variables") H("lowest") H("lowest_lane") H("lr") H("lrint") H("lrn") struct hipify_row; \
  H("lrnAlpha") H("lrnBeta") H("lrnDesc") H("lrnK") H("lrnN") H("lround") H("ls") struct hipify_row; \
  H("lt") H("ltu") H("luid") H("luidDeviceNodeMask") H("lwork") H("m") H("m_engine") struct hipify_row; \
  H("m_state") H("macro") H("magic") H("magnitude") H("major") H("major_version") struct hipify_row; \
  H("make") H("make_") H("make_double2") H("make_double4") H("make_float2") struct hipify_row; \
  H("make_float4") H("make_half2") H("make_hipComplex") H("make_hipDoubleComplex") struct hipify_row; \
  H("make_hipExtent") H("make_hipFloatComplex") H("make_hipPitchedPtr") H("make_hipPos") struct hipify_row; \
  H("make_index_sequence") H("make_index_sequence_impl") H("make_index_sequence_value") struct hipify_row; \
  H("make_pair") H("make_pipeline") H("make_signed") H("make_tuple") H("make_uint4") struct hipify_row; \
  H("make_usable") H("make_vector_type") H("make_vector_type_impl") H("malloc") struct hipify_row; \
  H("managed") H("managedMemory") H("mantissa") H("map") H("mapInfoList") struct hipify_row; \
  H("map_shared_rank") H("margin") H("mark") H("mark_in") H("mask") H("maskIdx") struct hipify_row; \
  H("maskNumBits") H("mask_shift") H("mask_t") H("matA") H("matB") H("matC") struct hipify_row; \
  H("matLayout") H("match") H("match_all") H("match_any") H("matched") H("matches") struct hipify_row; \
  H("math") H("mathType") H("matmulDesc") H("matrices") H("matrix") H("matrix_a") struct hipify_row; \
  H("matrix_b") H("matrix_product") H("max") H("maxAniso") H("maxAnisotropy") struct hipify_row; \
  H("maxBlocksPerMultiProcessor") H("maxCTAs") H("maxDynamicSharedSizeBytes") struct hipify_row; \
  H("maxGridSize") H("maxMipMapLevelClamp") H("maxMipmapLevelClamp") struct hipify_row; \
  H("maxSharedMemoryPerMultiProcessor") H("maxSize") H("maxSurface1D") struct hipify_row; \
  H("maxSurface1DLayered") H("maxSurface2D") H("maxSurface2DLayered") H("maxSurface3D") struct hipify_row; \
  H("maxSurfaceCubemap") H("maxSurfaceCubemapLayered") H("maxTexture1D") struct hipify_row; \
  H("maxTexture1DLayered") H("maxTexture1DLinear") H("maxTexture1DMipmap") struct hipify_row; \
  H("maxTexture2D") H("maxTexture2DGather") H("maxTexture2DLayered") struct hipify_row; \
  H("maxTexture2DLinear") H("maxTexture2DMipmap") H("maxTexture3D") H("maxTexture3DAlt") struct hipify_row; \
  H("maxTextureCubemap") H("maxTextureCubemapLayered") H("maxThreadsDim") struct hipify_row; \
  H("maxThreadsPerBlock") H("maxThreadsPerMultiProcessor") H("max_bin") H("max_bins") struct hipify_row; \
  H("max_block_size") H("max_blocks") H("max_cu_count") H("max_digits10") H("max_exp") struct hipify_row; \
  H("max_exponent") H("max_exponent10") H("max_key") H("max_mipmap_level") struct hipify_row; \
  H("max_num_blocks") H("max_size") H("max_sweeps") H("max_threads") struct hipify_row; \
  H("max_threads_per_cu") H("max_width") H("max_word") H("maxima") H("maximize") struct hipify_row; \
  H("maximum") H("may_alias") H("may_join_value") H("mb") H("me") H("mean") struct hipify_row; \
  H("meanDesc") H("megahertz") H("memHandle") H("memHandleDesc") H("memHandleType") struct hipify_row; \
  H("memOperationType") H("memPerBlock") H("memPitch") H("memSyncDomain") struct hipify_row; \
  H("memSyncDomainMap") H("mem_col_major") H("mem_order") H("mem_pool") struct hipify_row; \
  H("mem_row_major") H("mem_scope") H("member") H("members") H("members_") struct hipify_row; \
  H("members_t") H("memcmp") H("memcpy") H("memcpy_async") H("memory") struct hipify_row; \
  H("memoryBarrier") H("memoryBusWidth") H("memoryClockRate") struct hipify_row; \
  H("memoryPoolSupportedHandleTypes") H("memoryPoolsSupported") H("memory_limit") struct hipify_row; \
  H("memory_order") H("memory_order_acq_rel") H("memory_order_acquire") struct hipify_row; \
  H("memory_order_consume") H("memory_order_relaxed") H("memory_order_release") struct hipify_row; \
  H("memory_order_seq_cst") H("memset") H("memsetParams") H("merge") H("merge_impl") struct hipify_row; \
  H("merge_keys") H("merge_path") H("merge_rank") H("merge_sort") H("merge_step") struct hipify_row; \
  H("message") H("messageType") H("messages") H("meta_group_rank") H("meta_group_size") struct hipify_row; \
  H("method") H("mexp") H("mfma_16x16") H("mfma_4x4") H("mfmt") H("mhaDesc") H("mi") struct hipify_row; \
  H("mid") H("mid_id") H("mid_key") H("middle") H("midpoint") H("milli") H("min") struct hipify_row; \
  H("minBlocksPerMultiprocessor") H("minCTAs") H("minMipMapLevelClamp") struct hipify_row; \
  H("minMipmapLevelClamp") H("min_bin") H("min_bytes_to_hold") H("min_exponent") struct hipify_row; \
  H("min_exponent10") H("min_grid_size") H("min_mipmap_level") H("min_shift") struct hipify_row; \
  H("min_size") H("minimum") H("minor") H("minor_version") H("minus") H("miopen") struct hipify_row; \
  H("mipLevel") H("mipmap") H("mipmapDesc") H("mipmapFilterMode") H("mipmapLevelBias") struct hipify_row; \
  H("mipmappedArray") H("miptail") H("missProp") H("missing_magnitude") H("mma_sync") struct hipify_row; \
  H("mod") H("mod_m1") H("mod_m2") H("mod_mul_m1") H("mod_mul_m2") H("mode") H("model") struct hipify_row; \
  H("modes") H("module") H("modulo") H("momentum") H("monostate") H("most") struct hipify_row; \
  H("most_blocks") H("move") H("move_inside") H("move_within_warp") H("moved") H("ms") struct hipify_row; \
  H("msg") H("msg_desc") H("mul0") H("mul1") H("mul_") H("mulhilo32") struct hipify_row; \
  H("multiGpuBoardGroupID") H("multiProcessorCount") H("multi_grid_group") H("multiple") struct hipify_row; \
  H("multiplies") H("multiply") H("multiply_add") H("multiply_halves") H("multiset") struct hipify_row; \
  H("mutex") H("myrank") H("n") H("nDim") H("nGPUs") H("nId") H("nInputs") H("nStride") struct hipify_row; \
  H("n_iter") H("n_stride") H("name") H("name_device") H("name_expression") struct hipify_row; \
  H("name_expressions") H("name_stream") H("name_thread") H("named") H("named_category") struct hipify_row; \
  H("named_category_in") H("names") H("nan") H("nanoseconds") H("nans") H("narrow") struct hipify_row; \
  H("narrow_fma") H("native") H("native_x") H("native_y") H("nb") H("nbDims") struct hipify_row; \
  H("ncolors") H("ndev") H("ne") H("nearest") H("needed") H("needs_linking") H("neg") struct hipify_row; \
  H("neg_zero") H("negative") H("negligible") H("negss") H("neighbours") H("netName") struct hipify_row; \
  H("neu") H("neutral") H("nev") H("never") H("never_pad") H("newValue") H("new_val") struct hipify_row; \
  H("newcomm") H("next") H("next2") H("next4") H("nextBit") H("nextPos") H("next_id") struct hipify_row; \
  H("next_idx") H("next_key") H("next_lid") H("next_pot") H("next_type") H("nibbles") struct hipify_row; \
  H("niters") H("nlayers") H("nnz") H("nnzA") H("nnzB") H("nnzC") H("nnzD") H("nnzL") struct hipify_row; \
  H("nnzM") H("nnzPerRow") H("nnzU") H("nnzb") H("no_flags") H("no_prefix") struct hipify_row; \
  H("no_values") H("node") H("nodeParams") H("nodeParams_out") H("nodes") H("noinline") struct hipify_row; \
  H("none") H("noreturn") H("norm") H("normalize") H("normalized") H("normalizedCoords") struct hipify_row; \
  H("normcdf") H("normcdfinv") H("not_equal") H("notify_all") H("notify_one") struct hipify_row; \
  H("nounroll") H("now") H("npos") H("nranks") H("nrhs") H("nullopt") H("nullptr_t") struct hipify_row; \
  H("num") H("numAttributes") H("numAttrs") H("numBlocks") H("numBytes") struct hipify_row; \
  H("numChannels") H("numDependencies") H("numDependencies_out") H("numDevices") struct hipify_row; \
  H("numEdges") H("numExecAffinityParams") H("numExtSems") H("numHeaders") struct hipify_row; \
  H("numIterations") H("numJitOptions") H("numKernels") H("numLevels") struct hipify_row; \
  H("numLibraryOptions") H("numMipmapLevels") H("numNodes") H("numOps") H("numOptions") struct hipify_row; \
  H("numRegs") H("numThreads") H("num_args") H("num_attributes") H("num_bins") struct hipify_row; \
  H("num_bits") H("num_blocks") H("num_bytes") H("num_channels") H("num_clusters") struct hipify_row; \
  H("num_cols") H("num_copies") H("num_elements") H("num_grids") H("num_groups") struct hipify_row; \
  H("num_items") H("num_items_") H("num_keys1") H("num_keys2") H("num_lens") struct hipify_row; \
  H("num_levels") H("num_options") H("num_pixels") H("num_rows") struct hipify_row; \
  H("num_storage_elements") H("num_threads") H("num_tiles") H("num_valid") H("number") struct hipify_row; \
  H("numeric_limits") H("nvSciBufObject") H("nvSciSync") H("nvcuda") H("nvlsCTAs") struct hipify_row; \
  H("nwm1") H("nx") H("ny") H("nz") H("o") H("object") H("object_out") H("obstacle") struct hipify_row; \
  H("occupancy") H("odata") H("odd") H("odd_groups") H("odd_lid") H("odist") H("of") struct hipify_row; \
  H("of_a_warp") H("of_b1_and") H("of_b1_xor") H("of_bf16") H("of_c") H("of_e4m3") struct hipify_row; \
  H("of_e5m2") H("of_element") H("of_f16") H("of_f64") H("of_lane") H("of_s4") struct hipify_row; \
  H("of_s8") H("of_tf32") H("of_u4") H("of_u8") H("of_warp") H("of_warps") H("off") struct hipify_row; \
  H("offered") H("offering_lane") H("offers") H("offset") H("offsetX") H("offsetY") struct hipify_row; \
  H("offsetZ") H("offset_") H("offset_of") H("offset_t") H("offset_tid") H("offsets") struct hipify_row; \
  H("old") H("old_ai") H("old_ci") H("old_tc") H("old_val") H("on_device") H("once") struct hipify_row; \
  H("one") H("one1") H("one2") H("onembed") H("onesweep") H("only") H("op") H("op2") struct hipify_row; \
  H("opA") H("opB") H("opList") H("opX") H("op_") H("op_a") H("op_b") H("op_idx") struct hipify_row; \
  H("open_") H("operand") H("operand_bits") H("operands") H("operation") H("ops") struct hipify_row; \
  H("optimal_blocks") H("option") H("optionValues") H("option_ptr") struct hipify_row; \
  H("option_vals_pptr") H("option_values") H("optional") H("options") H("options_ptr") struct hipify_row; \
  H("order") H("ordered") H("ordered_id") H("orders") H("ordinal") H("orig") struct hipify_row; \
  H("originalGraph") H("originalNode") H("os") H("osHandle") H("ostream") H("ostride") struct hipify_row; \
  H("other") H("others") H("otherwise") H("ours") H("out") H("out_begin") H("out_end") struct hipify_row; \
  H("out_ptr") H("outer") H("output") H("outputDesc") H("outputGrad") H("outputType") struct hipify_row; \
  H("outputs") H("outside") H("outwards") H("own") H("own_descriptor") H("own_group") struct hipify_row; \
  H("own_lane") H("own_layouts") H("own_pair") H("own_part") H("own_row") H("own_sums") struct hipify_row; \
  H("owner") H("p") H("p1") H("p2") H("p32") H("pAllocateArray") H("pArgs") H("pArray") struct hipify_row; \
  H("pArrayDescriptor") H("pBorderColor") H("pBuffer") H("pCaptureStatus") H("pConfig") struct hipify_row; \
  H("pCopy") H("pCopyParams") H("pDependencies") H("pDependentNodes") H("pDevPtr") struct hipify_row; \
  H("pErrorNode") H("pFlags") H("pFormat") H("pGraph") H("pGraphClone") H("pGraphExec") struct hipify_row; \
  H("pGraphNode") H("pHandle") H("pHipDeviceCount") H("pHipDevices") H("pId") struct hipify_row; \
  H("pKernel") H("pLevelArray") H("pLogBuffer") H("pMemsetParams") struct hipify_row; \
  H("pMipmappedArrayDesc") H("pNode") H("pNodeParams") H("pNumChannels") struct hipify_row; \
  H("pNumDependencies") H("pNumDependentNodes") H("pNumRootNodes") H("pPitch") struct hipify_row; \
  H("pResDesc") H("pResViewDesc") H("pRootNodes") H("pSize") H("pSurfObject") struct hipify_row; \
  H("pTexDesc") H("pTexObject") H("pType") H("pValue") H("pack") H("packed") struct hipify_row; \
  H("packed_count") H("pad") H("padA") H("pad_h") H("pad_w") H("padding") H("pads") struct hipify_row; \
  H("pageableMemoryAccess") H("pageableMemoryAccessUsesHostPageTables") H("pair") struct hipify_row; \
  H("pair_name") H("pairs") H("pam") H("para") H("para_rec") H("param") H("paramArray") struct hipify_row; \
  H("paramDesc") H("paramID") H("paramIn") H("paramOut") H("param_tbl") struct hipify_row; \
  H("parameter_alpha") H("parameter_beta") H("parameter_shape") H("parameters") struct hipify_row; \
  H("params") H("paramsArray") H("params_out") H("parent") H("parity") H("part") struct hipify_row; \
  H("partial") H("partition") H("partitions") H("parts") H("pass_bits") H("patch") struct hipify_row; \
  H("path") H("patience") H("pattern") H("pattern_b4e") H("pattern_ecl") struct hipify_row; \
  H("pattern_ecr") H("pattern_f4e") H("pattern_rc16") H("pattern_rc8") H("pause") struct hipify_row; \
  H("payload") H("payloadType") H("pbase") H("pbf16") H("pbias") H("pbuffer") H("pch") struct hipify_row; \
  H("pci") H("pciBusID") H("pciBusId") H("pciDeviceID") H("pciDeviceId") struct hipify_row; \
  H("pciDomainID") H("pciSubSystemId") H("pcnt") H("pctx") H("pdptr") H("peer") struct hipify_row; \
  H("peerCtx") H("peerDeviceId") H("peer_block") H("peer_mask") H("peers") H("pending_") struct hipify_row; \
  H("per_word") H("percent") H("percentage") H("period") H("permute") H("permuteResult") struct hipify_row; \
  H("permuteType") H("persistingL2CacheMaxSize") H("pf32") H("pfm") H("pfn") struct hipify_row; \
  H("phGraphNode") H("phase") H("phase_") H("pi") H("pick") H("pinned") struct hipify_row; \
  H("pinned_allocator") H("pipeline") H("pipeline_consumer_wait_prior") struct hipify_row; \
  H("pipeline_producer_commit") H("pipeline_role") H("pipeline_shared_state") H("pitch") struct hipify_row; \
  H("pitch2D") H("pitchInBytes") H("pitchedDevPtr") H("place") H("place_") struct hipify_row; \
  H("place_among") H("place_of_constraint") H("places") H("plain") H("plain_target") struct hipify_row; \
  H("plan") H("plus") H("pmaxAnsio") H("pmaxMipmapLevelClamp") H("pmd") H("pmf") struct hipify_row; \
  H("pminMipmapLevelClamp") H("pncclBcast") H("pncclRecv") H("pncclSend") H("point") struct hipify_row; \
  H("pointer") H("policy") H("poly_sha1") H("pool") H("poolDesc") H("poolProps") struct hipify_row; \
  H("pool_out") H("pool_props") H("pooling") H("pop") H("pop_macro") H("popcount") struct hipify_row; \
  H("pos") H("pos_tbl") H("position") H("pow") H("power") H("power_of_two") struct hipify_row; \
  H("precision") H("pred") H("predicate") H("predicates") H("pref") H("preference") struct hipify_row; \
  H("preferredShmemCarveout") H("prefix") H("prefix_op") H("prefixes") H("present") struct hipify_row; \
  H("prev") H("previous") H("printf") H("prior") H("priority") H("problem") struct hipify_row; \
  H("problem1") H("problem2") H("probs") H("probsDesc") H("processors") struct hipify_row; \
  H("proclaim_return_type") H("producer") H("producer_acquire") H("producer_commit") struct hipify_row; \
  H("producers") H("producers_") H("product") H("product24") H("product24_hi") struct hipify_row; \
  H("product24_lo") H("product_16x8") H("product_by_shuffles") struct hipify_row; \
  H("product_for_a_lone_warp") H("product_hi") H("product_lo") H("prog") H("program") struct hipify_row; \
  H("programmaticStreamSerializationAllowed") H("progress_mask") H("prop") H("property") struct hipify_row; \
  H("proxy_type") H("pruneInfo") H("psize") H("ptr") H("ptr_out") H("ptrdiff_t") struct hipify_row; \
  H("ptx") H("ptxVersion") H("pure") H("push") H("push_macro") H("pytorch") H("q") struct hipify_row; \
  H("quad") H("query_shared_rank") H("quiet_NaN") H("quit") H("quotient") H("r") H("r1") struct hipify_row; \
  H("r2") H("rDisPls") H("radix_bits") H("radix_mask") H("radix_size") H("radix_sort") struct hipify_row; \
  H("range") H("range_") H("range_handle") H("range_t") H("rank") H("rankT") H("rankU") struct hipify_row; \
  H("rank_") H("rank_among") H("rank_bits") H("rank_in_grid") H("rank_keys") struct hipify_row; \
  H("rank_type") H("ranks") H("ranks_in") H("ranks_of") H("rates") H("ratio") H("raw") struct hipify_row; \
  H("raw2") H("raw_items") H("rbegin") H("rcbrt") H("rcp_") H("rd") H("rdispls") struct hipify_row; \
  H("reach") H("read") H("readMode") H("read_above") H("read_below") struct hipify_row; \
  H("read_every_device") H("read_item") H("read_lane") H("read_partner") H("reading") struct hipify_row; \
  H("reads_floats") H("reads_rocm_headers") H("ready") H("real") H("realloc") struct hipify_row; \
  H("reason") H("reasons") H("rebias") H("rebind") H("recached") H("recast") struct hipify_row; \
  H("recordStream") H("recordStreamMasqueradingAsCUDA") H("records") H("recvBuff") struct hipify_row; \
  H("recvCounts") H("recv_val") H("recvbuff") H("recvcount") H("recvcounts") H("red") struct hipify_row; \
  H("redirect") H("reduce") H("reduceDesc") H("reduce_integers") H("reduce_op") struct hipify_row; \
  H("reduce_store_async") H("reduce_update_async") H("reduction") H("reductions") struct hipify_row; \
  H("reference") H("refuse") H("registered") H("registered_string") struct hipify_row; \
  H("registered_string_in") H("registers") H("registers_of") H("regsPerBlock") struct hipify_row; \
  H("regsPerMultiprocessor") H("reinterpret") H("release") H("release_") H("released") struct hipify_row; \
  H("relu") H("remainder") H("remaining") H("remember") H("remote") H("remote_memory") struct hipify_row; \
  H("remove_cv") H("remove_cvref") H("remove_cvref_t") H("remove_pointer") struct hipify_row; \
  H("remove_pointer_t") H("remove_reference") H("rend") H("reorder") H("reordering") struct hipify_row; \
  H("repeated") H("replace_descriptor") H("replace_layout") H("report") struct hipify_row; \
  H("requestedHandleType") H("requestedHandleTypes") H("requiredMaxThreadsPerBlock") struct hipify_row; \
  H("required_alignment") H("res") H("resType") H("reserved") H("reserved0") struct hipify_row; \
  H("reserved1") H("reserved2") H("reservedSharedMemPerBlock") H("reset") H("residence") struct hipify_row; \
  H("resident") H("residual") H("resource") H("resourceType") H("resources") H("rest") struct hipify_row; \
  H("restart") H("restate") H("result") H("resultType") H("result_out") struct hipify_row; \
  H("result_shape") H("results") H("ret") H("retval") H("rev") H("reverse_iterator") struct hipify_row; \
  H("reversed") H("rgb") H("rhs") H("rhs_digits") H("rid") H("right") H("right_id") struct hipify_row; \
  H("rint") H("rm") H("rmi") H("rn") H("rng") H("rng_mode") H("rng_type") H("rni") struct hipify_row; \
  H("rnnDesc") H("rnnMode") H("rnorm") H("role") H("room") H("root") H("rot_0") struct hipify_row; \
  H("rot_1") H("rotate") H("rotation") H("rotations") H("rotl") H("rotr") H("round") struct hipify_row; \
  H("round_down") H("round_error") H("round_idx") H("round_start") H("round_to") struct hipify_row; \
  H("round_to_bfloat16") H("round_to_whole") H("round_up") H("rounded") H("rounded_add") struct hipify_row; \
  H("rounded_divide") H("rounded_fma") H("rounded_multiply") H("rounded_sqrt") struct hipify_row; \
  H("route") H("row") H("rowLength") H("row_id") H("row_major") H("row_mask") struct hipify_row; \
  H("row_offset") H("row_size") H("row_stride") H("rows") H("rp") H("rpi") H("rsqrt") struct hipify_row; \
  H("rstd") H("rstdDesc") H("rt") H("ru") H("run") H("run_counts") H("run_length") struct hipify_row; \
  H("run_of_ranks") H("run_values") H("running_mean") H("running_variance") H("runs") struct hipify_row; \
  H("runtimeVersion") H("runtime_error") H("rv") H("rwork") H("rz") H("rzi") H("s") struct hipify_row; \
  H("s0") H("s1") H("s16x2") H("s2") H("s32") H("s4") H("s8") H("sDisPls") H("sRGB") struct hipify_row; \
  H("s_coeff") H("sa_id") H("safeAtomicAdd") H("safeAtomicMax") H("safeAtomicMin") struct hipify_row; \
  H("same") H("sample") H("sampleValue") H("sample_at_level") H("sample_by_gradients") struct hipify_row; \
  H("sample_cube") H("sampler") H("samples") H("sat") H("saturate") H("saturates") struct hipify_row; \
  H("saturating") H("saturating_matrix_product") H("saturating_sum") H("saturation") struct hipify_row; \
  H("save_dest") H("save_float") H("save_index") H("savedMean") struct hipify_row; \
  H("saved_inverse_deviation") H("saved_mean") H("scalar") H("scalars") H("scale") struct hipify_row; \
  H("scaleDesc") H("scaleType") H("scale_blend") H("scaled") H("scaled_length") struct hipify_row; \
  H("scan") H("scan_impl") H("scan_in_warp") H("scan_op") H("scan_op_") H("scan_state") struct hipify_row; \
  H("scan_type") H("scatter") H("scope") H("scope_name") H("scope_of") H("scoped_range") struct hipify_row; \
  H("scoped_range_in") H("scramble") H("sdispls") H("se_id") H("search") H("search_key") struct hipify_row; \
  H("searches") H("second") H("seed") H("seed_of") H("seed_value") H("seeded") H("seen") struct hipify_row; \
  H("segment") H("segment_id") H("segment_stride") H("segments") H("select_op") struct hipify_row; \
  H("selector") H("self") H("self_type") H("semHandleDesc") H("semaphores") struct hipify_row; \
  H("sendBuff") H("sendCounts") H("send_val") H("sendbuff") H("sendcount") struct hipify_row; \
  H("sendcounts") H("sensor") H("sensorType") H("seqLen") H("seq_type") H("sequence") struct hipify_row; \
  H("serial") H("set") H("setCurrentCUDAStream") struct hipify_row; \
  H("setCurrentHIPStreamMasqueradingAsCUDA") H("set_output") H("set_params") struct hipify_row; \
  H("set_registers") H("set_result") H("seteq") H("setne") H("setting") H("settings") struct hipify_row; \
  H("sgn") H("sgpr_t") H("sh") H("sh1") H("sh1_tbl") H("sh2") H("sh2_tbl") struct hipify_row; \
  H("shHandleType") H("shape") H("shapes") H("share") H("shareData") H("shareData_out") struct hipify_row; \
  H("shareableHandle") H("shared") H("sharedMem") H("sharedMemBytes") struct hipify_row; \
  H("sharedMemPerBlock") H("sharedMemPerBlockOptin") H("sharedMemPerMultiprocessor") struct hipify_row; \
  H("sharedSize") H("sharedSizeBytes") H("shared_bytes") H("shared_bytes_for") struct hipify_row; \
  H("shared_handle") H("shared_mem") H("shared_ptr") H("shared_t") H("shfl") struct hipify_row; \
  H("shfl_down") H("shfl_up") H("shfl_xor") H("shift") H("shift_left") H("shift_right") struct hipify_row; \
  H("shifted") H("shmem") H("short1") H("short16") H("short2") H("short3") H("short4") struct hipify_row; \
  H("short8") H("short_name") H("shuffle") H("si") H("siVal") H("side") H("sign") struct hipify_row; \
  H("sign_bit") H("sign_of_sum") H("signaling_NaN") H("signed_inf") H("simInfo") struct hipify_row; \
  H("simd") H("simd_type") H("sin") H("sinDesc") H("sincos") H("sincosf") H("sincospi") struct hipify_row; \
  H("sincospif") H("sine") H("sinf") H("singleToDoublePrecisionPerfRatio") H("sinpi") struct hipify_row; \
  H("size") H("size1") H("size2") H("size32") H("size64") H("sizeBytes") struct hipify_row; \
  H("sizeInBytes") H("sizeOfMask") H("sizeOut") H("size_bytes") H("size_class") struct hipify_row; \
  H("size_limit") H("size_out") H("size_t") H("size_type") H("sizes") H("skipahead") struct hipify_row; \
  H("skipahead_sequence") H("skipahead_subsequence") H("skipped") struct hipify_row; \
  H("skips_source_folder") H("sliceCount") H("slice_words") H("slices") H("sllVal") struct hipify_row; \
  H("snprintf") H("solution") H("solutions") H("solve_alg") H("solverId") struct hipify_row; \
  H("some_agree") H("some_differ") H("sort") H("sort_desc") H("sort_eig") H("sort_impl") struct hipify_row; \
  H("sort_type") H("sorter") H("source") H("sources") H("spMatDescr") H("spVecDescr") struct hipify_row; \
  H("space") H("spacing") H("span") H("span_") H("spare") H("sparseHipArraySupported") struct hipify_row; \
  H("sparseLevel") H("spatialDim") H("spitch") H("splitShare") H("split_max") struct hipify_row; \
  H("split_min") H("split_ull") H("spread") H("spread_nan") H("spsmDescr") struct hipify_row; \
  H("spsvDescr") H("sqabs") H("sqrt") H("sqrt_") H("sqrtf") H("square") struct hipify_row; \
  H("squared_length") H("src") H("src0") H("src1") H("src2") H("src3") struct hipify_row; \
  H("srcAccessOrder") H("srcArray") H("srcDevice") H("srcDeviceId") H("srcHeight") struct hipify_row; \
  H("srcHost") H("srcLOD") H("srcLane") H("srcLocHint") H("srcMemoryType") struct hipify_row; \
  H("srcOffset") H("srcPitch") H("srcPos") H("srcPtr") H("srcXInBytes") H("srcY") struct hipify_row; \
  H("srcZ") H("src_byte") H("src_idx") H("src_item") H("src_lane") H("src_offset") struct hipify_row; \
  H("srcs") H("stage") H("stage_count") H("stage_count_") H("staged") H("stages") struct hipify_row; \
  H("stages_") H("start") H("start1") H("start2") H("startEvent") H("start_bit") struct hipify_row; \
  H("start_bit_") H("start_range") H("start_range_in") H("start_row") H("state") struct hipify_row; \
  H("state1") H("state2") H("state3") H("state4") H("stateOut") H("stateStep") struct hipify_row; \
  H("state_bits") H("state_evo") H("state_of") H("state_step") H("state_type") struct hipify_row; \
  H("states") H("status") H("std") H("stddev") H("step") H("step_size") H("steps") struct hipify_row; \
  H("stoch") H("stochastic_rounding") H("stoi") H("stop") H("stopEvent") H("storage") struct hipify_row; \
  H("storage_") H("storage_element_type") H("store") H("store_cg") H("store_cs") struct hipify_row; \
  H("store_keys") H("store_matrices") H("store_matrix_sync") H("store_n") struct hipify_row; \
  H("store_places") H("store_wb") H("store_wt") H("strcat") H("strcmp") H("strcpy") struct hipify_row; \
  H("strcspn") H("stream") H("streamID") H("streamId") H("streamPrioritiesSupported") struct hipify_row; \
  H("streaming") H("stride") H("strideA") H("strideB") H("strideC") H("strideInvA") struct hipify_row; \
  H("strideP") H("strideS") H("strideU") H("strideV") H("stride_h") H("stride_w") struct hipify_row; \
  H("stridea") H("strideb") H("stridec") H("strided1") H("strided2") H("strides") struct hipify_row; \
  H("stridesA") H("stridex") H("stridex1") H("stridey") H("stridey1") H("string") struct hipify_row; \
  H("stripe") H("strlen") H("strncmp") H("strongest") H("strspn") H("sub") struct hipify_row; \
  H("subFormat") H("sub_") H("sub_layout") H("subnormal_grid") H("subresource") struct hipify_row; \
  H("subresourceType") H("subspan") H("subss") H("substate") H("substitute") struct hipify_row; \
  H("substitutes_by_device") H("subus") H("success") H("suffix") H("sum") H("sum_error") struct hipify_row; \
  H("sums") H("surf1D") H("surf1DLayered") H("surf1DLayeredread") struct hipify_row; \
  H("surf1DLayeredwrite") H("surf1Dread") H("surf1Dwrite") H("surf2D") struct hipify_row; \
  H("surf2DLayered") H("surf2DLayeredread") H("surf2DLayeredwrite") H("surf2Dread") struct hipify_row; \
  H("surf2Dwrite") H("surf3D") H("surf3Dread") H("surf3Dwrite") H("surfCubemap") struct hipify_row; \
  H("surfCubemapLayered") H("surfCubemapLayeredread") H("surfCubemapLayeredwrite") struct hipify_row; \
  H("surfCubemapread") H("surfCubemapwrite") H("surfObj") H("surface") struct hipify_row; \
  H("surfaceAlignment") H("surfaceObject") H("surfaceReference") H("swallow") H("swap") struct hipify_row; \
  H("swapped") H("sweep") H("symbol") H("symbolPtr") H("symbolStatus") H("sync") struct hipify_row; \
  H("syncPolicy") H("sync_bytes") H("sync_grid") H("system") H("system_clock") struct hipify_row; \
  H("system_coherent") H("system_tag") H("t") H("t0") H("t1") H("t2") H("t_stop") struct hipify_row; \
  H("t_time") H("t_value") H("t_vector_x") H("table") H("tables") H("tag") H("tail") struct hipify_row; \
  H("tail_") H("tail_flag") H("tail_flags") H("tails") H("take_a") H("taken") H("tanhf") struct hipify_row; \
  H("tap") H("taps") H("target") H("targetDesc") H("tau") H("taup") H("tauq") H("tbl") struct hipify_row; \
  H("tccDriver") H("tell") H("temp") H("temp1") H("temp2") H("tempBuffer") struct hipify_row; \
  H("temp_mask") H("temp_mask_lo") H("temp_offset") H("temp_val") H("temper") struct hipify_row; \
  H("temper_tbl") H("temperature") H("ten_rounds") H("tensor") H("tensorDesc") struct hipify_row; \
  H("tensorOp") H("tensor_count") H("tensors") H("term") H("terms") H("test") struct hipify_row; \
  H("test_and_set") H("test_implicitly_convertible") H("test_returnable") H("tex") struct hipify_row; \
  H("tex1D") H("tex1DGrad") H("tex1DLayered") H("tex1DLayeredGrad") H("tex1DLayeredLod") struct hipify_row; \
  H("tex1DLod") H("tex1Dfetch") H("tex2D") H("tex2DGrad") H("tex2DLayered") struct hipify_row; \
  H("tex2DLayeredGrad") H("tex2DLayeredLod") H("tex2DLod") H("tex2Dgather") H("tex3D") struct hipify_row; \
  H("tex3DGrad") H("tex3DLod") H("texCubemap") H("texCubemapGrad") struct hipify_row; \
  H("texCubemapLayered") H("texCubemapLayeredGrad") H("texCubemapLayeredLod") struct hipify_row; \
  H("texCubemapLod") H("texObject") H("texRef") H("texType") H("texel") H("texel_bytes") struct hipify_row; \
  H("texref") H("text") H("texts") H("texture") H("textureAlignment") H("textureObject") struct hipify_row; \
  H("texturePitchAlignment") H("textureReference") H("texture_1") H("texture_2") struct hipify_row; \
  H("texture_4") H("textures") H("tf32") H("theirs") H("this_block") H("this_cluster") struct hipify_row; \
  H("this_grid") H("this_multi_grid") H("this_thread") H("this_thread_block") struct hipify_row; \
  H("thread") H("threadIdx") H("thread_block") H("thread_block_tile") H("thread_group") struct hipify_row; \
  H("thread_id") H("thread_idx") H("thread_index") H("thread_key") H("thread_rank") struct hipify_row; \
  H("thread_scope") H("thread_scope_block") H("thread_scope_device") struct hipify_row; \
  H("thread_scope_system") H("thread_scope_thread") H("threads") H("threshold") struct hipify_row; \
  H("throttlers") H("thrust") H("ticket") H("tid") H("tie") H("tile") H("tile_id") struct hipify_row; \
  H("tile_items") H("tile_keys") H("tile_size") H("tiled_partition") H("time") struct hipify_row; \
  H("timeStamp") H("time_point") H("timelineSemaphoreInteropSupported") H("timeoutMs") struct hipify_row; \
  H("timeval") H("tlev") H("tmp") H("tmp0") H("tmp1") H("tmp_tbl") H("to") H("to_bf16") struct hipify_row; \
  H("to_context") H("to_e4m3") H("to_e5m2") H("to_e8m0") H("to_f16") H("to_floating") struct hipify_row; \
  H("to_formals") H("to_fp8") H("to_fp8x2") H("to_halves") H("to_integer") H("to_lane") struct hipify_row; \
  H("to_odd_float") H("to_offset") H("to_output") H("to_port") H("to_tf32") H("to_x") struct hipify_row; \
  H("to_y") H("token") H("tol") H("tolerance") H("too_large") H("too_much") struct hipify_row; \
  H("too_small") H("total") H("totalConstMem") H("totalGlobalMem") H("total_bins") struct hipify_row; \
  H("total_bits") H("total_size") H("total_threads") H("totals") H("totals_after") struct hipify_row; \
  H("totals_in_warp") H("traits") H("trans") H("transA") H("transB") H("transX") struct hipify_row; \
  H("transform") H("transform_") H("transpose") H("transposed_matrix") struct hipify_row; \
  H("trap_if_waiting_for_own_wave") H("true_or_false_type") H("true_type") H("trunc") struct hipify_row; \
  H("truncate") H("truncate_float_to_bfloat16") H("truncate_t") H("truncated") struct hipify_row; \
  H("truth") H("truth_table") H("try_acquire") H("try_add_lvalue_reference") struct hipify_row; \
  H("try_add_rvalue_reference") H("try_wait") H("try_wait_parity") H("ts") H("tt1") struct hipify_row; \
  H("tt2") H("tup") H("tup_") H("tuple") H("tuple_base") H("tuple_element") struct hipify_row; \
  H("tuple_impl") H("tuple_size") H("tuple_t") H("turn") H("tv_sec") H("tv_usec") struct hipify_row; \
  H("two_uints") H("two_warps_per_wave") H("type") H("type_") H("type_identity") struct hipify_row; \
  H("type_identity_t") H("u") H("u2") H("u32") H("u4") H("u8") H("u_hold") H("u_hold_t") struct hipify_row; \
  H("uaddr") H("uc") H("uchar") H("uchar1") H("uchar16") H("uchar2") H("uchar2Holder") struct hipify_row; \
  H("uchar3") H("uchar4") H("uchar8") H("ucharHolder") H("ui") H("uiVal") H("uiValue") struct hipify_row; \
  H("uint") H("uint1") H("uint128_t") H("uint16") H("uint16_t") H("uint2") H("uint3") struct hipify_row; \
  H("uint4") H("uint8") H("uint8_t") H("uintptr_t") H("ulVal") H("ull") H("ullVal") struct hipify_row; \
  H("ullValue") H("ullmax") H("ullmin") H("ullong") H("ulong") H("ulong1") H("ulong16") struct hipify_row; \
  H("ulong2") H("ulong3") H("ulong4") H("ulong8") H("ulonglong") H("ulonglong1") struct hipify_row; \
  H("ulonglong16") H("ulonglong2") H("ulonglong3") H("ulonglong4") H("ulonglong8") struct hipify_row; \
  H("umax") H("umin") H("unavailable") H("uncached") H("unicode") H("unifiedAddressing") struct hipify_row; \
  H("unifiedFunctionPointers") H("unique") H("uniqueId") H("unique_range") struct hipify_row; \
  H("unique_range_in") H("unit") H("unity") H("unknown") H("unlock") H("unmatched") struct hipify_row; \
  H("unpack") H("unroll") H("unsafeAtomicAdd") H("unsafeAtomicMax") H("unsafeAtomicMin") struct hipify_row; \
  H("untranslated") H("unwanted") H("up") H("update") H("updateResult_out") H("uplo") struct hipify_row; \
  H("uploadStream") H("upow") H("upper") H("upper_rows") H("us") H("usage") struct hipify_row; \
  H("use_mask") H("use_sleep") H("used") H("userData") H("users") H("ushort") struct hipify_row; \
  H("ushort1") H("ushort16") H("ushort2") H("ushort3") H("ushort4") H("ushort8") struct hipify_row; \
  H("usi") H("using_sort") H("utype") H("uuid") H("uval") H("v") H("v1") H("v2") struct hipify_row; \
  H("v_pack") H("v_temp") H("va_list") H("val") H("val8") H("valType") H("valid") struct hipify_row; \
  H("valid_items") H("validateArgsCountType") H("vals") H("value") H("value0") struct hipify_row; \
  H("value1") H("value2") H("value3") H("value4") H("value5") H("value6") H("value64") struct hipify_row; \
  H("valueType") H("value_") H("value_mask") H("value_out") H("value_type") H("values") struct hipify_row; \
  H("values1") H("values2") H("values3") H("values_in") H("values_in1") H("values_in2") struct hipify_row; \
  H("values_out") H("values_tmp") H("var") H("variable") H("variance") H("variant") struct hipify_row; \
  H("vecX") H("vecY") H("vec_fp162") H("vec_short2") H("vec_type") H("vector") struct hipify_row; \
  H("vectorSize") H("vector_2") H("vector_4") H("vector_ptr") H("vector_size") struct hipify_row; \
  H("vectors") H("vendor") H("version") H("view") H("virtualId") H("visibility") struct hipify_row; \
  H("visible") H("visit") H("vl") H("void_t") H("volume") H("voters") H("vram") H("vs2") struct hipify_row; \
  H("vsm") H("vsmem") H("vsmem_t") H("vsnprintf") H("vu") H("w") H("wDesc") H("wOffset") struct hipify_row; \
  H("wOffsetDst") H("wOffsetSrc") H("wStride") H("w_") H("w_data") H("w_stride") struct hipify_row; \
  H("wait") H("waitValue") H("wait_cmd") H("wait_for") H("wait_inst") H("wait_parity") struct hipify_row; \
  H("wait_prior") H("waited_since") H("wall_clock64") H("wanted") H("wanted_") struct hipify_row; \
  H("warning") H("warp") H("warpSize") H("warp_all") H("warp_any") H("warp_base") struct hipify_row; \
  H("warp_flags") H("warp_id") H("warp_items") H("warp_load") H("warp_scan") struct hipify_row; \
  H("warp_shfl_down") H("warp_size") H("warp_size_") H("warp_sort") H("warp_store") struct hipify_row; \
  H("warp_striped") H("warp_swap") H("warps") H("warps_no") H("warps_no_") struct hipify_row; \
  H("was_inside") H("wave32") H("wave32_op") H("wave64") H("wave64_op") H("wave_mask") struct hipify_row; \
  H("wave_size") H("wavefront") H("waves") H("wavesCount") H("we") H("weak") struct hipify_row; \
  H("weakref") H("weight") H("weightDesc") H("weo") H("wfReduce") H("wgp_id") H("which") struct hipify_row; \
  H("whole") H("wide") H("widen") H("width") H("widthInBytes") H("win") H("win32") struct hipify_row; \
  H("win32HandleMetaData") H("win32SecurityAttributes") H("winFlags") H("window") struct hipify_row; \
  H("windowDimA") H("window_h") H("window_w") H("wishes") H("with_bits") H("within") struct hipify_row; \
  H("wlev") H("wm") H("wmma") H("wmma_depth") H("wmo") H("word") H("word_type") struct hipify_row; \
  H("words") H("words_no") H("work") H("workArea") H("workOnHost") H("workSize") struct hipify_row; \
  H("workSpace") H("work_array") H("workitem_id") H("workspace") H("workspace_bytes") struct hipify_row; \
  H("workspace_size") H("wrapped_op") H("wrapper_op") H("write") H("writeValue") struct hipify_row; \
  H("write_item") H("written") H("ws") H("wsort") H("x") H("x0") H("x1") H("x2") struct hipify_row; \
  H("x2Desc") H("x2_") H("x2_storage_t") H("x2_to_halfraw2") H("x4_") H("x4_storage_t") struct hipify_row; \
  H("xCount") H("xDesc") H("xDescs") H("xInd") H("xType") H("xVal") H("x_") H("x_data") struct hipify_row; \
  H("x_described") H("x_nchw") H("x_shape") H("xcc_id") H("xor_mask") H("xs") H("xsize") struct hipify_row; \
  H("xsz") H("xx") H("xy") H("y") H("y0") H("y1") H("yDesc") H("yType") H("y_") struct hipify_row; \
  H("y_data") H("y_described") H("y_nchw") H("y_shape") H("yn") H("ynf") H("ysize") struct hipify_row; \
  H("ysz") H("yy") H("z") H("z0") H("z1") H("z2") H("zDesc") H("z_") H("z_shape") struct hipify_row; \
  H("zero") H("zeros") H("zwxy") struct hipify_row;
#undef HIPIFY_HIDDEN_BACKWARDS
#define HIPIFY_HIDDEN_BACKWARDS(H) \
  H("zwxy") H("zeros") H("zero") H("z_shape") H("z_") H("zDesc") H("z2") H("z1") H("z0") struct hipify_row; \
  H("z") H("yy") H("ysz") H("ysize") H("ynf") H("yn") H("y_shape") H("y_nchw") struct hipify_row; \
  H("y_described") H("y_data") H("y_") H("yType") H("yDesc") H("y1") H("y0") H("y") struct hipify_row; \
  H("xy") H("xx") H("xsz") H("xsize") H("xs") H("xor_mask") H("xcc_id") H("x_shape") struct hipify_row; \
  H("x_nchw") H("x_described") H("x_data") H("x_") H("xVal") H("xType") H("xInd") struct hipify_row; \
  H("xDescs") H("xDesc") H("xCount") H("x4_storage_t") H("x4_") H("x2_to_halfraw2") struct hipify_row; \
  H("x2_storage_t") H("x2_") H("x2Desc") H("x2") H("x1") H("x0") H("x") H("wsort") struct hipify_row; \
  H("ws") H("written") H("write_item") H("writeValue") H("write") H("wrapper_op") struct hipify_row; \
  H("wrapped_op") H("workspace_size") H("workspace_bytes") H("workspace") struct hipify_row; \
  H("workitem_id") H("work_array") H("workSpace") H("workSize") H("workOnHost") struct hipify_row; \
  H("workArea") H("work") H("words_no") H("words") H("word_type") H("word") H("wmo") struct hipify_row; \
  H("wmma_depth") H("wmma") H("wm") H("wlev") H("within") H("with_bits") H("wishes") struct hipify_row; \
  H("window_w") H("window_h") H("windowDimA") H("window") H("winFlags") struct hipify_row; \
  H("win32SecurityAttributes") H("win32HandleMetaData") H("win32") H("win") struct hipify_row; \
  H("widthInBytes") H("width") H("widen") H("wide") H("whole") H("which") H("wgp_id") struct hipify_row; \
  H("wfReduce") H("weo") H("weightDesc") H("weight") H("weakref") H("weak") H("we") struct hipify_row; \
  H("wavesCount") H("waves") H("wavefront") H("wave_size") H("wave_mask") H("wave64_op") struct hipify_row; \
  H("wave64") H("wave32_op") H("wave32") H("was_inside") H("warps_no_") H("warps_no") struct hipify_row; \
  H("warps") H("warp_swap") H("warp_striped") H("warp_store") H("warp_sort") struct hipify_row; \
  H("warp_size_") H("warp_size") H("warp_shfl_down") H("warp_scan") H("warp_load") struct hipify_row; \
  H("warp_items") H("warp_id") H("warp_flags") H("warp_base") H("warp_any") struct hipify_row; \
  H("warp_all") H("warpSize") H("warp") H("warning") H("wanted_") H("wanted") struct hipify_row; \
  H("wall_clock64") H("waited_since") H("wait_prior") H("wait_parity") H("wait_inst") struct hipify_row; \
  H("wait_for") H("wait_cmd") H("waitValue") H("wait") H("w_stride") H("w_data") H("w_") struct hipify_row; \
  H("wStride") H("wOffsetSrc") H("wOffsetDst") H("wOffset") H("wDesc") H("w") H("vu") struct hipify_row; \
  H("vsnprintf") H("vsmem_t") H("vsmem") H("vsm") H("vs2") H("vram") H("voters") struct hipify_row; \
  H("volume") H("void_t") H("vl") H("visit") H("visible") H("visibility") H("virtualId") struct hipify_row; \
  H("view") H("version") H("vendor") H("vectors") H("vector_size") H("vector_ptr") struct hipify_row; \
  H("vector_4") H("vector_2") H("vectorSize") H("vector") H("vec_type") H("vec_short2") struct hipify_row; \
  H("vec_fp162") H("vecY") H("vecX") H("variant") H("variance") H("variable") H("var") struct hipify_row; \
  H("values_tmp") H("values_out") H("values_in2") H("values_in1") H("values_in") struct hipify_row; \
  H("values3") H("values2") H("values1") H("values") H("value_type") H("value_out") struct hipify_row; \
  H("value_mask") H("value_") H("valueType") H("value64") H("value6") H("value5") struct hipify_row; \
  H("value4") H("value3") H("value2") H("value1") H("value0") H("value") H("vals") struct hipify_row; \
  H("validateArgsCountType") H("valid_items") H("valid") H("valType") H("val8") H("val") struct hipify_row; \
  H("va_list") H("v_temp") H("v_pack") H("v2") H("v1") H("v") H("uval") H("uuid") struct hipify_row; \
  H("utype") H("using_sort") H("usi") H("ushort8") H("ushort4") H("ushort3") struct hipify_row; \
  H("ushort2") H("ushort16") H("ushort1") H("ushort") H("users") H("userData") H("used") struct hipify_row; \
  H("use_sleep") H("use_mask") H("usage") H("us") H("upper_rows") H("upper") H("upow") struct hipify_row; \
  H("uploadStream") H("uplo") H("updateResult_out") H("update") H("up") H("unwanted") struct hipify_row; \
  H("untranslated") H("unsafeAtomicMin") H("unsafeAtomicMax") H("unsafeAtomicAdd") struct hipify_row; \
  H("unroll") H("unpack") H("unmatched") H("unlock") H("unknown") H("unity") H("unit") struct hipify_row; \
  H("unique_range_in") H("unique_range") H("uniqueId") H("unique") struct hipify_row; \
  H("unifiedFunctionPointers") H("unifiedAddressing") H("unicode") H("uncached") struct hipify_row; \
  H("unavailable") H("umin") H("umax") H("ulonglong8") H("ulonglong4") H("ulonglong3") struct hipify_row; \
  H("ulonglong2") H("ulonglong16") H("ulonglong1") H("ulonglong") H("ulong8") struct hipify_row; \
  H("ulong4") H("ulong3") H("ulong2") H("ulong16") H("ulong1") H("ulong") H("ullong") struct hipify_row; \
  H("ullmin") H("ullmax") H("ullValue") H("ullVal") H("ull") H("ulVal") H("uintptr_t") struct hipify_row; \
  H("uint8_t") H("uint8") H("uint4") H("uint3") H("uint2") H("uint16_t") H("uint16") struct hipify_row; \
  H("uint128_t") H("uint1") H("uint") H("uiValue") H("uiVal") H("ui") H("ucharHolder") struct hipify_row; \
  H("uchar8") H("uchar4") H("uchar3") H("uchar2Holder") H("uchar2") H("uchar16") struct hipify_row; \
  H("uchar1") H("uchar") H("uc") H("uaddr") H("u_hold_t") H("u_hold") H("u8") H("u4") struct hipify_row; \
  H("u32") H("u2") H("u") H("type_identity_t") H("type_identity") H("type_") H("type") struct hipify_row; \
  H("two_warps_per_wave") H("two_uints") H("tv_usec") H("tv_sec") H("turn") H("tuple_t") struct hipify_row; \
  H("tuple_size") H("tuple_impl") H("tuple_element") H("tuple_base") H("tuple") struct hipify_row; \
  H("tup_") H("tup") H("tt2") H("tt1") H("ts") H("try_wait_parity") H("try_wait") struct hipify_row; \
  H("try_add_rvalue_reference") H("try_add_lvalue_reference") H("try_acquire") struct hipify_row; \
  H("truth_table") H("truth") H("truncated") H("truncate_t") struct hipify_row; \
  H("truncate_float_to_bfloat16") H("truncate") H("trunc") H("true_type") struct hipify_row; \
  H("true_or_false_type") H("trap_if_waiting_for_own_wave") H("transposed_matrix") struct hipify_row; \
  H("transpose") H("transform_") H("transform") H("transX") H("transB") H("transA") struct hipify_row; \
  H("trans") H("traits") H("totals_in_warp") H("totals_after") H("totals") struct hipify_row; \
  H("total_threads") H("total_size") H("total_bits") H("total_bins") H("totalGlobalMem") struct hipify_row; \
  H("totalConstMem") H("total") H("too_small") H("too_much") H("too_large") struct hipify_row; \
  H("tolerance") H("tol") H("token") H("to_y") H("to_x") H("to_tf32") H("to_port") struct hipify_row; \
  H("to_output") H("to_offset") H("to_odd_float") H("to_lane") H("to_integer") struct hipify_row; \
  H("to_halves") H("to_fp8x2") H("to_fp8") H("to_formals") H("to_floating") H("to_f16") struct hipify_row; \
  H("to_e8m0") H("to_e5m2") H("to_e4m3") H("to_context") H("to_bf16") H("to") struct hipify_row; \
  H("tmp_tbl") H("tmp1") H("tmp0") H("tmp") H("tlev") H("timeval") H("timeoutMs") struct hipify_row; \
  H("timelineSemaphoreInteropSupported") H("time_point") H("timeStamp") H("time") struct hipify_row; \
  H("tiled_partition") H("tile_size") H("tile_keys") H("tile_items") H("tile_id") struct hipify_row; \
  H("tile") H("tie") H("tid") H("ticket") H("thrust") H("throttlers") H("threshold") struct hipify_row; \
  H("threads") H("thread_scope_thread") H("thread_scope_system") struct hipify_row; \
  H("thread_scope_device") H("thread_scope_block") H("thread_scope") H("thread_rank") struct hipify_row; \
  H("thread_key") H("thread_index") H("thread_idx") H("thread_id") H("thread_group") struct hipify_row; \
  H("thread_block_tile") H("thread_block") H("threadIdx") H("thread") struct hipify_row; \
  H("this_thread_block") H("this_thread") H("this_multi_grid") H("this_grid") struct hipify_row; \
  H("this_cluster") H("this_block") H("theirs") H("tf32") H("textures") H("texture_4") struct hipify_row; \
  H("texture_2") H("texture_1") H("textureReference") H("texturePitchAlignment") struct hipify_row; \
  H("textureObject") H("textureAlignment") H("texture") H("texts") H("text") H("texref") struct hipify_row; \
  H("texel_bytes") H("texel") H("texType") H("texRef") H("texObject") H("texCubemapLod") struct hipify_row; \
  H("texCubemapLayeredLod") H("texCubemapLayeredGrad") H("texCubemapLayered") struct hipify_row; \
  H("texCubemapGrad") H("texCubemap") H("tex3DLod") H("tex3DGrad") H("tex3D") struct hipify_row; \
  H("tex2Dgather") H("tex2DLod") H("tex2DLayeredLod") H("tex2DLayeredGrad") struct hipify_row; \
  H("tex2DLayered") H("tex2DGrad") H("tex2D") H("tex1Dfetch") H("tex1DLod") struct hipify_row; \
  H("tex1DLayeredLod") H("tex1DLayeredGrad") H("tex1DLayered") H("tex1DGrad") H("tex1D") struct hipify_row; \
  H("tex") H("test_returnable") H("test_implicitly_convertible") H("test_and_set") struct hipify_row; \
  H("test") H("terms") H("term") H("tensors") H("tensor_count") H("tensorOp") struct hipify_row; \
  H("tensorDesc") H("tensor") H("ten_rounds") H("temperature") H("temper_tbl") struct hipify_row; \
  H("temper") H("temp_val") H("temp_offset") H("temp_mask_lo") H("temp_mask") struct hipify_row; \
  H("tempBuffer") H("temp2") H("temp1") H("temp") H("tell") H("tccDriver") H("tbl") struct hipify_row; \
  H("tauq") H("taup") H("tau") H("targetDesc") H("target") H("taps") H("tap") H("tanhf") struct hipify_row; \
  H("taken") H("take_a") H("tails") H("tail_flags") H("tail_flag") H("tail_") H("tail") struct hipify_row; \
  H("tag") H("tables") H("table") H("t_vector_x") H("t_value") H("t_time") H("t_stop") struct hipify_row; \
  H("t2") H("t1") H("t0") H("t") H("system_tag") H("system_coherent") H("system_clock") struct hipify_row; \
  H("system") H("sync_grid") H("sync_bytes") H("syncPolicy") H("sync") H("symbolStatus") struct hipify_row; \
  H("symbolPtr") H("symbol") H("sweep") H("swapped") H("swap") H("swallow") struct hipify_row; \
  H("surfaceReference") H("surfaceObject") H("surfaceAlignment") H("surface") struct hipify_row; \
  H("surfObj") H("surfCubemapwrite") H("surfCubemapread") H("surfCubemapLayeredwrite") struct hipify_row; \
  H("surfCubemapLayeredread") H("surfCubemapLayered") H("surfCubemap") H("surf3Dwrite") struct hipify_row; \
  H("surf3Dread") H("surf3D") H("surf2Dwrite") H("surf2Dread") H("surf2DLayeredwrite") struct hipify_row; \
  H("surf2DLayeredread") H("surf2DLayered") H("surf2D") H("surf1Dwrite") H("surf1Dread") struct hipify_row; \
  H("surf1DLayeredwrite") H("surf1DLayeredread") H("surf1DLayered") H("surf1D") struct hipify_row; \
  H("sums") H("sum_error") H("sum") H("suffix") H("success") H("subus") struct hipify_row; \
  H("substitutes_by_device") H("substitute") H("substate") H("subss") H("subspan") struct hipify_row; \
  H("subresourceType") H("subresource") H("subnormal_grid") H("sub_layout") H("sub_") struct hipify_row; \
  H("subFormat") H("sub") H("strspn") H("strongest") H("strncmp") H("strlen") struct hipify_row; \
  H("stripe") H("string") H("stridey1") H("stridey") H("stridex1") H("stridex") struct hipify_row; \
  H("stridesA") H("strides") H("strided2") H("strided1") H("stridec") H("strideb") struct hipify_row; \
  H("stridea") H("stride_w") H("stride_h") H("strideV") H("strideU") H("strideS") struct hipify_row; \
  H("strideP") H("strideInvA") H("strideC") H("strideB") H("strideA") H("stride") struct hipify_row; \
  H("streaming") H("streamPrioritiesSupported") H("streamId") H("streamID") H("stream") struct hipify_row; \
  H("strcspn") H("strcpy") H("strcmp") H("strcat") H("store_wt") H("store_wb") struct hipify_row; \
  H("store_places") H("store_n") H("store_matrix_sync") H("store_matrices") struct hipify_row; \
  H("store_keys") H("store_cs") H("store_cg") H("store") H("storage_element_type") struct hipify_row; \
  H("storage_") H("storage") H("stopEvent") H("stop") H("stoi") H("stochastic_rounding") struct hipify_row; \
  H("stoch") H("steps") H("step_size") H("step") H("stddev") H("std") H("status") struct hipify_row; \
  H("states") H("state_type") H("state_step") H("state_of") H("state_evo") struct hipify_row; \
  H("state_bits") H("stateStep") H("stateOut") H("state4") H("state3") H("state2") struct hipify_row; \
  H("state1") H("state") H("start_row") H("start_range_in") H("start_range") struct hipify_row; \
  H("start_bit_") H("start_bit") H("startEvent") H("start2") H("start1") H("start") struct hipify_row; \
  H("stages_") H("stages") H("staged") H("stage_count_") H("stage_count") H("stage") struct hipify_row; \
  H("srcs") H("src_offset") H("src_lane") H("src_item") H("src_idx") H("src_byte") struct hipify_row; \
  H("srcZ") H("srcY") H("srcXInBytes") H("srcPtr") H("srcPos") H("srcPitch") struct hipify_row; \
  H("srcOffset") H("srcMemoryType") H("srcLocHint") H("srcLane") H("srcLOD") struct hipify_row; \
  H("srcHost") H("srcHeight") H("srcDeviceId") H("srcDevice") H("srcArray") struct hipify_row; \
  H("srcAccessOrder") H("src3") H("src2") H("src1") H("src0") H("src") struct hipify_row; \
  H("squared_length") H("square") H("sqrtf") H("sqrt_") H("sqrt") H("sqabs") struct hipify_row; \
  H("spsvDescr") H("spsmDescr") H("spread_nan") H("spread") H("split_ull") struct hipify_row; \
  H("split_min") H("split_max") H("splitShare") H("spitch") H("spatialDim") struct hipify_row; \
  H("sparseLevel") H("sparseHipArraySupported") H("spare") H("span_") H("span") struct hipify_row; \
  H("spacing") H("space") H("spVecDescr") H("spMatDescr") H("sources") H("source") struct hipify_row; \
  H("sorter") H("sort_type") H("sort_impl") H("sort_eig") H("sort_desc") H("sort") struct hipify_row; \
  H("some_differ") H("some_agree") H("solverId") H("solve_alg") H("solutions") struct hipify_row; \
  H("solution") H("snprintf") H("sllVal") H("slices") H("slice_words") H("sliceCount") struct hipify_row; \
  H("skips_source_folder") H("skipped") H("skipahead_subsequence") struct hipify_row; \
  H("skipahead_sequence") H("skipahead") H("sizes") H("size_type") H("size_t") struct hipify_row; \
  H("size_out") H("size_limit") H("size_class") H("size_bytes") H("sizeOut") struct hipify_row; \
  H("sizeOfMask") H("sizeInBytes") H("sizeBytes") H("size64") H("size32") H("size2") struct hipify_row; \
  H("size1") H("size") H("sinpi") H("singleToDoublePrecisionPerfRatio") H("sinf") struct hipify_row; \
  H("sine") H("sincospif") H("sincospi") H("sincosf") H("sincos") H("sinDesc") H("sin") struct hipify_row; \
  H("simd_type") H("simd") H("simInfo") H("signed_inf") H("signaling_NaN") struct hipify_row; \
  H("sign_of_sum") H("sign_bit") H("sign") H("side") H("siVal") H("si") H("shuffle") struct hipify_row; \
  H("short_name") H("short8") H("short4") H("short3") H("short2") H("short16") struct hipify_row; \
  H("short1") H("shmem") H("shifted") H("shift_right") H("shift_left") H("shift") struct hipify_row; \
  H("shfl_xor") H("shfl_up") H("shfl_down") H("shfl") H("shared_t") H("shared_ptr") struct hipify_row; \
  H("shared_mem") H("shared_handle") H("shared_bytes_for") H("shared_bytes") struct hipify_row; \
  H("sharedSizeBytes") H("sharedSize") H("sharedMemPerMultiprocessor") struct hipify_row; \
  H("sharedMemPerBlockOptin") H("sharedMemPerBlock") H("sharedMemBytes") H("sharedMem") struct hipify_row; \
  H("shared") H("shareableHandle") H("shareData_out") H("shareData") H("share") struct hipify_row; \
  H("shapes") H("shape") H("shHandleType") H("sh2_tbl") H("sh2") H("sh1_tbl") H("sh1") struct hipify_row; \
  H("sh") H("sgpr_t") H("sgn") H("settings") H("setting") H("setne") H("seteq") struct hipify_row; \
  H("set_result") H("set_registers") H("set_params") H("set_output") struct hipify_row; \
  H("setCurrentHIPStreamMasqueradingAsCUDA") H("setCurrentCUDAStream") H("set") struct hipify_row; \
  H("serial") H("sequence") H("seq_type") H("seqLen") H("sensorType") H("sensor") struct hipify_row; \
  H("sendcounts") H("sendcount") H("sendbuff") H("send_val") H("sendCounts") struct hipify_row; \
  H("sendBuff") H("semaphores") H("semHandleDesc") H("self_type") H("self") struct hipify_row; \
  H("selector") H("select_op") H("segments") H("segment_stride") H("segment_id") struct hipify_row; \
  H("segment") H("seen") H("seeded") H("seed_value") H("seed_of") H("seed") H("second") struct hipify_row; \
  H("searches") H("search_key") H("search") H("se_id") H("sdispls") H("scramble") struct hipify_row; \
  H("scoped_range_in") H("scoped_range") H("scope_of") H("scope_name") H("scope") struct hipify_row; \
  H("scatter") H("scan_type") H("scan_state") H("scan_op_") H("scan_op") struct hipify_row; \
  H("scan_in_warp") H("scan_impl") H("scan") H("scaled_length") H("scaled") struct hipify_row; \
  H("scale_blend") H("scaleType") H("scaleDesc") H("scale") H("scalars") H("scalar") struct hipify_row; \
  H("saved_mean") H("saved_inverse_deviation") H("savedMean") H("save_index") struct hipify_row; \
  H("save_float") H("save_dest") H("saturation") H("saturating_sum") struct hipify_row; \
  H("saturating_matrix_product") H("saturating") H("saturates") H("saturate") H("sat") struct hipify_row; \
  H("samples") H("sampler") H("sample_cube") H("sample_by_gradients") struct hipify_row; \
  H("sample_at_level") H("sampleValue") H("sample") H("same") H("safeAtomicMin") struct hipify_row; \
  H("safeAtomicMax") H("safeAtomicAdd") H("sa_id") H("s_coeff") H("sRGB") H("sDisPls") struct hipify_row; \
  H("s8") H("s4") H("s32") H("s2") H("s16x2") H("s1") H("s0") H("s") H("rzi") H("rz") struct hipify_row; \
  H("rwork") H("rv") H("runtime_error") H("runtimeVersion") H("runs") struct hipify_row; \
  H("running_variance") H("running_mean") H("run_values") H("run_of_ranks") struct hipify_row; \
  H("run_length") H("run_counts") H("run") H("ru") H("rt") H("rstdDesc") H("rstd") struct hipify_row; \
  H("rsqrt") H("rpi") H("rp") H("rows") H("row_stride") H("row_size") H("row_offset") struct hipify_row; \
  H("row_mask") H("row_major") H("row_id") H("rowLength") H("row") H("route") struct hipify_row; \
  H("rounded_sqrt") H("rounded_multiply") H("rounded_fma") H("rounded_divide") struct hipify_row; \
  H("rounded_add") H("rounded") H("round_up") H("round_to_whole") H("round_to_bfloat16") struct hipify_row; \
  H("round_to") H("round_start") H("round_idx") H("round_error") H("round_down") struct hipify_row; \
  H("round") H("rotr") H("rotl") H("rotations") H("rotation") H("rotate") H("rot_1") struct hipify_row; \
  H("rot_0") H("root") H("room") H("role") H("rnorm") H("rnnMode") H("rnnDesc") H("rni") struct hipify_row; \
  H("rng_type") H("rng_mode") H("rng") H("rn") H("rmi") H("rm") H("rint") H("right_id") struct hipify_row; \
  H("right") H("rid") H("rhs_digits") H("rhs") H("rgb") H("reversed") struct hipify_row; \
  H("reverse_iterator") H("rev") H("retval") H("ret") H("results") H("result_shape") struct hipify_row; \
  H("result_out") H("resultType") H("result") H("restate") H("restart") H("rest") struct hipify_row; \
  H("resources") H("resourceType") H("resource") H("residual") H("resident") struct hipify_row; \
  H("residence") H("reset") H("reservedSharedMemPerBlock") H("reserved2") H("reserved1") struct hipify_row; \
  H("reserved0") H("reserved") H("resType") H("res") H("required_alignment") struct hipify_row; \
  H("requiredMaxThreadsPerBlock") H("requestedHandleTypes") H("requestedHandleType") struct hipify_row; \
  H("report") H("replace_layout") H("replace_descriptor") H("repeated") H("reordering") struct hipify_row; \
  H("reorder") H("rend") H("remove_reference") H("remove_pointer_t") H("remove_pointer") struct hipify_row; \
  H("remove_cvref_t") H("remove_cvref") H("remove_cv") H("remote_memory") H("remote") struct hipify_row; \
  H("remember") H("remaining") H("remainder") H("relu") H("released") H("release_") struct hipify_row; \
  H("release") H("reinterpret") H("regsPerMultiprocessor") H("regsPerBlock") struct hipify_row; \
  H("registers_of") H("registers") H("registered_string_in") H("registered_string") struct hipify_row; \
  H("registered") H("refuse") H("reference") H("reductions") H("reduction") struct hipify_row; \
  H("reduce_update_async") H("reduce_store_async") H("reduce_op") H("reduce_integers") struct hipify_row; \
  H("reduceDesc") H("reduce") H("redirect") H("red") H("recvcounts") H("recvcount") struct hipify_row; \
  H("recvbuff") H("recv_val") H("recvCounts") H("recvBuff") H("records") struct hipify_row; \
  H("recordStreamMasqueradingAsCUDA") H("recordStream") H("recast") H("recached") struct hipify_row; \
  H("rebind") H("rebias") H("reasons") H("reason") H("realloc") H("real") H("ready") struct hipify_row; \
  H("reads_rocm_headers") H("reads_floats") H("reading") H("read_partner") struct hipify_row; \
  H("read_lane") H("read_item") H("read_every_device") H("read_below") H("read_above") struct hipify_row; \
  H("readMode") H("read") H("reach") H("rdispls") H("rd") H("rcp_") H("rcbrt") struct hipify_row; \
  H("rbegin") H("raw_items") H("raw2") H("raw") H("ratio") H("rates") H("ranks_of") struct hipify_row; \
  H("ranks_in") H("ranks") H("rank_type") H("rank_keys") H("rank_in_grid") struct hipify_row; \
  H("rank_bits") H("rank_among") H("rank_") H("rankU") H("rankT") H("rank") H("range_t") struct hipify_row; \
  H("range_handle") H("range_") H("range") H("radix_sort") H("radix_size") struct hipify_row; \
  H("radix_mask") H("radix_bits") H("rDisPls") H("r2") H("r1") H("r") H("quotient") struct hipify_row; \
  H("quit") H("quiet_NaN") H("query_shared_rank") H("quad") H("q") H("pytorch") struct hipify_row; \
  H("push_macro") H("push") H("pure") H("ptxVersion") H("ptx") H("ptrdiff_t") struct hipify_row; \
  H("ptr_out") H("ptr") H("psize") H("pruneInfo") H("proxy_type") H("property") struct hipify_row; \
  H("prop") H("progress_mask") H("programmaticStreamSerializationAllowed") H("program") struct hipify_row; \
  H("prog") H("product_lo") H("product_hi") H("product_for_a_lone_warp") struct hipify_row; \
  H("product_by_shuffles") H("product_16x8") H("product24_lo") H("product24_hi") struct hipify_row; \
  H("product24") H("product") H("producers_") H("producers") H("producer_commit") struct hipify_row; \
  H("producer_acquire") H("producer") H("proclaim_return_type") H("processors") struct hipify_row; \
  H("probsDesc") H("probs") H("problem2") H("problem1") H("problem") H("priority") struct hipify_row; \
  H("prior") H("printf") H("previous") H("prev") H("present") H("prefixes") struct hipify_row; \
  H("prefix_op") H("prefix") H("preferredShmemCarveout") H("preference") H("pref") struct hipify_row; \
  H("predicates") H("predicate") H("pred") H("precision") H("power_of_two") H("power") struct hipify_row; \
  H("pow") H("position") H("pos_tbl") H("pos") H("popcount") H("pop_macro") H("pop") struct hipify_row; \
  H("pooling") H("pool_props") H("pool_out") H("poolProps") H("poolDesc") H("pool") struct hipify_row; \
  H("poly_sha1") H("policy") H("pointer") H("point") H("pncclSend") H("pncclRecv") struct hipify_row; \
  H("pncclBcast") H("pminMipmapLevelClamp") H("pmf") H("pmd") H("pmaxMipmapLevelClamp") struct hipify_row; \
  H("pmaxAnsio") H("plus") H("plan") H("plain_target") H("plain") H("places") struct hipify_row; \
  H("place_of_constraint") H("place_among") H("place_") H("place") H("pitchedDevPtr") struct hipify_row; \
  H("pitchInBytes") H("pitch2D") H("pitch") H("pipeline_shared_state") struct hipify_row; \
  H("pipeline_role") H("pipeline_producer_commit") H("pipeline_consumer_wait_prior") struct hipify_row; \
  H("pipeline") H("pinned_allocator") H("pinned") H("pick") H("pi") H("phase_") struct hipify_row; \
  H("phase") H("phGraphNode") H("pfn") H("pfm") H("pf32") H("persistingL2CacheMaxSize") struct hipify_row; \
  H("permuteType") H("permuteResult") H("permute") H("period") H("percentage") struct hipify_row; \
  H("percent") H("per_word") H("pending_") H("peers") H("peer_mask") H("peer_block") struct hipify_row; \
  H("peerDeviceId") H("peerCtx") H("peer") H("pdptr") H("pctx") H("pcnt") struct hipify_row; \
  H("pciSubSystemId") H("pciDomainID") H("pciDeviceId") H("pciDeviceID") H("pciBusId") struct hipify_row; \
  H("pciBusID") H("pci") H("pch") H("pbuffer") H("pbias") H("pbf16") H("pbase") struct hipify_row; \
  H("payloadType") H("payload") H("pause") H("pattern_rc8") H("pattern_rc16") struct hipify_row; \
  H("pattern_f4e") H("pattern_ecr") H("pattern_ecl") H("pattern_b4e") H("pattern") struct hipify_row; \
  H("patience") H("path") H("patch") H("pass_bits") H("parts") H("partitions") struct hipify_row; \
  H("partition") H("partial") H("part") H("parity") H("parent") H("params_out") struct hipify_row; \
  H("paramsArray") H("params") H("parameters") H("parameter_shape") H("parameter_beta") struct hipify_row; \
  H("parameter_alpha") H("param_tbl") H("paramOut") H("paramIn") H("paramID") struct hipify_row; \
  H("paramDesc") H("paramArray") H("param") H("para_rec") H("para") H("pam") H("pairs") struct hipify_row; \
  H("pair_name") H("pair") H("pageableMemoryAccessUsesHostPageTables") struct hipify_row; \
  H("pageableMemoryAccess") H("pads") H("padding") H("pad_w") H("pad_h") H("padA") struct hipify_row; \
  H("pad") H("packed_count") H("packed") H("pack") H("pValue") H("pType") struct hipify_row; \
  H("pTexObject") H("pTexDesc") H("pSurfObject") H("pSize") H("pRootNodes") struct hipify_row; \
  H("pResViewDesc") H("pResDesc") H("pPitch") H("pNumRootNodes") H("pNumDependentNodes") struct hipify_row; \
  H("pNumDependencies") H("pNumChannels") H("pNodeParams") H("pNode") struct hipify_row; \
  H("pMipmappedArrayDesc") H("pMemsetParams") H("pLogBuffer") H("pLevelArray") struct hipify_row; \
  H("pKernel") H("pId") H("pHipDevices") H("pHipDeviceCount") H("pHandle") struct hipify_row; \
  H("pGraphNode") H("pGraphExec") H("pGraphClone") H("pGraph") H("pFormat") H("pFlags") struct hipify_row; \
  H("pErrorNode") H("pDevPtr") H("pDependentNodes") H("pDependencies") H("pCopyParams") struct hipify_row; \
  H("pCopy") H("pConfig") H("pCaptureStatus") H("pBuffer") H("pBorderColor") struct hipify_row; \
  H("pArrayDescriptor") H("pArray") H("pArgs") H("pAllocateArray") H("p32") H("p2") struct hipify_row; \
  H("p1") H("p") H("owner") H("own_sums") H("own_row") H("own_part") H("own_pair") struct hipify_row; \
  H("own_layouts") H("own_lane") H("own_group") H("own_descriptor") H("own") struct hipify_row; \
  H("outwards") H("outside") H("outputs") H("outputType") H("outputGrad") struct hipify_row; \
  H("outputDesc") H("output") H("outer") H("out_ptr") H("out_end") H("out_begin") struct hipify_row; \
  H("out") H("ours") H("otherwise") H("others") H("other") H("ostride") H("ostream") struct hipify_row; \
  H("osHandle") H("os") H("originalNode") H("originalGraph") H("orig") H("ordinal") struct hipify_row; \
  H("orders") H("ordered_id") H("ordered") H("order") H("options_ptr") H("options") struct hipify_row; \
  H("optional") H("option_values") H("option_vals_pptr") H("option_ptr") struct hipify_row; \
  H("optionValues") H("option") H("optimal_blocks") H("ops") H("operation") struct hipify_row; \
  H("operands") H("operand_bits") H("operand") H("open_") H("op_idx") H("op_b") struct hipify_row; \
  H("op_a") H("op_") H("opX") H("opList") H("opB") H("opA") H("op2") H("op") H("only") struct hipify_row; \
  H("onesweep") H("onembed") H("one2") H("one1") H("one") H("once") H("on_device") struct hipify_row; \
  H("old_val") H("old_tc") H("old_ci") H("old_ai") H("old") H("offsets") H("offset_tid") struct hipify_row; \
  H("offset_t") H("offset_of") H("offset_") H("offsetZ") H("offsetY") H("offsetX") struct hipify_row; \
  H("offset") H("offers") H("offering_lane") H("offered") H("off") H("of_warps") struct hipify_row; \
  H("of_warp") H("of_u8") H("of_u4") H("of_tf32") H("of_s8") H("of_s4") H("of_lane") struct hipify_row; \
  H("of_f64") H("of_f16") H("of_element") H("of_e5m2") H("of_e4m3") H("of_c") struct hipify_row; \
  H("of_bf16") H("of_b1_xor") H("of_b1_and") H("of_a_warp") H("of") H("odist") struct hipify_row; \
  H("odd_lid") H("odd_groups") H("odd") H("odata") H("occupancy") H("obstacle") struct hipify_row; \
  H("object_out") H("object") H("o") H("nz") H("ny") H("nx") H("nwm1") H("nvlsCTAs") struct hipify_row; \
  H("nvcuda") H("nvSciSync") H("nvSciBufObject") H("numeric_limits") H("number") struct hipify_row; \
  H("num_valid") H("num_tiles") H("num_threads") H("num_storage_elements") H("num_rows") struct hipify_row; \
  H("num_pixels") H("num_options") H("num_levels") H("num_lens") H("num_keys2") struct hipify_row; \
  H("num_keys1") H("num_items_") H("num_items") H("num_groups") H("num_grids") struct hipify_row; \
  H("num_elements") H("num_copies") H("num_cols") H("num_clusters") H("num_channels") struct hipify_row; \
  H("num_bytes") H("num_blocks") H("num_bits") H("num_bins") H("num_attributes") struct hipify_row; \
  H("num_args") H("numThreads") H("numRegs") H("numOptions") H("numOps") H("numNodes") struct hipify_row; \
  H("numMipmapLevels") H("numLibraryOptions") H("numLevels") H("numKernels") struct hipify_row; \
  H("numJitOptions") H("numIterations") H("numHeaders") H("numExtSems") struct hipify_row; \
  H("numExecAffinityParams") H("numEdges") H("numDevices") H("numDependencies_out") struct hipify_row; \
  H("numDependencies") H("numChannels") H("numBytes") H("numBlocks") H("numAttrs") struct hipify_row; \
  H("numAttributes") H("num") H("nullptr_t") H("nullopt") H("nrhs") H("nranks") struct hipify_row; \
  H("npos") H("now") H("nounroll") H("notify_one") H("notify_all") H("not_equal") struct hipify_row; \
  H("normcdfinv") H("normcdf") H("normalizedCoords") H("normalized") H("normalize") struct hipify_row; \
  H("norm") H("noreturn") H("none") H("noinline") H("nodes") H("nodeParams_out") struct hipify_row; \
  H("nodeParams") H("node") H("no_values") H("no_prefix") H("no_flags") H("nnzb") struct hipify_row; \
  H("nnzU") H("nnzPerRow") H("nnzM") H("nnzL") H("nnzD") H("nnzC") H("nnzB") H("nnzA") struct hipify_row; \
  H("nnz") H("nlayers") H("niters") H("nibbles") H("next_type") H("next_pot") struct hipify_row; \
  H("next_lid") H("next_key") H("next_idx") H("next_id") H("nextPos") H("nextBit") struct hipify_row; \
  H("next4") H("next2") H("next") H("newcomm") H("new_val") H("newValue") H("never_pad") struct hipify_row; \
  H("never") H("nev") H("neutral") H("neu") H("netName") H("neighbours") H("negss") struct hipify_row; \
  H("negligible") H("negative") H("neg_zero") H("neg") H("needs_linking") H("needed") struct hipify_row; \
  H("nearest") H("ne") H("ndev") H("ncolors") H("nbDims") H("nb") H("native_y") struct hipify_row; \
  H("native_x") H("native") H("narrow_fma") H("narrow") H("nans") H("nanoseconds") struct hipify_row; \
  H("nan") H("names") H("named_category_in") H("named_category") H("named") struct hipify_row; \
  H("name_thread") H("name_stream") H("name_expressions") H("name_expression") struct hipify_row; \
  H("name_device") H("name") H("n_stride") H("n_iter") H("nStride") H("nInputs") struct hipify_row; \
  H("nId") H("nGPUs") H("nDim") H("n") H("myrank") H("mutex") H("multiset") struct hipify_row; \
  H("multiply_halves") H("multiply_add") H("multiply") H("multiplies") H("multiple") struct hipify_row; \
  H("multi_grid_group") H("multiProcessorCount") H("multiGpuBoardGroupID") struct hipify_row; \
  H("mulhilo32") H("mul_") H("mul1") H("mul0") H("msg_desc") H("msg") H("ms") H("moved") struct hipify_row; \
  H("move_within_warp") H("move_inside") H("move") H("most_blocks") H("most") struct hipify_row; \
  H("monostate") H("momentum") H("modulo") H("module") H("modes") H("model") H("mode") struct hipify_row; \
  H("mod_mul_m2") H("mod_mul_m1") H("mod_m2") H("mod_m1") H("mod") H("mma_sync") struct hipify_row; \
  H("missing_magnitude") H("missProp") H("miptail") H("mipmappedArray") struct hipify_row; \
  H("mipmapLevelBias") H("mipmapFilterMode") H("mipmapDesc") H("mipmap") H("mipLevel") struct hipify_row; \
  H("miopen") H("minus") H("minor_version") H("minor") H("minimum") H("min_size") struct hipify_row; \
  H("min_shift") H("min_mipmap_level") H("min_grid_size") H("min_exponent10") struct hipify_row; \
  H("min_exponent") H("min_bytes_to_hold") H("min_bin") H("minMipmapLevelClamp") struct hipify_row; \
  H("minMipMapLevelClamp") H("minCTAs") H("minBlocksPerMultiprocessor") H("min") struct hipify_row; \
  H("milli") H("midpoint") H("middle") H("mid_key") H("mid_id") H("mid") H("mi") struct hipify_row; \
  H("mhaDesc") H("mfmt") H("mfma_4x4") H("mfma_16x16") H("mexp") H("method") struct hipify_row; \
  H("meta_group_size") H("meta_group_rank") H("messages") H("messageType") H("message") struct hipify_row; \
  H("merge_step") H("merge_sort") H("merge_rank") H("merge_path") H("merge_keys") struct hipify_row; \
  H("merge_impl") H("merge") H("memsetParams") H("memset") H("memory_order_seq_cst") struct hipify_row; \
  H("memory_order_release") H("memory_order_relaxed") H("memory_order_consume") struct hipify_row; \
  H("memory_order_acquire") H("memory_order_acq_rel") H("memory_order") struct hipify_row; \
  H("memory_limit") H("memoryPoolsSupported") H("memoryPoolSupportedHandleTypes") struct hipify_row; \
  H("memoryClockRate") H("memoryBusWidth") H("memoryBarrier") H("memory") struct hipify_row; \
  H("memcpy_async") H("memcpy") H("memcmp") H("members_t") H("members_") H("members") struct hipify_row; \
  H("member") H("mem_scope") H("mem_row_major") H("mem_pool") H("mem_order") struct hipify_row; \
  H("mem_col_major") H("memSyncDomainMap") H("memSyncDomain") H("memPitch") struct hipify_row; \
  H("memPerBlock") H("memOperationType") H("memHandleType") H("memHandleDesc") struct hipify_row; \
  H("memHandle") H("megahertz") H("meanDesc") H("mean") H("me") H("mb") struct hipify_row; \
  H("may_join_value") H("may_alias") H("maximum") H("maximize") H("maxima") struct hipify_row; \
  H("max_word") H("max_width") H("max_threads_per_cu") H("max_threads") H("max_sweeps") struct hipify_row; \
  H("max_size") H("max_num_blocks") H("max_mipmap_level") H("max_key") struct hipify_row; \
  H("max_exponent10") H("max_exponent") H("max_exp") H("max_digits10") H("max_cu_count") struct hipify_row; \
  H("max_blocks") H("max_block_size") H("max_bins") H("max_bin") struct hipify_row; \
  H("maxThreadsPerMultiProcessor") H("maxThreadsPerBlock") H("maxThreadsDim") struct hipify_row; \
  H("maxTextureCubemapLayered") H("maxTextureCubemap") H("maxTexture3DAlt") struct hipify_row; \
  H("maxTexture3D") H("maxTexture2DMipmap") H("maxTexture2DLinear") struct hipify_row; \
  H("maxTexture2DLayered") H("maxTexture2DGather") H("maxTexture2D") struct hipify_row; \
  H("maxTexture1DMipmap") H("maxTexture1DLinear") H("maxTexture1DLayered") struct hipify_row; \
  H("maxTexture1D") H("maxSurfaceCubemapLayered") H("maxSurfaceCubemap") struct hipify_row; \
  H("maxSurface3D") H("maxSurface2DLayered") H("maxSurface2D") H("maxSurface1DLayered") struct hipify_row; \
  H("maxSurface1D") H("maxSize") H("maxSharedMemoryPerMultiProcessor") struct hipify_row; \
  H("maxMipmapLevelClamp") H("maxMipMapLevelClamp") H("maxGridSize") struct hipify_row; \
  H("maxDynamicSharedSizeBytes") H("maxCTAs") H("maxBlocksPerMultiProcessor") struct hipify_row; \
  H("maxAnisotropy") H("maxAniso") H("max") H("matrix_product") H("matrix_b") struct hipify_row; \
  H("matrix_a") H("matrix") H("matrices") H("matmulDesc") H("mathType") H("math") struct hipify_row; \
  H("matches") H("matched") H("match_any") H("match_all") H("match") H("matLayout") struct hipify_row; \
  H("matC") H("matB") H("matA") H("mask_t") H("mask_shift") H("maskNumBits") struct hipify_row; \
  H("maskIdx") H("mask") H("mark_in") H("mark") H("margin") H("map_shared_rank") struct hipify_row; \
  H("mapInfoList") H("map") H("mantissa") H("managedMemory") H("managed") H("malloc") struct hipify_row; \
  H("make_vector_type_impl") H("make_vector_type") H("make_usable") H("make_uint4") struct hipify_row; \
  H("make_tuple") H("make_signed") H("make_pipeline") H("make_pair") struct hipify_row; \
  H("make_index_sequence_value") H("make_index_sequence_impl") H("make_index_sequence") struct hipify_row; \
  H("make_hipPos") H("make_hipPitchedPtr") H("make_hipFloatComplex") H("make_hipExtent") struct hipify_row; \
  H("make_hipDoubleComplex") H("make_hipComplex") H("make_half2") H("make_float4") struct hipify_row; \
  H("make_float2") H("make_double4") H("make_double2") H("make_") H("make") struct hipify_row; \
  H("major_version") H("major") H("magnitude") H("magic") H("macro") H("m_state") struct hipify_row; \
  H("m_engine") H("m") H("lwork") H("luidDeviceNodeMask") H("luid") H("ltu") H("lt") struct hipify_row; \
  H("ls") H("lround") H("lrnN") H("lrnK") H("lrnDesc") H("lrnBeta") H("lrnAlpha") struct hipify_row; \
  H("lrn") H("lrint") H("lr") H("lowest_lane") H("lowest") H("lowered_variables") struct hipify_row; \
  H("lowered_name") H("lowered") H("lower_rows") H("lower") H("low_inverse") struct hipify_row; \
  H("low_bits") H("low") H("losses") H("longlong8") H("longlong4") H("longlong3") struct hipify_row; \
  H("longlong2") H("longlong16") H("longlong1") H("longlong") H("longer") H("long_name") struct hipify_row; \
  H("long8") H("long4") H("long3") H("long2") H("long16") H("long1") H("logical_warp") struct hipify_row; \
  H("logf") H("logb") H("log_lambda") H("log_bytes") H("logSizeRet") H("log2") struct hipify_row; \
  H("log1p") H("log") H("locked") H("lock_guard") H("lock") H("location") H("local_dir") struct hipify_row; \
  H("localSizeBytes") H("localL1CacheSupported") H("locHint") H("loaded") H("load_type") struct hipify_row; \
  H("load_through_hip") H("load_places") H("load_n") H("load_matrix_sync") struct hipify_row; \
  H("load_matrices") H("load_ldg") H("load_keys") H("load_from_memory") H("load_flags") struct hipify_row; \
  H("load_cv") H("load_cs") H("load_count") H("load_cg") H("load_ca") H("load") struct hipify_row; \
  H("lo32") H("lo1") H("lo0") H("lo") H("lnx") H("llval") H("llround") H("llrint") struct hipify_row; \
  H("llmin") H("llmax") H("llValue") H("ll") H("live") H("list") H("linktype") struct hipify_row; \
  H("linker") H("linked") H("link") H("lines_are_columns") H("lines") H("linear_tid") struct hipify_row; \
  H("linear_id") H("linear_from_srgb") H("linear") H("line") H("limits") H("limit") struct hipify_row; \
  H("lid") H("libraryOptions") H("libraryOptionValues") H("library") H("lhs_digits") struct hipify_row; \
  H("lhs") H("levels") H("level_count") H("levelArray") H("level") H("leu") H("letters") struct hipify_row; \
  H("letter") H("lesser") H("less_v") H("less_k") H("less_equal") H("less") H("lens") struct hipify_row; \
  H("length") H("len") H("left_id") H("left_column") H("left") H("least_normal") struct hipify_row; \
  H("leastPriority") H("least") H("leading_zeros") H("leadingZeroes") H("leading") struct hipify_row; \
  H("leaders") H("leader") H("lead") H("le") H("ldxf") H("ldx") H("ldv") H("ldu") struct hipify_row; \
  H("ldt") H("lds_size") H("ldinvA") H("ldexp") H("ldc") H("ldb") H("lda") H("ld") struct hipify_row; \
  H("layouts") H("layout_t") H("layout") H("layer_and_face") H("layerParam") struct hipify_row; \
  H("layerHeight") H("layerBias") H("layer") H("launches") H("launch_number") struct hipify_row; \
  H("launchParamsList") H("launch") H("latest") H("later") H("latch") H("last_thread") struct hipify_row; \
  H("last_slash") H("last_seen") H("last_keys") H("lastMipmapLevel") H("lastLayer") struct hipify_row; \
  H("lastLane") H("last") H("largest") H("lanes_holding") H("lanes_before") H("lanes_") struct hipify_row; \
  H("lanes") H("lane_width") H("lane_range") H("lane_of_rank") H("lane_of") struct hipify_row; \
  H("lane_mask") H("lane_id") H("lane_delta") H("lane_bits") H("lane_") H("laneMask") struct hipify_row; \
  H("laneId") H("lane") H("lambda") H("labels") H("labeled_partition") H("label_bits") struct hipify_row; \
  H("label") H("l2CacheSize") H("l") H("kvp") H("kvb") H("kv") H("ku") H("ks") struct hipify_row; \
  H("known") H("kname") H("kl") H("kind") H("keys_tmp") H("keys_store") H("keys_out") struct hipify_row; \
  H("keys_load") H("keys_input") H("keys_in2") H("keys_in1") H("keys_in") struct hipify_row; \
  H("keys_alias") H("keys2_end") H("keys2_beg") H("keys2") H("keys1_end") H("keys1_beg") struct hipify_row; \
  H("keys1") H("keys") H("keyedMutex") H("key_value") H("key_type_2") H("key_type_1") struct hipify_row; \
  H("key_type2") H("key_type1") H("key_type") H("key_tuple") H("key_inputs") struct hipify_row; \
  H("key_codec") H("key_b") H("key_a") H("key2") H("key1") H("key") H("kernels") struct hipify_row; \
  H("kernelParams") H("kernelName") H("kernelExecTimeoutEnabled") H("kernel") H("kern") struct hipify_row; \
  H("kept") H("keeps_first") H("keep_order") H("keepDim") H("kb") H("k_temp") struct hipify_row; \
  H("kMaskNumBits") H("k1") H("k") H("jump") H("joined") H("jobz") H("jobv") H("jobu") struct hipify_row; \
  H("jnf") H("jn") H("jitOptionsValues") H("jitOptions") H("j1") H("j0") H("j") struct hipify_row; \
  H("ival") H("iu") H("itype") H("itr") H("iterator_") H("iterator") H("iterations") struct hipify_row; \
  H("iter_") H("iter2") H("iter1") H("iter") H("items_left") H("items") H("item_scale") struct hipify_row; \
  H("item_index") H("item") H("it") H("istride") H("istream") H("is_zero") H("is_write") struct hipify_row; \
  H("is_whole_wave_here") H("is_void") H("is_version") H("is_value_next") H("is_valid") struct hipify_row; \
  H("is_upload") H("is_unique") H("is_unchanged") H("is_tuple") struct hipify_row; \
  H("is_trivially_copyable") H("is_trivial") H("is_transposed") H("is_transparent") struct hipify_row; \
  H("is_translated") H("is_tail") H("is_subnormal") H("is_standard_layout") H("is_srgb") struct hipify_row; \
  H("is_signed") H("is_shared_workaround") H("is_set") H("is_second") H("is_scalar") struct hipify_row; \
  H("is_same_v") H("is_same") H("is_row_major") H("is_relocatable") H("is_reference") struct hipify_row; \
  H("is_read") H("is_qualified") H("is_pointer") H("is_plain") H("is_padded") struct hipify_row; \
  H("is_older_standard") H("is_odd") H("is_nvidias") H("is_number") H("is_num") struct hipify_row; \
  H("is_notanumber") H("is_normalised") H("is_normal") H("is_no_warp_elsewhere") struct hipify_row; \
  H("is_ne") H("is_nan") H("is_lower") H("is_lock_free") H("is_last") H("is_known") struct hipify_row; \
  H("is_integral") H("is_infinite") H("is_inf") H("is_incomplete") struct hipify_row; \
  H("is_how_hipsolver_works") H("is_hips") H("is_hint") H("is_head") H("is_half_a_wave") struct hipify_row; \
  H("is_half") H("is_for_real_architecture") H("is_fnuz") H("is_floating_point") struct hipify_row; \
  H("is_float") H("is_flag") H("is_first_of_warp") H("is_first_lane") H("is_finite") struct hipify_row; \
  H("is_final") H("is_filtered") H("is_enum") H("is_empty") H("is_elementwise") struct hipify_row; \
  H("is_e5m2") H("is_double") H("is_device_by_default") H("is_described") struct hipify_row; \
  H("is_defined") H("is_cooperative") H("is_convertible") H("is_constructible_v") struct hipify_row; \
  H("is_const_v") H("is_caller") H("is_by_columns") H("is_base_of") H("is_b_signed") struct hipify_row; \
  H("is_b_e5m2") H("is_b_by_columns") H("is_arithmetic") H("is_any_of") struct hipify_row; \
  H("is_always_lock_free") H("is_a_signed") H("is_a_e5m2") H("is_a_by_rows") H("is_a") struct hipify_row; \
  H("is_") H("isTrue") H("isMultiGpuBoard") H("isManaged") H("isLargeBar") struct hipify_row; \
  H("isEnabled") H("is") H("iree_hal_hip_driver_module_register") H("ipiv") struct hipify_row; \
  H("ipcEventSupported") H("invoke_one_broadcast") H("invoke_one") H("invalid") struct hipify_row; \
  H("inv_scale") H("invAsize") H("invA") H("interpret") H("interp") H("internal") struct hipify_row; \
  H("interleave") H("integrated") H("integral_constant") H("integer_sequence") struct hipify_row; \
  H("int8_t") H("int8") H("int64_t") H("int4") H("int32_t") H("int32") H("int3") struct hipify_row; \
  H("int2") H("int16_t") H("int16") H("int128_t") H("int1") H("instantiateParams") struct hipify_row; \
  H("instance") H("inst") H("insideLanes") H("inside") H("insert_field") H("insert") struct hipify_row; \
  H("inputs") H("input_type") H("input_size") H("input_it") H("input_count") struct hipify_row; \
  H("input_b") H("input_a") H("inputType") H("inputMode") H("inputGrad") H("inputDesc") struct hipify_row; \
  H("input2") H("input1") H("input") H("inject_idx") H("initializer_list") struct hipify_row; \
  H("initialRefcount") H("initial") H("init_value") H("init_type") H("init") struct hipify_row; \
  H("info_log_bytes") H("info_log") H("info") H("infinity") H("infinite") struct hipify_row; \
  H("inequality") H("inembed") H("indices") H("indiceDesc") H("indice") H("indexs") struct hipify_row; \
  H("index_type") H("index_sequence") H("index_") H("indexY") H("indexX") struct hipify_row; \
  H("indexDescs") H("indexCount") H("index") H("incy") H("incx") H("increment") struct hipify_row; \
  H("inclusive_scan_update") H("inclusive_scan") H("inclusive") H("includeNames") struct hipify_row; \
  H("in_whole_rows") H("in_warp") H("in_volume") H("in_software") H("in_shared") struct hipify_row; \
  H("in_row") H("in_range") H("in_ptr") H("in_place") H("in_offset") H("in_local") struct hipify_row; \
  H("in_image") H("in_hardware") H("in_global") H("in_end") H("in_cube") H("in_c") struct hipify_row; \
  H("in_braces") H("in_begin") H("in_a") H("inMode") H("in2") H("in1") H("in") struct hipify_row; \
  H("implicit_one") H("impl_") H("impl") H("image_size") H("image") H("imag") H("ilogb") struct hipify_row; \
  H("il") H("ij") H("ihiprtcLinkState") H("ihipStream_t") H("ihipModule_t") struct hipify_row; \
  H("ihipModuleSymbol_t") H("ihipMemPoolHandle_t") H("ihipMemGenericAllocationHandle") struct hipify_row; \
  H("ihipLinkState_t") H("ihipLibrary_t") H("ihipKernel_t") H("ihipGraph") struct hipify_row; \
  H("ihipEvent_t") H("ihipCtx_t") H("ihNegInf") H("ihNeg0") H("ihNaN") H("ihInf") struct hipify_row; \
  H("ignored") H("ignore_t") H("ignore_denormal_mode") H("ignore") H("ifmin") H("ifmax") struct hipify_row; \
  H("ifNegInf") H("ifNeg0") H("ifNaN") H("ifInf") H("idx_start") H("idx_b") H("idx_a") struct hipify_row; \
  H("idxType") H("idxBase") H("idx") H("idist") H("identity") H("idata") H("id_wrapper") struct hipify_row; \
  H("id_type") H("id_out") H("id_") H("id") H("i_mod4") H("iValue") H("i8val") struct hipify_row; \
  H("i8data") H("i4") H("i32val") H("i32_16x16x16_iu8") H("i16val") H("i") H("hypotf") struct hipify_row; \
  H("hypot") H("hybA") H("hyDesc") H("hy") H("hxDesc") H("hx") H("htrunc") struct hipify_row; \
  H("htanh_approx") H("htanh") H("hsub") H("hstPtr") H("hsqrt") H("hsize") H("hsin") struct hipify_row; \
  H("hs") H("hrsqrt") H("hrint") H("hrcp") H("hr") H("hotfix") H("host_pointer") struct hipify_row; \
  H("host_name") H("hostRegisterSupported") H("hostRegisterReadOnlySupported") struct hipify_row; \
  H("hostPtr") H("hostPointer") H("hostNativeAtomicSupported") H("hostFunction") struct hipify_row; \
  H("host") H("hopcount") H("holds_upper") H("holds_a_line") H("holds") H("holder") struct hipify_row; \
  H("hmul") H("hmod") H("hmin") H("hmax") H("hlog2") H("hlog10") H("hlog") H("hitRatio") struct hipify_row; \
  H("hitProp") H("histogram") H("hist") H("hip") H("hints") H("hint_values") struct hipify_row; \
  H("hint_count") H("hint") H("highest") H("high_resolution_clock") H("high_inverse") struct hipify_row; \
  H("high") H("hide") H("hiddenSize") H("hi32") H("hi1") H("hi0") H("hi") H("hfunc") struct hipify_row; \
  H("hfloor") H("hexp2") H("hexp10") H("hexp") H("held") H("height") H("headers") struct hipify_row; \
  H("header_names") H("header") H("head_flags") H("head_flag") H("head_") H("head") struct hipify_row; \
  H("hdpRegFlushCntl") H("hdpMemFlushCntl") H("hcos") H("hceil") struct hipify_row; \
  H("hc_get_workitem_absolute_id") H("hc_get_") H("hc_fun") H("hash") struct hipify_row; \
  H("has_unknown_option") H("has_single_bit") H("has_own_integers") H("has_hip_vectors") struct hipify_row; \
  H("has_float") H("has_exchanged_operands") H("has_edge") H("has_double") struct hipify_row; \
  H("hasWarpVote") H("hasWarpShuffle") H("hasWarpBallot") H("hasThreadFenceSystem") struct hipify_row; \
  H("hasSyncThreadsExt") H("hasSurfaceFuncs") H("hasSharedInt64Atomics") struct hipify_row; \
  H("hasSharedInt32Atomics") H("hasSharedFloatAtomicExch") H("hasGlobalInt64Atomics") struct hipify_row; \
  H("hasGlobalInt32Atomics") H("hasGlobalFloatAtomicExch") H("hasFunnelShift") struct hipify_row; \
  H("hasFloatAtomicAdd") H("hasDynamicParallelism") H("hasDoubles") H("has3dGrid") struct hipify_row; \
  H("hardware_type") H("hardware") H("handles") H("handle_type") H("handle_out") struct hipify_row; \
  H("handle_") H("handleTypes") H("handleType") H("handle") H("halfraw2") H("halfraw") struct hipify_row; \
  H("half_value") H("half_of_product") H("half_fma") H("half_block") H("half2") struct hipify_row; \
  H("half") H("haddu") H("hadd") H("h_stride") H("h_state") H("h_sh2_tbl") struct hipify_row; \
  H("h_sh1_tbl") H("h_pos_tbl") H("h_nnzU") H("h_nnzM") H("h_nnzL") H("h_mask") struct hipify_row; \
  H("h_csrValU") H("h_csrValL") H("h_csrValA") H("h_Ux") H("h_Up") H("h_Ui") H("h_Q") struct hipify_row; \
  H("h_P") H("h_Mx") H("h_Mp") H("h_Mi") H("h_Lx") H("h_Lp") H("h_Li") H("h_A2P76") struct hipify_row; \
  H("h_A2P127") H("h_A2") H("h_A1P76") H("h_A1P127") H("h_A1") H("hTexRef") H("hStride") struct hipify_row; \
  H("hStream") H("hSrc") H("hRnrmF") H("hOffsetSrc") H("hOffsetDst") H("hOffset") struct hipify_row; \
  H("hNode") H("hMipmappedArray") H("hMipMappedArray") H("hGraphExec") H("hGraph") struct hipify_row; \
  H("hErrorNode_out") H("hDst") H("hDesc") H("hArray") H("h2trunc") H("h2tanh_approx") struct hipify_row; \
  H("h2tanh") H("h2sqrt") H("h2sin") H("h2rsqrt") H("h2rint") H("h2rcp") H("h2r") struct hipify_row; \
  H("h2log2") H("h2log10") H("h2log") H("h2floor") H("h2exp2") H("h2exp10") H("h2exp") struct hipify_row; \
  H("h2cos") H("h2ceil") H("h") H("guard") H("gtu") H("gt") H("groups") H("group_size") struct hipify_row; \
  H("group_index") H("group_id") H("group_dim") H("groupCount") H("group") struct hipify_row; \
  H("grid_size0") H("grid_size") H("grid_rank") H("grid_queue") H("grid_group") struct hipify_row; \
  H("grid_dim") H("gridSize") H("gridDimZ") H("gridDimY") H("gridDimX") H("gridDim") struct hipify_row; \
  H("grid") H("green") H("greatestPriority") H("greatest") H("greater_v") H("greater") struct hipify_row; \
  H("graph_out") H("graphExec") H("graph") H("granularity") H("grady") H("gradx") struct hipify_row; \
  H("gradients") H("gradient") H("gradScale") H("gradInDesc") H("gradIn") H("gradDesc") struct hipify_row; \
  H("grad") H("gpus") H("gpuDirectRDMAWritesOrdering") H("gpuDirectRDMASupported") struct hipify_row; \
  H("gpuDirectRDMAFlushWritesOptions") H("gpuDirectRDMACapable") H("gpuAtomicAdd") struct hipify_row; \
  H("gpu") H("goes_up") H("gmem_ptr") H("globfree") H("global_tid") H("global_ptr") struct hipify_row; \
  H("globalL1CacheSupported") H("global") H("glob_t") H("glob") H("gl_pathv") struct hipify_row; \
  H("gl_pathc") H("gives_way") H("giver") H("given") H("gfx950") H("gfx942") H("gfx90a") struct hipify_row; \
  H("gfx908") H("gfx906") H("gfx900") H("gfx803") H("gfx1201") H("gfx1200") H("gfx1102") struct hipify_row; \
  H("gfx1100") H("gfx1030") H("geu") H("getenv") H("get_value") H("get_type") struct hipify_row; \
  H("get_target") H("get_prefix") H("get_native_vector") H("get_native_pointer") struct hipify_row; \
  H("get_layout") H("get_id") H("get_handle") H("get_float") H("get_flag") struct hipify_row; \
  H("get_double") H("get_bit") H("getStreamFromPoolMasqueradingAsCUDA") struct hipify_row; \
  H("getStreamFromPool") H("getStreamFromExternalMasqueradingAsCUDA") struct hipify_row; \
  H("getStreamFromExternal") H("getDefaultHIPStreamMasqueradingAsCUDA") struct hipify_row; \
  H("getDefaultCUDAStream") H("getCurrentHIPStreamMasqueradingAsCUDA") struct hipify_row; \
  H("getCurrentCUDAStream") H("get") H("generator") H("gen") H("gebsr2gebsc_bufferSize") struct hipify_row; \
  H("ge") H("gcnArchName") H("gather_through_hip") H("gather_row") H("gather_column") struct hipify_row; \
  H("gather") H("g2") H("g1") H("g") H("fwd_algo") H("fwdMode") H("fval") H("future") struct hipify_row; \
  H("fused_multiply_add") H("fused_copy") H("functions") H("function_address") struct hipify_row; \
  H("functionPtr") H("function") H("func_max_threads_per_block") H("funcPtr") H("func") struct hipify_row; \
  H("full") H("ftell") H("fseek") H("front") H("from_whole_rows") H("from_wave_lane") struct hipify_row; \
  H("from_top") H("from_previous_group") H("from_port") H("from_partner") struct hipify_row; \
  H("from_next_group") H("from_lane") H("from_input") H("from_halves") H("from_fp8") struct hipify_row; \
  H("from_first") H("from_f16") H("from_e5m2") H("from_e4m3") H("from_context") struct hipify_row; \
  H("from_bf16") H("from_below") H("from_above") H("from") H("frexp") H("free_key") struct hipify_row; \
  H("free") H("fread") H("fragment") H("fraction_bits") H("fraction") H("fr") struct hipify_row; \
  H("fprintf") H("fp8x2_low") H("fp8x2_high") H("fp8_source") H("fp6") H("fp4") struct hipify_row; \
  H("fp32") H("fp16") H("fp") H("four_products") H("four") H("foundInf") H("found") struct hipify_row; \
  H("forward") H("formula") H("formatDesc") H("format") H("formals") H("forget") struct hipify_row; \
  H("force_cuda_host_device") H("for_hip") H("for_first") H("for_each_index") struct hipify_row; \
  H("for_block_of") H("for_a_lone_warp") H("folder") H("folded") H("fnx") H("fname") struct hipify_row; \
  H("fn") H("fmt") H("fmin") H("fmax") H("fmaf") H("fma_name") H("fma_error") H("fma") struct hipify_row; \
  H("fm") H("flushRemoteWrites") H("flush") H("floor") H("float_to_bfloat16") struct hipify_row; \
  H("float_2_bfloatraw") H("float8") H("float4") H("float3") H("float2") H("float16") struct hipify_row; \
  H("float1") H("flat_tid") H("flat_id") H("flat") H("flags_op") H("flagsPtr") struct hipify_row; \
  H("flags") H("flag_type") H("flag_tails") H("flag_op") H("flag_heads") H("flag") struct hipify_row; \
  H("fl") H("fits") H("fit_larger") H("fit_items") H("first_warp") H("first_thread") struct hipify_row; \
  H("first_of_slice") H("first_lane") H("first_item_of_warp") H("first_") struct hipify_row; \
  H("firstMipmapLevel") H("firstLayer") H("firstLane") H("first") H("finite_f16") struct hipify_row; \
  H("finite_bf16") H("finish_arrivals") H("finer") H("fine_grained_memory") struct hipify_row; \
  H("find_top_bit") H("find_if") H("findMode") H("find") H("final") H("filterMode") struct hipify_row; \
  H("filterDesc") H("filter") H("filled") H("fill_size") H("fill_fragment") struct hipify_row; \
  H("fillMode") H("fill") H("filename") H("file_path") H("fileName") H("file") struct hipify_row; \
  H("field") H("fflush") H("fetch_xor") H("fetch_sub") H("fetch_or") H("fetch_min") struct hipify_row; \
  H("fetch_max") H("fetch_and_update") H("fetch_and") H("fetch_add") H("fetch") struct hipify_row; \
  H("fence") H("fd") H("fclose") H("fb") H("fatbin") H("fast_array") H("fastMode") struct hipify_row; \
  H("false_type") H("failure") H("failIdx") H("factory") H("factorisation") H("factor") struct hipify_row; \
  H("fact_alg") H("face") H("fabsf") H("fabs") H("fa") H("fValue") H("fPtr") struct hipify_row; \
  H("fNegInf") H("fNeg0") H("fNaN") H("fMode") H("fInf") H("f8_exponent") struct hipify_row; \
  H("f8_denormal_act_exponent") H("f8_bias") H("f8") H("f64") H("f32_16x16x16_f16") struct hipify_row; \
  H("f32_16x16x16_bf16") H("f2val") H("f2") H("f16_16x16x16_f16") H("f16") H("f") struct hipify_row; \
  H("extract_field") H("extra") H("extents") H("extentWidth") H("extentHeight") struct hipify_row; \
  H("extentDepth") H("extent") H("ext_type") H("ext_size") H("extSem_out") struct hipify_row; \
  H("extSemWait") H("extSemSignal") H("extSemArray") H("extSem") H("extMem_out") struct hipify_row; \
  H("extMem") H("expression") H("export_data") H("exponent_diff") H("exponent_bits") struct hipify_row; \
  H("exponent") H("expf") H("experimental") H("expects_hiprtcs_types") H("expected_") struct hipify_row; \
  H("expected") H("exp_low_cutoff") H("expAvgSqIn") H("expAvgSq") H("expAvgOut") struct hipify_row; \
  H("expAvgIn") H("expAvgDesc") H("expAvg") H("exp10") H("exp") H("exit") struct hipify_row; \
  H("executable") H("execAffinityParams") H("exec") H("exclusive_scan_update") struct hipify_row; \
  H("exclusive_scan") H("exclusive") H("exchanged") H("exchange_operands") struct hipify_row; \
  H("exchange_n") H("exchange") H("excess") H("exception") H("ex") H("every_lane") struct hipify_row; \
  H("event_out") H("event_attributes") H("event_") H("eventWait") H("eventRecord") struct hipify_row; \
  H("event") H("even_lid") H("even_groups") H("even") H("error_node") struct hipify_row; \
  H("error_log_bytes") H("error_log") H("errorString") H("errorNode") H("errorFromNode") struct hipify_row; \
  H("errorDesc") H("error") H("errNode_out") H("err") H("erfinv") H("erfcx") struct hipify_row; \
  H("erfcinv") H("erfc") H("erf") H("erase") H("equality") H("equal_to") H("equal_op") struct hipify_row; \
  H("equ") H("eq_v") H("eq") H("epsilon") H("eps") H("epilogue") H("env") H("entry") struct hipify_row; \
  H("entries") H("engine") H("endl") H("end_row") H("end_range_in") H("end_range") struct hipify_row; \
  H("end_offset") H("end_of_segment") H("end_bit") H("end_b") H("end_a") H("end2") struct hipify_row; \
  H("end1") H("end") H("encode_small_pair") H("encode_small") H("encode_fp8") struct hipify_row; \
  H("encode") H("enable_if_t") H("enable_if") H("enable") H("empty_type") H("empty") struct hipify_row; \
  H("emplace") H("ellValue") H("ellIdxType") H("ellCols") H("ellColInd") H("elements") struct hipify_row; \
  H("element_type") H("element_t") H("element_of_line") H("element_count") struct hipify_row; \
  H("elementSizeBytes") H("elementSize") H("element") H("elemSize") H("eighth") struct hipify_row; \
  H("edges") H("edge") H("econ") H("earlier") H("e5m2") H("e4m3") H("e3m2") H("e2m3") struct hipify_row; \
  H("e2m1") H("e") H("dynamic_extent") H("dynamicSmemSize") H("dynamicSmemBytes") struct hipify_row; \
  H("dynamic") H("dyn_smem_size") H("dynSharedMemPerBlk") H("dy_view") H("dy_shape") struct hipify_row; \
  H("dy_described") H("dy_data") H("dyDesc") H("dy") H("dx_shape") H("dx_described") struct hipify_row; \
  H("dx_data") H("dx_blend") H("dxDesc") H("dx") H("dweight") H("dw_data") H("dwDesc") struct hipify_row; \
  H("dw") H("duration_cast") H("duration") H("dummy_flag") H("dummy") H("du") H("dtype") struct hipify_row; \
  H("dsts") H("dst_lane") H("dst_item") H("dst_idx") H("dstZ") H("dstY") struct hipify_row; \
  H("dstXInBytes") H("dstPtr") H("dstPos") H("dstPitch") H("dstOffset") struct hipify_row; \
  H("dstMemoryType") H("dstLocHint") H("dstLOD") H("dstHost") H("dstHeight") struct hipify_row; \
  H("dstDeviceId") H("dstDevice") H("dstArray") H("dst") H("ds") H("dropped") struct hipify_row; \
  H("dropout") H("drop_mask") H("driverVersion") H("driverStatus") H("draws") H("draw") struct hipify_row; \
  H("dptr") H("dpp_ctrl") H("dpitch") H("download_scalars") H("down") H("doutput") struct hipify_row; \
  H("double_2_bfloatraw") H("double8") H("double4") H("double3") H("double2") struct hipify_row; \
  H("double16") H("double1") H("dot_product") H("dot4") H("dot2") H("dot") H("done") struct hipify_row; \
  H("domain") H("doit") H("do_op") H("dnVecDescr") H("dnMatDescr") H("dlsym") struct hipify_row; \
  H("dlopen") H("dlerror") H("dl") H("divisors") H("divisor") H("div_") struct hipify_row; \
  H("distribution") H("distance_") H("distance") H("dispatch") H("discard") H("dis") struct hipify_row; \
  H("directions") H("direction") H("directManagedMemAccessFromHost") H("dirMode") struct hipify_row; \
  H("dirA") H("dir") H("dinputDesc") H("dinput") H("dimsA") H("dims") H("dimensions") struct hipify_row; \
  H("dim_threads") H("dim_clusters") H("dim_blocks") H("dimCount") H("dimBlocks") struct hipify_row; \
  H("dim3") H("dim") H("dilations") H("dilation_w") H("dilation_h") H("dilationA") struct hipify_row; \
  H("digits10") H("digits") H("digit") H("differs") H("differences") struct hipify_row; \
  H("difference_type") H("diagonal") H("diagnostic") H("diagType") H("diag2") H("diag1") struct hipify_row; \
  H("diag") H("dhyDesc") H("dhy") H("dhxDesc") H("dhx") H("devlist") H("devices") struct hipify_row; \
  H("device_scalar_bytes") H("device_pointer") H("device_name") H("device_id") struct hipify_row; \
  H("device_flags") H("device_coherent") H("device_builtin_texture_type") struct hipify_row; \
  H("device_arr") H("devicePointer") H("deviceOverlap") H("deviceList") H("deviceInfo") struct hipify_row; \
  H("deviceId") H("deviceBitMask") H("device2") H("device1") H("device") H("deviation") struct hipify_row; \
  H("dev_ptr") H("devPtr") H("devIpiv") H("devInfo") H("dev") H("deterministic") struct hipify_row; \
  H("determinism") H("detail") H("destroy") H("destination") H("dest") H("descriptor") struct hipify_row; \
  H("description") H("described_by") H("described") H("descrD") H("descrC") H("descrB") struct hipify_row; \
  H("descrA") H("descr") H("desc_list") H("desc") H("derived") H("depth_shrinks") struct hipify_row; \
  H("depth") H("dependencyData") H("dependencies_out") H("dependencies") H("denorm_min") struct hipify_row; \
  H("delta_time") H("delta") H("degrees") H("define") struct hipify_row; \
  H("deferredMappingHipArraySupported") H("default_") H("decomposer") H("decode_small") struct hipify_row; \
  H("decode_fp8") H("decode") H("declval") H("decay_type") H("decay_t") H("decay") struct hipify_row; \
  H("debug") H("deallocate") H("dcyDesc") H("dcy") H("dcxDesc") H("dcx") H("db_view") struct hipify_row; \
  H("db_shape") H("dbDesc") H("db") H("datatype") H("data_type") H("data_t") struct hipify_row; \
  H("data_sizes") H("data_size") H("data_beta") H("data_alpha") H("dataTypeB") struct hipify_row; \
  H("dataTypeA") H("dataType") H("dataSizes") H("dataSize") H("dataOut") H("dataIn") struct hipify_row; \
  H("data") H("d_vol_sync") H("d_vector_y") H("d_vector_x") H("d_values") H("d_sync") struct hipify_row; \
  H("d_storage") H("d_scale") H("d_samples") H("d_ptr") H("d_output") H("d_out") struct hipify_row; \
  H("d_min_out") H("d_max_out") H("d_levels") H("d_layout") H("d_keys_out") struct hipify_row; \
  H("d_keys_in") H("d_keys_db") H("d_keys") H("d_items") H("d_input") H("d_in") struct hipify_row; \
  H("d_flags") H("d_data") H("d_current") H("d_counters") H("d_buffers") H("d_bias") struct hipify_row; \
  H("d_A2P76") H("d_A2P127") H("d_A2") H("d_A1P76") H("d_A1P127") H("d_A1") H("dValue") struct hipify_row; \
  H("dVal") H("dPdy") H("dPdx") H("d2") H("d1") H("d") H("cyl_bessel_i1f") struct hipify_row; \
  H("cyl_bessel_i1") H("cyDesc") H("cy") H("cxDesc") H("cx") H("current") struct hipify_row; \
  H("cuda_utils") H("cuda") H("cube") H("cub") H("cu_id") H("cuMaskSize") H("cuMask") struct hipify_row; \
  H("ctz") H("ctx") H("csrsv2Info") H("csrsm2Info") H("csr_descr") H("csrValues") struct hipify_row; \
  H("csrValU") H("csrValL") H("csrValD") H("csrValC") H("csrValB") H("csrValA") struct hipify_row; \
  H("csrVal") H("csrRowPts") H("csrRowPtrU") H("csrRowPtrL") H("csrRowPtrD") struct hipify_row; \
  H("csrRowPtrC") H("csrRowPtrB") H("csrRowPtrA") H("csrRowPtr") H("csrColIndU") struct hipify_row; \
  H("csrColIndL") H("csrColIndD") H("csrColIndC") H("csrColIndB") H("csrColIndA") struct hipify_row; \
  H("csrColInd") H("csr2gebsr_bufferSize") H("cscValues") H("cscValB") H("cscVal") struct hipify_row; \
  H("cscRowIndB") H("cscRowInd") H("cscColPtrB") H("cscColPtr") H("csType") H("create") struct hipify_row; \
  H("cout") H("counts") H("countr_zero") H("countr_one") H("countl_zero") struct hipify_row; \
  H("countl_one") H("counting_semaphore") H("counters") H("counter") H("count_type") struct hipify_row; \
  H("count_lanes") H("count_down") H("count_") H("count2") H("count1") H("count") struct hipify_row; \
  H("cospi") H("cosine") H("cosf") H("cosDesc") H("cos") H("corner") H("copysignf") struct hipify_row; \
  H("copysign") H("copy_vec") H("copy_tlev") H("copy_share") H("copy_ref_t") struct hipify_row; \
  H("copy_padded") H("copy_op") H("copy_items") H("copy_in_pieces") H("copy_cv_t") struct hipify_row; \
  H("copyValues") H("copyParams") H("copy") H("coords") H("coordinate") struct hipify_row; \
  H("cooperative_groups") H("cooperativeMultiDeviceUnmatchedSharedMem") struct hipify_row; \
  H("cooperativeMultiDeviceUnmatchedGridDim") H("cooperativeMultiDeviceUnmatchedFunc") struct hipify_row; \
  H("cooperativeMultiDeviceUnmatchedBlockDim") H("cooperativeMultiDeviceLaunch") struct hipify_row; \
  H("cooperativeLaunch") H("cooperative") H("cooValues") H("cooRows") H("cooRowInd") struct hipify_row; \
  H("cooInd") H("cooIdxType") H("cooCols") H("cooColInd") H("convolution") struct hipify_row; \
  H("convertedArgs") H("converted") H("convergent") H("convOp") H("convDesc") struct hipify_row; \
  H("contract") H("context") H("contents") H("consumers_") H("consumers") struct hipify_row; \
  H("consumer_wait") H("consumer_release") H("consumer") H("constraint") H("constants") struct hipify_row; \
  H("constant") H("const_reference") H("const_pointer") H("const_iterator") struct hipify_row; \
  H("constSizeBytes") H("config") H("conditions") H("conditional") H("condition") struct hipify_row; \
  H("cond") H("concurrentManagedAccess") H("concurrentKernels") H("compute_type") struct hipify_row; \
  H("computeType") H("computePreemptionSupported") H("computeMode") H("compute") struct hipify_row; \
  H("compressionType") H("composite") H("component_type") H("completion_") struct hipify_row; \
  H("completion") H("complete") H("compiled") H("compare_op") H("compare_exchange_weak") struct hipify_row; \
  H("compare_exchange_strong") H("compare") H("comparator") H("comp") H("common_type") struct hipify_row; \
  H("committed") H("commName") H("commIds") H("commId") H("comm") H("combine") struct hipify_row; \
  H("columns") H("column") H("cols") H("coloring") H("colorType") H("color") H("colon") struct hipify_row; \
  H("collectives") H("cold") H("col_major") H("col_id") H("coherent") H("coefs") struct hipify_row; \
  H("coefficient") H("codes") H("codec_t") H("codec_base") H("codec") H("code_bytes") struct hipify_row; \
  H("codeSizeRet") H("code") H("coalesced_threads") H("coalesced_group") H("cmpne") struct hipify_row; \
  H("cmpeq") H("cmp_less") H("cmp_equal") H("cmp") H("clz") H("cluster_rank") struct hipify_row; \
  H("cluster_index") H("cluster_group") H("clusterLaunch") H("clusterDim") struct hipify_row; \
  H("clonedGraph") H("clockRate") H("clockInstructionRate") H("clock64") H("clock") struct hipify_row; \
  H("clip") H("clear") H("clangs") H("clang") H("clamped") H("clamp_to_unit") struct hipify_row; \
  H("clamp_lane") H("clamp") H("cigParams") H("chrono") H("chosen_mask") H("chosen") struct hipify_row; \
  H("chooser") H("choices") H("choice") H("childGraph") H("check") H("char_traits") struct hipify_row; \
  H("char8") H("char4") H("char3") H("char2") H("char16") H("char1") H("channels_last") struct hipify_row; \
  H("channels") H("channelDesc") H("channel") H("change") H("cerr") H("center") struct hipify_row; \
  H("cell") H("ceiling") H("ceil_div") H("ceil") H("cdf") H("cbtype") H("cbrt") struct hipify_row; \
  H("category") H("cast_type") H("cast_to_f8x2_from_f32x2") H("cast_to_f8_from_f32") struct hipify_row; \
  H("cast_to_f8") H("cast_to_f32x2_from_f8x2") H("cast_to_f32_from_f8") struct hipify_row; \
  H("cast_from_f8") H("carry_out") H("carry_in") H("carry_flag") H("captureStatus_out") struct hipify_row; \
  H("capture") H("candidate") H("can_load") H("canUseHostPointerForRegisteredMem") struct hipify_row; \
  H("canMapHostMemory") H("canAccessPeer") H("calloc") H("callerInfo") H("callbacks") struct hipify_row; \
  H("callback") H("call") H("caching_hint") H("cached") H("cacheModeCA") struct hipify_row; \
  H("cacheConfig") H("cache") H("c_type") H("c_stride") H("c_str") H("c_shape") struct hipify_row; \
  H("c_mode") H("c_layout") H("c_described") H("c_coeff") H("c_array_t") H("cType") struct hipify_row; \
  H("cStride") H("cHoldVal") H("cHoldKey") H("cDesc") H("c10") H("c") H("bytesize") struct hipify_row; \
  H("bytes") H("byte_order_mark") H("byte") H("by_warp") H("by_block") struct hipify_row; \
  H("bwd_weights_algo") H("bwd_data_algo") H("butterfly") H("bus_id") H("busIdLegacy") struct hipify_row; \
  H("busId") H("bus") H("bumpkey") H("bulk") H("builtin") H("buffers") H("buffer_src") struct hipify_row; \
  H("buffer_id") H("buffer_dst") H("buffer_count") H("bufferSize") H("bufferDesc") struct hipify_row; \
  H("buffer") H("buff") H("buf") H("bsrsv2Info") H("bsrsm2Info") H("bsr_descr") struct hipify_row; \
  H("bsrValC") H("bsrValA") H("bsrVal") H("bsrRowPtrC") H("bsrRowPtrA") H("bsrRowPtr") struct hipify_row; \
  H("bsrNnzb") H("bsrMaskPtr") H("bsrEndPtr") H("bsrColIndC") H("bsrColIndA") struct hipify_row; \
  H("bsrColInd") H("bscVal") H("bscRowInd") H("bscColPtr") H("bs_params") H("broadcast") struct hipify_row; \
  H("box_muller") H("bounds") H("boundaryMode") H("bound_ctrl") H("borderColor") struct hipify_row; \
  H("border") H("boost_val") H("boost") H("boolalpha") H("bool_constant") H("body_at") struct hipify_row; \
  H("body") H("bodies") H("bn_mode") H("bnScale") H("bnOp") H("bnFwdOp") H("bnBwdOp") struct hipify_row; \
  H("bnBias") H("bmma_sync") H("bmmaBitOpXOR") H("bmmaBitOpAND") H("bmmaBitOp") struct hipify_row; \
  H("bmmaAccumulateOpPOPC") H("bmmaAccumulateOp") H("bm_params") H("bm_helper") struct hipify_row; \
  H("blue") H("blocks_y") H("blocks_x") H("blocks") H("blocking") H("block_tile_memory") struct hipify_row; \
  H("block_sort") H("block_size_to_dynamic_smem_size") H("block_size_limit_aligned") struct hipify_row; \
  H("block_size_limit") H("block_size_check_aligned") H("block_size_check") struct hipify_row; \
  H("block_size") H("block_scan") H("block_rank") H("block_ptr") H("block_num") struct hipify_row; \
  H("block_load") H("block_keys") H("block_itr") H("block_iter") H("block_index") struct hipify_row; \
  H("block_id_") H("block_id1") H("block_id0") H("block_id") H("block_end") struct hipify_row; \
  H("block_coherent") H("blockSizeLimit") H("blockSize") H("blockIdx") H("blockDimZ") struct hipify_row; \
  H("blockDimY") H("blockDimX") H("blockDim") H("block") H("blev_index") H("blev") struct hipify_row; \
  H("blends") H("blend") H("blaslt") H("bits_of") H("bits") H("bitcode_size") struct hipify_row; \
  H("bitcode_bytes") H("bitcode") H("bit_xor") H("bit_width") H("bit_type") struct hipify_row; \
  H("bit_start") H("bit_size") H("bit_set") H("bit_or") H("bit_keys") H("bit_key") struct hipify_row; \
  H("bit_floor") H("bit_count") H("bit_ceil") H("bit_cast") H("bit_and") H("bit") struct hipify_row; \
  H("bins_fix") H("bins_bits") H("bins") H("binary_semaphore") H("binary_partition") struct hipify_row; \
  H("binary_op_") H("binary_op") H("binaryVersion") H("bin_out") H("bin_growth") struct hipify_row; \
  H("bin_counts") H("bin_count") H("bin") H("big_shares") H("big_config") H("bid") struct hipify_row; \
  H("bias_shape") H("bias_blend") H("biasOp") H("biasMode") H("biasID") H("biasDesc") struct hipify_row; \
  H("bias") H("bfly") H("bfloatraw_2_float") H("bfloat16raw2") H("bfloat16raw") struct hipify_row; \
  H("bfloat162raw") H("bfloat16") H("bf8") H("bf162_raw") H("bf162") H("bf16") struct hipify_row; \
  H("beyond") H("beta2") H("beta1") H("beta") H("best_size") H("best_product") struct hipify_row; \
  H("best_blocks") H("best") H("bessel_y") H("bessel_j") H("below") H("begin_bit") struct hipify_row; \
  H("begin2") H("begin1") H("begin") H("before") H("batches") H("batch_copy") struct hipify_row; \
  H("batchSize") H("batchCount") H("batch") H("basic_string") H("basic_ostream") struct hipify_row; \
  H("basic_istream") H("basic") H("base_vec") H("base_type") H("base_ptr") H("base") struct hipify_row; \
  H("barriers") H("barrier_wait") H("barrier_arrive") H("barrier") H("bare") struct hipify_row; \
  H("bar1Used") H("bar1Total") H("bar1Free") H("banks_no_") H("banks_no") H("bank_size") struct hipify_row; \
  H("bank_mask") H("ballot") H("bad_alloc") H("backwardPermute") H("back") H("b_words") struct hipify_row; \
  H("b_type") H("b_stride") H("b_nan") H("b_len") H("b_layout") H("b_index") H("b_bits") struct hipify_row; \
  H("bType") H("bDesc") H("b1_xor") H("b1_and") H("b1") H("b") H("axis") H("axes") struct hipify_row; \
  H("avg") H("available") H("attrsIdxs") H("attrs") H("attributes_of") H("attributes") struct hipify_row; \
  H("attribute") H("attrib") H("attr") H("attempt") H("attach") H("atomic_update") struct hipify_row; \
  H("atomic_ulong") H("atomic_ullong") H("atomic_uint64_t") H("atomic_uint32_t") struct hipify_row; \
  H("atomic_uint") H("atomic_thread_fence") H("atomic_size_t") H("atomic_ref") struct hipify_row; \
  H("atomic_min") H("atomic_max") H("atomic_long") H("atomic_llong") H("atomic_int64_t") struct hipify_row; \
  H("atomic_int32_t") H("atomic_int") H("atomic_flag") H("atomic_cas") H("atomic_bool") struct hipify_row; \
  H("atomic_add_f16") H("atomic_add_each") H("atomic_add_bf16") H("atomic_add") struct hipify_row; \
  H("atomicXor_system") H("atomicXor") H("atomicSub_system") H("atomicSub") struct hipify_row; \
  H("atomicOr_system") H("atomicOr") H("atomicMin_system") H("atomicMin") struct hipify_row; \
  H("atomicMax_system") H("atomicMax") H("atomicInc") H("atomicExch_system") struct hipify_row; \
  H("atomicExch") H("atomicDec") H("atomicCAS_system") H("atomicCAS") struct hipify_row; \
  H("atomicAnd_system") H("atomicAnd") H("atomicAdd_system") H("atomicAddNoRet") struct hipify_row; \
  H("atomicAdd") H("atomic") H("atoi") H("at_top") H("at_least") H("at") struct hipify_row; \
  H("async_contract_fulfillment") H("asyncError") H("asyncEngineCount") H("async") struct hipify_row; \
  H("assign_each") H("assign") H("assertion") H("asked") H("asicRevision") H("ascii") struct hipify_row; \
  H("as_weight") H("as_halves") H("as_flags") H("as_const") H("as") H("arrive_and_wait") struct hipify_row; \
  H("arrive_and_drop") H("arrive") H("arrivals") H("arrival_token") H("arrival_mask") struct hipify_row; \
  H("arrayIndex") H("array") H("arguments") H("argument_bytes") H("args") H("argb") struct hipify_row; \
  H("arg_min") H("arg_max") H("arg") H("are_lines_whole") H("architectures") struct hipify_row; \
  H("architecture") H("arch_tag") H("arch_name") H("arch_end") H("arch_cache") struct hipify_row; \
  H("archName") H("arch") H("apply_left") H("apply_init") H("apply_impl") struct hipify_row; \
  H("apply_if_t") H("apply") H("apiVersion") H("api") H("anywhere") H("any") H("answer") struct hipify_row; \
  H("analysis_t") H("analysis") H("amsgrad") H("amdgpu_waves_per_eu") struct hipify_row; \
  H("amdgpu_flat_work_group_size") H("amd_mixed_dot") H("amd_dbgapi_get_git_hash") struct hipify_row; \
  H("amd_dbgapi_get_build_name") H("amd_dbgapi_get_build_id") H("am") H("always_inline") struct hipify_row; \
  H("always") H("alternate") H("alphaType") H("alpha2") H("alpha1") H("alpha") struct hipify_row; \
  H("along") H("allowed") H("allocators") H("allocator") H("allocationFlags") struct hipify_row; \
  H("allocate") H("allocType") H("allocFlags") H("alloc") H("all_true") H("all_same") struct hipify_row; \
  H("all_hold") H("all_check") H("all_agree") H("all") H("alignment_of") H("alignment") struct hipify_row; \
  H("aligned_size_t") H("aligned_addr") H("aligned") H("align_size") H("align") struct hipify_row; \
  H("alias") H("algorithm_count") H("algorithm") H("algoMode") H("algo") H("alg") struct hipify_row; \
  H("ahead") H("after") H("advice") H("adj_w") H("adj_h") H("adjA") H("addus") struct hipify_row; \
  H("addss") H("addressed") H("address_space") H("address_as_short") H("addressMode") struct hipify_row; \
  H("address") H("addr") H("addend") H("add_rvalue_reference") H("add_lvalue_reference") struct hipify_row; \
  H("add_cv") H("add_const") H("add_carrying") H("add_") H("add") H("adapter") struct hipify_row; \
  H("adamw") H("actuals") H("active") H("activation") H("activGamma") H("activFwdOp") struct hipify_row; \
  H("activDesc") H("activBwdOp") H("activBeta") H("activAlpha") H("act_exponent") struct hipify_row; \
  H("across") H("acquire_") H("acquire") H("accumulator") H("accum_type") struct hipify_row; \
  H("access_through_hip") H("access_surface") H("accessPolicyWindow") struct hipify_row; \
  H("accessPolicyMaxWindowSize") H("accessDescs") H("accessDescCount") H("access") struct hipify_row; \
  H("acc_t") H("acc") H("absss") H("absdiff") H("abs") H("abort") H("a_words") struct hipify_row; \
  H("a_type") H("a_stride") H("a_shape") H("a_nan") H("a_len") H("a_layout") struct hipify_row; \
  H("a_described") H("a_bits") H("aType") H("aMode") H("aDesc") H("a") H("Z") H("Yes") struct hipify_row; \
  H("Y") H("Xor") H("XF_array") H("XF") H("X2") H("X1") H("X") H("Wreturn") H("Words") struct hipify_row; \
  H("WordType") H("Word") H("WithinWarp") H("WithValues") H("Wignored") struct hipify_row; \
  H("WidthInBytes") H("Width") H("Wide") H("WholeLines") H("Whole") H("WfReduce") struct hipify_row; \
  H("WarpsNo") H("Warps") H("WarpStripedToBlocked") H("WarpStoreAlgorithm") struct hipify_row; \
  H("WarpStore") H("WarpSize") H("WarpScan") H("WarpReduce") H("WarpMergeSort") struct hipify_row; \
  H("WarpMask") H("WarpLoadAlgorithm") H("WarpLoad") H("WarpId") H("WarpExchange") struct hipify_row; \
  H("Warp") H("Wanted") H("WORD_SIZE") H("WORDS") H("WARP_TIME_SLICING") H("WARP_SYNC") struct hipify_row; \
  H("WARP_STORE_VECTORIZE") H("WARP_STORE_TRANSPOSE") H("WARP_STORE_STRIPED") struct hipify_row; \
  H("WARP_STORE_DIRECT") H("WARP_SORT") H("WARP_LOAD_VECTORIZE") struct hipify_row; \
  H("WARP_LOAD_TRANSPOSE") H("WARP_LOAD_STRIPED") H("WARP_LOAD_DIRECT") struct hipify_row; \
  H("WARP_EXCHANGE_SMEM") H("WARP_EXCHANGE_SHUFFLE") H("WARP_EXCHANGE_ALGORITHM") struct hipify_row; \
  H("WARP_BALLOT") H("WARP_ANY") H("WARP_ALL") H("W") H("Vs") H("VectorType") struct hipify_row; \
  H("Vector") H("Vec3_cmp") H("Variable") H("ValuesOut") H("Values2") H("Values1") struct hipify_row; \
  H("Value_") H("ValueType") H("ValueT") H("Value2") H("Value1") H("Value") struct hipify_row; \
  H("ValidFlag") H("Val") H("VTypes") H("VALUE") H("V") H("UseValid") H("UseSleep") struct hipify_row; \
  H("UseDPP") H("Use") H("Us") H("UpperBound") H("Update") H("Up") H("UnsignedOfSize") struct hipify_row; \
  H("UnknownText") H("Unknown") H("Universal") H("UnitWord") H("Unit") H("Unique") struct hipify_row; \
  H("Uninitialized") H("UnaryFunction") H("UTypes") H("USE_SEGMENT_PADDING") struct hipify_row; \
  H("UNSIGNED_INTEGER") H("UNIT_ALIGN_BYTES") H("UNIQUE_ID") H("UNGUARDED") H("U") struct hipify_row; \
  H("Types") H("TypeForHip") H("Type") H("TwiddleOut") H("TwiddleIn") H("Tuple") H("Ts") struct hipify_row; \
  H("Transpose") H("Transform") H("TraitsT") H("Traits") H("Totals") H("TotalBytes") struct hipify_row; \
  H("ToStriped") H("To") H("TimeSlicing") H("TileOfWarps") H("TileInWarp") H("Tile") struct hipify_row; \
  H("Tid") H("Threshold") H("Threads") H("ThreadLoad") H("TexturePitchAlignment") struct hipify_row; \
  H("TextureAlignment") H("Texel") H("TempStorage") H("Temp") H("Td") H("TccDriver") struct hipify_row; \
  H("TargetArch") H("Target") H("TailSegmentedSum") H("TailSegmentedReduce") H("Tag") struct hipify_row; \
  H("TWIDDLED_ZERO_BITS") H("TWIDDLED_MINUS_ZERO_BITS") H("TTypes") H("TILE_SIZE") struct hipify_row; \
  H("TILE_ITEMS") H("THREEFRY_ROTATION_64_4") H("THREEFRY_ROTATION_64_2") struct hipify_row; \
  H("THREEFRY_ROTATION_32_4") H("THREEFRY_ROTATION_32_2") H("T2") H("T1") H("T") struct hipify_row; \
  H("Synchroniser") H("SyncStream") H("SyncFlag") H("Sync") H("Switch") H("Swap") struct hipify_row; \
  H("SurfaceAlignment") H("Sums") H("SumType") H("Sum") H("SubAlgo") struct hipify_row; \
  H("StreamSynchronize") H("StoredType") H("Stored") H("StoreDirectWarpStriped") struct hipify_row; \
  H("Store") H("StorageOf") H("Storage") H("Step") H("StateType") H("State") struct hipify_row; \
  H("StartRank") H("Stages") H("StableSort") H("Src") H("SpmvParams") H("Span") struct hipify_row; \
  H("Source") H("SortValue") H("SortType") H("SortPairs") H("SortKeys") H("SortKey") struct hipify_row; \
  H("SortConfig") H("Sort") H("SmVersion") H("SizeType") H("SizeLimit") H("SizeCheck") struct hipify_row; \
  H("Size") H("SingleToDoublePrecisionPerfRatio") H("SimdSum") H("SimdMul") H("SimdMin") struct hipify_row; \
  H("SimdMax") H("Signed") H("SignBit") H("Shuffled") H("ShuffleUp") H("ShuffleOp") struct hipify_row; \
  H("ShuffleIndex") H("ShuffleDown") H("Short") H("SharedPointer") struct hipify_row; \
  H("SharedMemPerMultiprocessor") H("SharedMemPerBlockOptin") H("ShapeT") H("Shape") struct hipify_row; \
  H("Setup") H("Sequences") H("SelectType") H("SelectOp") H("Second") struct hipify_row; \
  H("ScatterToStripedFlagged") H("ScatterToBlocked") H("ScanOpT") H("ScanOp") struct hipify_row; \
  H("ScanConfig") H("Scan") H("Scaled") H("Scalar") H("SampleT") H("Sample") H("SZ") struct hipify_row; \
  H("STRATEGY") H("STR") H("STORE_WT") H("STORE_WB") H("STORE_VOLATILE") struct hipify_row; \
  H("STORE_DEFAULT") H("STORE_CS") H("STORE_CG") H("SMEM_CONFIG") H("SLEEP_MAX") struct hipify_row; \
  H("SINGLE_REDUCE_KERNEL") H("SIGNED_INTEGER") H("SHR_ADD") H("SHL_ADD") struct hipify_row; \
  H("SHFL_IDX_SYNC") H("SHARED_ELEMENTS") H("SEP") H("SEGMENT_LENGTH") H("SCALE") H("S") struct hipify_row; \
  H("RunOffsetT") H("RunLengthT") H("Run") H("Route") H("Rounding") H("Rotate") struct hipify_row; \
  H("Right") H("Reversed") H("Ret") H("ResultType") H("Result") H("Rest") H("ResetFill") struct hipify_row; \
  H("ResetDrain") H("RequireSame") H("RequireLong") H("RequireCount") H("Require") struct hipify_row; \
  H("RejectType") H("Registers") H("Register") H("Reference") H("ReduceOpT") struct hipify_row; \
  H("ReduceOp") H("Reduce") H("Records") H("Real") H("RankSize") H("RankKeys") H("Rank") struct hipify_row; \
  H("Range") H("RakingPtr") H("RadixBits") H("RUNS_PER_THREAD") H("RETVAL") H("REG") struct hipify_row; \
  H("RAKING_THREADS") H("RADIX_BITS") H("R") H("Qualified") H("Quad") H("Q") struct hipify_row; \
  H("PtxVersion") H("PtrCompare") H("Product") H("PrivatePointer") H("Priority") struct hipify_row; \
  H("PrefixType") H("PrefixOp") H("Prefix") H("Preferably") H("Predicate") struct hipify_row; \
  H("PowerOfTwo") H("Pointer") H("Plus") H("Plain") H("PlacesOfSums") struct hipify_row; \
  H("PlacesOfFactor") H("PlacesOfB") H("PlacesOfA") H("Places") H("PlacementPtr") struct hipify_row; \
  H("Place") H("Pitch") H("PipelineStage") H("Performance") H("Parts") H("Part") struct hipify_row; \
  H("Parent") H("Params") H("Parameters") H("Parameter") H("PairSize") H("Pair") struct hipify_row; \
  H("Pad") H("Pack") H("PTX_ARCH") H("PRMT") H("PRIMITIVE") H("PARTIAL") H("P") struct hipify_row; \
  H("OwnedValue") H("OutputType") H("OutputT") H("OutputIt") H("Output") H("Out") struct hipify_row; \
  H("Otherwise") H("Others") H("OtherCases") H("Other") H("Orders") H("OrderLUT") struct hipify_row; \
  H("OrderB") H("OrderA") H("Order") H("Or") struct hipify_row; \
  H("OptionalHIPStreamGuardMasqueradingAsCUDA") H("OptionalHIPGuardMasqueradingAsCUDA") struct hipify_row; \
  H("OptionalCUDAStreamGuard") H("OptionalCUDAGuard") H("Operation") H("Operands") struct hipify_row; \
  H("Operand") H("OpWrapper") H("OpT") H("Op") H("OneRun") H("OnElement") struct hipify_row; \
  H("OffsetType") H("OffsetT1") H("OffsetT") H("OffsetSize") H("Offset") H("Object") struct hipify_row; \
  H("OFF") H("O") H("NvidiaPlaces") H("NvidiaLayout") H("NvSciSyncObj") H("NumeratorT") struct hipify_row; \
  H("Number") H("NumPackedComponents") H("NumItemsT") H("NumEntries") H("NumChannels") struct hipify_row; \
  H("NullType") H("Nrounds") H("NotDeduced") H("NoPrefix") H("NoCompletion") H("No") struct hipify_row; \
  H("Neighbours") H("Native_vec_") H("NativeWarpStore") H("NativeWarpScan") struct hipify_row; \
  H("NativeWarpReduce") H("NativeWarpMergeSort") H("NativeWarpMask") H("NativeWarpLoad") struct hipify_row; \
  H("NativeWarpId") H("NativeWarpExchange") H("NativeStoreDirectWarpStriped") struct hipify_row; \
  H("NativeShuffleUp") H("NativeShuffleIndex") H("NativeShuffleDown") struct hipify_row; \
  H("NativeLoadDirectWarpStriped") H("NativeLaneMaskLt") H("NativeLaneMaskLe") struct hipify_row; \
  H("NativeLaneMaskGt") H("NativeLaneMaskGe") H("NativeLaneId") H("NativeDeviceFor") struct hipify_row; \
  H("NativeBlockStore") H("NativeBlockRakingLayout") H("NativeBlockLoad") struct hipify_row; \
  H("NativeBlockExchange") H("Name") H("NValue") H("NUM_THREADS") H("NUM_QUADS") struct hipify_row; \
  H("NUM_CHANNELS") H("NUM_ACTIVE_CHANNELS") H("NULL_TYPE") H("NS") H("NOT_A_NUMBER") struct hipify_row; \
  H("NKey") H("NEGATE") H("NATIVE_WARP_BALLOT") H("NATIVE_WARP_ANY") struct hipify_row; \
  H("NATIVE_WARP_ALL") H("N") H("Mx") H("Mp") H("Mover") H("Min") H("MidPoint") H("Mi") struct hipify_row; \
  H("Method") H("MergePath") H("MergePairs") H("MergeKeys") H("MemsetAsync") H("Memset") struct hipify_row; \
  H("MemoryWord") H("Memory") H("MemcpyAsync") H("Memcpy") H("Maximum") struct hipify_row; \
  H("MaxTextureCubemapLayered") H("MaxTextureCubemap") H("MaxTexture3DWidth") struct hipify_row; \
  H("MaxTexture3DHeight") H("MaxTexture3DDepth") H("MaxTexture3DAlt") struct hipify_row; \
  H("MaxTexture2DWidth") H("MaxTexture2DMipmap") H("MaxTexture2DLinear") struct hipify_row; \
  H("MaxTexture2DLayered") H("MaxTexture2DHeight") H("MaxTexture2DGather") struct hipify_row; \
  H("MaxTexture1DWidth") H("MaxTexture1DMipmap") H("MaxTexture1DLinear") struct hipify_row; \
  H("MaxTexture1DLayered") H("MaxSurfaceCubemapLayered") H("MaxSurfaceCubemap") struct hipify_row; \
  H("MaxSurface3D") H("MaxSurface2DLayered") H("MaxSurface2D") H("MaxSurface1DLayered") struct hipify_row; \
  H("MaxSurface1D") H("MaxSmOccupancy") H("MaxIter") H("MaxGridDimZ") H("MaxGridDimY") struct hipify_row; \
  H("MaxBlocksPerMultiProcessor") H("Max") H("Matrix") H("MatchAny") H("MaskT") struct hipify_row; \
  H("Mask") H("Mantissa") H("ManagedMemory") H("Magnitudes") H("MT1") H("MT") H("MSG") struct hipify_row; \
  H("MODIFIER") H("MFn") H("MEMOIZE_OUTER_SCAN") H("MAX_VEC_ELEMENTS") struct hipify_row; \
  H("MAX_RAKING_THREADS") H("MAX_PAYLOAD_SIZE") H("MAX_NUM_ITEMS") H("MAX_KEY") H("MAX") struct hipify_row; \
  H("MAT") H("MASK_Y") H("MASK_X") H("MASK2") H("MASK1") H("MASK") H("Lowest") struct hipify_row; \
  H("LowerBound") H("LogicalWarp") H("Log2Impl") H("Log2") H("Log") H("Lod") struct hipify_row; \
  H("LoadType") H("LoadDirectWarpStriped") H("Load") H("LinkDestroy") H("LinkCreate") struct hipify_row; \
  H("LinkComplete") H("LinkAddData") H("LimitsOf") H("Limits") H("LevelT") H("Level") struct hipify_row; \
  H("Length") H("Left") H("LayoutOf") H("Layout") H("LaneMaskLt") H("LaneMaskLe") struct hipify_row; \
  H("LaneMaskGt") H("LaneMaskGe") H("LaneLike") H("LaneId") H("LaneB") H("LaneA") struct hipify_row; \
  H("Lane") H("LabelBits") H("Label") H("LOWEST_KEY") H("LOGICAL_WARP_THREADS") struct hipify_row; \
  H("LOAD_VOLATILE") H("LOAD_LDG") H("LOAD_DEFAULT") H("LOAD_CV") H("LOAD_CS") struct hipify_row; \
  H("LOAD_CG") H("LOAD_CA") H("LENGTH") H("LEN") H("L") H("KeysOut") H("Keys2") struct hipify_row; \
  H("Keys1") H("Key_") H("KeyValue") H("KeyType") H("KeyT") H("KeyLDSSize") H("Key") struct hipify_row; \
  H("KernelArgs") H("Kernel") H("KEYS_PER_THREAD") H("KEYS_ONLY") H("K") H("IteratorT") struct hipify_row; \
  H("Iterator2") H("Iterator1") H("Iterator") H("Iter") H("Items") H("ItemT") struct hipify_row; \
  H("IsVolatile") H("IsThreeway") H("IsSmall") H("IsPointer") H("IsMultiple") struct hipify_row; \
  H("IsMemCpy") H("IsLastTile") H("IsFull") H("Is") H("Invokable") H("Ints") struct hipify_row; \
  H("Integer") H("IntPow") H("Int2Type") H("InputType") H("InputT") H("InputIt") struct hipify_row; \
  H("Initial") H("InitValueT") H("InitT") H("Inequality") H("Indices") H("IndexType") struct hipify_row; \
  H("Index") H("InclusiveSum") H("InclusiveScan") H("InPlace") H("In") H("Impl64") struct hipify_row; \
  H("Impl32") H("IfFits") H("If") H("Ids") H("Identity") H("IdX") H("ITEMS_PER_TILE") struct hipify_row; \
  H("ITEMS_PER_THREAD") H("IS_MULTIPLE") H("IS_LAST_TILE") H("IS_DESCENDING") struct hipify_row; \
  H("IS_ARCH_WARP") H("IPT_DIV_QUAD_SIZE") H("IPT") H("INVOKE") H("INVALID_SIZE") struct hipify_row; \
  H("INVALID_DEVICE_ORDINAL") H("INVALID_BIN") H("INVALID") H("INNER_SCAN_ALGORITHM") struct hipify_row; \
  H("IADD3") H("I") H("HostReset") H("Histogram") H("HeldAt") H("Held") H("Height") struct hipify_row; \
  H("HeadSegmentedSum") H("HeadSegmentedReduce") H("HalfLines") H("Half") H("HIGH_BIT") struct hipify_row; \
  H("Group") H("GridQueue") H("Grad") H("GlobalPointer") H("Generator") struct hipify_row; \
  H("GRID_MAPPING_STRIP_MINE") H("GRID_MAPPING_RAKE") H("GRID_MAPPING_DYNAMIC") struct hipify_row; \
  H("GRID_ELEMENTS") H("GPUs") H("GLuint") H("GLenum") H("GCC") H("Function") H("Func") struct hipify_row; \
  H("From") H("Free") H("FragmentOf") H("Fragment") H("FpLimits") H("FormatType") struct hipify_row; \
  H("FormatOf") H("FormatLUT") H("Format") H("Formals") H("Foreach") H("ForEachN") struct hipify_row; \
  H("ForEachCopyN") H("ForEachCopy") H("ForEach") H("Float8") H("Float16Limits") struct hipify_row; \
  H("Flags") H("FlaggedIf") H("Flagged") H("FlagType") H("FlagTails") H("FlagT") struct hipify_row; \
  H("FlagOp") H("FlagHeads") H("Flag") H("FitLarger") H("FitItems") H("First") struct hipify_row; \
  H("FiniteFormat") H("FilterMode") H("FillSize") H("Fill") H("Fd") H("FallbackT") struct hipify_row; \
  H("Fallback") H("Factor") H("FUNCTION") H("FUNC") H("FP8Pair") H("FP") H("FLOAT_KEY") struct hipify_row; \
  H("FLOATING_POINT") H("FILL") H("FILE") H("F") H("Extents") H("Extent") H("Exponent") struct hipify_row; \
  H("ExclusiveSum") H("ExclusiveScan") H("Exclusive") H("Exch") H("EventSynchronize") struct hipify_row; \
  H("EventRecord") H("Equals") H("EqualityOp") H("Equality") H("EqualSize") H("Engine") struct hipify_row; \
  H("End") H("Encode") H("Enabled") H("Enable_if_t") H("Enable") H("ElementSizeBytes") struct hipify_row; \
  H("Element") H("ERROR_STATE") H("EMPTY") H("ECCEnabled") H("E") H("Dummy") H("DstPtr") struct hipify_row; \
  H("Dst") H("Drain") H("Down") H("Division") H("Distance") H("Dimensions") H("Dim") struct hipify_row; \
  H("Digit") H("Difference") H("Diff") H("DeviceWord") H("DeviceSynchronize") struct hipify_row; \
  H("DeviceSpmv") H("DeviceScan") H("DeviceMerge") H("DeviceIndex") H("DeviceFree") struct hipify_row; \
  H("DeviceFor") H("DeviceCount") H("DeviceCopy") H("Destination") H("Descriptor") struct hipify_row; \
  H("Descending") H("Depth") H("DefaultT") H("DefaultKey") H("Default") H("Decomposer") struct hipify_row; \
  H("Debug") H("Ddesc") H("DataPtr") H("DRAIN") H("DIMENSION") H("DEFINE_HIPRAND_STATE") struct hipify_row; \
  H("DEFINE") H("DEFAULT") H("DECODED_ITEMS_PER_THREAD") H("DATA_SIZE") H("D") struct hipify_row; \
  H("CurrentDevice") H("Current") H("CubVector") H("CsrMV") H("CounterT") H("Counter") struct hipify_row; \
  H("CountType") H("Count") H("CopyAlignment") H("Config_") H("Config") H("Cond_t") struct hipify_row; \
  H("ComputeType") H("ComputeCapabilityMinor") H("ComputeCapabilityMajor") struct hipify_row; \
  H("Composite") H("Completion") H("CompareOpT") H("CompareOp") H("Compare") struct hipify_row; \
  H("CommonT") H("Common") H("Combine") H("Codes") H("Cmp") H("Char") H("Channels") struct hipify_row; \
  H("Channel") H("Change") H("Cell") H("Cdesc") H("Category") H("CastOp") H("Cases") struct hipify_row; \
  H("Case") H("CURRENT_VAL") H("CUDA_name") H("CUDAStreamGuard") H("CUDAStream") struct hipify_row; \
  H("CUDART_ZERO_FP16") H("CUDART_ONE_FP16") H("CUDART_NEG_ZERO_FP16") struct hipify_row; \
  H("CUDART_NAN_FP16") H("CUDART_MIN_DENORM_FP16") H("CUDART_MAX_NORMAL_FP16") struct hipify_row; \
  H("CUDART_INF_FP16") H("CUDAMultiStreamGuard") H("CUDAGuard") struct hipify_row; \
  H("CUDACachingAllocator") H("CUDAAllocator") H("CUB_RUNTIME_FUNCTION") struct hipify_row; \
  H("CUB_PTX_WARP_THREADS") H("CUB_PTX_ARCH") H("CUB_MIN") H("CUB_MAX") H("CTA_SYNC_OR") struct hipify_row; \
  H("CTA_SYNC_AND") H("CTA_SYNC") H("CTAPolicy") H("CP") H("COUNT") H("COND") struct hipify_row; \
  H("COMPLETE") H("COMPARE_NUM") H("CATEGORY") H("C10_HIP_KERNEL_LAUNCH_CHECK") struct hipify_row; \
  H("C10_HIP_IGNORE_ERROR") H("C10_HIP_ERROR_HANDLED") H("C10_HIP_CLEAR_ERROR") struct hipify_row; \
  H("C10_HIP_CHECK_WARN") H("C10_HIP_CHECK") H("C10_HIP_API") H("C") H("Bytes") struct hipify_row; \
  H("ByteOffset") H("ByteCount") H("BusyBlocks") H("Bulk") H("Broadcast") struct hipify_row; \
  H("BorrowedValue") H("BodyAt") H("Body") H("Bodies") H("BlockedToWarpStriped") struct hipify_row; \
  H("BlockStoreAlgorithm") H("BlockStore") H("BlockSize_") H("BlockSizeZ") struct hipify_row; \
  H("BlockSizeY") H("BlockSizeX") H("BlockSize") H("BlockShape") H("BlockScan") struct hipify_row; \
  H("BlockRakingLayout") H("BlockLoadAlgorithm") H("BlockLoad") H("BlockInit") struct hipify_row; \
  H("BlockExchange") H("BitsOf") H("Bits") H("BitType") H("BitKey") H("Bins") struct hipify_row; \
  H("BinaryPred") H("BinaryOpT") H("BinaryOp") H("BinaryFlip") H("Bdesc") H("Batched") struct hipify_row; \
  H("BaseType") H("BaseTraits") H("Base") H("Barray") H("Bare") H("BS") H("BP") struct hipify_row; \
  H("BLOCK_THREADS") H("BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED") struct hipify_row; \
  H("BLOCK_STORE_WARP_TRANSPOSE") H("BLOCK_STORE_VECTORIZE") H("BLOCK_STORE_TRANSPOSE") struct hipify_row; \
  H("BLOCK_STORE_STRIPED") H("BLOCK_STORE_DIRECT") H("BLOCK_SCAN_WARP_SCANS") struct hipify_row; \
  H("BLOCK_SCAN_RAKING_MEMOIZE") H("BLOCK_SCAN_RAKING") H("BLOCK_RUNS") struct hipify_row; \
  H("BLOCK_REDUCE_WARP_REDUCTIONS") H("BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY") struct hipify_row; \
  H("BLOCK_REDUCE_RAKING") H("BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED") struct hipify_row; \
  H("BLOCK_LOAD_WARP_TRANSPOSE") H("BLOCK_LOAD_VECTORIZE") H("BLOCK_LOAD_TRANSPOSE") struct hipify_row; \
  H("BLOCK_LOAD_STRIPED") H("BLOCK_LOAD_DIRECT") H("BLOCK_HISTO_SORT") struct hipify_row; \
  H("BLOCK_HISTO_ATOMIC") H("BLOCK_DIM_Z") H("BLOCK_DIM_Y") H("BLOCK_DIM_X") struct hipify_row; \
  H("BIteratorT") H("BINS_TRACKED_PER_THREAD") H("BINS") H("BILINEAR") H("BFloat16") struct hipify_row; \
  H("BFI") H("BFE") H("BAR") H("B") H("Attributes") H("AtomicOperations") H("Atomic") struct hipify_row; \
  H("AsFlags") H("Arguments") H("Args") H("ArgMin") H("ArgMax") H("ArchConfig") struct hipify_row; \
  H("Arch") H("And") H("AmdPlacesOfB") H("AmdPlacesOfA") H("AmdLayout") H("AlwaysVoid") struct hipify_row; \
  H("Alternate") H("AllBodies") H("AllBits") H("All") H("AlignmentOf") H("Alignment") struct hipify_row; \
  H("AlignBytes") H("AliasType") H("Alias") H("Algorithm") H("Algo") H("AgentT") struct hipify_row; \
  H("Adesc") H("AddressMode") H("Add") H("Actuals") H("AccumType") H("Access") struct hipify_row; \
  H("AccType") H("Aarray") H("ARCH") H("AP") H("ALLOCATIONS") H("ALIGN_BYTES") struct hipify_row; \
  H("ALGORITHM") H("AIteratorT") H("A") struct hipify_row;
HIPIFY_HIDDEN(HIPIFY_PUSH_MACRO)
#undef A
#undef AIteratorT
#undef ALGORITHM
#undef ALIGN_BYTES
#undef ALLOCATIONS
#undef AP
#undef ARCH
#undef Aarray
#undef AccType
#undef Access
#undef AccumType
#undef Actuals
#undef Add
#undef AddressMode
#undef Adesc
#undef AgentT
#undef Algo
#undef Algorithm
#undef Alias
#undef AliasType
#undef AlignBytes
#undef Alignment
#undef AlignmentOf
#undef All
#undef AllBits
#undef AllBodies
#undef Alternate
#undef AlwaysVoid
#undef AmdLayout
#undef AmdPlacesOfA
#undef AmdPlacesOfB
#undef And
#undef Arch
#undef ArchConfig
#undef ArgMax
#undef ArgMin
#undef Args
#undef Arguments
#undef AsFlags
#undef Atomic
#undef AtomicOperations
#undef Attributes
#undef B
#undef BAR
#undef BFE
#undef BFI
#undef BFloat16
#undef BILINEAR
#undef BINS
#undef BINS_TRACKED_PER_THREAD
#undef BIteratorT
#undef BLOCK_DIM_X
#undef BLOCK_DIM_Y
#undef BLOCK_DIM_Z
#undef BLOCK_HISTO_ATOMIC
#undef BLOCK_HISTO_SORT
#undef BLOCK_LOAD_DIRECT
#undef BLOCK_LOAD_STRIPED
#undef BLOCK_LOAD_TRANSPOSE
#undef BLOCK_LOAD_VECTORIZE
#undef BLOCK_LOAD_WARP_TRANSPOSE
#undef BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
#undef BLOCK_REDUCE_RAKING
#undef BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY
#undef BLOCK_REDUCE_WARP_REDUCTIONS
#undef BLOCK_RUNS
#undef BLOCK_SCAN_RAKING
#undef BLOCK_SCAN_RAKING_MEMOIZE
#undef BLOCK_SCAN_WARP_SCANS
#undef BLOCK_STORE_DIRECT
#undef BLOCK_STORE_STRIPED
#undef BLOCK_STORE_TRANSPOSE
#undef BLOCK_STORE_VECTORIZE
#undef BLOCK_STORE_WARP_TRANSPOSE
#undef BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
#undef BLOCK_THREADS
#undef BP
#undef BS
#undef Bare
#undef Barray
#undef Base
#undef BaseTraits
#undef BaseType
#undef Batched
#undef Bdesc
#undef BinaryFlip
#undef BinaryOp
#undef BinaryOpT
#undef BinaryPred
#undef Bins
#undef BitKey
#undef BitType
#undef Bits
#undef BitsOf
#undef BlockExchange
#undef BlockInit
#undef BlockLoad
#undef BlockLoadAlgorithm
#undef BlockRakingLayout
#undef BlockScan
#undef BlockShape
#undef BlockSize
#undef BlockSizeX
#undef BlockSizeY
#undef BlockSizeZ
#undef BlockSize_
#undef BlockStore
#undef BlockStoreAlgorithm
#undef BlockedToWarpStriped
#undef Bodies
#undef Body
#undef BodyAt
#undef BorrowedValue
#undef Broadcast
#undef Bulk
#undef BusyBlocks
#undef ByteCount
#undef ByteOffset
#undef Bytes
#undef C
#undef C10_HIP_API
#undef C10_HIP_CHECK
#undef C10_HIP_CHECK_WARN
#undef C10_HIP_CLEAR_ERROR
#undef C10_HIP_ERROR_HANDLED
#undef C10_HIP_IGNORE_ERROR
#undef C10_HIP_KERNEL_LAUNCH_CHECK
#undef CATEGORY
#undef COMPARE_NUM
#undef COMPLETE
#undef COND
#undef COUNT
#undef CP
#undef CTAPolicy
#undef CTA_SYNC
#undef CTA_SYNC_AND
#undef CTA_SYNC_OR
#undef CUB_MAX
#undef CUB_MIN
#undef CUB_PTX_ARCH
#undef CUB_PTX_WARP_THREADS
#undef CUB_RUNTIME_FUNCTION
#undef CUDAAllocator
#undef CUDACachingAllocator
#undef CUDAGuard
#undef CUDAMultiStreamGuard
#undef CUDART_INF_FP16
#undef CUDART_MAX_NORMAL_FP16
#undef CUDART_MIN_DENORM_FP16
#undef CUDART_NAN_FP16
#undef CUDART_NEG_ZERO_FP16
#undef CUDART_ONE_FP16
#undef CUDART_ZERO_FP16
#undef CUDAStream
#undef CUDAStreamGuard
#undef CUDA_name
#undef CURRENT_VAL
#undef Case
#undef Cases
#undef CastOp
#undef Category
#undef Cdesc
#undef Cell
#undef Change
#undef Channel
#undef Channels
#undef Char
#undef Cmp
#undef Codes
#undef Combine
#undef Common
#undef CommonT
#undef Compare
#undef CompareOp
#undef CompareOpT
#undef Completion
#undef Composite
#undef ComputeCapabilityMajor
#undef ComputeCapabilityMinor
#undef ComputeType
#undef Cond_t
#undef Config
#undef Config_
#undef CopyAlignment
#undef Count
#undef CountType
#undef Counter
#undef CounterT
#undef CsrMV
#undef CubVector
#undef Current
#undef CurrentDevice
#undef D
#undef DATA_SIZE
#undef DECODED_ITEMS_PER_THREAD
#undef DEFAULT
#undef DEFINE
#undef DEFINE_HIPRAND_STATE
#undef DIMENSION
#undef DRAIN
#undef DataPtr
#undef Ddesc
#undef Debug
#undef Decomposer
#undef Default
#undef DefaultKey
#undef DefaultT
#undef Depth
#undef Descending
#undef Descriptor
#undef Destination
#undef DeviceCopy
#undef DeviceCount
#undef DeviceFor
#undef DeviceFree
#undef DeviceIndex
#undef DeviceMerge
#undef DeviceScan
#undef DeviceSpmv
#undef DeviceSynchronize
#undef DeviceWord
#undef Diff
#undef Difference
#undef Digit
#undef Dim
#undef Dimensions
#undef Distance
#undef Division
#undef Down
#undef Drain
#undef Dst
#undef DstPtr
#undef Dummy
#undef E
#undef ECCEnabled
#undef EMPTY
#undef ERROR_STATE
#undef Element
#undef ElementSizeBytes
#undef Enable
#undef Enable_if_t
#undef Enabled
#undef Encode
#undef End
#undef Engine
#undef EqualSize
#undef Equality
#undef EqualityOp
#undef Equals
#undef EventRecord
#undef EventSynchronize
#undef Exch
#undef Exclusive
#undef ExclusiveScan
#undef ExclusiveSum
#undef Exponent
#undef Extent
#undef Extents
#undef F
#undef FILE
#undef FILL
#undef FLOATING_POINT
#undef FLOAT_KEY
#undef FP
#undef FP8Pair
#undef FUNC
#undef FUNCTION
#undef Factor
#undef Fallback
#undef FallbackT
#undef Fd
#undef Fill
#undef FillSize
#undef FilterMode
#undef FiniteFormat
#undef First
#undef FitItems
#undef FitLarger
#undef Flag
#undef FlagHeads
#undef FlagOp
#undef FlagT
#undef FlagTails
#undef FlagType
#undef Flagged
#undef FlaggedIf
#undef Flags
#undef Float16Limits
#undef Float8
#undef ForEach
#undef ForEachCopy
#undef ForEachCopyN
#undef ForEachN
#undef Foreach
#undef Formals
#undef Format
#undef FormatLUT
#undef FormatOf
#undef FormatType
#undef FpLimits
#undef Fragment
#undef FragmentOf
#undef Free
#undef From
#undef Func
#undef Function
#undef GCC
#undef GLenum
#undef GLuint
#undef GPUs
#undef GRID_ELEMENTS
#undef GRID_MAPPING_DYNAMIC
#undef GRID_MAPPING_RAKE
#undef GRID_MAPPING_STRIP_MINE
#undef Generator
#undef GlobalPointer
#undef Grad
#undef GridQueue
#undef Group
#undef HIGH_BIT
#undef Half
#undef HalfLines
#undef HeadSegmentedReduce
#undef HeadSegmentedSum
#undef Height
#undef Held
#undef HeldAt
#undef Histogram
#undef HostReset
#undef I
#undef IADD3
#undef INNER_SCAN_ALGORITHM
#undef INVALID
#undef INVALID_BIN
#undef INVALID_DEVICE_ORDINAL
#undef INVALID_SIZE
#undef INVOKE
#undef IPT
#undef IPT_DIV_QUAD_SIZE
#undef IS_ARCH_WARP
#undef IS_DESCENDING
#undef IS_LAST_TILE
#undef IS_MULTIPLE
#undef ITEMS_PER_THREAD
#undef ITEMS_PER_TILE
#undef IdX
#undef Identity
#undef Ids
#undef If
#undef IfFits
#undef Impl32
#undef Impl64
#undef In
#undef InPlace
#undef InclusiveScan
#undef InclusiveSum
#undef Index
#undef IndexType
#undef Indices
#undef Inequality
#undef InitT
#undef InitValueT
#undef Initial
#undef InputIt
#undef InputT
#undef InputType
#undef Int2Type
#undef IntPow
#undef Integer
#undef Ints
#undef Invokable
#undef Is
#undef IsFull
#undef IsLastTile
#undef IsMemCpy
#undef IsMultiple
#undef IsPointer
#undef IsSmall
#undef IsThreeway
#undef IsVolatile
#undef ItemT
#undef Items
#undef Iter
#undef Iterator
#undef Iterator1
#undef Iterator2
#undef IteratorT
#undef K
#undef KEYS_ONLY
#undef KEYS_PER_THREAD
#undef Kernel
#undef KernelArgs
#undef Key
#undef KeyLDSSize
#undef KeyT
#undef KeyType
#undef KeyValue
#undef Key_
#undef Keys1
#undef Keys2
#undef KeysOut
#undef L
#undef LEN
#undef LENGTH
#undef LOAD_CA
#undef LOAD_CG
#undef LOAD_CS
#undef LOAD_CV
#undef LOAD_DEFAULT
#undef LOAD_LDG
#undef LOAD_VOLATILE
#undef LOGICAL_WARP_THREADS
#undef LOWEST_KEY
#undef Label
#undef LabelBits
#undef Lane
#undef LaneA
#undef LaneB
#undef LaneId
#undef LaneLike
#undef LaneMaskGe
#undef LaneMaskGt
#undef LaneMaskLe
#undef LaneMaskLt
#undef Layout
#undef LayoutOf
#undef Left
#undef Length
#undef Level
#undef LevelT
#undef Limits
#undef LimitsOf
#undef LinkAddData
#undef LinkComplete
#undef LinkCreate
#undef LinkDestroy
#undef Load
#undef LoadDirectWarpStriped
#undef LoadType
#undef Lod
#undef Log
#undef Log2
#undef Log2Impl
#undef LogicalWarp
#undef LowerBound
#undef Lowest
#undef MASK
#undef MASK1
#undef MASK2
#undef MASK_X
#undef MASK_Y
#undef MAT
#undef MAX
#undef MAX_KEY
#undef MAX_NUM_ITEMS
#undef MAX_PAYLOAD_SIZE
#undef MAX_RAKING_THREADS
#undef MAX_VEC_ELEMENTS
#undef MEMOIZE_OUTER_SCAN
#undef MFn
#undef MODIFIER
#undef MSG
#undef MT
#undef MT1
#undef Magnitudes
#undef ManagedMemory
#undef Mantissa
#undef Mask
#undef MaskT
#undef MatchAny
#undef Matrix
#undef Max
#undef MaxBlocksPerMultiProcessor
#undef MaxGridDimY
#undef MaxGridDimZ
#undef MaxIter
#undef MaxSmOccupancy
#undef MaxSurface1D
#undef MaxSurface1DLayered
#undef MaxSurface2D
#undef MaxSurface2DLayered
#undef MaxSurface3D
#undef MaxSurfaceCubemap
#undef MaxSurfaceCubemapLayered
#undef MaxTexture1DLayered
#undef MaxTexture1DLinear
#undef MaxTexture1DMipmap
#undef MaxTexture1DWidth
#undef MaxTexture2DGather
#undef MaxTexture2DHeight
#undef MaxTexture2DLayered
#undef MaxTexture2DLinear
#undef MaxTexture2DMipmap
#undef MaxTexture2DWidth
#undef MaxTexture3DAlt
#undef MaxTexture3DDepth
#undef MaxTexture3DHeight
#undef MaxTexture3DWidth
#undef MaxTextureCubemap
#undef MaxTextureCubemapLayered
#undef Maximum
#undef Memcpy
#undef MemcpyAsync
#undef Memory
#undef MemoryWord
#undef Memset
#undef MemsetAsync
#undef MergeKeys
#undef MergePairs
#undef MergePath
#undef Method
#undef Mi
#undef MidPoint
#undef Min
#undef Mover
#undef Mp
#undef Mx
#undef N
#undef NATIVE_WARP_ALL
#undef NATIVE_WARP_ANY
#undef NATIVE_WARP_BALLOT
#undef NEGATE
#undef NKey
#undef NOT_A_NUMBER
#undef NS
#undef NULL_TYPE
#undef NUM_ACTIVE_CHANNELS
#undef NUM_CHANNELS
#undef NUM_QUADS
#undef NUM_THREADS
#undef NValue
#undef Name
#undef NativeBlockExchange
#undef NativeBlockLoad
#undef NativeBlockRakingLayout
#undef NativeBlockStore
#undef NativeDeviceFor
#undef NativeLaneId
#undef NativeLaneMaskGe
#undef NativeLaneMaskGt
#undef NativeLaneMaskLe
#undef NativeLaneMaskLt
#undef NativeLoadDirectWarpStriped
#undef NativeShuffleDown
#undef NativeShuffleIndex
#undef NativeShuffleUp
#undef NativeStoreDirectWarpStriped
#undef NativeWarpExchange
#undef NativeWarpId
#undef NativeWarpLoad
#undef NativeWarpMask
#undef NativeWarpMergeSort
#undef NativeWarpReduce
#undef NativeWarpScan
#undef NativeWarpStore
#undef Native_vec_
#undef Neighbours
#undef No
#undef NoCompletion
#undef NoPrefix
#undef NotDeduced
#undef Nrounds
#undef NullType
#undef NumChannels
#undef NumEntries
#undef NumItemsT
#undef NumPackedComponents
#undef Number
#undef NumeratorT
#undef NvSciSyncObj
#undef NvidiaLayout
#undef NvidiaPlaces
#undef O
#undef OFF
#undef Object
#undef Offset
#undef OffsetSize
#undef OffsetT
#undef OffsetT1
#undef OffsetType
#undef OnElement
#undef OneRun
#undef Op
#undef OpT
#undef OpWrapper
#undef Operand
#undef Operands
#undef Operation
#undef OptionalCUDAGuard
#undef OptionalCUDAStreamGuard
#undef OptionalHIPGuardMasqueradingAsCUDA
#undef OptionalHIPStreamGuardMasqueradingAsCUDA
#undef Or
#undef Order
#undef OrderA
#undef OrderB
#undef OrderLUT
#undef Orders
#undef Other
#undef OtherCases
#undef Others
#undef Otherwise
#undef Out
#undef Output
#undef OutputIt
#undef OutputT
#undef OutputType
#undef OwnedValue
#undef P
#undef PARTIAL
#undef PRIMITIVE
#undef PRMT
#undef PTX_ARCH
#undef Pack
#undef Pad
#undef Pair
#undef PairSize
#undef Parameter
#undef Parameters
#undef Params
#undef Parent
#undef Part
#undef Parts
#undef Performance
#undef PipelineStage
#undef Pitch
#undef Place
#undef PlacementPtr
#undef Places
#undef PlacesOfA
#undef PlacesOfB
#undef PlacesOfFactor
#undef PlacesOfSums
#undef Plain
#undef Plus
#undef Pointer
#undef PowerOfTwo
#undef Predicate
#undef Preferably
#undef Prefix
#undef PrefixOp
#undef PrefixType
#undef Priority
#undef PrivatePointer
#undef Product
#undef PtrCompare
#undef PtxVersion
#undef Q
#undef Quad
#undef Qualified
#undef R
#undef RADIX_BITS
#undef RAKING_THREADS
#undef REG
#undef RETVAL
#undef RUNS_PER_THREAD
#undef RadixBits
#undef RakingPtr
#undef Range
#undef Rank
#undef RankKeys
#undef RankSize
#undef Real
#undef Records
#undef Reduce
#undef ReduceOp
#undef ReduceOpT
#undef Reference
#undef Register
#undef Registers
#undef RejectType
#undef Require
#undef RequireCount
#undef RequireLong
#undef RequireSame
#undef ResetDrain
#undef ResetFill
#undef Rest
#undef Result
#undef ResultType
#undef Ret
#undef Reversed
#undef Right
#undef Rotate
#undef Rounding
#undef Route
#undef Run
#undef RunLengthT
#undef RunOffsetT
#undef S
#undef SCALE
#undef SEGMENT_LENGTH
#undef SEP
#undef SHARED_ELEMENTS
#undef SHFL_IDX_SYNC
#undef SHL_ADD
#undef SHR_ADD
#undef SIGNED_INTEGER
#undef SINGLE_REDUCE_KERNEL
#undef SLEEP_MAX
#undef SMEM_CONFIG
#undef STORE_CG
#undef STORE_CS
#undef STORE_DEFAULT
#undef STORE_VOLATILE
#undef STORE_WB
#undef STORE_WT
#undef STR
#undef STRATEGY
#undef SZ
#undef Sample
#undef SampleT
#undef Scalar
#undef Scaled
#undef Scan
#undef ScanConfig
#undef ScanOp
#undef ScanOpT
#undef ScatterToBlocked
#undef ScatterToStripedFlagged
#undef Second
#undef SelectOp
#undef SelectType
#undef Sequences
#undef Setup
#undef Shape
#undef ShapeT
#undef SharedMemPerBlockOptin
#undef SharedMemPerMultiprocessor
#undef SharedPointer
#undef Short
#undef ShuffleDown
#undef ShuffleIndex
#undef ShuffleOp
#undef ShuffleUp
#undef Shuffled
#undef SignBit
#undef Signed
#undef SimdMax
#undef SimdMin
#undef SimdMul
#undef SimdSum
#undef SingleToDoublePrecisionPerfRatio
#undef Size
#undef SizeCheck
#undef SizeLimit
#undef SizeType
#undef SmVersion
#undef Sort
#undef SortConfig
#undef SortKey
#undef SortKeys
#undef SortPairs
#undef SortType
#undef SortValue
#undef Source
#undef Span
#undef SpmvParams
#undef Src
#undef StableSort
#undef Stages
#undef StartRank
#undef State
#undef StateType
#undef Step
#undef Storage
#undef StorageOf
#undef Store
#undef StoreDirectWarpStriped
#undef Stored
#undef StoredType
#undef StreamSynchronize
#undef SubAlgo
#undef Sum
#undef SumType
#undef Sums
#undef SurfaceAlignment
#undef Swap
#undef Switch
#undef Sync
#undef SyncFlag
#undef SyncStream
#undef Synchroniser
#undef T
#undef T1
#undef T2
#undef THREEFRY_ROTATION_32_2
#undef THREEFRY_ROTATION_32_4
#undef THREEFRY_ROTATION_64_2
#undef THREEFRY_ROTATION_64_4
#undef TILE_ITEMS
#undef TILE_SIZE
#undef TTypes
#undef TWIDDLED_MINUS_ZERO_BITS
#undef TWIDDLED_ZERO_BITS
#undef Tag
#undef TailSegmentedReduce
#undef TailSegmentedSum
#undef Target
#undef TargetArch
#undef TccDriver
#undef Td
#undef Temp
#undef TempStorage
#undef Texel
#undef TextureAlignment
#undef TexturePitchAlignment
#undef ThreadLoad
#undef Threads
#undef Threshold
#undef Tid
#undef Tile
#undef TileInWarp
#undef TileOfWarps
#undef TimeSlicing
#undef To
#undef ToStriped
#undef TotalBytes
#undef Totals
#undef Traits
#undef TraitsT
#undef Transform
#undef Transpose
#undef Ts
#undef Tuple
#undef TwiddleIn
#undef TwiddleOut
#undef Type
#undef TypeForHip
#undef Types
#undef U
#undef UNGUARDED
#undef UNIQUE_ID
#undef UNIT_ALIGN_BYTES
#undef UNSIGNED_INTEGER
#undef USE_SEGMENT_PADDING
#undef UTypes
#undef UnaryFunction
#undef Uninitialized
#undef Unique
#undef Unit
#undef UnitWord
#undef Universal
#undef Unknown
#undef UnknownText
#undef UnsignedOfSize
#undef Up
#undef Update
#undef UpperBound
#undef Us
#undef Use
#undef UseDPP
#undef UseSleep
#undef UseValid
#undef V
#undef VALUE
#undef VTypes
#undef Val
#undef ValidFlag
#undef Value
#undef Value1
#undef Value2
#undef ValueT
#undef ValueType
#undef Value_
#undef Values1
#undef Values2
#undef ValuesOut
#undef Variable
#undef Vec3_cmp
#undef Vector
#undef VectorType
#undef Vs
#undef W
#undef WARP_ALL
#undef WARP_ANY
#undef WARP_BALLOT
#undef WARP_EXCHANGE_ALGORITHM
#undef WARP_EXCHANGE_SHUFFLE
#undef WARP_EXCHANGE_SMEM
#undef WARP_LOAD_DIRECT
#undef WARP_LOAD_STRIPED
#undef WARP_LOAD_TRANSPOSE
#undef WARP_LOAD_VECTORIZE
#undef WARP_SORT
#undef WARP_STORE_DIRECT
#undef WARP_STORE_STRIPED
#undef WARP_STORE_TRANSPOSE
#undef WARP_STORE_VECTORIZE
#undef WARP_SYNC
#undef WARP_TIME_SLICING
#undef WORDS
#undef WORD_SIZE
#undef Wanted
#undef Warp
#undef WarpExchange
#undef WarpId
#undef WarpLoad
#undef WarpLoadAlgorithm
#undef WarpMask
#undef WarpMergeSort
#undef WarpReduce
#undef WarpScan
#undef WarpSize
#undef WarpStore
#undef WarpStoreAlgorithm
#undef WarpStripedToBlocked
#undef Warps
#undef WarpsNo
#undef WfReduce
#undef Whole
#undef WholeLines
#undef Wide
#undef Width
#undef WidthInBytes
#undef Wignored
#undef WithValues
#undef WithinWarp
#undef Word
#undef WordType
#undef Words
#undef Wreturn
#undef X
#undef X1
#undef X2
#undef XF
#undef XF_array
#undef Xor
#undef Y
#undef Yes
#undef Z
#undef a
#undef aDesc
#undef aMode
#undef aType
#undef a_bits
#undef a_described
#undef a_layout
#undef a_len
#undef a_nan
#undef a_shape
#undef a_stride
#undef a_type
#undef a_words
#undef abort
#undef abs
#undef absdiff
#undef absss
#undef acc
#undef acc_t
#undef access
#undef accessDescCount
#undef accessDescs
#undef accessPolicyMaxWindowSize
#undef accessPolicyWindow
#undef access_surface
#undef access_through_hip
#undef accum_type
#undef accumulator
#undef acquire
#undef acquire_
#undef across
#undef act_exponent
#undef activAlpha
#undef activBeta
#undef activBwdOp
#undef activDesc
#undef activFwdOp
#undef activGamma
#undef activation
#undef active
#undef actuals
#undef adamw
#undef adapter
#undef add
#undef add_
#undef add_carrying
#undef add_const
#undef add_cv
#undef add_lvalue_reference
#undef add_rvalue_reference
#undef addend
#undef addr
#undef address
#undef addressMode
#undef address_as_short
#undef address_space
#undef addressed
#undef addss
#undef addus
#undef adjA
#undef adj_h
#undef adj_w
#undef advice
#undef after
#undef ahead
#undef alg
#undef algo
#undef algoMode
#undef algorithm
#undef algorithm_count
#undef alias
#undef align
#undef align_size
#undef aligned
#undef aligned_addr
#undef aligned_size_t
#undef alignment
#undef alignment_of
#undef all
#undef all_agree
#undef all_check
#undef all_hold
#undef all_same
#undef all_true
#undef alloc
#undef allocFlags
#undef allocType
#undef allocate
#undef allocationFlags
#undef allocator
#undef allocators
#undef allowed
#undef along
#undef alpha
#undef alpha1
#undef alpha2
#undef alphaType
#undef alternate
#undef always
#undef always_inline
#undef am
#undef amd_dbgapi_get_build_id
#undef amd_dbgapi_get_build_name
#undef amd_dbgapi_get_git_hash
#undef amd_mixed_dot
#undef amdgpu_flat_work_group_size
#undef amdgpu_waves_per_eu
#undef amsgrad
#undef analysis
#undef analysis_t
#undef answer
#undef any
#undef anywhere
#undef api
#undef apiVersion
#undef apply
#undef apply_if_t
#undef apply_impl
#undef apply_init
#undef apply_left
#undef arch
#undef archName
#undef arch_cache
#undef arch_end
#undef arch_name
#undef arch_tag
#undef architecture
#undef architectures
#undef are_lines_whole
#undef arg
#undef arg_max
#undef arg_min
#undef argb
#undef args
#undef argument_bytes
#undef arguments
#undef array
#undef arrayIndex
#undef arrival_mask
#undef arrival_token
#undef arrivals
#undef arrive
#undef arrive_and_drop
#undef arrive_and_wait
#undef as
#undef as_const
#undef as_flags
#undef as_halves
#undef as_weight
#undef ascii
#undef asicRevision
#undef asked
#undef assertion
#undef assign
#undef assign_each
#undef async
#undef asyncEngineCount
#undef asyncError
#undef async_contract_fulfillment
#undef at
#undef at_least
#undef at_top
#undef atoi
#undef atomic
#undef atomicAdd
#undef atomicAddNoRet
#undef atomicAdd_system
#undef atomicAnd
#undef atomicAnd_system
#undef atomicCAS
#undef atomicCAS_system
#undef atomicDec
#undef atomicExch
#undef atomicExch_system
#undef atomicInc
#undef atomicMax
#undef atomicMax_system
#undef atomicMin
#undef atomicMin_system
#undef atomicOr
#undef atomicOr_system
#undef atomicSub
#undef atomicSub_system
#undef atomicXor
#undef atomicXor_system
#undef atomic_add
#undef atomic_add_bf16
#undef atomic_add_each
#undef atomic_add_f16
#undef atomic_bool
#undef atomic_cas
#undef atomic_flag
#undef atomic_int
#undef atomic_int32_t
#undef atomic_int64_t
#undef atomic_llong
#undef atomic_long
#undef atomic_max
#undef atomic_min
#undef atomic_ref
#undef atomic_size_t
#undef atomic_thread_fence
#undef atomic_uint
#undef atomic_uint32_t
#undef atomic_uint64_t
#undef atomic_ullong
#undef atomic_ulong
#undef atomic_update
#undef attach
#undef attempt
#undef attr
#undef attrib
#undef attribute
#undef attributes
#undef attributes_of
#undef attrs
#undef attrsIdxs
#undef available
#undef avg
#undef axes
#undef axis
#undef b
#undef b1
#undef b1_and
#undef b1_xor
#undef bDesc
#undef bType
#undef b_bits
#undef b_index
#undef b_layout
#undef b_len
#undef b_nan
#undef b_stride
#undef b_type
#undef b_words
#undef back
#undef backwardPermute
#undef bad_alloc
#undef ballot
#undef bank_mask
#undef bank_size
#undef banks_no
#undef banks_no_
#undef bar1Free
#undef bar1Total
#undef bar1Used
#undef bare
#undef barrier
#undef barrier_arrive
#undef barrier_wait
#undef barriers
#undef base
#undef base_ptr
#undef base_type
#undef base_vec
#undef basic
#undef basic_istream
#undef basic_ostream
#undef basic_string
#undef batch
#undef batchCount
#undef batchSize
#undef batch_copy
#undef batches
#undef before
#undef begin
#undef begin1
#undef begin2
#undef begin_bit
#undef below
#undef bessel_j
#undef bessel_y
#undef best
#undef best_blocks
#undef best_product
#undef best_size
#undef beta
#undef beta1
#undef beta2
#undef beyond
#undef bf16
#undef bf162
#undef bf162_raw
#undef bf8
#undef bfloat16
#undef bfloat162raw
#undef bfloat16raw
#undef bfloat16raw2
#undef bfloatraw_2_float
#undef bfly
#undef bias
#undef biasDesc
#undef biasID
#undef biasMode
#undef biasOp
#undef bias_blend
#undef bias_shape
#undef bid
#undef big_config
#undef big_shares
#undef bin
#undef bin_count
#undef bin_counts
#undef bin_growth
#undef bin_out
#undef binaryVersion
#undef binary_op
#undef binary_op_
#undef binary_partition
#undef binary_semaphore
#undef bins
#undef bins_bits
#undef bins_fix
#undef bit
#undef bit_and
#undef bit_cast
#undef bit_ceil
#undef bit_count
#undef bit_floor
#undef bit_key
#undef bit_keys
#undef bit_or
#undef bit_set
#undef bit_size
#undef bit_start
#undef bit_type
#undef bit_width
#undef bit_xor
#undef bitcode
#undef bitcode_bytes
#undef bitcode_size
#undef bits
#undef bits_of
#undef blaslt
#undef blend
#undef blends
#undef blev
#undef blev_index
#undef block
#undef blockDim
#undef blockDimX
#undef blockDimY
#undef blockDimZ
#undef blockIdx
#undef blockSize
#undef blockSizeLimit
#undef block_coherent
#undef block_end
#undef block_id
#undef block_id0
#undef block_id1
#undef block_id_
#undef block_index
#undef block_iter
#undef block_itr
#undef block_keys
#undef block_load
#undef block_num
#undef block_ptr
#undef block_rank
#undef block_scan
#undef block_size
#undef block_size_check
#undef block_size_check_aligned
#undef block_size_limit
#undef block_size_limit_aligned
#undef block_size_to_dynamic_smem_size
#undef block_sort
#undef block_tile_memory
#undef blocking
#undef blocks
#undef blocks_x
#undef blocks_y
#undef blue
#undef bm_helper
#undef bm_params
#undef bmmaAccumulateOp
#undef bmmaAccumulateOpPOPC
#undef bmmaBitOp
#undef bmmaBitOpAND
#undef bmmaBitOpXOR
#undef bmma_sync
#undef bnBias
#undef bnBwdOp
#undef bnFwdOp
#undef bnOp
#undef bnScale
#undef bn_mode
#undef bodies
#undef body
#undef body_at
#undef bool_constant
#undef boolalpha
#undef boost
#undef boost_val
#undef border
#undef borderColor
#undef bound_ctrl
#undef boundaryMode
#undef bounds
#undef box_muller
#undef broadcast
#undef bs_params
#undef bscColPtr
#undef bscRowInd
#undef bscVal
#undef bsrColInd
#undef bsrColIndA
#undef bsrColIndC
#undef bsrEndPtr
#undef bsrMaskPtr
#undef bsrNnzb
#undef bsrRowPtr
#undef bsrRowPtrA
#undef bsrRowPtrC
#undef bsrVal
#undef bsrValA
#undef bsrValC
#undef bsr_descr
#undef bsrsm2Info
#undef bsrsv2Info
#undef buf
#undef buff
#undef buffer
#undef bufferDesc
#undef bufferSize
#undef buffer_count
#undef buffer_dst
#undef buffer_id
#undef buffer_src
#undef buffers
#undef builtin
#undef bulk
#undef bumpkey
#undef bus
#undef busId
#undef busIdLegacy
#undef bus_id
#undef butterfly
#undef bwd_data_algo
#undef bwd_weights_algo
#undef by_block
#undef by_warp
#undef byte
#undef byte_order_mark
#undef bytes
#undef bytesize
#undef c
#undef c10
#undef cDesc
#undef cHoldKey
#undef cHoldVal
#undef cStride
#undef cType
#undef c_array_t
#undef c_coeff
#undef c_described
#undef c_layout
#undef c_mode
#undef c_shape
#undef c_str
#undef c_stride
#undef c_type
#undef cache
#undef cacheConfig
#undef cacheModeCA
#undef cached
#undef caching_hint
#undef call
#undef callback
#undef callbacks
#undef callerInfo
#undef calloc
#undef canAccessPeer
#undef canMapHostMemory
#undef canUseHostPointerForRegisteredMem
#undef can_load
#undef candidate
#undef capture
#undef captureStatus_out
#undef carry_flag
#undef carry_in
#undef carry_out
#undef cast_from_f8
#undef cast_to_f32_from_f8
#undef cast_to_f32x2_from_f8x2
#undef cast_to_f8
#undef cast_to_f8_from_f32
#undef cast_to_f8x2_from_f32x2
#undef cast_type
#undef category
#undef cbrt
#undef cbtype
#undef cdf
#undef ceil
#undef ceil_div
#undef ceiling
#undef cell
#undef center
#undef cerr
#undef change
#undef channel
#undef channelDesc
#undef channels
#undef channels_last
#undef char1
#undef char16
#undef char2
#undef char3
#undef char4
#undef char8
#undef char_traits
#undef check
#undef childGraph
#undef choice
#undef choices
#undef chooser
#undef chosen
#undef chosen_mask
#undef chrono
#undef cigParams
#undef clamp
#undef clamp_lane
#undef clamp_to_unit
#undef clamped
#undef clang
#undef clangs
#undef clear
#undef clip
#undef clock
#undef clock64
#undef clockInstructionRate
#undef clockRate
#undef clonedGraph
#undef clusterDim
#undef clusterLaunch
#undef cluster_group
#undef cluster_index
#undef cluster_rank
#undef clz
#undef cmp
#undef cmp_equal
#undef cmp_less
#undef cmpeq
#undef cmpne
#undef coalesced_group
#undef coalesced_threads
#undef code
#undef codeSizeRet
#undef code_bytes
#undef codec
#undef codec_base
#undef codec_t
#undef codes
#undef coefficient
#undef coefs
#undef coherent
#undef col_id
#undef col_major
#undef cold
#undef collectives
#undef colon
#undef color
#undef colorType
#undef coloring
#undef cols
#undef column
#undef columns
#undef combine
#undef comm
#undef commId
#undef commIds
#undef commName
#undef committed
#undef common_type
#undef comp
#undef comparator
#undef compare
#undef compare_exchange_strong
#undef compare_exchange_weak
#undef compare_op
#undef compiled
#undef complete
#undef completion
#undef completion_
#undef component_type
#undef composite
#undef compressionType
#undef compute
#undef computeMode
#undef computePreemptionSupported
#undef computeType
#undef compute_type
#undef concurrentKernels
#undef concurrentManagedAccess
#undef cond
#undef condition
#undef conditional
#undef conditions
#undef config
#undef constSizeBytes
#undef const_iterator
#undef const_pointer
#undef const_reference
#undef constant
#undef constants
#undef constraint
#undef consumer
#undef consumer_release
#undef consumer_wait
#undef consumers
#undef consumers_
#undef contents
#undef context
#undef contract
#undef convDesc
#undef convOp
#undef convergent
#undef converted
#undef convertedArgs
#undef convolution
#undef cooColInd
#undef cooCols
#undef cooIdxType
#undef cooInd
#undef cooRowInd
#undef cooRows
#undef cooValues
#undef cooperative
#undef cooperativeLaunch
#undef cooperativeMultiDeviceLaunch
#undef cooperativeMultiDeviceUnmatchedBlockDim
#undef cooperativeMultiDeviceUnmatchedFunc
#undef cooperativeMultiDeviceUnmatchedGridDim
#undef cooperativeMultiDeviceUnmatchedSharedMem
#undef cooperative_groups
#undef coordinate
#undef coords
#undef copy
#undef copyParams
#undef copyValues
#undef copy_cv_t
#undef copy_in_pieces
#undef copy_items
#undef copy_op
#undef copy_padded
#undef copy_ref_t
#undef copy_share
#undef copy_tlev
#undef copy_vec
#undef copysign
#undef copysignf
#undef corner
#undef cos
#undef cosDesc
#undef cosf
#undef cosine
#undef cospi
#undef count
#undef count1
#undef count2
#undef count_
#undef count_down
#undef count_lanes
#undef count_type
#undef counter
#undef counters
#undef counting_semaphore
#undef countl_one
#undef countl_zero
#undef countr_one
#undef countr_zero
#undef counts
#undef cout
#undef create
#undef csType
#undef cscColPtr
#undef cscColPtrB
#undef cscRowInd
#undef cscRowIndB
#undef cscVal
#undef cscValB
#undef cscValues
#undef csr2gebsr_bufferSize
#undef csrColInd
#undef csrColIndA
#undef csrColIndB
#undef csrColIndC
#undef csrColIndD
#undef csrColIndL
#undef csrColIndU
#undef csrRowPtr
#undef csrRowPtrA
#undef csrRowPtrB
#undef csrRowPtrC
#undef csrRowPtrD
#undef csrRowPtrL
#undef csrRowPtrU
#undef csrRowPts
#undef csrVal
#undef csrValA
#undef csrValB
#undef csrValC
#undef csrValD
#undef csrValL
#undef csrValU
#undef csrValues
#undef csr_descr
#undef csrsm2Info
#undef csrsv2Info
#undef ctx
#undef ctz
#undef cuMask
#undef cuMaskSize
#undef cu_id
#undef cub
#undef cube
#undef cuda
#undef cuda_utils
#undef current
#undef cx
#undef cxDesc
#undef cy
#undef cyDesc
#undef cyl_bessel_i1
#undef cyl_bessel_i1f
#undef d
#undef d1
#undef d2
#undef dPdx
#undef dPdy
#undef dVal
#undef dValue
#undef d_A1
#undef d_A1P127
#undef d_A1P76
#undef d_A2
#undef d_A2P127
#undef d_A2P76
#undef d_bias
#undef d_buffers
#undef d_counters
#undef d_current
#undef d_data
#undef d_flags
#undef d_in
#undef d_input
#undef d_items
#undef d_keys
#undef d_keys_db
#undef d_keys_in
#undef d_keys_out
#undef d_layout
#undef d_levels
#undef d_max_out
#undef d_min_out
#undef d_out
#undef d_output
#undef d_ptr
#undef d_samples
#undef d_scale
#undef d_storage
#undef d_sync
#undef d_values
#undef d_vector_x
#undef d_vector_y
#undef d_vol_sync
#undef data
#undef dataIn
#undef dataOut
#undef dataSize
#undef dataSizes
#undef dataType
#undef dataTypeA
#undef dataTypeB
#undef data_alpha
#undef data_beta
#undef data_size
#undef data_sizes
#undef data_t
#undef data_type
#undef datatype
#undef db
#undef dbDesc
#undef db_shape
#undef db_view
#undef dcx
#undef dcxDesc
#undef dcy
#undef dcyDesc
#undef deallocate
#undef debug
#undef decay
#undef decay_t
#undef decay_type
#undef declval
#undef decode
#undef decode_fp8
#undef decode_small
#undef decomposer
#undef default_
#undef deferredMappingHipArraySupported
#undef define
#undef degrees
#undef delta
#undef delta_time
#undef denorm_min
#undef dependencies
#undef dependencies_out
#undef dependencyData
#undef depth
#undef depth_shrinks
#undef derived
#undef desc
#undef desc_list
#undef descr
#undef descrA
#undef descrB
#undef descrC
#undef descrD
#undef described
#undef described_by
#undef description
#undef descriptor
#undef dest
#undef destination
#undef destroy
#undef detail
#undef determinism
#undef deterministic
#undef dev
#undef devInfo
#undef devIpiv
#undef devPtr
#undef dev_ptr
#undef deviation
#undef device
#undef device1
#undef device2
#undef deviceBitMask
#undef deviceId
#undef deviceInfo
#undef deviceList
#undef deviceOverlap
#undef devicePointer
#undef device_arr
#undef device_builtin_texture_type
#undef device_coherent
#undef device_flags
#undef device_id
#undef device_name
#undef device_pointer
#undef device_scalar_bytes
#undef devices
#undef devlist
#undef dhx
#undef dhxDesc
#undef dhy
#undef dhyDesc
#undef diag
#undef diag1
#undef diag2
#undef diagType
#undef diagnostic
#undef diagonal
#undef difference_type
#undef differences
#undef differs
#undef digit
#undef digits
#undef digits10
#undef dilationA
#undef dilation_h
#undef dilation_w
#undef dilations
#undef dim
#undef dim3
#undef dimBlocks
#undef dimCount
#undef dim_blocks
#undef dim_clusters
#undef dim_threads
#undef dimensions
#undef dims
#undef dimsA
#undef dinput
#undef dinputDesc
#undef dir
#undef dirA
#undef dirMode
#undef directManagedMemAccessFromHost
#undef direction
#undef directions
#undef dis
#undef discard
#undef dispatch
#undef distance
#undef distance_
#undef distribution
#undef div_
#undef divisor
#undef divisors
#undef dl
#undef dlerror
#undef dlopen
#undef dlsym
#undef dnMatDescr
#undef dnVecDescr
#undef do_op
#undef doit
#undef domain
#undef done
#undef dot
#undef dot2
#undef dot4
#undef dot_product
#undef double1
#undef double16
#undef double2
#undef double3
#undef double4
#undef double8
#undef double_2_bfloatraw
#undef doutput
#undef down
#undef download_scalars
#undef dpitch
#undef dpp_ctrl
#undef dptr
#undef draw
#undef draws
#undef driverStatus
#undef driverVersion
#undef drop_mask
#undef dropout
#undef dropped
#undef ds
#undef dst
#undef dstArray
#undef dstDevice
#undef dstDeviceId
#undef dstHeight
#undef dstHost
#undef dstLOD
#undef dstLocHint
#undef dstMemoryType
#undef dstOffset
#undef dstPitch
#undef dstPos
#undef dstPtr
#undef dstXInBytes
#undef dstY
#undef dstZ
#undef dst_idx
#undef dst_item
#undef dst_lane
#undef dsts
#undef dtype
#undef du
#undef dummy
#undef dummy_flag
#undef duration
#undef duration_cast
#undef dw
#undef dwDesc
#undef dw_data
#undef dweight
#undef dx
#undef dxDesc
#undef dx_blend
#undef dx_data
#undef dx_described
#undef dx_shape
#undef dy
#undef dyDesc
#undef dy_data
#undef dy_described
#undef dy_shape
#undef dy_view
#undef dynSharedMemPerBlk
#undef dyn_smem_size
#undef dynamic
#undef dynamicSmemBytes
#undef dynamicSmemSize
#undef dynamic_extent
#undef e
#undef e2m1
#undef e2m3
#undef e3m2
#undef e4m3
#undef e5m2
#undef earlier
#undef econ
#undef edge
#undef edges
#undef eighth
#undef elemSize
#undef element
#undef elementSize
#undef elementSizeBytes
#undef element_count
#undef element_of_line
#undef element_t
#undef element_type
#undef elements
#undef ellColInd
#undef ellCols
#undef ellIdxType
#undef ellValue
#undef emplace
#undef empty
#undef empty_type
#undef enable
#undef enable_if
#undef enable_if_t
#undef encode
#undef encode_fp8
#undef encode_small
#undef encode_small_pair
#undef end
#undef end1
#undef end2
#undef end_a
#undef end_b
#undef end_bit
#undef end_of_segment
#undef end_offset
#undef end_range
#undef end_range_in
#undef end_row
#undef endl
#undef engine
#undef entries
#undef entry
#undef env
#undef epilogue
#undef eps
#undef epsilon
#undef eq
#undef eq_v
#undef equ
#undef equal_op
#undef equal_to
#undef equality
#undef erase
#undef erf
#undef erfc
#undef erfcinv
#undef erfcx
#undef erfinv
#undef err
#undef errNode_out
#undef error
#undef errorDesc
#undef errorFromNode
#undef errorNode
#undef errorString
#undef error_log
#undef error_log_bytes
#undef error_node
#undef even
#undef even_groups
#undef even_lid
#undef event
#undef eventRecord
#undef eventWait
#undef event_
#undef event_attributes
#undef event_out
#undef every_lane
#undef ex
#undef exception
#undef excess
#undef exchange
#undef exchange_n
#undef exchange_operands
#undef exchanged
#undef exclusive
#undef exclusive_scan
#undef exclusive_scan_update
#undef exec
#undef execAffinityParams
#undef executable
#undef exit
#undef exp
#undef exp10
#undef expAvg
#undef expAvgDesc
#undef expAvgIn
#undef expAvgOut
#undef expAvgSq
#undef expAvgSqIn
#undef exp_low_cutoff
#undef expected
#undef expected_
#undef expects_hiprtcs_types
#undef experimental
#undef expf
#undef exponent
#undef exponent_bits
#undef exponent_diff
#undef export_data
#undef expression
#undef extMem
#undef extMem_out
#undef extSem
#undef extSemArray
#undef extSemSignal
#undef extSemWait
#undef extSem_out
#undef ext_size
#undef ext_type
#undef extent
#undef extentDepth
#undef extentHeight
#undef extentWidth
#undef extents
#undef extra
#undef extract_field
#undef f
#undef f16
#undef f16_16x16x16_f16
#undef f2
#undef f2val
#undef f32_16x16x16_bf16
#undef f32_16x16x16_f16
#undef f64
#undef f8
#undef f8_bias
#undef f8_denormal_act_exponent
#undef f8_exponent
#undef fInf
#undef fMode
#undef fNaN
#undef fNeg0
#undef fNegInf
#undef fPtr
#undef fValue
#undef fa
#undef fabs
#undef fabsf
#undef face
#undef fact_alg
#undef factor
#undef factorisation
#undef factory
#undef failIdx
#undef failure
#undef false_type
#undef fastMode
#undef fast_array
#undef fatbin
#undef fb
#undef fclose
#undef fd
#undef fence
#undef fetch
#undef fetch_add
#undef fetch_and
#undef fetch_and_update
#undef fetch_max
#undef fetch_min
#undef fetch_or
#undef fetch_sub
#undef fetch_xor
#undef fflush
#undef field
#undef file
#undef fileName
#undef file_path
#undef filename
#undef fill
#undef fillMode
#undef fill_fragment
#undef fill_size
#undef filled
#undef filter
#undef filterDesc
#undef filterMode
#undef final
#undef find
#undef findMode
#undef find_if
#undef find_top_bit
#undef fine_grained_memory
#undef finer
#undef finish_arrivals
#undef finite_bf16
#undef finite_f16
#undef first
#undef firstLane
#undef firstLayer
#undef firstMipmapLevel
#undef first_
#undef first_item_of_warp
#undef first_lane
#undef first_of_slice
#undef first_thread
#undef first_warp
#undef fit_items
#undef fit_larger
#undef fits
#undef fl
#undef flag
#undef flag_heads
#undef flag_op
#undef flag_tails
#undef flag_type
#undef flags
#undef flagsPtr
#undef flags_op
#undef flat
#undef flat_id
#undef flat_tid
#undef float1
#undef float16
#undef float2
#undef float3
#undef float4
#undef float8
#undef float_2_bfloatraw
#undef float_to_bfloat16
#undef floor
#undef flush
#undef flushRemoteWrites
#undef fm
#undef fma
#undef fma_error
#undef fma_name
#undef fmaf
#undef fmax
#undef fmin
#undef fmt
#undef fn
#undef fname
#undef fnx
#undef folded
#undef folder
#undef for_a_lone_warp
#undef for_block_of
#undef for_each_index
#undef for_first
#undef for_hip
#undef force_cuda_host_device
#undef forget
#undef formals
#undef format
#undef formatDesc
#undef formula
#undef forward
#undef found
#undef foundInf
#undef four
#undef four_products
#undef fp
#undef fp16
#undef fp32
#undef fp4
#undef fp6
#undef fp8_source
#undef fp8x2_high
#undef fp8x2_low
#undef fprintf
#undef fr
#undef fraction
#undef fraction_bits
#undef fragment
#undef fread
#undef free
#undef free_key
#undef frexp
#undef from
#undef from_above
#undef from_below
#undef from_bf16
#undef from_context
#undef from_e4m3
#undef from_e5m2
#undef from_f16
#undef from_first
#undef from_fp8
#undef from_halves
#undef from_input
#undef from_lane
#undef from_next_group
#undef from_partner
#undef from_port
#undef from_previous_group
#undef from_top
#undef from_wave_lane
#undef from_whole_rows
#undef front
#undef fseek
#undef ftell
#undef full
#undef func
#undef funcPtr
#undef func_max_threads_per_block
#undef function
#undef functionPtr
#undef function_address
#undef functions
#undef fused_copy
#undef fused_multiply_add
#undef future
#undef fval
#undef fwdMode
#undef fwd_algo
#undef g
#undef g1
#undef g2
#undef gather
#undef gather_column
#undef gather_row
#undef gather_through_hip
#undef gcnArchName
#undef ge
#undef gebsr2gebsc_bufferSize
#undef gen
#undef generator
#undef get
#undef getCurrentCUDAStream
#undef getCurrentHIPStreamMasqueradingAsCUDA
#undef getDefaultCUDAStream
#undef getDefaultHIPStreamMasqueradingAsCUDA
#undef getStreamFromExternal
#undef getStreamFromExternalMasqueradingAsCUDA
#undef getStreamFromPool
#undef getStreamFromPoolMasqueradingAsCUDA
#undef get_bit
#undef get_double
#undef get_flag
#undef get_float
#undef get_handle
#undef get_id
#undef get_layout
#undef get_native_pointer
#undef get_native_vector
#undef get_prefix
#undef get_target
#undef get_type
#undef get_value
#undef getenv
#undef geu
#undef gfx1030
#undef gfx1100
#undef gfx1102
#undef gfx1200
#undef gfx1201
#undef gfx803
#undef gfx900
#undef gfx906
#undef gfx908
#undef gfx90a
#undef gfx942
#undef gfx950
#undef given
#undef giver
#undef gives_way
#undef gl_pathc
#undef gl_pathv
#undef glob
#undef glob_t
#undef global
#undef globalL1CacheSupported
#undef global_ptr
#undef global_tid
#undef globfree
#undef gmem_ptr
#undef goes_up
#undef gpu
#undef gpuAtomicAdd
#undef gpuDirectRDMACapable
#undef gpuDirectRDMAFlushWritesOptions
#undef gpuDirectRDMASupported
#undef gpuDirectRDMAWritesOrdering
#undef gpus
#undef grad
#undef gradDesc
#undef gradIn
#undef gradInDesc
#undef gradScale
#undef gradient
#undef gradients
#undef gradx
#undef grady
#undef granularity
#undef graph
#undef graphExec
#undef graph_out
#undef greater
#undef greater_v
#undef greatest
#undef greatestPriority
#undef green
#undef grid
#undef gridDim
#undef gridDimX
#undef gridDimY
#undef gridDimZ
#undef gridSize
#undef grid_dim
#undef grid_group
#undef grid_queue
#undef grid_rank
#undef grid_size
#undef grid_size0
#undef group
#undef groupCount
#undef group_dim
#undef group_id
#undef group_index
#undef group_size
#undef groups
#undef gt
#undef gtu
#undef guard
#undef h
#undef h2ceil
#undef h2cos
#undef h2exp
#undef h2exp10
#undef h2exp2
#undef h2floor
#undef h2log
#undef h2log10
#undef h2log2
#undef h2r
#undef h2rcp
#undef h2rint
#undef h2rsqrt
#undef h2sin
#undef h2sqrt
#undef h2tanh
#undef h2tanh_approx
#undef h2trunc
#undef hArray
#undef hDesc
#undef hDst
#undef hErrorNode_out
#undef hGraph
#undef hGraphExec
#undef hMipMappedArray
#undef hMipmappedArray
#undef hNode
#undef hOffset
#undef hOffsetDst
#undef hOffsetSrc
#undef hRnrmF
#undef hSrc
#undef hStream
#undef hStride
#undef hTexRef
#undef h_A1
#undef h_A1P127
#undef h_A1P76
#undef h_A2
#undef h_A2P127
#undef h_A2P76
#undef h_Li
#undef h_Lp
#undef h_Lx
#undef h_Mi
#undef h_Mp
#undef h_Mx
#undef h_P
#undef h_Q
#undef h_Ui
#undef h_Up
#undef h_Ux
#undef h_csrValA
#undef h_csrValL
#undef h_csrValU
#undef h_mask
#undef h_nnzL
#undef h_nnzM
#undef h_nnzU
#undef h_pos_tbl
#undef h_sh1_tbl
#undef h_sh2_tbl
#undef h_state
#undef h_stride
#undef hadd
#undef haddu
#undef half
#undef half2
#undef half_block
#undef half_fma
#undef half_of_product
#undef half_value
#undef halfraw
#undef halfraw2
#undef handle
#undef handleType
#undef handleTypes
#undef handle_
#undef handle_out
#undef handle_type
#undef handles
#undef hardware
#undef hardware_type
#undef has3dGrid
#undef hasDoubles
#undef hasDynamicParallelism
#undef hasFloatAtomicAdd
#undef hasFunnelShift
#undef hasGlobalFloatAtomicExch
#undef hasGlobalInt32Atomics
#undef hasGlobalInt64Atomics
#undef hasSharedFloatAtomicExch
#undef hasSharedInt32Atomics
#undef hasSharedInt64Atomics
#undef hasSurfaceFuncs
#undef hasSyncThreadsExt
#undef hasThreadFenceSystem
#undef hasWarpBallot
#undef hasWarpShuffle
#undef hasWarpVote
#undef has_double
#undef has_edge
#undef has_exchanged_operands
#undef has_float
#undef has_hip_vectors
#undef has_own_integers
#undef has_single_bit
#undef has_unknown_option
#undef hash
#undef hc_fun
#undef hc_get_
#undef hc_get_workitem_absolute_id
#undef hceil
#undef hcos
#undef hdpMemFlushCntl
#undef hdpRegFlushCntl
#undef head
#undef head_
#undef head_flag
#undef head_flags
#undef header
#undef header_names
#undef headers
#undef height
#undef held
#undef hexp
#undef hexp10
#undef hexp2
#undef hfloor
#undef hfunc
#undef hi
#undef hi0
#undef hi1
#undef hi32
#undef hiddenSize
#undef hide
#undef high
#undef high_inverse
#undef high_resolution_clock
#undef highest
#undef hint
#undef hint_count
#undef hint_values
#undef hints
#undef hip
#undef hist
#undef histogram
#undef hitProp
#undef hitRatio
#undef hlog
#undef hlog10
#undef hlog2
#undef hmax
#undef hmin
#undef hmod
#undef hmul
#undef holder
#undef holds
#undef holds_a_line
#undef holds_upper
#undef hopcount
#undef host
#undef hostFunction
#undef hostNativeAtomicSupported
#undef hostPointer
#undef hostPtr
#undef hostRegisterReadOnlySupported
#undef hostRegisterSupported
#undef host_name
#undef host_pointer
#undef hotfix
#undef hr
#undef hrcp
#undef hrint
#undef hrsqrt
#undef hs
#undef hsin
#undef hsize
#undef hsqrt
#undef hstPtr
#undef hsub
#undef htanh
#undef htanh_approx
#undef htrunc
#undef hx
#undef hxDesc
#undef hy
#undef hyDesc
#undef hybA
#undef hypot
#undef hypotf
#undef i
#undef i16val
#undef i32_16x16x16_iu8
#undef i32val
#undef i4
#undef i8data
#undef i8val
#undef iValue
#undef i_mod4
#undef id
#undef id_
#undef id_out
#undef id_type
#undef id_wrapper
#undef idata
#undef identity
#undef idist
#undef idx
#undef idxBase
#undef idxType
#undef idx_a
#undef idx_b
#undef idx_start
#undef ifInf
#undef ifNaN
#undef ifNeg0
#undef ifNegInf
#undef ifmax
#undef ifmin
#undef ignore
#undef ignore_denormal_mode
#undef ignore_t
#undef ignored
#undef ihInf
#undef ihNaN
#undef ihNeg0
#undef ihNegInf
#undef ihipCtx_t
#undef ihipEvent_t
#undef ihipGraph
#undef ihipKernel_t
#undef ihipLibrary_t
#undef ihipLinkState_t
#undef ihipMemGenericAllocationHandle
#undef ihipMemPoolHandle_t
#undef ihipModuleSymbol_t
#undef ihipModule_t
#undef ihipStream_t
#undef ihiprtcLinkState
#undef ij
#undef il
#undef ilogb
#undef imag
#undef image
#undef image_size
#undef impl
#undef impl_
#undef implicit_one
#undef in
#undef in1
#undef in2
#undef inMode
#undef in_a
#undef in_begin
#undef in_braces
#undef in_c
#undef in_cube
#undef in_end
#undef in_global
#undef in_hardware
#undef in_image
#undef in_local
#undef in_offset
#undef in_place
#undef in_ptr
#undef in_range
#undef in_row
#undef in_shared
#undef in_software
#undef in_volume
#undef in_warp
#undef in_whole_rows
#undef includeNames
#undef inclusive
#undef inclusive_scan
#undef inclusive_scan_update
#undef increment
#undef incx
#undef incy
#undef index
#undef indexCount
#undef indexDescs
#undef indexX
#undef indexY
#undef index_
#undef index_sequence
#undef index_type
#undef indexs
#undef indice
#undef indiceDesc
#undef indices
#undef inembed
#undef inequality
#undef infinite
#undef infinity
#undef info
#undef info_log
#undef info_log_bytes
#undef init
#undef init_type
#undef init_value
#undef initial
#undef initialRefcount
#undef initializer_list
#undef inject_idx
#undef input
#undef input1
#undef input2
#undef inputDesc
#undef inputGrad
#undef inputMode
#undef inputType
#undef input_a
#undef input_b
#undef input_count
#undef input_it
#undef input_size
#undef input_type
#undef inputs
#undef insert
#undef insert_field
#undef inside
#undef insideLanes
#undef inst
#undef instance
#undef instantiateParams
#undef int1
#undef int128_t
#undef int16
#undef int16_t
#undef int2
#undef int3
#undef int32
#undef int32_t
#undef int4
#undef int64_t
#undef int8
#undef int8_t
#undef integer_sequence
#undef integral_constant
#undef integrated
#undef interleave
#undef internal
#undef interp
#undef interpret
#undef invA
#undef invAsize
#undef inv_scale
#undef invalid
#undef invoke_one
#undef invoke_one_broadcast
#undef ipcEventSupported
#undef ipiv
#undef iree_hal_hip_driver_module_register
#undef is
#undef isEnabled
#undef isLargeBar
#undef isManaged
#undef isMultiGpuBoard
#undef isTrue
#undef is_
#undef is_a
#undef is_a_by_rows
#undef is_a_e5m2
#undef is_a_signed
#undef is_always_lock_free
#undef is_any_of
#undef is_arithmetic
#undef is_b_by_columns
#undef is_b_e5m2
#undef is_b_signed
#undef is_base_of
#undef is_by_columns
#undef is_caller
#undef is_const_v
#undef is_constructible_v
#undef is_convertible
#undef is_cooperative
#undef is_defined
#undef is_described
#undef is_device_by_default
#undef is_double
#undef is_e5m2
#undef is_elementwise
#undef is_empty
#undef is_enum
#undef is_filtered
#undef is_final
#undef is_finite
#undef is_first_lane
#undef is_first_of_warp
#undef is_flag
#undef is_float
#undef is_floating_point
#undef is_fnuz
#undef is_for_real_architecture
#undef is_half
#undef is_half_a_wave
#undef is_head
#undef is_hint
#undef is_hips
#undef is_how_hipsolver_works
#undef is_incomplete
#undef is_inf
#undef is_infinite
#undef is_integral
#undef is_known
#undef is_last
#undef is_lock_free
#undef is_lower
#undef is_nan
#undef is_ne
#undef is_no_warp_elsewhere
#undef is_normal
#undef is_normalised
#undef is_notanumber
#undef is_num
#undef is_number
#undef is_nvidias
#undef is_odd
#undef is_older_standard
#undef is_padded
#undef is_plain
#undef is_pointer
#undef is_qualified
#undef is_read
#undef is_reference
#undef is_relocatable
#undef is_row_major
#undef is_same
#undef is_same_v
#undef is_scalar
#undef is_second
#undef is_set
#undef is_shared_workaround
#undef is_signed
#undef is_srgb
#undef is_standard_layout
#undef is_subnormal
#undef is_tail
#undef is_translated
#undef is_transparent
#undef is_transposed
#undef is_trivial
#undef is_trivially_copyable
#undef is_tuple
#undef is_unchanged
#undef is_unique
#undef is_upload
#undef is_valid
#undef is_value_next
#undef is_version
#undef is_void
#undef is_whole_wave_here
#undef is_write
#undef is_zero
#undef istream
#undef istride
#undef it
#undef item
#undef item_index
#undef item_scale
#undef items
#undef items_left
#undef iter
#undef iter1
#undef iter2
#undef iter_
#undef iterations
#undef iterator
#undef iterator_
#undef itr
#undef itype
#undef iu
#undef ival
#undef j
#undef j0
#undef j1
#undef jitOptions
#undef jitOptionsValues
#undef jn
#undef jnf
#undef jobu
#undef jobv
#undef jobz
#undef joined
#undef jump
#undef k
#undef k1
#undef kMaskNumBits
#undef k_temp
#undef kb
#undef keepDim
#undef keep_order
#undef keeps_first
#undef kept
#undef kern
#undef kernel
#undef kernelExecTimeoutEnabled
#undef kernelName
#undef kernelParams
#undef kernels
#undef key
#undef key1
#undef key2
#undef key_a
#undef key_b
#undef key_codec
#undef key_inputs
#undef key_tuple
#undef key_type
#undef key_type1
#undef key_type2
#undef key_type_1
#undef key_type_2
#undef key_value
#undef keyedMutex
#undef keys
#undef keys1
#undef keys1_beg
#undef keys1_end
#undef keys2
#undef keys2_beg
#undef keys2_end
#undef keys_alias
#undef keys_in
#undef keys_in1
#undef keys_in2
#undef keys_input
#undef keys_load
#undef keys_out
#undef keys_store
#undef keys_tmp
#undef kind
#undef kl
#undef kname
#undef known
#undef ks
#undef ku
#undef kv
#undef kvb
#undef kvp
#undef l
#undef l2CacheSize
#undef label
#undef label_bits
#undef labeled_partition
#undef labels
#undef lambda
#undef lane
#undef laneId
#undef laneMask
#undef lane_
#undef lane_bits
#undef lane_delta
#undef lane_id
#undef lane_mask
#undef lane_of
#undef lane_of_rank
#undef lane_range
#undef lane_width
#undef lanes
#undef lanes_
#undef lanes_before
#undef lanes_holding
#undef largest
#undef last
#undef lastLane
#undef lastLayer
#undef lastMipmapLevel
#undef last_keys
#undef last_seen
#undef last_slash
#undef last_thread
#undef latch
#undef later
#undef latest
#undef launch
#undef launchParamsList
#undef launch_number
#undef launches
#undef layer
#undef layerBias
#undef layerHeight
#undef layerParam
#undef layer_and_face
#undef layout
#undef layout_t
#undef layouts
#undef ld
#undef lda
#undef ldb
#undef ldc
#undef ldexp
#undef ldinvA
#undef lds_size
#undef ldt
#undef ldu
#undef ldv
#undef ldx
#undef ldxf
#undef le
#undef lead
#undef leader
#undef leaders
#undef leading
#undef leadingZeroes
#undef leading_zeros
#undef least
#undef leastPriority
#undef least_normal
#undef left
#undef left_column
#undef left_id
#undef len
#undef length
#undef lens
#undef less
#undef less_equal
#undef less_k
#undef less_v
#undef lesser
#undef letter
#undef letters
#undef leu
#undef level
#undef levelArray
#undef level_count
#undef levels
#undef lhs
#undef lhs_digits
#undef library
#undef libraryOptionValues
#undef libraryOptions
#undef lid
#undef limit
#undef limits
#undef line
#undef linear
#undef linear_from_srgb
#undef linear_id
#undef linear_tid
#undef lines
#undef lines_are_columns
#undef link
#undef linked
#undef linker
#undef linktype
#undef list
#undef live
#undef ll
#undef llValue
#undef llmax
#undef llmin
#undef llrint
#undef llround
#undef llval
#undef lnx
#undef lo
#undef lo0
#undef lo1
#undef lo32
#undef load
#undef load_ca
#undef load_cg
#undef load_count
#undef load_cs
#undef load_cv
#undef load_flags
#undef load_from_memory
#undef load_keys
#undef load_ldg
#undef load_matrices
#undef load_matrix_sync
#undef load_n
#undef load_places
#undef load_through_hip
#undef load_type
#undef loaded
#undef locHint
#undef localL1CacheSupported
#undef localSizeBytes
#undef local_dir
#undef location
#undef lock
#undef lock_guard
#undef locked
#undef log
#undef log1p
#undef log2
#undef logSizeRet
#undef log_bytes
#undef log_lambda
#undef logb
#undef logf
#undef logical_warp
#undef long1
#undef long16
#undef long2
#undef long3
#undef long4
#undef long8
#undef long_name
#undef longer
#undef longlong
#undef longlong1
#undef longlong16
#undef longlong2
#undef longlong3
#undef longlong4
#undef longlong8
#undef losses
#undef low
#undef low_bits
#undef low_inverse
#undef lower
#undef lower_rows
#undef lowered
#undef lowered_name
#undef lowered_variables
#undef lowest
#undef lowest_lane
#undef lr
#undef lrint
#undef lrn
#undef lrnAlpha
#undef lrnBeta
#undef lrnDesc
#undef lrnK
#undef lrnN
#undef lround
#undef ls
#undef lt
#undef ltu
#undef luid
#undef luidDeviceNodeMask
#undef lwork
#undef m
#undef m_engine
#undef m_state
#undef macro
#undef magic
#undef magnitude
#undef major
#undef major_version
#undef make
#undef make_
#undef make_double2
#undef make_double4
#undef make_float2
#undef make_float4
#undef make_half2
#undef make_hipComplex
#undef make_hipDoubleComplex
#undef make_hipExtent
#undef make_hipFloatComplex
#undef make_hipPitchedPtr
#undef make_hipPos
#undef make_index_sequence
#undef make_index_sequence_impl
#undef make_index_sequence_value
#undef make_pair
#undef make_pipeline
#undef make_signed
#undef make_tuple
#undef make_uint4
#undef make_usable
#undef make_vector_type
#undef make_vector_type_impl
#undef malloc
#undef managed
#undef managedMemory
#undef mantissa
#undef map
#undef mapInfoList
#undef map_shared_rank
#undef margin
#undef mark
#undef mark_in
#undef mask
#undef maskIdx
#undef maskNumBits
#undef mask_shift
#undef mask_t
#undef matA
#undef matB
#undef matC
#undef matLayout
#undef match
#undef match_all
#undef match_any
#undef matched
#undef matches
#undef math
#undef mathType
#undef matmulDesc
#undef matrices
#undef matrix
#undef matrix_a
#undef matrix_b
#undef matrix_product
#undef max
#undef maxAniso
#undef maxAnisotropy
#undef maxBlocksPerMultiProcessor
#undef maxCTAs
#undef maxDynamicSharedSizeBytes
#undef maxGridSize
#undef maxMipMapLevelClamp
#undef maxMipmapLevelClamp
#undef maxSharedMemoryPerMultiProcessor
#undef maxSize
#undef maxSurface1D
#undef maxSurface1DLayered
#undef maxSurface2D
#undef maxSurface2DLayered
#undef maxSurface3D
#undef maxSurfaceCubemap
#undef maxSurfaceCubemapLayered
#undef maxTexture1D
#undef maxTexture1DLayered
#undef maxTexture1DLinear
#undef maxTexture1DMipmap
#undef maxTexture2D
#undef maxTexture2DGather
#undef maxTexture2DLayered
#undef maxTexture2DLinear
#undef maxTexture2DMipmap
#undef maxTexture3D
#undef maxTexture3DAlt
#undef maxTextureCubemap
#undef maxTextureCubemapLayered
#undef maxThreadsDim
#undef maxThreadsPerBlock
#undef maxThreadsPerMultiProcessor
#undef max_bin
#undef max_bins
#undef max_block_size
#undef max_blocks
#undef max_cu_count
#undef max_digits10
#undef max_exp
#undef max_exponent
#undef max_exponent10
#undef max_key
#undef max_mipmap_level
#undef max_num_blocks
#undef max_size
#undef max_sweeps
#undef max_threads
#undef max_threads_per_cu
#undef max_width
#undef max_word
#undef maxima
#undef maximize
#undef maximum
#undef may_alias
#undef may_join_value
#undef mb
#undef me
#undef mean
#undef meanDesc
#undef megahertz
#undef memHandle
#undef memHandleDesc
#undef memHandleType
#undef memOperationType
#undef memPerBlock
#undef memPitch
#undef memSyncDomain
#undef memSyncDomainMap
#undef mem_col_major
#undef mem_order
#undef mem_pool
#undef mem_row_major
#undef mem_scope
#undef member
#undef members
#undef members_
#undef members_t
#undef memcmp
#undef memcpy
#undef memcpy_async
#undef memory
#undef memoryBarrier
#undef memoryBusWidth
#undef memoryClockRate
#undef memoryPoolSupportedHandleTypes
#undef memoryPoolsSupported
#undef memory_limit
#undef memory_order
#undef memory_order_acq_rel
#undef memory_order_acquire
#undef memory_order_consume
#undef memory_order_relaxed
#undef memory_order_release
#undef memory_order_seq_cst
#undef memset
#undef memsetParams
#undef merge
#undef merge_impl
#undef merge_keys
#undef merge_path
#undef merge_rank
#undef merge_sort
#undef merge_step
#undef message
#undef messageType
#undef messages
#undef meta_group_rank
#undef meta_group_size
#undef method
#undef mexp
#undef mfma_16x16
#undef mfma_4x4
#undef mfmt
#undef mhaDesc
#undef mi
#undef mid
#undef mid_id
#undef mid_key
#undef middle
#undef midpoint
#undef milli
#undef min
#undef minBlocksPerMultiprocessor
#undef minCTAs
#undef minMipMapLevelClamp
#undef minMipmapLevelClamp
#undef min_bin
#undef min_bytes_to_hold
#undef min_exponent
#undef min_exponent10
#undef min_grid_size
#undef min_mipmap_level
#undef min_shift
#undef min_size
#undef minimum
#undef minor
#undef minor_version
#undef minus
#undef miopen
#undef mipLevel
#undef mipmap
#undef mipmapDesc
#undef mipmapFilterMode
#undef mipmapLevelBias
#undef mipmappedArray
#undef miptail
#undef missProp
#undef missing_magnitude
#undef mma_sync
#undef mod
#undef mod_m1
#undef mod_m2
#undef mod_mul_m1
#undef mod_mul_m2
#undef mode
#undef model
#undef modes
#undef module
#undef modulo
#undef momentum
#undef monostate
#undef most
#undef most_blocks
#undef move
#undef move_inside
#undef move_within_warp
#undef moved
#undef ms
#undef msg
#undef msg_desc
#undef mul0
#undef mul1
#undef mul_
#undef mulhilo32
#undef multiGpuBoardGroupID
#undef multiProcessorCount
#undef multi_grid_group
#undef multiple
#undef multiplies
#undef multiply
#undef multiply_add
#undef multiply_halves
#undef multiset
#undef mutex
#undef myrank
#undef n
#undef nDim
#undef nGPUs
#undef nId
#undef nInputs
#undef nStride
#undef n_iter
#undef n_stride
#undef name
#undef name_device
#undef name_expression
#undef name_expressions
#undef name_stream
#undef name_thread
#undef named
#undef named_category
#undef named_category_in
#undef names
#undef nan
#undef nanoseconds
#undef nans
#undef narrow
#undef narrow_fma
#undef native
#undef native_x
#undef native_y
#undef nb
#undef nbDims
#undef ncolors
#undef ndev
#undef ne
#undef nearest
#undef needed
#undef needs_linking
#undef neg
#undef neg_zero
#undef negative
#undef negligible
#undef negss
#undef neighbours
#undef netName
#undef neu
#undef neutral
#undef nev
#undef never
#undef never_pad
#undef newValue
#undef new_val
#undef newcomm
#undef next
#undef next2
#undef next4
#undef nextBit
#undef nextPos
#undef next_id
#undef next_idx
#undef next_key
#undef next_lid
#undef next_pot
#undef next_type
#undef nibbles
#undef niters
#undef nlayers
#undef nnz
#undef nnzA
#undef nnzB
#undef nnzC
#undef nnzD
#undef nnzL
#undef nnzM
#undef nnzPerRow
#undef nnzU
#undef nnzb
#undef no_flags
#undef no_prefix
#undef no_values
#undef node
#undef nodeParams
#undef nodeParams_out
#undef nodes
#undef noinline
#undef none
#undef noreturn
#undef norm
#undef normalize
#undef normalized
#undef normalizedCoords
#undef normcdf
#undef normcdfinv
#undef not_equal
#undef notify_all
#undef notify_one
#undef nounroll
#undef now
#undef npos
#undef nranks
#undef nrhs
#undef nullopt
#undef nullptr_t
#undef num
#undef numAttributes
#undef numAttrs
#undef numBlocks
#undef numBytes
#undef numChannels
#undef numDependencies
#undef numDependencies_out
#undef numDevices
#undef numEdges
#undef numExecAffinityParams
#undef numExtSems
#undef numHeaders
#undef numIterations
#undef numJitOptions
#undef numKernels
#undef numLevels
#undef numLibraryOptions
#undef numMipmapLevels
#undef numNodes
#undef numOps
#undef numOptions
#undef numRegs
#undef numThreads
#undef num_args
#undef num_attributes
#undef num_bins
#undef num_bits
#undef num_blocks
#undef num_bytes
#undef num_channels
#undef num_clusters
#undef num_cols
#undef num_copies
#undef num_elements
#undef num_grids
#undef num_groups
#undef num_items
#undef num_items_
#undef num_keys1
#undef num_keys2
#undef num_lens
#undef num_levels
#undef num_options
#undef num_pixels
#undef num_rows
#undef num_storage_elements
#undef num_threads
#undef num_tiles
#undef num_valid
#undef number
#undef numeric_limits
#undef nvSciBufObject
#undef nvSciSync
#undef nvcuda
#undef nvlsCTAs
#undef nwm1
#undef nx
#undef ny
#undef nz
#undef o
#undef object
#undef object_out
#undef obstacle
#undef occupancy
#undef odata
#undef odd
#undef odd_groups
#undef odd_lid
#undef odist
#undef of
#undef of_a_warp
#undef of_b1_and
#undef of_b1_xor
#undef of_bf16
#undef of_c
#undef of_e4m3
#undef of_e5m2
#undef of_element
#undef of_f16
#undef of_f64
#undef of_lane
#undef of_s4
#undef of_s8
#undef of_tf32
#undef of_u4
#undef of_u8
#undef of_warp
#undef of_warps
#undef off
#undef offered
#undef offering_lane
#undef offers
#undef offset
#undef offsetX
#undef offsetY
#undef offsetZ
#undef offset_
#undef offset_of
#undef offset_t
#undef offset_tid
#undef offsets
#undef old
#undef old_ai
#undef old_ci
#undef old_tc
#undef old_val
#undef on_device
#undef once
#undef one
#undef one1
#undef one2
#undef onembed
#undef onesweep
#undef only
#undef op
#undef op2
#undef opA
#undef opB
#undef opList
#undef opX
#undef op_
#undef op_a
#undef op_b
#undef op_idx
#undef open_
#undef operand
#undef operand_bits
#undef operands
#undef operation
#undef ops
#undef optimal_blocks
#undef option
#undef optionValues
#undef option_ptr
#undef option_vals_pptr
#undef option_values
#undef optional
#undef options
#undef options_ptr
#undef order
#undef ordered
#undef ordered_id
#undef orders
#undef ordinal
#undef orig
#undef originalGraph
#undef originalNode
#undef os
#undef osHandle
#undef ostream
#undef ostride
#undef other
#undef others
#undef otherwise
#undef ours
#undef out
#undef out_begin
#undef out_end
#undef out_ptr
#undef outer
#undef output
#undef outputDesc
#undef outputGrad
#undef outputType
#undef outputs
#undef outside
#undef outwards
#undef own
#undef own_descriptor
#undef own_group
#undef own_lane
#undef own_layouts
#undef own_pair
#undef own_part
#undef own_row
#undef own_sums
#undef owner
#undef p
#undef p1
#undef p2
#undef p32
#undef pAllocateArray
#undef pArgs
#undef pArray
#undef pArrayDescriptor
#undef pBorderColor
#undef pBuffer
#undef pCaptureStatus
#undef pConfig
#undef pCopy
#undef pCopyParams
#undef pDependencies
#undef pDependentNodes
#undef pDevPtr
#undef pErrorNode
#undef pFlags
#undef pFormat
#undef pGraph
#undef pGraphClone
#undef pGraphExec
#undef pGraphNode
#undef pHandle
#undef pHipDeviceCount
#undef pHipDevices
#undef pId
#undef pKernel
#undef pLevelArray
#undef pLogBuffer
#undef pMemsetParams
#undef pMipmappedArrayDesc
#undef pNode
#undef pNodeParams
#undef pNumChannels
#undef pNumDependencies
#undef pNumDependentNodes
#undef pNumRootNodes
#undef pPitch
#undef pResDesc
#undef pResViewDesc
#undef pRootNodes
#undef pSize
#undef pSurfObject
#undef pTexDesc
#undef pTexObject
#undef pType
#undef pValue
#undef pack
#undef packed
#undef packed_count
#undef pad
#undef padA
#undef pad_h
#undef pad_w
#undef padding
#undef pads
#undef pageableMemoryAccess
#undef pageableMemoryAccessUsesHostPageTables
#undef pair
#undef pair_name
#undef pairs
#undef pam
#undef para
#undef para_rec
#undef param
#undef paramArray
#undef paramDesc
#undef paramID
#undef paramIn
#undef paramOut
#undef param_tbl
#undef parameter_alpha
#undef parameter_beta
#undef parameter_shape
#undef parameters
#undef params
#undef paramsArray
#undef params_out
#undef parent
#undef parity
#undef part
#undef partial
#undef partition
#undef partitions
#undef parts
#undef pass_bits
#undef patch
#undef path
#undef patience
#undef pattern
#undef pattern_b4e
#undef pattern_ecl
#undef pattern_ecr
#undef pattern_f4e
#undef pattern_rc16
#undef pattern_rc8
#undef pause
#undef payload
#undef payloadType
#undef pbase
#undef pbf16
#undef pbias
#undef pbuffer
#undef pch
#undef pci
#undef pciBusID
#undef pciBusId
#undef pciDeviceID
#undef pciDeviceId
#undef pciDomainID
#undef pciSubSystemId
#undef pcnt
#undef pctx
#undef pdptr
#undef peer
#undef peerCtx
#undef peerDeviceId
#undef peer_block
#undef peer_mask
#undef peers
#undef pending_
#undef per_word
#undef percent
#undef percentage
#undef period
#undef permute
#undef permuteResult
#undef permuteType
#undef persistingL2CacheMaxSize
#undef pf32
#undef pfm
#undef pfn
#undef phGraphNode
#undef phase
#undef phase_
#undef pi
#undef pick
#undef pinned
#undef pinned_allocator
#undef pipeline
#undef pipeline_consumer_wait_prior
#undef pipeline_producer_commit
#undef pipeline_role
#undef pipeline_shared_state
#undef pitch
#undef pitch2D
#undef pitchInBytes
#undef pitchedDevPtr
#undef place
#undef place_
#undef place_among
#undef place_of_constraint
#undef places
#undef plain
#undef plain_target
#undef plan
#undef plus
#undef pmaxAnsio
#undef pmaxMipmapLevelClamp
#undef pmd
#undef pmf
#undef pminMipmapLevelClamp
#undef pncclBcast
#undef pncclRecv
#undef pncclSend
#undef point
#undef pointer
#undef policy
#undef poly_sha1
#undef pool
#undef poolDesc
#undef poolProps
#undef pool_out
#undef pool_props
#undef pooling
#undef pop
#undef pop_macro
#undef popcount
#undef pos
#undef pos_tbl
#undef position
#undef pow
#undef power
#undef power_of_two
#undef precision
#undef pred
#undef predicate
#undef predicates
#undef pref
#undef preference
#undef preferredShmemCarveout
#undef prefix
#undef prefix_op
#undef prefixes
#undef present
#undef prev
#undef previous
#undef printf
#undef prior
#undef priority
#undef problem
#undef problem1
#undef problem2
#undef probs
#undef probsDesc
#undef processors
#undef proclaim_return_type
#undef producer
#undef producer_acquire
#undef producer_commit
#undef producers
#undef producers_
#undef product
#undef product24
#undef product24_hi
#undef product24_lo
#undef product_16x8
#undef product_by_shuffles
#undef product_for_a_lone_warp
#undef product_hi
#undef product_lo
#undef prog
#undef program
#undef programmaticStreamSerializationAllowed
#undef progress_mask
#undef prop
#undef property
#undef proxy_type
#undef pruneInfo
#undef psize
#undef ptr
#undef ptr_out
#undef ptrdiff_t
#undef ptx
#undef ptxVersion
#undef pure
#undef push
#undef push_macro
#undef pytorch
#undef q
#undef quad
#undef query_shared_rank
#undef quiet_NaN
#undef quit
#undef quotient
#undef r
#undef r1
#undef r2
#undef rDisPls
#undef radix_bits
#undef radix_mask
#undef radix_size
#undef radix_sort
#undef range
#undef range_
#undef range_handle
#undef range_t
#undef rank
#undef rankT
#undef rankU
#undef rank_
#undef rank_among
#undef rank_bits
#undef rank_in_grid
#undef rank_keys
#undef rank_type
#undef ranks
#undef ranks_in
#undef ranks_of
#undef rates
#undef ratio
#undef raw
#undef raw2
#undef raw_items
#undef rbegin
#undef rcbrt
#undef rcp_
#undef rd
#undef rdispls
#undef reach
#undef read
#undef readMode
#undef read_above
#undef read_below
#undef read_every_device
#undef read_item
#undef read_lane
#undef read_partner
#undef reading
#undef reads_floats
#undef reads_rocm_headers
#undef ready
#undef real
#undef realloc
#undef reason
#undef reasons
#undef rebias
#undef rebind
#undef recached
#undef recast
#undef recordStream
#undef recordStreamMasqueradingAsCUDA
#undef records
#undef recvBuff
#undef recvCounts
#undef recv_val
#undef recvbuff
#undef recvcount
#undef recvcounts
#undef red
#undef redirect
#undef reduce
#undef reduceDesc
#undef reduce_integers
#undef reduce_op
#undef reduce_store_async
#undef reduce_update_async
#undef reduction
#undef reductions
#undef reference
#undef refuse
#undef registered
#undef registered_string
#undef registered_string_in
#undef registers
#undef registers_of
#undef regsPerBlock
#undef regsPerMultiprocessor
#undef reinterpret
#undef release
#undef release_
#undef released
#undef relu
#undef remainder
#undef remaining
#undef remember
#undef remote
#undef remote_memory
#undef remove_cv
#undef remove_cvref
#undef remove_cvref_t
#undef remove_pointer
#undef remove_pointer_t
#undef remove_reference
#undef rend
#undef reorder
#undef reordering
#undef repeated
#undef replace_descriptor
#undef replace_layout
#undef report
#undef requestedHandleType
#undef requestedHandleTypes
#undef requiredMaxThreadsPerBlock
#undef required_alignment
#undef res
#undef resType
#undef reserved
#undef reserved0
#undef reserved1
#undef reserved2
#undef reservedSharedMemPerBlock
#undef reset
#undef residence
#undef resident
#undef residual
#undef resource
#undef resourceType
#undef resources
#undef rest
#undef restart
#undef restate
#undef result
#undef resultType
#undef result_out
#undef result_shape
#undef results
#undef ret
#undef retval
#undef rev
#undef reverse_iterator
#undef reversed
#undef rgb
#undef rhs
#undef rhs_digits
#undef rid
#undef right
#undef right_id
#undef rint
#undef rm
#undef rmi
#undef rn
#undef rng
#undef rng_mode
#undef rng_type
#undef rni
#undef rnnDesc
#undef rnnMode
#undef rnorm
#undef role
#undef room
#undef root
#undef rot_0
#undef rot_1
#undef rotate
#undef rotation
#undef rotations
#undef rotl
#undef rotr
#undef round
#undef round_down
#undef round_error
#undef round_idx
#undef round_start
#undef round_to
#undef round_to_bfloat16
#undef round_to_whole
#undef round_up
#undef rounded
#undef rounded_add
#undef rounded_divide
#undef rounded_fma
#undef rounded_multiply
#undef rounded_sqrt
#undef route
#undef row
#undef rowLength
#undef row_id
#undef row_major
#undef row_mask
#undef row_offset
#undef row_size
#undef row_stride
#undef rows
#undef rp
#undef rpi
#undef rsqrt
#undef rstd
#undef rstdDesc
#undef rt
#undef ru
#undef run
#undef run_counts
#undef run_length
#undef run_of_ranks
#undef run_values
#undef running_mean
#undef running_variance
#undef runs
#undef runtimeVersion
#undef runtime_error
#undef rv
#undef rwork
#undef rz
#undef rzi
#undef s
#undef s0
#undef s1
#undef s16x2
#undef s2
#undef s32
#undef s4
#undef s8
#undef sDisPls
#undef sRGB
#undef s_coeff
#undef sa_id
#undef safeAtomicAdd
#undef safeAtomicMax
#undef safeAtomicMin
#undef same
#undef sample
#undef sampleValue
#undef sample_at_level
#undef sample_by_gradients
#undef sample_cube
#undef sampler
#undef samples
#undef sat
#undef saturate
#undef saturates
#undef saturating
#undef saturating_matrix_product
#undef saturating_sum
#undef saturation
#undef save_dest
#undef save_float
#undef save_index
#undef savedMean
#undef saved_inverse_deviation
#undef saved_mean
#undef scalar
#undef scalars
#undef scale
#undef scaleDesc
#undef scaleType
#undef scale_blend
#undef scaled
#undef scaled_length
#undef scan
#undef scan_impl
#undef scan_in_warp
#undef scan_op
#undef scan_op_
#undef scan_state
#undef scan_type
#undef scatter
#undef scope
#undef scope_name
#undef scope_of
#undef scoped_range
#undef scoped_range_in
#undef scramble
#undef sdispls
#undef se_id
#undef search
#undef search_key
#undef searches
#undef second
#undef seed
#undef seed_of
#undef seed_value
#undef seeded
#undef seen
#undef segment
#undef segment_id
#undef segment_stride
#undef segments
#undef select_op
#undef selector
#undef self
#undef self_type
#undef semHandleDesc
#undef semaphores
#undef sendBuff
#undef sendCounts
#undef send_val
#undef sendbuff
#undef sendcount
#undef sendcounts
#undef sensor
#undef sensorType
#undef seqLen
#undef seq_type
#undef sequence
#undef serial
#undef set
#undef setCurrentCUDAStream
#undef setCurrentHIPStreamMasqueradingAsCUDA
#undef set_output
#undef set_params
#undef set_registers
#undef set_result
#undef seteq
#undef setne
#undef setting
#undef settings
#undef sgn
#undef sgpr_t
#undef sh
#undef sh1
#undef sh1_tbl
#undef sh2
#undef sh2_tbl
#undef shHandleType
#undef shape
#undef shapes
#undef share
#undef shareData
#undef shareData_out
#undef shareableHandle
#undef shared
#undef sharedMem
#undef sharedMemBytes
#undef sharedMemPerBlock
#undef sharedMemPerBlockOptin
#undef sharedMemPerMultiprocessor
#undef sharedSize
#undef sharedSizeBytes
#undef shared_bytes
#undef shared_bytes_for
#undef shared_handle
#undef shared_mem
#undef shared_ptr
#undef shared_t
#undef shfl
#undef shfl_down
#undef shfl_up
#undef shfl_xor
#undef shift
#undef shift_left
#undef shift_right
#undef shifted
#undef shmem
#undef short1
#undef short16
#undef short2
#undef short3
#undef short4
#undef short8
#undef short_name
#undef shuffle
#undef si
#undef siVal
#undef side
#undef sign
#undef sign_bit
#undef sign_of_sum
#undef signaling_NaN
#undef signed_inf
#undef simInfo
#undef simd
#undef simd_type
#undef sin
#undef sinDesc
#undef sincos
#undef sincosf
#undef sincospi
#undef sincospif
#undef sine
#undef sinf
#undef singleToDoublePrecisionPerfRatio
#undef sinpi
#undef size
#undef size1
#undef size2
#undef size32
#undef size64
#undef sizeBytes
#undef sizeInBytes
#undef sizeOfMask
#undef sizeOut
#undef size_bytes
#undef size_class
#undef size_limit
#undef size_out
#undef size_t
#undef size_type
#undef sizes
#undef skipahead
#undef skipahead_sequence
#undef skipahead_subsequence
#undef skipped
#undef skips_source_folder
#undef sliceCount
#undef slice_words
#undef slices
#undef sllVal
#undef snprintf
#undef solution
#undef solutions
#undef solve_alg
#undef solverId
#undef some_agree
#undef some_differ
#undef sort
#undef sort_desc
#undef sort_eig
#undef sort_impl
#undef sort_type
#undef sorter
#undef source
#undef sources
#undef spMatDescr
#undef spVecDescr
#undef space
#undef spacing
#undef span
#undef span_
#undef spare
#undef sparseHipArraySupported
#undef sparseLevel
#undef spatialDim
#undef spitch
#undef splitShare
#undef split_max
#undef split_min
#undef split_ull
#undef spread
#undef spread_nan
#undef spsmDescr
#undef spsvDescr
#undef sqabs
#undef sqrt
#undef sqrt_
#undef sqrtf
#undef square
#undef squared_length
#undef src
#undef src0
#undef src1
#undef src2
#undef src3
#undef srcAccessOrder
#undef srcArray
#undef srcDevice
#undef srcDeviceId
#undef srcHeight
#undef srcHost
#undef srcLOD
#undef srcLane
#undef srcLocHint
#undef srcMemoryType
#undef srcOffset
#undef srcPitch
#undef srcPos
#undef srcPtr
#undef srcXInBytes
#undef srcY
#undef srcZ
#undef src_byte
#undef src_idx
#undef src_item
#undef src_lane
#undef src_offset
#undef srcs
#undef stage
#undef stage_count
#undef stage_count_
#undef staged
#undef stages
#undef stages_
#undef start
#undef start1
#undef start2
#undef startEvent
#undef start_bit
#undef start_bit_
#undef start_range
#undef start_range_in
#undef start_row
#undef state
#undef state1
#undef state2
#undef state3
#undef state4
#undef stateOut
#undef stateStep
#undef state_bits
#undef state_evo
#undef state_of
#undef state_step
#undef state_type
#undef states
#undef status
#undef std
#undef stddev
#undef step
#undef step_size
#undef steps
#undef stoch
#undef stochastic_rounding
#undef stoi
#undef stop
#undef stopEvent
#undef storage
#undef storage_
#undef storage_element_type
#undef store
#undef store_cg
#undef store_cs
#undef store_keys
#undef store_matrices
#undef store_matrix_sync
#undef store_n
#undef store_places
#undef store_wb
#undef store_wt
#undef strcat
#undef strcmp
#undef strcpy
#undef strcspn
#undef stream
#undef streamID
#undef streamId
#undef streamPrioritiesSupported
#undef streaming
#undef stride
#undef strideA
#undef strideB
#undef strideC
#undef strideInvA
#undef strideP
#undef strideS
#undef strideU
#undef strideV
#undef stride_h
#undef stride_w
#undef stridea
#undef strideb
#undef stridec
#undef strided1
#undef strided2
#undef strides
#undef stridesA
#undef stridex
#undef stridex1
#undef stridey
#undef stridey1
#undef string
#undef stripe
#undef strlen
#undef strncmp
#undef strongest
#undef strspn
#undef sub
#undef subFormat
#undef sub_
#undef sub_layout
#undef subnormal_grid
#undef subresource
#undef subresourceType
#undef subspan
#undef subss
#undef substate
#undef substitute
#undef substitutes_by_device
#undef subus
#undef success
#undef suffix
#undef sum
#undef sum_error
#undef sums
#undef surf1D
#undef surf1DLayered
#undef surf1DLayeredread
#undef surf1DLayeredwrite
#undef surf1Dread
#undef surf1Dwrite
#undef surf2D
#undef surf2DLayered
#undef surf2DLayeredread
#undef surf2DLayeredwrite
#undef surf2Dread
#undef surf2Dwrite
#undef surf3D
#undef surf3Dread
#undef surf3Dwrite
#undef surfCubemap
#undef surfCubemapLayered
#undef surfCubemapLayeredread
#undef surfCubemapLayeredwrite
#undef surfCubemapread
#undef surfCubemapwrite
#undef surfObj
#undef surface
#undef surfaceAlignment
#undef surfaceObject
#undef surfaceReference
#undef swallow
#undef swap
#undef swapped
#undef sweep
#undef symbol
#undef symbolPtr
#undef symbolStatus
#undef sync
#undef syncPolicy
#undef sync_bytes
#undef sync_grid
#undef system
#undef system_clock
#undef system_coherent
#undef system_tag
#undef t
#undef t0
#undef t1
#undef t2
#undef t_stop
#undef t_time
#undef t_value
#undef t_vector_x
#undef table
#undef tables
#undef tag
#undef tail
#undef tail_
#undef tail_flag
#undef tail_flags
#undef tails
#undef take_a
#undef taken
#undef tanhf
#undef tap
#undef taps
#undef target
#undef targetDesc
#undef tau
#undef taup
#undef tauq
#undef tbl
#undef tccDriver
#undef tell
#undef temp
#undef temp1
#undef temp2
#undef tempBuffer
#undef temp_mask
#undef temp_mask_lo
#undef temp_offset
#undef temp_val
#undef temper
#undef temper_tbl
#undef temperature
#undef ten_rounds
#undef tensor
#undef tensorDesc
#undef tensorOp
#undef tensor_count
#undef tensors
#undef term
#undef terms
#undef test
#undef test_and_set
#undef test_implicitly_convertible
#undef test_returnable
#undef tex
#undef tex1D
#undef tex1DGrad
#undef tex1DLayered
#undef tex1DLayeredGrad
#undef tex1DLayeredLod
#undef tex1DLod
#undef tex1Dfetch
#undef tex2D
#undef tex2DGrad
#undef tex2DLayered
#undef tex2DLayeredGrad
#undef tex2DLayeredLod
#undef tex2DLod
#undef tex2Dgather
#undef tex3D
#undef tex3DGrad
#undef tex3DLod
#undef texCubemap
#undef texCubemapGrad
#undef texCubemapLayered
#undef texCubemapLayeredGrad
#undef texCubemapLayeredLod
#undef texCubemapLod
#undef texObject
#undef texRef
#undef texType
#undef texel
#undef texel_bytes
#undef texref
#undef text
#undef texts
#undef texture
#undef textureAlignment
#undef textureObject
#undef texturePitchAlignment
#undef textureReference
#undef texture_1
#undef texture_2
#undef texture_4
#undef textures
#undef tf32
#undef theirs
#undef this_block
#undef this_cluster
#undef this_grid
#undef this_multi_grid
#undef this_thread
#undef this_thread_block
#undef thread
#undef threadIdx
#undef thread_block
#undef thread_block_tile
#undef thread_group
#undef thread_id
#undef thread_idx
#undef thread_index
#undef thread_key
#undef thread_rank
#undef thread_scope
#undef thread_scope_block
#undef thread_scope_device
#undef thread_scope_system
#undef thread_scope_thread
#undef threads
#undef threshold
#undef throttlers
#undef thrust
#undef ticket
#undef tid
#undef tie
#undef tile
#undef tile_id
#undef tile_items
#undef tile_keys
#undef tile_size
#undef tiled_partition
#undef time
#undef timeStamp
#undef time_point
#undef timelineSemaphoreInteropSupported
#undef timeoutMs
#undef timeval
#undef tlev
#undef tmp
#undef tmp0
#undef tmp1
#undef tmp_tbl
#undef to
#undef to_bf16
#undef to_context
#undef to_e4m3
#undef to_e5m2
#undef to_e8m0
#undef to_f16
#undef to_floating
#undef to_formals
#undef to_fp8
#undef to_fp8x2
#undef to_halves
#undef to_integer
#undef to_lane
#undef to_odd_float
#undef to_offset
#undef to_output
#undef to_port
#undef to_tf32
#undef to_x
#undef to_y
#undef token
#undef tol
#undef tolerance
#undef too_large
#undef too_much
#undef too_small
#undef total
#undef totalConstMem
#undef totalGlobalMem
#undef total_bins
#undef total_bits
#undef total_size
#undef total_threads
#undef totals
#undef totals_after
#undef totals_in_warp
#undef traits
#undef trans
#undef transA
#undef transB
#undef transX
#undef transform
#undef transform_
#undef transpose
#undef transposed_matrix
#undef trap_if_waiting_for_own_wave
#undef true_or_false_type
#undef true_type
#undef trunc
#undef truncate
#undef truncate_float_to_bfloat16
#undef truncate_t
#undef truncated
#undef truth
#undef truth_table
#undef try_acquire
#undef try_add_lvalue_reference
#undef try_add_rvalue_reference
#undef try_wait
#undef try_wait_parity
#undef ts
#undef tt1
#undef tt2
#undef tup
#undef tup_
#undef tuple
#undef tuple_base
#undef tuple_element
#undef tuple_impl
#undef tuple_size
#undef tuple_t
#undef turn
#undef tv_sec
#undef tv_usec
#undef two_uints
#undef two_warps_per_wave
#undef type
#undef type_
#undef type_identity
#undef type_identity_t
#undef u
#undef u2
#undef u32
#undef u4
#undef u8
#undef u_hold
#undef u_hold_t
#undef uaddr
#undef uc
#undef uchar
#undef uchar1
#undef uchar16
#undef uchar2
#undef uchar2Holder
#undef uchar3
#undef uchar4
#undef uchar8
#undef ucharHolder
#undef ui
#undef uiVal
#undef uiValue
#undef uint
#undef uint1
#undef uint128_t
#undef uint16
#undef uint16_t
#undef uint2
#undef uint3
#undef uint4
#undef uint8
#undef uint8_t
#undef uintptr_t
#undef ulVal
#undef ull
#undef ullVal
#undef ullValue
#undef ullmax
#undef ullmin
#undef ullong
#undef ulong
#undef ulong1
#undef ulong16
#undef ulong2
#undef ulong3
#undef ulong4
#undef ulong8
#undef ulonglong
#undef ulonglong1
#undef ulonglong16
#undef ulonglong2
#undef ulonglong3
#undef ulonglong4
#undef ulonglong8
#undef umax
#undef umin
#undef unavailable
#undef uncached
#undef unicode
#undef unifiedAddressing
#undef unifiedFunctionPointers
#undef unique
#undef uniqueId
#undef unique_range
#undef unique_range_in
#undef unit
#undef unity
#undef unknown
#undef unlock
#undef unmatched
#undef unpack
#undef unroll
#undef unsafeAtomicAdd
#undef unsafeAtomicMax
#undef unsafeAtomicMin
#undef untranslated
#undef unwanted
#undef up
#undef update
#undef updateResult_out
#undef uplo
#undef uploadStream
#undef upow
#undef upper
#undef upper_rows
#undef us
#undef usage
#undef use_mask
#undef use_sleep
#undef used
#undef userData
#undef users
#undef ushort
#undef ushort1
#undef ushort16
#undef ushort2
#undef ushort3
#undef ushort4
#undef ushort8
#undef usi
#undef using_sort
#undef utype
#undef uuid
#undef uval
#undef v
#undef v1
#undef v2
#undef v_pack
#undef v_temp
#undef va_list
#undef val
#undef val8
#undef valType
#undef valid
#undef valid_items
#undef validateArgsCountType
#undef vals
#undef value
#undef value0
#undef value1
#undef value2
#undef value3
#undef value4
#undef value5
#undef value6
#undef value64
#undef valueType
#undef value_
#undef value_mask
#undef value_out
#undef value_type
#undef values
#undef values1
#undef values2
#undef values3
#undef values_in
#undef values_in1
#undef values_in2
#undef values_out
#undef values_tmp
#undef var
#undef variable
#undef variance
#undef variant
#undef vecX
#undef vecY
#undef vec_fp162
#undef vec_short2
#undef vec_type
#undef vector
#undef vectorSize
#undef vector_2
#undef vector_4
#undef vector_ptr
#undef vector_size
#undef vectors
#undef vendor
#undef version
#undef view
#undef virtualId
#undef visibility
#undef visible
#undef visit
#undef vl
#undef void_t
#undef volume
#undef voters
#undef vram
#undef vs2
#undef vsm
#undef vsmem
#undef vsmem_t
#undef vsnprintf
#undef vu
#undef w
#undef wDesc
#undef wOffset
#undef wOffsetDst
#undef wOffsetSrc
#undef wStride
#undef w_
#undef w_data
#undef w_stride
#undef wait
#undef waitValue
#undef wait_cmd
#undef wait_for
#undef wait_inst
#undef wait_parity
#undef wait_prior
#undef waited_since
#undef wall_clock64
#undef wanted
#undef wanted_
#undef warning
#undef warp
#undef warpSize
#undef warp_all
#undef warp_any
#undef warp_base
#undef warp_flags
#undef warp_id
#undef warp_items
#undef warp_load
#undef warp_scan
#undef warp_shfl_down
#undef warp_size
#undef warp_size_
#undef warp_sort
#undef warp_store
#undef warp_striped
#undef warp_swap
#undef warps
#undef warps_no
#undef warps_no_
#undef was_inside
#undef wave32
#undef wave32_op
#undef wave64
#undef wave64_op
#undef wave_mask
#undef wave_size
#undef wavefront
#undef waves
#undef wavesCount
#undef we
#undef weak
#undef weakref
#undef weight
#undef weightDesc
#undef weo
#undef wfReduce
#undef wgp_id
#undef which
#undef whole
#undef wide
#undef widen
#undef width
#undef widthInBytes
#undef win
#undef win32
#undef win32HandleMetaData
#undef win32SecurityAttributes
#undef winFlags
#undef window
#undef windowDimA
#undef window_h
#undef window_w
#undef wishes
#undef with_bits
#undef within
#undef wlev
#undef wm
#undef wmma
#undef wmma_depth
#undef wmo
#undef word
#undef word_type
#undef words
#undef words_no
#undef work
#undef workArea
#undef workOnHost
#undef workSize
#undef workSpace
#undef work_array
#undef workitem_id
#undef workspace
#undef workspace_bytes
#undef workspace_size
#undef wrapped_op
#undef wrapper_op
#undef write
#undef writeValue
#undef write_item
#undef written
#undef ws
#undef wsort
#undef x
#undef x0
#undef x1
#undef x2
#undef x2Desc
#undef x2_
#undef x2_storage_t
#undef x2_to_halfraw2
#undef x4_
#undef x4_storage_t
#undef xCount
#undef xDesc
#undef xDescs
#undef xInd
#undef xType
#undef xVal
#undef x_
#undef x_data
#undef x_described
#undef x_nchw
#undef x_shape
#undef xcc_id
#undef xor_mask
#undef xs
#undef xsize
#undef xsz
#undef xx
#undef xy
#undef y
#undef y0
#undef y1
#undef yDesc
#undef yType
#undef y_
#undef y_data
#undef y_described
#undef y_nchw
#undef y_shape
#undef yn
#undef ynf
#undef ysize
#undef ysz
#undef yy
#undef z
#undef z0
#undef z1
#undef z2
#undef zDesc
#undef z_
#undef z_shape
#undef zero
#undef zeros
#undef zwxy
