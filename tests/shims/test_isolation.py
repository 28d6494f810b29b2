"""The shims and a project's own code do not disturb each other."""

import re
import subprocess
from pathlib import Path

import pytest

from hipify_py.catalogue.hidden_names import ordinary_names
from tests.shims.hip_headers import hip_include_flag
from tools.catalogue.rows import SHIMS
from tools.hidden_macros import Names, entry_headers

HIPCC = ["hipcc", "-x", "hip", "--offload-arch=gfx1100", "-Wno-unused-command-line-argument"]
# NVIDIA's own are C++ alone, so nothing includes them from C or inside `extern "C"`.
CPP_ONLY = re.compile(r"hipcub|libcudacxx|thrust|cooperative|pipeline|hpp|ptx|mma|hiprand_|blaslt")
C_HEADERS = [name for name in entry_headers() if not CPP_ONLY.search(name)]
STANDARD_HEADERS = """
algorithm any array atomic barrier bit bitset charconv chrono cmath complex concepts condition_variable
execution filesystem format fstream functional future iostream iterator latch limits map memory
memory_resource mutex numbers numeric optional random ranges regex semaphore source_location span stop_token
string string_view thread tuple unordered_map valarray variant vector
"""


def includes(names):
    return "".join(f"#include <{name}>\n" for name in names)


def diagnostics(command, source):
    command = [*command, "-fsyntax-only", f"-I{SHIMS}", *hip_include_flag(), "-"]
    result = subprocess.run(command, input=source, text=True, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr[:4000]
    return result.stderr


@pytest.mark.parametrize("name", entry_headers())
def test_each_entry_sets_the_projects_macros_aside(name):
    included = re.findall(r"#include <(.*)>", (SHIMS / name).read_text())
    assert (included[0], included[-1]) == ("hipify/begin.h", "hipify/end.h")


@pytest.mark.hipcc
def test_every_ordinary_name_of_the_shims_is_set_aside():
    names, listed = Names(), ordinary_names()
    assert names.in_shims - names.macros - listed == set(), "run: python -m tools.hidden_macros"
    assert names.macros & listed == set(), "run: python -m tools.hidden_macros"


@pytest.mark.hipcc
@pytest.mark.parametrize(
    ("command", "headers"),
    [
        pytest.param([*HIPCC, "-std=c++17"], entry_headers(), id="hipcc"),
        pytest.param(["g++", "-x", "c++"], C_HEADERS, id="g++"),
        # AMD's hipfftXt.h is not valid C.
        pytest.param(["gcc", "-x", "c"], [name for name in C_HEADERS if "Xt" not in name], id="gcc"),
    ],
)
def test_a_macro_of_any_such_name_breaks_no_shim_and_survives(command, headers):
    names = sorted(ordinary_names())
    assert {"lanes", "value", "x", "L", "N", "T", "TILE_SIZE", "BlockSize", "min"} <= set(names)
    source = "".join(f"#define {name} 77\n" for name in names) + includes(headers)
    source += "".join(f"#if {name} != 77\n#error {name} was lost\n#endif\n" for name in names)
    assert diagnostics(command, source) == ""


@pytest.mark.hipcc
@pytest.mark.parametrize("header", [*C_HEADERS, "hipify/hipblaslt/hipblaslt.h"])
def test_a_c_header_may_be_included_inside_extern_c(header):
    source = f'extern "C" {{\n#include <{header}>\nvoid still_c();\n}}\nextern "C" void still_c();\n'
    assert diagnostics(["g++", "-x", "c++"], source) == ""


@pytest.mark.hipcc
def test_hipcc_takes_the_c_headers_inside_extern_c():
    source = f'extern "C" {{\n{includes([*C_HEADERS, "hipify/hipblaslt/hipblaslt.h"])}}}\n'
    assert diagnostics([*HIPCC, "--cuda-host-only", "-std=c++17"], source) == ""


@pytest.mark.hipcc
@pytest.mark.parametrize(
    "command", [[*HIPCC, "--cuda-host-only"], ["g++", "-x", "c++"]], ids=["hipcc", "g++"]
)
def test_the_standard_headers_compile_after_the_shims_and_keep_their_warnings(command):
    source = includes([*C_HEADERS, *STANDARD_HEADERS.split()])
    source += (
        "void drop(std::array<int, 1> a, std::vector<int> v) { a.empty(); v.empty(); hipCtxSetCurrent(0); }\n"
    )
    assert len(re.findall("warning: ", diagnostics([*command, "-std=c++20"], source))) == 2


@pytest.mark.hipcc
def test_what_nvcc_warns_of_stays_a_warning():
    source = includes(["hipify/hip/hip_fp16.h"])
    source += "__device__ int mine(int) HIPIFY_PREFERRED { return 0; }\n"
    source += "int narrow(double x) { return int{x}; }\n"
    source += "void own() __attribute__((noinline)) {}\n"
    printed = diagnostics([*HIPCC, "--cuda-host-only", "-std=c++17"], source)
    assert re.findall(r"\[-W(.*)\]", printed) == ["c++11-narrowing", "gcc-compat"]


@pytest.mark.hipcc
@pytest.mark.parametrize(
    "command", [["gcc", "-x", "c", "-std=c99"], ["g++", "-x", "c++"], [*HIPCC, "--cuda-host-only"]], ids=str
)
def test_vectors_have_one_layout_for_every_compiler(command):
    source = (Path(__file__).parent / "programs" / "vector_layouts.c").read_text()
    assert diagnostics([*command, "-Wall"], source) == ""
