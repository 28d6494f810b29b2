"""Where a host compiler finds ROCm's headers."""

import shutil
from pathlib import Path


def hip_include_flag():
    folder = Path(shutil.which("hipcc")).resolve().parent.parent / "include"
    # Naming the compiler's own folder again would break its #include_next.
    return [] if folder == Path("/usr/include") else ["-isystem", str(folder)]
