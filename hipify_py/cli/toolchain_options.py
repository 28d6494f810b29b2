"""The options that choose a ROCm and the GPUs to compile for."""

from pathlib import Path

import click

architecture_option = click.option(
    "--arch",
    "architectures",
    metavar="NAME[,...]",
    multiple=True,
    help="What to compile for, such as gfx1100,gfx942, or native for this machine's GPUs. The default comes "
    "from GPU_TARGETS or a similar variable, then from the settings, and is otherwise native.",
)
rocm_option = click.option(
    "--rocm-path",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="ROCm's folder, which holds bin/hipcc.",
)
