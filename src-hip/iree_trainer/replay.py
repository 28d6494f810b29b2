"""Makes a module record its kernel launches on the first call, and replay them on every later one.

IREE's CUDA and HIP drivers turn a command buffer into a graph only if it names its buffers directly, and the
compiler records such a command buffer anew in every call, which is slower than using no graph. So we stop the
compiler at its HAL phase and keep each command buffer in a global. That is right only because the loop passes
an entry point the same buffers every time: see `replays` in native/loop.h.
"""

import itertools
import re

from iree_trainer.program import render

FLAGS = [
    "--iree-hal-indirect-command-buffers=false",
    # One kernel after another. Forking and joining a graph costs more than these small kernels gain by it.
    "--iree-stream-partitioning-favor=debug",
]

RECORDING = re.compile(
    r"(?P<name>%\w+) = hal\.command_buffer\.create (?P<device>device\(.*?\)) mode\(.*?\)"
    r"(?P<commands>.*?hal\.command_buffer\.finalize<.*?>)",
    re.DOTALL,
)


def record_once(module: str) -> str | None:
    """Rewrites a module in IREE's HAL dialect, or returns None if its commands cannot be replayed."""
    if "hal.device.queue.alloca" in module:  # such memory is freed at the end of each call
        return None
    numbers = itertools.count()
    rewritten, count = RECORDING.subn(
        lambda found: render("record_once.mlir.j2", number=next(numbers), **found.groupdict()), module
    )
    if count == 0:
        return None
    declarations = "".join(
        f"util.global private mutable @loop_commands{number} : !hal.command_buffer\n"
        for number in range(count)
    )
    return f"{rewritten.rstrip().removesuffix('}')}{declarations}}}\n"
