"""What must hold for any C or C++ text. The fuzzer and the tests both check it."""

from hipify_py import Settings, translate_source
from hipify_py.cpp.syntax import scan

NOISE = [
    *"\"'\\/*#(){}[]<>,;= \t\n\r.:x1",
    *("//", "/*", "*/", 'R"(', ')"', "\\\n", "##", "\xe9", "\x83\\", "operator", "while", "struct"),
    *("\n#if ", "\n#else\n", "\n#endif\n", "\n#define ", "\n#include "),
]
CUDA = [
    *("cudaFree", "cub::", "warpSize", "__CUDA_ARCH__ > 1", "__launch_bounds__(1,2)", "<< <", ">> >("),
    *("float2", "__device__", "<cuda.h>", '"a.cu"', "__shfl_sync", "atomicCAS", "cuda##", "CUresult"),
    *("__HIPCC__", "__global__ ", "__syncthreads()", "threadIdx.x", "CUDART_VERSION", "cudaError_t "),
    *("iree_hal_create_device(r, ", '"cuda"', "dlopen(", "cuGLCtxCreate", "// hipify-py: off\n", "if ("),
]
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


def check_scan(text: str) -> None:
    assert "".join(scan.split(text)) == text
    assert len(scan.blank(text)) == len(text)


def check_translation(text: str, path: str, one_off: bool) -> None:
    """Nothing crashes, and translating twice changes nothing."""
    settings = Settings(one_off=one_off)
    once = translate_source(text.encode("latin-1"), path, settings).output
    twice = translate_source(once, path, settings).output
    # One-off output has no banner to know it by, and an edit among crossed brackets can change their sense.
    if not one_off or _brackets_nest(scan.blank(text)):
        assert twice == once


def _brackets_nest(code: str) -> bool:
    awaited = []
    for character in code:
        if character in _CLOSERS:
            awaited.append(_CLOSERS[character])
        elif character in _CLOSERS.values() and (not awaited or awaited.pop() != character):
            return False
    return not awaited
