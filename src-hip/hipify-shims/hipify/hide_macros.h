/* Generated. Sets these names' macros aside for <hipify/begin.h>, and lets <hipify/end.h> bring them back.
 * clang's stack grows with each _Pragma until it meets a token, so each row ends with a declaration. */
#undef HIPIFY_HIDDEN
#define HIPIFY_HIDDEN(H) \
  H("A") H("Access") H("Add") H("And") H("Arguments") H("B") H("BitsOf") H("C") struct hipify_row; \
  H("Cell") H("Channel") H("DEFINE") H("DeviceSynchronize") H("EventRecord") struct hipify_row; \
  H("EventSynchronize") H("Exch") H("FILE") H("Free") H("From") H("GCC") struct hipify_row; \
  H("GlobalPointer") H("Grad") H("Held") H("Identity") H("Integer") H("Kernel") H("Lod") struct hipify_row; \
  H("Mask") H("Max") H("Memcpy") H("MemcpyAsync") H("MemoryWord") H("Memset") struct hipify_row; \
  H("MemsetAsync") H("Min") H("Mover") H("Native_vec_") H("Neighbours") H("NotDeduced") struct hipify_row; \
  H("Number") H("Object") H("Operand") H("Or") H("Parameter") H("Parameters") H("Place") struct hipify_row; \
  H("PrivatePointer") H("Range") H("Require") H("Result") H("Rounding") H("Route") struct hipify_row; \
  H("Scaled") H("Shape") H("SharedPointer") H("Signed") H("Step") H("StreamSynchronize") struct hipify_row; \
  H("T") H("Texel") H("To") H("Type") H("TypeForHip") H("UnsignedOfSize") H("Update") struct hipify_row; \
  H("Value") H("Vector") H("Word") H("Xor") H("a") H("access") H("accessPolicyWindow") struct hipify_row; \
  H("access_surface") H("access_through_hip") H("across") H("add") H("add_") struct hipify_row; \
  H("address") H("addressMode") H("address_space") H("addressed") H("advice") struct hipify_row; \
  H("alignment") H("allocate") H("allocator") H("allowed") H("along") H("always_inline") struct hipify_row; \
  H("arguments") H("array") H("as") H("as_weight") H("asked") H("at") H("atomic") struct hipify_row; \
  H("atomicAdd") H("atomicAnd") H("atomicExch") H("atomicMax") H("atomicMin") struct hipify_row; \
  H("atomicOr") H("atomicSub") H("atomicXor") H("atomic_update") H("attr") struct hipify_row; \
  H("attribute") H("attributes") H("attrs") H("axes") H("axis") H("b") H("ballot") struct hipify_row; \
  H("bank_size") H("bar1Free") H("bar1Total") H("bar1Used") H("base") H("below") struct hipify_row; \
  H("bessel_j") H("bessel_y") H("best") H("binaryVersion") H("bits") H("bits_of") struct hipify_row; \
  H("blend") H("blends") H("block") H("blockDim") H("blockIdx") H("block_coherent") struct hipify_row; \
  H("block_size") H("block_size_limit") H("blocks") H("border") H("borderColor") struct hipify_row; \
  H("buffer") H("builtin") H("bus") H("busId") H("busIdLegacy") H("bus_id") H("bytes") struct hipify_row; \
  H("c") H("cached") H("call") H("calloc") H("candidate") H("cbrt") H("ceil") H("cell") struct hipify_row; \
  H("channel") H("channels") H("clamp_to_unit") H("clamped") H("clang") H("clock") struct hipify_row; \
  H("clock64") H("clusterDim") H("coherent") H("condition") H("conditional") H("config") struct hipify_row; \
  H("converted") H("cooperative") H("coordinate") H("copy") H("copy_padded") struct hipify_row; \
  H("copysign") H("copysignf") H("corner") H("cosine") H("cospi") H("count") struct hipify_row; \
  H("count_lanes") H("cube") H("cyl_bessel_i1") H("cyl_bessel_i1f") H("d") H("dVal") struct hipify_row; \
  H("data") H("define") H("degrees") H("delta") H("dependencies") H("depth") struct hipify_row; \
  H("depth_shrinks") H("desc") H("described_by") H("description") H("devPtr") struct hipify_row; \
  H("device") H("device_coherent") H("device_pointer") H("devices") H("diagnostic") struct hipify_row; \
  H("digits") H("dim3") H("div_") H("divisor") H("domain") H("down") H("dstArray") struct hipify_row; \
  H("dstDevice") H("dstPos") H("dstPtr") H("dx") H("dy") H("dynamicSmemBytes") H("e") struct hipify_row; \
  H("edge") H("eighth") H("element") H("elements") H("enable_if") H("end") H("erf") struct hipify_row; \
  H("erfc") H("erfcinv") H("erfcx") H("erfinv") H("error") H("event") H("every_lane") struct hipify_row; \
  H("excess") H("exchange") H("executable") H("exp") H("exp10") H("expected") struct hipify_row; \
  H("exponent") H("extent") H("f") H("fabs") H("fabsf") H("face") H("fclose") H("fetch") struct hipify_row; \
  H("fetch_add") H("fetch_and") H("fetch_max") H("fetch_min") H("fetch_or") struct hipify_row; \
  H("fetch_xor") H("file") H("filterMode") H("fine_grained_memory") H("finer") struct hipify_row; \
  H("first") H("fits") H("flags") H("flat") H("float2") H("float4") H("floor") H("fma") struct hipify_row; \
  H("fma_error") H("fma_name") H("fmaf") H("fmax") H("folded") H("folder") H("for_hip") struct hipify_row; \
  H("format") H("found") H("four") H("fprintf") H("fraction") H("fread") H("free") struct hipify_row; \
  H("frexp") H("from") H("from_above") H("from_below") H("from_lane") H("from_partner") struct hipify_row; \
  H("full") H("function") H("g") H("gather") H("gather_through_hip") H("gcnArchName") struct hipify_row; \
  H("getenv") H("given") H("gl_pathc") H("gl_pathv") H("glob") H("glob_t") H("globfree") struct hipify_row; \
  H("gpu") H("graph") H("greater") H("greatest") H("grid") H("gridDim") H("grid_size") struct hipify_row; \
  H("hNode") H("hStream") H("handle") H("hardware") H("hardware_type") H("has_edge") struct hipify_row; \
  H("height") H("held") H("high") H("highest") H("hip") H("host") H("host_pointer") struct hipify_row; \
  H("i") H("id") H("ignored") H("ihipKernel_t") H("ihipLibrary_t") H("ilogb") H("image") struct hipify_row; \
  H("in_cube") H("in_hardware") H("in_image") H("in_row") H("in_software") struct hipify_row; \
  H("in_volume") H("index") H("indices") H("inside") H("instance") H("int32_t") struct hipify_row; \
  H("int64_t") H("iree_hal_hip_driver_module_register") H("is_cooperative") struct hipify_row; \
  H("is_described") H("is_filtered") H("is_floating_point") H("is_hint") H("is_hips") struct hipify_row; \
  H("is_integral") H("is_normalised") H("is_same") H("is_second") H("is_signed") struct hipify_row; \
  H("is_srgb") H("is_upload") H("is_write") H("item") H("j") H("j0") H("j1") H("jn") struct hipify_row; \
  H("jnf") H("k") H("kept") H("kernel") H("key") H("kind") H("known") H("labels") struct hipify_row; \
  H("lane") H("lane_bits") H("lane_range") H("lanes") H("largest") H("last_seen") struct hipify_row; \
  H("latest") H("launches") H("layer") H("layer_and_face") H("ldexp") H("leading") struct hipify_row; \
  H("least") H("length") H("lesser") H("letter") H("level") H("level_count") H("levels") struct hipify_row; \
  H("library") H("limit") H("line") H("linear") H("linear_from_srgb") H("ll") H("llmax") struct hipify_row; \
  H("llmin") H("llrint") H("llround") H("load") H("load_from_memory") struct hipify_row; \
  H("load_through_hip") H("location") H("locked") H("log") H("log1p") H("logb") struct hipify_row; \
  H("longlong") H("losses") H("low") H("lower") H("lowest") H("lowest_lane") H("lrint") struct hipify_row; \
  H("lround") H("major") H("major_version") H("make_hipExtent") H("make_hipPitchedPtr") struct hipify_row; \
  H("malloc") H("mask") H("mask_t") H("matches") H("max") H("maxAnisotropy") struct hipify_row; \
  H("maxDynamicSharedSizeBytes") H("maxMipmapLevelClamp") H("maxTexture2D") struct hipify_row; \
  H("maxTexture3D") H("maxThreadsPerBlock") H("may_alias") H("megahertz") struct hipify_row; \
  H("memSyncDomain") H("memSyncDomainMap") H("members_t") H("memcmp") H("memcpy") struct hipify_row; \
  H("memory") H("memset") H("message") H("middle") H("min") H("minMipmapLevelClamp") struct hipify_row; \
  H("minor_version") H("mipmap") H("mipmapFilterMode") H("mipmapLevelBias") struct hipify_row; \
  H("missing_magnitude") H("mode") H("module") H("move_inside") H("mul_") H("n") struct hipify_row; \
  H("name") H("names") H("nanoseconds") H("narrow") H("nearest") H("negative") struct hipify_row; \
  H("negligible") H("neighbours") H("next") H("node") H("noinline") H("noreturn") struct hipify_row; \
  H("norm") H("normalizedCoords") H("normcdf") H("normcdfinv") H("nounroll") H("now") struct hipify_row; \
  H("numAttrs") H("number") H("numeric_limits") H("object") H("of") H("offset") H("old") struct hipify_row; \
  H("on_device") H("only") H("operand") H("operand_bits") H("other") H("outwards") struct hipify_row; \
  H("own") H("own_part") H("p") H("pad") H("parameters") H("parts") H("path") struct hipify_row; \
  H("pattern") H("pci") H("pciDeviceId") H("pciSubSystemId") H("percent") H("period") struct hipify_row; \
  H("pi") H("pitch") H("pitch2D") H("pitchInBytes") H("place") H("plain") struct hipify_row; \
  H("plain_target") H("pointer") H("pop") H("pop_macro") H("position") H("pow") struct hipify_row; \
  H("power") H("predicate") H("preference") H("prefix") H("present") H("printf") struct hipify_row; \
  H("priority") H("product") H("programmaticStreamSerializationAllowed") H("ptxVersion") struct hipify_row; \
  H("push") H("push_macro") H("quotient") H("rank") H("rates") H("ratio") H("rcbrt") struct hipify_row; \
  H("rcp_") H("rd") H("read") H("readMode") H("read_above") H("read_below") struct hipify_row; \
  H("read_lane") H("read_partner") H("reading") H("reads_floats") H("ready") H("real") struct hipify_row; \
  H("reasons") H("redirect") H("registers") H("reinterpret") H("release") H("remainder") struct hipify_row; \
  H("remote_memory") H("res") H("resType") H("reserved") H("resident") H("resource") struct hipify_row; \
  H("result") H("rint") H("rn") H("rnorm") H("root") H("round") H("round_to_whole") struct hipify_row; \
  H("rounded") H("rounded_add") H("rounded_divide") H("rounded_fma") struct hipify_row; \
  H("rounded_multiply") H("rounded_sqrt") H("route") H("row") H("rows") H("rsqrt") struct hipify_row; \
  H("ru") H("run") H("rz") H("s") H("sRGB") H("sample") H("sampleValue") struct hipify_row; \
  H("sample_at_level") H("sample_by_gradients") H("sample_cube") H("sampler") struct hipify_row; \
  H("samples") H("saturate") H("scalar") H("scale") H("scaled") H("scaled_length") struct hipify_row; \
  H("scope") H("scope_name") H("scope_of") H("second") H("seed") H("seen") H("self") struct hipify_row; \
  H("semaphores") H("sensor") H("sensorType") H("serial") H("set") H("shape") struct hipify_row; \
  H("shapes") H("share") H("shared_bytes") H("shuffle") H("siVal") H("sign_of_sum") struct hipify_row; \
  H("sin") H("sincos") H("sincosf") H("sincospi") H("sincospif") H("sine") H("sinpi") struct hipify_row; \
  H("size") H("sizeInBytes") H("size_t") H("sllVal") H("snprintf") H("space") H("sqrt") struct hipify_row; \
  H("sqrt_") H("square") H("squared_length") H("srcArray") H("srcDevice") H("srcPos") struct hipify_row; \
  H("srcPtr") H("start") H("status") H("std") H("step") H("steps") H("stop") H("store") struct hipify_row; \
  H("strcmp") H("strcpy") H("strcspn") H("stream") H("streaming") H("strides") struct hipify_row; \
  H("strlen") H("strncmp") H("sub_") H("suffix") H("sum") H("sum_error") H("surf1D") struct hipify_row; \
  H("surf1DLayered") H("surf1Dread") H("surf1Dwrite") H("surf2D") H("surf2DLayered") struct hipify_row; \
  H("surf2Dread") H("surf2Dwrite") H("surf3D") H("surf3Dread") H("surf3Dwrite") struct hipify_row; \
  H("surfCubemap") H("surfCubemapLayered") H("surface") H("symbol") H("syncPolicy") struct hipify_row; \
  H("system_coherent") H("t") H("table") H("tables") H("tail") H("tanhf") struct hipify_row; \
  H("temperature") H("tensor") H("tensors") H("term") H("terms") H("tex1D") struct hipify_row; \
  H("tex1DLayered") H("tex1Dfetch") H("tex2D") H("tex2DLayered") H("tex2Dgather") struct hipify_row; \
  H("tex3D") H("texCubemap") H("texCubemapLayered") H("texel") H("texel_bytes") struct hipify_row; \
  H("text") H("texture") H("textureAlignment") H("texturePitchAlignment") H("textures") struct hipify_row; \
  H("thread") H("threadIdx") H("thread_rank") H("threshold") H("throttlers") struct hipify_row; \
  H("timeStamp") H("timeval") H("to") H("to_integer") H("to_x") H("to_y") H("too_much") struct hipify_row; \
  H("total") H("trunc") H("turn") H("tv_sec") H("tv_usec") H("two_warps_per_wave") struct hipify_row; \
  H("type") H("uchar") H("uiVal") H("uint") H("uint16_t") H("uint3") H("uint4") struct hipify_row; \
  H("uint8_t") H("uintptr_t") H("ulVal") H("ull") H("ullVal") H("ullmax") H("ullmin") struct hipify_row; \
  H("ulong") H("ulonglong") H("umax") H("umin") H("uncached") H("unit") H("unroll") struct hipify_row; \
  H("unwanted") H("update") H("upper") H("used") H("users") H("ushort") H("uuid") struct hipify_row; \
  H("va_list") H("val") H("value") H("value_out") H("value_type") H("values") struct hipify_row; \
  H("variable") H("vendor") H("version") H("view") H("visibility") H("visible") struct hipify_row; \
  H("volume") H("vram") H("w") H("wall_clock64") H("wanted") H("warning") H("warp") struct hipify_row; \
  H("warpSize") H("was_inside") H("wave_mask") H("weak") H("weakref") H("weight") struct hipify_row; \
  H("which") H("whole") H("wide") H("width") H("within") H("word") H("words") H("write") struct hipify_row; \
  H("x") H("y") H("y0") H("y1") H("yn") H("ynf") H("z") H("zeros") struct hipify_row;
