import pytest

from tests.translating import findings, translated

RENAMED = {
    "builtin": "__device__ int f() { return threadIdx.x % WARP; }",
    "macro": "#define LANE (t % WARP)\n",
    "local-that-a-macro-reads": "#define N (n / WARP)\nvoid f() { int WARP = prop.warpSize; g(N); }",
    "beside-a-field": "struct S { int warpSize; };\n__device__ int f(S s) { return s.warpSize + WARP; }",
}
UNCHANGED = {
    "local": "void f() { int warpSize = prop.warpSize; g(warpSize); }",
    "property": "int n = prop.warpSize + p->warpSize + offsetof(Prop, warpSize);",
    "field": "struct S { int warpSize; S() : warpSize(1) {} int f() { return warpSize; } };",
    "field-in-a-method": "int Device::lanes() const { return warpSize; }",
}
ASSUMPTIONS = [
    "#define WARP_SIZE 32",
    "constexpr int kLanes = 32;",
    "int lane = threadIdx.x & 31;",
    "int warp = threadIdx.x / 32;",
    "unsigned votes = __ballot_sync(mask, p);",
    "int n = __popc(__activemask());",
    "v = __shfl_sync(0xffffffff, v, 0);",
    "v = __shfl_xor(v, 16);",
    "for (int d = 16; d; d /= 2) v += __shfl_down_sync(mask, v, d);",
    "auto tile = cg::tiled_partition<32>(block);",
]


@pytest.mark.parametrize("shape", RENAMED.values(), ids=RENAMED)
def test_the_builtin_is_replaced(shape):
    assert translated(shape.replace("WARP", "warpSize")) == shape.replace("WARP", "hipify_warpSize")


@pytest.mark.parametrize("source", UNCHANGED.values(), ids=UNCHANGED)
def test_members_keep_their_name(source):
    assert translated(source) == source


@pytest.mark.parametrize("line", ASSUMPTIONS)
def test_native_width_reports_assumptions(line):
    source = f"__device__ void f() {{\n{line}\n}}"
    assert findings(source, warp="native") == [(2, "HP301")]
    assert findings(source) == []


def test_native_width_accepts_portable_code():
    source = "__device__ void f() { int n = bytes / 32; v = __shfl_xor(v, warpSize / 2); }"
    assert findings(source, warp="native") == []


def test_authors_wide_warp_is_reported_unless_warps_are_native():
    source = "#ifdef USE_ROCM\n#define WARP_SIZE 64\n#else\n#define WARP_SIZE warpSize\n#endif\n"
    assert findings(source) == [(2, "HP302")]
    assert findings(source, warp="native") == []
