from pathlib import Path

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

import hipify_py.pytorch

hipify_py.pytorch.enable()

setup(
    name="rms-norm",
    version="0.1.0",
    packages=["rms_norm"],
    ext_modules=[
        CUDAExtension(
            "rms_norm._operators",
            ["csrc/operators.cpp", "csrc/kernels.cu"],
            # PyTorch compiles in another folder, so this path must be absolute.
            include_dirs=[str(Path("csrc/include").absolute())],
            extra_compile_args={"nvcc": ["-O3", "--expt-relaxed-constexpr", "--fmad=false"]},
        )
    ],
    cmdclass={"build_ext": BuildExtension.with_options(no_python_abi_suffix=True)},
)