#undef HIPIFY_HIDDEN_BACKWARDS
#define HIPIFY_HIDDEN_BACKWARDS(H) \
  H("zeros") H("z") H("ynf") H("yn") H("y1") H("y0") H("y") H("x") H("write") H("words") struct hipify_row; \
  H("word") H("within") H("width") H("wide") H("whole") H("which") H("weight") struct hipify_row; \
  H("weakref") H("weak") H("wave_mask") H("was_inside") H("warpSize") H("warp") struct hipify_row; \
  H("warning") H("wanted") H("wall_clock64") H("w") H("vram") H("volume") H("visible") struct hipify_row; \
  H("visibility") H("view") H("version") H("vendor") H("variable") H("values") struct hipify_row; \
  H("value_type") H("value_out") H("value") H("val") H("va_list") H("uuid") H("ushort") struct hipify_row; \
  H("users") H("used") H("upper") H("update") H("unwanted") H("unroll") H("unit") struct hipify_row; \
  H("uncached") H("umin") H("umax") H("ulonglong") H("ulong") H("ullmin") H("ullmax") struct hipify_row; \
  H("ullVal") H("ull") H("ulVal") H("uintptr_t") H("uint8_t") H("uint4") H("uint3") struct hipify_row; \
  H("uint16_t") H("uint") H("uiVal") H("uchar") H("type") H("two_warps_per_wave") struct hipify_row; \
  H("tv_usec") H("tv_sec") H("turn") H("trunc") H("total") H("too_much") H("to_y") struct hipify_row; \
  H("to_x") H("to_integer") H("to") H("timeval") H("timeStamp") H("throttlers") struct hipify_row; \
  H("threshold") H("thread_rank") H("threadIdx") H("thread") H("textures") struct hipify_row; \
  H("texturePitchAlignment") H("textureAlignment") H("texture") H("text") struct hipify_row; \
  H("texel_bytes") H("texel") H("texCubemapLayered") H("texCubemap") H("tex3D") struct hipify_row; \
  H("tex2Dgather") H("tex2DLayered") H("tex2D") H("tex1Dfetch") H("tex1DLayered") struct hipify_row; \
  H("tex1D") H("terms") H("term") H("tensors") H("tensor") H("temperature") H("tanhf") struct hipify_row; \
  H("tail") H("tables") H("table") H("t") H("system_coherent") H("syncPolicy") struct hipify_row; \
  H("symbol") H("surface") H("surfCubemapLayered") H("surfCubemap") H("surf3Dwrite") struct hipify_row; \
  H("surf3Dread") H("surf3D") H("surf2Dwrite") H("surf2Dread") H("surf2DLayered") struct hipify_row; \
  H("surf2D") H("surf1Dwrite") H("surf1Dread") H("surf1DLayered") H("surf1D") struct hipify_row; \
  H("sum_error") H("sum") H("suffix") H("sub_") H("strncmp") H("strlen") H("strides") struct hipify_row; \
  H("streaming") H("stream") H("strcspn") H("strcpy") H("strcmp") H("store") H("stop") struct hipify_row; \
  H("steps") H("step") H("std") H("status") H("start") H("srcPtr") H("srcPos") struct hipify_row; \
  H("srcDevice") H("srcArray") H("squared_length") H("square") H("sqrt_") H("sqrt") struct hipify_row; \
  H("space") H("snprintf") H("sllVal") H("size_t") H("sizeInBytes") H("size") H("sinpi") struct hipify_row; \
  H("sine") H("sincospif") H("sincospi") H("sincosf") H("sincos") H("sin") struct hipify_row; \
  H("sign_of_sum") H("siVal") H("shuffle") H("shared_bytes") H("share") H("shapes") struct hipify_row; \
  H("shape") H("set") H("serial") H("sensorType") H("sensor") H("semaphores") H("self") struct hipify_row; \
  H("seen") H("seed") H("second") H("scope_of") H("scope_name") H("scope") struct hipify_row; \
  H("scaled_length") H("scaled") H("scale") H("scalar") H("saturate") H("samples") struct hipify_row; \
  H("sampler") H("sample_cube") H("sample_by_gradients") H("sample_at_level") struct hipify_row; \
  H("sampleValue") H("sample") H("sRGB") H("s") H("rz") H("run") H("ru") H("rsqrt") struct hipify_row; \
  H("rows") H("row") H("route") H("rounded_sqrt") H("rounded_multiply") H("rounded_fma") struct hipify_row; \
  H("rounded_divide") H("rounded_add") H("rounded") H("round_to_whole") H("round") struct hipify_row; \
  H("root") H("rnorm") H("rn") H("rint") H("result") H("resource") H("resident") struct hipify_row; \
  H("reserved") H("resType") H("res") H("remote_memory") H("remainder") H("release") struct hipify_row; \
  H("reinterpret") H("registers") H("redirect") H("reasons") H("real") H("ready") struct hipify_row; \
  H("reads_floats") H("reading") H("read_partner") H("read_lane") H("read_below") struct hipify_row; \
  H("read_above") H("readMode") H("read") H("rd") H("rcp_") H("rcbrt") H("ratio") struct hipify_row; \
  H("rates") H("rank") H("quotient") H("push_macro") H("push") H("ptxVersion") struct hipify_row; \
  H("programmaticStreamSerializationAllowed") H("product") H("priority") H("printf") struct hipify_row; \
  H("present") H("prefix") H("preference") H("predicate") H("power") H("pow") struct hipify_row; \
  H("position") H("pop_macro") H("pop") H("pointer") H("plain_target") H("plain") struct hipify_row; \
  H("place") H("pitchInBytes") H("pitch2D") H("pitch") H("pi") H("period") H("percent") struct hipify_row; \
  H("pciSubSystemId") H("pciDeviceId") H("pci") H("pattern") H("path") H("parts") struct hipify_row; \
  H("parameters") H("pad") H("p") H("own_part") H("own") H("outwards") H("other") struct hipify_row; \
  H("operand_bits") H("operand") H("only") H("on_device") H("old") H("offset") H("of") struct hipify_row; \
  H("object") H("numeric_limits") H("number") H("numAttrs") H("now") H("nounroll") struct hipify_row; \
  H("normcdfinv") H("normcdf") H("normalizedCoords") H("norm") H("noreturn") struct hipify_row; \
  H("noinline") H("node") H("next") H("neighbours") H("negligible") H("negative") struct hipify_row; \
  H("nearest") H("narrow") H("nanoseconds") H("names") H("name") H("n") H("mul_") struct hipify_row; \
  H("move_inside") H("module") H("mode") H("missing_magnitude") H("mipmapLevelBias") struct hipify_row; \
  H("mipmapFilterMode") H("mipmap") H("minor_version") H("minMipmapLevelClamp") H("min") struct hipify_row; \
  H("middle") H("message") H("memset") H("memory") H("memcpy") H("memcmp") struct hipify_row; \
  H("members_t") H("memSyncDomainMap") H("memSyncDomain") H("megahertz") H("may_alias") struct hipify_row; \
  H("maxThreadsPerBlock") H("maxTexture3D") H("maxTexture2D") H("maxMipmapLevelClamp") struct hipify_row; \
  H("maxDynamicSharedSizeBytes") H("maxAnisotropy") H("max") H("matches") H("mask_t") struct hipify_row; \
  H("mask") H("malloc") H("make_hipPitchedPtr") H("make_hipExtent") H("major_version") struct hipify_row; \
  H("major") H("lround") H("lrint") H("lowest_lane") H("lowest") H("lower") H("low") struct hipify_row; \
  H("losses") H("longlong") H("logb") H("log1p") H("log") H("locked") H("location") struct hipify_row; \
  H("load_through_hip") H("load_from_memory") H("load") H("llround") H("llrint") struct hipify_row; \
  H("llmin") H("llmax") H("ll") H("linear_from_srgb") H("linear") H("line") H("limit") struct hipify_row; \
  H("library") H("levels") H("level_count") H("level") H("letter") H("lesser") struct hipify_row; \
  H("length") H("least") H("leading") H("ldexp") H("layer_and_face") H("layer") struct hipify_row; \
  H("launches") H("latest") H("last_seen") H("largest") H("lanes") H("lane_range") struct hipify_row; \
  H("lane_bits") H("lane") H("labels") H("known") H("kind") H("key") H("kernel") struct hipify_row; \
  H("kept") H("k") H("jnf") H("jn") H("j1") H("j0") H("j") H("item") H("is_write") struct hipify_row; \
  H("is_upload") H("is_srgb") H("is_signed") H("is_second") H("is_same") struct hipify_row; \
  H("is_normalised") H("is_integral") H("is_hips") H("is_hint") H("is_floating_point") struct hipify_row; \
  H("is_filtered") H("is_described") H("is_cooperative") struct hipify_row; \
  H("iree_hal_hip_driver_module_register") H("int64_t") H("int32_t") H("instance") struct hipify_row; \
  H("inside") H("indices") H("index") H("in_volume") H("in_software") H("in_row") struct hipify_row; \
  H("in_image") H("in_hardware") H("in_cube") H("image") H("ilogb") H("ihipLibrary_t") struct hipify_row; \
  H("ihipKernel_t") H("ignored") H("id") H("i") H("host_pointer") H("host") H("hip") struct hipify_row; \
  H("highest") H("high") H("held") H("height") H("has_edge") H("hardware_type") struct hipify_row; \
  H("hardware") H("handle") H("hStream") H("hNode") H("grid_size") H("gridDim") struct hipify_row; \
  H("grid") H("greatest") H("greater") H("graph") H("gpu") H("globfree") H("glob_t") struct hipify_row; \
  H("glob") H("gl_pathv") H("gl_pathc") H("given") H("getenv") H("gcnArchName") struct hipify_row; \
  H("gather_through_hip") H("gather") H("g") H("function") H("full") H("from_partner") struct hipify_row; \
  H("from_lane") H("from_below") H("from_above") H("from") H("frexp") H("free") struct hipify_row; \
  H("fread") H("fraction") H("fprintf") H("four") H("found") H("format") H("for_hip") struct hipify_row; \
  H("folder") H("folded") H("fmax") H("fmaf") H("fma_name") H("fma_error") H("fma") struct hipify_row; \
  H("floor") H("float4") H("float2") H("flat") H("flags") H("fits") H("first") struct hipify_row; \
  H("finer") H("fine_grained_memory") H("filterMode") H("file") H("fetch_xor") struct hipify_row; \
  H("fetch_or") H("fetch_min") H("fetch_max") H("fetch_and") H("fetch_add") H("fetch") struct hipify_row; \
  H("fclose") H("face") H("fabsf") H("fabs") H("f") H("extent") H("exponent") struct hipify_row; \
  H("expected") H("exp10") H("exp") H("executable") H("exchange") H("excess") struct hipify_row; \
  H("every_lane") H("event") H("error") H("erfinv") H("erfcx") H("erfcinv") H("erfc") struct hipify_row; \
  H("erf") H("end") H("enable_if") H("elements") H("element") H("eighth") H("edge") struct hipify_row; \
  H("e") H("dynamicSmemBytes") H("dy") H("dx") H("dstPtr") H("dstPos") H("dstDevice") struct hipify_row; \
  H("dstArray") H("down") H("domain") H("divisor") H("div_") H("dim3") H("digits") struct hipify_row; \
  H("diagnostic") H("devices") H("device_pointer") H("device_coherent") H("device") struct hipify_row; \
  H("devPtr") H("description") H("described_by") H("desc") H("depth_shrinks") H("depth") struct hipify_row; \
  H("dependencies") H("delta") H("degrees") H("define") H("data") H("dVal") H("d") struct hipify_row; \
  H("cyl_bessel_i1f") H("cyl_bessel_i1") H("cube") H("count_lanes") H("count") struct hipify_row; \
  H("cospi") H("cosine") H("corner") H("copysignf") H("copysign") H("copy_padded") struct hipify_row; \
  H("copy") H("coordinate") H("cooperative") H("converted") H("config") H("conditional") struct hipify_row; \
  H("condition") H("coherent") H("clusterDim") H("clock64") H("clock") H("clang") struct hipify_row; \
  H("clamped") H("clamp_to_unit") H("channels") H("channel") H("cell") H("ceil") struct hipify_row; \
  H("cbrt") H("candidate") H("calloc") H("call") H("cached") H("c") H("bytes") struct hipify_row; \
  H("bus_id") H("busIdLegacy") H("busId") H("bus") H("builtin") H("buffer") struct hipify_row; \
  H("borderColor") H("border") H("blocks") H("block_size_limit") H("block_size") struct hipify_row; \
  H("block_coherent") H("blockIdx") H("blockDim") H("block") H("blends") H("blend") struct hipify_row; \
  H("bits_of") H("bits") H("binaryVersion") H("best") H("bessel_y") H("bessel_j") struct hipify_row; \
  H("below") H("base") H("bar1Used") H("bar1Total") H("bar1Free") H("bank_size") struct hipify_row; \
  H("ballot") H("b") H("axis") H("axes") H("attrs") H("attributes") H("attribute") struct hipify_row; \
  H("attr") H("atomic_update") H("atomicXor") H("atomicSub") H("atomicOr") struct hipify_row; \
  H("atomicMin") H("atomicMax") H("atomicExch") H("atomicAnd") H("atomicAdd") struct hipify_row; \
  H("atomic") H("at") H("asked") H("as_weight") H("as") H("array") H("arguments") struct hipify_row; \
  H("always_inline") H("along") H("allowed") H("allocator") H("allocate") H("alignment") struct hipify_row; \
  H("advice") H("addressed") H("address_space") H("addressMode") H("address") H("add_") struct hipify_row; \
  H("add") H("across") H("access_through_hip") H("access_surface") struct hipify_row; \
  H("accessPolicyWindow") H("access") H("a") H("Xor") H("Word") H("Vector") H("Value") struct hipify_row; \
  H("Update") H("UnsignedOfSize") H("TypeForHip") H("Type") H("To") H("Texel") H("T") struct hipify_row; \
  H("StreamSynchronize") H("Step") H("Signed") H("SharedPointer") H("Shape") H("Scaled") struct hipify_row; \
  H("Route") H("Rounding") H("Result") H("Require") H("Range") H("PrivatePointer") struct hipify_row; \
  H("Place") H("Parameters") H("Parameter") H("Or") H("Operand") H("Object") H("Number") struct hipify_row; \
  H("NotDeduced") H("Neighbours") H("Native_vec_") H("Mover") H("Min") H("MemsetAsync") struct hipify_row; \
  H("Memset") H("MemoryWord") H("MemcpyAsync") H("Memcpy") H("Max") H("Mask") H("Lod") struct hipify_row; \
  H("Kernel") H("Integer") H("Identity") H("Held") H("Grad") H("GlobalPointer") H("GCC") struct hipify_row; \
  H("From") H("Free") H("FILE") H("Exch") H("EventSynchronize") H("EventRecord") struct hipify_row; \
  H("DeviceSynchronize") H("DEFINE") H("Channel") H("Cell") H("C") H("BitsOf") H("B") struct hipify_row; \
  H("Arguments") H("And") H("Add") H("Access") H("A") struct hipify_row;
