"""Which HIP is installed, and where a host compiler finds its headers."""

import shutil
import subprocess
from functools import cache
from pathlib import Path


def hip_include_flag():
    folder = Path(shutil.which("hipcc")).resolve().parent.parent / "include"
    # Naming the compiler's own folder again would break its #include_next.
    return [] if folder == Path("/usr/include") else ["-isystem", str(folder)]


@cache
def hip_major_version():
    return int(subprocess.check_output(["hipconfig", "--version"], text=True).partition(".")[0])
