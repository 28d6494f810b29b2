"""What must hold for any C or C++ text. The fuzzer and the tests both check it."""

from hipify_py import Settings, translate_source
from hipify_py.syntax import scan

NOISE = [
    *"\"'\\/*#(){}[]<>,;= \t\n\r.:x1",
    *("//", "/*", "*/", 'R"(', ')"', "\\\n", "##", "\xe9", "\x83\\", "operator", "while", "struct"),
    *("\n#if ", "\n#else\n", "\n#endif\n", "\n#define ", "\n#include "),
]
CUDA = [
    *("cudaFree", "cub::", "warpSize", "__CUDA_ARCH__ > 1", "__launch_bounds__(1,2)", "<< <", ">> >("),
    *("float2", "__device__", "<cuda.h>", '"a.cu"', "__shfl_sync", "atomicCAS", "cuda##", "CUresult"),
    *("__HIPCC__", "__global__ ", "__syncthreads()", "threadIdx.x", "CUDART_VERSION", "cudaError_t "),
    *("iree_hal_create_device(r, ", '"cuda"', "dlopen(", "cuLaunchGrid", "// hipify-py: off\n", "if ("),
]


def check_scan(text: str) -> None:
    assert "".join(scan.split(text)) == text
    assert len(scan.blank(text)) == len(text)


def check_translation(text: str, path: str, one_off: bool) -> None:
    """Nothing crashes, and translating twice changes nothing."""
    settings = Settings(one_off=one_off)
    once = translate_source(text.encode("latin-1"), path, settings).output
    assert translate_source(once, path, settings).output == once
