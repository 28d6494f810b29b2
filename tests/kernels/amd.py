"""Compiles kernels with hipcc, and runs them on the emulated GPU through HIP's module API.

The emulator has to be there when a process starts, so `Program` runs this file as a script under it.
"""

import pickle
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tests.emulating import emulate, run_tool
from tests.kernels.launch import Launch, LaunchError
from tests.kernels.loaded_module import HIP, Buffers, LoadedModule

REPOSITORY = Path(__file__).parents[2]


@dataclass(frozen=True)
class Program:
    code_object: Path
    arch: str

    def run(self, launch: Launch) -> Buffers:
        """Returns the launch's buffers as the kernel left them."""
        return self.run_all([launch])[0]

    def run_all(self, launches: Sequence[Launch]) -> list[Buffers]:
        exchange = self.code_object.with_suffix(".pickle")
        exchange.write_bytes(pickle.dumps(launches))
        result = emulate(
            self.arch, sys.executable, "-m", __name__, self.code_object, exchange, cwd=REPOSITORY
        )
        if result.returncode != 0:
            raise LaunchError(f"status {result.returncode}: {result.stdout}{result.stderr}")
        return pickle.loads(exchange.read_bytes())


def build(source: Path, arch: str, folder: Path, flags: Sequence[str] = ()) -> Program:
    code_object = folder / f"{source.stem}-{arch}.co"
    device_only = [f"--offload-arch={arch}", "--cuda-device-only", "--no-gpu-bundle-output", "-c"]
    run_tool(["hipcc", *device_only, "-O3", *flags, "-xhip", source, "-o", code_object])
    return Program(code_object, arch)


def _run_launches(code_object: Path, exchange: Path) -> None:
    image = code_object.read_bytes()
    symbols = sorted({name.decode() for name in re.findall(rb"\0([\w$]+)\.kd(?=\0)", image)})
    module = LoadedModule(HIP, image, symbols)
    exchange.write_bytes(pickle.dumps([module.run(launch) for launch in pickle.loads(exchange.read_bytes())]))


if __name__ == "__main__":
    _run_launches(*map(Path, sys.argv[1:]))
