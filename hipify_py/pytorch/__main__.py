"""`python -m hipify_py.pytorch SCRIPT [ARGUMENT]...` runs a script as if it began with a call of `enable`."""

import os
import runpy
import sys
from pathlib import Path

from hipify_py.core.errors import HipifyError
from hipify_py.pytorch import is_rocm_build
from hipify_py.toolchain.pytorch.build import read_order


def main() -> None:
    if len(sys.argv) < 2 or not os.path.isfile(sys.argv[1]):
        raise HipifyError("name a script, as in: python -m hipify_py.pytorch setup.py build_ext --inplace")
    del sys.argv[0]
    script, order = Path(sys.argv[0]).absolute(), read_order()
    if is_rocm_build():
        from hipify_py.pytorch import hook

        hook.install(script, order.settings if order else None, order)
    elif order:
        raise HipifyError(
            f"the PyTorch of {sys.executable} is not a ROCm build. Install one, or compile the extension "
            "without linking it: `hipify-py verify` takes any build of PyTorch."
        )
    sys.path[0] = str(script.parent)
    runpy.run_path(sys.argv[0], run_name="__main__")


try:
    main()
except HipifyError as error:
    print(f"hipify-py: error: {error}", file=sys.stderr)
    sys.exit(2)
