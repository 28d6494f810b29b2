"""Measure the CPU time that the stand-in toolkit adds to a compiler call. It needs ROCm.

    python benchmarks/stand_in_overhead.py

The exit status is 1 if either figure is over TARGET_SECONDS.
"""

import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TARGET_SECONDS = 0.15
REPEATS = 20
HEADERS = 200


def seconds(command: list[str | Path], folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for _ in range(REPEATS):
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / REPEATS


def write_project(folder: Path) -> None:
    folder.mkdir()
    for number in range(HEADERS):
        (folder / f"{number}.h").write_text("// A line about what cudaMalloc does here.\n" * 200)
    includes = "".join(f'#include "{number}.h"\n' for number in range(HEADERS))
    for name in ("kernel.cu", "host.c"):
        (folder / name).write_text(includes)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        write_project(Path(scratch, "src"))
        build = [sys.executable, "-m", "hipify_py", "build", "src", "--arch", "gfx1100", "--command", "true"]
        subprocess.run(build, cwd=scratch, check=True, capture_output=True)
        work = Path(scratch, "build/.work/gfx1100")
        toolkit, copy = work / "toolkit", work / "command"
        check = ["-fsyntax-only", "host.c"]
        plain = seconds([shutil.which("gcc") or "gcc", *check], copy)
        added = {
            # A dry run does all but start hipcc.
            "nvcc": seconds([toolkit / "bin/nvcc", "--dryrun", "-O2", "-MD", "-c", "kernel.cu"], copy),
            "gcc": seconds([toolkit / "libexec/host/gcc", *check], copy) - plain,
        }
    for name, time in added.items():
        print(f"{name}: {time:.3f} s more for a file that includes {HEADERS} headers")
    return max(added.values()) > TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(main())
