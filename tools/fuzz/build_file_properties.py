"""What must hold for any CMake file or Makefile. The fuzzer and the tests both check it."""

from hipify_py import translate_source
from hipify_py.buildfiles.cmake_parser import CMakeSyntaxError, parse
from hipify_py.buildfiles.editing import mentions_cuda

WORDS = (
    *("project(", "set(", "if(", "list(APPEND ", "string(APPEND ", "add_custom_command(", "find_package("),
    *("target_link_libraries(", "set_target_properties(", "cmake_minimum_required(", "cuda_add_library("),
    *("CUDA", "CUDAToolkit", "CUDA::cublas", "CMAKE_CUDA_FLAGS", "CMAKE_CUDA_ARCHITECTURES", "COMMAND"),
    *("CUDA_ARCHITECTURES", "$<$<COMPILE_LANGUAGE:CUDA>:", "${", "$(", "$(NVCC)", "$(if ", "$^", "nvcc"),
    *("NVCC_FLAGS", "-Xcompiler", "-Xlinker", "-gencode", "-arch=sm_80", "-x cu", "-dc", "-G", "-lcudart"),
    *("--fmad=", "-std", "a.cu", "a.o", ".cu", "/usr/local/cuda", "define ", "endef", "CACHE", "SHELL:"),
    *("[[", "]]", "[=[", "]=]", "\\\n", "\n\t", "\n", " = ", ": ", " ", *"()}>\"'#;,=\\"),
)


def check(data: bytes, path: str) -> None:
    output = translate_source(data, path).output
    assert translate_source(output, path).output == output, "translating twice changed it"
    if b"\0" in data or not data.isascii():
        return
    if not mentions_cuda(data.decode()):
        assert output == data, "text with no CUDA changed"
    if b"\r" not in data and b"\n" in data:
        with_crlf = translate_source(data.replace(b"\n", b"\r\n"), path).output
        assert with_crlf.count(b"\n") == with_crlf.count(b"\r\n"), "a line ending changed"
    if path == "CMakeLists.txt" and _is_cmake(data):
        assert _is_cmake(output), "valid CMake became invalid"


def _is_cmake(data: bytes) -> bool:
    try:
        list(parse(data.decode("latin-1")))
    except CMakeSyntaxError:
        return False
    return True
