"""Put hipify-py in the place of PyTorch's hipify: `import hipify_py.pytorch; hipify_py.pytorch.enable()`."""

import inspect
import sys
from importlib.util import find_spec
from pathlib import Path

from hipify_py.settings import Settings

__all__ = ["enable"]


def enable(settings: Settings | None = None) -> bool:
    """Translate with hipify-py whatever `CUDAExtension`, `load` and `load_inline` build from now on.

    Without `settings`, those of the extension's project apply. Returns False, having changed nothing, unless
    PyTorch is a ROCm build. Raises HipifyError if its extension builder is not as hipify-py expects.
    """
    if not is_rocm_build():
        return False
    from hipify_py.pytorch import hook

    callers = [frame.frame.f_globals for frame in inspect.stack(0)[1:]]
    script = next((one for one in callers if Path(one.get("__file__") or "").name == "setup.py"), callers[0])
    hook.install(Path(script.get("__file__") or "<input>").absolute(), settings)
    if script.get("CUDA_HOME", "") is None:  # The script imported it before this call.
        script["CUDA_HOME"] = hook.cuda_home()
    return True


def is_rocm_build() -> bool:
    if find_spec("torch") is None:
        return False
    import torch

    # Once the hook is there, a setup script may have been told that this is a CUDA build.
    return bool(torch.version.hip) or f"{__name__}.hook" in sys.modules
