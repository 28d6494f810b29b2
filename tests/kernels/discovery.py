"""Reads the cases from the .cu files in this folder. docs/warps.md describes how to write one."""

import math
import re
from pathlib import Path

import numpy as np

from tests.kernels import inputs, trainer
from tests.kernels.case import Case, Suite
from tests.kernels.launch import Launch

FOLDER = Path(__file__).parent
KERNEL = re.compile(
    r"^(?:// launch:(?P<options>.*)\n)?__global__ void (?P<name>\w+)\((?P<parameters>[^)]*)\)", re.MULTILINE
)
PARAMETER = re.compile(r"(?P<const>const )?(?P<type>[\w ]+?) ?\* ?(?P<name>\w+)")
DEFAULTS = {
    "grid": "1",
    "block": "128",
    "shared": "0",
    "cooperative": "0",
    "rows": "1",
    "range": "-4,4",
    "rtol": "0",
    "atol": "0",
}
INPUT_ROWS = 16
TYPES = {
    "signed char": np.int8,
    "unsigned char": np.uint8,
    "short": np.int16,
    "unsigned short": np.uint16,
    "int": np.int32,
    "unsigned": np.uint32,
    "long long": np.int64,
    "unsigned long long": np.uint64,
    "__half": np.float16,
    "float": np.float32,
    "double": np.float64,
}


def suite_names() -> list[str]:
    return [*sorted(path.stem for path in FOLDER.glob("*.cu")), trainer.NAME]


def load_suite(name: str) -> Suite:
    return trainer.suite() if name == trainer.NAME else _read_suite(FOLDER / f"{name}.cu")


def _read_suite(path: Path) -> Suite:
    text = path.read_text()
    kernels = list(KERNEL.finditer(text))
    with_options = [kernel for kernel in kernels if kernel["options"] is not None]
    if (len(kernels), len(with_options)) != (text.count("__global__"), text.count("// launch:")):
        raise ValueError(
            f"{path}: start each kernel's line with '__global__ void', right below any 'launch:'"
        )
    return Suite(path.stem, path.parent, path.name, [_case(kernel) for kernel in kernels])


def _case(kernel: re.Match[str]) -> Case:
    name = kernel["name"]
    options = DEFAULTS | dict(option.split("=") for option in (kernel["options"] or "").split())
    if unknown := options.keys() - DEFAULTS.keys():
        raise ValueError(f"{name}: unknown launch options {sorted(unknown)}")
    grid, block = _extent(options["grid"]), _extent(options["block"])
    threads = math.prod(grid + block)

    arguments, outputs = {}, []
    for text in kernel["parameters"].split(","):
        parameter = PARAMETER.fullmatch(text.strip())
        if not parameter or parameter["type"] not in TYPES:
            raise ValueError(f"{name}: '{text.strip()}' is not a pointer to one of {list(TYPES)}")
        dtype, seed = np.dtype(TYPES[parameter["type"]]), f"{name} {len(arguments)}"
        if not parameter["const"]:
            value = np.zeros((int(options["rows"]), threads), dtype)
            outputs.append(parameter["name"])
        elif dtype.kind == "f":
            value = inputs.floats(seed, INPUT_ROWS * threads, dtype, *map(float, options["range"].split(",")))
        else:
            value = inputs.integers(seed, INPUT_ROWS * threads, dtype)
        arguments[parameter["name"]] = value
    if not outputs:
        raise ValueError(f"{name} has no output")

    launch = Launch(name, arguments, grid, block, int(options["shared"]), options["cooperative"] == "1")
    return Case(name, launch, tuple(outputs), float(options["rtol"]), float(options["atol"]))


def _extent(text: str) -> tuple[int, int, int]:
    x, y, z, *_ = *map(int, text.split(",")), 1, 1
    return x, y, z
