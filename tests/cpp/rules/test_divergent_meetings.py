import pytest

from tests.translating import findings

SHUFFLE = "x = __shfl_sync(0xffffffff, x, 0);"


def reported_lines(body):
    source = f"__global__ void kernel(int x, int n) {{\n{body}\n}}\n"
    return [line for line, code in findings(source, "unit.cu") if code == "HP303"]


@pytest.mark.parametrize(
    ("before", "condition", "call"),
    [
        pytest.param("", "threadIdx.x < 32", "__syncthreads();", id="a barrier"),
        pytest.param(
            "int t = threadIdx.x, w = t / 32;", "w == 0", "__syncthreads();", id="through variables"
        ),
        pytest.param("", "lane < 16", SHUFFLE, id="a shuffle"),
        pytest.param("", "threadIdx.x % 2", "__syncwarp();", id="the default mask"),
        pytest.param("", "tid & 1", "x = __ballot_sync(FULL_MASK, x);", id="a named mask"),
    ],
)
@pytest.mark.parametrize("otherwise", ["else", "else if (n)"])
def test_a_meeting_in_both_arms_is_reported(before, condition, call, otherwise):
    assert reported_lines(f"{before} if ({condition}) {{ {call} }}\n{otherwise} {{ {call} }}") == [3]


@pytest.mark.parametrize(
    "body",
    [
        pytest.param("if (blockIdx.x < n) __syncthreads(); else __syncthreads();", id="the block agrees"),
        pytest.param(f"if (threadIdx.x / 32) {{ {SHUFFLE} }} else {{ {SHUFFLE} }}", id="the warp agrees"),
        pytest.param("if (lane < 16) __syncwarp(0xffff); else __syncwarp(0xffff0000);", id="a mask for each"),
        pytest.param("if (threadIdx.x) { x = 1; } else { x = 2; } __syncthreads();", id="after the if"),
        pytest.param(
            "n = threadIdx.x;\n}\n__device__ void f(int n) { if (n) __syncthreads(); else __syncthreads();",
            id="another function's variable",
        ),
    ],
)
def test_other_meetings_are_not(body):
    assert reported_lines(body) == []
