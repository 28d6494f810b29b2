"""With this folder on PYTHONPATH, a CPU PyTorch builds extensions as a ROCm one does.

PYTORCH_STAND_IN names a folder with the `include` and `lib` that the ROCm build would have.
"""

import os
import sys
from importlib.machinery import PathFinder


def _as_rocm_version(module):
    module.hip = "7.2.0"


def _as_rocm_cuda(module):
    module._is_compiled = lambda: sys._getframe(1).f_globals["__name__"].endswith("cpp_extension")


def _as_rocm_builder(module):
    module._TORCH_PATH = os.environ["PYTORCH_STAND_IN"]
    os.environ["LIBRARY_PATH"] = f"{module._TORCH_PATH}/lib"


CHANGES = {
    "torch.version": _as_rocm_version,
    "torch.cuda": _as_rocm_cuda,
    "torch.utils.cpp_extension": _as_rocm_builder,
}


class Finder:
    @staticmethod
    def find_spec(name, path, target=None):
        spec = PathFinder.find_spec(name, path) if name in CHANGES else None
        if spec:
            execute = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (execute(module), CHANGES[name](module))
        return spec


sys.meta_path.insert(0, Finder)
