"""Which shims a tree gets."""

import subprocess

import pytest

from hipify_py import Settings
from hipify_py.catalogue import shim_parts
from hipify_py.catalogue.hidden_names import HIDING_SHIM, listed_in
from hipify_py.cli.perl.conversion import convert
from hipify_py.tree.in_place import translate_in_place
from tests.emulating import ARCHITECTURES, compile_program, output_of
from tests.shims.hip_headers import hip_include_flag
from tests.translating import read_tree

ONE_KERNEL = """\
#include <cstdio>
__global__ void fill(int* values) { values[threadIdx.x] = 2 * threadIdx.x; }
int main() {
  int *values, last;
  cudaMalloc(&values, 32 * sizeof(int));
  fill<<<1, 32>>>(values);
  cudaError_t status = cudaMemcpy(&last, values + 31, sizeof last, cudaMemcpyDeviceToHost);
  if (status != cudaSuccess) std::puts(cudaGetErrorString(status));
  std::printf("%d\\n", last);
  cudaFree(values);
}
"""
MIN_MAX = "device/min_max.h"


def shims(project):
    return read_tree(project.out / "hipify-shims" / "hipify")


def hidden(project):
    return listed_in((project.out / "hipify-shims" / HIDING_SHIM).read_bytes())


@pytest.fixture
def project(project):
    project.write({"k.cu": ONE_KERNEL})
    return project


def test_a_program_with_one_kernel_gets_few_lines(project):
    project.translate()
    assert sum(data.count(b"\n") for data in read_tree(project.out).values()) < 600
    assert convert(ONE_KERNEL.encode(), "k.cu", Settings()).output.count(b"\n") < 600


@pytest.mark.parametrize(
    ("name", "text", "shim"),
    [
        ("w.cuh", "__device__ int f() { return __shfl_sync(~0u, 1, 0); }", "warp/shuffle.h"),
        ("w.cuh", "__device__ void f(int* p) { atomicAdd_block(p, 1); }", "device/atomics.h"),
        ("w.cuh", "float f(float x) { return rsqrtf(x); }", "device/host_math.h"),
        ("plain.h", "long f(long a, long b) { return min(a, b); }", MIN_MAX),
        ("own.hip", "auto f() { return hipify::device::lesser(1, 2); }", "device/basics.h"),
        ("paste.h", "#define CALL(a, b) a##b(1L, 2L)", MIN_MAX),
        ("other.h", "#include <elsewhere/math.hpp>", MIN_MAX),
        ("other.h", "#include CHOSEN_HEADER", MIN_MAX),
    ],
)
def test_a_shim_comes_and_goes_with_its_use(project, name, text, shim):
    project.translate()
    assert shim not in shims(project)
    project.write({name: text + "\n"})
    assert project.check() != []
    project.translate()
    assert shim in shims(project)
    (project.src / name).unlink()
    project.translate()
    assert shim not in shims(project)


def test_comments_strings_and_the_trees_own_headers_call_for_nothing(project):
    project.translate()
    before = shims(project).keys()
    project.write({"c.h": '#include "sub/b.h"\n#include <stdio.h>\n// min\nconst char* s = "max";\n'})
    project.translate()
    assert shims(project).keys() == before


def test_an_override_gets_the_shims_that_it_names(project):
    override = project.root / "k.hip"
    override.write_text(
        "#include <hipify/hip/hip_runtime.h>\nauto m = hipify_warp::ballot(hipify_popc(1));\n"
    )
    project.translate(Settings(overrides={"k.cu": override}))
    assert {"warp/lanes.h", "device/integer.h"} <= shims(project).keys()


def test_a_file_that_was_edited_by_hand_keeps_the_shims_that_it_now_uses(project):
    project.translate()
    with (project.out / "k.hip").open("a") as file:
        file.write("long least = min(1L, 2L);\n")
    assert project.translate() == [("k.hip", "HP804")]
    assert MIN_MAX in shims(project)


def test_a_shim_that_has_changed_since_the_table_was_made_is_never_left_out(project, monkeypatch):
    known = shim_parts.known_part
    monkeypatch.setattr(shim_parts, "known_part", lambda name: None if MIN_MAX in name else known(name))
    project.translate()
    assert MIN_MAX in shims(project)


@pytest.mark.parametrize(
    ("files", "settings"),
    [
        ({"c.h": "#define width 4\n"}, {}),
        ({"c.h": "int area = width * 2;\n"}, {}),
        ({"c.h": "#ifndef width\nconst int width = 2;\n#endif\n"}, {}),
        ({"build.sh": "cc -Dwidth=4 a.c\n"}, {}),
        ({}, {"hip_macros": ("width=4",)}),
    ],
)
def test_a_name_that_may_be_a_macro_is_set_aside(project, files, settings):
    project.write({"variable.h": "void f(int width) { use(width); }\n", "member.h": "int n = box.width;\n"})
    project.translate()
    assert "width" not in hidden(project)
    project.write(files)
    project.translate(Settings(**settings))
    assert "width" in hidden(project)


def test_a_tree_with_no_manifest_gains_shims_and_loses_none(project):
    (project.src / "k.cu").write_text("long least = min(1L, 2L);\n")
    translate_in_place(str(project.src), Settings())
    (project.src / "k.hip").unlink()
    project.write({"more.cu": "float root = rsqrtf(2);\n"})
    assert translate_in_place(str(project.src), Settings()).findings == ()
    device = (project.src / "hipify-shims/hipify/device.h").read_text()
    assert MIN_MAX in device
    assert "host_math.h" in device


@pytest.mark.parametrize(("name", "first_line"), [("k.cuh", ""), ("k.cu", '#include "own.h"\n')])
def test_perl_leaves_nothing_out_where_another_file_may_need_it(name, first_line):
    output = convert((first_line + ONE_KERNEL).encode(), name, Settings()).output
    assert b"#define HIPIFY_WARP_SHUFFLE_H" in output


@pytest.mark.hipcc
def test_the_few_shims_run_whatever_macros_the_command_line_defines(project):
    project.write({"k.cu": ONE_KERNEL.replace("= 2 *", "= N *")})
    project.translate()
    # AMD's headers have `N`, and the shims have the others.
    flags = ["-O1", f"-I{project.out}/hipify-shims", "-DN=3", "-Dlatest=1", "-Darguments=2"]
    program = compile_program(
        project.out / "k.hip", project.root / "k", *flags, architectures=ARCHITECTURES[:1]
    )
    assert output_of(ARCHITECTURES[0], program) == "93\n"


@pytest.mark.hipcc
@pytest.mark.parametrize("compiler", [["gcc", "-xc"], ["g++", "-xc++"]], ids=["gcc", "g++"])
def test_the_few_shims_serve_a_host_compiler(project, compiler):
    text = (
        "#define latest 7\n#include <cuda_runtime.h>\nint f(void** p) { return cudaMallocHost(p, latest); }\n"
    )
    project.write({"host.c": text})
    project.translate()
    command = [*compiler, "-fsyntax-only", "-Werror", "-Ihipify-shims", *hip_include_flag(), "host.c"]
    subprocess.run(command, cwd=project.out, check=True)
