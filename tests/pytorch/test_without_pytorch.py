"""The parts of the hook and of the commands that need no PyTorch."""

import subprocess
import sys

import pytest
from click.testing import CliRunner

from hipify_py import HipifyError, Settings, translate_source, translate_tree
from hipify_py.buildfiles.setup_script import ENABLE
from hipify_py.cli import main
from hipify_py.pytorch.translation import Sources, already_translated, translate
from hipify_py.toolchain import doctor
from hipify_py.toolchain.pytorch.options import amd_library, gpu_options
from tests.translating import write_tree

SETUP = (
    'from torch.utils.cpp_extension import CUDAExtension\nCUDAExtension("m", ["csrc/a.cu"], nvcc=["-O3"])\n'
)
KERNEL = "#include <ATen/cuda/CUDAContext.h>\n__global__ void k(int* x) { *x = warpSize; }\n"
SIXTY_FOUR = """#ifdef USE_ROCM
#define WARP_SIZE 64
#else
#define WARP_SIZE 32
#endif
__device__ int f(int v) { return __shfl_down_sync(~0u, v, WARP_SIZE / 2); }
"""


def python(*arguments, folder):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def translated(folder, *names, folders=(), settings=None):
    sources = Sources([folder / name for name in names], [folder / name for name in folders], [])
    return translate(
        sources, folder, folder / "build", settings or Settings(), may_replace_hip_branches=not settings
    )


@pytest.mark.parametrize(
    ("nvcc", "hipcc"),
    [
        ("-O3 -gencode arch=compute_80,code=sm_80 --threads 4 -t4 --ptxas-options=-v", "-O3"),
        (
            "-U__CUDA_NO_HALF_OPERATORS__ -U__CUDA_NO_BFLOAT16_OPERATORS__",
            "-U__HIP_NO_HALF_OPERATORS__ -U__CUDA_NO_BFLOAT16_OPERATORS__",
        ),
        ("-DWITH_CUDA -D Scalar=__nv_bfloat16 -I include", "-DWITH_CUDA -DScalar=__hip_bfloat16 -Iinclude"),
        ('-DNAME="cudaFree" --offload-arch=gfx90a', '-DNAME="cudaFree" --offload-arch=gfx90a'),
    ],
)
def test_options(nvcc, hipcc):
    assert gpu_options(nvcc.split()) == hipcc.split()


def test_libraries():
    names = ("cublas", "torch_cuda", "nvToolsExt", "z")
    assert [amd_library(name) for name in names] == ["hipblas", "torch_hip", None, "z"]


def test_only_what_the_sources_include_is_translated(tmp_path):
    files = {
        "csrc/a.cu": '#include <lib/b.def>\n#include "../c.h"\n#include <cub/cub.cuh>\n',
        "include/lib/b.def": "cudaFree(0);\n",
        "c.h": "",
        "unused.cu": "#include <npp.h>\n",
        "third_party/cub/cub.cuh": "#include <npp.h>\n",
        ".gitignore": "c.h\n",
    }
    result = translated(write_tree(tmp_path, files), "csrc/a.cu", folders=["include", "third_party"])
    hip = tmp_path / "build/hip"
    assert result.files == {tmp_path / name: hip / name for name in ("csrc/a.cu", "include/lib/b.def", "c.h")}
    assert result.folders == {tmp_path / "include": hip / "include"}
    assert "hipFree" in (hip / "include/lib/b.def").read_text()
    assert (hip / "c.h").exists()


def test_headers_from_outside_and_those_that_a_macro_names(tmp_path):
    files = {"project/a.cu": "#include CHOSEN\n", "common/real.cuh": "cudaFree(0);\n"}
    (write_tree(tmp_path, files) / "project/link.cuh").symlink_to("../common/real.cuh")
    result = translated(tmp_path / "project", "a.cu")
    assert "hipFree" in result.files[tmp_path / "project/link.cuh"].read_text()


def test_an_unchanged_file_keeps_its_time(tmp_path):
    write_tree(tmp_path, {"a.cu": KERNEL, "b.cu": KERNEL})
    files = translated(tmp_path, "a.cu", "b.cu").files.values()
    before = {file: file.stat().st_mtime_ns for file in files}
    translated(write_tree(tmp_path, {"b.cu": KERNEL + "\n"}), "a.cu", "b.cu")
    assert [file.name for file, time in before.items() if file.stat().st_mtime_ns != time] == ["b.cu"]


def test_an_override_and_what_it_includes(tmp_path):
    write_tree(
        tmp_path, {"csrc/a.cu": KERNEL, "by_hand.hip": '#include "b.h"\n', "csrc/b.h": "cudaFree(0);\n"}
    )
    settings = Settings(source=tmp_path / "csrc", overrides={"a.cu": tmp_path / "by_hand.hip"})
    files = translated(tmp_path, "csrc/a.cu", settings=settings).files
    assert files[tmp_path / "csrc/a.cu"].read_text() == '#include "b.h"\n'
    assert "hipFree" in files[tmp_path / "csrc/b.h"].read_text()


