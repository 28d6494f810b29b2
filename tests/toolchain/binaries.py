import re
import subprocess
from pathlib import Path

from tests.emulating import output_of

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
    return output_of("gfx1100", *command, **options)
