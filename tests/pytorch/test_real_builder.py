"""PyTorch's own extension builder, with a stand-in for the headers and libraries of its ROCm build."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.emulating import ARCHITECTURES, output_of, run_tool
from tests.pytorch.record import EXAMPLE, PROGRAMS, recorded
from tests.translating import read_tree, write_tree

pytestmark = [pytest.mark.hipcc, pytest.mark.xdist_group("pytorch")]

REPOSITORY = Path(__file__).parents[2]
MAKE_STAND_IN = """
from hipify_py.toolchain.pytorch import headers, installation
pytorch = installation.require_installation()
print(headers.rocm_headers(pytorch), pytorch.folder / "lib", sep="\\n")
"""


class Pytorch:
    """Runs the Python that has PyTorch."""

    def __init__(self, python, folder):
        self.python = python
        self.as_it_is = os.environ | {"XDG_CACHE_HOME": str(folder), "PYTHONPATH": str(REPOSITORY)}
        self.as_it_is["PATH"] = f"{os.path.dirname(python)}:{os.environ['PATH']}"
        self.include, libraries = self.run("-c", MAKE_STAND_IN, environment=self.as_it_is).splitlines()
        (folder / "include").symlink_to(self.include)
        (folder / "lib").mkdir()
        for name in ("c10_hip", "torch_hip"):
            run_tool(["gcc", "-shared", "-x", "c", os.devnull, "-o", folder / f"lib/lib{name}.so"])
        self.as_rocm = self.as_it_is | {
            "PYTHONPATH": f"{REPOSITORY}:{Path(__file__).with_name('as_rocm')}",
            "PYTORCH_STAND_IN": str(folder),
            "PYTORCH_ROCM_ARCH": ";".join(ARCHITECTURES),
            "LD_LIBRARY_PATH": f"{libraries}:{folder}/lib:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(
                ":"
            ),
            "CXXFLAGS": "-O0",
        }

    def run(self, *arguments, folder=None, environment=None, status=0):
        result = subprocess.run(
            [self.python, "-W", "ignore", *arguments],
            cwd=folder,
            env=environment or self.as_rocm,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert result.returncode == status, result.stdout[-6000:]
        return result.stdout

    def main_of(self, library, arch):
        """What the library's `main` prints on the emulated GPU."""
        call = [sys.executable, "-c", "import ctypes, sys; ctypes.CDLL(sys.argv[1]).main()", library]
        return output_of(arch, *call, env=os.environ | {"LD_LIBRARY_PATH": self.as_rocm["LD_LIBRARY_PATH"]})


@pytest.fixture(scope="module")
def pytorch(tmp_path_factory):
    if not (python := os.environ.get("PYTORCH_PYTHON")):
        pytest.skip("needs PyTorch; run the tests through tools/with-pytorch")
    return Pytorch(python, tmp_path_factory.mktemp("pytorch"))


def sources_in(folder):
    return {name: data for name, data in read_tree(folder).items() if not name.startswith("build/")}


def test_the_rows_are_those_of_the_installed_headers(pytorch):
    table = "from tools.pytorch_headers import *; print(end=table_for(require_installation()))"
    expected = (REPOSITORY / "hipify_py/catalogue/headers/pytorch.tsv").read_text()
    assert pytorch.run("-c", table, environment=pytorch.as_it_is) == expected


@pytest.fixture(scope="module")
def example(pytorch, tmp_path_factory):
    folder = shutil.copytree(EXAMPLE, tmp_path_factory.mktemp("example") / "rms_norm")
    pytorch.run("setup.py", "build_ext", folder=folder)
    return folder


def test_the_example_links_and_its_sources_stay_as_they_are(pytorch, example):
    [library] = example.glob("build/lib*/rms_norm/_operators.so")
    assert set(re.findall(r"amdhsa--(gfx\w+)", library.read_text("latin-1"))) == set(ARCHITECTURES)
    assert sources_in(example) == sources_in(EXAMPLE)
    # Only what the empty libc10_hip.so stands for may be missing.
    linked = subprocess.check_output(["ldd", "-r", library], env=pytorch.as_rocm, text=True)
    missing = run_tool(["c++filt", *re.findall(r"undefined symbol: (\w+)", linked)]).splitlines()
    assert "c10::cuda::getCurrentCUDAStream(signed char)" in missing
    assert [name for name in missing if "c10::cuda::" not in name] == []


def test_the_examples_kernels_give_nvidias_results(pytorch, example):
    [kernels] = example.glob("build/temp*/**/kernels.o")
    [tree] = example.glob("build/temp*/hipify/*/hip")
    run_tool(
        [sys.executable, "-m", "hipify_py", "translate", PROGRAMS / "example.cpp", example / "build/driver"]
    )
    folders = (
        pytorch.include,
        tree / "csrc/include",
        example / "build/driver/hipify-shims",
        tree / "hipify-shims",
    )
    program = example / "build/driver/example"
    options = ["-std=c++20", *(f"-I{folder}" for folder in folders), "-lamdhip64"]
    run_tool(["g++", f"{program}.cpp", kernels, *options, "-o", program])
    assert [output_of(arch, program) for arch in ARCHITECTURES] == [recorded("example")] * len(ARCHITECTURES)


LOAD = """
import sys
from torch.utils.cpp_extension import load, load_inline
import hipify_py.pytorch
assert hipify_py.pytorch.enable()
common = {"is_python_module": False, "extra_cflags": ["-ffast-math"]}
flags = ["-gencode arch=compute_80,code=sm_80", "--extended-lambda", "--fmad=false"]
load("helpers", sys.argv[1], extra_cuda_cflags=flags, build_directory="helpers", **common)
query = '''
#include <ATen/cuda/CUDAContextLight.h>
int main() {
    const cudaDeviceProp* gpu = at::cuda::getCurrentDeviceProperties();
    printf("%d %d %d.%d\\\\n", gpu->warpSize, at::cuda::warp_size(), gpu->major, gpu->minor);
    return fflush(stdout);
}'''
load_inline("query", query, with_cuda=True, no_implicit_headers=True, build_directory="query", **common)
"""