def test_findings_name_the_projects_files(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(write_tree(tmp_path, {"csrc/a.cu": "#ifdef WITH_NPP\n#include <npp.h>\n#endif\n"}))
    translated(tmp_path, "csrc/a.cu")
    assert capsys.readouterr().err.startswith("csrc/a.cu:2:10: error: ROCm has no npp.h [HP103]")


def test_what_might_compute_wrongly_is_not_built(tmp_path):
    with pytest.raises(HipifyError, match=r"a\.cu:2:.*HP304"):
        translated(write_tree(tmp_path, {"a.cu": SIXTY_FOUR}), "a.cu", settings=Settings())


def test_without_settings_the_cuda_branches_replace_those_for_64_lanes(tmp_path, capsys):
    [file] = translated(write_tree(tmp_path, {"a.cu": SIXTY_FOUR}), "a.cu").files.values()
    assert "#ifdef HIPIFY_WITHOUT_USE_ROCM" in file.read_text()
    assert "CUDA branches are built instead" in capsys.readouterr().err


def test_a_hip_tree_is_known_by_its_manifest(tmp_path):
    translate_tree(write_tree(tmp_path / "cuda", {"a.cu": KERNEL}), tmp_path / "hip")
    listed = tmp_path / "hip/a.cu"
    assert already_translated([listed]).files == {listed: tmp_path / "hip/a.hip"}
    assert (
        already_translated([listed, write_tree(tmp_path, {"hip/generated.cu": ""}) / "hip/generated.cu"])
        is None
    )
    assert already_translated([tmp_path / "cuda/a.cu"]) is None


@pytest.mark.parametrize(
    "start", ["", '#!/usr/bin/env python\n"""Döc."""\nfrom __future__ import annotations\n']
)
def test_setup_py_in_a_hip_tree(start):
    result = translate_source((start + SETUP).encode(), "setup.py")
    assert result.output.decode() == f"{start}{ENABLE}\n{SETUP.replace('a.cu', 'a.hip')}"
    assert result.findings == ()
    assert translate_source(result.output, "setup.py").output == result.output


def test_another_setup_py_is_copied():
    assert translate_source(b'setup(data=["a.cu"])\n', "setup.py").output == b'setup(data=["a.cu"])\n'


ENABLING = "import sys, hipify_py.pytorch as p; print(p.enable(), 'hipify_py.pytorch.hook' in sys.modules)"


@pytest.mark.parametrize("files", [{}, {"torch/__init__.py": "class version: hip = None"}])
def test_enable_does_nothing_without_a_rocm_build(tmp_path, files):
    assert python("-c", ENABLING, folder=write_tree(tmp_path, files)).stdout == "False False\n"


def test_enable_names_what_an_unknown_builder_lacks(tmp_path):
    files = {
        "torch/__init__.py": "__version__ = '9.0'\nclass version: hip = '9.0'",
        "torch/utils/cpp_extension.py": "class BuildExtension:\n    def build_extension(self, ext): pass",
        "torch/utils/hipify/hipify_python.py": "",
        "setuptools/__init__.py": "",
        "setuptools/errors.py": "CompileError = LinkError = Exception",
    }
    printed = python("-c", ENABLING, folder=write_tree(tmp_path, files)).stdout
    assert "HipifyError: the extension builder of PyTorch 9.0 has no _write_ninja_file" in printed


def printed_by(command):
    return CliRunner().invoke(main, [command], catch_exceptions=False).stdout


def test_init_and_report_recognise_an_extension(tmp_path, monkeypatch):
    files = {"setup.py": SETUP, "CMakeLists.txt": "project(a CUDA)", "csrc/a.cu": KERNEL + SIXTY_FOUR}
    monkeypatch.chdir(write_tree(tmp_path, files))
    printed_by("init")
    written = set((tmp_path / "hipify-py.toml").read_text().splitlines())
    assert {'source = "."', 'kind = "pytorch"', "keep-names = true", 'existing-hip = "replace"'} <= written
    assert ENABLE in printed_by("report")


def test_init_points_code_with_no_setup_py_to_the_hook(tmp_path, monkeypatch):
    monkeypatch.chdir(write_tree(tmp_path, {"a.cu": KERNEL}))
    assert ENABLE in printed_by("init")
    assert "[build]" not in (tmp_path / "hipify-py.toml").read_text()


@pytest.mark.parametrize(("hip", "status"), [(None, "warning"), ("7.2.1", "ok"), ("6.4.0", "fault")])
def test_doctor_compares_pytorch_with_rocm(tmp_path, monkeypatch, hip, status):
    files = {
        "torch/__init__.py": "",
        "torch/version.py": f"__version__ = '2.13.0'\nhip = {hip!r}",
        "bin/hipcc": "#!/bin/sh\necho 'HIP version: 7.2.4'",
    }
    monkeypatch.syspath_prepend(write_tree(tmp_path, files))
    (tmp_path / "bin/hipcc").chmod(0o755)
    assert [check.status for check in doctor._pytorch(tmp_path)] == [status]
