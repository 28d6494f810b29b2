import re
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).parents[2]


def run(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def gpu_targets(binary):
    """The targets that the code objects inside a binary name in their own metadata."""
    return {
        name.decode() for name in re.findall(rb"amdhsa\.target.amdgcn-amd-amdhsa--(gfx[0-9a-f]+)", binary)
    }


def needed_libraries(path):
    return set(re.findall(r"\[lib([\w+-]+)\.so", run("readelf", "--dynamic", path)))


def emulated(*command, **options):
    """What a program prints on an emulated gfx1100."""
    return run(sys.executable, "-m", "hipify_py", "emulate", "--arch", "gfx1100", "--", *command, **options)