@pytest.fixture(scope="module")
def loaded(pytorch, tmp_path_factory):
    folder = write_tree(tmp_path_factory.mktemp("loaded"), {"helpers/.keep": "", "query/.keep": ""})
    pytorch.run("-c", LOAD, PROGRAMS / "helpers.cu", folder=folder)
    return folder


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_pytorchs_warp_helpers_give_nvidias_results(pytorch, loaded, arch):
    # Each line starts with its expression, whose names are translated.
    emulated, on_nvidia = pytorch.main_of(loaded / "helpers/helpers.so", arch), recorded("helpers")
    assert re.findall(": (.*)", emulated) == re.findall(": (.*)", on_nvidia)


def test_pytorchs_device_properties_agree_with_the_kernels(pytorch, loaded):
    assert pytorch.main_of(loaded / "query/query.so", "gfx942") == "32 32 8.0\n"


FOR_CUDA_ALONE = {
    "setup.py": """
import glob, subprocess, torch
from setuptools import setup
from torch.utils.cpp_extension import CUDA_HOME, BuildExtension, CUDAExtension

assert "release 12.8" in subprocess.check_output([CUDA_HOME + "/bin/nvcc", "-V"], text=True)
assert torch.version.cuda == "12.8" and torch.cuda.get_device_capability() == (8, 0)
nvcc = ["-DWITH_CUDA", "-I", "include", "-arch=sm_80", "--threads", "4", "-rdc=true"]
extension = CUDAExtension(
    "lanes", glob.glob("csrc/*.cu"), include_dirs=[CUDA_HOME + "/include"], libraries=["cuda", "nvToolsExt"],
    extra_compile_args={"nvcc": nvcc}, dlink=True,
)
class Build(BuildExtension):
    def build_extension(self, extension):
        extension.extra_compile_args["nvcc"].append("--use_fast_math")
        super().build_extension(extension)
setup(name="lanes", version="1.0", ext_modules=[extension], cmdclass={"build_ext": Build})
""",
    "include/scale.cuh": "constexpr int kScale = 10;\n",
    "csrc/width.cu": '#include "scale.cuh"\n__device__ int width() { return warpSize * kScale; }\n',
    "csrc/main.cu": """
__device__ int width();
__global__ void show() { printf("%d\\n", width()); }
#ifdef WITH_CUDA
int main() { show<<<1, 1>>>(); return cudaDeviceSynchronize(), fflush(stdout); }
#endif
""",
}


def test_build_needs_no_edit_and_compiles_only_what_changed(pytorch, tmp_path):
    write_tree(tmp_path, FOR_CUDA_ALONE)
    build = ("-m", "hipify_py", "build", ".", "--arch", "gfx942", "--verbose")
    assert "(with GPU code)" in pytorch.run(*build, folder=tmp_path)
    assert sources_in(tmp_path).keys() == FOR_CUDA_ALONE.keys()

    write_tree(tmp_path, {"include/scale.cuh": "constexpr int kScale = 100;\n"})
    printed = pytorch.run(*build, "--wheel", folder=tmp_path)
    assert re.findall(r"-c \S+/(\w+\.cu)", printed) == ["width.cu"]
    [wheel] = (tmp_path / "build/wheels").glob("lanes-1.0+hip*.gfx942-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        [library] = [archive.extract(name, tmp_path) for name in archive.namelist() if name.endswith(".so")]
    assert pytorch.main_of(library, "gfx942") == "3200\n"


def test_a_hip_tree_is_built_as_it_is(pytorch, tmp_path):
    files = {name: FOR_CUDA_ALONE[name] for name in ("setup.py", "include/scale.cuh")}
    files["csrc/width.cu"] = (
        '#include "scale.cuh"\n__global__ void width(int* x) { *x = warpSize * kScale; }\n'
    )
    run_tool(
        [
            sys.executable,
            "-m",
            "hipify_py",
            "translate",
            write_tree(tmp_path / "cuda", files),
            tmp_path / "hip",
        ]
    )
    before = read_tree(tmp_path / "hip")
    for_one_gpu = pytorch.as_rocm | {"PYTORCH_ROCM_ARCH": "gfx1100"}
    printed = pytorch.run("setup.py", "build_ext", folder=tmp_path / "hip", environment=for_one_gpu)
    assert f"-c {tmp_path}/hip/csrc/width.hip" in printed
    assert sources_in(tmp_path / "hip") == before
    assert b"gfx1100" in next(tmp_path.glob("hip/build/lib*/lanes*.so")).read_bytes()


def test_verify_takes_a_build_that_is_not_for_rocm(pytorch, tmp_path):
    source = "#include <c10/cuda/CUDAMathCompat.h>\n"
    source += "__global__ void k(float* x) { *x = c10::cuda::compat::%s(*x); }\n"
    write_tree(tmp_path / "cuda", {"good.cu": source % "exp", "bad.cu": source % "no_such_function"})
    run_tool([sys.executable, "-m", "hipify_py", "translate", tmp_path / "cuda", tmp_path / "hip"])
    verify = ("-m", "hipify_py", "verify", "hip", "--arch", "gfx942", "--syntax-only", "--device-only")
    printed = pytorch.run(*verify, folder=tmp_path, environment=pytorch.as_it_is, status=1)
    assert "stand-in" in printed
    assert "no_such_function" in printed
    assert "1 of 2" in printed