HIPIFY_HIDDEN(HIPIFY_PUSH_MACRO)
#undef A
#undef Access
#undef Add
#undef And
#undef Arguments
#undef B
#undef BitsOf
#undef C
#undef Cell
#undef Channel
#undef DEFINE
#undef DeviceSynchronize
#undef EventRecord
#undef EventSynchronize
#undef Exch
#undef FILE
#undef Free
#undef From
#undef GCC
#undef GlobalPointer
#undef Grad
#undef Held
#undef Identity
#undef Integer
#undef Kernel
#undef Lod
#undef Mask
#undef Max
#undef Memcpy
#undef MemcpyAsync
#undef MemoryWord
#undef Memset
#undef MemsetAsync
#undef Min
#undef Mover
#undef Native_vec_
#undef Neighbours
#undef NotDeduced
#undef Number
#undef Object
#undef Operand
#undef Or
#undef Parameter
#undef Parameters
#undef Place
#undef PrivatePointer
#undef Range
#undef Require
#undef Result
#undef Rounding
#undef Route
#undef Scaled
#undef Shape
#undef SharedPointer
#undef Signed
#undef Step
#undef StreamSynchronize
#undef T
#undef Texel
#undef To
#undef Type
#undef TypeForHip
#undef UnsignedOfSize
#undef Update
#undef Value
#undef Vector
#undef Word
#undef Xor
#undef a
#undef access
#undef accessPolicyWindow
#undef access_surface
#undef access_through_hip
#undef across
#undef add
#undef add_
#undef address
#undef addressMode
#undef address_space
#undef addressed
#undef advice
#undef alignment
#undef allocate
#undef allocator
#undef allowed
#undef along
#undef always_inline
#undef arguments
#undef array
#undef as
#undef as_weight
#undef asked
#undef at
#undef atomic
#undef atomicAdd
#undef atomicAnd
#undef atomicExch
#undef atomicMax
#undef atomicMin
#undef atomicOr
#undef atomicSub
#undef atomicXor
#undef atomic_update
#undef attr
#undef attribute
#undef attributes
#undef attrs
#undef axes
#undef axis
#undef b
#undef ballot
#undef bank_size
#undef bar1Free
#undef bar1Total
#undef bar1Used
#undef base
#undef below
#undef bessel_j
#undef bessel_y
#undef best
#undef binaryVersion
#undef bits
#undef bits_of
#undef blend
#undef blends
#undef block
#undef blockDim
#undef blockIdx
#undef block_coherent
#undef block_size
#undef block_size_limit
#undef blocks
#undef border
#undef borderColor
#undef buffer
#undef builtin
#undef bus
#undef busId
#undef busIdLegacy
#undef bus_id
#undef bytes
#undef c
#undef cached
#undef call
#undef calloc
#undef candidate
#undef cbrt
#undef ceil
#undef cell
#undef channel
#undef channels
#undef clamp_to_unit
#undef clamped
#undef clang
#undef clock
#undef clock64
#undef clusterDim
#undef coherent
#undef condition
#undef conditional
#undef config
#undef converted
#undef cooperative
#undef coordinate
#undef copy
#undef copy_padded
#undef copysign
#undef copysignf
#undef corner
#undef cosine
#undef cospi
#undef count
#undef count_lanes
#undef cube
#undef cyl_bessel_i1
#undef cyl_bessel_i1f
#undef d
#undef dVal
#undef data
#undef define
#undef degrees
#undef delta
#undef dependencies
#undef depth
#undef depth_shrinks
#undef desc
#undef described_by
#undef description
#undef devPtr
#undef device
#undef device_coherent
#undef device_pointer
#undef devices
#undef diagnostic
#undef digits
#undef dim3
#undef div_
#undef divisor
#undef domain
#undef down
#undef dstArray
#undef dstDevice
#undef dstPos
#undef dstPtr
#undef dx
#undef dy
#undef dynamicSmemBytes
#undef e
#undef edge
#undef eighth
#undef element
#undef elements
#undef enable_if
#undef end
#undef erf
#undef erfc
#undef erfcinv
#undef erfcx
#undef erfinv
#undef error
#undef event
#undef every_lane
#undef excess
#undef exchange
#undef executable
#undef exp
#undef exp10
#undef expected
#undef exponent
#undef extent
#undef f
#undef fabs
#undef fabsf
#undef face
#undef fclose
#undef fetch
#undef fetch_add
#undef fetch_and
#undef fetch_max
#undef fetch_min
#undef fetch_or
#undef fetch_xor
#undef file
#undef filterMode
#undef fine_grained_memory
#undef finer
#undef first
#undef fits
#undef flags
#undef flat
#undef float2
#undef float4
#undef floor
#undef fma
#undef fma_error
#undef fma_name
#undef fmaf
#undef fmax
#undef folded
#undef folder
#undef for_hip
#undef format
#undef found
#undef four
#undef fprintf
#undef fraction
#undef fread
#undef free
#undef frexp
#undef from
#undef from_above
#undef from_below
#undef from_lane
#undef from_partner
#undef full
#undef function
#undef g
#undef gather
#undef gather_through_hip
#undef gcnArchName
#undef getenv
#undef given
#undef gl_pathc
#undef gl_pathv
#undef glob
#undef glob_t
#undef globfree
#undef gpu
#undef graph
#undef greater
#undef greatest
#undef grid
#undef gridDim
#undef grid_size
#undef hNode
#undef hStream
#undef handle
#undef hardware
#undef hardware_type
#undef has_edge
#undef height
#undef held
#undef high
#undef highest
#undef hip
#undef host
#undef host_pointer
#undef i
#undef id
#undef ignored
#undef ihipKernel_t
#undef ihipLibrary_t
#undef ilogb
#undef image
#undef in_cube
#undef in_hardware
#undef in_image
#undef in_row
#undef in_software
#undef in_volume
#undef index
#undef indices
#undef inside
#undef instance
#undef int32_t
#undef int64_t
#undef iree_hal_hip_driver_module_register
#undef is_cooperative
#undef is_described
#undef is_filtered
#undef is_floating_point
#undef is_hint
#undef is_hips
#undef is_integral
#undef is_normalised
#undef is_same
#undef is_second
#undef is_signed
#undef is_srgb
#undef is_upload
#undef is_write
#undef item
#undef j
#undef j0
#undef j1
#undef jn
#undef jnf
#undef k
#undef kept
#undef kernel
#undef key
#undef kind
#undef known
#undef labels
#undef lane
#undef lane_bits
#undef lane_range
#undef lanes
#undef largest
#undef last_seen
#undef latest
#undef launches
#undef layer
#undef layer_and_face
#undef ldexp
#undef leading
#undef least
#undef length
#undef lesser
#undef letter
#undef level
#undef level_count
#undef levels
#undef library
#undef limit
#undef line
#undef linear
#undef linear_from_srgb
#undef ll
#undef llmax
#undef llmin
#undef llrint
#undef llround
#undef load
#undef load_from_memory
#undef load_through_hip
#undef location
#undef locked
#undef log
#undef log1p
#undef logb
#undef longlong
#undef losses
#undef low
#undef lower
#undef lowest
#undef lowest_lane
#undef lrint
#undef lround
#undef major
#undef major_version
#undef make_hipExtent
#undef make_hipPitchedPtr
#undef malloc
#undef mask
#undef mask_t
#undef matches
#undef max
#undef maxAnisotropy
#undef maxDynamicSharedSizeBytes
#undef maxMipmapLevelClamp
#undef maxTexture2D
#undef maxTexture3D
#undef maxThreadsPerBlock
#undef may_alias
#undef megahertz
#undef memSyncDomain
#undef memSyncDomainMap
#undef members_t
#undef memcmp
#undef memcpy
#undef memory
#undef memset
#undef message
#undef middle
#undef min
#undef minMipmapLevelClamp
#undef minor_version
#undef mipmap
#undef mipmapFilterMode
#undef mipmapLevelBias
#undef missing_magnitude
#undef mode
#undef module
#undef move_inside
#undef mul_
#undef n
#undef name
#undef names
#undef nanoseconds
#undef narrow
#undef nearest
#undef negative
#undef negligible
#undef neighbours
#undef next
#undef node
#undef noinline
#undef noreturn
#undef norm
#undef normalizedCoords
#undef normcdf
#undef normcdfinv
#undef nounroll
#undef now
#undef numAttrs
#undef number
#undef numeric_limits
#undef object
#undef of
#undef offset
#undef old
#undef on_device
#undef only
#undef operand
#undef operand_bits
#undef other
#undef outwards
#undef own
#undef own_part
#undef p
#undef pad
#undef parameters
#undef parts
#undef path
#undef pattern
#undef pci
#undef pciDeviceId
#undef pciSubSystemId
#undef percent
#undef period
#undef pi
#undef pitch
#undef pitch2D
#undef pitchInBytes
#undef place
#undef plain
#undef plain_target
#undef pointer
#undef pop
#undef pop_macro
#undef position
#undef pow
#undef power
#undef predicate
#undef preference
#undef prefix
#undef present
#undef printf
#undef priority
#undef product
#undef programmaticStreamSerializationAllowed
#undef ptxVersion
#undef push
#undef push_macro
#undef quotient
#undef rank
#undef rates
#undef ratio
#undef rcbrt
#undef rcp_
#undef rd
#undef read
#undef readMode
#undef read_above
#undef read_below
#undef read_lane
#undef read_partner
#undef reading
#undef reads_floats
#undef ready
#undef real
#undef reasons
#undef redirect
#undef registers
#undef reinterpret
#undef release
#undef remainder
#undef remote_memory
#undef res
#undef resType
#undef reserved
#undef resident
#undef resource
#undef result
#undef rint
#undef rn
#undef rnorm
#undef root
#undef round
#undef round_to_whole
#undef rounded
#undef rounded_add
#undef rounded_divide
#undef rounded_fma
#undef rounded_multiply
#undef rounded_sqrt
#undef route
#undef row
#undef rows
#undef rsqrt
#undef ru
#undef run
#undef rz
#undef s
#undef sRGB
#undef sample
#undef sampleValue
#undef sample_at_level
#undef sample_by_gradients
#undef sample_cube
#undef sampler
#undef samples
#undef saturate
#undef scalar
#undef scale
#undef scaled
#undef scaled_length
#undef scope
#undef scope_name
#undef scope_of
#undef second
#undef seed
#undef seen
#undef self
#undef semaphores
#undef sensor
#undef sensorType
#undef serial
#undef set
#undef shape
#undef shapes
#undef share
#undef shared_bytes
#undef shuffle
#undef siVal
#undef sign_of_sum
#undef sin
#undef sincos
#undef sincosf
#undef sincospi
#undef sincospif
#undef sine
#undef sinpi
#undef size
#undef sizeInBytes
#undef size_t
#undef sllVal
#undef snprintf
#undef space
#undef sqrt
#undef sqrt_
#undef square
#undef squared_length
#undef srcArray
#undef srcDevice
#undef srcPos
#undef srcPtr
#undef start
#undef status
#undef std
#undef step
#undef steps
#undef stop
#undef store
#undef strcmp
#undef strcpy
#undef strcspn
#undef stream
#undef streaming
#undef strides
#undef strlen
#undef strncmp
#undef sub_
#undef suffix
#undef sum
#undef sum_error
#undef surf1D
#undef surf1DLayered
#undef surf1Dread
#undef surf1Dwrite
#undef surf2D
#undef surf2DLayered
#undef surf2Dread
#undef surf2Dwrite
#undef surf3D
#undef surf3Dread
#undef surf3Dwrite
#undef surfCubemap
#undef surfCubemapLayered
#undef surface
#undef symbol
#undef syncPolicy
#undef system_coherent
#undef t
#undef table
#undef tables
#undef tail
#undef tanhf
#undef temperature
#undef tensor
#undef tensors
#undef term
#undef terms
#undef tex1D
#undef tex1DLayered
#undef tex1Dfetch
#undef tex2D
#undef tex2DLayered
#undef tex2Dgather
#undef tex3D
#undef texCubemap
#undef texCubemapLayered
#undef texel
#undef texel_bytes
#undef text
#undef texture
#undef textureAlignment
#undef texturePitchAlignment
#undef textures
#undef thread
#undef threadIdx
#undef thread_rank
#undef threshold
#undef throttlers
#undef timeStamp
#undef timeval
#undef to
#undef to_integer
#undef to_x
#undef to_y
#undef too_much
#undef total
#undef trunc
#undef turn
#undef tv_sec
#undef tv_usec
#undef two_warps_per_wave
#undef type
#undef uchar
#undef uiVal
#undef uint
#undef uint16_t
#undef uint3
#undef uint4
#undef uint8_t
#undef uintptr_t
#undef ulVal
#undef ull
#undef ullVal
#undef ullmax
#undef ullmin
#undef ulong
#undef ulonglong
#undef umax
#undef umin
#undef uncached
#undef unit
#undef unroll
#undef unwanted
#undef update
#undef upper
#undef used
#undef users
#undef ushort
#undef uuid
#undef va_list
#undef val
#undef value
#undef value_out
#undef value_type
#undef values
#undef variable
#undef vendor
#undef version
#undef view
#undef visibility
#undef visible
#undef volume
#undef vram
#undef w
#undef wall_clock64
#undef wanted
#undef warning
#undef warp
#undef warpSize
#undef was_inside
#undef wave_mask
#undef weak
#undef weakref
#undef weight
#undef which
#undef whole
#undef wide
#undef width
#undef within
#undef word
#undef words
#undef write
#undef x
#undef y
#undef y0
#undef y1
#undef yn
#undef ynf
#undef z
#undef zeros
