"""What holds for any text, on seeded input. The fuzzer in tools/fuzz checks the same properties."""

from hypothesis import example, given, settings
from hypothesis import strategies as st

from hipify_py import translate_source
from tools.fuzz.source_properties import CUDA, NOISE, check_scan, check_translation

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def texts(pieces):
    return st.lists(st.sampled_from(pieces), max_size=40).map("".join)


@seeded
@given(texts(NOISE + CUDA))
def test_the_scanner_reproduces_its_input(text):
    check_scan(text)


@seeded
@given(texts(NOISE))
def test_text_with_no_cuda_is_unchanged(text):
    data = text.encode("latin-1")
    assert translate_source(data, "a.cpp").output == data


@seeded
@given(texts(NOISE + CUDA), st.sampled_from(["a.cu", "a.h"]), st.booleans())
@example("// hipify-py: off\n__global__ float2{t}", "a.h", True)
@example('=iree_hal_create_device(r,endif)__global__"cuda"', "a.h", True)
@example("#include <cuda_runtime.h>\nvoid __syncthreads();", "a.cu", True)
@example("__launch_bounds__(1, // hipify-py: off\n2) __CUDA_ARCH__", "a.cu", True)
def test_translating_twice_changes_nothing(text, path, one_off):
    check_translation(text, path, one_off)
