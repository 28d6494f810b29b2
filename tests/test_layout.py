"""The package's parts import only from those below them."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "hipify_py"
TOP_TO_BOTTOM = [
    "cli",
    "pytorch",
    "toolchain",
    "tree",
    "translate",
    "cpp",
    "buildfiles",
    "catalogue",
    "settings",
    "core",
]


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        yield from (module.split(".")[1] for module in modules if module.startswith("hipify_py."))


def test_every_part_has_a_place():
    parts = {path.stem for path in PACKAGE.iterdir() if path.is_dir() or path.suffix == ".py"}
    assert {part for part in parts if not part.startswith("__")} == set(TOP_TO_BOTTOM)


@pytest.mark.parametrize("part", TOP_TO_BOTTOM)
def test_imports_point_down(part):
    above = TOP_TO_BOTTOM[: TOP_TO_BOTTOM.index(part)]
    modules = [*PACKAGE.glob(f"{part}/**/*.py"), *PACKAGE.glob(f"{part}.py")]
    assert modules
    assert [(path.name, other) for path in modules for other in imported_parts(path) if other in above] == []
